"""Odds and frequencies as bars, and numbers as each language writes them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, count, groupby
from typing import Any

from stolik.analysis import Odds
from stolik.cli.terminal import Span, Terminal, TextBar, TextCell
from stolik.i18n import Words, msg

MOST_ROWS = 40
_MOST_BINS = MOST_ROWS - 2
# Where there are too many totals for a row each, either end is folded up to one part in this many.
_TAIL = 2000


def decimal_text(terminal: Terminal, number: Fraction | float, places: int = 2) -> str:
    """Rounded in integers, since a total can be too large for a float."""
    scaled = round(Fraction(number) * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return terminal.text(msg("cli-decimal", whole=f"{'-' * (scaled < 0)}{whole}", part=f"{part:0{places}}"))


def percent(terminal: Terminal, chance: Fraction | float, places: int = 2) -> str:
    """Only what is impossible shows as 0, and only what is certain as 100."""
    least = Fraction(1, 100 * 10**places)
    if chance in (0, 1):
        number = str(int(100 * chance))
    elif chance < least:
        number = "<" + decimal_text(terminal, 100 * least, places)
    elif chance > 1 - least:
        number = ">" + decimal_text(terminal, 100 * (1 - least), places)
    else:
        number = decimal_text(terminal, 100 * chance, places)
    return terminal.text(msg("cli-percent", number=number))


def rows_of(counts: Mapping[int, int]) -> list[tuple[str, int]]:
    """A row for each total, lowest first. If there are many, rare ends are folded and the rest is binned."""
    totals = list(counts)
    if len(totals) <= MOST_ROWS // 2:
        return [(str(total), counts[total]) for total in totals]
    running = list(accumulate(counts.values()))
    tail = running[-1] // _TAIL
    start, end = bisect_right(running, tail), bisect_left(running, running[-1] - tail)
    width = 1 if end - start < _MOST_BINS else _bin_width(totals[start], totals[end])
    low, high = totals[start] // width * width, (totals[end] // width + 1) * width - 1

    def label(total: int) -> str:
        if not low <= total <= high:
            return f"≤{low - 1}" if total < low else f"≥{high + 1}"
        edge = total // width * width
        first, last = max(edge, totals[0]), min(edge + width - 1, totals[-1])
        return str(first) if first == last else f"{first}…{last}"

    return [(name, sum(counts[total] for total in binned)) for name, binned in groupby(totals, label)]


def _bin_width(low: int, high: int) -> int:
    widths: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(width for width in widths if high // width - low // width < _MOST_BINS)


def show_bars(terminal: Terminal, measure: Words, rows: Sequence[tuple[Words, int]]) -> None:
    """Each row's share of all the ways, and, where that tells more, the share of it and those after it."""
    whole = left = sum(ways for _, ways in rows)
    most = max(ways for _, ways in rows)
    headers = (measure, msg("cli-chance"), msg("cli-at-least"))
    table: list[list[TextCell | TextBar]] = [[Span(header, "dim") for header in headers]]
    for label, ways in rows:
        chance, at_least = (percent(terminal, Fraction(part, whole)) for part in (ways, left))
        table.append([Span(label, "bold"), chance, at_least, TextBar(ways / most)])
        left -= ways
    if len(rows) > 2:
        terminal.table(table, right={0, 1, 2})
    else:
        terminal.table([row[:2] + row[3:] for row in table], right={0, 1})


def show_totals(terminal: Terminal, measure: Words, odds: Odds[int]) -> None:
    show_bars(terminal, measure, rows_of(odds.counts))
    terminal.line()
    mean, low = decimal_text(terminal, odds.mean), str(min(odds))
    if odds.unexplored:
        terminal.line(" ", msg("cli-mean", mean=mean))
        terminal.paragraph(Span(msg("cli-unexplored"), "dim"), 2)
    else:
        terminal.line(" ", msg("cli-mean-and-range", mean=mean, low=low, high=str(max(odds))))


def odds_document(odds: Odds[Any]) -> dict[str, Any]:
    outcomes = {str(outcome): str(chance) for outcome, chance in odds.items()}
    mean = {"mean": str(odds.mean)} if all(isinstance(outcome, int) for outcome in odds) else {}
    return {"outcomes": outcomes, "unexplored": str(odds.unexplored), **mean}
