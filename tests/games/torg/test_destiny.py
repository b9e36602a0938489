"""Hands, pools, and what each Destiny card does."""

import tomllib
from collections import Counter

import pytest

from stolik.content import read_file
from stolik.core import GM_SEAT, Answer, Turn, add_pack
from stolik.core.engine import finish
from stolik.core.packs import decode_pack
from stolik.core.piece_commands import Remove
from stolik.core.settings import Configure
from stolik.games.torg import game
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_hand import PoolCard, Trade
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.rounds import EndRounds, NextRound
from stolik.games.torg.records import Destiny, Drama
from stolik.i18n import say
from stolik.testing import Sandbox


def play(fight, effect, **fields):
    fight.give(fight.aya, effect, pooled=True)
    fight.do(PlayCard(hero="aya", effect=effect, **fields), fight.ann)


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


def test_an_empty_deck_is_refilled_from_the_discards_alone(fight):
    for card in fight.state.all(Destiny):
        fight.edit(card, drawn=card.copies, discarded=2 if card.effect == "foil" else 0)
    fight.next_round()
    fight.do(EndRounds())
    assert fight.aya.hand + fight.bruno.hand == ("destiny-foil",) * 2


def test_a_removed_heros_cards_are_discarded(fight):
    fight.give(fight.aya, "foil")
    fight.do(Remove(piece="aya"))
    assert (fight.aya.hand, fight["destiny-foil"].discarded) == ((), 1)


def test_the_destiny_deck_has_the_stated_mix(fight):
    copies = Counter(card.effect for card in fight.state.all(Destiny) for _ in range(card.copies))
    fours = ["plus-any", "plus-body", "plus-mind", "plus-ally", "hero-die", "drama-die", "bonus-die", "glory"]
    twos = ["extra-turn", "take-card", "steer-drama", "foil", "lead", "recover"]
    assert copies == Counter(
        fours * 4 + ["retry"] * 3 + twos * 2 + ["inspire", "rally", "give"] + ["story"] * 10
    )


@pytest.mark.rule("torg", "destiny-effects")
def test_each_kind_of_extra_die_counts_once_and_sixty_is_glory(fight):
    fight.give(fight.aya, "hero-die", "hero-die", "drama-die", "glory")
    fight.test(20, 15)
    fight.answer("possibility", dice=[4])
    assert "card:glory" not in fight.options()
    fight.answer("card:hero-die", dice=[15])
    assert (fight.die, fight.results) == (60, [(26, "outstanding")])
    assert sorted(fight.options()) == ["accept", "card:drama-die", "card:glory"]
    fight.answer("card:glory")
    assert (fight.aya.possibilities, fight.bruno.possibilities, len(fight.bruno.hand)) == (3, 4, 1)


def test_bonus_die_cards_add_to_a_hit(fight):
    fight.give(fight.aya, "bonus-die", "bonus-die")
    fight.shoot(11)
    fight.answer("card:bonus-die:2", fight.ann, [2, 3])
    assert (fight.foe.wounds, fight.aya.hand) == (2, ())


@pytest.mark.rule("torg", "destiny-effects")
def test_each_bonus_die_card_goes_to_the_hit_that_its_player_picks(fight):
    fight.give(fight.aya, *["bonus-die"] * 3)
    for name, dodge in (("nimble", 9), ("last", 0)):
        fight.add_foe(name, wound_limit=3, skills={"dodge": dodge})
    # 12 + 0 − 4 for three targets is 8: a standard hit on Dodge 8, and a miss on 17.
    fight.shoot(11, targets=("foe", "nimble", "last"))
    assert [key for key in fight.options() if "bonus" in key] == [
        "card:bonus-die:for-0",
        "card:bonus-die:for-2",
    ]
    for place in (2, 0, 2):
        fight.answer(f"card:bonus-die:for-{place}", fight.ann)
    assert "Pistol → Last: Bonus Dice +2" in [say(line) for line in fight.card().lines]
    fight.accept(1, 5, 5)
    # Against Toughness 8, 13 + 1 is 6 over, and 13 + 10 is 15 over.
    assert ([fight[name].wounds for name in ("foe", "nimble", "last")], fight.aya.hand) == ([1, 0, 3], ())


def test_a_retry_undoes_even_a_mishap(fight):
    fight.give(fight.aya, "retry")
    fight.test(1)
    fight.answer("card:retry", fight.ann, [13])
    assert (fight.results, "possibility" in fight.options()) == ([(12, "standard")], True)


def test_a_foes_success_can_be_foiled(fight):
    fight.give(fight.bruno, "foil")
    fight.shoot(19, actor="foe", targets=("aya",))
    fight.answer("card:foil", fight.bob)
    assert (fight.results, fight.rolls, fight.aya.shock) == ([(16, "failure")], [], 0)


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


@pytest.mark.rule("torg", "own-decks")
def test_a_pack_with_cards_replaces_that_deck(fight):
    fight.give(fight.aya, "foil", pooled=True)
    pack = '[pack]\nformat = 1\ngame = "torg"\n[[destiny]]\ntitle = "Ours"\neffect = "retry"\ncopies = 9'
    turn = Turn(game, fight.state, GM_SEAT, fight.chance)
    add_pack(turn, decode_pack(game, tomllib.loads(pack)))
    finish(turn)
    fight.state = turn.state
    own = fight.view().own
    assert [card.title for card in own.characters[0].cards.hand] == ["Ours"] * 4
    assert (fight.aya.pool, own.destiny_left, own.drama_left) == ((), 1, 40)
    assert "replace the whole Destiny deck" in say(turn.notes[0].report.title)
    assert read_file(pack.encode(), "deck.toml", game).warnings == (turn.notes[0].report.title,)


def test_real_cards_record_only_their_effects(fight):
    fight.do(Configure(option="real_cards", value=True))
    fight.next_round(approved=("any",))
    fight.test(7)
    fight.answer("card:plus-any", fight.ann)
    fight.accept()
    assert "+3 Real card = 12" in fight.log()
    assert "Aya draws a card" in fight.log()
    assert fight.view().own.destiny_left == 60
