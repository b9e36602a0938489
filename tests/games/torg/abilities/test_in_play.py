"""Rules beside the rest of play: old perks, gear, odds, costs, time, secrets and the screens."""

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT, Clause, CoreEffect, Refusal, When, replace, say
from stolik.core.abilities.commands import CoreAddEffect, CoreUseAbility
from stolik.games.torg.characters.editing import WriteEntry
from stolik.games.torg.characters.gear import Item, OwnSkill, Perk
from stolik.games.torg.characters.traits import Own
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MultiAction
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.ui.parts.sheets import GearLine
from stolik.games.torg.ui.screens import SCREENS
from tests.games.torg.abilities.writing import deed, gift, give, harm, hidden, ready, rule, terms, why
from tests.games.torg.fight import PISTOL, chances
from tests.games.torg.ui.test_parts import within

pytestmark = pytest.mark.rule("torg", "abilities")

SHOT = Attack(actor="aya", using="weapon-0", targets=("foe",))


def choice(fight, verb, seat):
    return next(each for each in fight.choices(seat) if each.command.option.startswith(verb))


def odds_of(fight, verb, seat):
    roll = fight.rolls[-1]
    option = next(each for each in roll.options(fight.state) if each.verb == verb)
    return hint(roll.forecast(fight.state, option, seat))


def success(odds):
    return sum(each.chance for each in odds.likelihoods if each.outcome.tone == "good")


def test_a_perks_old_fields_give_the_terms_that_they_always_did(fight):
    steady, hard = (
        Perk(name="Steady", affects="fire-combat", bonus=2),
        Perk(name="Hard", affects="damage", bonus=1),
    )
    give(fight, "aya", steady, hard, wounds=1)
    give(
        fight,
        "foe",
        Perk(name="Quick", affects="dodge", bonus=1),
        Perk(name="Wary", affects="defenses", bonus=1),
    )
    fight.shoot(11)
    attack, hit = [report.workings[-1] for report in fight.reports() if report.workings]
    assert [term.value for term in attack.terms] == [12, 0, 2, -1]
    assert (attack.against.value, [term.value for term in hit.terms]) == (10, [14])


def test_an_attack_saved_with_its_perk_in_its_damage_does_not_get_it_twice(fight):
    give(fight, "aya", Perk(name="Hard", affects="damage", bonus=5), possibilities=1)
    fight.shoot(9)
    (part,) = (roll := fight.rolls[0]).parts
    fight.edit(roll, parts=(replace(part, damage=18, basis=replace(part.basis, trait="")),))
    fight.accept()
    assert harm(fight.foe) == (2, 4)


def test_an_own_skill_is_named_in_a_rule_and_by_a_perk_in_any_spelling(fight):
    perk = Perk(name="Old", affects=Own(own="LASSO"), bonus=1)
    give(
        fight,
        "aya",
        perk,
        gift(rule("test", deed("add", 2), when="skill:Lasso")),
        own_skills=(OwnSkill(name="Lasso"),),
    )
    fight.test(11, using="own-0")
    assert terms(fight)[2:] == [("Old", 1), ("Gift", 2)]


def test_a_weapons_rule_counts_only_in_its_use_and_a_stowed_line_says_so(fight):
    keen = replace(PISTOL, name="Keen", rules=(rule("test", deed("add", 2)),))
    give(fight, "aya", replace(gift(rule("test", deed("add", 5))), stowed=True), weapons=(PISTOL, keen))
    for using, total in (("weapon-0", 4), ("weapon-1", 6)):
        fight.shoot(2, using=using)
        assert fight.results == [(total, "failure")]
    assert set(why(fight)) == {"“Gift” does not apply: it is stowed."}


def test_a_lines_own_form_keeps_its_rules(fight):
    give(fight, "aya", "Customs Eye")
    fight.do(WriteEntry(character="aya", index=0, entry=Perk(name="Eye")), fight.ann)
    assert fight.aya.perks[0].rules == ready("Customs Eye").rules


def test_an_optional_rule_shows_its_price_and_odds_and_a_cancelled_roll_gives_both_back(fight):
    fight.next_round()
    give(
        fight,
        "aya",
        gift(rule("rolled", deed("die"), cost=2, pay="shock", uses=1, per="act")),
        possibilities=1,
    )
    fight.test(7, dn=12)
    assert [(say(term.label), term.value) for term in choice(fight, "ability", fight.ann).price] == [
        ("Shock", -2),
        ("1 of 1 left", None),
    ]
    odds = {each.outcome.key: each.chance for each in odds_of(fight, "ability", fight.ann).likelihoods}
    assert odds["good"] + odds["outstanding"] == pytest.approx(199 / 400)
    fight.answer("ability", fight.ann, (4,))
    fight.next_round()
    fight.test(7, dn=12)
    assert (fight.aya.shock, "ability:perks:Gift:0" in fight.options(fight.ann)) == (0, True)


