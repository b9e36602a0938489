"""The d20: how it explodes, the Mishap, Up and a Possibility's die. Play and the odds both roll these."""

from collections.abc import Callable
from typing import Any, Final

from stolik.core import GM, Dice, Die, Rolled, Turn, Words, Working, dice_step, msg
from stolik.games.torg.skill_tests.modifiers import nonzero_terms

MISHAP: Final = 1
"""The one die total that only a 1 on the very first die can give."""
POSSIBILITY_MINIMUM: Final = 10

DiceCall = tuple[Any, ...]
"""A step that gives a die total, and its arguments."""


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


def several_dice(dice: Dice, calls: tuple[DiceCall, ...]) -> int:
    """For the odds of rolls that play makes one after another."""
    return dice.total(*calls)


def roll_for(turn: Turn, owner: str | None, call: DiceCall, purpose: Callable[[], Words]) -> Rolled[int]:
    """Roll a character's dice, or the GM's. Only real dice need their `purpose` put into words."""
    if not turn.source.real:
        return turn.roll(*call)
    with turn.dice_of(owner or GM, purpose()):
        return turn.roll(*call)


def die_working(dice: tuple[Die, ...], die: int, earlier: int = 0) -> Working:
    """The d20s and their total. Whatever the faces do not explain is a Possibility's minimum."""
    lift = die - earlier - sum(one.face for one in dice if one.kept)
    terms = nonzero_terms((msg("torg-earlier-die"), earlier), (msg("torg-minimum-ten"), lift))
    return Working(dice=dice, terms=terms, total=die)
