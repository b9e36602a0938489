import pytest

from stolik.core import GM_SEAT
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.characters.creatures import EditCreature
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.drd2.characters.skills import ways_of
from stolik.games.drd2.helpers import FoundNetwork
from tests.games.drd2.tables import SWORD, rule


def ways(character):
    return [(way.key, way.attribute, way.bonus) for way in ways_of(character)]


@rule("creature-skills")
def test_the_characteristic_counts_for_what_is_listed_and_for_everything_if_nothing_is(table):
    table.change("wolf", items=(SWORD,), skills="Swimming")
    assert [bonus for _, _, bonus in ways(table["wolf"])] == [2] * 4
    table.do(
        EditCreature(creature="wolf", listed_skills=("tracking",), more_skills="Plavání, odes (Vliv), dig")
    )
    assert ways(table["wolf"]) == [
        *(("Sword", "body", 2), ("tracking", "soul", 2), ("swimming", "body", 2)),
        *(("odes (Vliv)", "influence", 2), ("dig", "body", 2)),
        *(("body", "body", 0), ("soul", "soul", 0), ("influence", "influence", 0)),
    ]


@rule("creature-skills")
@pytest.mark.parametrize(("listed", "lead"), [((), 0), (("melee",), 0), (("tracking",), 2)])
def test_skills_count_in_the_odds_of_a_clash(table, listed, lead):
    table.change("wolf", listed_skills=listed)
    assert Act(actor="hero", targets=("wolf",)).forecast(table.state, GM_SEAT).args[2] == lead


@rule("creature-skills")
@pytest.mark.parametrize(
    ("asked", "total"),
    [
        ({"attribute": "soul"}, 8),
        ({}, 6),
        ({"skilled": True}, 8),
        ({"attribute": "soul", "profession": "mag"}, 6),
    ],
)
def test_a_roll_that_is_asked_for_uses_a_skill_unless_the_gm_says_otherwise(table, asked, total):
    table.change("wolf", listed_skills=("tracking",))
    table.do(AskRoll(who=("wolf",), **asked))
    table.answer("roll", dice=[3, 3])
    assert sum(table.rolls[-1].actor.pair) + table.rolls[-1].actor.bonus == total


@rule("creature-skills")
@rule("networks")
def test_a_network_lists_one_skill(table):
    table.do(FoundNetwork(hero="hero", name="Scribes", listed_skill="lore", characteristic=3), table.ann)
    network = table.state.all(Creature)[-1]
    assert [way[1:] for way in ways(network)] == [("soul", 3), ("body", 0), ("soul", 0), ("influence", 0)]
    with table.refusing("networks"):
        table.do(EditCreature(creature=network.id, more_skills="trade"), table.ann)
