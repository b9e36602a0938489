"""A seat's page: whole when it is loaded, and then by its changed parts."""

from collections.abc import Container

from markupsafe import Markup

from stolik.core.actions.prices import priced_commands
from stolik.web.pages.parts.desk.frame import desk
from stolik.web.pages.parts.phone import phone
from stolik.web.pages.parts.tv import tv
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.screens import Node
from stolik.web.pages.render.tree import changes, grow, whole

_ROOTS = {"phone": phone, "desk": desk, "tv": tv}


def _grown(page: PageContext) -> Node:
    screen = page.screen
    screen.tree = grow(page, _ROOTS[screen.kind](page), screen.tree)
    return screen.tree


def whole_page(page: PageContext, drawn_with: str) -> str:
    return page.screen.jinja.get_template("seat.html").render(
        m=page,
        screen=Markup(whole(_grown(page))),
        drawn_with=drawn_with,
        priced=priced_commands(page.seated.game),
    )


def changed_parts(page: PageContext, have: Container[str] = ()) -> dict[str, str]:
    before = page.screen.tree
    return changes(_grown(page), before, have)
