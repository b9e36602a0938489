"""Set a fight up, on a copy of a table or from a pack."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import UNSET

from stolik.core import (
    GM_SEAT,
    Actor,
    BadInput,
    Command,
    Data,
    Game,
    Group,
    Id,
    OpenRoll,
    Piece,
    Record,
    Scene,
    Settings,
    State,
    Tactics,
    Text,
    Turn,
    Words,
    groups_of,
    msg,
    replace,
)
from stolik.core.actions.dice import Chance, Faces
from stolik.core.actions.effects import Draft
from stolik.core.actions.open_rolls import SpareFaces
from stolik.core.commands.pieces import Copy, Remove, SitOut, free_heroes
from stolik.core.commands.scenes import NextScene
from stolik.core.engine import apply, finish
from stolik.core.formats.packs import SAMPLE, Pack, built_in_pack
from stolik.core.model.acts import CoreAct, CoreOrder
from stolik.core.model.fits import CoreFit
from stolik.core.model.pictures import CoreShown
from stolik.core.model.references import references
from stolik.core.notebook.chronicle import CoreSummary
from stolik.core.notebook.clocks import CoreClock
from stolik.core.notebook.pages import CorePage
from stolik.core.notebook.purse import CorePurse, CoreThing
from stolik.core.play import new_state

MOST_FIGHTERS = 100


class Fighter(Data):
    id: str
    name: Text


class Fight(NamedTuple):
    """A fight, ready to play. `opening` is the set-up that takes chance, such as a deal, and is done anew.

    `opponents` are those of the `foes` who have yet to be beaten, in groups of like ones.
    """

    game: Game
    tactics: Tactics
    state: State
    opening: tuple[Command, ...]
    title: Words
    party: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]
    scene: str | None = None
    opponents: tuple[Group[Actor], ...] = ()


class _BringIn(Command):
    """All at once, so that each fight has only one upkeep for them."""

    heroes: tuple[Id, ...]

    def run(self, turn: Turn) -> None:
        for hero in self.heroes:
            SitOut(actor=hero, away=False).run(turn)


def main_fight(game: Game, pack: Pack | None = None) -> Fight:
    """The pack's `main_fight`, or else its opening or the first scene that has foes.

    The default pack is the game's sample.
    """
    pack = pack or built_in_pack(game, SAMPLE)
    state = new_state(game, Chance("pack"), pack)
    peopled = {actor.scene for actor in state.all(Actor) if not actor.playable and actor.seat is None}
    first = next((scene.id for scene in (state.scene, *state.all(Scene)) if scene.id in peopled), None)
    return scene_fight(game, state, scene=pack.header.main_fight or first)


def scene_fight(
    game: Game, state: State, *, scene: str | None = None, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> Fight:
    """The party against the foes of the open scene, or of a prepared one. Open rolls are left out.

    Each id in `add` brings in one copy of that piece, from any scene or the library; those in `remove` stay
    out. If no hero is in play, the first free ones make up the party.
    """
    tactics = game.tactics
    if tactics is None:
        raise BadInput(msg("error-no-tactics", game=game.title))
    _check_size(len(add))
    commands: list[Command] = [] if scene in (None, state.scene.id) else [NextScene(scene=scene)]
    commands += [Copy(piece=piece) for piece in add]
    commands += [Remove(piece=piece) for piece in dict.fromkeys(remove)]
    if heroes := stand_ins(tactics, state):
        commands.append(_BringIn(heroes=tuple([hero.id for hero in heroes])))

    chance = Chance(f"staging {len(state)}")
    shared = staged = _without_open_rolls(game, state, chance)
    chance.faces = chance.draws = watched = _WatchedFaces(chance.faces)
    opening = []
    for command in commands:
        staged = apply(game, staged, GM_SEAT, command, chance, quiet=True).state
        if watched.used:
            opening.append(command)
        else:
            shared = staged
    party, foes = _sides(tactics, staged)
    stage, opponents = staged.scene, tuple(groups_of(_opponents(tactics, staged)))
    return Fight(game, tactics, shared, tuple(opening), stage.label, party, foes, stage.id, opponents)


def stand_ins(tactics: Tactics, state: State) -> Sequence[Actor]:
    """The party of a table at which no hero is in play."""
    has_party = any(actor.playable for actor in state.present(Actor))
    return () if has_party else free_heroes(state)[: tactics.party_size]


_NOTEBOOK = (CorePage, CoreClock, CorePurse, CoreThing, CoreSummary)
_NO_BEARING = (OpenRoll, SpareFaces, CoreAct, CoreOrder, CoreFit, CoreShown, *_NOTEBOOK)
_BARE_PIECE = {"core_portrait": UNSET, "core_zone": UNSET}
_BARE_SCENE = {"core_backdrop": UNSET, "core_zones": UNSET}


def records_used(
    state: State, scene: str, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> list[Record]:
    """All that bears on `scene_fight`, without its prose. While this stays equal, so does the fight."""
    has_party = any(actor.playable for actor in state.present(Actor))

    def takes_part(piece: Piece) -> bool:
        sits_out = has_party and isinstance(piece, Actor) and piece.away
        there = piece.scene in (None, scene) and piece.id not in remove and not sits_out
        return not piece.gone and (there or piece.id in add)

    used: list[Record] = []
    for record in state.records():
        if isinstance(record, Piece):
            used += [replace(record, notes="", gm_notes="", **_BARE_PIECE)] if takes_part(record) else []
        elif isinstance(record, Scene):
            used += (
                [replace(record, title=None, text="", notes="", **_BARE_SCENE)] if record.id == scene else []
            )
        elif isinstance(record, Settings):
            used.append(replace(record, odds=True, real_dice=True))
        elif not isinstance(record, _NO_BEARING):
            used.append(record)
    return used


def lean(fight: Fight) -> Fight:
    """The same fight on a state of its own, without the pages and the pieces of other places.

    Each fight copies the state, so a large library would slow them all. What anything kept names is kept.
    """
    state, near = fight.state, (None, fight.scene, fight.state.scene.id)

    def is_far(record: Record) -> bool:
        return isinstance(record, CorePage) or (isinstance(record, Piece) and record.scene not in near)

    far = {record.id: record for record in state.records() if is_far(record)}
    unread: list[Data] = [*fight.opening, *(record for record in state.records() if record.id not in far)]
    while far and unread:
        unread += [far.pop(name) for name in {name for _, name in references(unread.pop())} if name in far]
    return fight._replace(state=State([record for record in state.records() if record.id not in far]))


def _without_open_rolls(game: Game, state: State, chance: Chance) -> State:
    """A state that is made anew gets the whole upkeep, and so whatever waited for those rolls happens."""
    if state.all(OpenRoll):
        state = State([record for record in state.records() if not isinstance(record, OpenRoll)])
    turn = Turn(game, state, GM_SEAT, chance, quiet=True)
    finish(turn)
    return turn.state


def _sides(tactics: Tactics, state: State) -> tuple[tuple[Fighter, ...], tuple[Fighter, ...]]:
    actors = state.present(Actor)
    _check_size(len(actors))
    party = tuple(Fighter(id=actor.id, name=actor.name) for actor in actors if actor.playable)
    foes = tuple(Fighter(id=actor.id, name=actor.name) for actor in actors if not actor.playable)
    if not party or (foes and tactics.winner(state) == "foes"):
        raise BadInput(msg("error-no-party"))
    if not foes or tactics.winner(state) == "party":
        raise BadInput(msg("error-no-foes"))
    return party, foes


def _opponents(tactics: Tactics, state: State) -> list[Actor]:
    """Those who would keep the fight going alone. No companion of the party's would, nor a beaten foe."""
    others, draft = [actor for actor in state.present(Actor) if not actor.playable], Draft(state, quiet=True)
    for actor in others:
        draft.set(actor, Actor.gone, True)

    def fights_alone(actor: Actor) -> bool:
        draft.set(actor, Actor.gone, False)
        winner = tactics.winner(draft.state)
        draft.set(actor, Actor.gone, True)
        return winner != "party"

    return list(filter(fights_alone, others))


def _check_size(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise BadInput(msg("error-too-many-fighters", limit=MOST_FIGHTERS))


class _WatchedFaces:
    real = False

    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self.used = False

    def face(self, sides: int) -> int:
        self.used = True
        return self._faces.face(sides)
