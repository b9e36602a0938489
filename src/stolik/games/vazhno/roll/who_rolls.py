"""Who may roll: a hero or an ally who is conscious, and never the GM's opponents."""

from stolik.core import Refusal, Seat, State, msg
from stolik.games.vazhno.characters.sheet import Character, Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent


def able_mover(state: State, mover_id: str, seat: Seat) -> Mover:
    """The hero or ally that this seat would act with, if it can act."""
    if isinstance(opponent := state.find(Character, mover_id, seat), Opponent):
        raise Refusal(msg("vazhno-error-opponent-rolls", name=opponent.name), rule="gm-never-rolls")
    mover = state.actor(Mover, mover_id, seat)
    check_able(mover)
    if mover.fainting:
        raise Refusal(msg("vazhno-last-token"), rule="unconscious")
    return mover


def check_able(mover: Mover) -> None:
    if mover.is_extra:
        raise Refusal(msg("vazhno-error-extra", name=mover.name), rule="gm-ally")
    if mover.unconscious:
        raise Refusal(msg("vazhno-error-unconscious", name=mover.name), rule="unconscious")
