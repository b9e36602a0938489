"""Routes for files of content: packs, characters and spreadsheets, in and out."""

import hashlib
from collections.abc import Callable
from typing import IO, Any

from litestar import Response

from stolik.content import (
    SIZE_LIMIT,
    Download,
    SheetFormat,
    write_creatures,
    write_preparation,
    write_template,
)
from stolik.core import Data, Words
from stolik.core.formats.decoding import convert
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import localised_json
from stolik.table.campaigns import AddFile, read_for, size_limit_for
from stolik.table.snapshot import Seated
from stolik.web.api.routing import api, attachment, table_id
from stolik.web.guards import as_seat, seated_of
from stolik.web.site import Request, bearer, site_of
from stolik.web.streams import blocking_stream
from stolik.web.uploads import file_to_read

ANY_FILE = "application/octet-stream"
ENCODING_QUERY = {"encoding": "The text's encoding, such as `windows-1250`. Without it, it is detected."}


class FileItem(Data):
    kind: Words
    name: Words


class Contents(Data):
    """What a file holds, with what was `left_out` of it, and `warnings` on how the rest was understood.

    `action` is what undo knows the import by; a preview has none. A workbook has no `encoding`.
    """

    items: list[FileItem]
    left_out: tuple[Words, ...]
    warnings: tuple[Words, ...]
    action: str | None
    encoding: str | None


class _SheetWish(Data):
    format: SheetFormat


async def _upload(request: Request, *, add: bool) -> bytes:
    site, table = site_of(request), table_id(request)
    name = request.query_params.get("name", "")[-NAME_LIMIT:]

    def read(me: Seated, language: str) -> bytes:
        reading = read_for(me, file, name, request.query_params.get("encoding", ""))
        items = [
            FileItem(kind=me.game.record_label(r), name=reading.name_of(r)) for r in reading.pack.records
        ]
        action = None
        if add:
            title = reading.pack.header.title or name.strip() or items[0].name
            command = AddFile(pack=reading.pack, title=title, scene=request.query_params.get("scene") or None)
            key = request.headers.get("idempotency-key")
            for picture in reading.pictures:
                me.blobs.bring_picture(picture)
            action = site.tables.send_request(
                table, bearer(request), lambda _: command, key, _as_sent(file)
            ).action
        return localised_json(
            Contents(
                items=items,
                left_out=reading.left_out,
                warnings=reading.warnings,
                action=action,
                encoding=reading.encoding,
            ),
            language,
        )

    async with file_to_read(request, size_limit_for(seated_of(request))) as file:
        return await as_seat(request, read)


def _as_sent(file: IO[bytes]) -> bytes:
    """What a repeated request must match: the file, or the digest of one too large to hold."""
    file.seek(0)
    if len(data := file.read(SIZE_LIMIT + 1)) <= SIZE_LIMIT:
        return data
    digest = hashlib.sha256(data)
    while data := file.read(SIZE_LIMIT):
        digest.update(data)
    return digest.digest()


_FILE = {"name": "The file's name.", **ENCODING_QUERY}


@api("POST", "/tables/{id}/files/preview", "seat", takes=ANY_FILE, gives=Contents, query=_FILE, heavy=True)
async def preview_file(request: Request) -> bytes:
    """What a file holds, or every fault in it. Nothing changes."""
    return await _upload(request, add=False)


_PLACED = _FILE | {"scene": "For the GM: the scene for the foes that name none, in place of the library."}


@api("POST", "/tables/{id}/files", "seat", takes=ANY_FILE, gives=Contents, query=_PLACED, heavy=True)
async def add_file(request: Request) -> bytes:
    """Add a pack, a spreadsheet or another tool's file, as one action that can be undone.

    A player may bring one character. A repeated `Idempotency-Key` has no second effect.
    """
    return await _upload(request, add=True)


async def _download(request: Request, write: Callable[[Seated, str], Download]) -> Response[Any]:
    file = await as_seat(request, write)
    if file.rest:
        return await blocking_stream(site_of(request), file.chunks(), file.media_type, attachment(file.name))
    return Response(file.data, media_type=file.media_type, headers=attachment(file.name))


def _sheet_format(request: Request) -> SheetFormat:
    return convert({"format": request.query_params.get("format", "csv")}, _SheetWish).format


_FORMAT = {"format": "`csv`, the default, or `xlsx`."}


@api("GET", "/tables/{id}/preparation", "gm", gives=ANY_FILE, heavy=True)
async def download_preparation(request: Request) -> Response[Any]:
    """The table's scenes, pieces and decks, as a pack: TOML, or a zip if it has pictures."""
    return await _download(
        request, lambda me, _: write_preparation(me.game, me.whole_state(), me.table.name, me.blobs.named)
    )


@api("GET", "/tables/{id}/characters/{character}", "seat", gives=ANY_FILE, heavy=True)
async def download_character(request: Request) -> Response[Any]:
    """A character that the seat runs, as a pack."""
    return await _download(
        request, lambda me, language: me.character_file(request.path_params["character"], language)
    )


@api("GET", "/tables/{id}/creatures", "gm", gives=ANY_FILE, query=_FORMAT, heavy=True)
async def download_creatures(request: Request) -> Response[Any]:
    """The GM's creatures, as a spreadsheet."""
    return await _download(
        request,
        lambda me, language: write_creatures(me.game, me.whole_state(), _sheet_format(request), language),
    )


@api("GET", "/tables/{id}/creatures/template", "gm", gives=ANY_FILE, query=_FORMAT, heavy=True)
async def download_template(request: Request) -> Response[Any]:
    """A spreadsheet of creatures to fill in. Its examples are the sample's foes."""
    return await _download(
        request, lambda me, language: write_template(me.game, _sheet_format(request), language)
    )
