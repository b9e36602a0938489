"""What the first release's manual shows outside the public packages stays where it was."""

import importlib
import inspect

import pytest

FIRST_RELEASE = {
    "stolik.analysis.distribution": "step args seconds",
    "stolik.analysis.quick_odds": "roll seconds",
    "stolik.analysis.hint": "forecast",
    "stolik.analysis.simulator.simulate": "fight fights seed jobs progress cancel",
    "stolik.analysis.simulator.main_fight": "game pack",
    "stolik.analysis.simulator.scene_fight": "game state scene add remove",
    "stolik.analysis.simulator.Simulations": "jobs",
    "stolik.core.game.load_game": "game_id",
    "stolik.core.engine.apply": "game state seat command chance quiet remembered",
    "stolik.core.play.play": "game state seat request chance past",
}
CLASSES = [
    "stolik.core.tactics.Tactics",
    *(f"stolik.core.views.{name}" for name in ("PieceView", "RollView", "Choice", "GameView")),
]


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


@pytest.mark.parametrize("path", FIRST_RELEASE)
def test_a_call_of_the_first_release_still_fits(path):
    names = FIRST_RELEASE[path].split()
    parameters = inspect.signature(imported(path)).parameters
    assert list(parameters)[: len(names)] == names
    assert all(added.default is not added.empty for added in list(parameters.values())[len(names) :])


@pytest.mark.parametrize("path", CLASSES)
def test_a_class_is_still_there(path):
    assert inspect.isclass(imported(path))
