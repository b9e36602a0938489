"""Rolls that lose their round, their roller or their target, and what comes back."""

import json

import pytest

from stolik.core import GM_SEAT, OpenRoll
from stolik.core.commands.pieces import Adjust, Remove
from stolik.core.commands.scenes import NextScene
from stolik.core.formats.codec import decode_state
from stolik.games.torg import game
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MultiAction
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.rounds import EndRounds, NextRound
from stolik.games.torg.records import FaceUp
from stolik.games.torg.scenes_and_acts import NextAct
from stolik.testing import Sandbox
from tests.games.torg.fight import arm
from tests.games.torg.test_conformance import each_card_is_in_one_place
from tests.storage.test_fixtures import frozen

NEXT_ROUND = NextRound(card=FaceUp())


def as_first_saved(fight):
    """The open rolls as a release that kept no account of them would have stored them."""
    for roll in fight.state.all(OpenRoll):
        blank = {"refundable": None, "played": (), "stake": None}
        fight.edit(roll, **{name: value for name, value in blank.items() if hasattr(roll, name)})


def test_the_rolls_that_the_first_release_stored_are_refunded():
    stored = json.loads(frozen(1, "torg.stolik.json"))["state"]
    table = Sandbox(game)
    table.state = decode_state(game, json.dumps(stored).encode())
    before = table.state.get(Hero, "anselm").possibilities
    table.do(NextScene())
    assert table.state.get(Hero, "anselm").possibilities == before + 1
    assert [table.log().count(f"{name} takes back") for name in ("Anselm", "Bruno", "Aya")] == [2, 2, 0]


def fell_aya(fight):
    fight.edit(fight.aya, wounds=3, possibilities=0)
    fight.hurt("aya", 13)


@pytest.mark.rule("torg", "defeat")
def test_a_new_act_cancels_a_waiting_defeat_test(fight):
    fell_aya(fight)
    change = fight.do(NextAct())
    assert (fight.rolls, fight.aya.status, fight.aya.wounds, len(change.cancelled)) == ([], "standing", 0, 1)
    assert "Cancelled: Aya: Defeat test" in fight.log(fight.ann)


@pytest.mark.rule("torg", "defeat")
def test_a_defeat_test_keeps_its_minus_three_when_the_wounds_are_healed_first(fight):
    fell_aya(fight)
    fight.do(Adjust(record="aya", counter="wounds", to=0))
    fight.answer("roll", fight.ann, [17])
    assert (fight.results, fight.aya.status) == ([(8 + 4 - 3, "failure")], "dead")


@pytest.mark.parametrize("saved_earlier", [False, True])
@pytest.mark.parametrize("ending", [NEXT_ROUND, EndRounds(), NextScene()])
def test_a_cancelled_roll_gives_back_its_possibility_and_everybodys_cards(fight, ending, saved_earlier):
    fight.give(fight.aya, "plus-any", "hero-die", "drama-die", pooled=True)
    fight.give(fight.bruno, "plus-ally", pooled=True)
    fight.next_round()
    fight.shoot(2)
    fight.answer("possibility", fight.ann, [2])
    fight.answer("card:plus-any", fight.ann)
    fight.answer("card:plus-ally", fight.bob)
    fight.answer("card:hero-die", fight.ann, [2])
    if saved_earlier:
        as_first_saved(fight)
    assert len(fight.do(ending).cancelled) == 1
    held = [hero.pool if ending is NEXT_ROUND else hero.hand for hero in (fight.aya, fight.bruno)]
    assert {"destiny-plus-any", "destiny-hero-die", "destiny-drama-die"} <= set(held[0])
    assert "destiny-plus-ally" in held[1]
    assert (fight.rolls, fight.aya.possibilities, fight.foe.shock) == ([], 3, 0)
    assert "Bruno takes back" in fight.log(fight.ann)
    each_card_is_in_one_place(fight.state)


