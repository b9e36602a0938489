"""Read the lines of an export, packed or not, within fixed limits."""

import codecs
import gzip
import io
import zlib
from collections.abc import Generator, Iterator
from typing import BinaryIO

from stolik.core.errors import BadInput
from stolik.i18n import msg

MEGABYTE = 1024 * 1024
FILE_LIMIT = 256 * MEGABYTE
UNPACKED_LIMIT = 1024 * MEGABYTE
LINE_LIMIT = 16 * MEGABYTE
NESTING_LIMIT = 100

_BLANK_LINES = 10_000
_PADDING = b" \t\n\x1a"
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def too_large(limit: int) -> BadInput:
    return BadInput(msg("export-too-large", limit=limit // MEGABYTE))


def read_lines(file: BinaryIO) -> Generator[bytes, None, None]:
    """Each line that is not blank, as UTF-8 and without what editors add around it."""
    if file.seek(0, io.SEEK_END) > FILE_LIMIT:
        raise too_large(FILE_LIMIT)
    try:
        unpacked = gzip.GzipFile(fileobj=file, mode="rb") if _start(file) == b"\x1f\x8b" else file
        wide = _start(unpacked) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        text = io.TextIOWrapper(unpacked, encoding="utf-16" if wide else "utf-8-sig")
        try:
            yield from _within_limits(text)
        finally:
            if not text.closed:
                text.detach()  # Or else it would close the caller's file.
    except UnicodeError:
        raise BadInput(msg("export-not-one")) from None
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise BadInput(msg("export-damaged")) from None


def _start(file: BinaryIO | gzip.GzipFile) -> bytes:
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    return start


def _within_limits(text: io.TextIOBase) -> Iterator[bytes]:
    size = number = blanks = 0
    while line := text.readline(LINE_LIMIT + 1).encode():
        number, size = number + 1, size + len(line)
        if len(line) > LINE_LIMIT:
            raise BadInput(msg("export-long-line", line=str(number), limit=LINE_LIMIT // MEGABYTE))
        if size > UNPACKED_LIMIT:
            raise too_large(UNPACKED_LIMIT)
        if line := line.strip(_PADDING):
            _check_nesting(line)
            yield line
        elif (blanks := blanks + 1) > _BLANK_LINES and blanks > number * 0.75:
            raise BadInput(msg("export-not-one"))


def _check_nesting(line: bytes) -> None:
    """On the bytes, before anything is built from them. Whether they are JSON is the decoder's business."""
    marks = line.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _ALL_BUT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    for _ in range(NESTING_LIMIT):
        if len(outer := brackets.replace(b"[]", b"")) == len(brackets):
            break
        brackets = outer
    if b"[]" in brackets or brackets.count(b"[") > NESTING_LIMIT:
        raise BadInput(msg("error-too-deep", limit=NESTING_LIMIT))
