"""Routes that move whole campaigns: export, import and backup."""

import tempfile
import time
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Any, BinaryIO, cast

from litestar import Response

from stolik.content import file_stem
from stolik.core import Data
from stolik.storage import back_up
from stolik.storage.export import EXPORT_SUFFIX, EXPORT_TYPE, FILE_LIMIT, write_export
from stolik.storage.files import writing_in
from stolik.table.campaigns import import_table
from stolik.web.api.files import ENCODING_QUERY
from stolik.web.api.routing import api, attachment
from stolik.web.api.tables import TableLinks, table_links
from stolik.web.guards import seated_of
from stolik.web.limits import BODY_LIMIT
from stolik.web.site import Request, copy_body, site_of
from stolik.web.streams import stream_of


class BackupMade(Data):
    """A backup that was made. `file` is on the server."""

    file: str


@api("GET", "/tables/{id}/export", "gm", gives=EXPORT_TYPE, heavy=True)
async def export_table(request: Request) -> Response[Any]:
    """The campaign as one file, with its open rolls and its whole log, and no token."""
    site, table = site_of(request), seated_of(request).table
    parts = await site.blocking(write_export, site.tables.store, table.id)

    async def chunks() -> AsyncGenerator[bytes, None]:
        while chunk := await site.blocking(next, parts, b""):
            yield chunk

    file_name = f"{file_stem(table.name) or 'stolik'}-{time.strftime('%Y-%m-%d')}{EXPORT_SUFFIX}"
    return await stream_of(chunks(), EXPORT_TYPE, attachment(file_name))


@api("POST", "/tables/import", "host", takes=EXPORT_TYPE, gives=TableLinks, status=201, query=ENCODING_QUERY)
async def import_campaign(request: Request) -> TableLinks:
    """Make a new table, with new tokens, from an exported file."""
    site = site_of(request)
    encoding = request.query_params.get("encoding", "")
    with tempfile.SpooledTemporaryFile(BODY_LIMIT) as file:
        with writing_in(Path(tempfile.gettempdir())):
            await copy_body(request, file, FILE_LIMIT)
            file.seek(0)
        async with site.reading_files:
            return table_links(
                request, await site.blocking(import_table, site.tables, cast("BinaryIO", file), encoding)
            )


@api("POST", "/backups", "host", gives=BackupMade, status=201, heavy=True)
async def make_backup(request: Request) -> BackupMade:
    """Back up every table now, while play goes on."""
    site = site_of(request)
    return BackupMade(file=str(await site.blocking(back_up, site.tables.store)))
