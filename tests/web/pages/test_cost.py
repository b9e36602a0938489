"""A command's work, counted in lines of Python run, does not grow with the GM's preparation."""

import sys

import pytest

from stolik.core import LIBRARY, Actor, State, replace
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids, load_game
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.testing import Sandbox
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts
from stolik.web.pages.render.screens import PageQuery, Screen


def lines_run(work):
    count, before = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


def cost_of_a_changed_number(game, prepared):
    sample = Sandbox(game).state
    foe = next(each for each in sample.all(Actor) if not each.playable)
    scenes = [replace(sample.scene, id=f"scene{number}", played=False) for number in range(prepared)]
    places = [LIBRARY] * prepared + [scene.id for scene in scenes]
    foes = [replace(foe, id=f"foe{number}", scene=place) for number, place in enumerate(places)]
    tables = Tables(SqliteStore.in_memory(), chance=Chance(1))
    table = tables.create_from(game, "A table", State([*sample.records(), *scenes, *foes]))
    tokens = [table.gm_token, tables.join(table.id, table.invite, "Anna").token]
    screens = [Screen(tables.seated(table.id, t), t, "en", PageQuery(), ["http://127.0.0.1"]) for t in tokens]
    hero = next(each for each in tables.seated(table.id, table.gm_token).state.present(Actor) if each.seat)
    counter = next(name for name, (low, high) in hero.bounds().items() if high > low + 1)

    def change(steps):
        value = hero.bounds()[counter][0] + steps
        tables.send(
            table.id, table.gm_token, {"type": "adjust", "record": hero.id, "counter": counter, "to": value}
        )
        for screen in screens:
            assert changed_parts(PageContext(screen, tables.seated(table.id, screen.token)))

    for steps in (1, 2, 1):
        change(steps)
    # The least of a few, since now and then the memory is tidied or the whole state is saved.
    counts = [lines_run(lambda steps=steps: change(steps)) for steps in (2, 1, 2)]
    return min(counts)


@pytest.mark.parametrize("game", game_ids())
def test_a_changed_number_is_no_more_work_with_three_hundred_scenes(game):
    small, large = (cost_of_a_changed_number(load_game(game), prepared) for prepared in (3, 300))
    assert large - small < 300, "A line or more is run for each prepared scene or foe"
