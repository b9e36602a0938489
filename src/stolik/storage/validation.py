"""Checks that an imported or migrated campaign is one that play itself could have made.

An export's checksum stops accidents. These checks are for what a program wrote.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from stolik.core import views
from stolik.core.actions.dice import Die
from stolik.core.actions.effects import Add, Drop, Effect, Put
from stolik.core.actions.open_rolls import OpenRoll, SpareFaces
from stolik.core.formats.codec import decode_records, encode_state, field_types, to_record
from stolik.core.game import Game
from stolik.core.history.journal import Entry
from stolik.core.model.blobs import BlobKind, blobs_named
from stolik.core.model.records import LIBRARY, SETTINGS, STAGE, Scene, Stage
from stolik.core.model.references import references
from stolik.core.model.seats import EVERYONE, GM_SEAT, ONLOOKER, PLAYERS, Seat
from stolik.core.model.state import State
from stolik.i18n import Message, say
from stolik.i18n.words import JOINED
from stolik.storage.store import SeatInfo

PLAIN_ID = re.compile(r"[\w.:-]{1,80}", re.ASCII)

_YEAR_3000 = 32_503_680_000
_ORDINARY_NUMBER = 10**15
_MOST_IDS = 100_000
_SEATS_SHOWN = 12


def require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check_campaign(
    game: Game,
    document: bytes,
    seats: Sequence[SeatInfo],
    newest_first: Iterable[Entry],
    blobs: Mapping[str, BlobKind] | None = None,
) -> bytes:
    """The state as this version writes it. Unsound data raises, and the error may be of any kind.

    `blobs` are those that came with a file. A stored table's are not checked.
    """
    records = decode_records(game, document)
    require(len(state := State(records)) == len(records), "ids")
    history = _HistoryCheck(game, state, seats, blobs)
    for entry in newest_first:
        _check_entry(entry)
        history.step_back(entry)
    history.finish()
    _check_views(game, state, seats)
    return encode_state(state)


def _check_entry(entry: Entry) -> None:
    """Check what the log, the store and amend take on trust."""
    ids = (entry.id, entry.action, entry.seat, *entry.takes, *entry.restores, *entry.audiences)
    require(all(map(PLAIN_ID.fullmatch, ids)), "entry.id")
    require(0 <= entry.at < _YEAR_3000, "entry.at")
    require(not entry.path or isinstance(entry.command.get("who"), str), "entry.command.who")
    require(isinstance(entry.command.get("to", ""), str) or entry.kind != "chat", "entry.command.to")
    require(isinstance(entry.command.get("type", ""), str), "entry.command.type")
    require(not entry.takes or entry.kind in ("undo", "redo", "chat"), "entry.takes")
    require(all(0 <= index < len(entry.effects) for index in entry.clamps), "entry.clamps")
    _check_faces(entry.faces)
    for term in entry.terms:
        _check_words(term.label)
    for note in entry.notes:
        report = note.report
        shown = [report.title, *report.lines, *report.why]
        for working in report.workings:
            labelled = (*working.terms, working.against, working.outcome)
            shown += [working.title, *(part.label for part in labelled if part)]
        for words in shown:
            _check_words(words)


def _check_faces(faces: dict[str, Die]) -> None:
    for place, die in faces.items():
        require(1 <= die.face <= die.sides and place.split("/")[-2:-1] == [f"d{die.sides}"], "faces")


def _check_words(words: object) -> None:
    if isinstance(words, Message):
        for name, value in words.args:
            require(words.id != JOINED or len(name) < 10, "separator")
            if isinstance(value, Message):
                _check_words(value)
            elif isinstance(value, int) and abs(value) > _ORDINARY_NUMBER:
                say(words)


class _HistoryCheck:
    """A check of every value that an undo could restore, made by taking the state back through its journal.

    Each id that a record names must be a seat, a record, or something that an earlier entry knew.
    """

    def __init__(
        self, game: Game, state: State, seats: Sequence[SeatInfo], blobs: Mapping[str, BlobKind] | None
    ) -> None:
        self._game = game
        self._blobs = blobs
        self._records = {record.id: record for record in state.records()}
        self._outside = {"", LIBRARY, PLAYERS, EVERYONE, *(seat.id for seat in seats)}
        self._names: dict[str, frozenset[str]] = {}
        self._named: Counter[str] = Counter()
        self._dangling: set[str] = set()
        self._withdrawn: set[str] = set()
        for record in state.records():
            require(record.id not in self._outside, f"id {record.id}")
            for counter, (low, high) in record.bounds().items():
                require(low <= getattr(record, counter) <= high, f"{record.id}.{counter}")
        self._count_references(set(self._records))

    def step_back(self, entry: Entry) -> None:
        if entry.kind == "chat":
            self._withdrawn.discard(entry.id)
            self._withdrawn.update(entry.takes)
        if touched := {effect.record for effect in entry.effects}:
            self._dangling -= touched
            for effect in reversed(entry.effects):
                self._reverse(effect)
            self._count_references(touched)
        self._dangling.discard(entry.action)

    def finish(self) -> None:
        require(not self._withdrawn, "entry.takes")  # A withdrawal takes only an earlier line of chat.
        require(not self._dangling, f"id {min(self._dangling, default='')}")

    def _reverse(self, effect: Effect) -> None:
        key, where = effect.record, f"effect on {effect.record}"
        require((key in self._records) != isinstance(effect, Drop), where)
        if isinstance(effect, Put) and effect.before is None:
            del self._records[key]
        elif isinstance(effect, (Put, Drop)):
            before = to_record(self._game, effect.before)
            require(before.id == key and type(self._records.get(key, before)) is type(before), where)
            require(isinstance(effect, Put) or 0 <= effect.position <= len(self._records), where)
            self._records[key] = before
        else:
            record = self._records[key]
            require(effect.field != "id", where)
            if isinstance(effect, Add):
                require(effect.field in record.bounds(), where)
                value = getattr(record, effect.field) - effect.amount
            else:
                value = msgspec.convert(effect.before, field_types(type(record))[effect.field])
            self._records[key] = replace(record, **{effect.field: value})

    def _count_references(self, changed: set[str]) -> None:
        """Bring the count of who names whom up to date, and note the names that lead nowhere."""
        records, suspects = self._records, set(changed)
        for key in changed:
            record, old = records.get(key), self._names.pop(key, frozenset())
            new = frozenset(name for _, name in references(record) if name) if record else frozenset()
            if new:
                self._names[key] = new
            for name in old ^ new:
                self._named[name] += 1 if name in new else -1
                if not self._named[name]:
                    del self._named[name]
            suspects |= new - old
            if record and self._blobs is not None:
                for blob, kind in blobs_named(record).items():
                    require(self._blobs.get(blob) == kind, f"{kind} {blob}")
            if isinstance(record, SpareFaces):
                _check_faces(record.faces)
        self._dangling |= {
            name
            for name in suspects
            if name in self._named and name not in records and name not in self._outside
        }
        require(len(records) + len(self._dangling) < _MOST_IDS, "too many ids")
        stage = records.get(STAGE)
        require(isinstance(stage, Stage) and isinstance(records.get(stage.scene), Scene), STAGE)
        require(isinstance(records.get(SETTINGS), self._game.settings), SETTINGS)


def _check_views(game: Game, state: State, seats: Sequence[SeatInfo]) -> None:
    """Nothing is played: a bug behind one of a game's buttons must not cost a group its campaign."""
    for roll in state.all(OpenRoll):
        require(roll.parent != roll.id, f"{roll.id}.parent")
    players = [Seat(seat.id) for seat in seats[1:] if not seat.removed][:_SEATS_SHOWN]
    for seat in (GM_SEAT, ONLOOKER, *players):
        views.game_view(game, state, seat)
        views.prompts(game, state, seat)
        views.offers(game, state, seat)
