"""A game's rules: all on a page that prints as a summary, or one in a popup."""

from typing import Any

from litestar import Response

from stolik.core import NotFound, msg
from stolik.i18n import say
from stolik.web.pages.routes.routing import page_route, render
from stolik.web.site import Request, language_of, site_of

_FITS_A_PAGE = 5800
"""So many characters of rules fit one A4 page before the type has to be made smaller."""


@page_route("/rules/{game:str}")
async def rules_page(request: Request) -> Response[Any]:
    game, language = site_of(request).tables.load_game(request.path_params["game"]), language_of(request)
    length = sum(len(say(game.rule_text(rule.slug), language)) for rule in game.rules)
    # A Japanese character is twice as wide.
    return render(request, "rules.html", game, long=length * (2 if language == "ja" else 1) > _FITS_A_PAGE)


@page_route("/rules/{game:str}/{slug:str}")
async def one_rule(request: Request) -> Response[Any]:
    game, slug = site_of(request).tables.load_game(request.path_params["game"]), request.path_params["slug"]
    for rule in game.rules:
        if rule.slug == slug:
            return render(request, "popups/rule.html", game, rule=rule)
    raise NotFound(msg("error-no-such-thing", id=slug[:80]))


routes = [rules_page, one_rule]
