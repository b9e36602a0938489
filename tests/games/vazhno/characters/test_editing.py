import pytest

from stolik.core import BadInput, Forbidden
from stolik.games.vazhno.characters.editing import DropThing, WriteLine
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.rewards import GiveReward, Goods


def test_a_player_rewords_a_line_but_only_the_gm_resizes_one(table):
    table.do(WriteLine(character="aya", line=1, words=("high", "elf")), table.ann)
    table.refuses(WriteLine(character="aya", line=0, words=("proud", "exile")), "advancement")
    with pytest.raises(Forbidden):
        table.do(WriteLine(character="aya", line=0, words=("exile",), bond="bor"), table.ann)
    table.do(WriteLine(character="aya", line=0))
    table.do(WriteLine(character="aya", words=("a", "b")))
    assert [line.text for line in table.aya.lines] == ["high elf", "great dark mage", "a b"]


def test_a_thing_can_be_used_up(table):
    table.do(GiveReward(heroes=("aya",), gives=Goods(thing="Rope")))
    table.do(DropThing(hero="aya", thing=0), table.ann)
    assert table.aya.things == ()
    with pytest.raises(BadInput, match="not on the sheet"):
        table.do(DropThing(hero="aya", thing=0), table.ann)


def test_a_player_names_a_blank_bond_but_cannot_move_it_to_another(table):
    table.put(Hero(id="cid", name="Cid"))
    table.edit(table.aya, lines=(Line(words=("friend",), kind="bond"),) * 6)
    table.do(WriteLine(character="aya", line=0, words=("friend",), bond="bor"), table.ann)
    moved = WriteLine(character="aya", line=0, words=("friend",), bond="cid")
    table.refuses(moved, "token-bond")
    table.do(moved)
    assert table.aya.lines[0].bond == "cid"