@pytest.mark.parametrize(("drawn", "in_hand"), [(0, True), (4, False)])
def test_a_card_comes_back_from_a_shuffled_deck_or_another_takes_its_place(fight, drawn, in_hand):
    fight.give(fight.aya, "plus-any")
    fight.test(7)
    fight.answer("card:plus-any", fight.ann)
    fight.edit(fight["destiny-plus-any"], drawn=drawn, discarded=0)
    fight.edit(fight.bruno, hand=("destiny-plus-any",) * drawn)
    fight.next_round()
    fight.next_round()
    assert (len(fight.aya.hand), "destiny-plus-any" in fight.aya.hand) == (1, in_hand)
    each_card_is_in_one_place(fight.state)


@pytest.mark.parametrize("saved_earlier", [False, True])
def test_a_cancelled_soak_gives_back_both_possibilities(fight, saved_earlier):
    fight.give(fight.aya, "plus-any", pooled=True)
    fight.next_round()
    fight.hurt("aya", 23)
    fight.answer("soak", fight.ann, [3])
    fight.answer("possibility", fight.ann, [3])
    if saved_earlier:
        as_first_saved(fight)
    fight.next_round()
    assert (fight.rolls, fight.aya.possibilities, fight.aya.wounds) == ([], 3, 0)


@pytest.mark.parametrize(("landed", "possibilities"), [(0, 3), (1, 2)])
def test_an_attack_is_refunded_once_if_none_of_its_hits_has_landed(fight, landed, possibilities):
    fight.edit(fight.foe, possibilities=1)
    fight.add_foe("twin", wound_limit=3, possibilities=1)
    fight.next_round()
    fight.shoot(2, targets=("foe", "twin"))
    fight.answer("possibility", fight.ann, [2])
    fight.accept()
    for _ in range(landed):
        fight.answer("take")
    assert len(fight.do(NEXT_ROUND).cancelled) == 2 - landed
    assert fight.aya.possibilities == possibilities


@pytest.mark.parametrize("saved_earlier", [False, True])
def test_a_story_card_waits_for_the_scene_to_end_and_then_comes_back(fight, saved_earlier):
    fight.give(fight.aya, "hunch", pooled=True)
    fight.next_round()
    fight.do(PlayCard(hero="aya", effect="story"), fight.ann)
    if saved_earlier:
        as_first_saved(fight)
    assert fight.do(NEXT_ROUND).cancelled == {}
    fight.do(NextScene())
    assert fight.aya.hand.count("destiny-hunch") == 1


@pytest.mark.parametrize(("taken", "pool"), [(0, ("destiny-inspire",)), (1, ())])
def test_a_card_for_everyone_comes_back_only_if_nobody_has_used_it(fight, taken, pool):
    fight.give(fight.aya, "inspire", pooled=True)
    fight.next_round()
    fight.do(PlayCard(hero="aya", effect="inspire"), fight.ann)
    for _ in range(taken):
        fight.answer("gift:possibility", fight.bob)
    fight.next_round()
    assert (fight.rolls, fight.aya.pool) == ([], pool)


@pytest.mark.rule("torg", "threats")
def test_a_second_attack_on_a_foe_who_has_just_fallen_is_cancelled(fight):
    fight.add_foe("mook")
    fight.give(fight.bruno, "plus-any", pooled=True)
    fight.next_round(heroes="up", approved=("attack",))
    fight.shoot(2, 2, actor="bruno", targets=("mook",))
    fight.answer("possibility", fight.bob, [2])
    fight.shoot(5, 4, targets=("mook",))
    fight.answer("accept", fight.ann)
    bruno = fight.bruno
    assert (fight.rolls, bruno.possibilities, bruno.up, bruno.hand) == ([], 3, True, ())
    assert fight.log().count("Mook goes down") == 1
    assert Attack(actor="bruno", targets=("foe",)).allowed(fight.state, fight.bob)
    fight.refuses(Attack(actor="bruno", targets=("mook",)), "threats", fight.bob)
    fight.refuses(DealDamage(target="mook", damage=9), "threats", GM_SEAT)


