"""Test a game: by example in a `Sandbox`, by random play with `check_game`, and by a recorded playthrough."""

from stolik.testing.conformance import Coverage, check_game
from stolik.testing.declarations import check_declarations
from stolik.testing.playthrough import record_playthrough
from stolik.testing.sandbox import Sandbox

__all__ = ["Coverage", "Sandbox", "check_declarations", "check_game", "record_playthrough"]
