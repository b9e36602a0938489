"""The Drama deck and its conflict lines."""

from collections import Counter

import pytest

from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.rounds import NextRound, SkipSide
from stolik.games.torg.records import Drama
from stolik.games.torg.scenes_and_acts import SetZone
from tests.games.torg.fight import acting

SHOT = Attack(actor="aya", using="weapon-0", targets=("foe",))


@pytest.mark.rule("torg", "drama-card")
def test_the_card_says_which_side_goes_first(fight):
    fight.next_round(first="villains")
    fight.refuses(SHOT, "drama-card")
    fight.do(EndTurn(actor="foe"))
    assert SHOT.allowed(fight.state, fight.ann)
    fight.do(SkipSide())
    assert acting(fight) is None


@pytest.mark.parametrize("kind", ["standard", "dramatic"])
def test_forty_rounds_turn_every_card_once_and_read_the_scenes_line(fight, kind):
    fight.do(SetZone(dramatic=kind == "dramatic"))
    cards = {card.title: getattr(card, kind) for card in fight.state.all(Drama)}
    for _ in range(40):
        fight.do(NextRound())
        shown, line = fight.clock.card, cards.pop(fight.clock.card.title)
        assert (shown.first, shown.heroes, shown.villains) == (line.first, line.heroes, line.villains)
    fight.do(NextRound())
    assert fight.view().own.drama_left == 39


def test_the_drama_deck_has_the_stated_mix(fight):
    deck = fight.state.all(Drama)
    assert sum(card.standard.first == "heroes" for card in deck) == 20
    lines = [line for card in deck for line in (card.standard, card.dramatic)]
    assert 36 <= sum(line.heroes is None for line in lines) <= 48
    assert 50 <= sum(line.villains is None for line in lines) <= 60
    harms = ("confused", "fatigued", "stymied", "setback", "surge")
    assert sum(card.dramatic.heroes in harms for card in deck) > sum(
        card.standard.heroes in harms for card in deck
    )
    approved = Counter(action for card in deck for action in card.approved)
    assert [approved.pop(action) for action in ("attack", "any", "multi")] == [6, 2, 2]
    assert (len(approved), set(approved.values()) - {10, 11, 12}) == (5, set())
    assert Counter((bool(card.steps), bool(card.dilemma)) for card in deck) == {
        (True, False): 34,
        (False, True): 6,
    }


@pytest.mark.rule("torg", "conflict-line")
def test_flurry_gives_two_turns(fight):
    fight.next_round(heroes="flurry")
    for _ in range(2):
        fight.do(EndTurn(actor="aya"), fight.ann)
    fight.refuses(SHOT, "drama-card")


def test_inspiration_stymied_and_fatigue_reach_only_their_side(fight):
    fight.edit(fight.aya, shock=5)
    fight.next_round(heroes="inspiration", villains="stymied")
    assert (fight.aya.shock, fight.aya.stymied, fight.foe.stymied) == (3, 0, 1)
    fight.next_round(heroes="fatigued", villains="setback")
    assert (fight.aya.shock, fight.foe.stymied) == (3, 0)
    assert "Villains: Setback" in fight.log()
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert (fight.aya.shock, fight.bruno.shock) == (5, 0)


def test_up_is_for_the_first_test_alone(fight):
    fight.next_round(heroes="up")
    for faces in ([5, 6], [11]):
        fight.test(*faces, free=True)
        assert fight.die == 11
        fight.accept()


def test_the_confused_play_no_cards(fight):
    fight.give(fight.aya, "plus-any", "extra-turn", pooled=True)
    fight.next_round(heroes="confused")
    fight.refuses(PlayCard(hero="aya", effect="extra-turn"), "conflict-line")
    fight.test(7)
    assert fight.options() == ["possibility", "accept"]
