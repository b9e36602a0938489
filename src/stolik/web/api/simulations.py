"""The simulator's route. One answer carries the progress and the result, so any server can give it."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Annotated, Any, Literal

from litestar import Response
from msgspec import Meta

from stolik.analysis.simulator import DEFAULT_FIGHTS, MOST_FIGHTS, Progress, scene_fight
from stolik.core import BadInput, Data, Id, msg
from stolik.core.formats.decoding import convert, parse_json
from stolik.i18n import localised_json
from stolik.table.tokens import new_token
from stolik.web.api.routing import api
from stolik.web.guards import seated_of
from stolik.web.site import Request, language_of, read_body, site_of
from stolik.web.streams import event, stream_of

Pieces = Annotated[tuple[Id, ...], Meta(max_length=100)]


class SimulationRequest(Data):
    """A fight: the party against a scene's foes (the open one's by default), with some added or removed.

    `balance` is the party's chance to suggest changes for, in percent or as a word.
    """

    scene: Id | None = None
    add: Pieces = ()
    remove: Pieces = ()
    fights: Annotated[int, Meta(ge=1, le=MOST_FIGHTS)] = DEFAULT_FIGHTS
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    tactics: Literal["plain", "clever"] = "plain"
    balance: Annotated[int, Meta(ge=0, le=100)] | Literal["easy", "fair", "deadly"] | None = None


@api("POST", "/tables/{id}/simulations", "gm", takes=SimulationRequest, gives="text/event-stream", heavy=True)
async def simulate_fight(request: Request) -> Response[Any]:
    """Play a fight many times. Server-sent events give the progress, and the last one the `result`.

    Closing the connection cancels it.
    """
    site, me = site_of(request), seated_of(request)
    asked = convert(parse_json(await read_body(request)), SimulationRequest)
    if asked.balance is not None and (asked.add or asked.remove):
        raise BadInput(msg("error-balance-trial"))
    fight = await site.blocking(
        lambda: scene_fight(me.game, me.whole_state(), scene=asked.scene, add=asked.add, remove=asked.remove)
    )

    async def events() -> AsyncGenerator[bytes, None]:
        run = new_token()
        progress: Progress | None = site.simulations.start(
            run, fight, asked.fights, seed=asked.seed, tactics=asked.tactics, balance=asked.balance
        )
        try:
            while progress:
                yield event(localised_json(progress, language_of(request)))
                if progress.finished:
                    return
                await asyncio.sleep(0.25)
                progress = site.simulations.progress(run)
        finally:
            site.simulations.cancel(run)

    return await stream_of(events())
