"""The desk's simulation. It belongs to the page's stream, so it stops when nobody watches, on any server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from stolik.analysis.simulator import Progress, scene_fight
from stolik.analysis.simulator.setup import records_used
from stolik.core import Record, StolikError
from stolik.table.snapshot import Seated
from stolik.table.tokens import new_token
from stolik.web.pages.render.screens import PageQuery
from stolik.web.site import Site

# One seed, so that a page that connects again shows the same figures.
_SEED = 1


class SimulationRun(NamedTuple):
    """How a simulation goes, and the records that it was set up from."""

    progress: Progress
    used: list[Record] | None

    @property
    def finished(self) -> bool:
        return self.progress.finished

    def outdated(self, seated: Seated, query: PageQuery) -> bool:
        return self.used is not None and self.used != _records_used(seated, query)


def _records_used(seated: Seated, query: PageQuery) -> list[Record]:
    return records_used(seated.whole_state(), query.sim, query.more.split(), query.less.split())


@asynccontextmanager
async def simulating(
    site: Site, seated: Seated, query: PageQuery
) -> AsyncIterator[Callable[[], SimulationRun | None]]:
    """Start the fight that the page asks for, if any. Gives a function that tells how it goes."""
    run, failure, used = new_token(), None, None
    if seated.seat.is_gm and query.sim and not query.stop:
        add, remove = query.more.split(), query.less.split()
        try:
            site.heavy_work.take(seated.table.id)
            used = await site.blocking(_records_used, seated, query)
            fight = await site.blocking(
                lambda: scene_fight(
                    seated.game, seated.whole_state(), scene=query.sim, add=add, remove=remove
                )
            )
            site.simulations.start(run, fight, seed=_SEED)
        except StolikError as error:
            failure = Progress(status="failed", done=0, fights=0, error=error.message)

    def now() -> SimulationRun | None:
        progress = failure or site.simulations.progress(run)
        return SimulationRun(progress, used) if progress else None

    try:
        yield now
    finally:
        site.simulations.cancel(run)
