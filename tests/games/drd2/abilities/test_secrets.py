"""What hidden rules and secret effects keep from whom."""

import pytest

from stolik.core import GM_SEAT, replace
from stolik.core.abilities.commands import CoreAddEffect
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.characters.sheet_lines import Item, Scar
from tests.games.drd2.rules import bill, give, odds, price
from tests.games.drd2.tables import learn

PLUS_TWO = deed("add", amount=2)


def test_a_hidden_ability_shows_in_nobody_elses_odds_or_text(table):
    twin = table.fork()
    secrets = (
        on("roll", PLUS_TWO, deed("free", "obrana")),
        on("exhaustion", deed("discount", amount=1)),
        on("pool", deed("add-to-pool", amount=3)),
    )
    give(table, "wolf", *[replace(each, hidden=True) for each in secrets], name="Cursed")
    attack = Act(actor="hero", targets=("wolf",))
    assert odds(table, attack, table.ann) == odds(twin, attack, table.ann) != odds(table, attack, GM_SEAT)
    assert table.view(table.ann) == twin.view(table.ann)
    for each in (table, twin):
        each.clash("hero", "wolf", [6, 6], [1, 2])
        each.answer("go-on")
    assert table.card(table.ann) == twin.card(table.ann)
    assert (bill(table), "Cursed" in table.card()) == (1, True)


def test_a_secret_effects_rule_on_a_roll_is_not_told_to_its_bearer(table):
    rules = (on("roll", deed("threat", amount=1)),)
    table.do(CoreAddEffect(piece="hero", name="Cursed", rules=rules, hidden=True))
    table.act("hero", dice=[6, 6], seat=table.ann)
    assert table["hero"].threat == 3
    assert table.log(GM_SEAT).count("Cursed") > 1
    assert "Cursed" not in table.log(table.ann)


def curse(table, *rules):
    table.do(CoreAddEffect(piece="hero", name="Cursed", rules=rules, hidden=True))


def read_by(table, seat):
    return repr(table.choices(seat)) + repr(table.view(seat)) + table.log(seat)


def test_a_secret_effects_optional_rule_on_a_roll_is_the_gms_to_choose(table):
    curse(table, on("roll", PLUS_TWO, optional=True))
    table.act("hero", dice=[3, 2], seat=table.ann)
    assert (table.options(table.ann), "Cursed" in read_by(table, table.ann)) == ([], False)
    passed = table.fork()
    passed.answer("go-on")
    assert "exhaust" in passed.options(table.ann)
    table.answer("ability")
    assert (bool(table.rolls[-1].landed), "Cursed" in read_by(table, table.ann)) == (True, False)


def test_a_secret_effects_optional_discount_is_the_gms_to_choose(table):
    curse(table, on("exhaustion", deed("discount", amount=1), optional=True))
    table.act("hero", dice=[1, 1], seat=table.ann)
    assert "Cursed" not in read_by(table, table.ann)
    table.answer("ability")
    assert (bill(table), "Cursed" in read_by(table, table.ann)) == (1, False)


def test_a_secret_effects_optional_rule_after_a_roll_is_offered_apart_from_the_bearers_own(table):
    curse(table, on("outcome", deed("threat", amount=1), optional=True))
    give(table, "hero", on("outcome", deed("advantage", amount=1), optional=True))
    table.act("hero", dice=[6, 6], seat=table.ann)
    table.answer("nothing")
    assert table.options(table.ann) == ["ability:abilities:Gift:0", "forgo"]
    table.answer("ability:hidden-effect:Cursed:0")
    assert (table["hero"].threat, "Cursed" in read_by(table, table.ann)) == (3, False)


@pytest.mark.parametrize(
    "secret",
    [
        on("roll", deed("mastery", "mocne")),
        on("roll", deed("pierce", amount=1)),
        on("roll", deed("penalty", "hloupe"), deed("mastery", "mocne")),
        on("casting", deed("strengthen", amount=2)),
    ],
)
def test_a_winners_hidden_rule_changes_nothing_on_an_onlookers_card(table, secret):
    bob = table.join()
    learn(table, strength=5)
    table.change("wolf", items=(Item(name="Ward", kind="protective", attribute="soul", amount=1),))
    twin = table.fork()
    give(table, "hero", replace(secret, hidden=True))
    for each in (table, twin):
        each.clash("hero", "wolf", [6, 6], [1, 2])
        each.answer("mocne")
    assert table.card(bob) == twin.card(bob)
    assert table.card(table.ann) != twin.card(table.ann)


@pytest.mark.parametrize(
    "does",
    [
        deed("free", "presne"),
        deed("dearer", "presne", 1),
        deed("ease", amount=1),
        deed("hamper", amount=3),
        deed("ease-scars", "body", 1),
    ],
)
def test_what_a_hidden_rule_does_to_an_attempts_cost_is_in_no_onlookers_sum(table, does):
    bob = table.join()
    table.change("hero", body=9, body_left=7, scars=(Scar(level=2, hampers=("bojovnik",)),))
    twin = table.fork()
    give(table, "hero", on("roll", does, hidden=True))
    for each in (table, twin):
        each.act("hero", dice=[6, 6, 6], how={"presne": True})

    def sums(at, seat):
        report = at.rolls[-1].report(at.state, seat)
        return report.workings, report.rules

    assert sums(table, bob) == sums(twin, bob)
    assert sums(table, table.ann) != sums(twin, table.ann)


def test_a_payer_reads_the_true_price_without_its_hidden_cause(table):
    give(table, "wolf", on("roll", deed("mastery", "mocne"), hidden=True))
    table.clash("wolf", "hero", [6, 6], [1, 2])
    table.answer("mocne")
    due = table.rolls[-1].report(table.state, table.ann).workings[-1]
    assert (price(due.terms), due.total) == ({"Threat": 2, "Mightily": 1, "something unknown": 1}, 4)
    assert "Very" not in table.card(table.ann)
