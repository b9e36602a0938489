"""Foes: their ranks of mook, elite and villain, and adding one or a numbered group."""

from typing import Final, Literal

from stolik.core import HowMany, Name, Placing, Text, Translations, Turn, replace
from stolik.games.torg.characters.character import Threat
from stolik.games.torg.characters.gear import stock_weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, Score

Rank = Literal["mook", "elite", "villain"]
_RANKS: Final[dict[Rank, tuple[int, int]]] = {"mook": (0, 0), "elite": (1, 0), "villain": (3, 3)}
"""Each one's Wound limit and Possibilities."""


class AddThreat(Placing):
    """A foe whose attributes are all `rating`, with a hand weapon. Several of them form a group."""

    name: Name | Translations
    rating: Score = 8
    rank: Rank = "mook"
    count: HowMany = 1

    def run(self, turn: Turn) -> None:
        wound_limit, possibilities = _RANKS[self.rank]
        model = Threat(
            name=self.name,
            group=_plain(self.name) if self.rank == "mook" else "",
            skills={"melee-weapons": 1, "reality": 1} if possibilities else {"melee-weapons": 1},
            weapons=(stock_weapon(),),
            wound_limit=wound_limit,
            possibilities=possibilities,
        )
        model = replace(model, **dict.fromkeys(ATTRIBUTES, self.rating))
        self.place_several(turn, model, self.count)


def _plain(name: Text) -> str:
    return name if isinstance(name, str) else name.pick("en")[:100]
