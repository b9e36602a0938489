"""What each word of the vocabulary does in play."""

import pytest

from stolik.core import CoreEffect, Refusal, rule_sentence, say
from stolik.core.commands.pieces import Remove
from stolik.games.drd2.abilities.lenders import Lend
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.editing import WriteLine
from stolik.games.drd2.characters.sheet_lines import Activity, Item, Scar
from stolik.games.drd2.conflict.rounds import StartConflict
from stolik.games.drd2.equipment.consumables import Consume
from stolik.games.drd2.helpers import BindHelper
from stolik.games.drd2.magic.sigils import DisturbSigil, DrawSigil, Sigil
from stolik.games.drd2.magic.spells import PassTime
from stolik.games.drd2.records import Options
from tests.games.drd2.rules import bill, choice, cost, give, left, odds, price, use, why
from tests.games.drd2.tables import PLATE, SWORD, rule

PLUS_TWO = deed("add", amount=2)


@pytest.mark.parametrize(
    ("does", "fields", "how", "without", "paid"),
    [
        (deed("ease", amount=1), {}, {"difficulty": 2}, 2, 1),
        (deed("hamper", amount=2), {}, {"difficulty": 1}, 1, 2),
        (deed("ease-scars", "body", 1), {"scars": (Scar(level=2, hampers=("bojovnik",)),)}, {}, 2, 1),
        (deed("ease-scars", "soul", 1), {"scars": (Scar(level=2, hampers=("bojovnik",)),)}, {}, 2, 2),
        (deed("lighten", amount=1), {"items": (PLATE,)}, {"laden": True}, 2, 1),
        (deed("lighten", amount=1), {"baggage": "heavy"}, {"laden": True}, 2, 2),
        (
            deed("counts-as", "slashing"),
            {"items": (Item(name="Flail", kind="blunt"),)},
            {"presne": True},
            1,
            0,
        ),
        (deed("dearer", "presne", 1), {"items": (SWORD,)}, {"presne": True}, 0, 1),
    ],
)
def test_what_an_attempt_costs(table, does, fields, how, without, paid):
    table.change("hero", **fields)
    assert cost(table, **how).get("Body", 0) == without
    give(table, "hero", on("roll", does))
    assert cost(table, **how).get("Body", 0) == paid


@pytest.mark.parametrize(
    ("does", "slug"), [(deed("penalty", "nepresne"), "penalties"), (deed("no-maneuvers"), "abilities")]
)
def test_what_rules_a_maneuver_out(table, does, slug):
    give(table, "hero", on("roll", does))
    with table.refusing(slug):
        table.act("hero", how={"presne": True})


def test_an_ability_makes_a_reserved_skill_possible(table):
    table.change("hero", activities=(Activity(name="Read auras", profession="mag", reserved=True),))
    with table.refusing("skills"):
        table.act("hero")
    give(table, "hero", on("roll", deed("allow"), when="about:aura"))
    table.act("hero", dice=[4, 5])
    assert table.rolls[-1].landed


@pytest.mark.parametrize(("does", "makeshift"), [("richer-damage", False), ("break-makeshift", True)])
def test_resources_from_gear(table, does, makeshift):
    table.change("hero", items=(Item(name="Rake", kind="blunt", makeshift=makeshift),), body_left=0)
    give(table, "hero", on("roll", deed(does, amount=1 + makeshift)))
    table.act("hero", dice=[1, 1])
    table.answer("damage")
    assert table.rolls[-1].landed
    assert (table["hero"].items[0].damaged, table["hero"].scars) == (True, ())


def test_an_activation_is_paid_apart_in_its_own_attribute_and_counts_in_the_odds(table):
    give(table, "hero", on("roll", PLUS_TWO, optional=True, cost=1, pay="soul"))
    assert cost(table, presne=True, ability="Gift") == {"Body": 1, "Soul": 1}
    assert odds(table, Act(actor="hero", how=Approach(ability="Gift")), table.ann)[1] == (0, 4)
    table.act("hero", dice=[1, 2, 3], how={"presne": True, "ability": "Gift"})
    assert (bool(table.rolls[-1].landed), left(table)) == (True, (4, 4, 5))


def test_an_attempt_and_its_activation_cannot_spend_the_same_resource(table):
    give(table, "hero", on("roll", PLUS_TWO, optional=True, cost=1, pay="body"), body_left=1)
    with table.refusing("abilities"):
        table.act("hero", how={"presne": True, "ability": "Gift"})


