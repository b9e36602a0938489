"""A game's own commands, made from its quick rolls."""

from collections.abc import Callable
from typing import Any

from stolik.cli.terminal import Terminal
from stolik.cli.usage import Group
from stolik.core.game import load_game


class GameVerbs(Group):
    def __init__(self, game_id: str, terminal: Terminal) -> None:
        self.game = load_game(game_id)
        super().__init__(name=game_id, help=terminal.text(self.game.title))

    def makers(self) -> dict[str, Callable[[Terminal], Any]]:
        return {}
