import gc
from contextlib import suppress

import pytest

from stolik.core import GM_SEAT, OpenRoll, Refusal, State, kept_until, remembered, replace
from stolik.core.actions.effects import Draft
from stolik_lantern.rules import Explorer

IDA, JON = Explorer(id="ida", name="Ida", oil=2), Explorer(id="jon", name="Jon", oil=3)


def following(earlier, *records):
    state = State(records)
    state._succeed(earlier)
    return state


def counted(function):
    """The function remembered, and a list that grows whenever it really runs."""
    runs = []

    def run(state, *args):
        runs.append(args)
        return function(state, *args)

    return remembered(run), runs


def test_a_result_lasts_until_a_record_that_it_read_changes():
    oil_of, runs = counted(lambda state, who: state.get(Explorer, who).oil)
    first = State([IDA, JON])
    assert [oil_of(first, "ida"), oil_of(first, "ida"), oil_of(first, "jon")] == [2, 2, 3]
    second = following(first, IDA, replace(JON, oil=1))
    assert [oil_of(second, "ida"), oil_of(second, "jon")] == [2, 1]
    assert runs == [("ida",), ("jon",), ("jon",)]
    assert oil_of(first, "jon") == 3


def test_a_kept_list_is_read_anew_and_picked_again_only_after_a_change_that_it_names():
    runs = []

    @kept_until("oil")
    def with_oil(state):
        runs.append(state)
        return [one for one in state.all(Explorer) if one.oil]

    first = State([IDA, JON])
    assert with_oil(first) == [IDA, JON]
    draft = Draft(first)
    renamed = draft.set(IDA, Explorer.name, "Ada")
    assert (with_oil(draft.state), len(runs)) == ([renamed, JON], 1)
    draft.add(JON, Explorer.oil, -3)
    assert with_oil(draft.state) == [renamed]
    draft.drop(IDA)
    assert with_oil(draft.state) == []
    assert (with_oil(first), len(runs)) == ([IDA, JON], 3)


def test_nothing_is_kept_until_a_roll_opens():
    with pytest.raises(TypeError, match="open roll"):
        kept_until(OpenRoll)


def test_a_counter_that_was_added_to_has_changed():
    draft = Draft(State([IDA]), quiet=True)
    draft.add(IDA, Explorer.oil, -1)
    assert draft.has_changed("oil")
    assert not draft.has_changed("name", Explorer)


def test_a_remembered_result_hangs_on_what_a_kept_list_read():
    with_oil = kept_until("oil")(lambda state: [one for one in state.all(Explorer) if one.oil])
    names, _ = counted(lambda state: [one.name for one in with_oil(state)])
    first = State([IDA, replace(JON, oil=0)])
    assert (len(with_oil(first)), names(first)) == (1, ["Ida"])
    draft = Draft(first)
    draft.add(JON, Explorer.oil, 1)
    assert names(draft.state) == ["Ida", "Jon"]


def test_a_record_that_was_looked_for_in_vain_counts_as_read():
    has_jon, _ = counted(lambda state: state.maybe(Explorer, "jon") is not None)
    first = State([IDA])
    assert [has_jon(first), has_jon(following(first, IDA, JON)), has_jon(first)] == [False, True, False]


def test_a_list_of_a_kind_is_read_with_its_length_and_order():
    names, _ = counted(lambda state: [one.name for one in state.all(Explorer)])
    first = State([IDA])
    assert names(first) == ["Ida"]
    assert names(following(first, IDA, JON)) == ["Ida", "Jon"]
    assert names(following(first, JON, IDA)) == ["Jon", "Ida"]


def test_what_an_inner_function_read_counts_for_the_outer_even_if_it_was_only_recalled():
    oil_of, _ = counted(lambda state, who: state.get(Explorer, who).oil)
    doubled, _ = counted(lambda state: 2 * oil_of(state, "ida"))
    first = State([IDA])
    assert (oil_of(first, "ida"), doubled(first)) == (2, 4)
    assert doubled(following(first, replace(IDA, oil=1))) == 2


def test_what_led_to_a_refusal_counts_for_the_function_that_caught_it():
    @remembered
    def burn(state):
        if not state.get(Explorer, "ida").oil:
            raise Refusal("No oil")

    @remembered
    def can_burn(state):
        with suppress(Refusal):
            return burn(state) is None
        return False

    dry = State([replace(IDA, oil=0)])
    assert (can_burn(dry), can_burn(following(dry, IDA))) == (False, True)


def test_a_rolls_children_hang_on_no_other_roll():
    children, runs = counted(lambda state: [roll.id for roll in state.get(OpenRoll, "one").children(state)])
    one, other = OpenRoll(id="one"), OpenRoll(id="other")
    first = State([one, other])
    assert children(first) == children(following(first, one, replace(other, secret=True))) == []
    assert len(runs) == 1
    assert children(following(first, one, other, OpenRoll(id="child", parent="one"))) == ["child"]


def test_results_are_no_work_for_the_cycle_collector():
    names, _ = counted(lambda state, seat: tuple(one.name for one in state.seen(Explorer, seat)))
    state = State([IDA, JON])
    assert names(state, GM_SEAT) == ("Ida", "Jon")
    ((key, result),) = state._memory.results.items()
    assert not any(map(gc.is_tracked, (key, result, *result.lists)))


def test_results_for_records_that_are_gone_do_not_pile_up():
    oil_of, _ = counted(lambda state, who: state.get(Explorer, who).oil)
    state = State()
    for number in range(1000):
        state = following(state, replace(IDA, id=str(number)))
        oil_of(state, str(number))
    assert len(state._memory.results) < 100


def test_of_an_inner_question_only_the_answer_counts():
    all_have_oil = remembered(lambda state: all(one.oil for one in state.all(Explorer)))
    middle = remembered(lambda state: "lit" if all_have_oil(state) else "dark")
    outer, runs = counted(lambda state: middle(state).upper())
    first = State([IDA, JON])
    states = [first, *(following(first, IDA, replace(JON, oil=oil)) for oil in (1, 0))]
    assert [outer(state) for state in states] == ["LIT", "LIT", "DARK"]
    assert len(runs) == 2


def test_an_inner_question_about_a_record_that_is_gone_is_not_taken_as_answered():
    has_oil = remembered(lambda state, who: state.get(Explorer, who).oil > 0)
    lit = remembered(lambda state: ["lit"] * has_oil(state, "jon"))
    first = State([IDA, JON])
    assert lit(first) == ["lit"]
    with pytest.raises(KeyError):
        lit(following(first, IDA))


def test_results_that_all_still_hold_do_not_pile_up_without_end():
    echo, state = remembered(lambda state, text: text), State([IDA])
    for number in range(40_000):
        echo(state, str(number))
    assert len(state._memory.results) < 20_000
