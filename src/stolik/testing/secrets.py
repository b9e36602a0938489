"""Checks that a player learns nothing from what they may not know."""

from collections.abc import Callable, Iterable

import msgspec
from msgspec.structs import replace

from stolik.core import Actor, Forecast, Game, OpenRoll, Piece, Record, Scene, Seat, State, views
from stolik.core.actions.forecast import Hint, Likelihood
from stolik.core.history.journal import Entry
from stolik.core.model.reports import Outcome
from stolik.i18n import localise, say
from stolik.testing.parts import all_parts

Disguise = Callable[[State, Seat], Iterable[Record]]
"""Changed records that the seat must not be able to tell from the real ones."""


def _fingerprint(forecast: Forecast) -> Hint:
    """Stands in for odds: two equal forecasts have equal odds."""
    return Hint((Likelihood(Outcome(repr((forecast.step.__name__, forecast.args)), ""), 1.0),))


def all_shown(game: Game, state: State, seat: Seat) -> tuple[object, object, object]:
    return (
        views.game_view(game, state, seat),
        views.prompts(game, state, seat, _fingerprint),
        views.offers(game, state, seat, _fingerprint),
    )


def _disguised(state: State, seat: Seat) -> Iterable[Record]:
    calm = not state.all(OpenRoll)
    for scene in state.all(Scene):
        yield (
            replace(scene, notes="?")
            if scene is state.scene
            else replace(scene, title="?", text="?", notes="?")
        )
    for piece in state.all(Piece):
        changed = replace(piece, gm_notes="?")
        if piece.gone or piece.run_by(seat):
            yield changed
            continue
        changed = replace(changed, notes="?")
        if not state.knows(seat, piece) and (piece.hidden or calm):
            changed = replace(changed, name="?")
        if calm and not (state.knows(seat, piece) and piece.shows_numbers_to(seat)):
            # Away from their bounds, where a number becomes a fact that all can see, such as being down.
            inner = {n: getattr(piece, n) for n, (low, high) in piece.bounds().items()}
            moved = {
                n: v + 1 for n, v in inner.items() if piece.bounds()[n][0] < v < piece.bounds()[n][1] - 1
            }
            changed = replace(changed, **moved)
        yield changed
    for foe in [actor for actor in state.present(Actor) if not actor.playable and actor.seat is None][:1]:
        yield replace(foe.as_new(), id="one-more-hidden-foe", name="?", hidden=True)


def check_view_keeps_secrets(
    game: Game, state: State, seat: Seat, real: object, disguise: Disguise | None
) -> None:
    """`real` is `all_shown` of the state as it is."""
    _require_alike(seat, real, all_shown(game, _with_other_secrets(state, seat, disguise), seat))


def check_parts_keep_secrets(game: Game, state: State, seat: Seat, disguise: Disguise | None) -> None:
    states = (state, _with_other_secrets(state, seat, disguise))
    _require_alike(seat, *(all_parts(game, each, seat, _fingerprint) for each in states))


def _with_other_secrets(state: State, seat: Seat, disguise: Disguise | None) -> State:
    records = {record.id: record for record in state.records()}
    records |= {record.id: record for record in _disguised(state, seat)}
    if disguise:
        records |= {record.id: record for record in disguise(State(records.values()), seat)}
    return State(records.values())


def _require_alike(seat: Seat, real: object, other: object) -> None:
    if real != other:
        raise AssertionError(f"{seat.id} can tell what is secret: {_difference(real, other)}")


def check_notes_keep_secrets(before: State, after: State, entries: Iterable[Entry], seat: Seat) -> None:
    """No note to the seat holds the name of a piece that stayed hidden, unless a known one shares it."""
    pieces = [*before.all(Piece), *after.all(Piece)]
    known = "\n".join(say(p.name) for p in pieces if not p.hidden or p.run_by(seat))
    secret = {name for piece in pieces if (name := say(piece.name)) not in known}
    for entry in entries:
        if entry.kind != "undo":  # It repeats what the seat had read before the piece was hidden.
            told = msgspec.json.encode(localise(entry.reports_for(seat), "en")).decode()
            if leaked := [name for name in secret if name in told]:
                raise AssertionError(f"the log tells {seat.id} of hidden {leaked}: {told}")


def _difference(one: object, other: object) -> str:
    first, second = repr(one), repr(other)
    at = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), 0)
    window = slice(max(0, at - 200), at + 100)
    return f"\n…{first[window]}…\n…{second[window]}…"
