"""The Notebook tab of the phone and the desk. It is made only for a page that has it open."""

from stolik.core import Part
from stolik.core.notebook.pages import CorePage
from stolik.web.pages.parts.notebook.clocks import dials, new_clock
from stolik.web.pages.parts.notebook.editing import editor
from stolik.web.pages.parts.notebook.last_time import LastTime
from stolik.web.pages.parts.notebook.lists import contents, seat_names
from stolik.web.pages.parts.notebook.purse import purse
from stolik.web.pages.parts.notebook.reading import reading
from stolik.web.pages.parts.notebook.search import SearchBox
from stolik.web.pages.render.context import PageContext


class Notebook(Part):
    search: Part | None
    last_time: Part | None
    shelf: Part


class Shelf(Part):
    clocks: Part | None
    new_clock: Part | None
    purse: Part
    contents: Part
    api: str


class OpenPage(Part):
    page: Part


def notebook(page: PageContext) -> Part:
    if page.query.write:
        return OpenPage(page=editor(page))
    if (record := page.seated.state.maybe(CorePage, page.query.note)) and record.read_by(page.seat):
        return OpenPage(page=reading(page, record))
    return Notebook(search=SearchBox(), last_time=LastTime(), shelf=_shelf(page))


def _shelf(page: PageContext) -> Shelf:
    return Shelf(
        clocks=page.make(dials, "notebook"),
        new_clock=new_clock() if page.seat.is_gm else None,
        purse=page.make(purse, page.game),
        contents=page.make(contents, seat_names(page), page.query.tag[:40], page.query.notes_page[:9]),
        api=page.api,
    )
