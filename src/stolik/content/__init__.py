"""Packs, spreadsheets and other tools' files, in and out."""

from stolik.content.contents import ParsedFile
from stolik.content.exports import (
    Download,
    SheetFormat,
    file_stem,
    write_character,
    write_creatures,
    write_preparation,
    write_template,
)
from stolik.content.faults import BadFile, Fault
from stolik.content.limits import SIZE_LIMIT
from stolik.content.reader import read_character, read_file

__all__ = [
    "SIZE_LIMIT",
    "BadFile",
    "Download",
    "Fault",
    "ParsedFile",
    "SheetFormat",
    "file_stem",
    "read_character",
    "read_file",
    "write_character",
    "write_creatures",
    "write_preparation",
    "write_template",
]
