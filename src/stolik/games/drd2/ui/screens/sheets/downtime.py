"""The forms for what is done between conflicts: money, handiwork, healing, growth and helpers."""

from collections.abc import Callable, Iterator
from typing import Final, TypeVar

from stolik.core import Button, Part, Seat, State, button, msg, replace
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.heroes.experience import Advance
from stolik.games.drd2.characters.heroes.professions import PROFESSIONS
from stolik.games.drd2.characters.sheet_lines import Ability
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap, Repair
from stolik.games.drd2.equipment.money import Buy, BuyMaterials, Trade
from stolik.games.drd2.equipment.traps import TrapDesign
from stolik.games.drd2.helpers import BindHelper, FoundNetwork
from stolik.games.drd2.magic.sigils import DrawSigil
from stolik.games.drd2.recovery.healing import Treat
from stolik.games.drd2.terms import ATTRIBUTES, word
from stolik.games.drd2.ui.screens.fields import (
    SKILL_CHIPS,
    Chips,
    Refused,
    WayChips,
    first_allowed,
    named,
    optional_chips,
    way_chips,
    worded,
)
from stolik.games.drd2.ui.screens.sheets.edit import (
    NEW_ITEM,
    AbilityFields,
    ItemFields,
    Numbered,
    ability_fields,
)
from stolik.games.drd2.ui.screens.traps import TrapFields
from stolik.games.drd2.ui.view import sheet_of

Work = TypeVar("Work", bound=Craft | MakeTrap | Repair)

_NEW_ITEM_FIELDS: Final = ItemFields(line=NEW_ITEM, new=True)


class Purse(Part):
    pay: Trade
    receive: Button | None
    materials: BuyMaterials | None
    buy: Buy | None
    item: ItemFields


class RepairForm(Part):
    command: Repair
    ways: WayChips


class CraftForm(Part):
    command: Craft
    ways: WayChips
    item: ItemFields
    abilities: Chips


class TrapMaking(Part):
    command: MakeTrap
    ways: WayChips
    fields: TrapFields
    abilities: Chips


class SigilForm(Part):
    command: DrawSigil


class NetworkForm(Part):
    command: FoundNetwork
    limits: Numbered
    skills: Chips = (("", msg("drd2-ui-as-described")), *SKILL_CHIPS)


class AdvanceForm(Part):
    command: Advance
    gains: Chips
    ability: AbilityFields


class BindingForm(Part):
    command: BindHelper
    heroes: Chips


class Treatments(Part):
    buttons: tuple[Button, ...]


def purse(state: State, seat: Seat, hero: str) -> Purse:
    materials, buy = BuyMaterials(hero=hero), Buy(hero=hero, item=NEW_ITEM)
    return Purse(
        pay=Trade(hero=hero),
        receive=button(state, seat, msg("drd2-ui-receive"), Trade(hero=hero, gain=True)),
        materials=materials if materials.allowed(state, seat) else None,
        buy=buy if buy.allowed(state, seat) else None,
        item=_NEW_ITEM_FIELDS,
    )


def _work(state: State, seat: Seat, form: Callable[[Work, WayChips], Part], *works: Work) -> Part:
    """The form for the first of those that the maker can afford, in Soul or else in another way."""
    ways = sheet_of(state, works[0].maker).ways
    others = [replace(work, how=Approach(skill=way.key)) for work in works for way in ways]
    command = first_allowed(state, seat, [*works, *others])
    return command if isinstance(command, Refused) else form(command, way_chips(ways))


def repair(state: State, seat: Seat, owner: str, place: int) -> Part:
    """A helper's gear is mended by its hero, if the reader plays both."""
    helper = state.maybe(Creature, owner)
    master = state.maybe(Hero, helper.master) if helper else None
    maker = master.id if master and master.run_by(seat) and state.on_stage(master) else owner
    work = Repair(maker=maker, owner=owner, item=place)
    return _work(state, seat, lambda command, ways: RepairForm(command=command, ways=ways), work)


def _aids(state: State, seat: Seat, hero: str) -> Chips:
    optional = optional_chips(state, seat, hero, "crafting")
    return (("", word("none")), *optional) if optional else ()


def craft(state: State, seat: Seat, hero: str) -> Part:
    work = Craft(maker=hero, item=NEW_ITEM)
    return _work(
        state,
        seat,
        lambda command, ways: CraftForm(
            command=command, ways=ways, item=_NEW_ITEM_FIELDS, abilities=_aids(state, seat, hero)
        ),
        work,
    )


def make_trap(state: State, seat: Seat, hero: str) -> Part:
    """One who lacks the materials starts on a makeshift trap."""
    usual = MakeTrap(maker=hero, trap=TrapDesign(name="", strength=2))
    fields = TrapFields(path="trap.", trap=usual.trap)
    return _work(
        state,
        seat,
        lambda command, ways: TrapMaking(
            command=command, ways=ways, fields=fields, abilities=_aids(state, seat, hero)
        ),
        usual,
        replace(usual, trap=replace(usual.trap, strength=1)),
        replace(usual, makeshift=True),
    )


def draw_sigil(state: State, seat: Seat, hero: str) -> SigilForm | Refused:
    command = first_allowed(state, seat, [DrawSigil(mage=hero, name="")])
    return command if isinstance(command, Refused) else SigilForm(command=command)


def found_network(state: State, seat: Seat, hero: str) -> NetworkForm:
    command = FoundNetwork(hero=hero, name="")
    return NetworkForm(command=command, limits=tuple([(a, word(a), getattr(command, a)) for a in ATTRIBUTES]))


def advance(state: State, seat: Seat, hero: str) -> AdvanceForm | Refused:
    ability = Ability(name="")
    trials = [Advance(hero=hero, gain=gain, ability=ability) for gain in (*PROFESSIONS, *ATTRIBUTES)]
    command = first_allowed(state, seat, trials)
    if isinstance(command, Refused):
        return command
    gains = worded([each.gain for each in trials if each.allowed(state, seat)])
    return AdvanceForm(command=command, gains=gains, ability=ability_fields(sheet_of(state, hero), ability))


def bind(state: State, seat: Seat, creature: str) -> BindingForm | Refused | None:
    if not (heroes := state.present(Hero)):
        return None
    command = first_allowed(state, seat, [BindHelper(creature=creature, hero=hero.id) for hero in heroes])
    return command if isinstance(command, Refused) else BindingForm(command=command, heroes=named(heroes))


def untreated(state: State, seat: Seat) -> Iterator[tuple[Character, int]]:
    """The party's scars that wait for a healer, each by its place. It reads no foe."""
    helpers = [each for each in state.placed(Creature, None) if each.with_party and not each.away]
    for patient in (*state.present(Hero), *helpers):
        if patient.shows_numbers_to(seat):
            yield from [(patient, place) for place, scar in enumerate(patient.scars) if not scar.treated]


def treatments(state: State, seat: Seat, healer: str) -> Treatments:
    buttons = [
        button(
            state,
            seat,
            msg("about", name=patient.name, what=patient.scars[place].label),
            Treat(healer=healer, patient=patient.id, scar=place),
        )
        for patient, place in untreated(state, seat)
    ]
    return Treatments(buttons=tuple(filter(None, buttons)))
