"""The pictures that a seat's page shows. An `<img>` sends the page's cookie, and no token."""

from typing import Any

from litestar import Response

from stolik.web.api.pictures import picture_response
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, page_route
from stolik.web.site import Request


@page_route(SEAT_PAGE + "/pictures/{picture:str}")
async def picture_file(request: Request) -> Response[Any]:
    return await picture_response(request, await as_reader(request, lambda seated: seated), "cookie")


routes = [picture_file]
