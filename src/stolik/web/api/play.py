"""A seat's routes: its view, its commands and its stream."""

from collections.abc import AsyncGenerator
from typing import Any

import msgspec
from litestar import Response

from stolik.core import msg
from stolik.core.commands.base import Request as AnyCommand
from stolik.core.formats.decoding import parse_json
from stolik.i18n import localised_json
from stolik.table.log import LogPage
from stolik.table.service import Done
from stolik.table.snapshot import Preview, Seated, View
from stolik.table.tokens import Unauthorized
from stolik.web.api.routing import api, table_id
from stolik.web.guards import as_seat, seated_of
from stolik.web.polls import POLL_SECONDS, Listener
from stolik.web.site import Request, bearer, language_of, read_body, site_of
from stolik.web.streams import HEARTBEAT, HEARTBEAT_SECONDS, event, stream_of


@api(
    "GET",
    "/tables/{id}/view",
    "seat",
    gives=View,
    query={
        "after": f"A `version`, for long polling. The answer waits until the view has another, or for "
        f"{POLL_SECONDS} seconds."
    },
)
async def get_view(request: Request) -> bytes:
    """All that this seat may know, in its language. `version` changes when any of it does."""
    after = request.query_params.get("after")
    me = seated_of(request) if after is None else await _seated_after(request, after)
    return await site_of(request).render(me, me.view_json, language_of(request))


async def _seated_after(request: Request, version: str) -> Seated:
    site, token, me = site_of(request), bearer(request), seated_of(request)
    listener = Listener(site.subscribe(token, me))
    try:
        with listener.polled(request.receive):
            while me.version == version and listener.seconds_left:
                await listener.subscription.changed(listener.seconds_left)
                me = listener.subscription.seated or me
    finally:
        # Only now, since two programs may poll with one token, and neither must end the other's poll.
        site.polls.hold(token, listener)
        site.polls.rest(token, listener)
    if listener.subscription.seated is None and not site.subscriptions.closed:
        raise Unauthorized(msg("error-wrong-token"))
    request.scope["state"]["language"] = me.table.language
    return me


@api("POST", "/tables/{id}/commands", "seat", takes=AnyCommand, gives=Done, only_sends=True)
async def send_command(request: Request) -> Done:
    """Carry out a command. It is stored before the answer; a refusal changes nothing.

    A repeated `Idempotency-Key` gets the first answer and no second effect.
    """
    site, cancels = site_of(request), request.headers.get("stolik-cancels")
    return await site.blocking(
        site.tables.send,
        table_id(request),
        bearer(request),
        parse_json(await read_body(request)),
        request.headers.get("idempotency-key"),
        None if cancels is None else cancels.split(","),
    )


@api("POST", "/tables/{id}/preview", "seat", takes=AnyCommand, gives=Preview)
async def preview_command(request: Request) -> bytes:
    """A command's odds, or what an undo would take with it. Nothing changes."""
    body = await read_body(request)
    return await as_seat(
        request,
        lambda me, language: localised_json(
            me.preview(me.request(parse_json(body)), with_cancels=True), language
        ),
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
    before, search = request.query_params.get("before"), request.query_params.get("search", "")[:200]
    if search:
        site_of(request).heavy_work.take(bearer(request))
    return await as_seat(
        request, lambda me, language: localised_json(me.log_page(before, search, language), language)
    )


@api("GET", "/tables/{id}/events", "seat", gives="text/event-stream")
async def follow_events(request: Request) -> Response[Any]:
    """Server-sent events: one whenever this seat's view changes, whose `id` is the new `version`.

    With a `Last-Event-ID` that is out of date, the first comes at once.
    """
    site = site_of(request)
    token, seated = bearer(request), seated_of(request)

    async def events() -> AsyncGenerator[bytes, None]:
        sent = request.headers.get("last-event-id") or seated.version
        with site.subscribe(token, seated) as subscription:
            yield HEARTBEAT
            while subscription.seated is not None:
                if (version := subscription.seated.version) != sent:
                    sent = version
                    yield event(msgspec.json.encode({"version": version}), version)
                elif not await subscription.changed(HEARTBEAT_SECONDS):
                    yield HEARTBEAT

    return await stream_of(events())
