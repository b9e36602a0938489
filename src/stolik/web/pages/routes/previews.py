"""The preview of a file or of pasted text, before it is added to a table or to the library."""

from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import quote

from litestar import Response

from stolik.content import BadFile, ParsedFile
from stolik.content.entries import numbers_of
from stolik.core import Actor, BadInput, Game, Record, Words
from stolik.core.formats.charsets import encoding_choices
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import Message, joined, msg
from stolik.table.campaigns import read_for, size_limit_for, where_it_goes
from stolik.table.snapshot import Seated
from stolik.web.api.routing import PREFIX
from stolik.web.guards import as_seat, seated_of
from stolik.web.pages.routes.routing import SEAT_PAGE, page_route, render
from stolik.web.site import Request
from stolik.web.uploads import file_to_read

_MOST_ROWS = 50


class Ways(NamedTuple):
    """The addresses that the file can be sent to next. `added` words where it then is at the table."""

    again: str
    to_table: str = ""
    to_library: str = ""
    added: Callable[[ParsedFile], Words] = lambda reading: ""


def _row(reading: ParsedFile, record: Record) -> tuple[Words, Words, Words]:
    numbers = numbers_of(reading.game, record) if isinstance(record, Actor) else ""
    return reading.name_of(record), numbers, reading.game.record_label(record)


def _problem(error: BadInput, *, pasted: bool) -> Words:
    """Text with no label is tried as a table, but whoever pasted it meant a stat block."""
    what = error.faults[0].what if isinstance(error, BadFile) else None
    no_table = isinstance(what, Message) and what.id == "file-no-header"
    return msg("stat-block-none") if pasted and no_table else error.message


def preview(
    request: Request, game: Game | None, read: Callable[[], ParsedFile], ways: Ways
) -> Response[bytes]:
    pasted = "pasted" in request.query_params
    try:
        reading = read()
        rows = [_row(reading, record) for record in reading.pack.records[:_MOST_ROWS]]
        found: dict[str, Any] = {
            "reading": reading,
            "rows": rows,
            "added": ways.added(reading),
            "problem": "",
        }
        encoding = reading.encoding
    except BadInput as error:
        found = {"problem": _problem(error, pasted=pasted)}
        encoding = error.encoding if isinstance(error, BadFile) else None
    return render(
        request,
        "popups/import.html",
        game,
        name=request.query_params.get("name", "")[-NAME_LIMIT:],
        ways=ways,
        pasted=pasted,
        encoding=encoding,
        encodings=encoding_choices(game.files.language if game else "en", encoding or ""),
        **found,
    )


@page_route(SEAT_PAGE + "/import", "POST", "seat", heavy=True)
async def preview_import(request: Request) -> Response[Any]:
    asked = request.query_params
    name, scene = asked.get("name", "")[-NAME_LIMIT:], quote(asked.get("scene", "")[:64])

    # Pasted text has no name of its own, so it goes by what it holds.
    pasted = "pasted" in asked
    query = f"?name={'' if pasted else '{name}'}" + (f"&scene={scene}" if scene else "")

    def added(seated: Seated, reading: ParsedFile) -> Words:
        title = joined(map(reading.name_of, reading.pack.records[:3])) if pasted else name
        return joined(
            [msg("file-added", name=title), *([] if scene else where_it_goes(seated, reading))], "\n"
        )

    def draw(seated: Seated, _: str) -> Response[bytes]:
        ways = Ways(
            again="~/import?name={name}",
            to_table=f"{PREFIX}/tables/{seated.table.id}/files{query}",
            to_library="~/library/files?name={name}" if seated.seat.is_gm else "",
            added=lambda reading: added(seated, reading),
        )
        return preview(
            request, seated.game, lambda: read_for(seated, file, name, asked.get("encoding", "")), ways
        )

    async with file_to_read(request, size_limit_for(seated_of(request))) as file:
        return await as_seat(request, draw)


routes = [preview_import]
