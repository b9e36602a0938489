"""The commands that Japanese tables type at the BCDice dice bot."""

import re
from collections.abc import Callable
from itertools import groupby

from stolik.core import BadInput, Dice, Die, Outcome, QuickRoll, Report, Result, Rolled, Term, Working, msg
from stolik.games.torg.combat.damage_table import bonus_dice, bonus_dice_terms, harm_of, harm_outcome
from stolik.games.torg.skill_tests.charts import OUTCOMES, bonus, bonus_term, level_of
from stolik.games.torg.skill_tests.dice import MISHAP, d20, die_total, die_working, possibility_die
from stolik.games.torg.skill_tests.modifiers import nonzero_terms

MOST_BONUS_DICE = 1000
LARGEST_NUMBER = 999_999_999


class _Totalled(QuickRoll[int]):
    def measure(self, value: int) -> int:
        return value


class _Charted(QuickRoll[int]):
    """A roll of a die total, which gives its bonus plus a value."""

    value: int = 0

    def measure(self, value: int) -> int:
        return self.value + bonus(value)

    def _explained(self, rolled: Rolled[int], *, earlier: int = 0, mishap: bool = False) -> Result:
        die, total = rolled.value, self.measure(rolled.value)
        charted = Working(
            terms=(*nonzero_terms((msg("torg-value"), self.value)), bonus_term(die)),
            total=total,
            outcome=OUTCOMES["mishap"] if mishap else None,
        )
        unskilled = die - _rolled_after_a_twenty(rolled.dice)
        report = Report(
            title=msg("torg-test") if rolled.dice else msg("torg-rule-bonus-chart"),
            workings=(die_working(rolled.dice, die, earlier), charted) if rolled.dice else (charted,),
            lines=()
            if unskilled == die
            else (msg("torg-if-unskilled", die=unskilled, total=str(self.measure(unskilled))),),
            rules=("bonus-chart",),
        )
        return Result(total=total, dice=rolled.dice, report=report, outcome="mishap" if mishap else None)


def _rolled_after_a_twenty(dice: tuple[Die, ...]) -> int:
    """What an unskilled roller would not have added."""
    chains = [[die.face for die in chain] for _, chain in groupby(dice, lambda die: die.role)]
    return sum(sum(faces[faces.index(20) + 1 :]) for faces in chains if 20 in faces)


class FirstDie(_Charted):
    up: bool = False
    mishaps: bool = True

    def resolve(self, dice: Dice) -> int:
        return dice.roll(die_total, True, self.up, False)

    def explain(self, rolled: Rolled[int]) -> Result:
        return self._explained(rolled, mishap=self.mishaps and rolled.value == MISHAP)


class AddedDie(_Charted):
    earlier: int
    minimum: bool

    def resolve(self, dice: Dice) -> int:
        added = dice.roll(possibility_die, True) if self.minimum else dice.roll(d20, True, "extra")
        return self.earlier + added

    def explain(self, rolled: Rolled[int]) -> Result:
        return self._explained(rolled, earlier=self.earlier)


class BonusChart(_Charted):
    die: int

    def check(self) -> None:
        if self.die < 1:
            raise BadInput(msg("torg-bot-no-die"))

    def resolve(self, dice: Dice) -> int:
        return self.die

    def explain(self, rolled: Rolled[int]) -> Result:
        return self._explained(rolled, mishap=self.die == MISHAP)


class BonusDice(_Totalled):
    count: int
    base: int

    def check(self) -> None:
        if not 1 <= self.count <= MOST_BONUS_DICE:
            raise BadInput(msg("torg-bot-dice-count", limit=MOST_BONUS_DICE))

    def resolve(self, dice: Dice) -> int:
        return self.base + dice.roll(bonus_dice, self.count)

    def explain(self, rolled: Rolled[int]) -> Result:
        terms = (*bonus_dice_terms(rolled.dice), *nonzero_terms((msg("torg-base-damage"), self.base)))
        working = Working(dice=rolled.dice, terms=terms, total=rolled.value)
        report = Report(title=msg("torg-rule-bonus-die"), workings=(working,), rules=("bonus-die",))
        return Result(total=rolled.value, dice=rolled.dice, report=report)


class _Lookup(_Totalled):
    margin: int

    def resolve(self, dice: Dice) -> int:
        return self.margin

    def _report(self, slug: str, outcome: Outcome) -> Report:
        working = Working(terms=(Term(msg("torg-margin"), self.margin),), outcome=outcome)
        return Report(title=msg(f"torg-rule-{slug}"), workings=(working,), rules=(slug,))


class SuccessTable(_Lookup):
    def explain(self, rolled: Rolled[int]) -> Result:
        level = level_of(self.margin)
        report = self._report("success-levels", OUTCOMES[level])
        return Result(total=self.margin, dice=(), report=report, outcome=level)


class DamageTable(_Lookup):
    def explain(self, rolled: Rolled[int]) -> Result:
        harm = harm_of(self.margin)
        report = self._report("damage", harm_outcome(harm))
        return Result(total=self.margin, dice=(), report=report, extra=harm._asdict())


_TERMS = r"((?:[+-]\d+)*)"
_COMMANDS: dict[str, Callable[..., QuickRoll[int]]] = {
    r"te": FirstDie,
    rf"tg(\d*){_TERMS}": lambda value, more: FirstDie(value=value + more, mishaps=False),
    r"up(\d*)": lambda value: FirstDie(value=value, up=True),
    r"pos(\d+(?:\+\d+)?)": lambda earlier: AddedDie(earlier=earlier, minimum=True),
    r"cpos(\d+(?:\+\d+)?)": lambda earlier: AddedDie(earlier=earlier, minimum=False),
    rf"(\d+)bd{_TERMS}": lambda count, base: BonusDice(count=count, base=base),
    rf"(?:bt|bonus|total)(\d+){_TERMS}": lambda die, value: BonusChart(die=die, value=value),
    rf"(?:rt|result)(-?\d+){_TERMS}": lambda first, more: SuccessTable(margin=first + more),
    rf"(?:dt|damage)(-?\d+){_TERMS}": lambda first, more: DamageTable(margin=first + more),
}
# A bare word such as "damage" is left alone, because the chat box asks about everything that is typed.
_ATTEMPT = r"(?:te|tg|up|c?pos|bt|bonus|total|rt|result|dt|damage)[-+]*\d[-+\d]*|\d+bd[-+\d]*"


def parse(text: str) -> QuickRoll[int] | None:
    compact = re.sub(r"(?<![a-z\d\s])\s+|\s+(?=[-+])|(?<=[a-z])\s+(?=\d)|(?<=\d)\s+(?=b)", "", text)
    for pattern, build in _COMMANDS.items():
        if found := re.fullmatch(pattern, compact, re.ASCII):
            roll = build(*map(_sum, found.groups()))
            roll.check()
            return roll
    if re.fullmatch(_ATTEMPT, compact, re.ASCII):
        raise BadInput(msg("torg-bot-malformed", text=text[:80]))
    return None


def _sum(terms: str) -> int:
    numbers = re.findall(r"[+-]?\d+", terms)
    if any(len(number) > 20 or abs(int(number)) > LARGEST_NUMBER for number in numbers):
        raise BadInput(msg("torg-bot-too-large", limit=LARGEST_NUMBER))
    return sum(map(int, numbers))
