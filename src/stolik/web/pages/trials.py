"""The desk's simulation. It belongs to the page's stream, so it stops when nobody watches, on any server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from stolik.analysis.simulator import Progress, scene_fight
from stolik.analysis.simulator.staging import grounds_of
from stolik.core import Record, StolikError
from stolik.table.snapshot import Seated
from stolik.table.tokens import new_token
from stolik.web.pages.screens import Wanted
from stolik.web.site import Site

# One seed, so that a page that connects again shows the same figures.
_SEED = 1


class Trial(NamedTuple):
    """How a simulation goes, and the records that it was set up from."""

    progress: Progress
    grounds: list[Record] | None

    @property
    def finished(self) -> bool:
        return self.progress.finished

    def outdated(self, seated: Seated, wanted: Wanted) -> bool:
        return self.grounds is not None and self.grounds != _grounds(seated, wanted)


def _grounds(seated: Seated, wanted: Wanted) -> list[Record]:
    return grounds_of(seated.whole_state(), wanted.sim, wanted.more.split(), wanted.less.split())


@asynccontextmanager
async def trial(site: Site, seated: Seated, wanted: Wanted) -> AsyncIterator[Callable[[], Trial | None]]:
    """Start the fight that the page asks for, if any. Gives a function that tells how it goes."""
    run, failure, grounds = new_token(), None, None
    if seated.seat.is_gm and wanted.sim and not wanted.stop:
        add, remove = wanted.more.split(), wanted.less.split()
        try:
            site.heavy_work.take(seated.table.id)
            grounds = await site.blocking(_grounds, seated, wanted)
            fight = await site.blocking(
                lambda: scene_fight(
                    seated.game, seated.whole_state(), scene=wanted.sim, add=add, remove=remove
                )
            )
            site.simulations.start(run, fight, seed=_SEED)
        except StolikError as error:
            failure = Progress(status="failed", done=0, fights=0, error=error.message)

    def now() -> Trial | None:
        progress = failure or site.simulations.progress(run)
        return Trial(progress, grounds) if progress else None

    try:
        yield now
    finally:
        site.simulations.cancel(run)
