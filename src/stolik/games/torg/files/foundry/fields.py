"""A Foundry document's fields, read with care, and with a record of which ones were not."""

import re
from collections.abc import Collection, Iterator
from typing import Any, Self

from stolik.core import BadInput, Findings, Words, msg, one_line, quoted, tidy, whole_number

_BLANK: tuple[Any, ...] = (None, "", 0, [], {}, "0", "-", "none", "None", "(none)", "normal", "Never")
_BREAK = re.compile(r"<(?:br|/p|/li|/div|/tr|/h\d)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*+>")
_SECRET = re.compile(r"""<section\b(?=[^<>]*?class=["']secret["'])[^<>]*+>.*?(?:</section>|\Z)""", re.DOTALL)
_LINK = re.compile(r"@\w++\[[^\[\]]*+\]\{([^{}]*+)\}")


class Fields:
    """One JSON object. A field that is missing, `null` or empty has its default."""

    def __init__(self, values: Any, findings: Findings, path: tuple[str | int, ...] = ()) -> None:
        self.findings, self.path = findings, path
        self.values: dict[str, Any] = values if isinstance(values, dict) else {}
        self._read: set[str] = set()
        self._children: dict[str, Self] = {}
        if not isinstance(values, dict) and values is not None:
            findings.fault(path, msg("file-expected-table"))

    def fault(self, key: str, what: Words) -> None:
        self.findings.fault((*self.path, key), what)

    def take(self, key: str) -> Any:
        self._read.add(key)
        return self.values.get(key)

    def holds_fields(self, key: str) -> bool:
        return isinstance(self.values.get(key), dict)

    def child(self, key: str) -> Self:
        if key not in self._children:
            self._children[key] = type(self)(self.values.get(key), self.findings, (*self.path, key))
        return self._children[key]

    @property
    def system(self) -> Self:
        """The game system's own fields. Before Foundry 10 they were under `data`."""
        return self.child("system" if "system" in self.values else "data")

    def children(self, key: str, most: int = 50) -> list[Self]:
        values = self.take(key) or []
        if not isinstance(values, list) or len(values) > most:
            too_many = isinstance(values, list)
            self.fault(key, msg("fault-too-many", value=most) if too_many else msg("file-expected-list"))
            return []
        return [type(self)(item, self.findings, (*self.path, key, at)) for at, item in enumerate(values)]

    def number(self, key: str, low: int, high: int, default: int = 0) -> int:
        """Older sheets kept numbers as text."""
        value = self.take(key)
        if value is None or value in ("", "-"):
            return default
        try:
            return whole_number(low, high)(str(value).strip())
        except BadInput as error:
            self.fault(key, error.message)
            return default

    def maybe_number(self, key: str, low: int, high: int, default: int = 0) -> int:
        """For a field that old sheets let people type anything in. What is no number stays unread."""
        try:
            number = whole_number(low, high)(str(self.values.get(key)).strip())
        except BadInput:
            return default
        self.take(key)
        return number

    def word(self, key: str) -> str:
        """One of the system's own keywords."""
        value = self.take(key)
        return value.strip() if isinstance(value, str) else ""

    def name(self) -> str:
        name = self.take("name")
        try:
            if not isinstance(name, str) or not tidy(name):
                raise BadInput(msg("fault-blank"))
            return one_line(tidy(name))
        except BadInput as error:
            self.fault("name", error.message)
            return "?"

    def text(self, key: str) -> str:
        """The words of a field of HTML, without its secrets."""
        return _plain(_SECRET.sub("\n", self.word(key)))

    def secrets(self, key: str) -> list[str]:
        """The passages of a field of HTML that are marked as secret."""
        return [text for found in _SECRET.finditer(self.word(key)) if (text := _plain(found[0]))]

    def unread(self, ignored: Collection[str] = ()) -> Iterator[str]:
        """The names of the fields that hold something, and that nothing has taken."""
        for key, value in sorted(self.values.items()):
            if key in ignored:
                continue
            if key in self._children:
                yield from (f"{key}.{inner}" for inner in self._children[key].unread(ignored))
            elif key not in self._read and _holds_something(value):
                yield quoted(key)


def _plain(html: str) -> str:
    from html import unescape

    plain = unescape(_TAG.sub("", _BREAK.sub("\n", _LINK.sub(r"\1", html))))
    return "\n".join(filter(None, map(str.strip, tidy(plain).split("\n"))))


def _holds_something(value: Any) -> bool:
    return any(map(_holds_something, value.values())) if isinstance(value, dict) else value not in _BLANK
