import multiprocessing
import os
import threading
import time
from collections import Counter

import pytest

from stolik.analysis.simulator import (
    MOST_FIGHTS,
    MOST_JOBS,
    Cancelled,
    background,
    comparing,
    main_fight,
    scene_fight,
    simulate,
)
from stolik.analysis.simulator.comparing import DeskSimulations
from stolik.analysis.simulator.fights import play_fights
from stolik.analysis.simulator.results import remarks, summarise, wilson_interval
from stolik.analysis.simulator.workers import Workers
from stolik.core import BadInput, NotFound, Refusal, StolikError, replace
from stolik.core.commands.pieces import Remove
from stolik.core.formats.codec import encode_state
from stolik.core.formats.packs import built_in_pack
from stolik.core.game import load_game
from stolik.i18n import say
from stolik.testing import Sandbox
from stolik_lantern import game as lantern
from stolik_lantern.rules import Brave, Explorer, Shadow
from tests.analysis import cellar
from tests.analysis.cellar import Cellar, NeverBurn
from tests.analysis.oracles import disagreements

GAME = Cellar(NeverBurn())
# Ida has 3 nerve, and 2d6 reach the Creeper's dread of 8 in 15 ways.
HIT, MISS = 15 / 36, 21 / 36


def against_the_creeper(game=GAME):
    return scene_fight(game, Sandbox(game).state, remove=["lurker"])


def played(fight, fights):
    return summarise(fight, 1, play_fights(fight, 1, range(fights)))


def bars(histogram):
    return Counter({bar.value: bar.fights for bar in histogram.bars})


def names(fighters):
    return [fighter.name for fighter in fighters]


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = multiprocessing.active_children()
    yield
    assert set(multiprocessing.active_children()) <= set(before)


def test_every_figure_agrees_with_a_fight_worked_out_by_hand():
    result = played(against_the_creeper(), 3000)
    assert result.win.low < 1 - MISS**3 < result.win.high
    assert (result.fights, result.won + result.lost, result.cut_off) == (3000, 3000, 0)
    assert not disagreements(bars(result.rounds), {1: HIT, 2: MISS * HIT, 3: MISS**2})
    assert not disagreements(bars(result.spent[0]), {0: HIT, 1: MISS * HIT, 2: MISS**2 * HIT, 3: MISS**3})
    assert result.rounds.mean == pytest.approx(1 + MISS + MISS**2, abs=0.05)
    assert bars(result.casualties) == {0: result.won, 1: result.lost}
    assert [(hero.name, hero.fights) for hero in result.down] == [("Ida", result.lost)]


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(hits, trials, low, high):
    found = wilson_interval(hits, trials)
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)
    assert 0 <= found.low <= found.estimate <= found.high <= 1


def test_a_copy_of_a_foe_makes_the_fight_harder():
    fight = scene_fight(GAME, Sandbox(GAME).state, add=["creeper"], remove=["lurker", "lurker"])
    assert names(fight.foes) == ["Creeper", "Creeper 2"]
    win = played(fight, 2000).win
    assert win.low < HIT**2 * (1 + 2 * MISS + 3 * MISS**2) < win.high


def test_the_harm_is_laid_to_the_foe_that_does_it():
    table = Sandbox(GAME)
    table.edit(table.state.get(Shadow, "creeper"), dread=2)
    result = played(scene_fight(GAME, table.state, add=["lurker"]), 100)
    assert [(foe.name, foe.count, foe.share) for foe in result.harm] == [("Lurker", 2, 1), ("Creeper", 1, 0)]
    assert list(map(say, remarks(result))) == ["Does most harm: Lurker ×2", "In most danger: Ida"]


def test_clever_tactics_are_refused_where_there_are_none():
    with pytest.raises(BadInput, match="has only plain tactics"):
        simulate(main_fight(GAME), tactics="clever")
    with pytest.raises(BadInput, match="plain or clever"):
        simulate(main_fight(GAME), tactics="sly")


def test_a_pack_names_its_main_fight_or_else_it_is_the_opening():
    pack = built_in_pack(GAME, "sample")
    assert names(main_fight(GAME).foes) == ["Creeper", "Lurker"]
    fight = main_fight(GAME, replace(pack, header=replace(pack.header, main_fight="vault")))
    assert (fight.title, names(fight.party), names(fight.foes)) == ("The vault", ["Ida"], ["Keeper"])


