"""`stolik simulate`: play a fight many times, and say how it goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from stolik.analysis import simulator
from stolik.analysis.simulator import DEFAULT_FIGHTS, MOST_FIGHTS, MOST_JOBS, Fight, Simulation
from stolik.analysis.simulator.results import Estimate, harmful_name, remarks
from stolik.analysis.simulator.study import plan_for
from stolik.cli.charts import decimal_text, percent, rows_of, show_bars
from stolik.cli.files import read_users_file
from stolik.cli.parameters import Json, Seed
from stolik.cli.terminal import Span, Style, Terminal, TextBar, TextRow
from stolik.core import NotFound
from stolik.core.game import game_ids, load_game
from stolik.i18n import Words, joined, localise, msg


def run(
    ctx: typer.Context,
    source: Annotated[str, typer.Argument(metavar="GAME|FILE", help="cli-argument-fight")],
    fights: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_FIGHTS, help="cli-option-fights")
    ] = DEFAULT_FIGHTS,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_JOBS, help="cli-option-jobs")
    ] = None,
    tactics: Annotated[
        Literal["plain", "clever"], typer.Option(metavar="plain|clever", help="cli-option-tactics")
    ] = "plain",
    balance: Annotated[str | None, typer.Option(metavar="PERCENT", help="cli-option-balance")] = None,
    json: Json = False,
) -> None:
    terminal: Terminal = ctx.obj
    fight = _fight(source, terminal)
    with _progress(terminal.errors, plan_for(fight, fights, seed, tactics, balance).total) as progress:
        found = simulator.simulate(
            fight, fights, seed=seed, jobs=jobs, progress=progress, tactics=tactics, balance=balance
        )
    if json:
        terminal.json(localise(found, terminal.language))
    else:
        _show_summary(terminal, found)
        _show_plots(terminal, found)
        _show_suggestions(terminal, found)


def _fight(source: str, terminal: Terminal) -> Fight:
    if source in game_ids():
        return simulator.main_fight(load_game(source))
    if not Path(source).exists():
        raise NotFound(msg("cli-error-no-game-or-file", name=source, games=joined(game_ids())))
    reading = read_users_file(Path(source), None, terminal)
    return simulator.main_fight(reading.game, reading.pack)


@contextmanager
def _progress(terminal: Terminal, fights: int) -> Iterator[Callable[[int], None]]:
    """A bar that goes away when the work is done. A pipe or a file gets none."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=terminal.console(), transient=True, disable=not terminal.is_live
    ) as shown:
        task = shown.add_task(terminal.text(msg("cli-fighting")), total=fights)
        yield lambda done: shown.update(task, completed=done)


def _show_summary(terminal: Terminal, found: Simulation) -> None:
    terminal.line(Span(found.title, "bold"))
    terminal.table(
        [
            [Span(msg("cli-party"), "dim"), joined(hero.name for hero in found.party)],
            [Span(msg("cli-foes"), "dim"), joined(foe.name for foe in found.foes)],
            [Span(msg("cli-tactics"), "dim"), found.tactics],
            [Span(msg("cli-fights"), "dim"), f"{found.fights} (--seed {found.seed})"],
        ]
    )
    terminal.heading(_chance(terminal, found.win))
    endings: list[tuple[Words, int, Style]] = [
        (msg("cli-won"), found.won, "green"),
        (msg("cli-lost"), found.lost, "red"),
        (msg("cli-cut-off", rounds=found.round_limit), found.cut_off, "yellow"),
    ]
    rows = [_share_row(terminal, label, times / found.fights, style) for label, times, style in endings]
    terminal.table(rows, right={1})
    for remark in remarks(found):
        terminal.line(remark)


def _chance(terminal: Terminal, win: Estimate) -> Words:
    chance, low, high = (percent(terminal, p, 1) for p in (win.estimate, win.low, win.high))
    return msg("cli-win", chance=chance, low=low, high=high)


def _show_plots(terminal: Terminal, found: Simulation) -> None:
    for histogram in (found.rounds, *found.spent, found.casualties):
        terminal.line()
        mean = msg("cli-mean", mean=decimal_text(terminal, histogram.mean, 1))
        terminal.line(Span(histogram.label, "bold"), "·", mean)
        show_bars(terminal, "", rows_of({column.value: column.fights for column in histogram.bars}))
    terminal.heading(msg("cli-who-goes-down"))
    terminal.table([_share_row(terminal, hero.name, hero.chance, "red") for hero in found.down], right={1})
    if found.harm:
        terminal.heading(msg("simulation-who-harms"))
        rows = [_share_row(terminal, harmful_name(foe), foe.share, "red") for foe in found.harm]
        terminal.table(rows, right={1})


def _show_suggestions(terminal: Terminal, found: Simulation) -> None:
    if found.wanted is None:
        return
    wanted = percent(terminal, found.wanted, 0)
    terminal.heading(msg("balance-reached" if found.reached else "balance-out-of-reach", wanted=wanted))
    for suggestion in found.suggestions:
        terminal.line(joined(suggestion.changes, " · ") if suggestion.changes else msg("balance-no-change"))
        terminal.line(" ", Span(_chance(terminal, suggestion.win), "dim"))


def _share_row(terminal: Terminal, label: Words, share: float, style: Style) -> TextRow:
    return [label, percent(terminal, share, 1), TextBar(share, style)]
