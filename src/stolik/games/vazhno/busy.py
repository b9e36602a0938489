"""Who is in the middle of something, and so cannot rest."""

from abc import abstractmethod

from stolik.core import OpenRoll, Refusal, State, msg
from stolik.games.vazhno.characters import Mover


class Business(OpenRoll):
    """An open roll that may have to be settled before a rest."""

    ends_with = "scene"

    @abstractmethod
    def occupies(self, state: State, mover: Mover) -> bool: ...


def is_busy(state: State, mover: Mover) -> bool:
    """A secret roll does not count, or a refusal would give it away."""
    return any(not roll.secret and roll.occupies(state, mover) for roll in state.all(Business))


def check_not_busy(state: State, mover: Mover, rule: str) -> None:
    if is_busy(state, mover):
        raise Refusal(msg("vazhno-error-busy", name=mover.name), rule=rule)
