"""Help: a helper lends their higher die to an open roll."""

from collections.abc import Sequence

from stolik.core import ONLOOKER, Data, Dice, Die, Id, Outcome, Seat, State, Working, msg
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.roll.dice import DicePlan, Pair, keep_two
from stolik.games.vazhno.roll.outcome import FAILURE, Reading, outcome_of


class Help(Data):
    """The die that a helper lends. Its `face` is 0 after a failure."""

    helper: Id
    face: int


def possible_helpers(state: State, involved: Sequence[str]) -> list[Mover]:
    movers = [*state.seen(Hero, ONLOOKER), *state.seen(Ally, ONLOOKER)]
    return [mover for mover in movers if mover.can_move and not mover.fainting and mover.id not in involved]


def die_to_lend(kept: Pair, reading: Reading) -> int:
    """What a helper's roll gives: its higher die, unless it failed."""
    return 0 if outcome_of(sum(kept), reading) is FAILURE else kept[1]


def helped_total(kept: Pair, lent: int) -> int:
    """A helper's die takes the place of the lower one if it is better. With no help, `lent` is 0."""
    return max(kept[0], lent) + kept[1]


def helped_outcome(dice: Dice, helper: DicePlan, kept: Pair, lent: int, reading: Reading) -> str:
    """How the helped roll stands once one more helper has rolled."""
    offered = die_to_lend(dice.roll(keep_two, helper.level, helper.edge), helper.reading)
    return outcome_of(helped_total(kept, max(lent, offered)), reading).key


def rerolled_outcome(dice: Dice, plan: DicePlan, lent: int) -> str:
    kept = dice.roll(keep_two, plan.level, plan.edge)
    return outcome_of(helped_total(kept, lent), plan.reading).key


def help_working(state: State, seat: Seat, kept: Pair, best: Help, outcome: Outcome) -> Working:
    low, high = kept
    dice = (Die(6, low, low >= best.face), Die(6, high), Die(6, best.face, best.face > low, "extra"))
    title = msg("vazhno-lent-by", name=state.get(Mover, best.helper).name_for(seat))
    return Working(title=title, dice=dice, total=helped_total(kept, best.face), outcome=outcome)