def test_no_cost_in_shock_knocks_its_payer_out(fight):
    give(fight, "aya", "Burn the Candle", shock=7)
    fight.test(7)
    assert (fight.rolls, fight.aya.shock) == ([], 7)
    assert why(fight) == ["“Burn the Candle” does not apply: the cost cannot be paid (Shock 2)."]


def test_a_choice_adds_only_to_the_actions_that_it_fits(fight):
    give(fight, "aya", "Burn the Candle")
    fight.do(MultiAction(actor="aya", deeds=(Action(using="find"), Action(using="dodge"))), fight.ann, (11,))
    fight.answer("ability", fight.ann)
    assert [total for total, _ in fight.results] == [11 - 2 + 2, 9 - 2]


def test_only_a_rule_that_names_it_adds_to_an_active_defense(fight):
    fight.next_round()
    give(
        fight, "aya", gift(rule("test", deed("add", 5)), rule("test", deed("add", 1), when="action:defense"))
    )
    fight.do(Defend(actor="aya"), fight.ann, (16,))
    assert fight.aya.guard == 3 + 1


def test_a_rule_that_applies_by_itself_spends_its_use(fight):
    give(fight, "foe", gift(rule("taken", deed("no-harm", what="all"), uses=1, per="scene")))
    for taken in ((0, 0), (1, 2)):
        fight.hurt("foe", 13)
        assert harm(fight.foe) == taken


def test_an_ability_may_cost_the_turns_action(fight):
    fight.next_round()
    give(fight, "aya", gift(rule("use", deed("possibilities", 1), cost=1, pay="action")))
    use = CoreUseAbility(actor="aya", rule="perks:Gift:0")
    fight.do(use, fight.ann)
    assert (fight.aya.possibilities, fight.aya.acted_in) == (1, 1)
    with pytest.raises(Refusal, match="cost cannot be paid"):
        fight.do(use, fight.ann)


def test_an_effect_acts_on_each_of_its_turns_and_then_ends(fight):
    bleeding = (rule("turn-end", deed("take-shock", 1)),)
    fight.do(CoreAddEffect(piece="aya", name="Bleeding", rules=bleeding, until="turn", count=2))
    for shock in (1, 2, 2):
        fight.next_round()
        fight.do(EndTurn(actor="aya"), fight.ann)
        assert fight.aya.shock == shock
    assert fight.state.all(CoreEffect) == []


def test_what_a_failure_does_to_its_roller_outlasts_that_turn_and_counts_once_for_all_targets(fight):
    fight.next_round()
    fight.add_foe("other")
    give(fight, "aya", gift(rule("outcome", deed("condition", what="stymied"), when="outcome:failure")))
    fight.shoot(2, targets=("foe", "other"))
    assert fight.aya.stymied == 1


def test_hits_and_tests_from_abilities_set_off_no_more_of_them(fight):
    thorns = gift(
        rule("hurt", deed("hit", 8, "plain"), to="enemies"), rule("outcome", deed("ask-test", 10, "mind"))
    )
    for one in ("aya", "foe"):
        give(fight, one, thorns)
    fight.edit(fight.bruno, away=True)
    fight.hurt("foe", 8)
    assert (fight.aya.shock, fight.foe.shock) == (2, 2)
    fight.test(11)
    fight.answer("roll", dice=(11,))
    assert fight.rolls == []


@pytest.mark.parametrize("secret", [False, True])
def test_odds_count_a_defense_and_a_hidden_one_only_for_who_knows_it(fight, secret):
    plain = success(hint(SHOT.forecast(fight.state, fight.ann)))
    slippery = gift(rule("defense", deed("add", 4)))
    give(fight, "foe", hidden(slippery) if secret else slippery)
    # Skill 12 against Dodge 12 needs a die total of 11: a first die of 10 or more.
    assert success(hint(SHOT.forecast(fight.state, GM_SEAT))) == pytest.approx(11 / 20)
    assert success(hint(SHOT.forecast(fight.state, fight.ann))) == pytest.approx(plain if secret else 11 / 20)
    fight.shoot(9)
    shown = fight.card(fight.ann).workings[1]
    assert (shown.against.value, shown.outcome.key) == (8 if secret else 12, "failure")
    fight.accept()
    assert why(fight, fight.ann) == ([] if secret else ["Gift: Dodge +4"])


def test_the_odds_of_damage_count_the_rules_that_the_seat_knows(fight):
    give(fight, "foe", hidden(ready("Wickerwork")), strength=10)
    fight.edit(fight.aya, weapons=(replace(PISTOL, damage=12, traits=("fire",)),))
    fight.shoot(9)
    assert chances(odds_of(fight, "accept", fight.ann)) == {"none": 0, "shock": 1, "1": 0, "2": 0, "3": 0}
    known = {each.outcome.key: each.chance for each in odds_of(fight, "accept", GM_SEAT).likelihoods}
    assert (known["none"], known["shock"]) == pytest.approx((1 / 3, 0))
    fight.accept(4)
    assert ("Wickerwork" in fight.log(), "Wickerwork" in fight.log(fight.ann)) == (True, False)


