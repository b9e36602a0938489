"""What a table remembers of its pages' edits. It is kept outside the game's state, where no undo reaches."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from stolik.core import Seat, State, msg
from stolik.core.commands.base import Request
from stolik.core.history.journal import Change
from stolik.core.notebook.pages import CorePage
from stolik.core.notebook.writing import CoreWritePage
from stolik.storage.blobs import MEGABYTE, OverQuota
from stolik.storage.store import TableInfo

R = TypeVar("R", bound=Request)

PLAYER_TEXT_QUOTA = 50 * MEGABYTE
PLAYERS_TEXT_QUOTA = 300 * MEGABYTE


def revision_shift(info: TableInfo, page: str, seat: Seat) -> int:
    """Add it to a page's own count for a revision that only grows.

    An undo takes 1 from that count, and must add 1 to the revision, or two texts could have one number.
    """
    shared, gms = info.undone_edits.get(page, (0, 0))
    return 2 * (shared + gms if seat.is_gm else shared)


def with_stored_base(info: TableInfo, seat: Seat, request: R) -> R:
    """The request as the core must have it, which knows only the page's own count."""
    if isinstance(request, CoreWritePage) and request.page and request.base is not None:
        return replace(request, base=request.base - revision_shift(info, request.page, seat))
    return request


def with_edits_counted(info: TableInfo, before: State, seat: Seat, change: Change) -> TableInfo:
    """Raises if a player has no room for the change's texts."""
    if change.texts and not seat.is_gm:
        info = _with_written(info, seat, sum(len(text.data) for text in change.texts))
    if undone := list(_undone_edits(before, change)):
        counts = dict(info.undone_edits)
        for page, is_gms in undone:
            shared, gms = counts.get(page, (0, 0))
            counts[page] = (shared, gms + 1) if is_gms else (shared + 1, gms)
        info = replace(info, undone_edits=counts)
    return info


def _with_written(info: TableInfo, seat: Seat, length: int) -> TableInfo:
    """Every saving counts, even of a text that is stored, so a refusal does not tell what others wrote."""
    written = info.written | {seat.id: info.written.get(seat.id, 0) + length}
    if written[seat.id] > PLAYER_TEXT_QUOTA:
        raise OverQuota(msg("page-error-player-quota", limit=PLAYER_TEXT_QUOTA // MEGABYTE))
    if sum(written.values()) > PLAYERS_TEXT_QUOTA:
        raise OverQuota(msg("page-error-players-quota", limit=PLAYERS_TEXT_QUOTA // MEGABYTE))
    return replace(info, written=written)


def _undone_edits(before: State, change: Change) -> Iterable[tuple[str, bool]]:
    """Each one's page, and whether only the GM could see it."""
    for effect in (effect for entry in change.entries if entry.kind == "undo" for effect in entry.effects):
        field = getattr(effect, "field", None)
        if field in ("revision", "gm_revision") and any(
            state.maybe(CorePage, effect.record) for state in (before, change.state)
        ):
            yield effect.record, field == "gm_revision"
