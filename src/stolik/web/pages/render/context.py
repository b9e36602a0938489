"""What the templates of a table's page are given, worked out from one seat's view."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from markupsafe import Markup

from stolik.core import GM, Offer, Seat, State
from stolik.core.views import GameView, piece_view
from stolik.table.lazy import lazy
from stolik.table.snapshot import Seated
from stolik.web import links
from stolik.web.pages.render.game_screens import GameTemplate, made, screens_of
from stolik.web.pages.render.screens import Screen
from stolik.web.pages.render.simulation import SimulationRun

T = TypeVar("T")
Args = TypeVarTuple("Args")


class PageContext:
    """What the templates of a table's page are given, as `m`."""

    def __init__(
        self,
        screen: Screen,
        seated: Seated,
        present: frozenset[str] = frozenset(),
        simulation: SimulationRun | None = None,
    ) -> None:
        self.screen = screen
        self.game = seated.game
        self.screens = screens_of(seated.game)
        self.query = screen.query
        self.seated = seated
        self.seat = seated.seat
        self.table = seated.table
        self.present = present
        self.simulation = simulation
        self.api = f"/api/v1/tables/{self.table.id}"
        self.players = [seat for seat in self.table.seats if seat.id != GM and not seat.removed]
        self.names = {seat.id: seat.name for seat in self.table.seats}

    @lazy
    def view(self) -> GameView:
        return self.seated.game_view

    def make(self, function: Callable[[State, Seat, *Args], T], *args: *Args) -> T:
        """What a function shows this seat of the state. It is kept until a record that it read changes."""
        return made(self.seated.state, function, self.seat, *args)

    def game_template(self, template: GameTemplate) -> Markup:
        """One of the game's plain templates, with all that docs/pages.md promises it."""
        given: dict[str, Any] = {"scene": template.scene} if template.name == "new" else {}
        if template.piece:
            piece = piece_view(self.seated.state, self.game, template.piece, self.seat)
            given = {"piece" if template.name == "piece" else "me": piece}
        if choice := template.choice:
            given = {"roll": template.roll, "choice": choice, "verb": choice.command.option.partition(":")[0]}
        given |= {"own": self.view.own, "view": self.view, "seat": self.seat, "offers": self._offers}
        return Markup(self.screen.jinja.get_template(f"game/{template.name}.html").render(given).strip())

    def _offers(self, *types: str) -> list[Offer]:
        return [offer for offer in self.seated.plain_offers if offer.command.__struct_config__.tag in types]

    @property
    def join_url(self) -> str:
        return links.join_url(self.screen.origin, self.table.id, self.seated.invite or "")

    def seat_url(self, token: str) -> str:
        return links.seat_url(self.screen.origin, self.table.id, token)
