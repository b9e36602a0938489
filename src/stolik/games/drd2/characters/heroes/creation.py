"""Creation of a hero, and the warnings for a sheet that breaks its rules."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Final

from msgspec import Meta, field

from stolik.core import Command, Id, Label, Name, Report, Translations, Turn, Words, msg, note_on, set_given
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.heroes.lineage import Lineage
from stolik.games.drd2.characters.heroes.professions import Profession, Professions, qualifies, unqualified
from stolik.games.drd2.characters.heroes.races import ability_of, check_lineage, race_name
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Ability, Item, line_key
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.terms import ATTRIBUTES, Limit, Load, Money

STARTING_POINTS: Final = 15
STARTING_LEVELS: Final = 3


def warnings(hero: Hero) -> Iterator[Words]:
    """Where the sheet differs from what creation and experience would give."""
    points, levels = hero.body + hero.soul + hero.influence, sum(hero.professions.values())
    if not hero.advances:
        if points != STARTING_POINTS:
            yield msg("drd2-warning-points", count=points, expected=STARTING_POINTS)
        if levels != STARTING_LEVELS:
            yield msg("drd2-warning-levels", count=levels, expected=STARTING_LEVELS)
    elif points + levels != (expected := STARTING_POINTS + STARTING_LEVELS + hero.advances):
        yield msg("drd2-warning-growth", count=points + levels, expected=expected)
    if len(hero.abilities) != (expected := STARTING_LEVELS + 1 + hero.advances):
        yield msg("drd2-warning-abilities", count=len(hero.abilities), expected=expected)
    if not hero.trait:
        yield msg("drd2-warning-trait")
    for profession, level in hero.professions.items():
        if level and not qualifies(hero.professions, profession):
            yield unqualified(profession)


def _note_sheet(turn: Turn, hero: Hero, title: Words) -> None:
    found = tuple(warnings(hero))
    report = Report(title=title, lines=found, rules=("creation",) if found else ())
    note_on(turn, hero, report, numbers=True)


def _held(professions: Mapping[Profession, int]) -> dict[Profession, int]:
    return {profession: level for profession, level in professions.items() if level}


def _set_lineage(turn: Turn, hero: Hero, lineage: Lineage) -> None:
    """Its ability takes the place of the one picked before. A race that was typed stays as it is."""
    check_lineage(lineage)
    if lineage == (old := hero.lineage or Lineage()):
        return
    turn.set(hero, Hero.lineage, None if lineage == Lineage() else lineage)
    if not hero.race or hero.race == race_name(old):
        turn.set(hero, Hero.race, race_name(lineage) or "")
    before, after = ability_of(old), ability_of(lineage)
    if before != after:
        lines = tuple([e for e in hero.abilities if not before or line_key(e.name) != line_key(before.name)])
        if after:
            check_new_line(lines, after)
        turn.set(hero, Hero.abilities, (*lines, after) if after else lines)


class AddHero(Command):
    """A sheet that breaks the creation rules is kept, with a warning. A `lineage` adds its ability."""

    name: Name | Translations
    body: Limit = 5
    soul: Limit = 5
    influence: Limit = 5
    professions: Professions = field(default_factory=dict)
    race: Label = ""
    trait: Label = ""
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=MOST_LINES)] = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_LINES)] = ()
    money: Money = 0
    lineage: Lineage = Lineage()

    def run(self, turn: Turn) -> None:
        fields = ("name", *ATTRIBUTES, "race", "trait", "abilities", "items", "money")
        seat = turn.seat.id if turn.seat.is_player else None
        hero = Hero(seat=seat, professions=_held(self.professions), **{f: getattr(self, f) for f in fields})
        _set_lineage(turn, hero := turn.put(hero), self.lineage)
        _note_sheet(turn, turn.fresh(hero), msg("actor-back", name=self.name))


class EditHero(Command):
    """What is left out stays as it is."""

    hero: Id
    body: Limit | None = None
    soul: Limit | None = None
    influence: Limit | None = None
    professions: Professions | None = None
    race: Label | None = None
    trait: Label | None = None
    baggage: Load | None = None
    lineage: Lineage | None = None

    def run(self, turn: Turn) -> None:
        hero = turn.state.own(Hero, self.hero, turn.seat)
        set_given(turn, hero, self, *ATTRIBUTES, "race", "trait", "baggage")
        for attribute in ATTRIBUTES:
            gained = max(0, turn.fresh(hero).limit(attribute) - hero.limit(attribute))
            turn.add_named(hero.id, f"{attribute}_left", gained)
        if self.professions is not None:
            turn.set(hero, Hero.professions, _held(self.professions))
        if self.lineage is not None:
            _set_lineage(turn, turn.fresh(hero), self.lineage)
        _note_sheet(turn, turn.fresh(hero), msg("sheet-changed", name=hero.name))
