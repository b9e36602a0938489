"""A table at one moment, and what each seat is shown of it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from stolik.analysis import hint
from stolik.content import Download, write_character
from stolik.core import GM, Command, Data, Forbidden, Game, Offer, Seat, State, Words, msg, views
from stolik.core.actions.effects import Effect
from stolik.core.actions.forecast import Hint
from stolik.core.actions.open_rolls import OpenRoll
from stolik.core.actions.prices import price_of
from stolik.core.commands.base import Request
from stolik.core.formats.changes import Saved
from stolik.core.formats.codec import to_request
from stolik.core.history.journal import Entry
from stolik.core.history.undo import headlines, plan_undo
from stolik.core.model.memo import remembered
from stolik.core.model.records import SETTINGS, Piece, Settings
from stolik.core.model.reports import Term
from stolik.core.notebook.pages import CorePage, pages_differ
from stolik.core.play import Amend, Undo, request_kinds, would_cancel
from stolik.i18n import Language, ViewEncoder, pick_language
from stolik.storage.store import Store, TableInfo
from stolik.table.blobs import SeatBlobs
from stolik.table.chat import CoreWithdraw, Roll, Say
from stolik.table.lazy import lazy
from stolik.table.log import (
    WINDOW,
    LogItem,
    LogPage,
    SeatLog,
    page_of,
    position_before,
    read_back,
    read_latest,
)
from stolik.table.page_edits import revision_shift, with_stored_base
from stolik.table.roster import ROSTER_REQUESTS, authenticate, seat_name


@cache
def all_request_kinds(game: Game) -> tuple[type[Request], ...]:
    return (Say, Roll, CoreWithdraw, *ROSTER_REQUESTS, *request_kinds(game))


@remembered
def _again(state: State, game: Game, seat: Seat, label: Words, sent: bytes) -> Offer | None:
    command = views.repeated(game, state, seat, msgspec.json.decode(sent))
    return Offer(label, command, None, price_of(game, state, seat, command)) if command else None


class SeatView(Data):
    """A seat as others see it. A removed one is listed because the log names it."""

    id: str
    name: Words
    removed: bool


class KnockView(Data):
    id: str
    seat: str


class TableView(Data):
    """A table and its seats. `seat` is the reader's id, and `language` its choice, if it has made one."""

    id: str
    name: str
    archived: bool
    seat: str
    language: str | None
    seats: tuple[SeatView, ...]
    knocks: tuple[KnockView, ...]


class View(Data):
    version: str
    table: TableView
    game: views.GameView
    offers: tuple[Offer, ...]
    prompts: tuple[views.Prompt, ...]
    log: tuple[LogItem, ...]


class Preview(Data):
    """What a command would do.

    takes: for an undo or amendment, each action that would go.
    cancels: for a command that only the GM has, the open rolls that it would cancel.
    """

    odds: Hint | None = None
    takes: tuple[Words, ...] = ()
    price: tuple[Term, ...] = ()
    cancels: tuple[Words, ...] = ()


def preview_of(game: Game, state: State, seat: Seat, command: Command) -> Preview:
    """A command's odds and price. Raises what its checks would."""
    command.admit(state, seat)
    forecast = command.forecast(state, seat) if state.get(Settings, SETTINGS).odds else None
    return Preview(odds=hint(forecast) if forecast else None, price=price_of(game, state, seat, command))


class _Roster:
    """What is worked out from a table's seats and name. Snapshots share one until those change."""

    __slots__ = ("_info", "_seats", "_views")

    def __init__(self, info: TableInfo) -> None:
        self._info = info
        self._seats: dict[str, Seat] = {}
        self._views: dict[str, TableView] = {}

    def holds_for(self, info: TableInfo) -> bool:
        return replace(info, untold=self._info.untold, written=self._info.written) == self._info

    def seat_for(self, token: str) -> Seat:
        if token not in self._seats:
            self._seats[token] = authenticate(self._info, token)
        return self._seats[token]

    def view_for(self, seat: Seat) -> TableView:
        if seat.id not in self._views:
            info = self._info
            self._views[seat.id] = TableView(
                id=info.id,
                name=info.name,
                archived=info.archived,
                seat=seat.id,
                language=next((each.language for each in info.seats if each.id == seat.id), None),
                seats=tuple(
                    SeatView(id=s.id, name=seat_name(info, s.id), removed=s.removed) for s in info.seats
                ),
                knocks=tuple(KnockView(id=k.id, seat=k.seat) for k in info.knocks) if seat.is_gm else (),
            )
        return self._views[seat.id]


