"""The view: what a seat is shown of the game."""

from stolik.core import ONLOOKER, Data, Seat, State, Text, Words, remembered, without_hidden
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.threat import threat_name
from stolik.games.drd2.characters.heroes.creation import warnings
from stolik.games.drd2.characters.heroes.experience import ADVANCE_COST
from stolik.games.drd2.characters.heroes.professions import PROFESSIONS, Profession, qualifies
from stolik.games.drd2.characters.presence import can_be_target
from stolik.games.drd2.characters.sheet_lines import (
    Ability,
    Activity,
    Effect,
    Item,
    Scar,
    line_key,
)
from stolik.games.drd2.characters.sheets import Character, Creature, Hero, RoundStatus
from stolik.games.drd2.characters.skills import ways_of
from stolik.games.drd2.characters.sudba import pool_is_open, sudba_pool
from stolik.games.drd2.conflict.initiative import Initiative
from stolik.games.drd2.conflict.turns import is_ambushed, may_act_now, next_up, order_of_play, whose_turn
from stolik.games.drd2.equipment.gear import load_of
from stolik.games.drd2.equipment.trap_effects import Properties, TrapEffect
from stolik.games.drd2.equipment.traps import RESISTANCES, Trap, may_spring
from stolik.games.drd2.helpers import wage_of
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.rulings import Ruling
from stolik.games.drd2.terms import ATTRIBUTES, HIGHEST_LEVEL, LOADS, Attribute, Load, coins
from stolik.games.drd2.ui.questions import QuestionView, question_of


class Track(Data):
    """One attribute. `limit` is before scars. A creature has nothing `left` of its own."""

    attribute: Attribute
    limit: int
    scarred: int
    left: int | None


class WayView(Data):
    """A way to act. `key` is what a command calls it."""

    key: str
    label: Words
    attribute: Attribute
    bonus: int
    armed: bool
    spell: bool
    lasts: bool


class HeroSheet(Data):
    """What only a hero has. `gains` is what experience can buy now."""

    race: Text
    trait: Text
    professions: dict[Profession, int]
    money: Words
    materials: int
    experience: int
    gains: tuple[str, ...]
    warnings: tuple[Words, ...]


class BondView(Data):
    left: int
    limit: int
    scarred: int
    payment: Text
    wage: int
    price: Words


class CreatureSheet(Data):
    characteristic: int
    skills: Text
    sudba: int
    vulnerable: Text
    invulnerable: Text
    sort: Text
    listed_skills: tuple[str, ...]
    bond: BondView | None


class Sheet(Data):
    """A character's numbers and lines. The `keys` are what commands call each item and ability."""

    threat: int
    threat_name: Words
    advantage: int
    ease: int
    tracks: tuple[Track, ...]
    ways: tuple[WayView, ...]
    scars: tuple[Scar, ...]
    abilities: tuple[Ability, ...]
    items: tuple[Item, ...]
    activities: tuple[Activity, ...]
    effects: tuple[Effect, ...]
    item_keys: tuple[str, ...]
    ability_keys: tuple[str, ...]
    baggage: Load
    load: Load
    hero: HeroSheet | None
    creature: CreatureSheet | None


class CharacterView(Data):
    """A character, with no `sheet` if its numbers are secret. One who `waits` has an ambush to settle."""

    id: str
    name: Text
    party: bool
    here: bool
    out: bool
    may_act: bool
    waits: bool
    targetable: bool
    master: str | None
    sheet: Sheet | None


class TrapView(Data):
    id: str
    name: Text
    here: bool
    mine: bool
    attribute: Attribute
    many: bool
    exposed: bool
    laden: bool
    unprotected: bool
    strength: int | None
    strong: Text
    weak: Text
    weakness: Text
    strong_does: TrapEffect
    weak_does: TrapEffect
    properties: Properties


class SigilView(Data):
    id: str
    name: Text
    mage: str
    resources: int | None
    disturbed: bool
    intruder: str | None


