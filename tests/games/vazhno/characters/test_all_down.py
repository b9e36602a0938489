import pytest

from stolik.core.commands.pieces import Adjust
from stolik.games.vazhno.characters.all_down import RallyParty, RetireParty
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.moves import Act
from tests.games.vazhno.helpers import SUCCESS


def fell(table, *heroes):
    for hero in heroes:
        table.do(Adjust(record=hero, counter="tokens", to=0))


@pytest.mark.parametrize("command", [RallyParty(), RetireParty()])
def test_a_fallen_party_settles_its_rolls_before_it_goes_on(table, command):
    table.do(Act(actor="aya"), table.ann, SUCCESS)
    for hero in (table.aya, table.bor):
        table.edit(hero, tokens=0, unconscious=True)
    table.refuses(command, "all-down", table.bob)


@pytest.mark.rule("vazhno", "all-down")
def test_a_fallen_party_wakes_rested_to_a_serious_threat(table):
    fell(table, "aya")
    table.refuses(RallyParty(), "all-down")
    fell(table, "bor")
    table.do(RallyParty(), table.ann)
    assert [(hero.tokens, hero.unconscious) for hero in (table.aya, table.bor)] == [(6, False)] * 2
    assert table.newest(Threat).serious


def test_a_fallen_party_may_retire_and_make_new_heroes(table):
    fell(table, "aya", "bor")
    table.do(RetireParty(), table.bob)
    assert table.names(Hero) == []
    assert "AddHero" in [type(offer.command).__name__ for offer in table.offers(table.ann)]
