"""Races: how far each attribute can be bought up, and a size."""

from functools import cache
from typing import Final, Literal, get_args

from stolik.core import Data, Name, Translations, msg, translated
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import Score

RaceName = Literal["human", "dwarf", "edeinos", "elf"]

RACE_NAMES: Final[tuple[RaceName, ...]] = get_args(RaceName)


class Race(Data, omit_defaults=True):
    """A race, with the most that experience can raise each attribute to."""

    name: Name | Translations
    charisma: Score = 13
    dexterity: Score = 13
    mind: Score = 13
    spirit: Score = 13
    strength: Score = 13
    size: Size = "normal"


_MAXIMA: Final = {
    "human": (13, 13, 13, 13, 13),
    "dwarf": (12, 12, 13, 13, 14),
    "edeinos": (10, 14, 10, 15, 13),
    "elf": (15, 15, 15, 14, 11),
}


@cache
def _built_in(name: RaceName) -> Race:
    charisma, dexterity, mind, spirit, strength = _MAXIMA[name]
    label = translated(msg(f"torg-race-{name}"))
    return Race(
        name=label, charisma=charisma, dexterity=dexterity, mind=mind, spirit=spirit, strength=strength
    )


def race_named(race: RaceName | Race | None) -> Race:
    """A sheet that names none is a human's."""
    return race if isinstance(race, Race) else _built_in(race or "human")
