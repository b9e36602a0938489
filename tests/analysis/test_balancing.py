import math
import random
import threading

import pytest

from stolik.analysis.simulator import Cancelled, main_fight, scene_fight, simulate
from stolik.analysis.simulator.balancing import FIRST_FRESH, Score, suggest, wanted_percent
from stolik.analysis.simulator.changes import Change, finer, ladders
from stolik.analysis.simulator.fights import Counts, play_fights
from stolik.analysis.simulator.results import remarks, summarise
from stolik.analysis.simulator.study import Study, plan_for
from stolik.core import BadInput, NotFound, Refusal, replace
from stolik.core.commands.balancing import CoreChangeFoes, NewCount
from stolik.core.game import game_ids, load_game
from stolik.core.play import Undo
from stolik.games.vazhno.gm_moves.allies import AddAlly
from stolik.i18n import LANGUAGES, localise, say
from stolik.testing import Sandbox
from stolik_lantern.rules import Shadow
from tests.analysis import cellar
from tests.analysis.cellar import Cellar, NeverBurn

GAME = Cellar(NeverBurn())


def creeper_alone():
    table = Sandbox(GAME)
    table.do(CoreChangeFoes(remove=("lurker",)))
    return table


def true_chance(state):
    """Ida has three misses to get past every shadow, each with 2d6 against its dread."""
    by_misses = [1, 0, 0]
    for shadow in state.present(Shadow):
        hit = sum(a + b >= shadow.dread for a in range(1, 7) for b in range(1, 7)) / 36
        by_misses = [
            sum(by_misses[before] * (1 - hit) ** (after - before) * hit for before in range(after + 1))
            for after in range(3)
        ]
    return sum(by_misses)


def balanced(fight, wanted):
    """In this process, which is quicker than starting another."""
    plan = plan_for(fight, 400, 1, "plain", wanted)
    return Study(fight, plan, lambda batches: ((b, b.play(fight)) for b in batches), lambda _: None).run()


@pytest.mark.slow
def test_a_game_with_only_plain_tactics_is_balanced_and_each_chance_is_the_true_one():
    table = creeper_alone()
    found = balanced(scene_fight(GAME, table.state), "deadly")
    assert (found.wanted, found.reached) == (0.4, True)
    misses = [abs(each.win.estimate - 0.4) for each in found.suggestions]
    assert misses == sorted(misses)
    before, truths = table.state, []
    for suggestion in found.suggestions:
        table.do(suggestion.command)
        truths.append(true_chance(table.state))
        assert suggestion.win.low < truths[-1] < suggestion.win.high
        table.do(Undo())
        assert list(table.state.records()) == list(before.records())
    # Dread 10 is hit once in 6, and nothing else comes within five points.
    assert pytest.approx(1 - (5 / 6) ** 3) in truths


class Coins:
    """Ladders whose rungs each move the log odds by a known step."""

    def __init__(self, seed, start, steps):
        self.rng, self.start, self.played = random.Random(seed), start, []
        self.ladders = [
            tuple(Change((step, rung), (f"{step} {rung}",), rung / 6) for rung in range(1, 7))
            for step in steps
        ]

    def chance(self, command):
        step, rung = command or (0, 0)
        return 1 / (1 + (1 - self.start) / self.start * math.exp(-step * rung))

    def play(self, asked):
        self.played += asked
        chances = [(self.chance(change and change.command), len(numbers)) for change, numbers in asked]
        return [Score(sum(self.rng.random() < p for _ in range(n)), n) for p, n in chances]

    def suggest(self, wanted):
        [base] = self.play([(None, range(1000))])
        return suggest(wanted, base, lambda harder: self.ladders, self.play)


STEPS = (-1.5, -0.9, -0.6, -0.4, -0.3, -0.2, -0.1, -0.05, 0, 0, 0.3, 0.5)


def test_where_a_change_is_truly_within_five_points_one_comes_first_nine_times_in_ten():
    found = []
    for seed in range(150):
        rng = random.Random(-seed)
        start, wanted = rng.choice([(0.6, 0.9), (0.6, 0.4), (0.85, 0.7), (0.9, 0.4), (0.99, 0.7)])
        coins = Coins(
            seed, start, [math.copysign(rng.lognormvariate(-1.2, 1), wanted - start) for _ in STEPS]
        )
        if any(abs(coins.chance(rung.command) - wanted) <= 0.05 for each in coins.ladders for rung in each):
            found.append(abs(coins.chance(coins.suggest(wanted)[0].command) - wanted) <= 0.05)
    assert len(found) > 100
    assert sum(found) >= 0.9 * len(found)


