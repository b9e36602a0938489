import re
from collections import Counter
from pathlib import Path

from stolik.core import replace
from stolik.games.torg import game
from stolik.games.torg.characters import Hero
from stolik.games.torg.records import Destiny, Drama
from stolik.testing import check_declarations, check_game, record_playthrough

HERE = Path(__file__).parent
ONLY_FROM_FORMS = {"edit-task", "set-trait", "set-axioms", "write-entry", "erase-entry"}


def each_card_is_in_one_place(state):
    held = Counter(card for hero in state.all(Hero) for card in hero.hand + hero.pool)
    designs = state.all(Destiny)
    assert held.keys() <= {card.id for card in designs}
    for card in designs:
        assert held[card.id] + card.discarded == card.drawn <= card.copies
    assert sum(card.copies for card in designs) == 60
    assert len(state.all(Drama)) == 40


def other_hands(state, seat):
    """Every hand that the seat does not hold, as other cards. A card on offer to it stays."""
    offered = {getattr(record, "card", None) for record in state.records() if hasattr(record, "partner")}
    for hero in state.all(Hero):
        if not hero.run_by(seat):
            yield replace(hero, hand=tuple(card if card in offered else "destiny-foil" for card in hero.hand))


def test_it_declares_all_that_the_core_asks_for():
    check_declarations(game)


def test_random_play_of_the_sample_keeps_every_promise_and_reaches_every_command():
    coverage = check_game(
        game, seeds=range(4), steps=200, invariant=each_card_is_in_one_place, disguise=other_hands
    )
    commands = {command.__struct_config__.tag for command in game.commands} - ONLY_FROM_FORMS
    assert commands - coverage.keys() == set()
    answers = {"possibility", "card", "soak", "take", "defend", "inflict", "roll", "swap"}
    assert {f"answer:{verb}" for verb in answers} - coverage.keys() == set()


def test_random_play_from_an_empty_table_reaches_a_fight():
    coverage = check_game(
        game, pack=None, seeds=range(2), invariant=each_card_is_in_one_place, disguise=other_hands
    )
    assert {"add-hero", "add-threat", "test", "attack"} <= coverage.keys()


def test_the_recorded_playthrough_is_unchanged(recorded):
    recorded(HERE / "playthrough.txt", record_playthrough(game))


def test_every_rule_has_a_marked_test():
    source = "".join(file.read_text(encoding="utf-8") for file in HERE.glob("test_*.py"))
    assert set(re.findall(r'mark\.rule\("torg", "([\w-]+)"\)', source)) == {rule.slug for rule in game.rules}
    assert len(game.rules) == 36