def test_an_optional_rule_is_a_button_on_the_open_roll_and_cancelling_gives_it_back(table):
    give(table, "hero", on("roll", PLUS_TWO, optional=True, cost=1, pay="soul", uses=1, per="scene"))
    table.clash("hero", "wolf", [3, 3], [4, 3])
    assert price(choice(table, "ability", "hero").price) == {"Soul": 1, "1 of 1 left": None}
    table.answer("ability", table.ann)
    assert (table.rolls[-1].defenders[0].won, left(table)) == (False, (5, 4, 5))
    table.do(Remove(piece="wolf"))
    assert left(table) == (5, 5, 5)
    table.act("hero", dice=[3, 2])
    table.answer("ability")
    table.answer("nothing")
    table.act("hero", dice=[3, 2])
    assert table.rolls[-1].stage == "exhaust"
    assert why(table) == ["“Gift” does not apply: used up (once a scene)."]


def test_an_optional_discount_and_an_optional_mastery(table):
    give(
        table,
        "hero",
        on("exhaustion", deed("discount", amount=2), optional=True, cost=1, pay="soul"),
        threat=4,
    )
    give(table, "wolf", on("roll", deed("mastery", "mocne"), optional=True, cost=1, pay="soul"))
    table.clash("wolf", "hero", [6, 6], [1, 2])
    table.answer("ability", who="wolf")
    table.answer("mocne")
    assert (bill(table), table.pool) == (6, 4)
    table.answer("ability", who="hero")
    assert (bill(table), left(table)) == (4, (5, 4, 5))
    assert not [key for key in table.options_of("hero") if key.startswith("ability")]


def test_an_asked_roll_has_a_button_for_what_must_be_chosen_first(table):
    give(table, "hero", on("roll", deed("free", "presne"), optional=True, cost=1, pay="influence"))
    table.do(AskRoll(who=("hero",)))
    table.answer("roll:0a0", dice=[1, 3, 4])
    assert (table.rolls, left(table)) == ([], (5, 5, 4))


def test_a_use_is_spent_only_when_it_comes_into_play(table):
    give(table, "hero", on("roll", deed("free", "presne"), uses=1, per="scene"))
    for presne, body in ((False, 5), (True, 5), (True, 4)):
        table.act("hero", dice=[6] * (2 + presne), how={"presne": presne})
        table.answer("nothing")
        assert table["hero"].body_left == body


def test_a_limited_richer_scar_waits_for_a_lost_roll(table):
    give(table, "hero", on("roll", deed("richer-scar", "any", 2), uses=1, per="scene"), body_left=0, threat=5)
    table.act("hero", dice=[6, 6])
    table.answer("nothing")
    table.act("hero", dice=[1, 1])
    table.answer("ability")
    table.answer("scar")
    assert table["hero"].scarred("body") == 1


@pytest.mark.parametrize(("ward", "paid"), [("Hero", [{"Soul": 1}]), ("Nobody", [])])
def test_an_optional_guard_of_a_named_ward(table, ward, paid):
    table.add_hero("guard")
    guarding = on(
        "roll",
        deed("guard"),
        deed("free", "obrana"),
        optional=True,
        cost=1,
        pay="soul",
        when=f"roll:guard companion:{ward}",
    )
    give(table, "guard", guarding)
    table.fight("guard", "wolf", "hero")
    table.act("guard", dice=[6, 6])
    table.answer("reveal")
    table.answer("nothing")
    table.act("wolf", "hero", dice=[3, 2])
    assert [price(each.price) for each in table.choices() if each.command.who == "guard"] == paid


@rule("rychle")
def test_initiative(table):
    table.add_hero("late")
    give(table, "hero", on("initiative", deed("free-swiftly")))
    give(table, "late", on("initiative", deed("very-swiftly")))
    give(table, "wolf", on("initiative", deed("slowly")))
    table.do(StartConflict())
    table.answer("initiative", who="hero", dice=[1, 5, 6])
    table.answer("initiative", who="wolf", dice=[1, 5, 6])
    table.answer("initiative", who="late", dice=[1, 3])
    table.answer("hasten", dice=[6])
    assert [table[who].footing.initiative for who in ("hero", "late", "wolf")] == [11, 9, 6]
    assert (left(table), left(table, "late")) == ((5, 5, 5), (5, 4, 5))