def test_a_hidden_bonus_is_in_nobody_elses_sum(fight):
    mighty = gift(rule("test", deed("add", 3)), rule("numbers", deed("raise", 2, "mind")))
    give(fight, "aya", hidden(mighty), possibilities=1)
    fight.test(11)
    assert [fight.card(seat).workings[1].total for seat in (fight.ann, fight.bob)] == [16, 16 - 5]
    fight.accept()
    assert ("Gift (secret) +3" in fight.log(fight.ann), "Gift" in fight.log(fight.bob)) == (True, False)


def test_a_bonus_against_the_wounded_tells_nothing_of_a_masked_foe(fight):
    give(fight, "aya", gift(Clause(on="test", when=When(all=("target:wounded",)), do=(deed("add", 2),))))
    fight.edit(fight.foe, masked=True)
    before = SHOT.forecast(fight.state, fight.ann)
    fight.edit(fight.foe, wounds=1)
    assert SHOT.forecast(fight.state, fight.ann) == before
    fight.shoot(2)
    assert [fight.card(seat).workings[1].total for seat in (GM_SEAT, fight.ann)] == [6, 4]


def test_a_test_that_a_hidden_ability_asks_for_does_not_name_it(fight):
    give(fight, "foe", hidden(ready("Wrong Face")))
    give(fight, "aya")
    fight.do(DealDamage(target="foe", damage=0))
    fight.answer("roll", fight.ann, (2,))
    assert (fight.aya.stymied, "Wrong Face" in fight.log(fight.ann)) == (1, False)


@pytest.mark.parametrize("place", ["sheet", "glance"])
def test_the_sheet_and_the_glance_say_what_each_rule_does(fight, place):
    give(fight, "foe", "Opportunist")
    lines = within(getattr(SCREENS, place)(fight.state, GM_SEAT, "foe"), GearLine)
    assert [say(text.says) for line in lines for text in line.rules] == [
        "On dealing damage, if it is a close attack and the other is Stymied: +2 damage."
    ]


def test_a_choice_about_a_hit_shows_what_it_would_come_to(fight):
    give(fight, "aya", gift(rule("rolled", deed("damage", 5))))
    give(fight, "foe", gift(rule("struck", deed("extra-wounds", -1))))
    fight.shoot(9)
    assert chances(odds_of(fight, "ability", fight.ann)) == {"none": 0, "shock": 0, "1": 0, "2": 1, "3": 0}
    fight.answer("ability", fight.ann)
    assert say(choice(fight, "ability", GM_SEAT).label) == "Gift → 1 Wound, 4 Shock"


def test_a_secret_effect_changes_nothing_that_its_bearers_player_chooses_by(fight):
    fight.next_round()
    before = fight.view(fight.ann).own, fight.offers(fight.ann)
    rules = (rule("numbers", deed("raise", -5, "move")), rule("rolled", deed("add", 2)))
    fight.do(CoreAddEffect(piece="aya", name="Hex", rules=rules, hidden=True))
    assert (fight.view(fight.ann).own, fight.offers(fight.ann)) == before
    fight.test(11)
    assert fight.options(fight.ann) == ["possibility", "accept"]


@pytest.mark.parametrize(("count", "total"), [(1, 13), (0, 11)])
def test_an_items_rule_counts_while_one_is_left(fight, count, total):
    give(fight, "aya", items=(Item(name="Lens", count=count, rules=(rule("test", deed("add", 2)),)),))
    fight.test(11)
    assert fight.results[0][0] == total


def test_an_effect_can_be_met_at_first_sight(fight):
    fight.do(CoreAddEffect(piece="foe", name="Terrible", rules=ready("Fear").rules))
    assert [roll.hero for roll in fight.rolls] == ["aya", "bruno"]


@pytest.mark.parametrize(("wounds", "shock"), [(0, 0), (1, 2)])
def test_ignoring_a_penalty_is_paid_for_only_if_there_is_one(fight, wounds, shock):
    give(fight, "aya", gift(rule("test", deed("ignore", what="wounds"), cost=2, pay="shock")), wounds=wounds)
    fight.test(11)
    assert (fight.results[0][0], fight.aya.shock) == (11, shock)


def test_a_rule_for_once_a_round_is_used_up_only_in_rounds(fight):
    give(fight, "aya", gift(rule("test", deed("add", 2), uses=1, per="round")))
    for _ in range(2):
        fight.test(11)
        assert fight.results[0][0] == 13
    fight.next_round(heroes="flurry")
    for total in (13, 11):
        fight.test(11)
        assert fight.results[0][0] == total
