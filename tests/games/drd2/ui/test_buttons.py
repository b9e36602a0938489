"""What a button says before the tap: its price, whether it is the filled one, and what "Again" repeats."""

import pytest

from stolik.core import GM_SEAT, replace, say, views
from stolik.core.actions.prices import price_of
from stolik.core.commands.settings import Configure
from stolik.core.errors import NeedsDice
from stolik.core.play import Amend
from stolik.games.drd2 import game
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.abilities import Activate
from stolik.games.drd2.characters.editing import EraseLine
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Item, Scar, Spell
from stolik.games.drd2.conflict.rounds import StartConflict
from stolik.games.drd2.conflict.surprise import Ambush
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap, Repair
from stolik.games.drd2.equipment.money import Buy
from stolik.games.drd2.equipment.traps import TrapDesign
from stolik.games.drd2.magic.sigils import DrawSigil
from stolik.games.drd2.recovery.healing import Mend, Treat
from tests.games.drd2.tables import PLATE, SWORD, rule


def shown(price):
    return {say(term.label): term.value for term in price}


@pytest.mark.parametrize(
    ("command", "price"),
    [
        (Act(actor="hero", how=Approach(skill="Hex")), {"Soul": 3, "Materials": 2}),
        (Act(actor="hero", how=Approach(skill="bojovnik")), {}),
        (Ambush(actor="hero", target="wolf"), {"Body": 2}),
        (Craft(maker="hero", item=Item(name="Lamp", price=50)), {"Soul": 2, "Materials": 2, "Hellers": 5}),
        (MakeTrap(maker="hero", trap=TrapDesign(name="Pit", strength=3)), {"Soul": 2, "Materials": 3}),
        (Repair(maker="hero", item=1), {"Soul": 2}),
        (DrawSigil(mage="hero", name="Door", materials=4), {"Materials": 4}),
        (Buy(hero="hero", item=Item(name="Rope", price=30)), {"Hellers": 30}),
        (Activate(character="hero", ability=0), {"Soul": 1}),
        (Mend(character="hero", scar=0), {"Influence": 4}),
    ],
)
def test_a_command_shows_its_price(table, command, price):
    """Plate makes casting, sneaking and handiwork cost 2."""
    table.change(
        "hero",
        items=(PLATE, replace(SWORD, damaged=True)),
        activities=(Activity(name="Hex", attribute="soul", spell=Spell(cost=1, materials=2)),),
        abilities=(Ability(name="Luck", cost=1),),
        scars=(Scar(attribute="influence", treated=True),),
        materials=9,
        money=99,
    )
    assert shown(price_of(game, table.state, table.ann, command)) == price


def test_an_answer_names_the_advantage_that_will_pay_for_it(table):
    table.change("hero", advantage=1)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    mocne = table.choices(table.ann)[0]
    assert (say(mocne.label), shown(mocne.price)) == ("Mightily (1 Advantage)", {"Advantage": 1})


def test_exhaustion_shows_the_threat_that_it_adds(table):
    table.do(Configure(option="exhaustion_raises_threat", value="yes"))
    table.act("hero", dice=[1, 1])
    assert shown(table.choices(table.ann)[0].price) == {"Body": 2, "Threat": -1}


def filled(table):
    return [choice.command.option for choice in table.choices() if choice.primary]


def test_the_filled_button_is_the_usual_choice(table):
    table.do(Ambush(actor="hero", target="wolf"), dice=[6, 6])
    steps = [("roll:0", [1, 1]), ("exhaust", []), ("pounce", [6, 6]), ("counter", [1, 1]), ("go-on", [])]
    for option, dice in steps:
        assert filled(table) == [option]
        table.answer(option, dice=dice)
    table.answer("accept")
    assert filled(table) == ["raise"]


def test_a_free_maneuver_is_the_usual_choice(table):
    table.change("hero", items=(Item(name="Club", kind="blunt"),))
    table.clash("hero", "wolf", [6, 6], [1, 1])
    assert filled(table) == ["mocne"]


@rule("consequences")
def test_only_the_losers_gear_is_listed(table):
    table.add_hero("ally", items=(SWORD,))
    table.change("wolf", items=(Item(name="Collar"), Item(name="Meat", kind="consumable")))
    table.clash("hero", "wolf", [6, 6], [1, 1])
    table.answer("go-on")
    table.answer("accept")
    (question,) = table.view(table.ann).own.questions
    assert (question.gear, question.helped) == ((("Collar", "Collar"),), ("hero", "ally"))
    assert "Damage their gear: Collar" in [say(choice.label) for choice in table.choices(table.ann)]


def test_a_payer_is_offered_only_the_gear_in_use(table):
    table.change("hero", items=(Item(name="Rope"), SWORD))
    table.act("hero", dice=[1, 1])
    assert table.view(table.ann).own.questions[0].payers[0].gear == (1,)


def test_a_roll_that_cannot_be_made_says_why(table):
    table.do(AskRoll(profession="zarikavac", reserved=True))
    assert "Enchanter is reserved" in table.card(table.ann)


def again(table):
    sent = next(entry.command for entry in table.past() if entry.seat == table.ann.id)
    return views.repeated(game, table.state, table.ann, sent)


@pytest.mark.parametrize(("skill", "presne"), [("bojovnik", False), ("Sword", True)])
def test_again_repeats_no_optional_payment(table, skill, presne):
    table.change("hero", items=(SWORD,), abilities=(Ability(name="Luck", cost=1),))
    table.act("hero", how={"skill": skill, "presne": True, "ability": "Luck", "scar": 1}, seat=table.ann)
    assert again(table).how == Approach(skill=skill, presne=presne)


def test_again_goes_with_the_weapon(table):
    table.change("hero", items=(SWORD, Item(name="Club", kind="blunt")))
    table.act("hero", seat=table.ann)
    table.do(EraseLine(character="hero", section="items", place=0))
    assert again(table) is None


def test_again_repairs_the_same_item_wherever_it_stands(table):
    table.change("hero", items=tuple(Item(name=name, damaged=True) for name in ("Rope", "Lamp", "Pot")))
    table.do(Repair(maker="hero", item=1), table.ann, [1, 1])
    table.answer("accept")
    table.do(EraseLine(character="hero", section="items", place=0))
    table.do(again(table), table.ann, [6, 6])
    assert [(item.name, item.damaged) for item in table["hero"].items] == [("Lamp", False), ("Pot", True)]


def test_an_amended_treatment_keeps_to_its_scar(table):
    table.change("hero", scars=tuple(Scar(name=name) for name in ("Limp", "Cut", "Burn")))
    (entry,) = table.do(Treat(healer="hero", patient="hero", scar=1)).entries
    table.do(EraseLine(character="hero", section="scars", place=0))
    table.do(Amend(action=entry.action, terms={"difficulty": 1}))
    assert "Cut" in table.card(GM_SEAT)


def test_the_pad_says_whose_dice_it_wants(table):
    table.do(StartConflict())
    with pytest.raises(NeedsDice) as wanted:
        table.answer("roll-rest", dice=[3, 4])
    assert say(wanted.value.purpose) == "Wolf: Initiative, round 1"


def test_what_an_offer_makes_is_named_in_every_language(table):
    table.change("hero", materials=5)
    (sigil,) = [offer.command for offer in table.offers(table.ann) if isinstance(offer.command, DrawSigil)]
    table.do(sigil, table.ann)
    assert "Tábor" in table.log(table.ann, "cs")
