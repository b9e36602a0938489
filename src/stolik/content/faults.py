"""All that is wrong with a file, each fault in its place."""

from collections.abc import Iterable
from typing import NamedTuple

from stolik.core.errors import BadInput
from stolik.core.formats.files import FAULT_LIMIT
from stolik.i18n import Words, joined, msg


class Fault(NamedTuple):
    """One thing that is wrong with a file. `place` is a line or a cell, or `None` for the whole file."""

    what: Words
    place: Words | None = None

    @property
    def message(self) -> Words:
        return self.what if self.place is None else msg("about", name=self.place, what=self.what)


class BadFile(BadInput):
    """A file that cannot be imported. Its message has a line for each of its `faults`.

    `encoding` is the one that was tried. It is empty if none fitted, and `None` if no other would help.
    """

    def __init__(self, *faults: Fault, encoding: str | None = None) -> None:
        super().__init__(joined((fault.message for fault in faults), "\n"))
        self.faults = faults
        self.encoding = encoding


def refuse_any(faults: Iterable[Fault]) -> None:
    """Raise `BadFile` if there are faults. It stops asking for more at `FAULT_LIMIT`."""
    found: list[Fault] = []
    for fault in faults:
        if len(found) == FAULT_LIMIT:
            found.append(Fault(msg("file-more-faults", limit=FAULT_LIMIT)))
            break
        found.append(fault)
    if found:
        raise BadFile(*found)


def at_line(line: int) -> Words:
    return msg("file-at-line", line=str(line))