def test_a_live_table_fights_as_it_stands_without_its_open_rolls_and_is_not_changed():
    table = Sandbox(GAME)
    table.join("tom")
    table.edit(table.state.get(Explorer, "tom"), nerve=1)
    table.do(Brave(explorer="tom", shadow="creeper"), dice=[6, 6])
    saved = encode_state(table.state)
    result = played(scene_fight(GAME, table.state, remove=["lurker"]), 1000)
    assert names(result.party) == ["Tom"]
    assert result.win.low < HIT < result.win.high
    assert encode_state(table.state) == saved


def test_chance_in_the_set_up_is_taken_anew_for_each_fight():
    result = played(against_the_creeper(cellar.ShakyCellar(NeverBurn())), 2000)
    assert result.win.low < 1 - (MISS + MISS**2 + MISS**3) / 3 < result.win.high


def test_a_fight_that_does_not_end_is_cut_off_and_counted():
    result = played(main_fight(Cellar(cellar.Dither())), 5)
    assert (result.won, result.lost, result.cut_off, result.win.estimate) == (0, 0, 5, 0)
    assert bars(result.rounds) == {result.round_limit: 5}
    assert "does not end" in say(remarks(result)[0])


def test_a_round_that_does_not_end_is_an_error():
    with pytest.raises(Refusal, match="A round never ends"):
        played(main_fight(Cellar(cellar.DitherInOneRound())), 1)


def test_a_fight_needs_tactics_a_party_and_foes():
    table = Sandbox(GAME)
    with pytest.raises(BadInput, match="has no tactics"):
        main_fight(lantern)
    with pytest.raises(BadInput, match="no foes"):
        scene_fight(GAME, table.state, remove=["creeper", "lurker"])
    with pytest.raises(BadInput, match="Too many fighters"):
        scene_fight(GAME, table.state, add=["keeper"] * 99)
    for wrong in ({"add": ["nobody"]}, {"remove": ["nobody"]}, {"scene": "nobody"}):
        with pytest.raises(NotFound, match="nobody"):
            scene_fight(GAME, table.state, **wrong)
    table.edit(table.hero_of(table.join("ida")), nerve=0)
    with pytest.raises(BadInput, match="no party"):
        scene_fight(GAME, table.state)
    table.do(Remove(piece="ida"))
    table.do(Remove(piece="tom"))
    with pytest.raises(BadInput, match="no party"):
        scene_fight(GAME, table.state)


@pytest.mark.parametrize(
    ("fights", "jobs", "cause"),
    [(0, 1, "fights"), (MOST_FIGHTS + 1, 1, "fights"), (9, 0, "jobs"), (9, MOST_JOBS + 1, "jobs")],
)
def test_fights_and_jobs_have_limits(fights, jobs, cause):
    with pytest.raises(BadInput, match=f"number of {cause} must be"):
        simulate(main_fight(GAME), fights, jobs=jobs)


@pytest.mark.slow
def test_one_seed_gives_one_result_whatever_the_jobs():
    fight, told = main_fight(GAME), []
    here = played(fight, 301)
    assert simulate(fight, 301, seed=1, jobs=1) == here
    assert simulate(fight, 301, seed=1, jobs=3, progress=told.append) == here
    assert told == sorted(set(told))
    assert told[-1] == 301
    assert play_fights(fight, -1, range(301)) != play_fights(fight, 1, range(301))


def test_a_seed_that_was_picked_is_reported():
    fight = main_fight(GAME)
    result = simulate(fight, 50)
    assert result == summarise(fight, result.seed, play_fights(fight, result.seed, range(50)))


def test_counts_do_not_grow_with_the_fights():
    fight = against_the_creeper()
    assert play_fights(fight, 1, range(200)).keys() == play_fights(fight, 1, range(2000)).keys()


def test_fights_run_at_a_lower_priority():
    result = simulate(main_fight(Cellar(cellar.ReportNiceness())), 1)
    assert result.spent[0].mean >= min(os.nice(0) + 5, 19)


def test_cancelling_stops_the_processes():
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        simulate(main_fight(GAME), MOST_FIGHTS, jobs=2, progress=lambda done: cancel.set(), cancel=cancel)


