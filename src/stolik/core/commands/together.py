"""The command that gives one command to several pieces, as one action."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Annotated, Any, Self

from msgspec import UNSET, Meta
from msgspec.structs import replace

from stolik.core.actions.answers import Answer
from stolik.core.actions.folding import folding_notes
from stolik.core.actions.forecast import Forecast
from stolik.core.actions.turn import Amendable, Turn
from stolik.core.commands.base import Command, GmCommand, Request
from stolik.core.commands.editing import line_at
from stolik.core.commands.pieces import Rename
from stolik.core.errors import BadInput, NeedsDice, Refusal, StolikError
from stolik.core.formats.codec import to_request
from stolik.core.formats.decoding import convert, in_field
from stolik.core.model.groups import GROUP_LIMIT, number_of, numbered, stem_of
from stolik.core.model.records import Piece
from stolik.core.model.references import map_references, references
from stolik.core.model.reports import Term
from stolik.core.model.seats import GM_SEAT, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id
from stolik.i18n import msg, say


class CoreTogether(GmCommand):
    """Carry out a `command`, written for the first of the `pieces`, for each of them in turn.

    With `targets`, it is written at the first of those too, and the pieces take them in turn.
    """

    pieces: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=GROUP_LIMIT)]
    command: Command
    targets: Annotated[tuple[Id, ...], Meta(max_length=GROUP_LIMIT)] = ()

    @classmethod
    def _from_sent(cls, value: dict[str, Any], kinds: tuple[type[Request], ...]) -> Self:
        if not isinstance(sent := value.get("command"), dict):
            return convert(value, cls)
        whole = convert(value | {"command": {}}, cls)
        if sent.get("type") == value["type"]:
            raise _unfit()
        try:
            command = to_request(sent, kinds)
        except BadInput as error:
            raise in_field(f"command.{error.field}".rstrip("."), error.fault or error.message) from None
        if not isinstance(command, Command):
            raise _unfit()
        return replace(whole, command=command)

    def check(self, state: State, seat: Seat) -> None:
        command = self.command
        if isinstance(command, (Answer, CoreTogether)):
            raise _unfit()
        if command.dice is not UNSET or command.secret is not UNSET:
            raise in_field("command", msg("fault-together-outside"))
        if len(set(self.pieces)) < len(self.pieces):
            raise in_field("pieces", msg("fault-together-twice"))
        named = {name for _, name in references(command)}
        for field, ids in (("pieces", self.pieces), ("targets", self.targets)):
            if ids and ids[0] not in named:
                raise in_field(field, msg("fault-together-unnamed"))
        for piece, own in self._commands(state, seat):
            with _blaming(piece):
                own.admit(state, seat)

    def run(self, turn: Turn) -> None:
        terms: list[list[Amendable]] = []
        with folding_notes(turn) as were_about:
            for place, (piece, command) in enumerate(self._commands(turn.state, turn.seat)):
                turn._begin_part(place)
                with _blaming(piece):
                    # An earlier one may have used up what this one needs.
                    command.admit(turn.state, turn.seat)
                    command.run(turn)
                turn._end_step()
                were_about(piece.name, (turn.state.maybe(Piece, piece.id) or piece).name)
                terms.append(turn.terms)
                turn.terms = []
        # An amendment sets a term for all, and would flatten one in which they differ.
        turn.terms = [term for term in terms[0] if all(term in each for each in terms)]

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        """The first one's."""
        return self.command.forecast(state, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        """What the first one pays."""
        yield from self.command.price_tag(state, seat)

    def with_names(self, state: State) -> Self:
        return replace(self, command=self.command.with_names(state))

    def as_repeated(self, state: State) -> Self | None:
        """For those of them who still can."""
        able = [
            (piece, target, again)
            for piece, target, command in self._swapped(self.command)
            if state.maybe(Piece, piece)
            and (again := command.as_repeated(state))
            and again.allowed(state, GM_SEAT)
        ]
        if not able:
            return None
        pieces, targets, commands = zip(*able, strict=True)
        return replace(self, pieces=pieces, command=commands[0], targets=targets if self.targets else ())

    def _commands(self, state: State, seat: Seat) -> list[tuple[Piece, Command]]:
        first = state.find(Piece, self.pieces[0], seat)
        with _blaming(first):
            self.command.admit(state, seat)
            written = self.command.with_names(state)
        found = []
        for piece_id, _, command in self._swapped(written):
            piece = state.find(Piece, piece_id, seat)
            with _blaming(piece):
                found.append((piece, _fitted(command, first, piece)))
        return found

    def _swapped(self, command: Command) -> Iterator[tuple[str, str, Command]]:
        """Each piece's id, its target's, and the command with those in it."""
        targets = self.targets or ("",)
        for piece, target in zip(self.pieces, cycle(targets)):
            swaps = {targets[0]: target, self.pieces[0]: piece}
            yield piece, target, map_references(command, lambda old: swaps.get(old, old))  # noqa: B023


def command_within(request: Request) -> Request:
    """What a request does to each of its pieces, if it is for several; or else the request itself."""
    return request.command if isinstance(request, CoreTogether) else request


def _unfit() -> BadInput:
    return in_field("command", msg("fault-together-unfit"))


def _fitted(command: Command, first: Piece, piece: Piece) -> Command:
    """The command with what it says of the first piece's name or lines, as this piece has them."""
    if isinstance(command, Rename):
        stem, number = stem_of(command.name), number_of(piece.name)
        return replace(command, name=say(stem if number is None else numbered(stem, number)))
    if not (given := command.line_given()) or (place := getattr(command, given[0])) is None:
        return command
    field, section = given
    line, lines = line_at(getattr(first, section, ()), place), getattr(piece, section, ())
    equal = [at for at, other in enumerate(lines) if other == line]
    name = getattr(line, "name", "")
    places = equal or [at for at, other in enumerate(lines) if name and other.name == name]
    if not places:
        raise Refusal(msg("error-line-differs"))
    return replace(command, **{field: place if place in places else places[0]})


@contextmanager
def _blaming(piece: Piece) -> Iterator[None]:
    """Within this, an error says which piece it is about."""
    try:
        yield
    except NeedsDice as wanted:
        wanted.purpose = msg("about", name=piece.name, what=wanted.purpose) if wanted.purpose else piece.name
        raise
    except StolikError as error:
        if ("name", piece.name) not in getattr(error.message, "args", ()):
            error.message = msg("about", name=piece.name, what=error.message)
        raise
