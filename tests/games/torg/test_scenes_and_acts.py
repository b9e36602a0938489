"""What a new scene and a new act refresh."""

from stolik.core.commands.scenes import NextScene
from stolik.games.torg.scenes_and_acts import NextAct


def test_a_new_scene_ends_the_fight_and_a_new_act_restores_the_heroes(fight):
    fight.edit(fight.aya, shock=3, wounds=2, possibilities=7, disconnected=True)
    fight.next_round(heroes="stymied")
    fight.do(NextScene())
    aya = fight.aya
    assert (fight.clock.round, aya.shock, aya.stymied, aya.wounds, aya.possibilities, len(aya.hand)) == (
        0,
        0,
        0,
        2,
        7,
        4,
    )
    fight.do(NextAct())
    aya = fight.aya
    assert (fight.clock.act, aya.wounds, aya.possibilities, aya.disconnected, len(aya.hand)) == (
        2,
        0,
        3,
        False,
        4,
    )
    assert fight.view().own.destiny_left == 60 - 16
