"""The dice and the charts. Play, the command line, the odds and the simulator all roll through these."""

from typing import Final, Literal, NamedTuple

from stolik.core import Dice, dice_step

Level = Literal["mishap", "failure", "standard", "good", "outstanding"]
LEVELS: Final[tuple[Level, ...]] = ("mishap", "failure", "standard", "good", "outstanding")
SUCCESSES: Final[dict[Level, int]] = {"mishap": 0, "failure": 0, "standard": 1, "good": 2, "outstanding": 3}

MISHAP: Final = 1
"""The one die total that only a 1 on the very first die can give."""

STANDARD_DN: Final = 10
POSSIBILITY_MINIMUM: Final = 10

_BONUS_UP_TO_20 = (-10, -8, -6, -6, -4, -4, -2, -2, -1, -1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7)


class Harm(NamedTuple):
    wounds: int = 0
    shock: int = 0


NO_HARM: Final = Harm()


def bonus(die: int) -> int:
    return _BONUS_UP_TO_20[die - 1] if die <= 20 else 7 + (die - 16) // 5


def level_of(margin: int) -> Level:
    if margin < 0:
        return "failure"
    return "standard" if margin < 5 else "good" if margin < 10 else "outstanding"


def judge(die: int, edge: int) -> Level:
    """The level of a fresh test. Its `edge` is its value and modifiers, less the difficulty."""
    return "mishap" if die == MISHAP else judge_kindly(die, edge)


def judge_kindly(die: int, edge: int) -> Level:
    """The level of a test that cannot be a Mishap."""
    return level_of(edge + bonus(die))


def guard_of(die: int, plus: int) -> int:
    """The bonus of an active defense."""
    return max(1, bonus(die) + plus)


def wound_penalty(wounds: int) -> int:
    return -min(wounds, 3)


def stymied_penalty(steps: int) -> int:
    return -2 * steps


def harm_of(excess: int) -> Harm:
    """What damage does, by how far it is above Toughness."""
    if excess >= 5:
        return Harm(excess // 5, 2 * (excess // 5))
    return Harm(0, 2 if excess >= 0 else 1 if excess >= -5 else 0)


def soaked(harm: Harm, level: Level) -> Harm:
    if not SUCCESSES[level]:
        return harm
    return NO_HARM if level == "outstanding" else Harm(max(0, harm.wounds - SUCCESSES[level]), 0)


def bonus_dice_for(level: Level) -> int:
    return max(0, SUCCESSES[level] - 1)


def _explodes(face: int, skilled: bool) -> bool:
    return face == 10 or (face == 20 and skilled)


def d20(dice: Dice, skilled: bool, role: str) -> int:
    face = dice(20, role)
    return face + dice.roll(d20, skilled, role) if _explodes(face, skilled) else face


@dice_step("possibility_die")
def possibility_die(dice: Dice, skilled: bool) -> int:
    return max(POSSIBILITY_MINIMUM, dice.roll(d20, skilled, "extra"))


@dice_step("die_total")
def die_total(dice: Dice, skilled: bool, up: bool, possibility: bool) -> int:
    """The first die, then Up, then a Possibility. Nothing is rolled after a Mishap."""
    face = dice(20)
    if face == MISHAP:
        return MISHAP
    more: list[tuple[object, ...]] = [(d20, skilled, "")] if _explodes(face, skilled) else []
    if up:
        more.append((d20, skilled, "extra"))
    if possibility:
        more.append((possibility_die, skilled))
    return face + dice.total(*more) if more else face


@dice_step("safe_die_total")
def safe_die_total(dice: Dice, skilled: bool, up: bool) -> int:
    """A die total whose 1 is no Mishap: a favored reroll, or an active defense."""
    return dice.total((d20, skilled, ""), (d20, skilled, "extra")) if up else dice.roll(d20, skilled, "")


def tested(dice: Dice, edge: int, skilled: bool, up: bool, possibility: bool) -> Level:
    return judge(dice.roll(die_total, skilled, up, possibility), edge)


def bonus_die(dice: Dice) -> int:
    face = dice(6)
    return 5 + dice.roll(bonus_die) if face == 6 else face


@dice_step("bonus_dice")
def bonus_dice(dice: Dice, count: int) -> int:
    return dice.total(*[(bonus_die,)] * count) if count else 0


def dealt(dice: Dice, excess: int, count: int) -> Harm:
    """The harm of a hit with that many Bonus Dice."""
    return harm_of(excess + dice.roll(bonus_dice, count))
