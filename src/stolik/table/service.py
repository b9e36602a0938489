"""The one service that pages, the API and the command line call. Every method blocks, and is thread-safe."""

import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from stolik.core import (
    GM,
    ONLOOKER,
    PLAYERS,
    BadInput,
    Command,
    Data,
    Game,
    Name,
    Refusal,
    Seat,
    State,
    StolikError,
    msg,
)
from stolik.core import game as games
from stolik.core.actions.dice import Chance, TypedFaces
from stolik.core.commands.base import Request
from stolik.core.commands.names import check_names
from stolik.core.commands.pieces import Assign
from stolik.core.commands.showing import CoreShowPicture
from stolik.core.commands.together import command_within
from stolik.core.formats.codec import encode_state
from stolik.core.formats.decoding import convert
from stolik.core.formats.migrations import version_of
from stolik.core.formats.packs import built_in_pack
from stolik.core.history.journal import Entry
from stolik.core.model.blobs import Blob, blob_of
from stolik.core.model.seats import EVERYONE
from stolik.core.notebook.chronicle import CoreWriteSummary
from stolik.core.play import check_cancelled, new_state, play
from stolik.storage.store import KeyTaken, Listed, Receipt, SeatInfo, StorageError, Store, TableInfo
from stolik.table import roster
from stolik.table.arrivals import arrival, departure, reseated
from stolik.table.cache import TableCache, Write
from stolik.table.chat import CoreWithdraw, Roll, Say, chat_entry, withdrawal
from stolik.table.fitting import with_foes_fitted
from stolik.table.log import find_entry
from stolik.table.notebook import check_page_request
from stolik.table.page_edits import with_edits_counted, with_stored_base
from stolik.table.roster import RemoveSeat, RosterRequest
from stolik.table.snapshot import Seated, Snapshot
from stolik.table.tokens import Unauthorized, digest, new_token

KEY_LIMIT = 255

MayCancel = Collection[str] | None
"""The ids of the open rolls that the GM agrees to cancel with a command. `None` agrees to any."""


class Opened(Data):
    """A table, with a token for its GM."""

    id: str
    gm_token: str
    invite: str


class Joined(Data):
    seat: str
    token: str


class Done(Data):
    """A stored command. `action` is what undo and amend know it by, if it was an action or an answer."""

    id: str
    action: str | None = None


