"""Random requests: sensible ones from the offers, a meddling GM's, and garbled ones."""

import random
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec

from stolik.core import GM_SEAT, LIBRARY, Actor, Command, Piece, Record, Seat
from stolik.core.commands.base import Request
from stolik.core.commands.pieces import Adjust, Assign, Conceal, Copy, Remove, SitOut
from stolik.core.commands.scenes import NextScene
from stolik.core.commands.settings import Configure, setting_choices
from stolik.core.formats.codec import to_request
from stolik.core.play import Amend, Redo, Undo, request_kinds
from stolik.testing.sandbox import Sandbox

T = TypeVar("T")


def kind_of(request: Request) -> str:
    """Its `type`; for an answer, `answer:VERB`."""
    option: str = getattr(request, "option", "") if request.__struct_config__.tag == "answer" else ""
    return f"answer:{option.partition(':')[0]}" if option else str(request.__struct_config__.tag)


def pick_by_kind(commands: Iterable[T], kind: Callable[[T], str], rng: random.Random) -> T:
    """Each kind is as likely as another, however many variants it has."""
    kinds: dict[str, list[T]] = {}
    for command in commands:
        kinds.setdefault(kind(command), []).append(command)
    return rng.choice(rng.choice(list(kinds.values())))


def sensible_move(table: Sandbox, rng: random.Random) -> tuple[Seat, Command]:
    """An answer or an offer, just as it was given to a seat."""
    seats = [GM_SEAT, *table.players]
    rng.shuffle(seats)
    if rng.random() < 1 - 0.3 ** len(table.rolls):
        for seat in seats:
            if choices := table.choices(seat):
                return seat, pick_by_kind([choice.command for choice in choices], kind_of, rng)
    for seat in seats:
        commands = [offer.command for offer in table.offers(seat)]
        # Scenes have to last a while, or play never gets deep into one.
        lasting = [command for command in commands if not isinstance(command, NextScene)]
        if commands := lasting if lasting and rng.random() < 0.8 else commands:
            return seat, pick_by_kind(commands, kind_of, rng)
    raise AssertionError("no seat is offered anything")


def meddling(table: Sandbox, rng: random.Random) -> Request:
    """One of the things that a GM may do at any moment. It may be refused."""
    state = table.state
    actions = [entry for entry in table.past() if entry.kind == "action"][:6]
    option, values = rng.choice(list(setting_choices(table.game).items()))
    requests: list[Request] = [Undo(), Redo(), Configure(option=option, value=rng.choice(values))]
    if actions:
        requests += [Undo(action=rng.choice(actions).action)] * 2
    if amendable := [entry for entry in actions if entry.terms]:
        entry = rng.choice(amendable)
        term = rng.choice(entry.terms)
        value = not term.value if isinstance(term.value, bool) else rng.randint(term.low, term.high)
        requests += [Amend(action=entry.action, terms={term.field: value})] * 3
    if counted := [
        r for r in state.records() if r.bounds() and (not isinstance(r, Piece) or state.in_scene(r))
    ]:
        record = rng.choice(counted)
        counter = rng.choice(list(record.bounds()))
        requests += [Adjust(record=record.id, counter=counter, by=rng.choice([-9, -2, -1, 1, 2, 9]))] * 3
    if pieces := state.present(Piece):
        piece = rng.choice(pieces)
        requests += [Copy(piece=piece.id, scene=rng.choice([None, LIBRARY])), Remove(piece=piece.id)]
    if foes := [piece for piece in pieces if getattr(piece, "seat", None) is None]:
        hidden, masked = rng.choice([(True, None), (False, None), (False, True), (None, False)])
        requests += [Conceal(piece=rng.choice(foes).id, hidden=hidden, masked=masked)] * 3
    if heroes := [actor for actor in state.known(Actor, GM_SEAT) if actor.playable]:
        hero = rng.choice(heroes)
        owner = rng.choice([None, *(seat.id for seat in table.players)])
        requests += [SitOut(actor=hero.id, away=not hero.away), Assign(actor=hero.id, seat=owner)]
    return rng.choice(requests)


def garbled(table: Sandbox, command: Command, rng: random.Random) -> Request:
    """The command with one value changed, as a stale page or a careless program might send it."""
    ids = [record.id for record in table.state.all(Record)]
    pieces = [piece.id for piece in table.state.all(Piece)] or ids

    def change(value: Any) -> Any:
        if isinstance(value, dict):
            keys = [key for key in value if key != "type"]
            key = rng.choice(keys) if keys else None
            return value if key is None else value | {key: change(value[key])}
        if isinstance(value, (list, tuple)):
            return rng.choice(
                [[], [*value, *value], [change(item) for item in value], [rng.choice(pieces)], [7]]
            )
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return rng.choice([0, -1, value + 1, 3, 7, 99])
        return rng.choice([rng.choice(pieces), rng.choice(pieces), rng.choice(ids), "nothing", "", None, 2])

    return to_request(change(msgspec.to_builtins(command)), request_kinds(table.game))
