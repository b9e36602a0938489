"""Destiny cards as rules: the built-in effects, and cards that a pack writes."""

import pytest

from stolik.analysis import distribution
from stolik.core import BadInput, Option, effects_on, say
from stolik.core.abilities.checks import record_faults
from stolik.games.torg import game
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_rules import DESIGNS
from stolik.games.torg.records import EFFECTS, FREE_EFFECTS, Destiny, options_of
from stolik.games.torg.scenes_and_acts import NextAct
from stolik.games.torg.ui.parts.destiny import cards
from tests.games.torg.abilities.writing import deed, harm, rule
from tests.games.torg.ui.test_parts import labels, opened

pytestmark = pytest.mark.rule("torg", "own-decks")


def deal(fight, hero, *rules, copies=1, **fields):
    fight.put(Destiny(id="destiny-mine", title="Mine", rules=rules, copies=9, **fields))
    fight.give(hero, *["mine"] * copies)


def test_each_effect_has_one_rule_at_the_moment_of_its_kind():
    assert tuple(DESIGNS) == EFFECTS
    assert tuple(effect for effect, design in DESIGNS.items() if design.rule.on == "use") == FREE_EFFECTS


def test_a_cards_own_rule_is_offered_where_it_holds_with_its_price_and_odds(fight):
    push = rule("rolled", deed("add", 5), when="skill:find", cost=1, pay="shock")
    deal(fight, fight.aya, push, copies=2)
    fight.test(11, using="trick")
    assert not [key for key in fight.options() if key.startswith("card:")]
    fight.accept()
    fight.test(11, dn=16)
    [choice] = [each for each in fight.choices(fight.ann) if each.command.option.startswith("card:")]
    assert [(say(term.label), term.value) for term in choice.price] == [("Shock", -1)]
    roll = fight.rolls[-1]
    odds = roll.forecast(fight.state, Option("aya", choice.command.option), fight.ann)
    assert distribution(odds.step, *odds.args) == {"standard": 1}
    for total, level in ((16, "standard"), (21, "good")):
        fight.answer("card:own:destiny-mine:0", fight.ann)
        assert fight.results == [(total, level)]
    assert (fight.aya.shock, fight.aya.hand, sorted(fight.options())) == (2, (), ["accept", "possibility"])


def test_a_cancelled_roll_gives_the_card_back(fight):
    deal(fight, fight.aya, rule("rolled", deed("add", 5)))
    fight.next_round()
    fight.edit(fight.aya, hand=(), pool=("destiny-mine",))
    fight.test(11)
    fight.answer("card:own:destiny-mine:0", fight.ann)
    fight.next_round()
    assert fight.aya.pool == ("destiny-mine",)


def test_a_card_can_spoil_a_foes_roll_or_add_to_a_hit(fight):
    deal(
        fight,
        fight.aya,
        rule("watched", deed("add", -4), when="target:enemy"),
        rule("rolled", deed("damage", 5)),
        copies=2,
    )
    fight.shoot(11, actor="foe", targets=("aya",))
    fight.answer("card:own:destiny-mine:0", fight.ann)
    fight.accept()
    assert (fight.results, harm(fight.aya)) == ([(6, "failure")], (0, 0))
    fight.shoot(11)
    fight.answer("card:own:destiny-mine:1", fight.ann)
    fight.accept()
    assert harm(fight.foe) == (2, 4)


def test_a_card_is_played_on_its_own_at_a_target_and_is_no_story_card(fight):
    deal(fight, fight.aya, rule("use", deed("effect", text="Marked"), when="target:enemy", to="target"))
    play = {"hero": "aya", "effect": "own", "card": "destiny-mine"}
    [shown] = next(part for part in cards(fight.state, fight.ann, "aya").parts if part.id == "hand").cards
    assert [say(control.label) for control in shown.controls] == ["Play"]
    assert labels(opened(fight, fight.ann, cards(fight.state, fight.ann, "aya"), "play-destiny-mine")) == [
        "Foe"
    ]
    assert (shown.face.suit, "Marked" in say(shown.face.text)) == ("free", True)
    fight.refuses(PlayCard(hero="aya", effect="story"), "destiny-hand")
    fight.refuses(PlayCard(**play, rule=1, to="foe"), "destiny-hand")
    fight.refuses(PlayCard(**play, to="bruno"), "destiny-effects")
    with pytest.raises(BadInput):
        fight.do(PlayCard(**play), fight.ann)
    fight.do(PlayCard(**play, to="foe"), fight.ann)
    assert ([effect.name for effect in effects_on(fight.state, "foe")], fight.aya.hand) == (["Marked"], ())


def test_rules_are_further_ways_to_play_a_card_with_an_effect(fight):
    deal(fight, fight.aya, rule("use", deed("possibilities", 2)), effect="plus-any", copies=2)
    fight.do(PlayCard(hero="aya", effect="own", card="destiny-mine"), fight.ann)
    fight.test(11)
    fight.answer("card:plus-any", fight.ann)
    assert (fight.aya.possibilities, fight.results) == (5, [(14, "standard")])


def test_a_card_cannot_have_a_rule_that_is_never_chosen():
    card = Destiny(title="Mine", rules=(rule("test", deed("add", 1)),))
    assert [path for path, _ in record_faults(game.vocabulary, card)] == [("rules", 0, "on")]


def test_with_real_cards_a_groups_own_can_be_claimed(fight):
    rules = (rule("rolled", deed("add", 5)), rule("use", deed("possibilities", 2)))
    card = fight.put(Destiny(id="mine", title="Mine", rules=rules, effect="bonus-die"))
    fight.edit(options_of(fight.state), real_cards=True)
    shown = next(part for part in cards(fight.state, fight.ann, "aya").parts if hasattr(part, "cards"))
    fight.do(shown.cards[0].controls[0].button.command, fight.ann)
    fight.test(11)
    fight.answer("card:own:mine:0", fight.ann)
    assert (fight.aya.possibilities, fight.results) == (5, [(16, "good")])
    fight.do(NextAct())
    assert (fight.fresh(card), fight.aya.hand) == (card, ())
