"""Commands that every game has for its pieces and numbers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from stolik.core.abilities.index import effects_on
from stolik.core.abilities.lasting import end_effect
from stolik.core.actions.folding import folding_notes
from stolik.core.actions.notes import note_about, note_on
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, GmCommand
from stolik.core.commands.editing import set_given
from stolik.core.commands.placing import HowMany, check_place, note_arrival, numbered_on, told_apart
from stolik.core.errors import BadInput, Forbidden, Refusal
from stolik.core.model.groups import stem_of
from stolik.core.model.records import LIBRARY, Actor, Piece, Record
from stolik.core.model.seats import ONLOOKER, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Key, Name, Prose
from stolik.i18n import msg

Amount = Annotated[int, Meta(ge=-1_000_000_000, le=1_000_000_000)]


class Adjust(GmCommand):
    """Change any counter, `by` an amount or `to` a value. It stays within its bounds."""

    record: Id
    counter: Key
    by: Amount = 0
    to: Amount | None = None

    def check(self, state: State, seat: Seat) -> None:
        if self.counter not in state.find(Record, self.record, seat).bounds():
            raise BadInput(msg("error-no-such-counter", counter=self.counter))

    def run(self, turn: Turn) -> None:
        record = turn.state.get(Record, self.record)
        before = getattr(record, self.counter)
        added = turn.add_named(record.id, self.counter, self.by if self.to is None else self.to - before)
        change = msg(
            "adjusted", counter=turn.game.counter_label(self.counter), before=before, after=before + added
        )
        if isinstance(record, Piece):
            note_about(turn, record, change, numbers=True)
        else:
            turn.note(change)


class Rename(Command):
    piece: Id
    name: Name

    def run(self, turn: Turn) -> None:
        piece = turn.state.own(Piece, self.piece, turn.seat)
        turn.set(piece, Piece.name, self.name)
        note_on(turn, piece, msg("renamed", before=piece.name, after=self.name))


class WriteNotes(Command):
    """Replace the notes on a piece, which only the GM and its player read."""

    piece: Id
    notes: Prose

    def run(self, turn: Turn) -> None:
        piece = turn.state.own(Piece, self.piece, turn.seat)
        # An actor that all the players run has the GM's notes, which none of them is shown.
        if not turn.seat.is_gm and turn.state.seat_of(piece.id) != turn.seat.id:
            raise Forbidden(msg("error-gm-only"))
        set_given(turn, piece, self, "notes")
        turn.note(msg("notes-written", name=piece.name), to=[piece.id] if turn.seat.is_player else ())


class CoreWriteGmNotes(GmCommand):
    """Replace the notes on a piece that no player reads, whoever comes to play it."""

    piece: Id
    gm_notes: Prose

    def run(self, turn: Turn) -> None:
        piece = set_given(turn, turn.state.find(Piece, self.piece, turn.seat), self, "gm_notes")
        turn.note(msg("notes-written", name=piece.name), to=())


class Conceal(GmCommand):
    """Hide or reveal a piece (`hidden`) or its numbers (`masked`). What is left out stays as it is."""

    piece: Id
    hidden: bool | None = None
    masked: bool | None = None

    def run(self, turn: Turn) -> None:
        before = turn.state.find(Piece, self.piece, turn.seat)
        piece = set_given(turn, before, self, "hidden", "masked")
        if before.hidden and not piece.hidden:
            note_on(turn, piece, msg("piece-appears", name=piece.name))
        else:
            shown = "piece-hidden" if piece.hidden else "piece-masked" if piece.masked else "piece-shown"
            turn.note(msg(shown, name=piece.name), to=())


class Remove(GmCommand):
    piece: Id

    def run(self, turn: Turn) -> None:
        piece = turn.state.find(Piece, self.piece, turn.seat)
        note_on(turn, piece, msg("piece-removed", name=piece.name))
        turn.set(piece, Piece.gone, True)
        for effect in effects_on(turn.state, piece.id):
            end_effect(turn, effect)


class CoreEmptyLibrary(GmCommand):
    """Remove every piece from the GM's library. Their copies in scenes stay."""

    def check(self, state: State, seat: Seat) -> None:
        if not _library(state):
            raise Refusal(msg("error-library-empty"))

    def run(self, turn: Turn) -> None:
        pieces = _library(turn.state)
        for piece in pieces:
            turn.set(piece, Piece.gone, True)
        turn.note(msg("library-emptied", count=len(pieces)), to=())


def _library(state: State) -> list[Piece]:
    return state.placed(Piece, LIBRARY)


class Copy(GmCommand):
    """Copy a piece into a scene (the open one by default) or into the `library`, `count` times."""

    piece: Id
    scene: Id | None = None
    count: HowMany = 1

    def run(self, turn: Turn) -> None:
        state = turn.state
        piece = state.find(Piece, self.piece, turn.seat)
        check_place(state, self.scene)
        scene = self.scene or state.scene.id
        copy = replace(piece.as_new(), id="", scene=scene)
        if self.count == 1:
            copies = [told_apart(state, copy)]
        else:
            copies = numbered_on(state, replace(copy, name=stem_of(copy.name)), self.count)
        with folding_notes(turn) as were_about:
            for each in copies:
                note_arrival(turn, turn.put(each))
                were_about(each.name)


class SitOut(GmCommand):
    """Sit an actor out, so that no round or vote waits for it, or bring it back."""

    actor: Id
    away: bool = True

    def run(self, turn: Turn) -> None:
        actor = turn.set(turn.state.find(Actor, self.actor, turn.seat), Actor.away, self.away)
        note_on(turn, actor, msg("actor-away" if self.away else "actor-back", name=actor.name))


def hand_over(turn: Turn, actor: Actor, seat: str | None, *, away: bool = False) -> None:
    turn.set(actor, Actor.seat, seat)
    turn.set(actor, Actor.away, away)
    if seat and actor.playable and turn.state.in_scene(actor):
        # A hero who was copied into this scene would otherwise be left behind at its end.
        turn.set(actor, Actor.scene, None)


class Assign(GmCommand):
    """Give an actor to a seat, to all `players`, or (`null`) to the GM."""

    actor: Id
    seat: Id | None = None

    def run(self, turn: Turn) -> None:
        actor = turn.state.find(Actor, self.actor, turn.seat)
        hand_over(turn, actor, self.seat)
        note_on(turn, actor, msg("actor-assigned", name=actor.name))


def free_heroes(state: State) -> list[Actor]:
    return [
        hero for hero in state.known(Actor, ONLOOKER) if hero.playable and hero.seat is None and hero.away
    ]


class Claim(Command):
    """Take a hero that nobody plays, and give back the one named in `instead_of`, if any."""

    actor: Id
    instead_of: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        hero = state.find(Actor, self.actor, seat)
        if hero not in free_heroes(state):
            raise Refusal(msg("error-taken", name=hero.name))
        if self.instead_of is not None and not state.own(Actor, self.instead_of, seat).playable:
            raise BadInput(msg("error-no-such-thing", id=self.instead_of))

    def run(self, turn: Turn) -> None:
        if former := turn.state.maybe(Actor, self.instead_of):
            hand_over(turn, former, None, away=True)
        hero = turn.state.get(Actor, self.actor)
        hand_over(turn, hero, turn.seat.id if turn.seat.is_player else None)
        turn.note(msg("actor-back", name=hero.name))