def test_candidates_share_their_dice_the_hopeless_are_dropped_and_the_winners_get_fresh_ones():
    coins = Coins(1, 0.9, STEPS)
    found = coins.suggest(0.5)
    tried = [(change.command, numbers) for change, numbers in coins.played if change]
    assert {numbers for _, numbers in tried[: len(STEPS)]} == {range(24)}
    hopeless = sum(len(numbers) for (step, _), numbers in tried if step >= 0)
    assert hopeless <= 4 * 24 + 2 * 45
    for each in found:
        fresh = {
            n for command, numbers in tried for n in numbers if command == each.command and n >= FIRST_FRESH
        }
        assert len(fresh) == each.fights >= 400


def test_a_fight_that_is_near_already_is_left_as_it_is():
    [only] = Coins(1, 0.7, STEPS).suggest(0.7)
    assert (only.changes, only.command) == ((), None)


def test_a_change_does_not_come_before_the_fight_itself_if_that_is_nearer():
    ladder = (Change("step", ("a step",), 0.1),)
    found = suggest(
        0.7,
        Score(735, 1000),
        lambda harder: [ladder],
        lambda asked: [Score(round(len(numbers) * 0.655), len(numbers)) for _, numbers in asked],
    )
    assert [(each.command, each.win.estimate) for each in found] == [(None, 0.735), ("step", 0.655)]


def test_once_the_mark_is_hit_no_fresh_dice_go_on_a_change_that_would_not_be_listed():
    chances, fresh = {"near": 0.7, "far": 0.5}, set()

    def play(asked):
        fresh.update(change.command for change, each in asked if each.start >= FIRST_FRESH)
        return [Score(round(len(each) * chances[change.command]), len(each)) for change, each in asked]

    suggest(0.7, Score(950, 1000), lambda harder: [(Change(key, (key,), 0.3),) for key in chances], play)
    assert fresh == {"near"}


def test_a_stride_that_just_misses_is_followed_by_finer_steps():
    chances = {"stride": 0.62, "a": 0.7, "b": 0.8, "c": 0.9}
    stride, *steps = (Change(key, (key,), 0.3) for key in chances)

    def play(asked):
        return [Score(round(len(each) * chances[change.command]), len(each)) for change, each in asked]

    def easier(change, harder):
        return tuple(steps) if change is stride and not harder else ()

    first = suggest(0.7, Score(10, 1000), lambda harder: [(stride,)], play, finer=easier)[0]
    assert (first.command, first.win.estimate) == ("a", 0.7)


def test_only_the_foes_who_stay_are_made_weaker_or_stronger():
    table = creeper_alone()
    table.edit(table.state.get(Shadow, "creeper"), dread=8)
    table.do(CoreChangeFoes(add=("creeper",) * 2))
    fight = scene_fight(GAME, table.state)
    counts, *others = ladders(fight, fight.opponents, harder=False)
    for change in [change for ladder in others for change in ladder]:
        assert not {each.piece for each in change.command.counters} & set(change.command.remove)
    for harder, dread in ((False, 7), (True, 9)):
        step = finer(fight, fight.opponents, counts[-1], harder=harder)[0]
        assert list(map(say, step.words)) == ["Creeper: 2 fewer", f"Creeper: Dread 8 → {dread}"]


def test_a_group_that_is_left_out_is_named_with_its_number():
    fight = main_fight(load_game("torg"))
    counts = ladders(fight, fight.opponents, harder=False)[:2]
    assert {say(each[-1].words[0]) for each in counts} == {
        "Drowned rower ×5: left out",
        "Tidewarden: left out",
    }


def test_the_first_suggestions_interval_holds_its_true_chance_though_it_was_picked():
    held = []
    for seed in range(200):
        coins = Coins(seed, 0.9 if seed % 2 else 0.53, STEPS)
        first = coins.suggest(0.5)[0]
        held.append(first.win.low <= coins.chance(first.command) <= first.win.high)
    # Of honest intervals, 190 would hold on average, give or take 3.
    assert sum(held) >= 181


