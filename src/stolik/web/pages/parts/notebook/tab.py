"""The Notebook tab of the phone and the desk. It is made only for a page that has it open."""

from stolik.core import Part
from stolik.web.pages.render.context import PageContext


class Notebook(Part):
    """While the search has `hits`, they stand in for all that is below its box."""

    search: Part | None
    hits: Part | None
    last_time: Part | None


def notebook(page: PageContext) -> Part:
    return Notebook(search=None, hits=None, last_time=None)
