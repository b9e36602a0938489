"""Which rules apply, why others do not, and what optional ones cost."""

import pytest

from stolik.core import ONLOOKER, Forbidden, Refusal, Term, ask_rules, say
from stolik.core.abilities.commands import CoreSetSwitch, CoreUseAbility, CoreWriteRules
from stolik.core.commands.pieces import Conceal
from tests.core.abilities.duel import EndTurn, Gift, Strike, Wait
from tests.core.abilities.writing import fighter, give, rules

STRIKE = Strike(actor="ann", target="ogre")
PLUS = 'on = "strike", do = [{ deed = "add", amount = 2 }]'
PUSH = 'on = "rolled", do = [{ deed = "add", amount = 2 }]'


def asked(table, *tags, **more):
    return ask_rules(table.state, fighter(table, "ann"), "strike", tags, **more)


@pytest.mark.parametrize(
    ("when", "healthy_cut", "healthy_thrust", "wounded_cut"),
    [
        ("", 2, 2, 2),
        ('all = ["way:cut"]', 2, 0, 2),
        ('all = ["way:cut", "self:wounded"]', 0, 0, 2),
        ('any = ["way:thrust", "self:wounded"]', 0, 2, 2),
        ('not = ["way:thrust", "self:wounded"]', 2, 0, 0),
    ],
)
def test_conditions(table, when, healthy_cut, healthy_thrust, wounded_cut):
    give(table, "ann", "Edge", f"{PLUS}, when = {{ {when} }}")
    assert [asked(table, tag).total("add") for tag in ("way:cut", "way:thrust")] == [
        healthy_cut,
        healthy_thrust,
    ]
    table.edit(fighter(table, "ann"), wounds=1)
    assert asked(table, "way:cut").total("add") == wounded_cut


def test_tags_are_not_worked_out_where_no_rule_is(table):
    give(table, "ann", "Push", PUSH)
    assert ask_rules(table.state, fighter(table, "ann"), "strike", pytest.fail).applied == ()


def test_a_weapons_rules_count_only_for_the_one_in_use(table):
    knife, axe = Gift(name="Knife", rules=rules(PLUS)), Gift(name="Axe", rules=rules(PLUS, PLUS))
    table.edit(fighter(table, "ann"), blades=(knife, axe, knife))
    assert [asked(table, using=name).total("add") for name in (None, "Knife", "Axe")] == [0, 2, 4]


def test_why_gives_the_rules_that_failed_by_one_thing_and_are_about_this_roll(table):
    give(table, "ann", "Fury", f'{PLUS}, when = {{ all = ["way:cut", "self:wounded"] }}')
    give(table, "ann", "Lunge", f'{PLUS}, when = {{ all = ["way:thrust"] }}')
    give(table, "ann", "Far", f'{PLUS}, when = {{ all = ["switch:Fog", "self:wounded"] }}')
    give(table, "ann", "Dear", f'{PLUS}, cost = 4, pay = "grit"')
    give(table, "ann", "Once", f'{PLUS}, uses = 1, per = "scene"')
    ann = fighter(table, "ann")
    table.edit(ann, gifts=(*ann.gifts, Gift(name="Away", stowed=True, rules=rules(PLUS))))
    table.do(STRIKE, dice=[1])
    table.do(STRIKE, dice=[1])
    assert [say(line) for line in table.reports()[-1].why] == [
        "“Fury” does not apply: only if self is wounded.",
        "“Dear” does not apply: the cost cannot be paid (Grit 4).",
        "“Once” does not apply: used up (once a scene).",
        "“Away” does not apply: stowed.",
    ]
    assert "Fury" not in table.log().rpartition("strike")[2]


def test_an_optional_rule_is_offered_once_a_roll_with_its_price(table):
    give(table, "ann", "Push", f'{PUSH}, cost = 2, pay = "blood", uses = 2, per = "dusk"')
    table.do(STRIKE, dice=[2])
    push = table.choices()[0]
    assert [(say(term.label), term.value) for term in push.price] == [("Wounds", -2), ("2 of 2 left", None)]
    table.do(push.command)
    assert (table.rolls, fighter(table, "ann").wounds, fighter(table, "ogre").wounds) == ([], 2, 1)
    assert [(each.name, each.left) for each in table.view().scene.pieces[0].uses] == [("Push", 1)]


def test_cancelling_the_roll_gives_back_the_cost_and_the_use(table):
    give(table, "ann", "Push", f'{PUSH}, cost = 2, pay = "grit", uses = 1, per = "dusk"')
    give(table, "ann", "Shove", PUSH)
    before = table.state
    table.do(STRIKE, dice=[2])
    table.answer("ability")
    assert fighter(table, "ann").grit == 1
    table.do(Wait(period="round"))
    assert table.state == before


def test_two_rules_cannot_spend_the_same_points(table):
    costly = 'on = "outcome", to = "target", do = [{ deed = "wound", amount = 3 }], cost = 2, pay = "grit"'
    give(table, "ann", "Twice", costly, costly)
    table.do(STRIKE, dice=[1])
    assert (fighter(table, "ann").grit, fighter(table, "ogre").wounds) == (1, 3)


