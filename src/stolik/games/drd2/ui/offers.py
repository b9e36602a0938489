"""Offers: what a seat might do now. A page's forms can send more than is listed here."""

from collections.abc import Iterator
from functools import cache

from stolik.core import (
    Command,
    Offer,
    Seat,
    State,
    Translations,
    Words,
    has_rules,
    joined,
    msg,
    replace,
    translated,
)
from stolik.games.drd2.abilities.lenders import Lend
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.abilities import Activate
from stolik.games.drd2.characters.creatures import AddCreature
from stolik.games.drd2.characters.heroes.creation import AddHero
from stolik.games.drd2.characters.heroes.experience import ADVANCE_COST, Advance, Award
from stolik.games.drd2.characters.presence import can_be_target, is_network
from stolik.games.drd2.characters.sheet_lines import Ability, Item
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.characters.skills import Way, ways_of
from stolik.games.drd2.conflict.rounds import EndConflict, Hold, NextRound, StartConflict, TakeOut
from stolik.games.drd2.conflict.surprise import Ambush
from stolik.games.drd2.conflict.turns import may_act_now, whose_turn
from stolik.games.drd2.equipment.consumables import Consume
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap, Repair
from stolik.games.drd2.equipment.money import BuyMaterials
from stolik.games.drd2.equipment.traps import SpringTrap, Trap, TrapDesign, TrapObject, may_spring
from stolik.games.drd2.helpers import BindHelper, FoundNetwork, PayHelper
from stolik.games.drd2.magic.control import are_allies
from stolik.games.drd2.magic.sigils import DisturbSigil, DrawSigil, Sigil
from stolik.games.drd2.magic.spells import PassTime
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.recovery.healing import Mend, Treat
from stolik.games.drd2.recovery.rest import Rest
from stolik.games.drd2.terms import ATTRIBUTES, word

Proposal = tuple[Words, Command]


@cache
def _name(message: str) -> Translations:
    """A name that nobody typed is in every language."""
    return translated(msg(message))


def offers_for(state: State, seat: Seat) -> Iterator[Offer]:
    cast = state.seen(Character, seat)
    # The GM can act for anyone, but is offered only those whom no player runs.
    mine = [each for each in cast if each.run_by(seat) and not (seat.is_gm and each.seat)]
    for character in mine:
        proposals = [*_actions(state, character, cast, seat), *_belongings(character)]
        if has_rules(state, character, "lending"):
            proposals += [
                (joined([msg("drd2-ui-lend"), each.name], " → "), Lend(lender=character.id, borrower=each.id))
                for each in cast
            ]
        if not conflict_of(state).round:
            proposals += _between_conflicts(character, cast, seat)
        for label, command in proposals:
            yield Offer(msg("about", name=character.name, what=label), command)
    proposals = list(_traps(state, seat, cast))
    if seat.is_gm:
        proposals += _moves(state, cast)
    if not any(isinstance(each, Hero) for each in (cast if seat.is_gm else mine)):
        first = AddHero(name=_name("drd2-record-hero"), professions={"bojovnik": 2, "lovec": 1})
        proposals.append((msg("drd2-new-hero"), first))
    yield from (Offer(label, command) for label, command in proposals)


def _actions(state: State, actor: Character, cast: list[Character], seat: Seat) -> Iterator[Proposal]:
    ways = ways_of(actor)
    spell = next((way.key for way in ways if way.spell), "")
    for sigil in state.seen(Sigil, seat):
        if spell and sigil.disturbed and sigil.mage == actor.id:
            intruders = tuple([each.id for each in cast if each.id == sigil.intruder and can_be_target(each)])
            through = Act(actor=actor.id, how=Approach(skill=spell), targets=intruders, sigil=sigil.id)
            yield msg("drd2-cast-through", sigil=sigil.name), through
    if not may_act_now(state, actor):
        return
    fights = not is_network(actor)
    if fights and conflict_of(state).round:
        yield msg("drd2-hold"), Hold(actor=actor.id)
    # A creature has one bonus for all that it does.
    for way in ways if isinstance(actor, Hero) else ways[:1]:
        yield way.label, Act(actor=actor.id, how=Approach(skill=way.key))
    enemies = [each for each in cast if can_be_target(each) and not are_allies(state, actor, each)]
    if fights and enemies:
        yield from _attacks(actor, ways[0], enemies)


def _attacks(actor: Character, way: Way, enemies: list[Character]) -> Iterator[Proposal]:
    """A plain one on each enemy, and the other manners on the first. One who is hidden rolls for none."""
    for enemy in enemies if actor.hidden else enemies[:1]:
        yield joined([msg("drd2-rule-surprise"), enemy.name], " → "), Ambush(actor=actor.id, target=enemy.id)
    plain, first = Approach(skill=way.key), enemies[0]
    for enemy in enemies:
        yield joined([way.label, enemy.name], " → "), Act(actor=actor.id, how=plain, targets=(enemy.id,))
    if actor.hidden:
        return
    for manner, how in (
        (word("presne"), replace(plain, presne=True)),
        (msg("drd2-finishing"), replace(plain, finish=True)),
    ):
        label = joined([joined([way.label, manner]), first.name], " → ")
        yield label, Act(actor=actor.id, how=how, targets=(first.id,))
    if len(enemies) > 1:
        targets = tuple([enemy.id for enemy in enemies[:40]])
        yield joined([way.label, word("rozsahle")]), Act(actor=actor.id, how=plain, targets=targets)


