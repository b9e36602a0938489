"""The Destiny deck, a table's own decks and real cards."""

import tomllib
from collections import Counter

import pytest

from stolik.content import read_file
from stolik.core import GM_SEAT, Turn, add_pack
from stolik.core.commands.pieces import Remove
from stolik.core.commands.settings import Configure
from stolik.core.engine import finish
from stolik.core.formats.packs import decode_pack
from stolik.games.torg import game
from stolik.games.torg.combat.rounds import EndRounds
from stolik.games.torg.records import Destiny
from stolik.i18n import say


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
