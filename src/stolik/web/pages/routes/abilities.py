"""The editor of abilities. The page sends its draft with a change, and gets the editor as it then is."""

from typing import Any

from litestar import Response

from stolik.core import Data
from stolik.table.snapshot import Seated
from stolik.web.pages.parts.abilities.draft import Change, Draft
from stolik.web.pages.parts.abilities.writing import Editor
from stolik.web.pages.render.drawing import draw
from stolik.web.pages.render.templating import environment
from stolik.web.pages.routes.library import library_at
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, html, page_route
from stolik.web.site import Request, language_of, read_json


class Editing(Data):
    draft: Draft
    change: Change | None = None


@page_route(SEAT_PAGE + "/ability", "POST")
async def ability_editor(request: Request) -> Response[Any]:
    """It changes nothing at the table: saving is a command like any other."""
    asked = await read_json(request, Editing)

    def answer(seated: Seated) -> Response[bytes]:
        language = language_of(request)
        editor = Editor(
            seated.state,
            seated.seat,
            language,
            asked.draft,
            lambda search: library_at(request, seated).ready_lines(search),
        )
        if asked.change:
            editor.change(asked.change)
        drawing = draw(environment(seated.game, language), editor.part())
        return html(request, drawing.start + drawing.rest)

    return await as_reader(request, answer)


routes = [ability_editor]
