"""The Notebook tab of the phone and the desk. It is made only for a page that has it open."""

from stolik.core import Part
from stolik.core.notebook.pages import CorePage
from stolik.web.pages.parts.audiences import players_of
from stolik.web.pages.parts.notebook.clocks import dials, new_clock
from stolik.web.pages.parts.notebook.editing import editor
from stolik.web.pages.parts.notebook.last_time import LastTime
from stolik.web.pages.parts.notebook.lists import contents
from stolik.web.pages.parts.notebook.purse import purse
from stolik.web.pages.parts.notebook.reading import reading
from stolik.web.pages.parts.notebook.search import SearchBox
from stolik.web.pages.render.context import PageContext


class Notebook(Part):
    search: Part | None
    shelf: Part


class Shelf(Part):
    last_time: LastTime
    clocks: Part | None
    clock_count: int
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
    return Notebook(search=SearchBox(), shelf=_shelf(page))


def _shelf(page: PageContext) -> Shelf:
    clocks = page.make(dials, "notebook")
    return Shelf(
        last_time=LastTime(),
        clocks=clocks,
        clock_count=len(clocks.dials) if clocks else 0,
        new_clock=new_clock() if page.seat.is_gm else None,
        purse=page.make(purse, page.game),
        contents=page.make(contents, players_of(page), page.query.tag[:40], page.query.notes_page[:9]),
        api=page.api,
    )
