"""Read a large JSON document a value at a time, packed or not, within fixed limits."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from stolik.core.errors import BadInput
from stolik.core.formats.charsets import UNICODE, codec_for, detect_encoding, encoding_name, named_encoding
from stolik.i18n import msg

MEGABYTE = 1024 * 1024
FILE_LIMIT = 2000 * MEGABYTE
"""As it comes, and once unpacked. A table with all its quotas full must fit, with a long journal."""

VALUE_LIMIT = 32 * MEGABYTE
NESTING_LIMIT = 100

# An empty array takes twenty times the memory of its text.
_MOST_CONTAINERS = 1_000_000
_WINDOW = 64 * 1024
_SPACE = re.compile(r"[ \t\r\n\x1a]*")
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))

_decode = json.JSONDecoder().raw_decode


class Malformed(Exception):
    """The file is not JSON, or is cut short."""


def too_large(limit: int) -> BadInput:
    return BadInput(msg("export-too-large", limit=limit // MEGABYTE))


@contextmanager
def reading(file: BinaryIO, chosen: str = "") -> Iterator["Reader"]:
    """Gzipped or not, and in any Unicode encoding or the chosen one."""
    chosen = chosen and named_encoding(chosen)
    if file.seek(0, io.SEEK_END) > FILE_LIMIT:
        raise too_large(FILE_LIMIT)
    try:
        unpacked = _unpacked(file) if _start(file, 2) == b"\x1f\x8b" else file
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise BadInput(msg("export-damaged")) from None
    if not (encoding := chosen or detect_encoding(_start(unpacked, _WINDOW), UNICODE)):
        raise BadInput(msg("export-encoding"))
    text = io.TextIOWrapper(unpacked, encoding=codec_for(encoding), newline="")
    try:
        yield Reader(text)
    except UnicodeError:
        wrong = msg("file-wrong-encoding", encoding=encoding_name(encoding))
        raise BadInput(wrong if chosen else msg("export-encoding")) from None
    finally:
        text.detach()  # Or else it would close the caller's file.


def _start(file: BinaryIO | gzip.GzipFile, size: int) -> bytes:
    file.seek(0)
    start = file.read(size)
    file.seek(0)
    return start


def _unpacked(file: BinaryIO) -> gzip.GzipFile:
    """Measured first, which takes a small part of the time that parsing would."""
    unpacked = gzip.GzipFile(fileobj=file, mode="rb")
    while unpacked.read(MEGABYTE):
        if unpacked.tell() > FILE_LIMIT:
            raise too_large(FILE_LIMIT)
    return unpacked


class Reader:
    def __init__(self, text: io.TextIOBase) -> None:
        self._text = text
        self._held = ""
        self._at = 0

    def members(self) -> Iterator[str]:
        """The names in the outermost object. Read each one's value before asking for the next."""
        for _ in self._each("{", "}"):
            name = self.value()
            if not isinstance(name, str) or not self._take(":"):
                raise Malformed
            yield name
        if self._next():
            raise Malformed

    def items(self) -> Iterator[Any]:
        """The values in an array."""
        return (self.value() for _ in self._each("[", "]"))

    def value(self) -> Any:
        self._next()
        while True:
            try:
                value, self._at = _decode(self._held, self._at)
            except RecursionError:
                raise BadInput(msg("error-too-deep", limit=NESTING_LIMIT)) from None
            except json.JSONDecodeError as error:
                ran_out = error.pos > len(self._held) - 16 or error.msg.startswith("Unterminated")
                if not ran_out or not self._widen():
                    raise Malformed from None
            except ValueError:  # A number of thousands of digits.
                raise Malformed from None
            else:
                return value

    def _widen(self) -> bool:
        """Read on, for a value that is longer than what is held. False at the end of the file."""
        ahead = len(self._held) - self._at
        more = ahead < VALUE_LIMIT and self._read(min(ahead, VALUE_LIMIT - ahead))
        if ahead >= VALUE_LIMIT or self._held.count("[") + self._held.count("{") > _MOST_CONTAINERS:
            raise BadInput(msg("export-large-part", limit=VALUE_LIMIT // MEGABYTE))
        return more

    def _each(self, opening: str, closing: str) -> Iterator[None]:
        if not self._take(opening):
            raise Malformed
        if self._take(closing):
            return
        yield
        while self._take(","):
            yield
        if not self._take(closing):
            raise Malformed

    def _take(self, mark: str) -> bool:
        found = self._next() == mark
        self._at += found
        return found

    def _next(self) -> str:
        """The next character that is not a space, with enough after it that no number is cut in two."""
        while True:
            self._at = _SPACE.match(self._held, self._at).end()  # type: ignore[union-attr]
            if len(self._held) - self._at >= _WINDOW or not self._read(_WINDOW * 4):
                return self._held[self._at : self._at + 1]

    def _read(self, size: int) -> bool:
        if more := self._text.read(size):
            self._held, self._at = self._held[self._at :] + more, 0
        return bool(more)


def check_nesting(document: bytes) -> None:
    """On well-formed JSON. Taking away the innermost brackets until none are left beats walking values."""
    marks = document.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _ALL_BUT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    for _ in range(NESTING_LIMIT):
        if not (brackets := brackets.replace(b"[]", b"")):
            return
    raise BadInput(msg("error-too-deep", limit=NESTING_LIMIT))
