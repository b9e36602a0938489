"""Each real die is asked of its owner, who is told what it is for."""

import pytest

from stolik.core import NeedsDice
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.records import ConflictLine, Drama
from stolik.i18n import say
from tests.games.torg.fight import arm


def asked_for(send):
    with pytest.raises(NeedsDice) as wanted:
        send()
    return wanted.value.sides, say(wanted.value.purpose)


@pytest.mark.rule("torg", "bonus-die")
@pytest.mark.parametrize("victims_dice", [None, []])
def test_a_foes_bonus_dice_wait_for_the_gm_who_threw_its_attack(fight, victims_dice):
    fight.next_round(first="villains")
    fight.shoot(17, actor="foe", targets=("aya",))
    fight.answer("no-defense", fight.ann, victims_dice)
    assert (fight.options(fight.ann), fight.options()) == ([], ["accept"])
    assert asked_for(fight.accept) == (6, "Aya is hit · Bonus Dice")
    fight.accept(4)
    assert fight.card().workings[0].total == 13 + 4


def test_they_wait_after_a_defense_that_fails_too(fight):
    fight.edit(fight.aya, possibilities=0)
    fight.next_round(first="villains")
    fight.shoot(19, actor="foe", targets=("aya",))
    fight.answer("defend", fight.ann, [3])
    fight.accept(5)
    assert fight.card().workings[0].total == 13 + 5


def test_the_computer_rolls_for_a_gm_who_uses_no_real_dice(fight):
    fight.next_round(first="villains")
    while not fight.rolls:
        fight.do(Attack(actor="foe", using="weapon-0", targets=("aya",), modifier=20))
    fight.answer("no-defense", fight.ann, [])
    assert {die.real for die in fight.card().workings[0].dice} == {False}
    assert fight.options(fight.ann) == ["soak", "take"]


def test_an_allys_card_does_not_take_the_bonus_dice_from_their_owner(fight):
    fight.edit(fight.aya, possibilities=0)
    fight.give(fight.bruno, "plus-ally", pooled=True)
    fight.next_round()
    fight.shoot(11)
    fight.answer("card:plus-ally", fight.bob, [])
    fight.answer("accept", fight.ann, [2])
    assert fight.card().workings[0].total == 13 + 2


def test_nor_does_a_foes_defense(fight):
    fight.edit(fight.aya, possibilities=0)
    fight.next_round()
    fight.shoot(16)
    fight.answer("defend", dice=[3])
    fight.answer("accept", fight.ann, [2])
    assert fight.card().workings[0].total == 13 + 2


def test_the_pad_names_the_test_and_the_die_that_is_added(fight):
    assert asked_for(fight.shoot) == (20, "Aya: Pistol → Foe")
    fight.shoot(2)
    assert asked_for(lambda: fight.answer("possibility", fight.ann, [])) == (
        20,
        "Aya: Pistol → Foe · Possibility",
    )


@pytest.mark.rule("torg", "disconnection")
def test_a_surge_asks_the_player_and_not_the_gm_for_a_heros_die(fight):
    arm(fight, 10, 10)
    fight.next_round(heroes="surge", dice=[])
    assert asked_for(lambda: fight.answer("roll", fight.ann, [])) == (20, "Aya: Surge")
    fight.answer("roll", fight.ann, [4])
    assert fight.aya.disconnected


def test_a_surge_that_a_player_turns_up_asks_the_gm_for_a_foes_die(fight):
    arm(fight, 10, 10)
    fight.edit(fight.foe, weapons=fight.aya.weapons)
    for card in fight.state.all(Drama):
        fight.edit(card, standard=ConflictLine(villains="surge"))
    fight.give(fight.aya, "steer-drama", pooled=True)
    fight.next_round()
    fight.do(PlayCard(hero="aya", effect="steer-drama"), fight.ann, [])
    fight.answer("roll", dice=[1])
    assert fight.foe.disconnected
