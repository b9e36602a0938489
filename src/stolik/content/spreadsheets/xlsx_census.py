"""Measure a workbook before openpyxl reads it, since that holds all that it meets in memory."""

import io
import zipfile
from contextlib import suppress
from typing import IO, NoReturn
from xml.parsers import expat

from stolik.content.faults import BadFile, Fault
from stolik.content.limits import (
    CELL_LENGTH_LIMIT,
    CELL_LIMIT,
    MEGABYTE,
    PART_LIMIT,
    SHEET_LIMIT,
    STRUCTURE_LIMIT,
    UNPACKED_LIMIT,
)
from stolik.content.spreadsheets.grid import too_many_cells, unpacks_too_large
from stolik.core.formats.decoding import DEPTH_LIMIT
from stolik.i18n import msg

# A row, a shared text and a link in the chain of formulas, each with its depth. They are read one by one.
_STREAMED = {("row", 3), ("si", 2), ("c", 2)}
_CHUNK = MEGABYTE // 16
_LONGEST_ELEMENT = 2 * MEGABYTE


class Census:
    """A count of what an archive holds. It refuses one that is past a limit or is no workbook."""

    def __init__(self, data: bytes) -> None:
        self.has_formulas = False
        self._elements = self._sheets = self._held = 0
        self._depth = self._row_depth = self._held_before_row = 0
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            # zipfile never gives more of a part than the size declared here.
            if len(parts) > PART_LIMIT or sum(part.file_size for part in parts) > UNPACKED_LIMIT:
                raise unpacks_too_large()
            usual = all(part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts)
            if not usual or not any(part.filename.startswith("xl/") for part in parts):
                raise BadFile(Fault(msg("file-other-workbook")))
            for part in parts:
                # Any part may be a picture. One that openpyxl needs will stop it at the same place.
                with archive.open(part) as stream, suppress(expat.ExpatError):
                    self._count(stream)

    def _count(self, stream: IO[bytes]) -> None:
        self._depth = self._row_depth = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = _refuse_entity
        length = 0
        while chunk := stream.read(_CHUNK):
            before = self._elements
            parser.Parse(chunk)
            length = length + len(chunk) if self._elements == before else 0
            if length > _LONGEST_ELEMENT:
                raise BadFile(Fault(msg("file-cell-too-long", limit=CELL_LENGTH_LIMIT)))
            self._check()

    def _check(self) -> None:
        if self._elements > CELL_LIMIT:  # A cell is at least one.
            raise too_many_cells()
        if self._held > STRUCTURE_LIMIT:
            raise BadFile(Fault(msg("file-too-intricate", limit=STRUCTURE_LIMIT)))
        if self._sheets > SHEET_LIMIT:
            raise BadFile(Fault(msg("file-too-many-sheets", limit=SHEET_LIMIT)))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self._depth += 1
        if self._depth > DEPTH_LIMIT:
            raise BadFile(Fault(msg("error-too-deep", limit=DEPTH_LIMIT)))
        if self._row_depth:
            self.has_formulas |= name == "f"
        elif (name, self._depth) in _STREAMED:
            self._row_depth, self._held_before_row = self._depth, self._held
        elif name == "sheet":
            self._sheets += 1
        weight = 1 + len(attributes) // 8
        self._elements += weight
        self._held += weight

    def _end(self, _name: str) -> None:
        if self._depth == self._row_depth:
            self._row_depth, self._held = 0, self._held_before_row
        self._depth -= 1


def _refuse_entity(*_: object) -> NoReturn:
    raise BadFile(Fault(msg("file-broken-workbook")))
