"""Bodies that may be too large to hold in memory."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO

from stolik.content.limits import ZIP_START, FileLimits
from stolik.storage.files import writing_in
from stolik.web.limits import BODY_LIMIT
from stolik.web.site import Request, body_chunks, declared_length, site_of, too_large


@asynccontextmanager
async def received(request: Request, limit: int | FileLimits) -> AsyncIterator[IO[bytes]]:
    """The body, in a temporary file. With `FileLimits`, its first bytes tell which limit holds."""
    limits = FileLimits(limit, limit) if isinstance(limit, int) else limit
    start = b""
    with tempfile.SpooledTemporaryFile(BODY_LIMIT) as file:
        with writing_in(Path(tempfile.gettempdir())):
            async for chunk in body_chunks(request, limits.zipped):
                start = (start + chunk[:2])[:2]
                length = max(declared_length(request), file.tell() + len(chunk))
                if length > limits.plain and not ZIP_START.startswith(start):
                    raise too_large(limits.plain)
                file.write(chunk)
            file.seek(0)
        yield file


@asynccontextmanager
async def file_to_read(request: Request, limit: int | FileLimits) -> AsyncIterator[IO[bytes]]:
    """`received`, once it is that file's turn to be read. The host's files take turns as one table's do."""
    table = request.path_params.get("id") or request.path_params.get("table", "")
    async with received(request, limit) as file, site_of(request).reading_files.turn_of(table):
        yield file
