"""Stolik: dice, exact odds, and a table that knows the rules.

The names here are the whole public API. Each is imported when it is first used, to keep start-up short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadInput",
    "Die",
    "Odds",
    "Result",
    "StolikError",
    "Table",
    "__version__",
    "game_odds",
    "game_roll",
    "odds",
    "roll",
]

if TYPE_CHECKING:
    from stolik.analysis import Odds
    from stolik.core import BadInput, Die, Result, StolikError
    from stolik.rolls import game_odds, game_roll, odds, roll
    from stolik.table import Table

    __version__: str
else:
    _HOMES = {
        "Odds": "analysis",
        "Table": "table",
        **dict.fromkeys(["BadInput", "Die", "Result", "StolikError"], "core"),
        **dict.fromkeys(["game_odds", "game_roll", "odds", "roll"], "rolls"),
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            value = import_module("importlib.metadata").version("stolik")
        elif name in _HOMES:
            value = getattr(import_module(f"stolik.{_HOMES[name]}"), name)
        else:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
