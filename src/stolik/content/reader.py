"""Read any file. Its kind is told by what is in it."""

import io
import re
from collections.abc import Callable, Sequence
from typing import IO

from msgspec.structs import replace

from stolik.content.contents import ParsedFile
from stolik.content.faults import BadFile, Fault, at_line
from stolik.content.limits import ANY_FILE_LIMITS, CHARACTER_LIMITS, MEGABYTE, FileLimits
from stolik.content.other_tools import read_foreign
from stolik.content.packs.reader import read_pack
from stolik.content.packs.zips import open_pack_zip
from stolik.content.spreadsheets.creatures import read_creatures
from stolik.content.spreadsheets.csv_files import read_csv
from stolik.content.spreadsheets.grid import Grid, Row
from stolik.content.spreadsheets.headers import (
    find_header,
    game_of,
    has_own_columns,
    likeness,
    printed_labels,
)
from stolik.content.stat_blocks.layout import above_labels
from stolik.content.stat_blocks.reader import printed_for, read_stat_blocks
from stolik.core.formats.charsets import UNICODE, codec_for, detect_encoding, encoding_name, named_encoding
from stolik.core.game import Game, installed_games
from stolik.core.model.records import Actor
from stolik.i18n import Words, msg

_TableReader = Callable[[Callable[[Sequence[Game]], list[Grid]], Game | None], ParsedFile]

_TELLING_COLUMNS = 4
_TOP = 4000
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

_FENCED = re.compile(r"(\s*+)```[\w-]*+ *+(\n.*\n)```\s*+", re.DOTALL)
_JSON = re.compile(r'\s*+(?://[^\n]*+\s*+)*+(?:\{\s*+["}/]|\[\s*+\{)')
_TOML = re.compile(r"^[ \t]*+(?:\[[ \t]*+pack[ \t]*+\]|pack[ \t]*+(?:\.\w++[ \t]*+)?=)", re.MULTILINE)
_TOML_AT_ONCE = re.compile(r"\s*+(?:#[^\n]*+\s*+)*+\[\[[\w -]++\]\]")


def read_file(
    data: bytes | IO[bytes], name: str = "", game: Game | None = None, encoding: str = ""
) -> ParsedFile:
    """What the file holds, or `BadFile` with all its faults. Without `game`, the file must tell its own.

    An open file must be seekable, and is not needed afterwards. `name` only hints at what a broken one is.
    Without `encoding`, that of a text is detected.
    """
    return _read(data, name, game, encoding, ANY_FILE_LIMITS, _read_table)


