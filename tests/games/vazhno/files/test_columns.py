"""Opponents in a spreadsheet."""

from stolik.content import read_file, write_creatures
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.testing import Sandbox
from tests.content.files import faults, read, table_with


def opponents(text):
    return table_with(read(text)).state.all(Opponent)


def test_lines_give_the_rank_and_the_tokens():
    text = (
        "Имя;Строчки\n"
        "Гоблин;горный гоблин\n"
        "Лучник;горный гоблин/лучник\n"
        "Маул;старый красный дракон / мастер иллюзий / древний червь\n"
    )
    goblin, archer, dragon = opponents(text.encode("cp1251"))
    assert archer.lines == (Line(words=("горный", "гоблин")), Line(words=("лучник",)))
    assert [(each.rank, each.tokens) for each in (goblin, archer, dragon)] == [
        ("minion", 1),
        ("mob", 2),
        ("enemy", 7),
    ]


def test_a_written_rank_and_tokens_stand():
    (troll,) = opponents("name,lines,rank,tokens,doubt\nTroll,big / slow / hungry,МОБ,4,2")
    assert (troll.rank, troll.tokens, troll.loot, troll.doubt) == ("mob", 4, 4, 2)


def test_a_written_rank_gives_the_tokens():
    (troll,) = opponents("name,lines,rank\nTroll,big / slow / hungry,mob")
    assert (troll.rank, troll.tokens, troll.loot) == ("mob", 2, 2)


def test_any_word_reads_back():
    table = Sandbox(game, None)
    lines = (Line(words=("sea dog", "and/or", 'the "Hook"')), Line(words=("a, b",)))
    table.put(Opponent(name="Pirate", lines=lines).completed())
    assert read_file(write_creatures(game, table.state, "csv").data).pack.records[0].lines == lines


def test_faults_in_ranks_and_lines():
    assert faults(f"name,rank,lines\nOrc,boss,{'very ' * 13}") == [
        "Row 2, cell B2 (rank): “boss” is not known here. The choices are: minion, mob, enemy.",
        "Row 2, cell C2 (lines): Too many: the limit is 12.",
    ]


def test_a_reference_in_a_pack_must_name_the_right_kind():
    pack = '[pack]\nformat = 1\ngame = "vazhno"\n'
    pack += '[[fact]]\nid = "fog"\nname = "Fog"\n[[quest]]\nname = "Q"\nends = "fog"'
    assert faults(pack) == ["Line 9, quest[1].ends: “fog” is a [[fact]], which cannot be named here."]
