import pytest

from stolik.games.vazhno.gm_moves.rewards import AddReward, GiveReward, Goods, Reward


@pytest.mark.rule("vazhno", "gm-reward")
def test_a_reward_is_money_treasure_tokens_or_a_line(table):
    table.do(AddReward(name="Chest", gives=Goods(money=30, thing="Ruby", tokens=2, line="rich")))
    table.do(GiveReward(reward=table.newest(Reward).id, heroes=("aya",)))
    aya = table.aya
    assert (aya.money, aya.things, aya.tokens, aya.lines[3].text, aya.pool) == (30, ("Ruby",), 8, "rich", 7)
    assert (table.bor.money, table.names(Reward)) == (0, [])
    table.gm_refused(GiveReward(), "gm-reward")
