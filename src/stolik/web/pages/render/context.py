"""What the templates of a table's page are given, worked out from one seat's view."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from markupsafe import Markup

from stolik.core import GM, PLAYERS, Offer, Seat, State
from stolik.core.views import Choice, GameView, PieceView, RollView, piece_view
from stolik.table.lazy import lazy
from stolik.table.long_entries import brief_lines
from stolik.table.snapshot import Seated
from stolik.web import links
from stolik.web.pages.render.game_screens import GameTemplate, made, screens_of
from stolik.web.pages.render.screens import Screen
from stolik.web.pages.render.simulation import SimulationRun
from stolik.web.pages.render.templating import by_id

T = TypeVar("T")
Args = TypeVarTuple("Args")


class RollCard(NamedTuple):
    """An open roll with its children. `choices` are the reader's own; the GM may take `others` too."""

    roll: RollView
    choices: list[Choice]
    others: list[Choice]
    children: list["RollCard"]

    @property
    def yours(self) -> bool:
        return any(not choice.chip_in for choice in self.choices)

    @property
    def waits_for_you(self) -> bool:
        return self.yours or any(child.waits_for_you for child in self.children)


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

    def old(self, template: str, macro: str, *args: Any) -> Markup:
        """A macro of the frame that is not a part yet."""
        return Markup(getattr(self.screen.jinja.get_template(template).module, macro)(*args).strip())

    def part(self, name: str, **more: Any) -> Markup:
        """A game's part, drawn whole, for a macro of the frame that is not a part yet."""
        from stolik.web.pages.render.tree import inline

        if name == "details":
            return inline(self, self.screens.details(more["roll"], more["choice"]))
        args = [getattr(each, "id", each) for each in more.values()]
        if name == "answers":
            args = [more["roll"].id, tuple(more["choices"])]
        return inline(self, getattr(self.screens, name)(self.seated.state, self.seat, *args))

    def _offers(self, *types: str) -> list[Offer]:
        return [offer for offer in self.seated.plain_offers if offer.command.__struct_config__.tag in types]

    @lazy
    def mine(self) -> list[PieceView]:
        """A player's actors, their heroes first."""
        mine = [piece for piece in self.view.scene.pieces if piece.mine and piece.actor]
        return sorted(mine, key=lambda piece: (not piece.playable, piece.seat != self.seat.id))

    @lazy
    def free_heroes(self) -> list[PieceView]:
        return [
            piece for piece in self.view.scene.pieces if piece.playable and piece.away and piece.seat is None
        ]

    @lazy
    def me(self) -> PieceView | None:
        """The character on a phone."""
        # A hero that the player has just made or brought is the one that they want to see.
        newest = [piece for piece in self.mine if piece.playable and piece.seat == self.seat.id][-1:]
        return by_id(self.mine, self.query.me) or next(iter(newest or self.mine), None)

    @lazy
    def cards(self) -> list[RollCard]:
        options = {prompt.id: prompt.options for prompt in self.seated.prompts}
        own = (GM,) if self.seat.is_gm else (self.seat.id, PLAYERS)
        cards = {
            roll.id: RollCard(
                roll,
                [choice for choice in options.get(roll.id, ()) if choice.seat in own],
                [choice for choice in options.get(roll.id, ()) if choice.seat not in own],
                [],
            )
            for roll in self.view.rolls
        }
        roots: list[RollCard] = []
        for card in cards.values():
            (cards[card.roll.parent].children if card.roll.parent in cards else roots).append(card)
        return roots

    def latest(self, count: int) -> Markup:
        from stolik.web.pages.parts.log import latest
        from stolik.web.pages.render.tree import inline

        return inline(self, latest(self, count))

    def whole_log(self) -> Markup:
        from stolik.web.pages.parts.log import log
        from stolik.web.pages.render.tree import inline

        return Markup(str(inline(self, log(self))).partition(">")[2].removesuffix("</section>"))

    def spoken(self) -> list[str]:
        """For a screen reader: the latest entry, and the open rolls."""
        told = [
            *(item.reports for item in self.seated.log[-1:]),
            *((roll.report,) for roll in self.view.rolls),
        ]
        sentences = (
            ". ".join(lines) for reports in told for lines in brief_lines(reports, self.screen.language)
        )
        return list(dict.fromkeys(sentences))

    @property
    def join_url(self) -> str:
        return links.join_url(self.screen.origin, self.table.id, self.seated.invite or "")

    def seat_url(self, token: str) -> str:
        return links.seat_url(self.screen.origin, self.table.id, token)