def test_a_loan_ahead_of_a_roll_pays_for_that_roll_alone(table):
    table.add_hero("friend")
    give(table, "friend", on("lending", deed("lend", "soul")))
    give(table, "hero", on("roll", PLUS_TWO, optional=True, cost=1, pay="influence"))
    table.do(Lend(lender="friend", borrower="hero", amount=4))
    table.act("hero", dice=[6, 6], difficulty=2, how={"ability": "Gift"})
    table.answer("nothing")
    assert (left(table), left(table, "friend")) == ((5, 5, 5), (5, 2, 5))
    assert cost(table, difficulty=1) == {"Body": 1}
    with table.refusing("abilities"):
        table.do(Lend(lender="hero", borrower="friend"))


def test_a_ward_keeps_sigils_to_its_school(table):
    give(
        table,
        "hero",
        on("sigil", deed("ward"), when="way:zarikavac"),
        professions={"zarikavac": 1, "mag": 1},
        materials=2,
    )
    table.do(DrawSigil(mage="hero", name="Door", materials=2))
    (sigil,) = table.state.all(Sigil)
    table.do(DisturbSigil(sigil=sigil.id))
    with table.refusing("substances-sigils"):
        table.act("hero", how={"skill": "mag"}, sigil=sigil.id)
    table.act("hero", dice=[6, 6], how={"skill": "zarikavac"}, sigil=sigil.id)
    assert table.fresh(sigil).resources == 1


@pytest.mark.parametrize(("sort", "paid"), [("Beast, furry", {}), ("undead", {"Bond": 1})])
def test_a_helper_of_a_named_sort_has_one_more_ability(table, sort, paid):
    give(
        table,
        "hero",
        on("helper", deed("teach", rules=(on("roll", deed("free", "presne")),)), when="sort:beast"),
    )
    table.change("wolf", sort=sort)
    table.do(BindHelper(creature="wolf", hero="hero"))
    assert cost(table, "wolf", presne=True) == paid


def test_assessing_shows_a_masked_creatures_abilities_to_the_assessor_alone(table):
    bob = table.join()
    give(table, "hero", on("use", deed("assess"), to="target", cost=1, pay="soul"))
    give(table, "wolf", on("roll", PLUS_TWO), name="Rabid", masked=True)
    give(table, "wolf", on("roll", PLUS_TWO, hidden=True), name="Cursed")
    use(table, "hero", target="wolf", seat=table.ann)
    assert "Rabid: On a roll: +2 to the roll." in table.log(table.ann)
    assert "Cursed" not in table.log(table.ann)
    assert "Rabid" not in table.log(bob)


def test_what_goes_off_by_itself(table):
    give(table, "hero", on("conflict", deed("advantage", amount=2), when="odds:alone"), name="A", soul_left=1)
    give(table, "hero", on("attacked", deed("regain", "soul", 2), when="against:body"), name="B")
    give(table, "hero", on("hit", deed("scar", "body", 1), to="target"), name="C")
    give(table, "wolf", on("outcome", deed("threat", amount=2), when="outcome:success", to="foes"))
    table.fight("wolf", "hero")
    table.act("wolf", "hero", dice=[6, 6])
    table.answer("allow")
    table.answer("nothing")
    hero = table["hero"]
    assert (hero.advantage, hero.soul_left, hero.threat, table["wolf"].scarred("body")) == (2, 3, 4, 1)


@pytest.mark.parametrize(
    ("answers", "tags"),
    [
        (("go-on", "accept", "nothing"), "outcome:success roll:action other:acted"),
        (("mocne", "exhaust"), "outcome:draw exhausted:other maneuver:mocne"),
    ],
)
def test_the_conditions_of_a_result(table, answers, tags):
    give(
        table, "hero", on("outcome", deed("advantage", amount=3), when=f"{tags} time:first-round self:acted")
    )
    give(table, "wolf", on("outcome", deed("advantage", amount=3), when="outcome:success"))
    table.fight("hero", "wolf")
    table.clash("hero", "wolf", [6, 6], [1, 2])
    for answer in answers:
        table.answer(answer)
    assert (table["hero"].advantage, table["wolf"].advantage) == (3, 0)