def test_a_chance_out_of_reach_is_said_to_be_so_with_the_nearest():
    table = creeper_alone()
    table.edit(table.state.get(Shadow, "creeper"), dread=18)
    found = balanced(scene_fight(GAME, table.state), "easy")
    assert found.reached is False
    assert [say(change) for change in found.suggestions[0].changes] == ["Creeper: Dread 18 → 9"]


def test_a_fight_that_does_not_end_is_not_balanced():
    with pytest.raises(Refusal, match="does not end"):
        balanced(main_fight(Cellar(cellar.Dither())), 70)


def test_balancing_can_be_cancelled():
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        simulate(main_fight(GAME), jobs=1, balance=5, progress=lambda done: cancel.set(), cancel=cancel)


@pytest.mark.parametrize(
    ("typed", "percent"), [(70, 70), ("70 %", 70), ("７０％", 70), (" Fair", 70), ("0", 0)]
)
def test_a_chance_is_read_as_people_type_it(typed, percent):
    assert wanted_percent(typed) == percent


@pytest.mark.parametrize("typed", ["", "0.7", "101", -1, "hard", "9" * 5000, True])
def test_any_other_chance_is_refused(typed):
    with pytest.raises(BadInput, match="from 0 to 100"):
        wanted_percent(typed)


@pytest.mark.parametrize("harder", [True, False])
@pytest.mark.parametrize("game_id", game_ids())
def test_the_greatest_change_of_each_kind_leaves_a_fight_and_can_be_told(game_id, harder):
    fight = main_fight(game := load_game(game_id))
    found = ladders(fight, fight.opponents, harder=harder)
    assert len(found) >= 4
    for ladder in found:
        table = Sandbox(game)
        table.do(ladder[-1].command)
        changed = scene_fight(game, table.state, scene=fight.scene)
        more = len(ladder[-1].command.add) - len(ladder[-1].command.remove)
        assert sum(len(group.members) for group in changed.opponents) == len(fight.foes) + more
        assert more >= 0 if harder else more <= 0
        assert all(localise(ladder[-1].words, language) for language in LANGUAGES)


def test_a_companion_or_a_beaten_foe_is_never_changed():
    table = Sandbox(game := load_game("vazhno"))
    scene = main_fight(game).scene
    table.do(AddAlly(name="Ferryman", scene=scene))
    table.do(CoreChangeFoes(counters=(NewCount(piece="guard", counter="tokens", to=0),)))
    fight = scene_fight(game, table.state, scene=scene)
    assert [foe.id for group in fight.opponents for foe in group.members] == ["king", "eel"]


def test_a_change_with_a_fault_changes_nothing():
    table = Sandbox(GAME)
    before = table.state
    for error, command in [
        (BadInput, CoreChangeFoes()),
        (NotFound, CoreChangeFoes(add=("creeper",), remove=("nobody",))),
        (
            BadInput,
            CoreChangeFoes(remove=("lurker",), counters=(NewCount(piece="creeper", counter="x", to=1),)),
        ),
    ]:
        with pytest.raises(error):
            table.do(command)
    assert table.state is before


def test_a_fight_that_fells_no_hero_says_so():
    table = creeper_alone()
    table.edit(table.state.get(Shadow, "creeper"), dread=2)
    fight = scene_fight(GAME, table.state)
    found = summarise(fight, 1, play_fights(fight, 1, range(5)))
    assert list(map(say, remarks(found))) == ["No hero ended a fight down."]
    assert remarks(replace(found, fights=101, cut_off=1)) == remarks(found)
    said = say(remarks(replace(found, fights=100, cut_off=1))[0])
    assert said == "Fights cut off at round 50, which do not count as wins: 1"


@pytest.mark.parametrize(
    ("falls", "said"),
    [
        ((3, 9, 2, 0), "In most danger: Bruno"),
        ((3, 9, 9, 0), "In most danger: Bruno, Isolde"),
        ((9, 9, 9, 9), "All the heroes are in the same danger."),
    ],
)
def test_no_hero_is_singled_out_by_a_tie(falls, said):
    fight = main_fight(load_game("torg"))
    down = {("down", hero.id, 0): count for hero, count in zip(fight.party, falls, strict=True)}
    found = summarise(fight, 1, Counts({("winner", "foes", 0): 9, **down}))
    assert list(map(say, remarks(found))) == [said]