def test_a_bonus_that_the_rule_before_it_has_left_no_means_for_does_not_count(table):
    for name, amount, cost in (("First", 1, 2), ("Second", 2, 2), ("Third", 4, 1)):
        bonus = f'on = "strike", do = [{{ deed = "add", amount = {amount} }}], cost = {cost}, pay = "grit"'
        give(table, "ann", name, bonus)
    found = ask_rules(table.state, fighter(table, "ann"), "strike")
    assert found.total("add") == 1 + 4
    assert ["Second" in say(line) for line in found.why()] == [True]
    table.do(STRIKE, dice=[1])
    assert fighter(table, "ann").grit == 0


def test_a_new_name_gives_no_use_back(table):
    give(table, "ann", "Edge", 'on = "strike", do = [{ deed = "add", amount = 1 }], uses = 1, per = "scene"')
    table.do(STRIKE, dice=[1])
    kept = fighter(table, "ann").gifts[0].rules
    table.do(CoreWriteRules(piece="ann", home="gifts", line=0, name="Keen: very", rules=kept))
    assert not ask_rules(table.state, fighter(table, "ann"), "strike").applied
    table.undo()
    assert not ask_rules(table.state, fighter(table, "ann"), "strike").applied


@pytest.mark.parametrize(
    ("per", "too_soon", "back"),
    [
        ("turn", EndTurn(actor="bob"), EndTurn(actor="ann")),
        ("round", EndTurn(actor="ann"), Wait(period="round")),
        ("scene", Wait(period="round"), Wait(period="dusk")),
    ],
)
def test_a_use_comes_back_with_its_period_or_a_longer_one(table, per, too_soon, back):
    give(
        table,
        "ann",
        "Friend",
        f'on = "use", do = [{{ deed = "remind", text = "Ask." }}], uses = 1, per = "{per}"',
    )
    use = CoreUseAbility(actor="ann", rule="gifts:Friend:0")
    assert use in [offer.command for offer in table.offers(table.players[0])]
    table.do(use, table.players[0])
    assert table.log(ONLOOKER).endswith("Ann: Friend. Ask.")
    table.do(too_soon)
    with pytest.raises(Refusal, match="used up"):
        table.do(use)
    table.do(back)
    table.do(use)


def test_each_use_is_undone_alone(table):
    give(table, "ann", "Friend", 'on = "use", do = [{ deed = "steel" }], uses = 3, per = "scene"')
    use = CoreUseAbility(actor="ann", rule="gifts:Friend:0")
    table.edit(fighter(table, "ann"), grit=0)
    first = table.do(use).entries[0].action
    table.do(use)
    table.undo(first)
    assert table.view().scene.pieces[0].uses[0].left == 2


def test_a_switch_is_set_by_the_gm_or_by_a_player_whose_rule_names_it(table):
    ann, bob = table.players
    give(table, "ann", "Mist", f'{PLUS}, when = {{ all = ["switch:In fog"] }}')
    assert [(each.name, each.on, each.mine) for each in table.view(bob).switches] == [
        ("In fog", False, False)
    ]
    with pytest.raises(Forbidden):
        table.do(CoreSetSwitch(name="In fog"), bob)
    table.do(CoreSetSwitch(name="In fog"), ann)
    assert asked(table).terms("add") == [Term("Mist", 2)]
    table.do(CoreSetSwitch(name="In fog", on=False))
    assert asked(table).terms("add") == []


def test_a_hidden_rule_counts_but_shows_only_to_its_owner_and_the_gm(table):
    ann, bob = table.players
    give(table, "ann", "Pact", f'{PLUS}, hidden = true, when = {{ not = ["switch:Pact broken"] }}', seat=ann)
    give(table, "ann", "Push", PUSH)
    assert [STRIKE.forecast(table.state, seat).args[0] for seat in (ann, bob)] == [2, 0]
    table.do(STRIKE, ann, dice=[2])
    assert [table.view(seat).rolls[0].report.workings[0].total for seat in (ann, bob)] == [4, 2]
    table.answer("accept", ann)
    table.do(CoreSetSwitch(name="Pact broken"), ann)
    assert fighter(table, "ogre").wounds == 1
    assert "Pact (secret)" in table.log()
    assert "Pact" not in table.log(bob) + repr(table.view(bob))


def test_a_masked_pieces_rules_are_as_secret_as_its_numbers(table):
    give(table, "ogre", "Might", PLUS, 'on = "strike", do = [{ deed = "remind", text = "Roar." }]')
    give(table, "ogre", "Fury", f'{PLUS}, when = {{ all = ["self:wounded"] }}')
    table.do(Conceal(piece="ogre", masked=True))
    told = table.do(Strike(actor="ogre", target="ann"), dice=[2]).entries[0]
    assert all(word in repr(told.notes) for word in ("Might", "Roar", "Fury"))
    assert not any(word in repr(told.reports_for(table.players[0])) for word in ("Might", "Roar", "Fury"))
