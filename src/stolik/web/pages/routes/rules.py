"""A game's rules: all on a page that can be printed, or one in a popup."""

from typing import Any

from litestar import Response

from stolik.core import NotFound, msg
from stolik.web.pages.routes.routing import page_route, render
from stolik.web.site import Request, site_of


@page_route("/rules/{game:str}")
async def rules_page(request: Request) -> Response[Any]:
    return render(request, "rules.html", site_of(request).tables.load_game(request.path_params["game"]))


@page_route("/rules/{game:str}/{slug:str}")
async def one_rule(request: Request) -> Response[Any]:
    game, slug = site_of(request).tables.load_game(request.path_params["game"]), request.path_params["slug"]
    for rule in game.rules:
        if rule.slug == slug:
            return render(request, "popups/rule.html", game, rule=rule)
    raise NotFound(msg("error-no-such-thing", id=slug[:80]))


routes = [rules_page, one_rule]
