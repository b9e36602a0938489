"""An entry of the log cut to what people read: about thirty dice, and how many more there were."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from stolik.core import Report, Term, Working, msg
from stolik.core.formats.plain_text import working_text
from stolik.i18n import say

DICE_SHOWN = 30

_LEAST_SHARE = 2


class Abridged(Working):
    """A working with `more` dice than it lists."""

    more: int


def abridged(reports: Sequence[Report]) -> tuple[Report, ...]:
    """Totals stay as they are. The dice are shared out among the workings, so that each shows some."""
    share = max(DICE_SHOWN // max(len(reports), 1), _LEAST_SHARE)
    reports = [_folded(report, share) for report in reports]
    sizes = [len(working.dice) for report in reports for working in report.workings]
    fitting = (most for most in range(DICE_SHOWN, 0, -1) if sum(min(n, most) for n in sizes) <= DICE_SHOWN)
    most = max(next(fitting, 0), _LEAST_SHARE)
    return tuple(
        replace(report, workings=tuple(_cut(working, most) for working in report.workings))
        for report in reports
    )


def brief_lines(reports: Sequence[Report], language: str) -> list[list[str]]:
    """For each report, abridged: its title, and then a line for each working and remark."""
    return [
        [
            say(report.title, language),
            *(_text(working, language) for working in report.workings),
            *(say(line, language) for line in report.lines),
        ]
        for report in abridged(reports)
    ]


def _folded(report: Report, share: int) -> Report:
    """For an expression of very many parts. Plain numbers are added up, and pools past the share counted."""
    workings = [_with_numbers_added(working, share) for working in report.workings]
    if len(workings) > share and all(_is_pool(working) for working in workings[:-1]):
        workings[share - 1 : -1] = [Abridged(more=sum(len(pool.dice) for pool in workings[share - 1 : -1]))]
    return replace(report, workings=tuple(workings))


def _is_pool(working: Working) -> bool:
    """A game words its titles, and an expression's are its own text."""
    return isinstance(working.title, str) and bool(working.title) and not (working.terms or working.outcome)


def _with_numbers_added(working: Working, share: int) -> Working:
    terms = working.terms
    if len(terms) <= share or any(term.label or term.value is None or not term.counts for term in terms):
        return working
    return replace(working, terms=(Term("", sum(term.value or 0 for term in terms)),))


def _cut(working: Working, most: int) -> Working:
    if len(working.dice) <= most:
        return working
    return Abridged(more=len(working.dice) - most, **asdict(replace(working, dice=working.dice[:most])))


def _text(working: Working, language: str) -> str:
    if not isinstance(working, Abridged):
        return working_text(working, language)
    dice = working_text(Working(title=working.title, dice=working.dice), language)
    rest = working_text(replace(working, title="", dice=()), language)
    return " ".join(filter(None, (dice, say(msg("dice-more", count=working.more), language), rest)))
