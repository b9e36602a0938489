"""What Torg's parts show and offer. In `Fight`, every attribute is 8."""

import pytest
from msgspec.structs import astuple

from stolik.core import GM_SEAT, Button, Data
from stolik.core.model.seats import ONLOOKER
from stolik.core.parts import Closed
from stolik.games.torg.characters.foes import AddThreat
from stolik.games.torg.characters.gear import Armour, Perk, Power
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import SkipSide
from stolik.games.torg.ui.parts.controls import Control, Remark
from stolik.games.torg.ui.parts.destiny import Card, Chooser
from stolik.games.torg.ui.parts.targets import Target
from stolik.games.torg.ui.screens import SCREENS
from stolik.i18n import say
from tests.games.torg.fight import task


def within(value, kind):
    """Closed panels are not looked into."""
    if isinstance(value, kind):
        return [value]
    inner = astuple(value) if isinstance(value, Data) else value if isinstance(value, tuple) else ()
    return [found for each in inner for found in within(each, kind)]


def opened(fight, seat, part, panel):
    [closed] = [each for each in within(part, Closed) if each.id == panel]
    return closed.make(fight.state, seat, *closed.args)


def labels(part, kind=Control):
    return [say(each.label) for each in within(part, kind)]


def ayas(fight, panel=None):
    act = SCREENS.act(fight.state, fight.ann, "aya")
    return opened(fight, fight.ann, act, panel) if panel else act


def tap(fight, part, label, seat=GM_SEAT, dice=()):
    [button] = [each for each in within(part, Button) if say(each.label) == label]
    fight.do(button.command, seat, dice)


def rats(fight, count):
    return tuple(fight.add_foe(f"rat {number}", group="rats").id for number in range(1, count + 1))


def test_standing_follows_the_round(fight):
    def standing():
        return [SCREENS.standing(fight.state, GM_SEAT, piece) for piece in ("aya", "bruno", "foe")]

    assert standing() == ["ready", "ready", "ready"]
    fight.next_round()
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert standing() == ["done", "due", "ready"]
    fight.edit(fight.bruno, status="defeated")
    assert standing() == ["done", "out", "due"]


def test_a_hero_whose_roll_is_open_is_not_told_to_wait_for_herself(fight):
    fight.next_round()
    fight.shoot(2)
    assert [say(each.text) for each in within(ayas(fight), Remark)] == ["Waiting for Bruno"]


def test_the_next_step_leads_through_a_fight_and_the_other_moves_do_not_repeat_it(fight):
    def shown():
        step, moves = SCREENS.next_step(fight.state, GM_SEAT), SCREENS.moves(fight.state, GM_SEAT)
        return [foe.name for foe in step.foes] + labels(step), labels(moves)[4:]

    foes = ("foe", *rats(fight, 3))
    assert shown() == (["Begin rounds"], [])
    fight.next_round()
    assert shown() == (["Skip the rest of this side", "Next round"], ["End rounds"])
    fight.do(SkipSide())
    assert shown() == (["Foe", "Rat ×3", "Next round"], ["Skip the rest of this side", "End rounds"])
    for foe in foes:
        fight.edit(fight[foe], status="defeated")
    assert shown() == (["End rounds", "Next round"], [])


def test_elites_who_have_no_group_by_the_rules_attack_in_one_tap_too(fight):
    fight.do(AddThreat(name="Guard", rank="elite", count=2))
    fight.next_round(first="villains")
    tap(fight, SCREENS.next_step(fight.state, GM_SEAT), "Guard ×2", dice=[1, 1])
    assert "Guard 1: Hand weapon → Bruno" in fight.log()
    assert "Guard 2: Hand weapon → Aya" in fight.log()


def test_a_group_attacks_without_the_fallen_the_hidden_the_done_and_the_disarmed(fight):
    members = rats(fight, 7)
    fight.next_round(first="villains")
    for number, change in enumerate(({"status": "defeated"}, {"hidden": True}, {"acted_in": 1}), 1):
        fight.edit(fight[f"rat {number}"], **change)
    fight.edit(fight["rat 7"], weapons=())
    group = SCREENS.group(fight.state, GM_SEAT, members)
    assert labels(group) == ["Pistol ×3", "Interact", "End turn"]
    tap(fight, opened(fight, GM_SEAT, group, "group-weapon-0"), "Spread over the heroes", dice=[1, 1, 1])
    rolled = [say(report.title) for report in fight.reports(GM_SEAT) if report.workings]
    assert rolled == ["Rat 4: Pistol → Bruno", "Rat 5: Pistol → Aya", "Rat 6: Pistol → Bruno"]


