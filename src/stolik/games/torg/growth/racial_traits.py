"""The fixed traits of the built-in races, as rules."""

from functools import cache
from typing import Final

from stolik.core import Clause, Deed, Granted, Piece, When, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.races import RaceName, race_named

DARKVISION: Final = Clause(on="test", do=(Deed(deed="ignore", what="darkness", amount=4),))

_AMONG_KIN: Final = "Among edeinos"
SWITCHES: Final = {_AMONG_KIN: msg("torg-among-edeinos")}

_TRAITS: Final[dict[RaceName, tuple[Clause, ...]]] = {
    "dwarf": (DARKVISION,),
    "edeinos": (
        Clause(
            on="test",
            when=When(all=("skill:persuasion",), none=(f"switch:{_AMONG_KIN}",)),
            do=(Deed(deed="add", amount=-4),),
        ),
    ),
    "elf": (
        DARKVISION,
        Clause(on="test", when=When(all=("skill:dexterity",)), do=(Deed(deed="favor"),)),
        Clause(
            on="numbers",
            when=When(all=("magic-below:12",)),
            do=(Deed(deed="raise", what="fatigue", amount=1),),
        ),
    ),
}


@cache
def _granted(race: RaceName) -> tuple[Granted, ...]:
    return (Granted(race_named(race).name, _TRAITS[race]),) if race in _TRAITS else ()


def racial_traits(one: Piece) -> tuple[Granted, ...]:
    return _granted(one.race) if isinstance(one, Character) and isinstance(one.race, str) else ()
