import pytest

from stolik.games.vazhno.characters.advancement import AddLine
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.player_moves.moves import Act


@pytest.mark.rule("vazhno", "words")
def test_words_are_never_split_and_past_four_add_only_tokens(table):
    table.edit(table.aya, lines=(Line(words=("Лесной", "эльф", "из Долины")), Line(words=tuple("abcde"))))
    assert table.aya.pool == 8
    table.do(Act(actor="aya", lines=(0,)), table.ann, [1] * 4)
    table.do(Act(actor="aya", lines=(1,)), table.ann, [1] * 5)


@pytest.mark.rule("vazhno", "line-kinds")
@pytest.mark.parametrize("kind", ["property", "membership", "Implant"])
def test_a_later_line_is_of_any_kind(table, kind):
    table.edit(table.aya, earned_words=1)
    table.do(AddLine(hero="aya", word="tower", kind=kind), table.ann)
    assert (table.aya.lines[3], table.aya.earned_words) == (Line(words=("tower",), kind=kind), 0)
