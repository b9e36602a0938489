"""Declare an API route once, for the router and for the OpenAPI document alike."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any
from urllib.parse import quote

import msgspec
from litestar import Response, route
from litestar.handlers import HTTPRouteHandler

from stolik.web.guards import Who, guards_for
from stolik.web.site import Request

PREFIX = "/api/v1"
JSON = "application/json"

Endpoint = Callable[[Request], Awaitable[Any]]


class Route(msgspec.Struct, frozen=True, kw_only=True):
    """An API route. `takes` and `gives` are a structure, or a media type for a body that is not JSON."""

    method: str
    path: str
    who: Who
    heavy: bool
    only_sends: bool
    takes: Any
    gives: Any
    status: int
    query: Mapping[str, str]
    endpoint: Endpoint

    @property
    def description(self) -> str:
        return inspect.getdoc(self.endpoint) or ""

    def mounted(self) -> HTTPRouteHandler:
        endpoint = self.endpoint

        async def call(request: Request) -> Response[Any]:
            answer = await endpoint(request)
            if isinstance(answer, Response):
                return answer
            body = answer if isinstance(answer, bytes) else msgspec.json.encode(answer)
            return Response(body, status_code=self.status, media_type=JSON)

        path = PREFIX + self.path.replace("}", ":str}")
        method: Any = self.method
        guards = guards_for(self.who, self.heavy, self.only_sends)
        return route(
            path, http_method=method, status_code=self.status, name=endpoint.__name__, guards=guards
        )(call)


ROUTES: list[Route] = []


def api(
    method: str,
    path: str,
    who: Who,
    *,
    gives: Any,
    takes: Any = None,
    status: int = 200,
    heavy: bool = False,
    only_sends: bool = False,
    query: Mapping[str, str] | None = None,
) -> Callable[[Endpoint], Endpoint]:
    """The endpoint returns a structure, JSON bytes or a response. Guards let in only `who`."""

    def register(endpoint: Endpoint) -> Endpoint:
        ROUTES.append(
            Route(
                method=method,
                path=path,
                who=who,
                heavy=heavy,
                only_sends=only_sends,
                takes=takes,
                gives=gives,
                status=status,
                query=query or {},
                endpoint=endpoint,
            )
        )
        return endpoint

    return register


def attachment(name: str) -> dict[str, str]:
    """The header that saves an answer as a file, whose name may be in any script (RFC 6266)."""
    plain = re.sub(r"[^A-Za-z0-9.-]+", "-", name)
    return {
        "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
    }


def table_id(request: Request) -> str:
    table: str = request.path_params["id"]
    return table
