"""The editor of abilities. The page sends its draft with a change, and gets the editor as it then is."""

from typing import Any

from litestar import Response

from stolik.core import Data
from stolik.table.snapshot import Seated
from stolik.web.pages.parts.abilities.draft import Change, Draft
from stolik.web.pages.parts.abilities.writing import Editor
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.tree import grow, whole
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, html, page_route
from stolik.web.pages.routes.seats import screen_for
from stolik.web.site import Request, read_json


class Editing(Data):
    draft: Draft
    change: Change | None = None


@page_route(SEAT_PAGE + "/ability", "POST")
async def ability_editor(request: Request) -> Response[Any]:
    """It changes nothing at the table: saving is a command like any other."""
    asked = await read_json(request, Editing)

    def draw(seated: Seated) -> Response[bytes]:
        page = PageContext(screen_for(request, seated), seated)
        editor = Editor(seated.state, seated.seat, page.screen.language, asked.draft)
        if asked.change:
            editor.change(asked.change)
        return html(request, whole(grow(page, editor.part(), None)))

    return await as_reader(request, draw)


routes = [ability_editor]
