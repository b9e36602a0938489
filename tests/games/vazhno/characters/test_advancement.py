import pytest

from stolik.core.commands.settings import Configure
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.advancement import AddLine, Refine
from stolik.games.vazhno.player_moves.moves import Attack


@pytest.mark.rule("vazhno", "advancement")
@pytest.mark.parametrize(("option", "held"), [("reset", 7), ("keep", 12)])
def test_twice_the_pool_earns_a_word(table, option, held):
    table.do(Configure(option="advancement", value=option))
    table.edit(table.aya, tokens=11)
    table.play(Attack(actor="aya", targets=(table.foe(1).id,)), [6, 6])
    assert (table.aya.earned_words, table.aya.pool, table.aya.tokens) == (1, 7, held)
    table.do(Refine(hero="aya", line=1, word="of the Valley", after=True), table.ann)
    assert (table.aya.lines[1].text, table.aya.pool) == ("wood elf of the Valley", 7)
    table.refuses(AddLine(hero="aya", word="famous"), "advancement")


@pytest.mark.rule("vazhno", "advancement")
def test_a_new_table_keeps_the_surplus_and_reset_says_what_it_takes(table):
    enemy = table.edit(table.foe(6), tokens=1)
    table.edit(table.aya, tokens=8)
    resetting = table.fork()
    resetting.do(Configure(option="advancement", value="reset"))
    for each in (table, resetting):
        each.play(Attack(actor="aya", targets=(enemy.id,)), [6, 6])
    assert (table.aya.tokens, resetting.aya.tokens) == (14, 7)
    assert "tokens return to the new pool, 14 → 7" in resetting.log(table.ann)
    assert game.settings().advancement == "reset"