@pytest.mark.parametrize(
    ("tactics", "said"),
    [(cellar.BraveNothing(), "cannot carry this fight on.*nothing"), (cellar.Crash(), "unexpectedly")],
)
def test_a_worker_that_fails_is_an_error_and_not_a_hang(tactics, said):
    with pytest.raises(StolikError, match=said):
        simulate(main_fight(Cellar(tactics)), 10)


@pytest.fixture
def simulations():
    running = DeskSimulations(jobs=1)
    yield running
    running.close()


def until(simulations, key, holds=lambda progress: progress.finished):
    deadline = time.monotonic() + 120
    while not holds(progress := simulations.progress(key)):
        assert time.monotonic() < deadline, progress
        time.sleep(0.01)
    return progress


def test_a_background_result_is_kept_until_it_is_cancelled(simulations):
    fight = against_the_creeper()
    assert not simulations.start("trial", fight, 200, seed=1).finished
    ended = until(simulations, "trial")
    assert (ended.status, ended.done, ended.result) == ("done", 200, played(fight, 200))
    simulations.cancel("trial")
    assert simulations.progress("trial") is None


def test_background_simulations_take_turns_and_only_so_many_may_wait(simulations, monkeypatch):
    monkeypatch.setattr(background, "MOST_UNFINISHED", 2)
    fight = main_fight(GAME)
    simulations.start("long", fight, MOST_FIGHTS)
    simulations.start("next", fight, 10)
    with pytest.raises(Refusal, match="busy"):
        simulations.start("third", fight, 10)
    assert until(simulations, "long", lambda progress: progress.done).status == "running"
    assert simulations.progress("next").status == "waiting"
    simulations.cancel("long")
    assert until(simulations, "next").status == "done"


def test_a_page_has_a_figure_before_any_worker_answers(simulations, monkeypatch):
    answering = threading.Event()

    def never(self, batches):
        answering.wait(60)
        raise Cancelled

    monkeypatch.setattr(Workers, "start", lambda self: None)
    monkeypatch.setattr(Workers, "play", never)
    simulations.compare("page", fight := against_the_creeper(), "creeper", clever=False, balance=None)
    try:
        first = until(simulations, "page", lambda progress: progress.so_far).so_far
    finally:
        simulations.cancel("page")
        answering.set()
    assert first == played(fight, first.fights)


def test_a_page_that_starts_anew_plays_no_fight_again(simulations, monkeypatch):
    simulations.compare("page", fight := against_the_creeper(), "creeper", clever=False, balance=None)
    result = until(simulations, "page").result
    monkeypatch.delattr(Workers, "start")
    simulations.compare("again", fight, "creeper", clever=False, balance=None)
    assert until(simulations, "again").result == result == played(fight, 1000)


def test_a_page_that_stops_or_starts_anew_keeps_its_figures_and_suggestions(simulations, monkeypatch):
    def quickly(self, batches):
        return ((each, Counter({("winner", "party", 0): len(each.numbers)})) for each in batches)

    monkeypatch.setattr(Workers, "start", lambda self: None)
    monkeypatch.setattr(Workers, "play", quickly)
    monkeypatch.setattr(comparing, "_FIRST_LOOK_SECONDS", 0)
    fight = main_fight(load_game("vazhno"))
    assert simulations.recall("belfry", clever=False, balance=100).so_far is None
    simulations.compare("page", fight, "belfry", clever=False, balance=100)
    result = until(simulations, "page").result
    assert result.suggestions
    stopped = simulations.recall("belfry", clever=False, balance=100)
    assert (stopped.status, stopped.so_far, stopped.beside.fights) == ("cancelled", result, 400)

    seen, tell = [], comparing._Comparison._tell
    monkeypatch.setattr(
        comparing._Comparison, "_tell", lambda run, *args: seen.append(run.progress) or tell(run, *args)
    )
    simulations.compare("again", fight, "belfry", clever=False, balance=99)
    until(simulations, "again")
    assert {(each.so_far.fights, each.beside.fights) for each in seen} == {(1000, 400)}
    assert {each.so_far.wanted for each in seen} <= {None, 0.99}


def test_a_background_failure_is_told(simulations):
    simulations.start("trial", main_fight(Cellar(cellar.BraveNothing())), 10)
    failed = until(simulations, "trial")
    assert (failed.status, "cannot carry" in say(failed.error)) == ("failed", True)
