"""A roll with no table, for the command line and the odds."""

from typing import ClassVar

from stolik.core import Count, Dice, QuickRoll, Report, Result, Rolled, msg
from stolik.games.vazhno.records import Doubt
from stolik.games.vazhno.roll.dice import Pair, keep_two, mark_kept
from stolik.games.vazhno.roll.level import RollTerms, UsedLine, strengthenings
from stolik.games.vazhno.roll.outcome import OUTCOMES, outcome_of


class QuickMove(QuickRoll[Pair]):
    verb: ClassVar[str] = "move"
    outcomes: ClassVar[tuple[str, ...]] = tuple(outcome.key for outcome in OUTCOMES)

    words: Count = 0
    doubt: Doubt = 0
    strengthened: Count = 0
    weakened: Count = 0

    @property
    def terms(self) -> RollTerms:
        lines = (UsedLine(words=self.words),) if self.words else ()
        sways = strengthenings("table", self.strengthened, self.weakened)
        return RollTerms(lines=lines, doubt=self.doubt, sways=sways)

    def resolve(self, dice: Dice) -> Pair:
        level, edge, _ = self.terms.plan
        return dice.roll(keep_two, level, edge)

    def measure(self, value: Pair) -> str:
        return outcome_of(sum(value), self.terms.plan.reading).key

    def explain(self, rolled: Rolled[Pair]) -> Result:
        terms, total = self.terms, sum(rolled.value)
        dice = mark_kept(rolled.dice, rolled.value, terms.plan.edge)
        report = Report(
            title=msg("vazhno-move-act"),
            workings=terms.workings(dice, total),
            lines=terms.remarks(total),
            rules=terms.rules(),
        )
        return Result(total=total, dice=dice, report=report, outcome=self.measure(rolled.value))
