"""The routes of the host's library: the host's own, and those of a table's seats."""

from typing import IO

from stolik.content import ParsedFile, read_file
from stolik.content.entries import KINDS
from stolik.content.limits import ANY_FILE_LIMITS
from stolik.core import BadInput, Data, Game, NotFound, Words, msg
from stolik.core.commands.names import check_names
from stolik.core.formats.cells import quoted
from stolik.core.formats.decoding import convert, in_field, parse_json
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import localised_json
from stolik.storage.library import Access, Item
from stolik.table.library.catalogue import Catalogue, Changes, Saved, Selection, Tags, tidy_tags
from stolik.table.library.requests import LibraryRequest, Outcome, SeatLibrary
from stolik.table.snapshot import Seated
from stolik.web.api.files import ANY_FILE, ENCODING_QUERY
from stolik.web.api.routing import api, table_id
from stolik.web.guards import as_seat
from stolik.web.site import Request, bearer, language_of, number_in, read_body, read_json, site_of
from stolik.web.uploads import file_to_read

_PAGE = 50
_CHOSEN = {
    "search": "Words that must all begin a word of the name or of a tag.",
    "kind": f"One of {', '.join(f'`{kind}`' for kind in KINDS)}.",
    "tag": "Only the items with this tag.",
}
_LISTED = {**_CHOSEN, "before": "From the last answer, for the next items."}
_GAME = {"game": "A game's id."}


class LibraryItem(Data):
    """`table` is the one whose own GM saved it. At a table, `open` says that its players may pick it."""

    id: str
    kind: str
    name: Words
    game: str
    numbers: Words
    tags: tuple[str, ...]
    table: str | None = None
    open: bool = False


class LibraryPage(Data):
    """`before` is null on the last page."""

    items: list[LibraryItem]
    before: str | None


class SavedItem(Data):
    id: str
    kind: str
    name: Words


class SavedFile(Data):
    """The `items` that the file makes, of which so many were `added`. The others were there already."""

    items: list[SavedItem]
    added: int
    said: Words
    left_out: tuple[Words, ...]
    warnings: tuple[Words, ...]
    encoding: str | None


class RemovedItems(Data):
    removed: int


class LibraryAccess(Data):
    """What a table sees beside its own: the `whole` library, or the host's items with any of the `tags`."""

    whole: bool = False
    tags: Tags = ()


def game_asked(request: Request) -> Game | None:
    try:
        return site_of(request).tables.load_game(name) if (name := request.query_params.get("game")) else None
    except NotFound as unknown:  # The route is there: it is the query that names no game.
        raise BadInput(unknown.message) from None


def _hosts(request: Request) -> Catalogue:
    game = game_asked(request)
    return Catalogue.of_host(site_of(request).tables, game.id if game else "")


def _selection(request: Request) -> Selection:
    asked = request.query_params
    kinds = [asked["kind"]] if asked.get("kind") else []
    return convert(
        {"kinds": kinds, "tag": asked.get("tag", ""), "search": asked.get("search", "")}, Selection
    )


def _listed(catalogue: Catalogue, item: Item, me: Seated | None = None) -> LibraryItem:
    """Tags are the GM's, and may name an adventure to come."""
    return LibraryItem(
        id=item.id,
        kind=item.kind,
        name=item.name,
        game=item.game,
        numbers=catalogue.numbers(item),
        tags=item.tags if me is None or me.seat.is_gm else (),
        table=item.owner if item.owner and (me is None or item.owner == me.table.id) else None,
        open=me is not None and me.table.id in item.opened,
    )


def _page(request: Request, catalogue: Catalogue, me: Seated | None = None) -> bytes:
    start = number_in(request, "before") or 0
    items, more = catalogue.page(_selection(request), start, _PAGE)
    listed = [_listed(catalogue, item, me) for item in items]
    page = LibraryPage(items=listed, before=str(start + _PAGE) if more else None)
    return localised_json(page, language_of(request))


def read_upload(request: Request, file: IO[bytes], game: Game | None) -> tuple[ParsedFile, str]:
    """What the file holds, and its name."""
    name = request.query_params.get("name", "")[-NAME_LIMIT:].strip()
    return read_file(file, name, game, request.query_params.get("encoding", "")), name


