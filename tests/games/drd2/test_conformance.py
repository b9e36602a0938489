from collections import Counter
from pathlib import Path

import pytest

from stolik.core import msg, replace
from stolik.core.abilities.index import rules_of
from stolik.games.drd2 import game
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.characters.heroes.creation import warnings
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import ATTRIBUTES, word
from stolik.testing import Sandbox, check_declarations, check_game, record_playthrough
from tests.games.drd2.tour import walk

HERE = Path(__file__).parent

OFFERED = {
    *("act", "ambush", "ask-roll", "start-conflict", "next-round", "end-conflict", "hold", "take-out"),
    *("award", "advance", "add-creature", "buy-materials", "consume", "activate", "craft", "make-trap"),
    *("spring-trap", "trap-object", "bind-helper", "found-network", "pay-helper"),
    *("draw-sigil", "disturb-sigil", "pass-time", "rest", "treat", "mend", "repair"),
}


def within_scarred_limits(state):
    for hero in state.all(Hero):
        for attribute in ATTRIBUTES:
            scars = sum(scar.level for scar in hero.scars if scar.attribute == attribute)
            assert 0 <= getattr(hero, f"{attribute}_left") <= max(0, getattr(hero, attribute) - scars)
    for creature in state.all(Creature):
        assert creature.master is None or 0 <= creature.bond <= max(
            0, creature.bond_limit - creature.bond_scars
        )


def other_natures(state, seat):
    for creature in state.all(Creature):
        if not creature.shows_numbers_to(seat):
            yield replace(creature, vulnerable="", invulnerable="fire", skills="?")


def periods(state):
    number = conflict_of(state).round
    return {"round": number, "conflict": True} if number else {}


def befalls(state, character, mine):
    """Whether a rule of its can take something from those characters unasked, as a consequence does."""
    return any(
        each.rule.on in ("outcome", "cast", "attacked", "hit", "round", "treating", "use")
        and (
            any(deed.deed == "scar" or any(held.cost for held in deed.rules) for deed in each.rule.do)
            or (each.rule.cost and character.id in mine and not each.rule.optional and each.rule.on != "use")
        )
        for each in rules_of(game.vocabulary, state, character)
    )


def purse(state, seat):
    """That of a player's own characters. What the GM adjusts is no price, nor is a consequence."""
    mine = {each.id: each for each in state.all(Character) if seat.is_player and each.seat == seat.id}
    if any(win.by in mine and mine.keys() & win.over for roll in state.all(Contest) for win in roll.wins):
        return {}
    if any(befalls(state, each, mine) for each in state.present(Character)):
        return {}
    held = Counter()
    for each in mine.values():
        held[msg("drd2-counter-advantage")] += each.advantage
        if isinstance(each, Creature):
            held[msg("drd2-counter-bond")] += each.bond
        else:
            held.update({word(a): each.left(a) for a in ATTRIBUTES})
            held[msg("drd2-coin-hellers")] += each.money
            held[msg("drd2-counter-materials")] += each.materials
            held[msg("drd2-counter-experience")] += each.experience
    return held


CHECKS = {"invariant": within_scarred_limits, "disguise": other_natures, "periods": periods, "purse": purse}


def check(**options):
    return check_game(game, **CHECKS, **options)


def test_declarations():
    check_declarations(game)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_of_the_sample_reaches_every_offer(seed):
    assert OFFERED - walk(seed, steps=120, **CHECKS).keys() == set()


def test_random_play_from_an_empty_table():
    assert {"add-hero", "act"} <= check(pack=None, seeds=[0]).keys()


def test_the_recorded_playthrough(recorded):
    recorded(HERE / "playthrough.txt", record_playthrough(game))


def test_the_sample_has_five_lawful_heroes_and_a_roll_for_the_first_player():
    table = Sandbox(game)
    assert [list(warnings(hero)) for hero in table.state.all(Hero)] == [[]] * 5
    assert any(getattr(offer.command, "targets", ()) for offer in table.offers(table.join()))


def test_random_play_with_random_abilities():
    assert check(pack="abilities", seeds=[1], steps=100, languages=["cs"], abilities=True)["core-write-rules"]
