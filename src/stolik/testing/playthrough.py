"""A seeded game written out as text, so that a diff shows any change of rule."""

import random

from stolik.core import GM_SEAT, Game, Piece, Record, State
from stolik.core.formats.plain_text import report_lines
from stolik.i18n import say
from stolik.testing.players import kind_of, sensible_move
from stolik.testing.sandbox import Sandbox


def record_playthrough(game: Game, *, seed: int = 1, steps: int = 150) -> str:
    """Three players and the GM take random offers in the sample: each command, its log, and its numbers."""
    table, rng = Sandbox(game, seed=seed), random.Random(seed)
    for _ in range(3):
        table.join()
    lines = []
    for step in range(1, steps + 1):
        before = table.state
        seat, command = sensible_move(table, rng)
        (entry,) = table.do(command, seat).entries
        lines.append(f"{step}. {seat.id}: {kind_of(command)}")
        for report in entry.reports_for(GM_SEAT):
            title, *rest = report_lines(report, "en")
            lines += [f"    {title}", *(f"        {line}" for line in rest)]
        lines += [f"    * {change}" for change in _changed_counters(before, table.state)]
    return "\n".join(lines) + "\n"


def _changed_counters(before: State, after: State) -> list[str]:
    return [
        f"{say(new.name) if isinstance(new, Piece) else type(new).__name__}, {counter}: "
        f"{getattr(old, counter)} → {getattr(new, counter)}"
        for new in after.records()
        if (old := before.maybe(Record, new.id))
        for counter in new.bounds()
        if getattr(old, counter) != getattr(new, counter)
    ]