def _belongings(character: Character) -> Iterator[Proposal]:
    for place, item in enumerate(character.items):
        if item.kind == "consumable":
            yield msg("drd2-uses", what=item.name), Consume(character=character.id, item=place)
    for place, ability in enumerate(character.abilities):
        if ability.cost:
            yield msg("drd2-uses", what=ability.name), Activate(character=character.id, ability=place)


def _between_conflicts(character: Character, cast: list[Character], seat: Seat) -> Iterator[Proposal]:
    for place, scar in enumerate(character.scars):
        if scar.treated:
            yield joined([msg("drd2-mend"), scar.label], ": "), Mend(character=character.id, scar=place)
    if isinstance(character, Creature) and character.master:
        yield msg("drd2-refill-bond"), PayHelper(helper=character.id)
        yield msg("drd2-strengthen-bond"), PayHelper(helper=character.id, strengthen=True)
    if not isinstance(character, Hero):
        return
    hero = character.id
    for patient in cast:
        if patient.with_party and patient.shows_numbers_to(seat):
            for place, scar in [(at, each) for at, each in enumerate(patient.scars) if not each.treated][:1]:
                label = joined([msg("drd2-treat"), joined([patient.name, scar.label])], ": ")
                yield label, Treat(healer=hero, patient=patient.id, scar=place)
    for owner in (character, *(each for each in cast if isinstance(each, Creature) and each.master == hero)):
        for place, item in enumerate(owner.items if owner.shows_numbers_to(seat) else ()):
            if item.damaged:
                repair = Repair(maker=hero, item=place, owner=None if owner is character else owner.id)
                yield joined([msg("drd2-repair"), item.name], ": "), repair
    if character.experience >= ADVANCE_COST:
        ability = Ability(name=translated(msg("drd2-new-ability", number=len(character.abilities) + 1)))
        for gain in (*character.professions, *ATTRIBUTES):
            label = joined([msg("drd2-advance"), word(gain)], ": ")
            yield label, Advance(hero=hero, gain=gain, ability=ability)
    yield msg("drd2-buy-materials"), BuyMaterials(hero=hero)
    yield (msg("drd2-rule-crafting"), Craft(maker=hero, item=Item(name=_name("drd2-torch"), price=20)))
    snare = TrapDesign(name=_name("drd2-snare"), strength=2)
    yield msg("drd2-rule-trap-making"), MakeTrap(maker=hero, trap=snare)
    yield msg("drd2-draw-sigil"), DrawSigil(mage=hero, name=_name("drd2-camp"))
    if not any(isinstance(each, Creature) and each.network and each.master == hero for each in cast):
        yield msg("drd2-found-network"), FoundNetwork(hero=hero, name=_name("drd2-contacts"))


def _traps(state: State, seat: Seat, cast: list[Character]) -> Iterator[Proposal]:
    for trap in state.seen(Trap, seat):
        if may_spring(state, trap, seat):
            for target in cast:
                if target.with_party == (trap.maker is None) and can_be_target(target):
                    label = joined([trap.name, target.name], " → ")
                    yield label, SpringTrap(trap=trap.id, targets=(target.id,))
            label = joined([trap.name, msg("drd2-made-of-logs")], " → ")
            yield label, TrapObject(trap=trap.id, resistance=7)


def _moves(state: State, cast: list[Character]) -> Iterator[Proposal]:
    for attribute in ATTRIBUTES:
        yield (
            msg("about", name=msg("drd2-rule-challenge"), what=word(attribute)),
            AskRoll(attribute=attribute),
        )
    yield msg("drd2-rule-test"), AskRoll(challenge=False)
    yield msg("drd2-new-creature"), AddCreature(name=_name("drd2-wolf"), characteristic=2)
    for character in cast:
        if character.out:
            label = msg("about", name=character.name, what=msg("drd2-bring-back"))
            yield label, TakeOut(character=character.id, out=False)
    for sigil in state.present(Sigil):
        if not sigil.disturbed:
            yield msg("about", name=sigil.name, what=msg("drd2-disturb")), DisturbSigil(sigil=sigil.id)
    if conflict_of(state).round:
        yield msg("drd2-next-round"), NextRound()
        if (up := whose_turn(state)) and up.seat is not None:
            yield msg("about", name=up.name, what=msg("drd2-hold")), Hold(actor=up.id)
        yield msg("drd2-end-conflict"), EndConflict()
        return
    yield msg("drd2-start-conflict"), StartConflict()
    yield msg("drd2-good-rest"), Rest()
    yield msg("drd2-poor-rest"), Rest(poor=True)
    yield msg("drd2-time-dusk"), PassTime()
    yield msg("drd2-time-solstice"), PassTime(until="solstice")
    yield msg("drd2-award"), Award(play=2)
    heroes = [each for each in cast if isinstance(each, Hero)]
    for creature in cast:
        if heroes and not creature.with_party and not creature.hidden:
            label = joined([msg("drd2-bind"), joined([creature.name, heroes[0].name], " → ")], ": ")
            yield label, BindHelper(creature=creature.id, hero=heroes[0].id, wage=10)
