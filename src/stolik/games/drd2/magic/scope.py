"""A spell's scope: its size and strength, what abilities add to them, and the targets that exceed them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from stolik.core import Deed, Words, joined, msg, replace
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.sheet_lines import Spell, SpellSize
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.terms import HIGHEST_LIMIT, Penalty, word

SIZES: Final[Mapping[SpellSize, int]] = {"small": 3, "human": 8, "large": 15, "any": HIGHEST_LIMIT}
"""The highest limit of Body that each fits."""

_DURATIONS: Final = ("instant", "dusk", "solstice")


def betters(deed: Deed, spell: Spell, *, aimed: bool) -> bool:
    """Whether a deed of the moment `casting` would change anything. Control cannot be made to last."""
    match deed.deed:
        case "prolong":
            return (
                spell.duration != "solstice" and spell.grants != "control" and "control" not in spell.results
            )
        case "strengthen":
            return spell.strength > 0
        case "enlarge":
            return spell.size != "any"
    return aimed or deed.deed != "through-symbol"


def size_label(size: SpellSize) -> Words:
    return msg(f"drd2-size-{size}", body=SIZES[size])


def scope_of(spell: Spell) -> list[Words]:
    """Its size, strength and results, as far as it has any."""
    said = [size_label(spell.size)] if spell.size != "any" else []
    said += [joined([msg("drd2-counter-strength"), str(spell.strength)], " ")] if spell.strength else []
    return [*said, *(msg(f"drd2-result-{result}") for result in spell.results)]


def is_too_large(spell: Spell, target: Character) -> bool:
    return target.body > SIZES[spell.size]


def is_too_strong(way: Way, target: Character) -> bool:
    """One who welcomes a spell does not hold its limit against it."""
    return way.spell is not None and 0 < way.spell.strength < target.limit(way.attribute) and not way.helpful


def as_cast(side: ContestSide, targets: Sequence[Character]) -> ContestSide:
    """The side with its spell as its boons make it, and with the penalties for what exceeds that."""
    side = _with_scope(side)
    for target in targets:
        if side.way.spell and is_too_large(side.way.spell, target):
            return held_against(_suffering(side, "nepresne", msg("drd2-too-large")), targets)
    return held_against(side, targets)


@lru_cache(maxsize=512)
def _with_scope(side: ContestSide) -> ContestSide:
    if (written := side.way.spell) is None:
        return side
    spell, told = _bettered(written, side), _bettered(written, side.in_the_open)
    said = scope_of(told) + [word(told.duration)] * (told.duration != written.duration)
    return replace(side, way=replace(side.way, spell=spell), remarks=(*side.remarks, *said))


def _bettered(written: Spell, side: ContestSide) -> Spell:
    sizes = list(SIZES)
    return replace(
        written,
        duration=_DURATIONS[min(2, _DURATIONS.index(written.duration) + side.most("prolong"))],
        size=sizes[min(len(sizes) - 1, sizes.index(written.size) + side.most("enlarge"))],
        strength=min(HIGHEST_LIMIT, written.strength + side.most("strengthen")),
        reach="symbol" if side.deeds("through-symbol") else written.reach,
    )


def held_against(side: ContestSide, targets: Sequence[Character]) -> ContestSide:
    """The side with the penalty for a target whose limit is above its spell's strength."""
    weak = any(is_too_strong(side.way, target) for target in targets)
    return _suffering(side, "chabe", msg("drd2-too-strong")) if weak else side


def _suffering(side: ContestSide, penalty: Penalty, why: Words) -> ContestSide:
    penalties = side.penalties if penalty in side.penalties else (*side.penalties, penalty)
    return replace(side, penalties=penalties, remarks=(*side.remarks, why))