def _read(
    given: bytes | IO[bytes],
    name: str,
    game: Game | None,
    chosen: str,
    limits: FileLimits,
    read_table: _TableReader,
) -> ParsedFile:
    chosen = chosen and named_encoding(chosen)
    file = io.BytesIO(given) if isinstance(given, bytes) else given
    file.seek(0)
    if file.read(4) in _ZIP and (archive := open_pack_zip(file, name, limits.zipped)):
        return _read_decoded(archive.text(limits.plain), chosen, lambda text: read_pack(text, game, archive))
    file.seek(0)
    if len(data := file.read(limits.plain + 1)) > limits.plain:
        raise BadFile(Fault(msg("file-too-large", limit=limits.plain // MEGABYTE)))
    if data.startswith(_OLD_OFFICE):
        raise BadFile(Fault(msg("file-other-workbook")))
    if data.startswith(_ZIP):
        from stolik.content.spreadsheets.xlsx_files import read_xlsx

        reading = read_table(lambda _: read_xlsx(data), game)
        unused = (msg("file-workbook-encoding"),) if chosen else ()
        return replace(reading, warnings=(*unused, *reading.warnings))
    return _read_decoded(data, chosen, lambda text: _read_text(text, name.lower(), game, read_table))


def _read_decoded(data: bytes, chosen: str, read: Callable[[str], ParsedFile]) -> ParsedFile:
    if not (encoding := chosen or detect_encoding(data)):
        raise BadFile(Fault(msg("file-unknown-kind")), encoding="")
    guessed: tuple[Words, ...] = ()
    if not chosen and encoding not in UNICODE:
        guessed = (msg("file-encoding-guessed", encoding=encoding_name(encoding)),)
    try:
        reading = read(_unfenced(_decode(data, encoding, bool(chosen))))
    except BadFile as error:
        raise BadFile(*error.faults, *map(Fault, guessed), encoding=encoding) from None
    cautions = reading.game.files.cautions(reading.pack.records)
    return replace(reading, encoding=encoding, warnings=(*guessed, *reading.warnings, *cautions))


def _unfenced(text: str) -> str:
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def _decode(data: bytes, encoding: str, chosen: bool) -> str:
    """The text, with `\\n` for every line end, and without the end mark of DOS."""
    try:
        text = data.decode(codec_for(encoding))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        what = (
            msg("file-wrong-encoding", encoding=encoding_name(encoding))
            if chosen
            else msg("file-broken-text")
        )
        raise BadFile(Fault(what, at_line(line))) from None
    return text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_character(data: bytes | IO[bytes], name: str, game: Game, encoding: str = "") -> ParsedFile:
    """`read_file`, for what a player may bring: one hero, and nothing else."""
    reading = _read(data, name, game, encoding, CHARACTER_LIMITS, _refuse_table)
    hero, *others = reading.pack.records
    if others or not (isinstance(hero, Actor) and hero.playable):
        raise BadFile(Fault(msg("file-not-one-character")))
    shown = replace(hero, scene=None, hidden=False, masked=False)
    return replace(reading, pack=replace(reading.pack, records=(shown,)))


def _refuse_table(*_: object) -> ParsedFile:
    """A table holds no hero, and a small one can be a great deal of work."""
    raise BadFile(Fault(msg("file-not-one-character")))


def _games(game: Game | None) -> list[Game]:
    return [game] if game else list(installed_games())


def _read_text(text: str, name: str, game: Game | None, read_table: _TableReader) -> ParsedFile:
    if not text.strip():
        raise BadFile(Fault(msg("file-empty")))
    if _JSON.match(text):
        return read_foreign(text, _games(game))
    if _TOML.search(text) or _TOML_AT_ONCE.match(text):
        return read_pack(text, game)
    if read_table is _read_table and (printed := _printed_for(text, game)):
        return read_stat_blocks(text, printed)
    try:
        return read_table(
            lambda games: [read_csv(text, lambda rows: max(likeness(rows, each) for each in games))], game
        )
    except BadFile:
        if name.endswith(".toml"):
            return read_pack(text, game)
        if name.endswith(".json"):
            return read_foreign(text, _games(game))
        raise


def _printed_for(text: str, game: Game | None) -> Game | None:
    """A table's cells may hold labels too, but it has headings above them."""
    if (printed := printed_for(text, _games(game))) is None:
        return None
    above = above_labels(text[:_TOP], printed_labels(printed))
    rows = [Row(1, re.split(r"[,;|\t]", line)) for line in above]
    return None if likeness(rows, printed) > 1 else printed


def _read_table(read_grids: Callable[[Sequence[Game]], list[Grid]], game: Game | None) -> ParsedFile:
    games = _games(game)
    grids = read_grids(games)
    if game and game.files.creatures is None:
        raise BadFile(Fault(msg("file-no-spreadsheets", game=game.title)))
    game = game_of(grids, games)
    if len(games) == 1 and not any(_is_surely_of(game, grid) for grid in grids):
        _refuse_if_another_games(grids, game)
    assert game.files.creatures is not None
    return read_creatures(grids, game, game.files.creatures)


def _is_surely_of(game: Game, grid: Grid) -> bool:
    header = find_header(grid.rows, game)
    return header is not None and has_own_columns(header.without(header.guessed))


def _refuse_if_another_games(grids: list[Grid], game: Game) -> None:
    to_beat = max([_TELLING_COLUMNS - 1, *(likeness(grid.rows, game) for grid in grids)])
    for other in _games(None):
        if any(likeness(grid.rows, other) > to_beat for grid in grids):
            raise BadFile(Fault(msg("file-other-game", found=other.id, wanted=game.id)))
