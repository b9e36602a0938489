"""The JSON API under `/api/v1`."""

from litestar.handlers import HTTPRouteHandler

# Each of these declares its routes as it is imported.
from stolik.web.api import (  # noqa: F401
    campaigns,
    files,
    library,
    notebook,
    openapi,
    pictures,
    play,
    search,
    seats,
    simulations,
    tables,
)
from stolik.web.api.routing import ROUTES


def routes() -> list[HTTPRouteHandler]:
    return [route.mounted() for route in ROUTES]
