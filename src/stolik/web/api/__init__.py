"""The JSON API under `/api/v1`."""

from litestar.handlers import HTTPRouteHandler

from stolik.web.api import hosting, joining, openapi, playing  # noqa: F401 - each declares its routes
from stolik.web.api.routing import ROUTES


def routes() -> list[HTTPRouteHandler]:
    return [route.mounted() for route in ROUTES]
