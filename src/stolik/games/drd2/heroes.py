"""Making a hero, and growing one with experience."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Final

from msgspec import Meta, field

from stolik.core import (
    Command,
    GmCommand,
    Id,
    Label,
    Name,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Translations,
    Turn,
    Words,
    msg,
    note_about,
    note_on,
    set_given,
)
from stolik.games.drd2.challenges import Ids, heroes_among, names
from stolik.games.drd2.entries import MOST_LINES, Ability, Item
from stolik.games.drd2.records import Character, Hero, Professions
from stolik.games.drd2.sheets import check_new_line
from stolik.games.drd2.terms import (
    ATTRIBUTES,
    HIGHEST_LEVEL,
    HIGHEST_LIMIT,
    PARENTS,
    Attribute,
    Limit,
    Load,
    Money,
    Profession,
    word,
)

STARTING_POINTS: Final = 15
STARTING_LEVELS: Final = 3
PARENT_LEVELS: Final = 6
FOR_TAKING_PART: Final = 4
ADVANCE_COST: Final = 12


def qualifies(levels: Mapping[Profession, int], profession: Profession) -> bool:
    held = [levels.get(parent, 0) for parent in PARENTS.get(profession, ())]
    return not held or (min(held) >= 1 and sum(held) >= PARENT_LEVELS)


def _unqualified(profession: Profession) -> Words:
    first, second = PARENTS[profession]
    return msg("drd2-warning-parents", profession=word(profession), first=word(first), second=word(second))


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
            yield _unqualified(profession)


def _note_sheet(turn: Turn, hero: Hero, title: Words) -> None:
    found = tuple(warnings(hero))
    report = Report(title=title, lines=found, rules=("creation",) if found else ())
    note_on(turn, hero, report, numbers=True)


def _held(professions: Mapping[Profession, int]) -> dict[Profession, int]:
    return {profession: level for profession, level in professions.items() if level}


class AddHero(Command):
    """A sheet that breaks the creation rules is kept, with a warning."""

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

    def run(self, turn: Turn) -> None:
        hero = Hero(
            name=self.name,
            seat=turn.seat.id if turn.seat.is_player else None,
            body=self.body,
            soul=self.soul,
            influence=self.influence,
            professions=_held(self.professions),
            race=self.race,
            trait=self.trait,
            abilities=self.abilities,
            items=self.items,
            money=self.money,
        )
        _note_sheet(turn, turn.put(hero), msg("actor-back", name=self.name))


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

    def run(self, turn: Turn) -> None:
        hero = turn.state.own(Hero, self.hero, turn.seat)
        set_given(turn, hero, self, *ATTRIBUTES, "race", "trait", "baggage")
        for attribute in ATTRIBUTES:
            turn.add_named(
                hero.id,
                f"{attribute}_left",
                max(0, turn.fresh(hero).limit(attribute) - hero.limit(attribute)),
            )
        if self.professions is not None:
            turn.set(hero, Hero.professions, _held(self.professions))
        _note_sheet(turn, turn.fresh(hero), msg("sheet-changed", name=hero.name))


class Award(GmCommand):
    """Give some heroes, or all, their experience for taking part, and up to 2 more for `play`."""

    heroes: Ids = ()
    play: Annotated[int, Meta(ge=0, le=2)] = 0

    def check(self, state: State, seat: Seat) -> None:
        heroes_among(state, seat, self.heroes)

    def run(self, turn: Turn) -> None:
        heroes, points = heroes_among(turn.state, turn.seat, self.heroes), FOR_TAKING_PART + self.play
        turn.amendable("play", msg("drd2-for-play"), self.play, 0, 2)
        for hero in heroes:
            turn.add(hero, Hero.experience, points)
        turn.note(lambda seat: msg("drd2-awarded", names=names(heroes, seat), points=points))


class Advance(Command):
    """Spend a dozen points on a level of a profession or a point of a limit, and gain an ability with it."""

    hero: Id
    gain: Profession | Attribute
    ability: Ability

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        if hero.experience < ADVANCE_COST:
            raise Refusal(msg("drd2-error-experience", cost=ADVANCE_COST), rule="experience")
        check_new_line(hero.abilities, self.ability)
        match self.gain:
            case "body" | "soul" | "influence":
                if getattr(hero, self.gain) >= HIGHEST_LIMIT:
                    raise Refusal(msg("fault-too-high", value=HIGHEST_LIMIT), rule="attributes")
            case profession if hero.professions.get(profession, 0) >= HIGHEST_LEVEL:
                raise Refusal(msg("fault-too-high", value=HIGHEST_LEVEL), rule="professions")
            case profession if not qualifies(hero.professions, profession):
                raise Refusal(_unqualified(profession), rule="professions")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return [Term(msg("drd2-counter-experience"), ADVANCE_COST)]

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        turn.add(hero, Hero.experience, -ADVANCE_COST)
        turn.set(hero, Hero.advances, min(hero.advances + 1, 9999))
        turn.set(hero, Character.abilities, (*hero.abilities, self.ability))
        match self.gain:
            case "body" | "soul" | "influence":
                turn.add_named(hero.id, self.gain, 1)
                turn.add_named(hero.id, f"{self.gain}_left", 1)
            case profession:
                turn.set(
                    hero,
                    Hero.professions,
                    hero.professions | {profession: hero.professions.get(profession, 0) + 1},
                )
        note_about(
            turn, hero, msg("drd2-advances", gain=word(self.gain), ability=self.ability.name), numbers=True
        )
