"""A game's `Screens`, with its plain templates standing in for the functions that it leaves out."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, TypeVarTuple

from stolik.core import Choice, Game, Part, Screens, Seat, Standing, State, remembered
from stolik.core.views import RollView

T = TypeVar("T")
Args = TypeVarTuple("Args")


class GameTemplate(Part):
    """A game's plain template, which reads the whole view and so is drawn after every change.

    Its HTML takes its place in the part that holds it, and is empty if the template renders nothing.
    """

    name: str
    piece: str | None = None
    scene: str | None = None
    roll: RollView | None = None
    choice: Choice | None = None


@remembered
def made(state: State, function: Callable[..., T], seat: Seat, *args: Any) -> T:
    return function(state, seat, *args)


class GameScreens:
    """Each method gives the game's part for that place, kept until a record that it read changes."""

    def __init__(self, game: Game) -> None:
        self.given = given = game.screens or Screens()
        self.templates = {file.stem for file in (game.folder / "templates").glob("*.html")}
        self.top = self._of_piece(given.top, "top")
        self.act = self._of_piece(given.act, "act")
        self.sheet = self._of_piece(given.sheet, "sheet")
        self.cards = self._of_piece(given.cards, "cards")
        self.edit = self._of_piece(given.edit, "edit")
        self.print = self._of_piece(given.print, "print")
        self.piece = self._of_piece(given.piece, "piece")
        self.numbers = _or_else(given.numbers, None)
        self.glance = _or_else(given.glance, None)
        self.face = _or_else(given.face, None)
        self.status = _or_else(given.status, self._template("status"))
        self.moves = _or_else(given.moves, self._template("moves"))
        self.order = _or_else(given.order, self._template("order"))
        self.next_step = _or_else(given.next_step, None)
        self.lobby = _or_else(given.lobby, None)
        self.group = _or_else(given.group, None)

    def new(self, state: State, seat: Seat, scene: str | None) -> Part | None:
        if self.given.new:
            return made(state, self.given.new, seat, scene)
        return self._template("new", scene=scene)

    def answers(self, state: State, seat: Seat, roll: str, choices: tuple[Choice, ...]) -> Part | None:
        """`None` leaves each choice to `details`."""
        return made(state, self.given.answers, seat, roll, choices) if self.given.answers else None

    def details(self, roll: RollView, choice: Choice) -> Part | None:
        return None if self.given.answers else self._template("details", roll=roll, choice=choice)

    def standing(self, state: State, seat: Seat, piece: str) -> Standing:
        return made(state, self.given.standing, seat, piece) if self.given.standing else "ready"

    def _template(self, name: str, **given: Any) -> Part | None:
        return GameTemplate(name=name, **given) if name in self.templates else None

    def _of_piece(
        self, function: Callable[[State, Seat, str], Part | None] | None, name: str
    ) -> Callable[[State, Seat, str], Part | None]:
        return (
            _or_else(function, None) if function else lambda _, __, piece: self._template(name, piece=piece)
        )


def _or_else(
    function: Callable[[State, Seat, *Args], Part | None] | None, otherwise: Part | None
) -> Callable[[State, Seat, *Args], Part | None]:
    def part(state: State, seat: Seat, /, *args: *Args) -> Part | None:
        return made(state, function, seat, *args) if function else otherwise

    return part


screens_of = cache(GameScreens)
