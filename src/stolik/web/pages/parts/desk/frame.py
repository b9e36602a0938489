"""The desk."""

from markupsafe import Markup

from stolik.core import Part
from stolik.web.pages.render.context import PageContext


class Desk(Part):
    name: str
    now: Markup
    announce: Markup
    top: Markup
    status: Markup
    party: Markup
    focus: Markup
    moves: Markup
    side: Markup
    log: Markup
    whom: Markup


def desk(page: PageContext) -> Part:
    return Desk(
        name=page.table.name,
        now=page.old("desk/regions.html", "now", page),
        announce=page.old("desk/regions.html", "announce", page),
        top=page.old("desk/regions.html", "top", page),
        status=page.old("desk/regions.html", "status", page),
        party=page.old("desk/regions.html", "party", page),
        focus=page.old("desk/regions.html", "focus", page),
        moves=page.old("desk/regions.html", "moves", page),
        side=page.old("desk/regions.html", "side", page),
        log=page.old("desk/regions.html", "log", page),
        whom=page.old("desk/regions.html", "whom", page),
    )
