"""A roll with no table, for the command line and the odds."""

from typing import ClassVar

from stolik.core import Count, Dice, QuickRoll, Report, Result, Rolled, msg
from stolik.games.vazhno.reckoning import Doubt, Reckoning, UsedLine, table_sways
from stolik.games.vazhno.steps import OUTCOMES, Pair, judge, keep_two, mark_kept


class QuickMove(QuickRoll[Pair]):
    verb: ClassVar[str] = "move"
    outcomes: ClassVar[tuple[str, ...]] = tuple(outcome.key for outcome in OUTCOMES)

    words: Count = 0
    doubt: Doubt = 0
    strengthened: Count = 0
    weakened: Count = 0

    @property
    def reckoning(self) -> Reckoning:
        return Reckoning(
            lines=(UsedLine(words=self.words),) if self.words else (),
            doubt=self.doubt,
            sways=tuple(table_sways(self.strengthened, self.weakened)),
        )

    def resolve(self, dice: Dice) -> Pair:
        level, edge, _ = self.reckoning.footing
        return dice.roll(keep_two, level, edge)

    def measure(self, value: Pair) -> str:
        return judge(sum(value), self.reckoning.footing.reading).key

    def explain(self, rolled: Rolled[Pair]) -> Result:
        reckoning, total = self.reckoning, sum(rolled.value)
        dice = mark_kept(rolled.dice, rolled.value, reckoning.footing.edge)
        report = Report(
            title=msg("vazhno-move-act"),
            workings=reckoning.workings(dice, total),
            lines=reckoning.remarks(total),
            rules=reckoning.rules(),
        )
        return Result(total=total, dice=dice, report=report, outcome=self.measure(rolled.value))
