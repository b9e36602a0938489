import pytest

from stolik.games.vazhno.characters.change_scene import ChangeScene
from stolik.games.vazhno.characters.editing import WriteLine
from stolik.games.vazhno.gm_moves.allies import AddAlly, Ally
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides
from stolik.games.vazhno.player_moves.moves import Act, Attack


@pytest.mark.rule("vazhno", "gm-ally")
def test_any_player_rolls_for_an_ally_but_not_for_an_extra(table):
    table.do(AddAlly(name="Passer-by"))
    table.refuses(Act(actor=table.newest(Ally).id), "gm-ally")
    table.do(AddAlly(name="Smith", lines=(("burly", "smith"),)))
    smith, orc = table.newest(Ally), table.foe(6)
    for seat in (table.ann, table.bob):
        table.play(Attack(actor=smith.id, targets=(orc.id,), lines=(0,)), [1, 6, 6], seat)
    assert table.fresh(orc).tokens == 4
    table.do(ChangeSides(character=smith.id))
    assert (table.newest(Opponent).rank, table.names(Ally)) == ("enemy", ["Passer-by"])


def test_a_hidden_allys_rolls_are_the_gms_alone(table):
    table.do(AddAlly(name="Spy", lines=(("royal", "informer"),), hidden=True))
    spy = table.newest(Ally).id
    table.do(Strike(targets=(spy,)))
    assert table.options(table.ann) == []
    table.answer("roll:0", dice=[1, 1, 1])
    assert [option for option in table.options(table.ann) if not option.startswith("help")] == []
    assert "informer" not in table.log(table.ann) + repr(table.view(table.ann))
    table.answer("accept")
    table.do(ChangeScene(actor=spy, fact="The door is ajar"))
    assert table.options(table.ann) == ["agree", "refuse"]
    for _ in range(2):
        table.answer("agree")
    assert (table.names(Fact), table.newest(Ally).tokens) == (["The door is ajar"], 0)


def test_an_extra_who_is_given_a_line_gets_its_tokens(table):
    table.do(AddAlly(name="Passer-by"))
    table.do(WriteLine(character=table.newest(Ally).id, words=("retired", "guard")))
    assert (table.newest(Ally).tokens, table.newest(Ally).unconscious) == (2, False)
