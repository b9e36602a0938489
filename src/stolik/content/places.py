"""Where each value stands in a TOML or JSON text. The parsers do not keep that."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from stolik.content.faults import BadFile, Fault, at_line
from stolik.content.limits import STRUCTURE_LIMIT
from stolik.content.validation import Found, path_text
from stolik.core.errors import BadInput
from stolik.core.formats.decoding import DEPTH_LIMIT, check_depth
from stolik.core.formats.files import FAULT_LIMIT, Path
from stolik.i18n import msg

T = TypeVar("T")

_MANY_DOTS = re.compile(rf"^(?:[^.\n]*+\.){{{DEPTH_LIMIT}}}", re.MULTILINE)
_QUOTED = r"""
      \#[^\n]*+
    | \"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | '''(?:[^']++|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'?
"""
_TOKEN = re.compile(_QUOTED + r"""| [^\s\[\]{},=:.\#"']++ | [\[\]{},=:\n]""", re.VERBOSE | re.DOTALL)


class _Scanner:
    """A scanner of TOML or JSON, token by token. It takes any text, and is right about a valid one."""

    def __init__(self, *, json: bool) -> None:
        self.table: Path = ()
        self.lengths: dict[Path, int] = {}
        self.open: list[tuple[Path, int | None]] = []
        """The brackets not yet closed. A list's has the index of its current item."""
        self.keys: list[str] = []
        self.heading = 0
        """How many brackets began the `[table]` or `[[table]]` that is being read."""
        self.awaited: Path | None = () if json else None
        """The path of the value that comes next."""
        self.in_value = False

    def step(self, token: str) -> Path | None:
        """The path of the value or table that begins with this token, if one does."""
        if token == "\n" and not self.open:
            self.keys, self.heading, self.in_value = [], 0, False
            self.awaited = self.awaited and None
        elif token == "\n" or token[0] == "#":
            pass
        elif token in "]}" and self.open:
            self.open.pop()
            self.awaited, self.in_value = None, True
        elif token == "," and self.open:
            self._next_item(*self.open.pop())
        elif self.awaited is not None:
            return self._begin_value(self.awaited, token)
        elif not self.in_value:
            return self._read_key(token)
        return None

    def _next_item(self, path: Path, index: int | None) -> None:
        self.open.append((path, None if index is None else index + 1))
        self.awaited = None if index is None else (*path, index + 1)
        self.keys, self.in_value = [], False

    def _begin_value(self, path: Path, token: str) -> Path:
        self.awaited, self.in_value = None, True
        if token in "[{":
            self._next_item(path, -1 if token == "[" else None)
        return path

    def _read_key(self, token: str) -> Path | None:
        if token in "=:":
            self.awaited = (*(self.open[-1][0] if self.open else self.table), *self.keys)
            self.keys = []
        elif token == "[":
            self.heading += 1
        elif token == "]":
            return self._enter_table()
        else:
            self.keys.append(token.strip("\"'"))
        return None

    def _enter_table(self) -> Path:
        path: Path = ()
        for place, key in enumerate(self.keys, 1):
            path = (*path, key)
            if self.heading == 2 and place == len(self.keys):
                self.lengths[path] = self.lengths.get(path, 0) + 1
            if path in self.lengths:
                path = (*path, self.lengths[path] - 1)
        self.table, self.keys, self.in_value = path, [], True
        return path


def places(text: str, *, json: bool) -> Iterator[tuple[Path, int]]:
    """Each value's path and line. It refuses nesting past the limit."""
    scanner, line = _Scanner(json=json), 1
    for found in _TOKEN.finditer(text):
        path = scanner.step(found[0])
        if max(len(path or ()), len(scanner.keys), len(scanner.open)) > DEPTH_LIMIT:
            raise BadFile(Fault(msg("error-too-deep", limit=DEPTH_LIMIT), at_line(line)))
        if path is not None:
            yield path, line
        line += found[0].count("\n")


def has_too_many_tables(toml: str) -> bool:
    """tomllib can spend a kilobyte on each. Strings are taken out only if it matters."""

    def too_many(text: str) -> bool:
        return sum(map(text.count, "[{.")) - text.count("\n[[") > STRUCTURE_LIMIT

    return too_many(toml) and too_many(re.sub(_QUOTED, "", toml, flags=re.VERBOSE | re.DOTALL))


def parse_shallow(parse: Callable[[str], T], text: str, *, json: bool) -> T:
    """Parse, but refuse nesting past the limit. The scan that finds its line is slow, and seldom needed."""
    if not json and has_too_many_tables(text):
        raise BadFile(Fault(msg("file-too-intricate", limit=STRUCTURE_LIMIT)))
    if not json and _MANY_DOTS.search(text):  # tomllib takes quadratic time over a long dotted key.
        deque(places(text, json=json), 0)
    try:
        document = parse(text)
        check_depth(document)
    except (RecursionError, BadInput):
        deque(places(text, json=json), 0)
        raise BadFile(Fault(msg("error-too-deep", limit=DEPTH_LIMIT))) from None
    return document


def locate(text: str, found: Iterable[Found], *, json: bool = False) -> list[tuple[int, Fault]]:
    """Each fault with its line: that of its value, or of the nearest thing around it that is written."""
    faults = list(islice(found, FAULT_LIMIT + 1))
    if not faults:
        return []
    lines = {path[:end]: 0 for path, _ in faults for end in range(len(path) + 1)}
    unplaced = len(lines)
    for path, line in places(text, json=json):
        for end in range(len(path), -1, -1):
            if lines.get(path[:end]) == 0:
                lines[path[:end]] = line
                unplaced -= 1
        if not unplaced:
            break
    located = []
    for path, what in faults:
        line = next(filter(None, (lines[path[:end]] for end in range(len(path), -1, -1))), 1)
        place = msg("file-at-field", line=str(line), field=path_text(path)) if path else None
        located.append((line, Fault(what, place)))
    return sorted(located, key=lambda pair: pair[0])
