from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stolik.analysis import Odds, distribution, exact
from stolik.analysis.cache import TallyCache
from stolik.analysis.tallies import Tally, added
from stolik.core import BadInput
from tests.analysis.oracles import brute_force, disagreements

BILLIONTH = Fraction(1, 10**9)


def interpret(dice, kind, *parts):
    """A step that any tree of tuples can stand for."""
    match kind, *parts:
        case "die", sides:
            return dice(sides)
        case "plus", number, inner:
            return number + dice.roll(interpret, *inner)
        case "capped", most, inner:
            return min(most, dice.roll(interpret, *inner) - 1)
        case "times", number, inner:
            return number * interpret(dice, *inner)
        case "total", *inners:
            return dice.total(*[(interpret, *inner) for inner in inners])
        case "both", first, second:
            return dice.roll(interpret, *first) + dice.roll(interpret, *second)
        case "if-odd", test, then, otherwise:
            return dice.roll(interpret, *(then if dice.roll(interpret, *test) % 2 else otherwise))


numbers = st.integers(-9, 9)
programs = st.recursive(
    st.tuples(st.just("die"), st.sampled_from([1, 2, 3, 9, 10])),
    lambda inner: st.one_of(
        st.tuples(st.sampled_from(["plus", "capped", "times"]), numbers, inner),
        st.lists(inner, max_size=3).map(lambda inners: ("total", *inners)),
        st.tuples(st.just("both"), inner, inner),
        st.tuples(st.just("if-odd"), inner, inner, inner),
    ),
    max_leaves=4,
)


@given(programs)
def test_any_finite_step_has_exactly_the_odds_of_brute_force(program):
    odds = distribution(interpret, *program)
    assert dict(odds) == brute_force(interpret, *program)
    assert odds.unexplored == 0


@given(*[st.dictionaries(st.integers(-20, 20), st.integers(1, 10**30), min_size=15)] * 2)
def test_a_packed_sum_is_the_sum_of_every_pair(left, right):
    pairs = Counter()
    for first, count in left.items():
        for second, other in right.items():
            pairs[first + second] += count * other
    totals = sum(left.values()), sum(right.values())
    assert added(Tally(left, totals[0]), Tally(right, totals[1])) == (pairs, totals[0] * totals[1])


def die(dice, sides):
    return dice(sides)


@pytest.mark.parametrize(
    "use",
    [
        lambda n: n + 1 if n != 7 else 0,
        lambda n: n + 1 if n - 7 else 0,
        lambda n: 0 if n in {7} else n,
        lambda n: 0 if f"{n}" == "7" else n,
        lambda n: 0 if isinstance(n, int) else n,
        lambda n: n + n,
        lambda n: 3 - n,
        lambda n: (n + 1, "kept"),
    ],
)
def test_a_step_that_looks_at_a_total_is_not_taken_to_only_add_to_it(use):
    def step(dice):
        return use(dice.roll(die, 12))

    assert dict(distribution(step)) == brute_force(step)


def calls_itself(dice, sides):
    face = dice(sides)
    return face + dice.roll(calls_itself, sides) if face == sides else face


def carries_a_total(dice, sides, total=0):
    face = dice(sides)
    return dice.roll(carries_a_total, sides, total + face) if face == sides else total + face


def loops(dice, sides):
    total = 0
    while (face := dice(sides)) == sides:
        total += face
    return total + face


def goes_through_a_total(dice, sides):
    face = dice(sides)
    return face + dice.total((goes_through_a_total, sides), (die, 1)) - 1 if face == sides else face