class InitiativeView(Data):
    id: str
    name: Text
    initiative: int
    held: bool
    acted: bool


class RoundView(Data):
    """The order of play, which there is none of until all have rolled initiative."""

    done: bool = False
    up: str | None = None
    order: tuple[InitiativeView, ...] = ()


class RulingView(Data):
    id: str
    text: str


class Drd2View(Data):
    """The whole table. `round` is 0 outside a conflict, and `done` once all have had their turn in it."""

    round: int
    done: bool
    up: str | None
    order: tuple[InitiativeView, ...]
    hazard: str
    hazard_attribute: Attribute
    hazard_laden: bool
    hazard_unprotected: bool
    sudba: int | None
    characters: tuple[CharacterView, ...]
    traps: tuple[TrapView, ...]
    sigils: tuple[SigilView, ...]
    rulings: tuple[RulingView, ...]
    questions: tuple[QuestionView, ...]
    professions: tuple[Profession, ...] = PROFESSIONS
    resistances: tuple[tuple[str, int, int], ...] = tuple((key, *span) for key, span in RESISTANCES.items())


def view_of(state: State, seat: Seat) -> Drd2View:
    conflict, now = conflict_of(state), round_of(state)
    rolls = [roll for roll in state.all(Contest) if seat.is_gm or not roll.secret]
    return Drd2View(
        round=conflict.round,
        done=now.done,
        up=now.up,
        order=now.order,
        hazard=conflict.hazard,
        hazard_attribute=conflict.hazard_attribute,
        hazard_laden=conflict.hazard_laden,
        hazard_unprotected=conflict.hazard_unprotected,
        sudba=sudba_pool(state, seat) if pool_is_open(state, seat) else None,
        characters=tuple([_character(state, each, seat) for each in state.known(Character, seat)]),
        traps=tuple([trap_view(state, trap, seat) for trap in state.known(Trap, seat)]),
        sigils=tuple([sigil_view(state, sigil, seat) for sigil in state.seen(Sigil, seat)]),
        rulings=tuple([RulingView(id=ruling.id, text=ruling.text) for ruling in state.all(Ruling)]),
        questions=tuple([question_of(state, roll, seat) for roll in rolls]),
    )


@remembered
def round_of(state: State) -> RoundView:
    if not conflict_of(state).round or state.all(Initiative):
        return RoundView()
    up = whose_turn(state)
    return RoundView(
        done=up is None and next_up(state) is None,
        up=up.id if up else None,
        order=tuple([_initiative(character) for character in order_of_play(state)]),
    )


def _initiative(character: Character) -> InitiativeView:
    footing = character.footing or RoundStatus()
    return InitiativeView(
        id=character.id,
        name=character.name,
        initiative=footing.initiative,
        held=footing.held,
        acted=footing.acted,
    )


def _character(state: State, character: Character, seat: Seat) -> CharacterView:
    here = state.on_stage(character)
    master = state.maybe(Hero, character.master) if isinstance(character, Creature) else None
    return CharacterView(
        id=character.id,
        name=character.name,
        party=character.with_party,
        here=here,
        out=character.out,
        may_act=here and not character.out and character.run_by(seat) and may_act_now(state, character),
        waits=character.run_by(seat) and is_ambushed(state, character),
        targetable=here and can_be_target(character),
        master=master.id if master and state.knows(seat, master) else None,
        sheet=sheet_for(state, seat, character.id),
    )


def sheet_for(state: State, seat: Seat, piece_id: str) -> Sheet | None:
    """Nothing for a piece that is no character, or whose numbers are secret."""
    character = state.maybe(Character, piece_id)
    if character is None or not character.shows_numbers_to(seat):
        return None
    return sheet_of(state, piece_id) if character.run_by(seat) else _open_sheet(state, piece_id)


@remembered
def _open_sheet(state: State, character_id: str) -> Sheet:
    character = state.get(Character, character_id)
    known = without_hidden(state, ONLOOKER, character)
    return sheet_of(state, character_id) if known is character else _sheet(known)


