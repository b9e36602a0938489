import pytest

from stolik.core import Forbidden
from stolik.games.vazhno.characters.advancement import AddLine
from stolik.games.vazhno.characters.tokens import AwardToken, PassToken
from tests.games.vazhno.helpers import HARM_AYA


@pytest.mark.rule("vazhno", "harm")
def test_harm_takes_one_token(table):
    table.do(HARM_AYA)
    assert (table.aya.tokens, table.bor.tokens) == (5, 6)


@pytest.mark.rule("vazhno", "token-roleplay")
def test_only_the_gm_awards_a_token(table):
    table.do(AwardToken(hero="aya"))
    with pytest.raises(Forbidden):
        table.do(AwardToken(hero="aya"), table.ann)
    assert table.aya.tokens == 7


@pytest.mark.rule("vazhno", "token-bond")
def test_a_token_passes_only_along_the_givers_own_bond(table):
    table.refuses(PassToken(actor="aya", to="bor"), "token-bond")
    table.edit(table.aya, earned_words=1)
    table.do(AddLine(hero="aya", word="Bor's friend", bond="bor"), table.ann)
    table.do(PassToken(actor="aya", to="bor"), table.ann)
    assert (table.aya.tokens, table.bor.tokens) == (5, 7)
    table.refuses(PassToken(actor="bor", to="aya"), "token-bond", table.bob)
