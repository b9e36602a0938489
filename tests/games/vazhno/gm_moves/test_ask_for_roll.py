from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll


def test_the_gm_asks_all_and_each_rolls_with_one_answer(table):
    table.do(AskRoll(doubt=1))
    table.answer("roll:2", table.ann, [1, 5, 6])
    assert table.attempt_open.kept == (5, 6)
    assert "roll:none" in table.options(table.bob)
