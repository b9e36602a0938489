"""Foes: their ranks of mook, elite and villain, and adding one or a numbered group."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from stolik.core import Name, Piece, Placing, State, Text, Translations, Turn, replace
from stolik.games.torg.characters.character import Threat
from stolik.games.torg.characters.gear import stock_weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, Score

Rank = Literal["mook", "elite", "villain"]
_RANKS: Final[dict[Rank, tuple[int, int]]] = {"mook": (0, 0), "elite": (1, 0), "villain": (3, 3)}
"""Each one's Wound limit and Possibilities."""
_STEM = 94
"""The part of a name that leaves room for a number."""


class AddThreat(Placing):
    """A foe whose attributes are all `rating`, with a hand weapon. Several of them form a group."""

    name: Name | Translations
    rating: Score = 8
    rank: Rank = "mook"
    count: Annotated[int, Meta(ge=1, le=20)] = 1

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
        last = self._last_number(turn.state)
        for number in range(last + 1, last + self.count + 1):
            name = _numbered(self.name, number) if last or self.count > 1 else self.name
            self.place(turn, replace(model, name=name))

    def _last_number(self, state: State) -> int:
        """Of those with this name there. For a visible foe, counting hidden ones would give them away."""
        scene, name, last = self.scene or state.scene.id, _plain(self.name), 0
        for piece in state.all(Piece):
            if piece.scene == scene and not piece.gone and piece.hidden <= self.hidden:
                stem, _, number = _plain(piece.name).rpartition(" ")
                if _plain(piece.name) == name:
                    last = max(last, 1)
                elif stem == name[:_STEM] and number.isdecimal() and len(number) < 5:
                    last = max(last, int(number))
        return last


def _numbered(name: Text, number: int) -> Text:
    if isinstance(name, str):
        return f"{name[:_STEM]} {number}"
    return Translations(
        *(text and f"{text[:_STEM]} {number}" for text in (name.en, name.ru, name.cs, name.ja))
    )


def _plain(name: Text) -> str:
    return name if isinstance(name, str) else name.pick("en")[:100]