@remembered
def sheet_of(state: State, character_id: str) -> Sheet:
    """For a seat that runs the character. For any other, use `sheet_for`."""
    return _sheet(state.get(Character, character_id))


def _sheet(character: Character) -> Sheet:
    hero = character if isinstance(character, Hero) else None
    tracks = [
        Track(
            attribute=a,
            limit=getattr(character, a),
            scarred=character.scarred(a),
            left=hero.left(a) if hero else None,
        )
        for a in ATTRIBUTES
    ]
    ways = [
        WayView(
            key=w.key,
            label=w.label,
            attribute=w.attribute,
            bonus=w.bonus,
            armed=w.armed,
            spell=bool(w.spell),
            lasts=w.needs_bearer,
        )
        for w in ways_of(character)
    ]
    return Sheet(
        threat=character.threat,
        threat_name=threat_name(character.threat),
        advantage=character.advantage,
        ease=character.ease,
        tracks=tuple(tracks),
        ways=tuple(ways),
        scars=character.scars,
        abilities=character.abilities,
        items=character.items,
        activities=character.activities,
        effects=character.effects,
        item_keys=tuple([line_key(item.name) for item in character.items]),
        ability_keys=tuple([line_key(ability.name) for ability in character.abilities]),
        baggage=character.baggage,
        load=LOADS[load_of(character.items, character.baggage)],
        hero=_hero(hero) if hero else None,
        creature=_creature(character) if isinstance(character, Creature) else None,
    )


def _hero(hero: Hero) -> HeroSheet:
    levels = hero.professions
    learnable = [
        each for each in PROFESSIONS if levels.get(each, 0) < HIGHEST_LEVEL and qualifies(levels, each)
    ]
    return HeroSheet(
        race=hero.race,
        trait=hero.trait,
        professions=levels,
        money=coins(hero.money),
        materials=hero.materials,
        experience=hero.experience,
        gains=(*learnable, *ATTRIBUTES) if hero.experience >= ADVANCE_COST else (),
        warnings=tuple(warnings(hero)),
    )


def _creature(creature: Creature) -> CreatureSheet:
    bond = BondView(
        left=creature.bond,
        limit=creature.bond_limit,
        scarred=min(creature.bond_scars, creature.bond_limit),
        payment=creature.payment,
        wage=wage_of(creature),
        price=coins(wage_of(creature)),
    )
    return CreatureSheet(
        characteristic=creature.characteristic,
        skills=creature.skills,
        sudba=creature.sudba,
        vulnerable=creature.vulnerable,
        invulnerable=creature.invulnerable,
        sort=creature.sort,
        listed_skills=creature.listed_skills,
        bond=bond if creature.master else None,
    )


def trap_view(state: State, trap: Trap, seat: Seat) -> TrapView:
    shown = trap.shows_numbers_to(seat)
    return TrapView(
        id=trap.id,
        name=trap.name,
        here=state.on_stage(trap),
        mine=may_spring(state, trap, seat),
        attribute=trap.attribute,
        many=trap.many,
        exposed=trap.exposed,
        laden=trap.laden,
        unprotected=trap.unprotected,
        strength=trap.strength if shown else None,
        strong=trap.strong if shown else "",
        weak=trap.weak if shown else "",
        weakness=trap.weakness if shown else "",
        strong_does=trap.strong_does if shown else TrapEffect(),
        weak_does=trap.weak_does if shown else TrapEffect(),
        properties=trap.properties if shown else (),
    )


def sigil_view(state: State, sigil: Sigil, seat: Seat) -> SigilView:
    intruder = state.maybe(Character, sigil.intruder)
    return SigilView(
        id=sigil.id,
        name=sigil.name,
        mage=sigil.mage,
        resources=sigil.resources if sigil.shows_numbers_to(seat) else None,
        disturbed=sigil.disturbed,
        intruder=intruder.id if intruder and state.knows(seat, intruder) else None,
    )
