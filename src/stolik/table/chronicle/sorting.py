"""Which lines of an entry belong in the summary of an evening, and under which heading."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from stolik.core import GM, Actor, Piece, Seat, State, Words
from stolik.core.actions.effects import Add, Set
from stolik.core.history.journal import Entry
from stolik.core.notebook.chronicle import Chronicle
from stolik.i18n import Message
from stolik.i18n.words import JOINED
from stolik.table.chronicle.scenes import argument
from stolik.table.snapshot import Snapshot

Topic = Literal["scenes", "fell", "died", "gained", "done", "pages", "open"]

_GAINS = ("purse-money-gained", "purse-thing-gained")
_ENDS = ("clock-full",)


class Mention(NamedTuple):
    """A line of a summary, from that `entry`. It may lead to a `page`."""

    topic: Topic
    words: Words
    entry: str = ""
    page: str = ""


def sort_entry(snapshot: Snapshot, entry: Entry, seat: Seat) -> Iterator[Mention]:
    """Every word comes from what the seat was told. The effects only say where it belongs."""
    if entry.kind not in ("action", "answer"):
        return
    chronicle, state = snapshot.game.chronicle, snapshot.state
    told = [line for report in entry.reports_for(seat) for line in (report.title, *report.lines)]
    for line in told:
        if not isinstance(line, Message):
            continue
        ids, name = set(_ids(line)), dict(line.args).get("name")
        if _hands_out_a_page(entry, line):
            page = next((each.record for each in entry.effects), "")
            yield Mention(
                "pages", _words(dict(line.args)["title"]), entry.id, entry.command.get("page") or page
            )
        elif name and not ids.isdisjoint(chronicle.died):
            yield Mention("died", _words(name), entry.id)
        elif name and not ids.isdisjoint(chronicle.fell):
            yield Mention("fell", _words(name), entry.id)
        elif not ids.isdisjoint((*chronicle.done, *_ENDS)):
            yield Mention("done", line, entry.id)
        elif not ids.isdisjoint((*chronicle.gained, *_GAINS)) or (
            "adjusted" in ids and _enriches(state, chronicle, entry)
        ):
            yield Mention("gained", line, entry.id)
    if not chronicle.fell and (entry.kind == "answer" or entry.faces):
        for effect in entry.effects:
            if type(effect) is Set and effect.field == "gone" and effect.after:
                piece = state.maybe(Piece, effect.record)
                if piece and not piece.hidden and any(_names(line, piece.name) for line in told):
                    yield Mention("fell", piece.name, entry.id)


def _words(value: Any) -> Words:
    return str(value) if isinstance(value, int) else value


def _ids(told: Any) -> Iterator[str]:
    """Of the message, or of what it says about somebody."""
    if what := argument(told, "about", "what"):
        yield from _ids(what)
    elif isinstance(told, Message) and told.id == JOINED:
        yield from (found for _, part in told.args for found in _ids(part))
    elif isinstance(told, Message):
        yield told.id


def _names(told: Any, name: Words) -> bool:
    return told == name or (isinstance(told, Message) and any(_names(each, name) for _, each in told.args))


def _hands_out_a_page(entry: Entry, line: Message) -> bool:
    return line.id in ("page-shown", "page-written") and entry.seat == GM and entry.audiences != {GM}


def _enriches(state: State, chronicle: Chronicle, entry: Entry) -> bool:
    amounts = [
        effect.amount
        for effect in entry.effects
        if type(effect) is Add
        and (chronicle.counters is None or effect.field in chronicle.counters)
        and getattr(state.maybe(Actor, effect.record), "playable", False)
    ]
    return bool(amounts) and min(amounts) > 0
