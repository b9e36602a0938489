"""A test and an attack with no table, for the command line and the odds."""

from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta

from stolik.core import Cup, Dice, QuickRoll, Report, Result, Rolled, Term, TypedFaces, Working, msg
from stolik.games.torg import steps
from stolik.games.torg.steps import NO_HARM, Harm, Level
from stolik.games.torg.workings import OUTCOMES, bonus_term, damage_working, die_working, named

Number = Annotated[int, Meta(ge=-999, le=999)]
Amount = Annotated[int, Meta(ge=0, le=999)]

T = TypeVar("T", Level, Harm)


class _Tested(QuickRoll[T]):
    skill: Amount
    dn: Number = steps.STANDARD_DN
    unskilled: bool = False
    wounds: Amount = 0
    stymied: Annotated[int, Meta(ge=0, le=2)] = 0
    up: bool = False
    possibility: bool = False

    @property
    def _value(self) -> int:
        return self.skill + steps.wound_penalty(self.wounds) + steps.stymied_penalty(self.stymied)

    def _level(self, dice: Dice) -> Level:
        return dice.roll(steps.tested, self._value - self.dn, not self.unskilled, self.up, self.possibility)

    def _retrace(self, rolled: Rolled[T]) -> tuple[Cup, Level, int, tuple[Working, ...]]:
        """Go over the same faces again, for the sums that `resolve` drops so that its odds stay cheap."""
        again = Cup(TypedFaces([die.face for die in rolled.dice]))
        die = steps.die_total(again, not self.unskilled, self.up, self.possibility)
        level, total = steps.judge(die, self._value - self.dn), self._value + steps.bonus(die)
        penalties: tuple[Term, ...] = named(
            (msg("torg-counter-wounds"), steps.wound_penalty(self.wounds)),
            (msg("torg-counter-stymied"), steps.stymied_penalty(self.stymied)),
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
    outcomes: ClassVar[tuple[str, ...]] = steps.LEVELS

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
        if not steps.SUCCESSES[level]:
            return NO_HARM
        return dice.roll(steps.dealt, self.damage - self.toughness, steps.bonus_dice_for(level))

    def measure(self, value: Harm) -> int:
        return value.wounds

    def explain(self, rolled: Rolled[Harm]) -> Result:
        again, level, total, workings = self._retrace(rolled)
        if steps.SUCCESSES[level]:
            sixes = rolled.dice[len(again.fallen) :]
            damage = self.damage + steps.bonus_dice(again, steps.bonus_dice_for(level))
            workings += (damage_working(sixes, self.damage, damage, self.toughness),)
        report = Report(title=msg("torg-attack"), workings=workings, rules=("bonus-die", "damage"))
        return Result(
            total=total, dice=rolled.dice, report=report, outcome=level, extra=rolled.value._asdict()
        )
