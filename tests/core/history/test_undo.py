from itertools import permutations

import pytest

from stolik.core import GM_SEAT, BadInput, Forbidden, Option, Refusal
from stolik.core.actions.open_rolls import SpareFaces
from stolik.core.commands.pieces import Adjust, Rename
from stolik.core.commands.scenes import AddPack, PrepareScene
from stolik.core.game import load_game
from stolik.core.history.undo import headlines, plan_undo
from stolik.core.play import Amend, Redo, Undo
from stolik.i18n import say
from stolik.testing import Sandbox
from stolik_lantern.rules import AddShadow, Brave, Braving, Explorer, Shadow

BRAVE = Brave(explorer="ida", shadow="creeper")


def action_of(change):
    return change.entries[-1].action


def oil(table):
    return table.state.get(Explorer, "ida").oil


def test_undo_takes_the_latest_action_with_its_answers(table, ida):
    before = table.state
    table.do(BRAVE, ida, dice=[2, 3])
    table.answer("burn", ida, dice=[1])
    table.answer("accept", ida)
    table.undo()
    assert table.state == before
    assert table.log(ida).endswith("Undone: Ida braves Creeper")


def test_undo_is_the_gms_and_does_not_reach_seating(table, ida):
    with pytest.raises(Forbidden):
        table.do(Undo(), ida)
    with pytest.raises(Refusal, match="nothing to undo"):
        table.undo()


def test_later_additions_to_the_same_counter_stay(table, ida):
    first = action_of(table.do(Adjust(record="ida", counter="oil", by=1)))
    table.do(Adjust(record="ida", counter="oil", by=2))
    table.undo(first)
    assert oil(table) == 4


def test_only_what_was_really_added_is_taken_away(table, ida):
    table.do(Adjust(record="ida", counter="oil", by=50))
    assert oil(table) == 5
    table.undo()
    assert oil(table) == 2


def test_a_counter_stops_at_its_bound_and_the_gm_is_told(table, ida):
    gift = action_of(table.do(Adjust(record="ida", counter="oil", by=3)))
    table.do(Adjust(record="ida", counter="oil", by=-4))
    table.undo(gift)
    assert oil(table) == 0
    assert "Ida: Oil stops at its limit, 0" in table.log()
    table.do(Redo())
    assert oil(table) == 1


def adjusted(table, record, *changes):
    return [action_of(table.do(Adjust(record=record, counter=name, by=by))) for name, by in changes]


def test_undoing_in_any_order_ends_where_things_began(table, ida):
    before = table.state
    actions = adjusted(table, "ida", ("oil", 3), ("oil", -4), ("oil", 4), ("oil", -5))
    for order in permutations(actions):
        trial = table.fork()
        for action in order:
            trial.undo(action)
            trial.do(Redo())
            trial.undo(action)
        assert trial.state == before


def test_a_clamp_stays_while_what_called_for_it_does(table, ida):
    renamed = action_of(table.do(Rename(piece="ida", name="Iris")))
    gift, spent = adjusted(table, "ida", ("oil", 3), ("oil", -4))
    table.undo(gift)
    first, _ = adjusted(table, "ida", ("oil", 1), ("oil", 2))
    seen = []
    for action in (renamed, first, spent):
        table.undo(action)
        seen.append(oil(table))
    assert seen == [3, 2, 4]


def test_a_clamp_goes_with_the_bound_that_called_for_it():
    table = Sandbox(load_game("drd2"))
    before = table.state
    for action in adjusted(table, "radka", ("body", 2), ("body", -2)):
        table.undo(action)
    assert table.state == before


def test_records_come_back_in_their_order():
    table = Sandbox(load_game("torg"))
    table.join()
    before = table.state
    added = [action_of(table.do(AddPack(pack=name))) for name in ("destiny", "sample")]
    table.do(PrepareScene(title="Later"))
    after = table.state
    for action in added:
        table.undo(action)
    assert table.state.records()[:-1] == before.records()
    table.do(Redo())
    table.do(Redo())
    assert table.state == after


