"""The ASGI application: the API, the pages, and the headers on every answer."""

from typing import Any

from litestar import Litestar, get
from litestar.datastructures import State
from litestar.types import ASGIApp, Receive, Scope, Send

from stolik.web import api, pages
from stolik.web.background import background_tasks
from stolik.web.errors import problem_response
from stolik.web.site import Site

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}


@get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


def create_app(site: Site) -> ASGIApp:
    app = Litestar(
        [health, *api.routes(), *pages.ROUTES],
        state=State({"site": site}),
        lifespan=[lambda _: background_tasks(site)],
        exception_handlers={Exception: problem_response},
        openapi_config=None,
        logging_config=None,
    )

    # Around Litestar, because its middleware never sees a request that matches no route.
    async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                message["headers"] = [*message["headers"], *(h for h in _HEADERS.items() if h[0] not in own)]
            try:
                await send(message)
            except RuntimeError as error:
                # uvloop's word for a client that has left with several requests under way.
                if "the handler is closed" not in str(error):
                    raise
                if message.get("more_body"):
                    raise ConnectionResetError from error

        await app(scope, receive, send_with_headers)

    return with_headers
