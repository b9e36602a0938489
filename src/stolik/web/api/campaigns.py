"""Routes that move whole campaigns: export, import and backup."""

import time
from typing import Any, BinaryIO, cast

from litestar import Response

from stolik.content import file_stem
from stolik.core import Data
from stolik.storage import back_up
from stolik.storage.export import EXPORT_SUFFIX, EXPORT_TYPE, FILE_LIMIT, write_export
from stolik.table.campaigns import import_table
from stolik.web.api.files import ENCODING_QUERY
from stolik.web.api.routing import api, attachment
from stolik.web.api.tables import TableLinks, table_links
from stolik.web.guards import seated_of
from stolik.web.site import Request, site_of
from stolik.web.streams import blocking_stream
from stolik.web.uploads import file_to_read


class BackupMade(Data):
    """A backup that was made. `file` is on the server."""

    file: str


@api("GET", "/tables/{id}/export", "gm", gives=EXPORT_TYPE, heavy=True)
async def export_table(request: Request) -> Response[Any]:
    """The campaign as one file, with its open rolls and its whole log, and no token."""
    site, table = site_of(request), seated_of(request).table
    parts = await site.blocking(write_export, site.tables.store, table.id)
    file_name = f"{file_stem(table.name) or 'stolik'}-{time.strftime('%Y-%m-%d')}{EXPORT_SUFFIX}"
    return await blocking_stream(site, parts, EXPORT_TYPE, attachment(file_name))


@api("POST", "/tables/import", "host", takes=EXPORT_TYPE, gives=TableLinks, status=201, query=ENCODING_QUERY)
async def import_campaign(request: Request) -> TableLinks:
    """Make a new table, with new tokens, from an exported file."""
    site = site_of(request)
    encoding = request.query_params.get("encoding", "")
    async with file_to_read(request, FILE_LIMIT) as file:
        opened = await site.blocking(import_table, site.tables, cast("BinaryIO", file), encoding)
    return await table_links(request, opened)


@api("POST", "/backups", "host", gives=BackupMade, status=201, heavy=True)
async def make_backup(request: Request) -> BackupMade:
    """Back up every table now, while play goes on."""
    site = site_of(request)
    return BackupMade(file=str(await site.blocking(back_up, site.tables.store)))