def test_a_later_write_to_the_same_field_goes_too_and_others_stay(table, ida):
    first = action_of(table.do(Rename(piece="ida", name="Iris")))
    table.do(Adjust(record="ida", counter="oil", by=1))
    table.do(Rename(piece="ida", name="Ivy"))
    going = [say(title) for title in headlines(plan_undo(table.past(), first), GM_SEAT)]
    assert going == ["Ida is now called Iris", "Iris is now called Ivy"]
    table.undo(first)
    assert (table.state.get(Explorer, "ida").name, oil(table)) == ("Ida", 3)


def test_an_open_roll_that_names_an_undone_piece_goes_with_it(table, ida):
    before = table.state
    made = action_of(table.do(AddShadow(name="Wisp")))
    table.do(Brave(explorer="ida", shadow=table.state.all(Shadow)[-1].id), ida)
    table.undo(made)
    assert table.state == before


def test_one_of_two_open_rolls_is_cancelled(table, ida, tom):
    first = action_of(table.do(BRAVE, ida))
    table.do(Brave(explorer="tom", shadow="creeper"), tom)
    table.answer("burn", ida)
    table.undo(first)
    assert ([roll.explorer for roll in table.rolls], oil(table)) == (["tom"], 2)
    with pytest.raises(Refusal, match="undone already"):
        table.undo(first)


def test_undos_are_taken_back_in_turn_until_something_else_happens(table, ida):
    for _ in range(2):
        table.do(Adjust(record="ida", counter="oil", by=1))
    seen = []
    for request in (Undo(), Undo(), Redo(), Redo(), Undo()):
        table.do(request)
        seen.append(oil(table))
    assert seen == [3, 2, 3, 4, 3]
    table.do(Adjust(record="ida", counter="nerve", by=-1))
    with pytest.raises(Refusal, match="not an undo"):
        table.do(Redo())


def test_undoing_what_players_never_saw_tells_them_nothing(table, ida):
    log = table.log(ida)
    table.do(Adjust(record="lurker", counter="dread", by=1))
    table.undo()
    table.do(Redo())
    assert table.log(ida) == log


def test_amend_keeps_the_dice_replays_answers_and_asks_the_last_one_again(table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    table.answer("burn", ida, dice=[4])
    table.answer("accept", ida)
    assert table.state.get(Shadow, "creeper").gone
    table.do(Amend(terms={"darkness": 2}))
    (roll,) = table.rolls
    assert ([die.face for die in roll.dice], roll.total) == ([2, 3, 4], 7)
    assert not table.state.get(Shadow, "creeper").gone
    assert (oil(table), table.options(ida)) == (1, ["burn", "accept"])


def test_faces_that_an_amendment_did_not_reach_are_kept_for_later(table, ida, monkeypatch):
    final_burn = [Option("ida", "burn", final=True), Option("ida", "accept")]
    monkeypatch.setattr(Braving, "options", lambda self, state: final_burn)
    table.do(BRAVE, ida, dice=[2, 3])
    table.answer("burn", ida, dice=[6])
    table.do(Amend(terms={"darkness": 1}))
    table.do(Amend(terms={"darkness": 2}))
    assert len(table.rolls[0].dice) == 2
    table.answer("burn", ida, dice=[])
    assert [die.face for die in table.rolls[0].dice] == [2, 3, 6]
    table.answer("accept", ida)
    assert table.state.all(SpareFaces) == []


def test_undo_after_amend_goes_back_to_before_the_action(table, ida):
    before = table.state
    table.do(BRAVE, ida)
    table.do(Amend(terms={"darkness": 1}))
    table.do(Amend(terms={"darkness": 3}))
    table.undo()
    assert table.state == before


@pytest.mark.parametrize(
    ("terms", "words"),
    [({"shadow": 1}, "cannot be amended"), ({"darkness": 4}, "most allowed is 3"), ({}, "Say what")],
)
def test_a_bad_amendment_changes_nothing(table, ida, terms, words):
    table.do(BRAVE, ida)
    before = table.state
    with pytest.raises(BadInput, match=words):
        table.do(Amend(terms=terms))
    assert table.state is before