class Snapshot:
    """A table at one moment. Each seat's view is worked out when first asked for, and then kept."""

    def __init__(
        self, store: Store, game: Game, info: TableInfo, state: State, sequence: int, length: int
    ) -> None:
        self.store = store
        self.game = game
        self.info = info
        self.state = state
        self.sequence = sequence
        self.length = length
        self.roster = _Roster(info)
        self.saved = Saved()
        """As far as this server knows. Of a state that it has read, it knows nothing."""

        self.encoders: defaultdict[Seat, ViewEncoder] = defaultdict(ViewEncoder)
        self.chronicle: dict[Any, Any] = {}
        """What has been worked out about the table's evenings. It holds until something is taken back."""

        self._logs: dict[Seat, SeatLog] = {}
        # Both hang on the state alone, so chat leaves them as they are.
        self._shown: dict[Seat, tuple[views.GameView, tuple[views.Prompt, ...]]] = {}
        self._offers: dict[tuple[Seat, views.Hinter | None], tuple[Offer, ...]] = {}

    def after(self, info: TableInfo, state: State, sequence: int, entries: Sequence[Entry]) -> "Snapshot":
        following = Snapshot(self.store, self.game, info, state, sequence, self.length + len(entries))
        following.encoders = self.encoders
        if self.chronicle and not any(entry.takes for entry in entries):
            following.chronicle = self.chronicle
        if self.roster.holds_for(info):
            following.roster = self.roster
        following._logs = {seat: known.after(entries, seat) for seat, known in self._logs.copy().items()}
        if state is self.state:
            following._shown, following._offers = self._shown, self._offers
        return following

    def past(self) -> Iterator[Entry]:
        yield from self.store.past(self.info.id, self.length)

    def has_log_of(self, seat: Seat) -> bool:
        return seat in self._logs

    def log_of(self, seat: Seat) -> SeatLog:
        if seat not in self._logs:
            others = self._logs.copy().values()
            self._logs[seat] = read_latest(self.store, self.info.id, seat, self.length, others)
        return self._logs[seat]

    def shown_to(self, seat: Seat) -> tuple[views.GameView, tuple[views.Prompt, ...]]:
        if seat not in self._shown:
            game, state = self.game, self.state
            self._shown[seat] = views.game_view(game, state, seat), views.prompts(game, state, seat, hint)
        return self._shown[seat]

    def looks_the_same(self, later: "Snapshot", seat: Seat, effects: Sequence[Effect]) -> bool:
        """Whether the seat is shown the same after those effects."""
        if self.shown_to(seat) != later.shown_to(seat):
            return False
        if pages_differ(self.state, later.state, [effect.record for effect in effects], seat):
            return False
        # Offers are slow to make. If they alone changed with a secret, they would give it away.
        if all(views.is_veiled(each.state, effect, seat) for effect in effects for each in (self, later)):
            return True
        return self.offers_to(seat, None) == later.offers_to(seat, None)

    def offers_to(self, seat: Seat, hinter: views.Hinter | None) -> tuple[Offer, ...]:
        if (seat, hinter) not in self._offers:
            self._offers[seat, hinter] = views.offers(self.game, self.state, seat, hinter)
        return () if self.info.archived else self._offers[seat, hinter]


