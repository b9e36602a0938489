"""Rest, and the open rolls that it has to wait for."""

from abc import abstractmethod

from stolik.core import OpenRoll, Refusal, State, Turn, msg, note_about
from stolik.games.vazhno.characters.negative_lines import erase_negative_lines
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.records import world_of


def rest(turn: Turn, mover: Mover) -> None:
    turn.add(mover, Mover.tokens, max(0, mover.pool - mover.tokens))
    note_about(turn, mover, msg("vazhno-rested"))
    for holder in (mover, world_of(turn.state)):
        temporary = [at for at, line in enumerate(holder.negative_lines) if not line.permanent]
        erase_negative_lines(turn, holder, temporary)


class BlocksRest(OpenRoll):
    """An open roll that may have to be settled before a rest."""

    ends_with = "scene"

    @abstractmethod
    def occupies(self, state: State, mover: Mover) -> bool: ...


def is_busy(state: State, mover: Mover) -> bool:
    """A secret roll does not count, or a refusal would give it away."""
    return any(not roll.secret and roll.occupies(state, mover) for roll in state.all(BlocksRest))


def check_not_busy(state: State, mover: Mover, rule: str) -> None:
    if is_busy(state, mover):
        raise Refusal(msg("vazhno-error-busy", name=mover.name), rule=rule)
