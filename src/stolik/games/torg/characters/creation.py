"""New heroes, each ready to play as one of the callings."""

from typing import Final, Literal

from stolik.core import Command, Name, Translations, Turn, msg, replace, translated
from stolik.games.torg.characters.character import Hero, tell
from stolik.games.torg.characters.gear import Weapon
from stolik.games.torg.characters.traits import ATTRIBUTES

ATTRIBUTE_POINTS: Final = 40
SKILL_POINTS: Final = 16

Calling = Literal["fighter", "shooter", "rogue", "sage", "blank"]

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
