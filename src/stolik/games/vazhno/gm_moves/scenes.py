"""The end of a scene: what ends with it, and what goes on."""

from stolik.core import Piece, Scene, Turn
from stolik.games.vazhno.characters.sheet import STRENGTHENINGS, Mover
from stolik.games.vazhno.characters.unconscious import wake
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.records import World, world_of
from stolik.games.vazhno.setting import Setting


def end_scene(turn: Turn, ended: Scene) -> None:
    state = turn.state
    for piece in state.all(Piece):
        if piece.gone or piece.scene not in (None, ended.id):
            continue
        if not piece.hidden or piece.scene is None:
            turn.set(piece, Piece.scene, _scene_after(piece, ended))
        if isinstance(piece, Mover | Opponent):
            for counter in STRENGTHENINGS:
                if amount := getattr(piece, counter, 0):
                    turn.add_named(piece.id, counter, -amount)
        if isinstance(piece, Mover) and (piece.unconscious or piece.fainting):
            wake(turn, piece)
    turn.add(world_of(state), World.doubt, -3)


def _scene_after(piece: Piece, ended: Scene) -> str | None:
    """`None` goes on with the party. A finished quest or an ordinary threat stays, wherever it began."""
    if isinstance(piece, Quest):
        return ended.id if piece.complete else None
    if isinstance(piece, Threat):
        return None if piece.serious else ended.id
    return None if isinstance(piece, Setting) else piece.scene
