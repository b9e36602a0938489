"""The desk's simulation. It belongs to the open page, so it stops when nobody watches, on any server."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from stolik.analysis.simulator import Progress, scene_fight
from stolik.analysis.simulator.balancing import wanted_percent
from stolik.analysis.simulator.fights import has_clever_tactics
from stolik.analysis.simulator.setup import records_used
from stolik.core import BadInput, Game, Record, StolikError
from stolik.table.snapshot import Seated
from stolik.table.tokens import new_token
from stolik.web.pages.render.screens import PageQuery
from stolik.web.site import Site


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


def wanted_by(query: PageQuery) -> int | BadInput | None:
    """The chance that the page wants the fight balanced for. A fight with foes on trial is not balanced."""
    try:
        return wanted_percent(query.want) if query.want and not (query.more or query.less) else None
    except BadInput as error:
        return error


def is_careful(game: Game, query: PageQuery) -> bool:
    return bool(query.careful and game.tactics and has_clever_tactics(game.tactics))


def _likeness(seated: Seated, query: PageQuery, used: list[Record]) -> bytes:
    return sha256(msgspec.json.encode([seated.table.id, query.sim, query.more, query.less, used])).digest()


class Simulating:
    """The fight that a page asks for, if any. Unless it is stopped, it starts with the first drawing."""

    def __init__(self, site: Site, query: PageQuery) -> None:
        self._site = site
        self._query = query
        self._run = new_token()
        self._due = bool(query.sim)
        self._closed = False
        self._settled: Progress | None = None
        self._used: list[Record] | None = None

    async def now(self, seated: Seated) -> SimulationRun | None:
        if self._due and seated.seat.is_gm:
            self._due = False
            try:
                await self._start(seated)
            except StolikError as error:
                self._settled = Progress(status="failed", done=0, fights=0, error=error.message)
        progress = self._settled or self._site.simulations.progress(self._run)
        return SimulationRun(progress, self._used) if progress else None

    async def _start(self, seated: Seated) -> None:
        site, query = self._site, self._query
        if not query.stop:
            site.heavy_work.take(("table", seated.table.id))
        self._used = await site.blocking(_records_used, seated, query)
        likeness, wanted = await site.blocking(_likeness, seated, query, self._used), wanted_by(query)
        clever, balance = is_careful(seated.game, query), wanted if isinstance(wanted, int) else None
        if query.stop:
            self._settled = site.simulations.recall(likeness, clever=clever, balance=balance)
            return
        add, remove = query.more.split(), query.less.split()
        fight = await site.blocking(
            lambda: scene_fight(seated.game, seated.whole_state(), scene=query.sim, add=add, remove=remove)
        )
        if not self._closed:
            site.simulations.compare(self._run, fight, likeness, clever=clever, balance=balance)

    def close(self) -> None:
        self._closed = True
        self._site.simulations.cancel(self._run)
