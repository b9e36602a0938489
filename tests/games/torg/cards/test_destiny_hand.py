"""Hands, pools and trades."""

import pytest

from stolik.core import GM_SEAT, Answer
from stolik.games.torg import game
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_hand import PoolCard, Trade
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.rounds import EndRounds
from stolik.testing import Sandbox


@pytest.mark.rule("torg", "destiny-hand")
def test_a_hand_of_four_is_seen_only_by_its_player_and_the_gm():
    table = Sandbox(game)
    ann, bob = table.join(), table.join()
    hands = [table.view(seat).own.characters[0].cards.hand for seat in (ann, GM_SEAT, bob)]
    assert [hand and len(hand) for hand in hands] == [4, 4, None]
    assert not any(card.title.en in table.log(bob) for card in hands[0])


def test_outside_rounds_any_number_are_played_from_the_hand(fight):
    fight.give(fight.aya, "plus-any", "plus-any", "plus-mind", "plus-body")
    fight.give(fight.bruno, "plus-ally")
    fight.test(11)
    assert "card:plus-body" not in fight.options()
    for effect in ("plus-any", "plus-any", "plus-mind"):
        fight.answer(f"card:{effect}", fight.ann)
    fight.answer("card:plus-ally", fight.bob)
    assert (fight.results, fight.aya.hand) == ([(23, "outstanding")], ("destiny-plus-body",))


@pytest.mark.rule("torg", "destiny-pool")
def test_in_rounds_cards_come_from_the_pool_which_grows_by_one_after_a_turn(fight):
    fight.give(fight.aya, "plus-any", "plus-any", "extra-turn")
    pooling = PoolCard(hero="aya", card="destiny-plus-any")
    fight.next_round()
    fight.refuses(pooling, "destiny-pool")
    fight.refuses(PlayCard(hero="aya", effect="extra-turn"), "destiny-pool")
    fight.test(7)
    assert fight.options() == ["possibility", "accept"]
    fight.refuses(Answer(roll=fight.rolls[0].id, who="aya", option="card:plus-any", step=0), "destiny-pool")
    fight.accept()
    fight.do(pooling, fight.ann)
    fight.refuses(pooling, "destiny-pool")
    fight.next_round()
    fight.test(7)
    fight.answer("card:plus-any", fight.ann)
    assert (fight.results, fight.aya.pool) == ([(12, "standard")], ())


@pytest.mark.rule("torg", "destiny-pool")
@pytest.mark.parametrize("free", [False, True])
def test_pooling_can_wait_until_the_heros_next_roll_starts(fight, free):
    fight.give(fight.aya, "plus-any", "plus-any")
    pooling = PoolCard(hero="aya", card="destiny-plus-any")
    fight.next_round()
    fight.do(EndTurn(actor="aya"), fight.ann)
    fight.next_round()
    assert pooling.allowed(fight.state, fight.ann)
    fight.test(7, free=free)
    fight.refuses(pooling, "destiny-pool")
    fight.accept()
    if free:
        fight.refuses(pooling, "destiny-pool")
        fight.do(EndTurn(actor="aya"), fight.ann)
    fight.do(pooling, fight.ann)
    fight.refuses(pooling, "destiny-pool")


def test_a_soak_warns_that_it_ends_the_chance_to_pool(fight):
    fight.give(fight.aya, "plus-any")
    fight.next_round()
    fight.do(EndTurn(actor="aya"), fight.ann)
    fight.hurt("aya", 13)
    soak = fight.choices(fight.ann)[0].command
    assert list(fight.price(soak)) == ["Possibilities", "Pool a card first, or lose the chance"]
    fight.do(soak, fight.ann, [7])
    fight.refuses(PoolCard(hero="aya", card="destiny-plus-any"), "destiny-pool")


def test_cards_trade_one_for_one_and_in_rounds_only_pooled_ones(fight):
    fight.give(fight.aya, "foil")
    fight.give(fight.bruno, "retry")
    fight.do(Trade(hero="aya", card="destiny-foil", to="bruno"), fight.ann)
    fight.answer("swap", fight.bob)
    assert (fight.aya.hand, fight.bruno.hand) == (("destiny-retry",), ("destiny-foil",))
    fight.next_round()
    fight.refuses(Trade(hero="aya", card="destiny-retry", to="bruno"), "destiny-pool")


def test_after_a_fight_hands_are_cut_or_refilled_to_four(fight):
    fight.give(fight.aya, "foil", "retry", "glory")
    fight.give(fight.aya, "lead", "give", pooled=True)
    fight.next_round()
    fight.do(EndRounds())
    fight.answer("discard:destiny-glory", fight.ann)
    assert (len(fight.aya.hand), fight.aya.pool, len(fight.bruno.hand), fight.rolls) == (4, (), 4, [])
