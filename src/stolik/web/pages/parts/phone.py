"""The phone."""

from markupsafe import Markup

from stolik.core import Part
from stolik.web.pages.render.context import PageContext


class Phone(Part):
    name: str
    now: Markup
    announce: Markup
    top: Markup
    status: Markup
    act: Markup
    sheet: Markup
    cards: Markup
    log: Markup
    search: Markup
    hearers: Markup


def phone(page: PageContext) -> Part:
    return Phone(
        name=page.table.name,
        now=page.old("phone/regions.html", "now", page),
        announce=page.old("phone/regions.html", "announce", page),
        top=page.old("phone/regions.html", "top", page),
        status=page.old("phone/regions.html", "status", page),
        act=page.old("phone/regions.html", "act", page),
        sheet=page.old("phone/regions.html", "sheet", page),
        cards=page.old("phone/regions.html", "cards", page),
        log=page.old("phone/regions.html", "log", page),
        search=page.old("table/log.html", "search", page),
        hearers=page.old("table/log.html", "hearers", page),
    )
