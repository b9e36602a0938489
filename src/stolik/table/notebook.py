"""The notebook's pages with their texts, as one seat may have them. These may wait for the store."""

from collections.abc import Sequence

import msgspec

from stolik.core import GM, PLAYERS, Data
from stolik.core.commands.base import Request
from stolik.core.commands.showing import audience_of
from stolik.core.model.seats import EVERYONE
from stolik.core.notebook.pages import CorePage, pages_of
from stolik.core.notebook.writing import CoreShowPage, CoreWritePage, PageChanged
from stolik.storage.store import TableInfo
from stolik.table import roster
from stolik.table.page_edits import with_stored_base
from stolik.table.search import find_pages
from stolik.table.snapshot import Seated

PAGES_AT_ONCE = 50


class PageView(Data):
    """A page. `revision` is a change's `base`. `gm_text`, `shown` and `scene` are the GM's."""

    id: str
    title: str
    text: str
    picture: str | None
    tags: tuple[str, ...]
    to: tuple[str, ...]
    author: str
    revision: int
    gm_text: str
    shown: tuple[str, ...]
    scene: str | None


class NotebookPages(Data):
    """Some pages, newest or best first. `before` asks for the next ones, if there are any."""

    pages: tuple[PageView, ...]
    before: str | None


def page_views(seated: Seated, pages: Sequence[CorePage]) -> tuple[PageView, ...]:
    gm = seated.seat.is_gm
    texts = seated.blobs.texts(text for page in pages for text in (page.text, page.gm_text if gm else ""))
    return tuple(
        PageView(
            id=page.id,
            title=page.title,
            text=texts[page.text],
            picture=page.picture,
            tags=page.tags,
            to=page.to,
            author=page.author,
            revision=seated.revision_of(page),
            gm_text=texts[page.gm_text] if gm else "",
            shown=page.shown if gm else (),
            scene=page.scene if gm else None,
        )
        for page in pages
    )


def notebook_pages(seated: Seated, search: str, start: int) -> NotebookPages:
    if search.strip():
        pages = [
            seated.state.get(CorePage, key) for key in find_pages(seated, search, start, PAGES_AT_ONCE + 1)
        ]
    else:
        pages = pages_of(seated.state, seated.seat)[::-1][start : start + PAGES_AT_ONCE + 1]
    more = str(start + PAGES_AT_ONCE) if len(pages) > PAGES_AT_ONCE else None
    return NotebookPages(pages=page_views(seated, pages[:PAGES_AT_ONCE]), before=more)


def check_page_request(seated: Seated, info: TableInfo, request: Request) -> None:
    """What the core cannot do itself: know the seats, and put both texts into a refusal."""
    if not isinstance(request, (CoreWritePage, CoreShowPage)):
        return
    try:
        with_stored_base(info, seated.seat, request).admit(seated.state, seated.seat)
    except PageChanged as conflict:
        [theirs] = page_views(seated, [seated.state.get(CorePage, request.page or "")])
        sent = msgspec.to_builtins(request)
        conflict.versions = theirs, {field: value for field, value in sent.items() if value is not None}
        raise
    page = seated.state.maybe(CorePage, request.page)
    # A page may still be for a player who has left.
    for named in set(audience_of(request.to or ())) - {GM, EVERYONE, PLAYERS, *(page.to if page else ())}:
        roster.player(info, named)