class Seated:
    """One seat at one moment. Pages are rendered from this alone. Reading it may block on the store."""

    def __init__(self, snapshot: Snapshot, seat: Seat) -> None:
        self._snapshot = snapshot
        self.seat = seat
        self.game = snapshot.game

    @property
    def table(self) -> TableView:
        return self._snapshot.roster.view_for(self.seat)

    @lazy
    def version(self) -> str:
        """Every change to the game is in the seat's log or counted as untold, so no view need be built."""
        mark = self._snapshot.log_of(self.seat).mark
        untold = self._snapshot.info.untold.get(self.seat.id, 0)
        known = msgspec.json.encode((mark, untold, self.table, self.invite))
        return hashlib.blake2b(known, digest_size=12).hexdigest()

    @property
    def game_view(self) -> views.GameView:
        return self._snapshot.shown_to(self.seat)[0]

    @property
    def prompts(self) -> tuple[views.Prompt, ...]:
        return self._snapshot.shown_to(self.seat)[1]

    @property
    def log(self) -> tuple[LogItem, ...]:
        return self._snapshot.log_of(self.seat).items

    @property
    def plain_offers(self) -> tuple[Offer, ...]:
        """Without their odds, which a page asks for only where it shows them."""
        return self._snapshot.offers_to(self.seat, None)

    @lazy
    def view(self) -> View:
        return View(
            version=self.version,
            table=self.table,
            game=self.game_view,
            # The GM's are too many to work out odds that nobody asked for; `preview` gives them.
            offers=self._snapshot.offers_to(self.seat, None if self.seat.is_gm else hint),
            prompts=self.prompts,
            log=self.log,
        )

    def view_json(self, language: str) -> bytes:
        return self._snapshot.encoders[self.seat].json(self.view, language)

    @property
    def is_ready(self) -> bool:
        """Whether its `version` and `view` need nothing more from the store."""
        return self._snapshot.has_log_of(self.seat)

    @property
    def size(self) -> int:
        """The table's records, seen or not, but for pages: a guide to a view's cost, and no part of one."""
        return len(self._snapshot.state) - len(self._snapshot.state._ids(CorePage))

    @property
    def scene_size(self) -> int:
        """The same for the open scene's pieces and the open rolls."""
        return len(self._snapshot.state.here(Piece)) + len(self._snapshot.state.all(OpenRoll))

    def ready(self) -> "Seated":
        """With `version` worked out, so that reading it cannot block."""
        self.version  # noqa: B018
        return self

    @property
    def invite(self) -> str | None:
        """For the GM and the shared screen, which show the QR code."""
        return None if self.seat.is_player else self._snapshot.info.invite

    @property
    def screen_token(self) -> str | None:
        return self._snapshot.info.screen if self.seat.is_gm else None

    def language(self, accepted: str) -> Language:
        """The seat's own choice, or else the best for that `Accept-Language` header."""
        return pick_language(self.table.language or accepted)

    @property
    def undoable(self) -> LogItem | None:
        """The action that a plain undo would take back, if it is among the latest entries."""
        items = self.log if self.seat.is_gm else ()
        return next((item for item in reversed(items) if item.kind == "action" and not item.undone), None)

    @property
    def has_older_entries(self) -> bool:
        """Whether the log may go back further than the view does."""
        return len(self._snapshot.log_of(self.seat).window) == WINDOW

    @property
    def withdrawn(self) -> set[str]:
        """The ids of the lines that were withdrawn lately, however old the lines are."""
        return set(self._snapshot.log_of(self.seat).withdrawn.values())

    @property
    def redoable(self) -> LogItem | None:
        """The undo that a redo would take back."""
        items = self.log if self.seat.is_gm else ()
        latest = next((i for i in reversed(items) if i.kind not in ("chat", "redo") and not i.undone), None)
        return latest if latest and latest.kind == "undo" else None

    @lazy
    def again(self) -> Offer | None:
        """The seat's latest roll, if it can be made again now."""
        if (offer := self.plain_again) is None:
            return None
        return Offer(offer.label, offer.command, self.preview(offer.command).odds, offer.price)

    @property
    def plain_again(self) -> Offer | None:
        """Without its odds, which no page shows."""
        known = self._snapshot.log_of(self.seat)
        for item in reversed(known.items):
            if (sent := known.sent.get(item.id)) and views.is_repeatable(self.game, sent):
                return _again(self.state, self.game, self.seat, item.text, msgspec.json.encode(sent))
        return None

    def request(self, value: Any) -> Request:
        """The request that plain JSON values stand for."""
        return to_request(value, all_request_kinds(self.game))

    def preview(self, request: Request, *, with_cancels: bool = False) -> Preview:
        """Raises what the request's own checks would. Finding what it `cancels` takes a whole trial run."""
        request.check_sender(self.seat)
        request = with_stored_base(self._snapshot.info, self.seat, request)
        state = self._snapshot.state
        if isinstance(request, (Undo, Amend)):
            taken = plan_undo(self._snapshot.past(), request.action)
            return Preview(takes=tuple(headlines(taken, self.seat)))
        if not isinstance(request, Command):
            return Preview()
        preview = preview_of(self.game, state, self.seat, request)
        if with_cancels and request.gm_only:
            return replace(preview, cancels=would_cancel(self.game, state, request))
        return preview

    def read_back(self, before: str | None = None, *, with_it: bool = False) -> Iterator[LogItem]:
        """The whole log, newest first; or all that is older than one entry, `with_it` or without."""
        store, table, through = self._snapshot.store, self.table.id, self._snapshot.length
        if before is not None:
            through = position_before(store, table, self.seat, before) + with_it
        return read_back(store, table, self.seat, through)

    def log_page(
        self, before: str | None = None, search: str = "", language: str = "en", *, with_it: bool = False
    ) -> LogPage:
        names = {seat.id: seat.name for seat in self.table.seats}
        return page_of(self.read_back(before, with_it=with_it), search, language, names)

    def revision_of(self, page: CorePage) -> int:
        """What this seat gives as the `base` of a change."""
        return page.revision_for(self.seat) + revision_shift(self._snapshot.info, page.id, self.seat)

    @property
    def blobs(self) -> SeatBlobs:
        return SeatBlobs(self._snapshot.store, self._snapshot.info, self._snapshot.state, self.seat)

    def character_file(self, actor: str, language: str) -> Download:
        return write_character(self.game, self._snapshot.state, self.seat, actor, language, self.blobs.named)

    @property
    def state(self) -> State:
        """Only for a function that copies from it what this seat may know, as a page's part does."""
        return self._snapshot.state

    def whole_state(self) -> State:
        """For the GM's own exports and simulations."""
        self.require_gm()
        return self._snapshot.state

    def require_gm(self) -> None:
        if self.seat.id != GM:
            raise Forbidden(msg("error-gm-only"))
