import pytest

from stolik.core import Forbidden
from stolik.core.play import Amend
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.characters.sheet_lines import Activity, Scar
from stolik.games.drd2.conflict.surprise import Ambush
from tests.games.drd2.tables import PLATE, rule


@rule("skills")
def test_a_general_skill_is_open_to_all_and_a_reserved_one_is_not(table):
    skills = (
        Activity(name="Track", profession="lovec"),
        Activity(name="Hex", profession="mag", reserved=True),
    )
    table.change("hero", activities=skills)
    table.act("hero", dice=[4, 4], how={"skill": "Track"})
    assert "= 8 " in table.card()
    with table.refusing("skills"):
        table.act("hero", how={"skill": "Hex"})
    table.do(AskRoll(profession="mag", reserved=True, challenge=False))
    assert not any(option.startswith("roll") for option in table.options(table.ann))


@rule("action-kinds")
def test_obvious_demanding_and_impossible_actions(table):
    table.act("hero", dice=[], impossible=True, difficulty=2)
    assert (table.rolls, table["hero"].body_left) == ([], 5)
    table.act("hero", dice=[], obvious=True)
    assert "advantage" in table.options(table.ann)
    table.act("hero", dice=[1, 1], difficulty=2)
    assert table["hero"].body_left == 3
    with table.refusing("action-kinds"):
        table.act("hero", difficulty=4)
    with pytest.raises(Forbidden):
        table.act("hero", obvious=True, seat=table.ann)


@rule("largest-effect")
def test_only_the_largest_difficulty_counts(table):
    table.change("hero", items=(PLATE,), scars=(Scar(name="Limp", attribute="soul", hampers=("bojovnik",)),))
    table.act("hero", dice=[6, 6], how={"laden": True}, difficulty=1)
    assert "(+1 Difficulty) +2 Load: heavy (+1 Limp) = 2" in table.card()
    assert table["hero"].body_left == 3


@rule("immediacy")
def test_a_maneuver_is_paid_as_it_is_used(table):
    table.act("hero", "wolf", dice=[6, 6, 6], how={"presne": True})
    assert table["hero"].body_left == 4
    assert table.rolls[0].stage == "counters"


def test_amending_keeps_the_dice_of_both_sides(table):
    table.clash("hero", "wolf", [3, 3], [4, 4])
    table.do(Amend(terms={"bonus": 5}))
    assert "[3] [3] +5 set by hand = 11 → Win" in table.card()
    assert "[4] [4] +2 Characteristic = 10 → Loss" in table.card()


@pytest.mark.parametrize(
    "command",
    [
        *(
            Act(actor="hero", **call)
            for call in ({"bonus": 9}, {"vulnerable": True}, {"invulnerable": False})
        ),
        *(Act(actor="hero", **call) for call in ({"reach": 1}, {"obvious": True})),
        *(Ambush(actor="hero", target="wolf", **call) for call in ({"shock": 9}, {"cornered": True})),
    ],
)
def test_a_player_cannot_make_the_gms_calls(table, command):
    with pytest.raises(Forbidden):
        table.do(command, table.ann)
    table.do(command)
