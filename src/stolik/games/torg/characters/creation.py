"""New heroes and threats."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from stolik.core import (
    Command,
    Name,
    Piece,
    Placing,
    State,
    Text,
    Translations,
    Turn,
    msg,
    replace,
    translated,
)
from stolik.games.torg.characters.character import Hero, Threat, tell
from stolik.games.torg.characters.gear import Weapon, stock_weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, Score

ATTRIBUTE_POINTS: Final = 40
SKILL_POINTS: Final = 16

Calling = Literal["fighter", "shooter", "rogue", "sage", "blank"]
Rank = Literal["mook", "elite", "villain"]

_STEM = 94
"""The part of a name that leaves room for a number."""

_PISTOL = Weapon(name="torg-weapon-pistol", skill="fire-combat", damage=13, level=20)
_BLADE = Weapon(name="torg-weapon-sword", damage=3)
# Attributes in the order of `ATTRIBUTES`, skills, and a first weapon, whose name is the id of a message.
# All but the last spend every point.
_CALLINGS: Final[dict[Calling, tuple[tuple[int, ...], dict[str, int], tuple[Weapon, ...]]]] = {
    "fighter": (
        (6, 9, 6, 9, 10),
        {
            "melee-weapons": 3,
            "unarmed-combat": 2,
            "dodge": 2,
            "maneuver": 2,
            "intimidation": 3,
            "reality": 2,
            "find": 1,
            "survival": 1,
        },
        (_BLADE,),
    ),
    "shooter": (
        (7, 10, 8, 8, 7),
        {
            "fire-combat": 3,
            "dodge": 3,
            "maneuver": 2,
            "find": 2,
            "stealth": 2,
            "reality": 2,
            "vehicles": 1,
            "trick": 1,
        },
        (_PISTOL,),
    ),
    "rogue": (
        (10, 9, 8, 7, 6),
        {
            "taunt": 3,
            "persuasion": 3,
            "streetwise": 1,
            "stealth": 2,
            "lockpicking": 1,
            "dodge": 2,
            "fire-combat": 2,
            "reality": 2,
        },
        (_PISTOL,),
    ),
    "sage": (
        (7, 7, 11, 9, 6),
        {
            "trick": 3,
            "scholar": 3,
            "science": 2,
            "first-aid": 2,
            "find": 2,
            "dodge": 1,
            "fire-combat": 1,
            "reality": 2,
        },
        (_PISTOL,),
    ),
    "blank": ((8, 8, 8, 8, 8), {"reality": 1}, ()),
}
_RANKS: Final[dict[Rank, tuple[int, int]]] = {"mook": (0, 0), "elite": (1, 0), "villain": (3, 3)}


class AddHero(Command):
    """A new hero for the sender, ready to play as that `calling`, and to be tuned on the sheet."""

    name: Name | Translations
    calling: Calling = "blank"

    def run(self, turn: Turn) -> None:
        scores, skills, weapons = _CALLINGS[self.calling]
        weapons = tuple(replace(weapon, name=translated(msg(str(weapon.name)))) for weapon in weapons)
        hero = Hero(name=self.name, seat=turn.seat.id if turn.seat.is_player else None, weapons=weapons)
        hero = turn.put(replace(hero, skills=dict(skills), **dict(zip(ATTRIBUTES, scores, strict=True))))
        tell(turn, hero, "actor-back")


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