def test_an_attack_goes_at_once_when_the_gm_knocks_its_target_out(fight):
    fight.shoot(7)
    assert len(fight.do(Adjust(record="foe", counter="shock", to=9)).cancelled) == 1


def test_of_several_targets_only_those_who_still_stand_are_hit(fight):
    fight.add_foe("mook")
    fight.shoot(11, targets=("mook", "foe"))
    fight.hurt("mook", 13)
    fight.accept()
    assert (fight["mook"].shock, fight.foe.wounds, fight.log().count("Mook goes down")) == (2, 1, 1)


def test_a_foe_who_falls_before_its_blow_is_settled_does_not_land_it(fight):
    fight.add_foe("mook")
    fight.next_round(first="villains")
    fight.shoot(11, actor="mook", targets=("aya",))
    fight.hurt("mook", 13)
    assert (fight.rolls, fight.aya.shock) == ([], 0)


def test_the_rest_of_a_group_keeps_its_actions_when_its_target_falls(fight):
    for name in ("one", "two"):
        fight.add_foe(name, group="gang")
    fight.edit(fight.aya, shock=8, possibilities=0)
    fight.next_round(first="villains")
    fight.do(GroupAttack(actor="one", targets=("aya",)), dice=[11, 11])
    fight.answer("no-defense", fight.ann)
    assert (fight.rolls, fight.aya.wounds, fight["one"].acted_in, fight["two"].acted_in) == ([], 1, 0, 1)
    assert "Cancelled: One: Pistol → Aya" in fight.log(fight.ann)


def test_an_edge_on_a_foe_who_is_removed_gives_back_its_possibility(fight):
    fight.trick(2)
    fight.answer("possibility", fight.ann, [2])
    fight.do(Remove(piece="foe"))
    assert (fight.rolls, fight.aya.possibilities) == ([], 3)


@pytest.mark.rule("torg", "disconnection")
def test_a_cancelled_roll_disconnects_nobody(fight):
    arm(fight, 10, 10)
    fight.give(fight.aya, "plus-any", pooled=True)
    fight.next_round()
    fight.shoot(3)
    assert fight.aya.disconnected
    fight.next_round()
    assert not fight.aya.disconnected


@pytest.mark.parametrize(("second_lands", "left"), [(True, 2), (False, 3)])
def test_a_possibility_comes_back_only_if_none_of_the_hits_lands(fight, second_lands, left):
    fight.edit(fight.aya, possibilities=3)
    fight.edit(fight.foe, possibilities=1)
    fight.add_foe("boss", wound_limit=3, possibilities=1)
    fight.shoot(2, targets=("foe", "boss"))
    fight.answer("possibility", fight.ann, [2])
    assert len(fight.rolls) == 2
    fight.do(Remove(piece="foe"))
    if second_lands:
        fight.answer("take")
    else:
        fight.do(NextScene())
    assert (fight.rolls, fight.aya.possibilities) == ([], left)


@pytest.mark.rule("torg", "possibility")
@pytest.mark.parametrize(("accepted", "left"), [(False, 3), (True, 2)])
def test_an_accepted_plain_success_stays_paid_for_while_the_attack_beside_it_waits(fight, accepted, left):
    fight.edit(fight.foe, possibilities=3)
    fight.next_round(first="villains")
    deeds = (Action(using="mind"), Action(using="weapon-0", targets=("aya",)))
    fight.do(MultiAction(actor="foe", deeds=deeds), dice=[8])
    fight.answer("possibility", dice=[3])
    if accepted:
        fight.edit(fight.rolls[0], accepted=True)
    fight.do(NEXT_ROUND)
    assert (fight.rolls, fight.foe.possibilities) == ([], left)
