"""The tv."""

from markupsafe import Markup

from stolik.core import Part
from stolik.web.pages.render.context import PageContext


class Tv(Part):
    name: str
    now: Markup
    announce: Markup
    top: Markup
    order: Markup
    invitation: Markup


def tv(page: PageContext) -> Part:
    return Tv(
        name=page.table.name,
        now=page.old("tv/regions.html", "now", page),
        announce=page.old("tv/regions.html", "announce", page),
        top=page.old("tv/regions.html", "top", page),
        order=page.old("tv/regions.html", "order", page),
        invitation=page.old("tv/regions.html", "invitation", page),
    )
