"""The damage table, Bonus Dice, and what a soak removes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from stolik.core import Data, Dice, Die, Message, Outcome, Term, Tone, Working, dice_step, joined, msg
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level
from stolik.games.torg.skill_tests.modifiers import nonzero_terms

HARM_OUTCOMES: Final = (
    Outcome("none", Message("torg-no-harm"), "bad"),
    Outcome("shock", Message("torg-only-shock"), "mixed"),
    Outcome("1", msg("torg-wounds", count=1), "good"),
    Outcome("2", msg("torg-wounds", count=2), "good"),
    Outcome("3", Message("torg-many-wounds"), "good"),
)


class Harm(NamedTuple):
    wounds: int = 0
    shock: int = 0


NO_HARM: Final = Harm()
DAZING_SHOCK: Final = 3


@lru_cache(maxsize=256)
def harm_of(excess: int) -> Harm:
    """What damage does, by how far it is above Toughness."""
    if excess >= 5:
        return Harm(excess // 5, 2 * (excess // 5))
    return Harm(0, 2 if excess >= 0 else 1 if excess >= -5 else 0)


def soaked(harm: Harm, level: Level) -> Harm:
    if not SUCCESSES[level]:
        return harm
    return NO_HARM if level == "outstanding" else Harm(max(0, harm.wounds - SUCCESSES[level]), 0)


class Impact(Data, omit_defaults=True):
    """All that changes one hit's harm after the damage table. `wounds` and `shock` are extra ones."""

    wounds: int = 0
    shock: int = 0
    dazing: bool = False
    painful: bool = False
    no_wounds: bool = False
    no_shock: bool = False
    stagger: bool = False
    non_lethal: bool = False

    def harm(self, excess: int, soak: Level | None = None) -> Harm:
        """The order of damage. Stagger comes last, on whatever is left."""
        harm = harm_of(excess)
        if self is BY_THE_TABLE and soak is None:
            return harm
        if self.wounds or self.shock:
            harm = Harm(max(0, harm.wounds + self.wounds), max(0, harm.shock + self.shock))
        wounds, shock = harm if soak is None else soaked(harm, soak)
        if self.dazing and wounds:
            wounds, shock = wounds - 1, shock + DAZING_SHOCK
        if self.painful and shock:
            shock += 1
        return Harm(0 if self.no_wounds else wounds, 0 if self.no_shock else shock)


BY_THE_TABLE: Final = Impact()


def bonus_dice_for(level: Level) -> int:
    return max(0, SUCCESSES[level] - 1)


def bonus_die(dice: Dice) -> int:
    face = dice(6)
    return 5 + dice.roll(bonus_die) if face == 6 else face


@dice_step("bonus_dice")
def bonus_dice(dice: Dice, count: int) -> int:
    return dice.total(*[(bonus_die,)] * count) if count else 0


def dealt(dice: Dice, excess: int, count: int, impact: Impact = BY_THE_TABLE) -> Harm:
    """The harm of a hit with that many Bonus Dice."""
    return impact.harm(excess + dice.roll(bonus_dice, count))


def harm_key(harm: Harm) -> str:
    return str(min(harm.wounds, 3)) if harm.wounds else "shock" if harm.shock else "none"


def roll_harm_key(dice: Dice, excess: int, count: int, impact: Impact = BY_THE_TABLE) -> str:
    return harm_key(dice.roll(dealt, excess, count, impact))


def roll_damage(dice: Dice, base: int, count: int) -> int:
    return base + dice.roll(bonus_dice, count)


def bonus_dice_terms(dice: Iterable[Die]) -> tuple[Term, ...]:
    return nonzero_terms((msg("torg-six-counts-five"), -sum(one.face == 6 for one in dice)))


def harm_words(harm: Harm) -> Message:
    parts = [msg("torg-wounds", count=harm.wounds)] if harm.wounds else []
    parts += [msg("torg-shock", count=harm.shock)] if harm.shock else []
    return joined(parts) if parts else msg("torg-no-harm")


def harm_outcome(harm: Harm, to_hero: bool = False) -> Outcome:
    wounding: Tone = "bad" if to_hero else "good"
    tone: Tone = wounding if harm.wounds else "mixed" if harm.shock else "plain"
    return Outcome(str(harm.wounds), harm_words(harm), tone)


def damage_working(
    dice: tuple[Die, ...],
    base: int,
    damage: int,
    toughness: int,
    to_hero: bool = False,
    impact: Impact = BY_THE_TABLE,
) -> Working:
    return Working(
        title=msg("torg-damage"),
        dice=dice,
        terms=(*bonus_dice_terms(dice), Term(msg("torg-base-damage"), base)),
        total=damage,
        against=Term(msg("torg-toughness"), toughness),
        outcome=harm_outcome(impact.harm(damage - toughness), to_hero),
    )
