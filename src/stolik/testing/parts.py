"""All the parts that a game would put on a seat's screens, with every panel open."""

from collections.abc import Iterator

from msgspec.structs import astuple

from stolik.core import Actor, Game, Part, Piece, Screens, Seat, State, views
from stolik.core.parts import Closed


def all_parts(game: Game, state: State, seat: Seat, hinter: views.Hinter) -> list[object]:
    """For a player or the shared screen."""
    screens = game.screens or Screens()
    shown = [
        inner
        for part in _asked_for(screens, game, state, seat, hinter)
        for inner in _opened(state, seat, part)
    ]
    if screens.standing:
        return [*shown, *(screens.standing(state, seat, piece.id) for piece in state.seen(Piece, seat))]
    return [*shown]


def _asked_for(
    screens: Screens, game: Game, state: State, seat: Seat, hinter: views.Hinter
) -> Iterator[Part | None]:
    for of_table in filter(None, (screens.status, screens.lobby if seat.is_player else screens.order)):
        yield of_table(state, seat)
    if not seat.is_player:
        for actor in state.seen(Actor, seat):
            of_the_party = actor.playable or actor.seat is not None or actor.scene is None
            if place := screens.face if of_the_party else screens.piece:
                yield place(state, seat, actor.id)
        return
    if screens.new:
        yield screens.new(state, seat, None)
    for actor in state.known(Actor, seat):
        act = None if actor.away else screens.act
        places = (screens.top, act, screens.sheet, screens.cards, screens.edit, screens.print)
        yield from (place(state, seat, actor.id) for place in places if place and actor.run_by(seat))
    if screens.answers:
        for prompt in views.prompts(game, state, seat, hinter):
            yield screens.answers(state, seat, prompt.id, prompt.options)


def _opened(state: State, seat: Seat, part: Part | None) -> Iterator[Part]:
    """The part, and the contents of each panel in it."""
    if part is not None:
        yield part
        for closed in _closed_in(part):
            yield from _opened(state, seat, closed.make(state, seat, *closed.args))


def _closed_in(value: object) -> Iterator[Closed]:
    if isinstance(value, Closed):
        yield value
    elif isinstance(value, Part | tuple):
        for inner in astuple(value) if isinstance(value, Part) else value:
            yield from _closed_in(inner)
