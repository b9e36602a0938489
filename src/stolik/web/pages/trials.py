"""The desk's simulation. It belongs to the page's stream, so it stops when nobody watches, on any server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stolik.analysis.simulator import Progress, scene_fight
from stolik.core import StolikError
from stolik.table.snapshot import Seated
from stolik.table.tokens import new_token
from stolik.web.pages.screens import Wanted
from stolik.web.site import Site

# One seed, so that a page that connects again shows the same figures.
_SEED = 1


@asynccontextmanager
async def trial(site: Site, seated: Seated, wanted: Wanted) -> AsyncIterator[Callable[[], Progress | None]]:
    """Start the fight that the page asks for, if any. Gives a function that tells how it goes."""
    run, failure = new_token(), None
    if seated.seat.is_gm and wanted.sim and not wanted.stop:
        add, remove = wanted.more.split(), wanted.less.split()
        try:
            site.heavy_work.take(seated.table.id)
            fight = await site.blocking(
                lambda: scene_fight(
                    seated.game, seated.whole_state(), scene=wanted.sim, add=add, remove=remove
                )
            )
            site.simulations.start(run, fight, seed=_SEED)
        except StolikError as error:
            failure = Progress(status="failed", done=0, fights=0, error=error.message)
    try:
        yield lambda: failure or site.simulations.progress(run)
    finally:
        site.simulations.cancel(run)
