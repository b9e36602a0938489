"""Writing on sheets. A player may change their own, and the log says what changed."""

from typing import Literal

from stolik.core import (
    BadInput,
    Command,
    Id,
    Label,
    Name,
    Placing,
    Prose,
    Translations,
    Turn,
    Words,
    keep_translations,
    line_at,
    msg,
    note_about,
    note_on,
    replace,
    set_given,
    with_line,
)
from stolik.games.drd2.entries import MOST_LINES, Ability, Activity, Effect, Item, Place, Scar, reference
from stolik.games.drd2.records import Character, Creature
from stolik.games.drd2.resources import fall_if_scarred
from stolik.games.drd2.terms import ATTRIBUTES, Level, Limit, Load, Money

Entry = Scar | Ability | Item | Activity | Effect
Section = Literal["scars", "abilities", "items", "activities", "effects"]


def check_new_line(lines: tuple[Entry, ...], line: Entry) -> None:
    if len(lines) >= MOST_LINES:
        raise BadInput(msg("fault-too-many", value=MOST_LINES))
    if any(_would_confuse(old, line) for old in lines):
        raise BadInput(msg("drd2-error-name-taken", name=line.name))


def _would_confuse(old: Entry, new: Entry) -> bool:
    """Lines name each other, so names must differ. Scars and supplies may repeat theirs."""
    if isinstance(old, Item) and isinstance(new, Item) and old.kind == new.kind in ("consumable", "plain"):
        return False
    return not isinstance(new, Scar) and reference(old.name) == reference(new.name)


def _follow_renaming(turn: Turn, character: Character, old: str, new: str) -> None:
    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([new if name == old else name for name in names])

    abilities = [replace(each, activities=renamed(each.activities)) for each in character.abilities]
    activities = [replace(each, tool=new) if each.tool == old else each for each in character.activities]
    turn.set(character, Character.abilities, tuple(abilities))
    turn.set(character, Character.activities, tuple(activities))
    turn.set(
        character, Character.scars, tuple([replace(s, hampers=renamed(s.hampers)) for s in character.scars])
    )


class WriteLine(Command):
    """Add one line to a sheet, or with a `place` replace the line that is there. Give exactly one kind."""

    character: Id
    place: Place | None = None
    scar: Scar | None = None
    ability: Ability | None = None
    item: Item | None = None
    activity: Activity | None = None
    effect: Effect | None = None

    def run(self, turn: Turn) -> None:
        character = turn.state.own(Character, self.character, turn.seat)
        section, line = self._line()
        lines: tuple[Entry, ...] = getattr(character, section)
        place = len(lines) if self.place is None else self.place
        old = None if self.place is None else line_at(lines, place)
        if old is not None:
            line = keep_translations(old, line)
        check_new_line(with_line(lines, place, None), line)
        turn.set_named(character.id, section, with_line(lines, place, line))
        if isinstance(old, (Item, Activity)) and old.name != line.name:
            _follow_renaming(turn, turn.fresh(character), reference(old.name), reference(line.name))
        if isinstance(line, Scar):
            fall_if_scarred(turn, turn.fresh(character))
        note_about(turn, character, msg("drd2-line-written", line=_label(line)), numbers=True)

    def _line(self) -> tuple[Section, Entry]:
        sections: dict[Section, Entry | None] = {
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

    def run(self, turn: Turn) -> None:
        character = turn.state.own(Character, self.character, turn.seat)
        lines: tuple[Entry, ...] = getattr(character, self.section)
        line = line_at(lines, self.place)
        turn.set_named(character.id, self.section, with_line(lines, self.place, None))
        note_about(turn, character, msg("drd2-line-erased", line=_label(line)), numbers=True)


def _label(line: Entry) -> Words:
    return line.label if isinstance(line, Scar) else line.name


class AddCreature(Placing):
    """A name and a characteristic will do: Sudba is then twice it plus 2, and each limit is it plus 2."""

    name: Name | Translations
    characteristic: Level = 1
    sudba: Limit | None = None
    body: Limit | None = None
    soul: Limit | None = None
    influence: Limit | None = None

    def run(self, turn: Turn) -> None:
        level, limit = self.characteristic, self.characteristic + 2
        usual = Creature(
            name=self.name, characteristic=level, sudba=level + limit, body=limit, soul=limit, influence=limit
        )
        set_given(turn, self.place(turn, usual), self, "sudba", *ATTRIBUTES)


class EditCreature(Command):
    """What is left out stays as it is. A helper's player may edit it too."""

    creature: Id
    skills: Prose | None = None
    vulnerable: Label | None = None
    invulnerable: Label | None = None
    baggage: Load | None = None
    payment: Label | None = None
    wage: Money | None = None

    def run(self, turn: Turn) -> None:
        creature = turn.state.own(Creature, self.creature, turn.seat)
        set_given(turn, creature, self, "skills", "vulnerable", "invulnerable", "baggage", "payment", "wage")
        note_on(turn, creature, msg("sheet-changed", name=creature.name))
