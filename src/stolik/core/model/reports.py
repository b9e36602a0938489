"""Reports: what people read about a roll, with its dice, its arithmetic and its result."""

from typing import Literal

from stolik.core.actions.dice import Die
from stolik.core.model.values import Data
from stolik.i18n import Words
from stolik.structs import Frozen

Tone = Literal["good", "mixed", "bad", "plain"]


class Outcome(Frozen):
    """One way that a roll can turn out. Programs read `key`, and people `label`."""

    key: str
    label: Words
    tone: Tone = "plain"


class Term(Frozen):
    """A named number in a sum. One that does not count is shown struck out; `None` is shown as unknown."""

    label: Words
    value: int | None
    counts: bool = True


class Working(Data, omit_defaults=True):
    """One sum, in reading order: dice, terms, total, what it is held against, outcome."""

    title: Words = ""
    dice: tuple[Die, ...] = ()
    terms: tuple[Term, ...] = ()
    total: int | None = None
    against: Term | None = None
    outcome: Outcome | None = None


class Report(Data, omit_defaults=True):
    """An open roll's card, or an entry of the log. `rules` holds the slugs that it links to.

    `why` has lines that only the Why of its action shows.
    """

    title: Words
    workings: tuple[Working, ...] = ()
    lines: tuple[Words, ...] = ()
    rules: tuple[str, ...] = ()
    why: tuple[Words, ...] = ()


class Note(Frozen):
    """A report with its audience: seats' ids, `EVERYONE` or `PLAYERS`."""

    report: Report
    to: tuple[str, ...]
