import pytest

from stolik.core import GM
from stolik.core.commands.pieces import SitOut
from tests.games.drd2.tables import rule


def draw(table, who, target):
    table.clash(who, target, [6, 6], [1, 1])
    if "reveal" in table.options():
        table.answer("reveal")
    table.answer("go-on")
    table.answer("exhaust")


@rule("counter-action")
def test_a_counter_action_uses_the_initiative(table):
    table.add_creature("cub")
    table.add_hero("ally")
    table.fight("hero", "ally", "wolf", "cub")
    draw(table, "hero", "wolf")
    table.act("ally", "cub")
    assert table.options_of("wolf") == table.options_of("hero") == []
    with table.refusing("counter-action"):
        table.force("wolf", "counter")
    table.answer("counter", who="cub")
    with table.refusing("counter-action"):
        table.force("ally", "counter")


@rule("counter-action")
def test_an_enemy_may_counter_an_action_with_no_target(table):
    table.fight("hero", "wolf")
    table.act("hero", dice=[5, 4])
    assert table.options(table.ann) == ["reveal"]
    table.answer("counter", dice=[6, 6])
    table.answer("go-on")
    assert "exhaust" in table.options(table.ann)


@rule("counter-action")
def test_everyone_with_initiative_may_counter_a_flight(table):
    table.add_creature("cub")
    table.fight("hero", "wolf", "cub")
    table.act("hero", dice=[5, 4])
    table.answer("counter", who="wolf", dice=[1, 1])
    assert "[5]" not in table.card()
    table.answer("counter", who="cub", dice=[6, 6])
    assert "Hero: [5] [4] +2 Fighter = 11 → Loss" in table.card()


@rule("counter-action")
@pytest.mark.parametrize("answer", ["counter", "allow"])
def test_a_targets_answer_leaves_its_allies_their_chance(table, answer):
    table.add_hero("ally")
    table.fight("wolf", "hero", "ally")
    table.act("wolf", "hero", dice=[6, 6])
    table.answer(answer, table.ann)
    assert (table.options_of("ally"), table.options_of("wolf")) == (["counter"], ["reveal"])
    table.answer("reveal")
    assert "[6] [6]" in table.card()


@rule("counter-action")
def test_nothing_waits_where_only_the_actors_friends_have_their_initiative(table):
    table.add_hero("ally")
    table.fight("hero", "wolf", "ally")
    table.clash("hero", "wolf", [6, 6], [1, 1])
    assert table.options(table.ann) == ["mocne", "go-on"]


def won_by_a_bystander(table, *targets):
    table.add_hero("ally")
    table.fight("wolf", "hero", "ally")
    table.act("wolf", *targets, dice=[1, 1])
    table.answer("counter", who="ally", dice=[6, 6])
    for option in ("allow" if targets else "reveal", "go-on", "accept"):
        table.answer(option)


@rule("counter-action")
def test_a_bystanders_win_benefits_only_the_target(table):
    won_by_a_bystander(table, "hero")
    for other in ("wolf", "ally"):
        with table.refusing("counter-action"):
            table.answer("advantage", ally=other)
    table.answer("advantage")
    assert [table[who].advantage for who in ("hero", "ally", "wolf")] == [1, 0, 0]


@rule("counter-action")
def test_with_no_target_a_counter_action_can_only_harm_the_actor(table):
    won_by_a_bystander(table)
    assert table.options_of("ally") == ["lstive", "raise", "wound", "nothing"]


@rule("obrana")
def test_a_target_who_has_acted_counters_only_with_obrana(table):
    table.fight("hero", "wolf")
    draw(table, "hero", "wolf")
    spent = table.fork()
    table.act("wolf", "hero")
    assert "counter:presne" not in table.options(table.ann)
    table.answer("counter", table.ann)
    assert table["hero"].body_left == 4
    spent.change("hero", body=0)
    spent.act("wolf", "hero")
    assert spent.rolls[0].defenders == ()
    assert "does not counter" in spent.card()


@rule("obrana")
def test_a_target_with_no_resources_may_take_a_scar_for_obrana(table):
    """The scar gives 3: 1 for obrana, and 2 that are left for the draw."""
    table.fight("hero", "wolf")
    draw(table, "hero", "wolf")
    table.change("hero", body_left=0)
    table.act("wolf", "hero", dice=[6, 6], how={"finish": True})
    table.answer("counter", table.ann, dice=[1, 1])
    table.answer("go-on")
    table.answer("exhaust", table.ann)
    assert (table["hero"].limit("body"), table["hero"].out, table.rolls) == (4, False, [])


def test_an_action_does_not_wait_for_an_actor_who_has_left(table):
    table.fight("hero", "wolf")
    table.act("hero", dice=[5, 4])
    table.do(SitOut(actor="hero"))
    assert [waiting.seat for waiting in table.view().rolls[0].waiting] == [GM]


@rule("counter-action")
@pytest.mark.parametrize(("option", "dice"), [("counter", [1, 1]), ("allow", [])])
@pytest.mark.parametrize(
    ("alone", "cubs_player", "waits"), [(False, None, True), (True, None, False), (True, "player-2", True)]
)
def test_a_target_that_answers_alone_passes_for_its_own_seat_only(
    table, option, dice, alone, cubs_player, waits
):
    table.join()
    table.add_creature("cub", seat=cubs_player)
    table.fight("hero", "wolf", "cub")
    table.act("hero", "wolf", dice=[6, 6])
    table.answer(option, who="wolf", dice=dice, alone=alone)
    assert (table.options_of("cub"), "reveal" in table.options(table.ann)) == (["counter"] * waits, waits)
