"""The fields that pick a hero's race, culture and ability."""

from typing import Final, get_args

from stolik.core import Data, Part, Text, joined, msg
from stolik.games.drd2.characters.heroes.lineage import Lineage, WeaponKind
from stolik.games.drd2.characters.heroes.races import RACES
from stolik.games.drd2.ui.screens.fields import Chips, worded


class RaceChoices(Data):
    race: str
    cultures: Chips
    abilities: Chips


_CHOICES: Final = tuple(
    RaceChoices(
        race=race,
        cultures=worded(cultures, "drd2-culture-"),
        abilities=tuple(
            (key, joined([msg(f"drd2-gift-{key}"), msg(f"drd2-pattern-{gift.kind}")], " — "))
            for key, gift in gifts.items()
        ),
    )
    for race, (cultures, gifts) in RACES.items()
)


class LineageFields(Part):
    """`typed` is the race as the sheet words it, if the hero is `stored` already."""

    picked: Lineage = Lineage()
    typed: Text = ""
    stored: bool = False
    races: Chips = worded(RACES, "drd2-race-")
    choices: tuple[RaceChoices, ...] = _CHOICES
    weapons: Chips = worded(get_args(WeaponKind), "drd2-cell-")
