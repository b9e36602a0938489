"""The OpenAPI document. Which commands a table takes hangs on its game, so Litestar cannot derive it."""

import re
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import msgspec

from stolik.core.commands.base import Request as AnyCommand
from stolik.core.game import installed_games
from stolik.i18n import Message, Translations
from stolik.table.snapshot import all_request_kinds
from stolik.web.api.routing import JSON, PREFIX, ROUTES, Route, api
from stolik.web.errors import MEDIA_TYPE, Problem
from stolik.web.site import Request, site_of

_REFERENCE = "#/components/schemas/{name}"
_WHO = {
    "host": "Takes the host key.",
    "seat": "Takes a seat's token.",
    "gm": "Takes the GM's token.",
    "anyone": "Takes no token.",
}


@api("GET", "/openapi.json", "anyone", gives=dict[str, Any])
async def get_openapi(request: Request) -> bytes:
    """This document."""
    return await site_of(request).blocking(document)


@cache
def document() -> bytes:
    commands = list(dict.fromkeys(kind for game in installed_games() for kind in all_request_kinds(game)))
    bodies = [
        kind for route in ROUTES for kind in (route.takes, route.gives) if not isinstance(kind, str | None)
    ]
    kinds = list(dict.fromkeys([Problem, Message, Translations, *commands, *bodies]))
    references, components = msgspec.json.schema_components(kinds, ref_template=_REFERENCE)
    schemas: dict[Any, Any] = dict(zip(kinds, references, strict=True))
    schemas[AnyCommand] = {"anyOf": [schemas[kind] for kind in commands]}
    # On their way out, texts are put into the reader's language, and an offer holds any command.
    components["Message"] = components["Translations"] = {"type": "string"}
    components["Command"] = {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"type": "string"}},
    }
    components.pop("Request", None)
    paths: dict[str, dict[str, Any]] = {}
    for route in ROUTES:
        paths.setdefault(PREFIX + route.path, {})[route.method.lower()] = _operation(route, schemas)
    return msgspec.json.encode(
        {
            "openapi": "3.1.0",
            "info": {"title": "Stolik", "version": version("stolik")},
            "paths": paths,
            "components": {
                "schemas": components,
                "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
            },
        }
    )


def _operation(route: Route, schemas: dict[Any, Any]) -> dict[str, Any]:
    def content(kind: Any) -> dict[str, Any]:
        return {kind: {}} if isinstance(kind, str) else {JSON: {"schema": schemas[kind]}}

    text = {"type": "string"}
    parameters: list[dict[str, Any]] = [
        *(
            {"name": name, "in": "path", "required": True, "schema": text}
            for name in re.findall("{(.*?)}", route.path)
        ),
        *(
            {"name": name, "in": "query", "description": about, "schema": text}
            for name, about in route.query.items()
        ),
    ]
    if route.path.endswith(("/commands", "/files")):
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": text})
    if route.path.endswith("/commands"):
        about = (
            "The ids of the open rolls that the GM agrees to cancel, between commas, or `-` for none. "
            "Without it, any."
        )
        parameters.append({"name": "Stolik-Cancels", "in": "header", "description": about, "schema": text})
    operation = {
        "operationId": route.endpoint.__name__,
        "summary": route.description.partition("\n")[0],
        "description": f"{route.description}\n\n{_WHO[route.who]}",
        "parameters": parameters,
        "security": [] if route.who == "anyone" else [{"bearer": []}],
        "responses": {
            str(route.status): {
                "description": HTTPStatus(route.status).phrase,
                "content": content(route.gives),
            },
            "default": {"description": "A problem", "content": {MEDIA_TYPE: {"schema": schemas[Problem]}}},
        },
    }
    if route.takes is not None:
        operation["requestBody"] = {"required": True, "content": content(route.takes)}
    return operation
