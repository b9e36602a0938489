"""The commands that write on a sheet."""

from typing import Annotated, Any, Final, Literal

from msgspec import UNSET, Meta, UnsetType

from stolik.core import (
    BadInput,
    Command,
    Data,
    Forbidden,
    GmCommand,
    Id,
    Seat,
    State,
    Text,
    Turn,
    keep_translations,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.torg.abilities.numbers import in_play
from stolik.games.torg.arms.rewriting import as_written, follow_up, with_state_of
from stolik.games.torg.characters.character import MOST_ENTRIES, Character, Status, Threat, tell, tell_numbers
from stolik.games.torg.characters.gear import Ammo, Armour, Item, OwnSkill, Perk, Power, SheetEntry, Weapon
from stolik.games.torg.characters.traits import LABELS, SKILLS, Own, Trait
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.reality.cosms import Cosm, set_reality
from stolik.games.torg.records import zone_of

Section = Literal["weapons", "ammo", "armour", "perks", "powers", "own_skills", "items"]
Index = Annotated[int, Meta(ge=0, le=MOST_ENTRIES)]
_SECTIONS: Final[dict[type, Section]] = {
    Weapon: "weapons",
    Ammo: "ammo",
    Armour: "armour",
    Perk: "perks",
    Power: "powers",
    OwnSkill: "own_skills",
    Item: "items",
}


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

    @property
    def limits(self) -> tuple[int, int]:
        return (0, 20) if self.trait in SKILLS else (1, 40)

    def check(self, state: State, seat: Seat) -> None:
        self.sheet(state, seat)
        low, high = self.limits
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
        change = msg("adjusted", counter=LABELS[self.trait], before=before, after=after)
        note_about(turn, character, change, numbers=True)


class WriteEntry(SheetCommand):
    """Add a line to a sheet or, with an `index`, replace one.

    With `whole_group`, a foe's fellows get it too, in place of the same line if they have it.
    """

    entry: Weapon | Ammo | Armour | Perk | Power | OwnSkill | Item
    index: Index | None = None
    whole_group: bool = False

    def line_given(self) -> tuple[str, str]:
        return "index", _SECTIONS[type(self.entry)]

    def run(self, turn: Turn) -> None:
        character, section = self.sheet(turn.state, turn.seat), _SECTIONS[type(self.entry)]
        old = None if self.index is None else line_at(getattr(character, section), self.index)
        entry = keep_translations(old, self.entry)
        if getattr(old, "rules", ()) and not getattr(entry, "rules", ()):
            # The line's own form knows nothing of its rules, which `CoreWriteRules` sets and erases.
            entry = replace(entry, rules=old.rules)  # type: ignore[union-attr]
        _put_line(turn, character, section, self.index, entry)
        for fellow in _fellows_of(turn.state, character) if self.whole_group else ():
            lines, former = list(map(as_written, getattr(fellow, section))), old and as_written(old)
            if as_written(entry) not in lines:
                _put_line(turn, fellow, section, lines.index(former) if former in lines else None, entry)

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


def _put_line(
    turn: Turn, character: Character, section: Section, index: int | None, entry: SheetEntry
) -> None:
    count = len(getattr(character, section))
    if index is None and count >= MOST_ENTRIES:
        raise BadInput(msg("fault-too-many", value=MOST_ENTRIES))
    _write(turn, character, section, count if index is None else index, entry)
    if isinstance(entry, OwnSkill) and index is not None:
        _follow_renaming(turn, character, character.own_skills[index].name, entry.name)


def _follow_renaming(turn: Turn, character: Character, old: Text, new: Text) -> None:
    """Whatever on the sheet names one of its own skills goes on meaning that skill."""

    def renamed(value: Any) -> Any:
        if isinstance(value, Own):
            return replace(value, own=new) if value.is_called(old) else value
        if isinstance(value, Data):
            return replace(
                value, **{field: renamed(getattr(value, field)) for field in value.__struct_fields__}
            )
        return tuple(map(renamed, value)) if type(value) is tuple else value

    for section in _SECTIONS.values() if old != new else ():
        lines = getattr(turn.fresh(character), section)
        if (following := renamed(lines)) != lines:
            turn.set_named(character.id, section, following)


class EraseEntry(SheetCommand):
    section: Section
    index: Index

    def line_given(self) -> tuple[str, str]:
        return "index", self.section

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        line_at(getattr(character, self.section), self.index)
        _write(turn, character, self.section, self.index, None)


class Stow(SheetCommand):
    """Put a weapon or armour away, or take it up again."""

    section: Literal["weapons", "armour"]
    index: Index
    stowed: bool = True

    def line_given(self) -> tuple[str, str]:
        return "index", self.section

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        gear = line_at(getattr(character, self.section), self.index)
        _write(turn, character, self.section, self.index, replace(gear, stowed=self.stowed))


def _write(turn: Turn, character: Character, section: Section, index: int, entry: SheetEntry | None) -> None:
    lines = getattr(character, section)
    old = lines[index] if index < len(lines) else None
    turn.set_named(character.id, section, with_line(lines, index, entry and with_state_of(old, entry)))
    tell_numbers(turn, character, "sheet-changed")
    follow_up(turn, character, index, old, entry)


class SetAxioms(SheetCommand):
    """Set a character's own reality. A `cosm` brings its axioms, unless others are given."""

    axioms: Axioms | None = None
    cosm: Cosm | UnsetType | None = UNSET

    def run(self, turn: Turn) -> None:
        character = set_reality(turn, self.sheet(turn.state, turn.seat), self.cosm, self.axioms)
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
            status, limit = (
                self.status or character.status,
                in_play(turn.state, character).shock_limit(zone_of(turn.state)),
            )
            if status == "standing":
                turn.add(character, Character.shock, min(0, limit - character.shock))
            elif status == "shocked":
                turn.add(character, Character.shock, max(0, limit + 1 - character.shock))
            turn.set(character, Character.status, status)
            note_about(turn, character, msg(f"torg-status-{status}"))