def test_a_glance_has_the_defenses_toughness_limits_and_abilities(fight):
    perks = (Perk(name="Quick", affects="dodge", bonus=2), Perk(name="Fear", text="Test Willpower."))
    fight.edit(fight.foe, armour=(Armour(name="Hide", bonus=3),), perks=perks, skills={"taunt": 1})
    glance = SCREENS.glance(fight.state, GM_SEAT, "foe")
    assert glance.toughness == 11
    assert {say(each.label): each.value for each in glance.defenses if each.value != 8} == {
        "Dodge": 10,
        "Taunt": 9,
    }
    assert [each.value for each in glance.limits] == [8, 3, 8]
    assert [(line.label, *map(say, line.facts), line.text) for line in glance.abilities] == [
        ("Hide", "Toughness +3", ""),
        ("Quick", "Dodge +2", ""),
        ("Fear", "Test Willpower."),
    ]


def test_the_drama_card_has_the_sides_in_their_order_and_marks_the_one_that_acts(fight):
    fight.next_round(first="villains", heroes="up", approved=("trick", "defend"), steps=("A", "C"))
    card = SCREENS.order(fight.state, ONLOOKER).card
    assert list(map(astuple, card.sides)) == [("villains", True, None), ("heroes", False, "up")]
    assert list(map(say, card.approved)) == ["Trick", "Defend"]
    assert [letter for letter, shown in card.steps if shown] == ["A", "C"]


def test_out_of_turn_a_hero_can_only_test_and_defend(fight):
    fight.next_round(first="villains")
    assert labels(ayas(fight)) == ["Test", "Defend"]
    fight.do(SkipSide())
    assert labels(ayas(fight)) == ["Pistol", "Interact", "Test", "More"]


def test_aiming_and_recovering_are_offered_only_when_they_would_be_allowed(fight):
    fight.edit(fight.aya, shock=2)
    fight.next_round()
    assert {"Aim", "Recover"} <= set(labels(ayas(fight, "more")))
    fight.do(Move(actor="aya", metres=9), fight.ann)
    fight.hurt("aya", 13)
    assert not {"Aim", "Recover"} & set(labels(ayas(fight, "more")))


@pytest.mark.parametrize(("approved", "using"), [((), "trick"), (("taunt",), "taunt"), (("any",), "trick")])
def test_an_interaction_opens_on_the_best_skill_that_earns_a_card(fight, approved, using):
    fight.next_round(approved=approved)
    assert ayas(fight, "interact").using == using


def test_a_power_shows_its_price_or_why_it_cannot_be_used(fight):
    powers = (Power(name="Bolt", damage=14), Power(name="Glare", skill="spirit", damage=9, shock=2))
    fight.edit(fight.aya, powers=powers)
    assert [say(each.text) for each in within(ayas(fight), Remark)] == [
        "Bolt: Magic cannot be tried unskilled."
    ]
    [target] = within(ayas(fight, "attack-power-1"), Target)
    assert [(say(term.label), term.value) for term in target.button.price] == [("Shock", -2)]


@pytest.mark.parametrize("masked", [False, True])
def test_in_a_crowd_only_targets_whose_odds_differ_get_a_whole_button(fight, masked):
    for rat in rats(fight, 29):
        fight.edit(fight[rat], masked=masked, vulnerable=int(rat == "rat 7"), shock=int(rat == "rat 8"))
    targets = within(ayas(fight, "attack-weapon-0"), Target)
    assert len(targets) == 30
    assert [target.id for target in targets if not target.stem] == ["foe", "rat 1", "rat 7"]
    assert sum(target.shock for target in targets) == (0 if masked else 1)


def test_a_foes_changed_number_does_not_make_a_heros_actions_anew(fight):
    fight.next_round()
    before = ayas(fight)
    fight.edit(fight.foe, shock=1)
    assert ayas(fight) is before


def test_a_task_offers_the_steps_that_the_card_shows_or_says_why_not(fight):
    task(fight)
    fight.next_round(steps=("A", "B"))
    assert labels(ayas(fight, "task-bomb"), Button) == ["Try A", "Try A + B"]
    fight.next_round(steps=("C",))
    assert say(ayas(fight, "task-bomb").why) == "The Drama card does not show those steps."


def test_a_card_has_only_the_buttons_that_work_now(fight):
    def cards():
        return [labels(card) for card in within(SCREENS.cards(fight.state, fight.ann, "aya"), Card)]

    fight.give(fight.aya, "inspire", "recover", "foil")
    fight.give(fight.bruno, "retry")
    assert cards() == [["Play", "Trade"], ["Trade"], ["Trade"]]
    fight.edit(fight.bruno, status="dead")
    assert cards() == [["Play"], [], []]
    fight.next_round()
    assert cards() == [[], [], []]
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert cards() == [["Pool"]] * 3


def test_a_card_among_the_answers_has_its_emblem(fight):
    fight.give(fight.aya, "retry")
    fight.test(2)
    [chooser] = within(SCREENS.answers(fight.state, fight.ann, "", tuple(fight.choices(fight.ann))), Chooser)
    assert [(each.verb, each.emblem) for each in chooser.choices] == [
        ("possibility", None),
        ("card", "again"),
        ("accept", None),
    ]
