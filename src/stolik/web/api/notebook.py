"""A seat's notebook: its pages, and all of it as one file."""

from typing import Any

from litestar import Response

from stolik.content.exports import file_stem
from stolik.table.notebook import NotebookPages, notebook_pages
from stolik.table.notebook_archive import notebook_archive
from stolik.web.api.routing import api, attachment
from stolik.web.guards import as_seat, seated_of
from stolik.web.pages.render.recap import recap
from stolik.web.site import Request, language_of, number_in, site_of
from stolik.web.streams import blocking_stream

_ZIP = "application/zip"


@api(
    "GET",
    "/tables/{id}/notebook",
    "seat",
    gives=NotebookPages,
    query={"search": "Words that must all occur.", "before": "From the last answer, for the next pages."},
)
async def get_notebook(request: Request) -> NotebookPages:
    """The pages that this seat may read, fifty at a time."""
    search, start = request.query_params.get("search", ""), number_in(request, "before") or 0
    return await as_seat(request, lambda me, _: notebook_pages(me, search, start))


@api("GET", "/tables/{id}/notebook/archive", "seat", gives=_ZIP, heavy=True)
async def save_notebook(request: Request) -> Response[Any]:
    """All that this seat may read of the notebook, as a zip of Markdown files and their pictures."""
    site, seated = site_of(request), seated_of(request)
    parts = notebook_archive(seated, language_of(request), recap)

    return await blocking_stream(
        site, parts, _ZIP, attachment(f"{file_stem(seated.table.name) or 'stolik'}-notebook.zip")
    )
