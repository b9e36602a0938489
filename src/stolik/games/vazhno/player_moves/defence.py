"""Defence: the blows that it holds off, and what they do when they land."""

from collections.abc import Sequence

from stolik.core import Seat, Term, Turn, Words, msg
from stolik.games.vazhno.characters.sheet import Mover, strengthen_or_weaken
from stolik.games.vazhno.characters.tokens import harm, token_price
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.roll.intent import Blow


def blow_title(blow: Blow, target: Words, opponent: Opponent | None, seat: Seat) -> Words:
    what = msg("vazhno-blow-harm", name=target) if blow == "harm" else msg("vazhno-blow-weaken", name=target)
    return msg("about", name=opponent.name_for(seat), what=what) if opponent else what


def announce_blow(turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None) -> None:
    if not turn.quiet:
        turn.note(lambda seat: blow_title(blow, mover.name_for(seat), opponent, seat))
    if opponent and opponent.owes_a_chance(mover):
        turn.set(opponent, Opponent.struck, (*turn.fresh(opponent).struck, mover.id))


def blow_price(mover: Mover, blows: Sequence[Blow]) -> tuple[Term, ...]:
    """What these blows take if they land."""
    weakening = (Term(msg("vazhno-sway-scene-down"), None),) if "weaken" in blows else ()
    return (*token_price(mover, blows.count("harm")), *weakening)


def land_blow(turn: Turn, blow: Blow, mover: Mover) -> None:
    if blow == "harm":
        harm(turn, mover)
    else:
        strengthen_or_weaken(turn, mover, "weakened")
