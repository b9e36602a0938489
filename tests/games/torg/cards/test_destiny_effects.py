"""Destiny cards that are played on their own."""

from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.records import Drama


def play(fight, effect, **fields):
    fight.give(fight.aya, effect, pooled=True)
    fight.do(PlayCard(hero="aya", effect=effect, **fields), fight.ann)


def test_an_extra_turn_and_taking_the_card_just_played(fight):
    fight.next_round()
    fight.do(EndTurn(actor="aya"), fight.ann)
    play(fight, "extra-turn")
    fight.do(EndTurn(actor="aya"), fight.ann)
    play(fight, "take-card")
    assert (fight.aya.pool, fight["destiny-extra-turn"].discarded) == (("destiny-extra-turn",), 0)


def test_a_card_of_an_earlier_round_is_not_just_played(fight):
    fight.give(fight.aya, "take-card", pooled=True)
    fight.next_round()
    play(fight, "extra-turn")
    fight.next_round()
    fight.refuses(PlayCard(hero="aya", effect="take-card"), "destiny-effects")


def test_the_drama_card_can_be_replaced_or_kept(fight):
    for card in fight.state.all(Drama):
        fight.edit(card, turned=card.id != "drama-5")
    fight.next_round(first="villains", heroes="stymied")
    play(fight, "steer-drama")
    assert (fight.clock.card.approved, fight.aya.stymied, fight.clock.round) == (("multi",), 0, 1)
    play(fight, "steer-drama", keep=True)
    fight.do(NextRound())
    assert (fight.clock.card.title, fight.view().own.drama_left) == (fight["drama-5"].title, 0)


def test_a_leader_moves_two_cards_to_other_pools_and_refills(fight):
    fight.give(fight.aya, "foil", "retry", "glory")
    play(fight, "lead")
    fight.answer("pass:destiny-foil:bruno", fight.ann)
    fight.answer("pass:destiny-glory:bruno", fight.ann)
    assert (fight.bruno.pool, len(fight.aya.hand), fight.rolls) == (("destiny-foil", "destiny-glory"), 4, [])


def test_recovering_giving_and_inspiring(fight):
    fight.edit(fight.aya, shock=8)
    play(fight, "recover")
    play(fight, "give", to="bruno", amount=2)
    assert (fight.aya.shock, fight.aya.possibilities, fight.bruno.possibilities) == (3, 1, 5)
    play(fight, "inspire")
    fight.answer("gift:shock", fight.ann)
    fight.answer("gift:possibility", fight.bob)
    assert (fight.aya.shock, fight.bruno.possibilities) == (0, 6)


def test_a_rally_lets_everyone_discard_and_refill(fight):
    fight.give(fight.bruno, "foil")
    play(fight, "rally")
    fight.answer("discard", fight.bob)
    assert (len(fight.aya.hand), len(fight.bruno.hand), fight["destiny-foil"].discarded) == (4, 4, 1)


def test_the_gm_settles_a_story_card(fight):
    fight.give(fight.aya, "hunch")
    fight.do(PlayCard(hero="aya", effect="story"), fight.ann)
    assert fight.options(fight.ann) == []
    fight.answer("reward")
    assert fight.aya.possibilities == 4