def test_a_crowd_challenges_each_round_and_what_its_result_calls_for_comes_to_an_end(table):
    failed = on("outcome", deed("threat", amount=1), when="outcome:failure")
    give(table, "wolf", on("round", deed("challenge", "influence", rules=(failed,)), to="foes"))
    give(table, "hero", on("outcome", deed("challenge", "body")))
    table.fight("hero", "wolf")
    table.answer("roll", dice=[1, 1])
    table.answer("accept")
    table.answer("roll", dice=[6, 6])
    assert (table["hero"].threat, table.rolls) == (3, [])
    assert "keep setting each other off" in table.log()


def test_what_follows_from_a_test_can_call_for_another_and_reach_the_other_party(table):
    failed = on("outcome", deed("test", "soul"), when="outcome:failure")
    gloat = on("outcome", deed("advantage", amount=2), when="outcome:failure", to="target")
    give(table, "wolf", on("use", deed("challenge", "body", rules=(failed, gloat)), to="target"))
    use(table, "wolf", target="hero")
    table.answer("decline")
    assert ("Test (Soul)" in table.card(), table["wolf"].advantage) == (True, 2)


def test_a_hidden_creatures_own_test_is_the_gms_secret(table):
    give(table, "wolf", on("use", deed("test", "soul")), hidden=True)
    use(table, "wolf")
    assert [roll.secret for roll in table.rolls] == [True]


def test_an_optional_rule_after_a_roll_is_offered_and_the_round_goes_on(table):
    give(table, "hero", on("outcome", deed("advantage", amount=2), optional=True, cost=1, pay="influence"))
    table.fight("hero", "wolf")
    table.act("hero", dice=[6, 6])
    table.answer("reveal")
    table.answer("nothing")
    assert (table.view().own.up, price(choice(table, "ability", "hero").price)) == ("wolf", {"Influence": 1})
    table.answer("ability", table.ann)
    assert (table["hero"].advantage, left(table), table.rolls) == (2, (5, 5, 4), [])


def test_a_timed_effect_lasts_until_dusk(table):
    give(table, "hero", on("use", deed("effect", amount=1, until="dusk", rules=(on("roll", PLUS_TWO),))))
    use(table, "hero")
    assert odds(table, Act(actor="hero"), table.ann)[1] == (0, 4)
    table.do(PassTime())
    assert not table.state.all(CoreEffect)


def test_gear_counts_in_its_proper_use(table):
    rules = (on("roll", PLUS_TWO),)
    gear = (
        Item(name="Sword", kind="slashing", rules=rules),
        Item(name="Brew", kind="consumable", rules=rules),
    )
    table.change("hero", items=gear)

    def bonus(skill):
        return odds(table, Act(actor="hero", how=Approach(skill=skill)), table.ann)[1][1]

    assert (bonus("Sword"), bonus("bojovnik")) == (4, 2)
    table.do(Consume(character="hero", item=1))
    table.do(WriteLine(character="hero", place=0, item=Item(name="Sword", kind="slashing", damaged=True)))
    assert (bonus("Sword"), table["hero"].items[0].rules) == (4, rules)


@rule("quick-game")
def test_the_quick_game_has_no_rules_of_abilities(table):
    give(table, "hero", on("roll", PLUS_TWO))
    table.edit(table.state.one(Options), quick_game="yes")
    assert odds(table, Act(actor="hero"), table.ann)[1] == (0, 2)


def test_a_choice_for_once_a_round_is_counted_only_in_a_conflict(table):
    give(table, "hero", on("use", deed("advantage", amount=1), uses=1, per="round"))
    use(table, "hero")
    table.fight("hero", "wolf")
    use(table, "hero")
    with pytest.raises(Refusal, match="does not apply"):
        use(table, "hero")


def test_a_richer_scar_is_named_only_on_a_roll_that_leaves_one(table):
    give(table, "hero", on("roll", deed("richer-scar", "body", 1)), name="Hardy", body_left=0, threat=4)
    table.act("hero", dice=[6, 6])
    table.answer("nothing")
    assert "Hardy" not in table.log(table.ann)
    table.act("hero", dice=[1, 1])
    table.answer("scar")
    assert "Hero: Hardy" in table.card()


@pytest.mark.parametrize(
    ("done", "said"),
    [
        (deed("declare-fact"), "At will: state a fact."),
        (deed("declare-fact", text="A ford nearby."), "At will: state a fact: “A ford nearby”."),
        (deed("test", "soul"), "At will: a test (Soul)."),
    ],
)
def test_a_deed_reads_well_with_and_without_its_words(table, done, said):
    assert say(rule_sentence(table.state, on("use", done))) == said
