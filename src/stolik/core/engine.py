"""Apply one command to a state. Pure: all chance comes in through an argument."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import UNSET

from stolik.core.abilities.editing import follow_edits
from stolik.core.actions.answers import settle
from stolik.core.actions.dice import Chance, Die, Faces, TypedFaces
from stolik.core.actions.open_rolls import SpareFaces, spare_faces_id
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, Request
from stolik.core.errors import Refusal
from stolik.core.game import Game
from stolik.core.model.records import SETTINGS, Settings
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.i18n import msg

_NOTHING: dict[str, type] = {}


def apply(
    game: Game,
    state: State,
    seat: Seat,
    command: Command,
    chance: Chance,
    *,
    quiet: bool = False,
    remembered: Mapping[str, Die] | None = None,
) -> Turn:
    """The finished turn, with the new state, its effects and its notes; or a `StolikError`."""
    turn = Turn(game, state, seat, chance, quiet=quiet)
    turn.secret = command.secret is True
    if remembered:
        turn.faces.update(remembered)
        turn.put(SpareFaces(id=spare_faces_id(turn.action), action=turn.action, faces=dict(remembered)))
    try:
        command.admit(state, seat)
        if command.dice is UNSET:
            run(command, turn)
        else:
            with faces_for(command, state, seat, chance) as turn.source:
                run(command, turn)
    except Refusal as refusal:
        if refusal.rule:
            refusal.name_rule(game.rule_title(refusal.rule))
        raise
    return turn


def run(command: Command, turn: Turn) -> None:
    """Carry out a command that has been admitted, with all that follows from it."""
    command.run(turn)
    turn._end_step()
    if turn.effects and (words := turn.game.vocabulary):
        follow_edits(turn, words)
    finish(turn)


def finish(turn: Turn) -> None:
    """Let all that follows by itself happen."""
    state, game, again = turn.state, turn.game, True
    while again:
        settle(turn)
        if state._changed == _NOTHING and not game._upkeep_reads_rolls:
            break
        version = state._version
        again = game.upkeep(turn)
        if state._version is version:
            state._changed = {}
    if turn._last_notes:
        turn.notes += turn._last_notes
        turn._last_notes.clear()


@contextmanager
def faces_for(request: Request, state: State, seat: Seat, chance: Chance) -> Iterator[Faces]:
    """The faces that a request brings, all of which it must use; or random ones."""
    if request.dice is UNSET:
        yield chance.faces
        return
    if not seat.is_gm and not state.get(Settings, SETTINGS).real_dice:
        raise Refusal(msg("error-real-dice-off"))
    typed = TypedFaces(request.dice)
    yield typed
    typed.finish()
