"""A test and an attack with no table, for the command line and the odds."""

from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta

from stolik.core import Cup, Dice, QuickRoll, Report, Result, Rolled, Term, TypedFaces, Working, msg
from stolik.games.torg.combat.damage_table import (
    NO_HARM,
    Harm,
    bonus_dice,
    bonus_dice_for,
    damage_working,
    dealt,
)
from stolik.games.torg.combat.stymied_vulnerable import stymied_penalty
from stolik.games.torg.skill_tests.charts import (
    LEVELS,
    OUTCOMES,
    STANDARD_DN,
    SUCCESSES,
    Level,
    bonus,
    bonus_term,
    level_or_mishap,
)
from stolik.games.torg.skill_tests.dice import die_total, die_working
from stolik.games.torg.skill_tests.modifiers import nonzero_terms, wound_penalty

Number = Annotated[int, Meta(ge=-999, le=999)]
Amount = Annotated[int, Meta(ge=0, le=999)]

T = TypeVar("T", Level, Harm)


class _Tested(QuickRoll[T]):
    skill: Amount
    dn: Number = STANDARD_DN
    unskilled: bool = False
    wounds: Amount = 0
    stymied: Annotated[int, Meta(ge=0, le=2)] = 0
    up: bool = False
    possibility: bool = False

    @property
    def _value(self) -> int:
        return self.skill + wound_penalty(self.wounds) + stymied_penalty(self.stymied)

    def _level(self, dice: Dice) -> Level:
        return dice.roll(tested, self._value - self.dn, not self.unskilled, self.up, self.possibility)

    def _retrace(self, rolled: Rolled[T]) -> tuple[Cup, Level, int, tuple[Working, ...]]:
        """Go over the same faces again, for the sums that `resolve` drops so that its odds stay cheap."""
        again = Cup(TypedFaces([die.face for die in rolled.dice]))
        die = die_total(again, not self.unskilled, self.up, self.possibility)
        level, total = level_or_mishap(die, self._value - self.dn), self._value + bonus(die)
        penalties: tuple[Term, ...] = nonzero_terms(
            (msg("torg-counter-wounds"), wound_penalty(self.wounds)),
            (msg("torg-counter-stymied"), stymied_penalty(self.stymied)),
        )
        action = Working(
            terms=(Term(msg("torg-value"), self.skill), bonus_term(die), *penalties),
            total=total,
            against=Term(msg("torg-dn"), self.dn),
            outcome=OUTCOMES[level],
        )
        return again, level, total, (die_working(rolled.dice[: len(again.fallen)], die), action)


class QuickTest(_Tested[Level]):
    verb: ClassVar[str] = "test"
    outcomes: ClassVar[tuple[str, ...]] = LEVELS

    def resolve(self, dice: Dice) -> Level:
        return self._level(dice)

    def measure(self, value: Level) -> str:
        return value

    def explain(self, rolled: Rolled[Level]) -> Result:
        _, level, total, workings = self._retrace(rolled)
        report = Report(title=msg("torg-test"), workings=workings, rules=("bonus-chart", "success-levels"))
        return Result(total=total, dice=rolled.dice, report=report, outcome=level)


class QuickAttack(_Tested[Harm]):
    verb: ClassVar[str] = "attack"

    damage: Amount
    toughness: Amount

    def resolve(self, dice: Dice) -> Harm:
        level = self._level(dice)
        if not SUCCESSES[level]:
            return NO_HARM
        return dice.roll(dealt, self.damage - self.toughness, bonus_dice_for(level))

    def measure(self, value: Harm) -> int:
        return value.wounds

    def explain(self, rolled: Rolled[Harm]) -> Result:
        again, level, total, workings = self._retrace(rolled)
        if SUCCESSES[level]:
            sixes = rolled.dice[len(again.fallen) :]
            damage = self.damage + bonus_dice(again, bonus_dice_for(level))
            workings += (damage_working(sixes, self.damage, damage, self.toughness),)
        report = Report(title=msg("torg-attack"), workings=workings, rules=("bonus-die", "damage"))
        return Result(
            total=total, dice=rolled.dice, report=report, outcome=level, extra=rolled.value._asdict()
        )


def tested(dice: Dice, margin: int, skilled: bool, up: bool, possibility: bool) -> Level:
    return level_or_mishap(dice.roll(die_total, skilled, up, possibility), margin)