@pytest.mark.parametrize("step", [calls_itself, carries_a_total, loops, goes_through_a_total])
@pytest.mark.parametrize("sides", [2, 6, 20])
def test_a_die_explodes_the_same_however_it_is_written(step, sides):
    odds = distribution(step, sides)
    assert 0 < odds.unexplored <= BILLIONTH
    assert sum(odds.values()) + odds.unexplored == 1
    for total, chance in odds.items():
        assert total % sides
        assert chance == Fraction(1, sides ** (total // sides + 1))


def splits(dice):
    return max(dice.roll(splits), dice.roll(splits)) + 1 if dice(12) == 12 else 0


def rerolls_and_then_rolls_more(dice):
    face = dice(6)
    return face if face > 1 else dice.roll(rerolls_and_then_rolls_more) % 3 + dice(2)


@pytest.mark.parametrize("step", [splits, rerolls_and_then_rolls_more])
def test_other_recursions_are_within_what_brute_force_leaves_open(step):
    odds, least = distribution(step), brute_force(step, floor=1e-6)
    unknown = 1 - sum(least.values())
    assert odds.unexplored <= BILLIONTH < unknown < 0.01
    for result in {*odds, *least}:
        assert -BILLIONTH <= odds.get(result, 0) - least.get(result, 0) <= unknown


def many_exploding(dice, count):
    return dice.total(*[(calls_itself, 10)] * count)


@pytest.mark.parametrize("count", [7, 15, 300])
@pytest.mark.slow
def test_what_is_left_out_is_bounded_in_all_and_not_for_each_die(count):
    odds = distribution(many_exploding, count)
    assert 0 < odds.unexplored <= BILLIONTH
    assert 0 <= Fraction(count, 10**count) - odds.get(count + 1, 0) < 1e-35
    assert odds.mean == pytest.approx(count * 5.5 / 0.9)


def pool(dice, count):
    return dice(6) + dice.roll(pool, count - 1) if count else 0


def test_deep_but_finite_dice_are_exact():
    odds = distribution(pool, 40)
    assert (odds.unexplored, odds.mean, odds[41]) == (0, 140, Fraction(40, 6**40))


def test_a_nested_step_is_worked_out_once():
    runs = []

    def inner(dice):
        runs.append(dice(6))
        return runs[-1] // 2

    def outer(dice, bonus):
        return dice.roll(inner) * dice.roll(inner) + bonus

    assert distribution(outer, 0)[9] == distribution(outer, 1)[10] == Fraction(1, 36)
    assert runs == [1, 2, 3, 4, 5, 6]


def never_ends(dice):
    return dice.roll(never_ends)


def counts_for_ever(dice, count):
    return dice.roll(counts_for_ever, count + 1)


def too_wide(dice):
    return dice(10**9)


def too_many_paths(dice):
    return max(dice(6) for _ in range(9))


def too_long_a_sum(dice):
    return dice.total(*[(die, 1000)] * 1000)


@pytest.mark.parametrize(
    "call", [(never_ends,), (counts_for_ever, 0), (too_wide,), (too_many_paths,), (too_long_a_sum,)]
)
def test_a_step_that_is_too_costly_is_refused(call):
    with pytest.raises(BadInput, match="too long"):
        distribution(*call, seconds=0.05)


def test_a_fault_in_a_step_is_not_swallowed():
    with pytest.raises(ZeroDivisionError):
        distribution(lambda dice: 1 // (dice.roll(die, 12) - 7))


def test_the_cache_drops_the_least_recently_used_to_stay_within_its_size():
    cache = TallyCache(capacity=250)
    hundred = Tally(dict.fromkeys(range(100), 1), 100)
    for key in "aaab":
        cache.put(key, hundred)
    cache.get("a")
    cache.put("c", hundred)
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]


def test_threads_share_a_cache_that_is_too_small(monkeypatch):
    cache = TallyCache(capacity=300)
    monkeypatch.setattr(exact, "known_steps", cache)
    counts = [*range(1, 9)] * 20
    with ThreadPoolExecutor(4) as threads:
        means = list(threads.map(lambda count: distribution(pool, count).mean, counts))
    assert means == [Fraction(7, 2) * count for count in counts]
    assert 0 < cache.size <= 300


def test_odds_are_a_read_only_mapping():
    odds = Odds({2: 1, 3: 2, 5: 4}, 8)
    assert odds == {2: Fraction(1, 8), 3: Fraction(1, 4), 5: Fraction(1, 2)}
    assert (odds.unexplored, odds.mean, odds.at_least(3)) == (Fraction(1, 8), Fraction(7, 2), Fraction(3, 4))
    assert 4 not in odds
    for mapping in (odds, odds.counts):
        with pytest.raises(TypeError):
            mapping[2] = 1


def test_the_check_of_samples_tells_a_wrong_chance_from_luck():
    assert not disagreements(Counter(a=520, b=480), {"a": 0.5, "b": 0.5, "c": 0})
    assert disagreements(Counter(a=600, b=400), {"a": 0.5, "b": 0.5}).keys() == {"a", "b"}
    assert "c" in disagreements(Counter(a=999, c=1), {"a": 1.0})
