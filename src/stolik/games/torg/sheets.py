"""Making characters and foes, and writing on their sheets."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta

from stolik.core import (
    BadInput,
    Command,
    Forbidden,
    GmCommand,
    Id,
    Name,
    Piece,
    Placing,
    Seat,
    State,
    Text,
    Translations,
    Turn,
    keep_translations,
    line_at,
    msg,
    note_about,
    replace,
    translated,
    with_line,
)
from stolik.games.torg.characters import MOST_ENTRIES, Character, Hero, Status, Threat, tell, tell_numbers
from stolik.games.torg.gear import Armour, Entry, OwnSkill, Perk, Power, Weapon, stock_weapon
from stolik.games.torg.records import zone_of
from stolik.games.torg.traits import ATTRIBUTES, LABELS, SKILLS, Axioms, Score, Trait

ATTRIBUTE_POINTS: Final = 40
SKILL_POINTS: Final = 16

Calling = Literal["fighter", "shooter", "rogue", "sage", "blank"]
Rank = Literal["mook", "elite", "villain"]
Section = Literal["weapons", "armour", "perks", "powers", "own_skills"]
Index = Annotated[int, Meta(ge=0, le=MOST_ENTRIES)]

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
_SECTIONS: Final[dict[type, Section]] = {
    Weapon: "weapons",
    Armour: "armour",
    Perk: "perks",
    Power: "powers",
    OwnSkill: "own_skills",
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


class SheetCommand(Command):
    character: Id

    def check(self, state: State, seat: Seat) -> None:
        self.sheet(state, seat)

    def sheet(self, state: State, seat: Seat) -> Character:
        return state.own(Character, self.character, seat)


class SetTrait(SheetCommand):
    """Set an attribute, or a skill's adds."""

    trait: Trait
    to: Annotated[int, Meta(ge=0, le=40)]

    def check(self, state: State, seat: Seat) -> None:
        self.sheet(state, seat)
        low, high = (0, 20) if self.trait in SKILLS else (1, 40)
        if not low <= self.to <= high:
            raise BadInput(msg("torg-out-of-range", trait=LABELS[self.trait], low=low, high=high))

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        before = character.rating(self.trait).value
        if self.trait in SKILLS:
            skills: dict[Any, int] = {**character.skills, self.trait: self.to}
            turn.set(character, Character.skills, {skill: adds for skill, adds in skills.items() if adds})
        else:
            turn.set_named(character.id, self.trait, self.to)
        after = turn.fresh(character).rating(self.trait).value
        note_about(
            turn,
            character,
            msg("adjusted", counter=LABELS[self.trait], before=before, after=after),
            numbers=True,
        )


class WriteEntry(SheetCommand):
    """Add a line to a sheet or, with an `index`, replace one.

    With `whole_group`, a foe's fellows get it too, in place of the same line if they have it.
    """

    entry: Weapon | Armour | Perk | Power | OwnSkill
    index: Index | None = None
    whole_group: bool = False

    def run(self, turn: Turn) -> None:
        character, section = self.sheet(turn.state, turn.seat), _SECTIONS[type(self.entry)]
        old = None if self.index is None else line_at(getattr(character, section), self.index)
        entry = keep_translations(old, self.entry)
        _put_line(turn, character, section, self.index, entry)
        for fellow in _fellows_of(turn.state, character) if self.whole_group else ():
            lines = getattr(fellow, section)
            if entry not in lines:
                _put_line(turn, fellow, section, lines.index(old) if old in lines else None, entry)

    def check(self, state: State, seat: Seat) -> None:
        self.sheet(state, seat)
        if self.whole_group and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))


def _fellows_of(state: State, character: Character) -> list[Threat]:
    """The rest of a foe's group in its scene."""
    if not isinstance(character, Threat) or not character.group:
        return []
    alike = (one for one in state.all(Threat) if (one.group, one.scene) == (character.group, character.scene))
    return [one for one in alike if one.id != character.id and not one.gone]


def _put_line(turn: Turn, character: Character, section: Section, index: int | None, entry: Entry) -> None:
    count = len(getattr(character, section))
    if index is None and count >= MOST_ENTRIES:
        raise BadInput(msg("fault-too-many", value=MOST_ENTRIES))
    _write(turn, character, section, count if index is None else index, entry)


class EraseEntry(SheetCommand):
    section: Section
    index: Index

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        line_at(getattr(character, self.section), self.index)
        _write(turn, character, self.section, self.index, None)


class Stow(SheetCommand):
    """Put a weapon or armour away, or take it up again."""

    section: Literal["weapons", "armour"]
    index: Index
    stowed: bool = True

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        gear = line_at(getattr(character, self.section), self.index)
        _write(turn, character, self.section, self.index, replace(gear, stowed=self.stowed))


def _write(turn: Turn, character: Character, section: Section, index: int, entry: Entry | None) -> None:
    turn.set_named(character.id, section, with_line(getattr(character, section), index, entry))
    tell_numbers(turn, character, "sheet-changed")


class SetAxioms(SheetCommand):
    axioms: Axioms

    def run(self, turn: Turn) -> None:
        character = turn.set(self.sheet(turn.state, turn.seat), Character.axioms, self.axioms)
        tell_numbers(turn, character, "sheet-changed")


class SetStatus(GmCommand):
    """Overrule a character's state. What is left out stays as it is."""

    character: Id
    status: Status | None = None
    disconnected: bool | None = None

    def run(self, turn: Turn) -> None:
        character = turn.state.find(Character, self.character, turn.seat)
        if self.disconnected is not None:
            turn.set(character, Character.disconnected, self.disconnected)
            tell(turn, character, "torg-disconnects" if self.disconnected else "torg-reconnects")
        if self.status is not None or self.disconnected is None:
            status, limit = self.status or character.status, character.shock_limit(zone_of(turn.state))
            if status == "standing":
                turn.add(character, Character.shock, min(0, limit - character.shock))
            elif status == "shocked":
                turn.add(character, Character.shock, max(0, limit + 1 - character.shock))
            turn.set(character, Character.status, status)
            note_about(turn, character, msg(f"torg-status-{status}"))
