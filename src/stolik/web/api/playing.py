"""A seat's routes: its view, its commands and its stream."""

from collections.abc import AsyncGenerator
from typing import Any

import msgspec
from litestar import Response

from stolik.core import StolikError
from stolik.core.commands import Request as AnyCommand
from stolik.core.decoding import parse_json
from stolik.i18n import localised_json
from stolik.storage.store import StorageError
from stolik.table.log import LogPage
from stolik.table.service import Done
from stolik.table.snapshot import Preview, View
from stolik.web.api.routing import api, table_id
from stolik.web.site import Request, bearer, language_of, read_body, site_of
from stolik.web.streams import HEARTBEAT, event, stream_of


@api("GET", "/tables/{id}/view", "seat", gives=View)
async def get_view(request: Request) -> bytes:
    """All that this seat may know, in its language. `version` changes when any of it does."""
    site = site_of(request)
    me = await site.seated(request, table_id(request))
    return await site.computing.run(me, "view", me.view_json, language_of(request))


@api("POST", "/tables/{id}/commands", "seat", takes=AnyCommand, gives=Done)
async def send_command(request: Request) -> Done:
    """Carry out a command. It is stored before the answer; a refusal changes nothing.

    A repeated `Idempotency-Key` gets the first answer and no second effect.
    """
    site, table = site_of(request), table_id(request)
    token = site.seat_token(request)
    body = await read_body(request)
    cancels = request.headers.get("stolik-cancels")
    try:
        return await site.commands.send(
            table,
            token,
            parse_json(body),
            request.headers.get("idempotency-key"),
            None if cancels is None else cancels.split(","),
        )
    except StorageError:
        raise
    except StolikError:
        # A wrong token or table is the first thing to say, and the rest is said in the seat's language.
        request.state.language = (await site.blocking(site.tables.seated, table, token)).table.language
        raise


@api("POST", "/tables/{id}/preview", "seat", takes=AnyCommand, gives=Preview)
async def preview_command(request: Request) -> bytes:
    """A command's odds, or what an undo would take with it. Nothing changes."""
    body = await read_body(request)
    return await site_of(request).as_seat(
        request,
        table_id(request),
        lambda me, language: localised_json(me.preview(me.request(parse_json(body))), language),
    )


@api(
    "GET",
    "/tables/{id}/log",
    "seat",
    gives=LogPage,
    query={
        "before": "The id of an entry; only older ones are given.",
        "search": "Words that must all occur.",
    },
)
async def get_log(request: Request) -> bytes:
    """A page of the log."""
    site = site_of(request)
    before, search = request.query_params.get("before"), request.query_params.get("search", "")[:200]
    return await site.as_seat(
        request,
        table_id(request),
        lambda me, language: localised_json(me.log_page(before, search, language), language),
        heavy=bool(search),
    )


@api("GET", "/tables/{id}/events", "seat", gives="text/event-stream")
async def follow_events(request: Request) -> Response[Any]:
    """Server-sent events: one whenever this seat's view changes, whose `id` is the new `version`.

    With a `Last-Event-ID` that is out of date, the first comes at once.
    """
    site = site_of(request)
    token, seated = bearer(request), await site.seated(request, table_id(request))

    async def events() -> AsyncGenerator[bytes, None]:
        sent = request.headers.get("last-event-id") or seated.version
        with site.live.follow(token, seated) as follower:
            yield HEARTBEAT
            while follower.seated is not None:
                if (version := follower.seated.version) != sent:
                    sent = version
                    yield event(msgspec.json.encode({"version": version}), version)
                elif not await follower.changed():
                    yield HEARTBEAT

    return await stream_of(events())