class Tables:
    def __init__(
        self, store: Store, load_game: Callable[[str], Game] = games.load_game, chance: Chance | None = None
    ) -> None:
        self.store = store
        self.load_game = load_game
        self.cache = TableCache(store, load_game)
        self._chance = chance or Chance()

    # The host's. Whoever calls these has checked the host key.

    def create(self, game_id: str, name: str, pack: str | None = None) -> Opened:
        """A table that is empty, or that starts with one of the game's own packs."""
        game = self.load_game(game_id)
        start = built_in_pack(game, pack) if pack else None
        texts = [blob_of("text", text.encode()) for text in (start.texts.values() if start else ())]
        return self.create_from(game, _checked(name), new_state(game, self._chance, start), blobs=texts)

    def new_id(self) -> str:
        return self._chance.new_id()

    def create_from(
        self,
        game: Game,
        name: str,
        state: State,
        players: Iterable[SeatInfo] = (),
        entries: Iterable[Entry] = (),
        blobs: Iterable[Blob] = (),
        table: str = "",
    ) -> Opened:
        """A new table with new tokens, for a game at any point. `table` is an id from `new_id`."""
        token = new_token()
        info = TableInfo(
            id=table or self.new_id(),
            game=game.id,
            game_version=version_of(game),
            name=_storable(name),
            created=int(time.time()),
            seats=(SeatInfo(id=GM, name="", keys=(digest(token),)), *players),
            invite=new_token(),
            screen=new_token(),
        )
        self.store.create(info, encode_state(state), entries, blobs)
        return Opened(id=info.id, gm_token=token, invite=info.invite)

    def listed(self) -> list[Listed]:
        return self.store.tables()

    def update(self, table: str, name: str | None = None, archived: bool | None = None) -> TableInfo:
        """Rename a table, archive it or restore it. An archived table can be read, but not played."""

        def decide(snapshot: Snapshot) -> tuple[Write, TableInfo]:
            info = snapshot.info if name is None else replace(snapshot.info, name=_checked(name))
            info = info if archived is None else replace(info, archived=archived)
            return Write(info=info), info

        return self.cache.write(table, decide)

    def new_gm_token(self, table: str) -> Opened:
        """One more token for the table's GM."""
        token = new_token()

        def decide(snapshot: Snapshot) -> tuple[Write, Opened]:
            info = roster.with_device(snapshot.info, snapshot.info.seats[0], digest(token))
            return Write(info=info), Opened(id=info.id, gm_token=token, invite=info.invite)

        return self.cache.write(table, decide)

    # Anyone's, with the invitation.

    def invited(self, table: str, invite: str) -> TableInfo:
        """What the join page may show. It uses nothing up."""
        info = self.cache.current(table).info
        roster.check_invitation(info, invite)
        return info

    def join(self, table: str, invite: str, name: str) -> Joined:
        joined = Joined(seat=self._chance.new_id(), token=new_token())

        def decide(snapshot: Snapshot) -> tuple[Write, Joined]:
            roster.check_invitation(snapshot.info, invite)
            _refuse_if_archived(snapshot)
            info = roster.with_seat(snapshot.info, joined.seat, _checked(name), joined.token)
            return arrival(snapshot, info, Seat(joined.seat), self._chance), joined

        return self.cache.write(table, decide)

    def knock(self, table: str, invite: str, name: str) -> Joined:
        """Ask to come back to the seat of that name. The token raises `NotLetIn` until the GM answers."""
        token = new_token()

        def decide(snapshot: Snapshot) -> tuple[Write, Joined]:
            roster.check_invitation(snapshot.info, invite)
            _refuse_if_archived(snapshot)
            info = roster.with_knock(snapshot.info, self._chance.new_id(), _storable(name), token)
            return Write(info=info), Joined(seat=info.knocks[-1].seat, token=token)

        return self.cache.write(table, decide)

    # A seat's, with its token.

    def seated(self, table: str, token: str) -> Seated:
        return seated_at(self.cache.current(table), token)

    def seated_if_loaded(self, table: str, token: str) -> Seated | None:
        """`seated`, if it and its view can be had with no waiting."""
        snapshot = self.cache.if_loaded(table)
        return seated if snapshot and (seated := seated_at(snapshot, token)).is_ready else None

    def seated_as_held(self, table: str, token: str) -> Seated | None:
        """The token's seat as this server last knew the table. It will do for a guard before `send`."""
        with suppress(Unauthorized):
            return seated_at(snapshot, token) if (snapshot := self.cache.held(table)) else None
        return None

    def send(
        self, table: str, token: str, value: Any, key: str | None = None, may_cancel: MayCancel = None
    ) -> Done:
        """Carry out a request given as plain JSON values, and return once it is stored."""
        return self.send_request(
            table, token, lambda seated: _request(seated, value), key, _as_sent(value), may_cancel
        )

    def send_request(
        self,
        table: str,
        token: str,
        request_of: Callable[[Seated], Request],
        key: str | None,
        sent: bytes,
        may_cancel: MayCancel = None,
    ) -> Done:
        """Once for each `key`. `sent` is what the seat sent, which a repeat must match."""
        if key is not None and not (0 < len(key) <= KEY_LIMIT and key.isprintable()):
            raise BadInput(msg("error-bad-key", limit=KEY_LIMIT))

        def decide(snapshot: Snapshot) -> tuple[Write, Done]:
            seated = seated_at(snapshot, token)
            write, done = self._decide(snapshot, seated.seat, request_of(seated), may_cancel)
            if key is None:
                return write, done
            answer = msgspec.json.encode(done)
            receipt = Receipt(seat=seated.seat.id, key=key, digest=digest(sent), answer=answer)
            return replace(write, receipt=receipt), done

        # A repeat is rare, and ends in a refusal or in its key being taken. Only then is it looked for.
        try:
            return self.cache.write(table, decide)
        except (StolikError, KeyTaken) as error:
            if key is None or isinstance(error, StorageError):
                raise
            first = self.store.receipt(table, self.seated(table, token).seat.id, key)
            if first is None:
                raise
        if first.digest != digest(sent):
            raise BadInput(msg("error-key-reused"))
        return msgspec.json.decode(first.answer, type=Done)

    def _decide(
        self, snapshot: Snapshot, seat: Seat, request: Request, may_cancel: MayCancel
    ) -> tuple[Write, Done]:
        request.check_sender(seat)
        chance = self._chance
        if request.dice and not isinstance(request, (Command, Roll)):
            TypedFaces(request.dice).finish()  # It rolls nothing, so these are too many.
        if isinstance(request, RosterRequest):
            info = request.change(snapshot.info, seat)
            if isinstance(request, RemoveSeat):
                return departure(snapshot, info, request.seat, chance), Done(id=chance.new_id())
            return Write(info=info), Done(id=chance.new_id())
        _refuse_if_archived(snapshot)
        if isinstance(request, (Say, Roll)):
            entry = chat_entry(request, snapshot.info, snapshot.state, seat, chance)
            return Write(entries=(entry,)), Done(id=entry.id)
        if isinstance(request, CoreWithdraw):
            line = find_entry(self.store, snapshot.info.id, seat, request.entry)
            entry = withdrawal(request, line, seat, chance)
            return Write(entries=(entry,)), Done(id=entry.id)
        if isinstance(given := command_within(request), Assign) and given.seat not in (None, PLAYERS):
            roster.player(snapshot.info, given.seat or "")
        Seated(snapshot, seat).blobs.check_named(request)
        if isinstance(request, CoreShowPicture):
            for named in set(request.audience) - {EVERYONE, PLAYERS}:
                roster.player(snapshot.info, named)
        check_page_request(Seated(snapshot, seat), snapshot.info, request)
        if isinstance(request, CoreWriteSummary):
            find_entry(self.store, snapshot.info.id, ONLOOKER, request.evening)
        request = with_stored_base(snapshot.info, seat, request)
        change = play(snapshot.game, snapshot.state, seat, request, chance, snapshot.past())
        if may_cancel is not None:
            check_cancelled(change, seat, request, may_cancel)
        last = next(entry for entry in reversed(change.entries) if entry.kind != "seat")
        done = Done(id=last.id, action=last.action if last.kind in ("action", "answer") else None)
        if not isinstance(request, Command):
            change = reseated(snapshot, change, chance)
        change = with_foes_fitted(snapshot.game, snapshot.state, change, chance)
        info = with_edits_counted(snapshot.info, snapshot.state, seat, change)
        return Write(info=info, state=change.state, entries=change.entries, texts=change.texts), done


def seated_at(snapshot: Snapshot, token: str) -> Seated:
    return Seated(snapshot, snapshot.roster.seat_for(token))


def _request(seated: Seated, value: Any) -> Request:
    request = seated.request(value)
    check_names(request)
    return request


def _as_sent(value: Any) -> bytes:
    return msgspec.json.encode(value, order="sorted")


class _Named(Data):
    name: Name


def _storable(name: str) -> str:
    """For a name that may have been stored before, and must be taken as it is."""
    return convert({"name": name}, _Named).name


def _checked(name: str) -> str:
    check_names(_Named(name=_storable(name)))
    return name


def _refuse_if_archived(snapshot: Snapshot) -> None:
    if snapshot.info.archived:
        raise Refusal(msg("error-archived"))
