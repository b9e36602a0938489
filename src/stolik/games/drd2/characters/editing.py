"""The commands that write and erase a sheet's lines. A player may change their own."""

from typing import Literal

from stolik.core import (
    BadInput,
    Command,
    Id,
    Turn,
    keep_translations,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.drd2.characters.scars import fall_if_scarred
from stolik.games.drd2.characters.sheet_lines import (
    MOST_LINES,
    Ability,
    Activity,
    Effect,
    Item,
    Place,
    Scar,
    line_key,
)
from stolik.games.drd2.characters.sheets import Character

SheetLine = Scar | Ability | Item | Activity | Effect
Section = Literal["scars", "abilities", "items", "activities", "effects"]


def check_new_line(lines: tuple[SheetLine, ...], line: SheetLine) -> None:
    if len(lines) >= MOST_LINES:
        raise BadInput(msg("fault-too-many", value=MOST_LINES))
    if any(_would_confuse(old, line) for old in lines):
        raise BadInput(msg("drd2-error-name-taken", name=line.name))


def _would_confuse(old: SheetLine, new: SheetLine) -> bool:
    """Lines name each other, so names must differ. Scars and supplies may repeat theirs."""
    if isinstance(old, Item) and isinstance(new, Item) and old.kind == new.kind in ("consumable", "plain"):
        return False
    return not isinstance(new, Scar) and line_key(old.name) == line_key(new.name)


def _follow_renaming(turn: Turn, character: Character, old: str, new: str) -> None:
    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([new if name == old else name for name in names])

    abilities = [replace(each, activities=renamed(each.activities)) for each in character.abilities]
    activities = [replace(each, tool=new) if each.tool == old else each for each in character.activities]
    scars = [replace(each, hampers=renamed(each.hampers)) for each in character.scars]
    turn.set(character, Character.abilities, tuple(abilities))
    turn.set(character, Character.activities, tuple(activities))
    turn.set(character, Character.scars, tuple(scars))


class WriteLine(Command):
    """Add one line to a sheet, or with a `place` replace the line that is there. Give exactly one kind.

    A line that is sent with no rules keeps those that it has.
    """

    character: Id
    place: Place | None = None
    scar: Scar | None = None
    ability: Ability | None = None
    item: Item | None = None
    activity: Activity | None = None
    effect: Effect | None = None

    def line_given(self) -> tuple[str, str]:
        return "place", self._line()[0]

    def run(self, turn: Turn) -> None:
        character = turn.state.own(Character, self.character, turn.seat)
        section, line = self._line()
        lines: tuple[SheetLine, ...] = getattr(character, section)
        place = len(lines) if self.place is None else self.place
        old = None if self.place is None else line_at(lines, place)
        if old is not None:
            line = keep_translations(old, line)
            if not isinstance(line, Scar) and not isinstance(old, Scar) and not line.rules:
                line = replace(line, rules=old.rules)
        check_new_line(with_line(lines, place, None), line)
        turn.set_named(character.id, section, with_line(lines, place, line))
        if isinstance(old, (Item, Activity)) and old.name != line.name:
            _follow_renaming(turn, turn.fresh(character), line_key(old.name), line_key(line.name))
        if isinstance(line, Scar):
            fall_if_scarred(turn, turn.fresh(character))
        _note_line(turn, character, "drd2-line-written", line)

    def _line(self) -> tuple[Section, SheetLine]:
        sections: dict[Section, SheetLine | None] = {
            "scars": self.scar,
            "abilities": self.ability,
            "items": self.item,
            "activities": self.activity,
            "effects": self.effect,
        }
        given = [(section, line) for section, line in sections.items() if line is not None]
        if len(given) != 1:
            raise BadInput(msg("drd2-error-one-line"))
        return given[0]


class EraseLine(Command):
    character: Id
    section: Section
    place: Place

    def line_given(self) -> tuple[str, str]:
        return "place", self.section

    def run(self, turn: Turn) -> None:
        character = turn.state.own(Character, self.character, turn.seat)
        lines: tuple[SheetLine, ...] = getattr(character, self.section)
        line = line_at(lines, self.place)
        turn.set_named(character.id, self.section, with_line(lines, self.place, None))
        _note_line(turn, character, "drd2-line-erased", line)


def _note_line(turn: Turn, character: Character, message: str, line: SheetLine) -> None:
    said = msg(message, line=line.label if isinstance(line, Scar) else line.name)
    if isinstance(line, Ability) and line.rules and all(rule.hidden for rule in line.rules):
        turn.note(msg("about", name=character.name, what=said), to=[character.seat] if character.seat else ())
    else:
        note_about(turn, character, said, numbers=True)
