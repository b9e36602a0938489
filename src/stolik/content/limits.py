"""Limits on a file. Reading takes linear time and memory up to these, and stops at once past them."""

from typing import NamedTuple

from stolik.core.play import RECORD_LIMIT

MEGABYTE = 2**20

SIZE_LIMIT = 8 * MEGABYTE

CHARACTER_LIMIT = MEGABYTE
"""A player's file. Foundry's exports, the largest, carry every item's description."""

PICTURES_LIMIT = 300 * MEGABYTE
"""A pack's pictures, as they are stored. It is all that a table has room for."""

ZIP_FILE_LIMIT = 5000
ZIP_START = b"PK"


class FileLimits(NamedTuple):
    """The sizes of a pack with pictures, packed or not, and of any other file."""

    plain: int
    zipped: int


ANY_FILE_LIMITS = FileLimits(SIZE_LIMIT, 320 * MEGABYTE)
CHARACTER_LIMITS = FileLimits(CHARACTER_LIMIT, 27 * MEGABYTE)

UNPACKED_LIMIT = 32 * MEGABYTE
PART_LIMIT = 1000
SHEET_LIMIT = 50

ROW_LIMIT = RECORD_LIMIT
"""Rows that are not empty, below the headers."""

HEADER_ROWS = 50
"""The header is looked for in so many rows that are not empty."""

COLUMN_LIMIT = 256

CELL_LIMIT = 2_000_000
"""Empty cells count too, and an empty row as one."""

STRUCTURE_LIMIT = 250_000
"""A pack's tables and lists. In a workbook, the elements outside its rows and texts, with any one row's."""

CELL_LENGTH_LIMIT = 2**17
"""The csv module's own."""

BLOCK_LIMIT = 50
BLOCKS_LENGTH = 100_000
"""In characters, for all the stat blocks of one text."""
