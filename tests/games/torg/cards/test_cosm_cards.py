import pytest

from stolik.core import GM_SEAT, Forbidden
from stolik.games.torg.cards.cosm_cards import (
    CosmCard,
    DealCosmCards,
    EraseCosmCard,
    PlayCosmCard,
    SettleCosmCard,
    WriteCosmCard,
    card_held,
)
from stolik.games.torg.growth.campaign import SetCampaign
from stolik.games.torg.scenes_and_acts import NextAct, SetZone

pytestmark = pytest.mark.rule("torg", "cosm-cards")


@pytest.fixture
def dealt(fight):
    fight.do(WriteCosmCard(title="Wild magic", cosm="aysle"))
    fight.do(WriteCosmCard(title="Flat tyre", cosm="core-earth", reward=2, copies=3))
    return fight


def held(fight):
    return [card and card.title for card in (card_held(fight.state, hero) for hero in ("aya", "bruno"))]


def play(fight):
    card = card_held(fight.state, "aya").id
    fight.do(PlayCosmCard(hero="aya"), fight.ann)
    return card


def test_each_hero_holds_one_of_the_zones_deck_which_no_other_player_sees(dealt):
    assert held(dealt) == ["Flat tyre", "Flat tyre"]
    assert dealt.aya.hand == ()
    assert [bool(one.cosm_card) for one in dealt.view(dealt.ann).own.characters[:2]] == [True, False]
    assert "Wild magic" not in repr((dealt.view(dealt.ann), dealt.reports(dealt.ann)))
    assert "Flat tyre" not in repr(dealt.reports(dealt.ann))


def test_it_is_played_at_any_time_and_settled_even_an_act_later(dealt):
    dealt.next_round(heroes="confused")
    card = play(dealt)
    assert held(dealt) == [None, "Flat tyre"]
    dealt.refuses(PlayCosmCard(hero="aya"), "cosm-cards")
    dealt.do(NextAct())
    assert held(dealt) == ["Flat tyre", "Flat tyre"]
    with pytest.raises(Forbidden):
        dealt.do(SettleCosmCard(hero="aya", card=card), dealt.ann)
    dealt.do(SettleCosmCard(hero="aya", card=card))
    assert (dealt.aya.possibilities, dealt.bruno.possibilities) == (5, 3)
    dealt.refuses(SettleCosmCard(hero="aya", card=card), "cosm-cards", GM_SEAT)


def test_the_gm_may_pay_another_reward_and_to_everyone(dealt):
    dealt.do(SettleCosmCard(hero="aya", card=play(dealt), reward=1, everyone=True))
    assert (dealt.aya.possibilities, dealt.bruno.possibilities) == (4, 4)


def test_a_held_card_is_swapped_in_another_cosm_and_a_played_one_is_not_replaced(dealt):
    play(dealt)
    dealt.do(SetZone(cosm="orrorsh"))
    assert held(dealt) == [None, None]
    dealt.do(SetZone(cosm="aysle"))
    assert held(dealt) == [None, "Wild magic"]


def test_a_table_can_keep_cards_across_cosms_and_acts_and_deal_by_hand(dealt):
    dealt.do(SetCampaign(deals_each_act=False, swaps_cosm_cards=False))
    play(dealt)
    dealt.do(SetZone(cosm="aysle"))
    dealt.do(NextAct())
    assert held(dealt) == [None, "Flat tyre"]
    dealt.do(DealCosmCards(heroes=("aya",)))
    assert held(dealt) == ["Wild magic", "Flat tyre"]


def test_no_more_are_dealt_than_there_are_copies(dealt):
    dealt.do(SetZone(cosm="aysle"))
    assert held(dealt) == ["Wild magic", None]
    dealt.edit(dealt.aya, gone=True)
    dealt.do(SetZone(dramatic=True))
    assert held(dealt) == [None, "Wild magic"]
    dealt.do(EraseCosmCard(card=dealt.state.all(CosmCard)[0].id))
    assert held(dealt) == [None, None]
    dealt.refuses(DealCosmCards(), "cosm-cards", GM_SEAT)
