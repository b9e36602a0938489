"""What buttons say that they cost, which one is filled, and what "Again" repeats."""

import pytest

from stolik.core import GM_SEAT, BadInput, views
from stolik.core.play import Amend
from stolik.games.torg import game
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_hand import Trade
from stolik.games.torg.characters.editing import EraseEntry
from stolik.games.torg.characters.gear import OwnSkill, Power, Weapon
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MakeTest, MultiAction
from stolik.games.torg.combat.actions_without_roll import EndTurn, Recover
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.i18n import say
from tests.games.torg.fight import PISTOL, arm, attempt, task

GRENADE = Weapon(name="Grenade", skill="missile-weapons", damage=16)


def erase(fight, section="weapons"):
    fight.do(EraseEntry(character="aya", section=section, index=0), fight.ann)


@pytest.mark.parametrize(("using", "now"), [("weapon-0", None), ("weapon-1", "weapon-0")])
def test_again_follows_its_weapon_or_goes(fight, using, now):
    fight.edit(fight.aya, weapons=(PISTOL, GRENADE, Weapon(name="Knife")), possibilities=0)
    fight.shoot(2, using=using)
    erase(fight)
    if now is None:
        assert fight.again() is None
    else:
        fight.do(fight.again(), fight.ann, [2])
        assert say(fight.card().title) == "Aya: Grenade → Foe"


def test_again_goes_with_an_erased_skill_or_power_of_a_multi_action(fight):
    skills, powers = (OwnSkill(name="Sail"), OwnSkill(name="Cook")), (Power(name="Fog", skill="mind"),)
    fight.edit(fight.aya, own_skills=skills, powers=(*powers, Power(name="Fire", skill="mind")))
    fight.do(MultiAction(actor="aya", deeds=(Action(using="own-0"), Action(using="power-0"))), fight.ann, [1])
    assert fight.again()
    for section in ("own_skills", "powers"):
        fork = fight.fork()
        erase(fork, section)
        assert fork.again() is None


def test_again_is_not_offered_for_a_line_that_was_saved_by_its_place_alone(fight):
    sent = {"type": "attack", "actor": "aya", "using": "weapon-0", "targets": ["foe"]}
    assert views.repeated(game, fight.state, fight.ann, sent) is None


def test_an_open_roll_and_its_amendment_keep_to_their_weapon(fight):
    fight.edit(fight.aya, weapons=(PISTOL, GRENADE))
    fight.shoot(9)
    action = fight.rolls[0].action
    erase(fight)
    with pytest.raises(BadInput, match="Pistol"):
        fight.do(Amend(action=action, terms={"modifier": 1}))
    fight.accept()
    assert fight.card().workings[0].total == 13


def test_again_is_never_all_out_nor_at_the_fallen(fight):
    fight.shoot(1, using="unarmed", all_out=True)
    assert fight.again().all_out is False
    fight.edit(fight.foe, status="shocked", shock=9)
    assert fight.again() is None


def test_again_goes_with_the_step_that_is_done(fight):
    task(fight)
    for die, offered in ((2, True), (11, False)):
        fight.next_round(steps=("A", "B"))
        fight.do(attempt(), fight.ann, [die])
        fight.next_round(steps=("A", "B"))
        assert bool(fight.again()) is offered


def test_strain_fatigue_going_all_out_and_a_gift_are_priced(fight):
    fight.edit(fight.aya, powers=(Power(name="Fog", skill="mind", shock=1),))
    fight.give(fight.aya, "give", pooled=True)
    fog = MakeTest(actor="aya", using="power-0")
    assert fight.price(fog) == {"Shock": -1}
    assert fight.price(Attack(actor="aya", targets=("foe",), all_out=True)) == {"Vulnerable": -2}
    assert fight.price(PlayCard(hero="aya", effect="give", to="bruno", amount=2)) == {"Possibilities": 2}
    fight.next_round(heroes="fatigued")
    assert [fight.price(command) for command in (fog, EndTurn(actor="aya"))] == [{"Shock": -3}, {"Shock": -2}]


@pytest.mark.parametrize(
    ("die", "favored", "filled"),
    [(11, False, "accept"), (2, False, "possibility"), (2, True, "reroll")],
)
def test_the_filled_button_accepts_a_success_and_mends_a_failure(fight, die, favored, filled):
    fight.test(die, favored=favored)
    assert fight.filled() == [filled]


@pytest.mark.parametrize(("damage", "shock", "filled"), [(8, 0, "take"), (8, 7, "soak"), (13, 0, "soak")])
def test_soak_is_filled_against_a_wound_or_a_knockout(fight, damage, shock, filled):
    fight.edit(fight.aya, shock=shock)
    fight.hurt("aya", damage)
    assert fight.filled() == [filled]


def test_death_is_not_the_filled_button(fight):
    fight.edit(fight.aya, wounds=3)
    fight.hurt("aya", 13)
    fight.answer("take", fight.ann)
    assert fight.filled() == ["roll"]
    fight.answer("roll", fight.ann, [5])
    assert fight.filled() == ["possibility"]


@pytest.mark.rule("torg", "shock")
def test_nobody_recovers_under_a_blow_or_their_own_roll(fight):
    fight.edit(fight.aya, shock=7)
    fight.give(fight.aya, "recover")
    for begin in (lambda table: table.hurt("aya", 8), lambda table: table.test(7)):
        table = fight.fork()
        begin(table)
        table.refuses(Recover(actor="aya"), "shock")
        table.refuses(PlayCard(hero="aya", effect="recover"), "shock")


@pytest.mark.rule("torg", "disconnection")
def test_nobody_reconnects_under_the_roll_that_disconnected_them(fight):
    arm(fight, 10, 10)
    fight.give(fight.aya, "plus-any")
    fight.shoot(3)
    fight.refuses(Reconnect(actor="aya"), "disconnection")


@pytest.mark.rule("torg", "unskilled")
def test_a_power_that_cannot_be_used_says_why(fight):
    fight.edit(fight.aya, powers=(Power(name="Bolt", damage=14),))
    [bolt] = fight.view(fight.ann).own.characters[0].sheet.unusable
    assert (bolt.label, say(bolt.why)) == ("Bolt", "Magic cannot be tried unskilled.")


@pytest.mark.rule("torg", "destiny-pool")
def test_the_dead_neither_trade_nor_take_gifts(fight):
    fight.give(fight.aya, "give")
    fight.give(fight.bruno, "foil")
    fight.edit(fight.bruno, status="dead")
    fight.refuses(Trade(hero="aya", card="destiny-give", to="bruno"), "defeat")
    fight.refuses(Trade(hero="bruno", card="destiny-foil", to="aya"), "defeat", GM_SEAT)
    fight.refuses(PlayCard(hero="aya", effect="give", to="bruno"), "defeat")
