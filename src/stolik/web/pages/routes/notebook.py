"""What the editor of a page asks for: its text as it will look."""

from typing import Any

from litestar import Response

from stolik.core import Data
from stolik.core.formats.decoding import in_field
from stolik.core.notebook.links import text_fault
from stolik.core.notebook.writing import PageText
from stolik.table.snapshot import Seated
from stolik.web.pages.parts.notebook.reading import prose
from stolik.web.pages.render.drawing import draw
from stolik.web.pages.render.markdown import formatted
from stolik.web.pages.render.templating import environment
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, cookie_token, html, page_route
from stolik.web.site import Request, language_of, read_json, site_of


class Written(Data):
    text: PageText


@page_route(SEAT_PAGE + "/page-preview", "POST")
async def page_preview(request: Request) -> Response[Any]:
    text = (await read_json(request, Written)).text

    def answer(seated: Seated) -> Response[bytes]:
        site_of(request).heavy_work.take(cookie_token(request))
        if fault := text_fault(text):
            raise in_field("text", fault)
        drawing = draw(environment(seated.game, language_of(request)), prose("text", formatted(text), None))
        return html(request, drawing.start + drawing.rest)

    return await as_reader(request, answer)


routes = [page_preview]
