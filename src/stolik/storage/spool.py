"""A journal held in a temporary file while it is checked, so that its length costs no memory."""

import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from stolik.storage.files import writing_in

_CHUNK = 256 * 1024


def chunked(pieces: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for piece in pieces:
        held += piece
        if len(held) > _CHUNK:
            yield bytes(held)
            held.clear()
    if held:
        yield bytes(held)


def sliced(piece: bytes) -> Iterator[bytes]:
    return (piece[start : start + _CHUNK] for start in range(0, len(piece), _CHUNK))


class Spool:
    """Lines in a temporary file, which can be read from either end."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        with writing_in(Path(tempfile.gettempdir())):
            self._file = file = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as this object
            weakref.finalize(self, file.close)
            chunks = chunked(line + b"\n" for line in lines)
            self._places = [(file.tell(), file.write(zlib.compress(chunk, 1))) for chunk in chunks]
            file.flush()

    def lines(self, *, backwards: bool = False) -> Iterator[bytes]:
        step = -1 if backwards else 1
        for start, size in self._places[::step]:
            self._file.seek(start)
            yield from zlib.decompress(self._file.read(size)).splitlines()[::step]
