import pytest

from stolik.core import BadInput, Translations
from stolik.games.vazhno.characters.advancement import Refine
from stolik.games.vazhno.characters.creation import AddHero
from tests.games.vazhno.helpers import made


@pytest.mark.rule("vazhno", "creation")
def test_a_hero_starts_with_three_words_six_tokens_and_three_free_refinements(table):
    zed = made(table)
    assert [(line.kind, line.words) for line in zed.lines] == [
        ("origin", ("elf",)),
        ("occupation", ("mage",)),
        ("uniqueness", ("in exile",)),
    ]
    assert (zed.tokens, zed.seat) == (6, table.ann.id)
    for place in range(3):
        table.do(Refine(hero=zed.id, line=place, word="old"), table.ann)
    assert table.fresh(zed).lines[0].text == "old elf"
    table.refuses(Refine(hero=zed.id, line=0, word="wise"), "advancement")


def test_a_ready_made_hero_can_be_given_back(table):
    made(table, instead_of="aya")
    assert (table.aya.seat, table.aya.away) == (None, True)


def test_a_word_cannot_be_blank_in_any_language(table):
    with pytest.raises(BadInput, match="blank"):
        table.do(AddHero(name="Zed", origin=Translations(en=" "), occupation="a", uniqueness="b"), table.ann)