async def save_upload(request: Request, catalogue: Catalogue, game: Game | None) -> bytes:
    site = site_of(request)

    def save() -> tuple[ParsedFile, Saved]:
        reading, name = read_upload(request, file, game)
        stem = name.rpartition(".")[0] if name.lower().endswith((".toml", ".zip")) else name
        return reading, catalogue.save_file(reading, stem.strip(), request.query_params.get("tags", ""))

    async with file_to_read(request, ANY_FILE_LIMITS) as file:
        reading, saved = await site.blocking(save)
    answer = SavedFile(
        items=[SavedItem(id=item.id, kind=item.kind, name=item.name) for item in saved.items],
        added=saved.added,
        said=saved.message,
        left_out=reading.left_out,
        warnings=reading.warnings,
        encoding=reading.encoding,
    )
    return await site.blocking(localised_json, answer, language_of(request))


async def ask_library(request: Request, *, as_host: bool = False) -> bytes:
    body, tables = await read_body(request), site_of(request).tables

    def do(me: Seated, language: str) -> bytes:
        asked: LibraryRequest = convert(parse_json(body), LibraryRequest)  # type: ignore[arg-type]
        library = SeatLibrary(tables, me, as_host=as_host)
        return localised_json(
            library.do(asked, bearer(request), request.headers.get("idempotency-key")), language
        )

    return await as_seat(request, do)


@api("GET", "/library", "host", gives=LibraryPage, query={**_GAME, **_LISTED})
async def list_library(request: Request) -> bytes:
    """The library's items, fifty at a time: the newest first, or the best matches of a search."""
    return await site_of(request).blocking(lambda: _page(request, _hosts(request)))


_FILE = {"name": "The file's name.", "tags": "Tags for its items, with commas between them."}


@api("POST", "/library", "host", takes=ANY_FILE, gives=SavedFile, query=_GAME | _FILE | ENCODING_QUERY)
async def add_to_library(request: Request) -> bytes:
    """Store a pack, a table of creatures or stat blocks, whole or not at all. The same again adds nothing."""
    site = site_of(request)
    return await save_upload(
        request, Catalogue.of_host(site.tables), await site.blocking(game_asked, request)
    )


@api("DELETE", "/library", "host", gives=RemovedItems, query={**_GAME, **_CHOSEN})
async def remove_from_library(request: Request) -> RemovedItems:
    """Remove all of one game's items that `GET` lists for the same query. Copies at tables stay."""
    for name in request.query_params.keys() - {*_GAME, *_CHOSEN}:  # A misspelt one would widen the removal.
        raise BadInput(msg("fault-unknown", value=quoted(name)))
    if not request.query_params.get("game"):
        raise in_field("game", msg("fault-needed"))
    count = await site_of(request).blocking(lambda: _hosts(request).remove_all(_selection(request)))
    return RemovedItems(removed=count)


@api("PATCH", "/library/{item}", "host", takes=Changes, gives=LibraryItem)
async def edit_library_item(request: Request) -> bytes:
    """Rename an item, or replace its tags."""
    site, wanted = site_of(request), await read_json(request, Changes)
    check_names(wanted)
    catalogue = Catalogue.of_host(site.tables)
    item = await site.blocking(catalogue.edit, request.path_params["item"], wanted.name, wanted.tags)
    return localised_json(await site.blocking(_listed, catalogue, item), language_of(request))


@api("DELETE", "/library/{item}", "host", gives=RemovedItems)
async def remove_library_item(request: Request) -> RemovedItems:
    """Remove an item. Its copies at tables stay."""
    site = site_of(request)
    await site.blocking(Catalogue.of_host(site.tables).remove, request.path_params["item"])
    return RemovedItems(removed=1)


@api("PUT", "/tables/{id}/library/access", "host", takes=LibraryAccess, gives=LibraryAccess)
async def set_library_access(request: Request) -> LibraryAccess:
    """Say what a table's GM sees of the library. At first that is only what they have saved to it."""
    site, wanted = site_of(request), await read_json(request, LibraryAccess)
    access = Access(whole=wanted.whole, tags=tidy_tags(wanted.tags))
    table = await site.blocking(site.tables.cache.current, table_id(request))
    await site.blocking(site.tables.store.library.set_access, table.info.id, access)
    return LibraryAccess(whole=access.whole, tags=access.tags)


@api("GET", "/tables/{id}/library", "seat", gives=LibraryPage, query=_LISTED)
async def list_table_library(request: Request) -> bytes:
    """For the GM, the items that the host lets this table see. For a player, those that the GM has opened."""
    tables = site_of(request).tables
    return await as_seat(request, lambda me, _: _page(request, SeatLibrary(tables, me).catalogue, me))


@api("POST", "/tables/{id}/library", "seat", takes=LibraryRequest, gives=Outcome)
async def use_library(request: Request) -> bytes:
    """Save to the library, copy from it, or change or open its items. A player may only copy what is open.

    A copy is an action, which undo takes back. A repeated `Idempotency-Key` has no second effect.
    """
    return await ask_library(request)
