"""Read a pack that someone wrote, trusting nothing in it."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

import msgspec
from msgspec.structs import replace

from stolik.content.contents import ParsedFile
from stolik.content.faults import BadFile, Fault, at_line, refuse_any
from stolik.content.limits import MEGABYTE
from stolik.content.packs.acts import faults_of_acts
from stolik.content.packs.fits import faults_of_fits
from stolik.content.packs.pages import faults_of_pages
from stolik.content.packs.pictures import missing_pictures, read_pictures
from stolik.content.packs.zips import PackZip
from stolik.content.places import has_too_many_tables, locate, parse_shallow
from stolik.content.validation import Found, faults_of_counters, faults_of_value, unknown
from stolik.core.abilities.checks import record_faults
from stolik.core.actions.dice import Chance
from stolik.core.errors import BadInput
from stolik.core.formats.cells import composed, quoted
from stolik.core.formats.files import FAULT_LIMIT, Path
from stolik.core.formats.migrations import migrate_pack, version_of
from stolik.core.formats.packs import (
    PACK_FORMAT,
    PARTY,
    Header,
    Pack,
    pack_kinds,
    table_fields,
    with_texts_apart,
)
from stolik.core.game import Game, game_ids, load_game
from stolik.core.model.blobs import blob_fields
from stolik.core.model.records import LIBRARY, Actor, Piece, Record, Scene
from stolik.core.model.references import references
from stolik.core.model.seats import EVERYONE, GM, ONLOOKER, PLAYERS
from stolik.core.model.values import NAME_LIMIT
from stolik.core.notebook.pages import TEXT_LIMIT
from stolik.core.play import HERO_LIMIT, RECORD_LIMIT, new_state
from stolik.i18n import LANGUAGES, msg, say
from stolik.i18n.invisible import shows_nothing

_RESERVED_IDS = (LIBRARY, PARTY, GM, PLAYERS, EVERYONE, ONLOOKER.id)
_LARGEST_NUMBER = 10**9

_SYNTAX = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_ONE_LINE_PAIR = re.compile(r"\s*[\w.-]+\s*=(?!.*(?:\"\"\"|'''|[\[{]))")
_LOOKALIKE = re.compile("[\xa0\u3000“”„‘’«»＝]")
# Each syntax error costs one more parse, so a large file is told of fewer.
_REPARSED = MEGABYTE
_MOST_SYNTAX_FAULTS = 50
_HEAD = 2**16


def read_pack(text: str, game: Game | None, archive: PackZip | None = None) -> ParsedFile:
    if len(text) > 4 * _HEAD and not has_too_many_tables(text):
        _refuse_if_full_of_faults(text[: text.rfind("\n", 0, _HEAD) + 1], game)
    document, text, faults = _parse(composed(text))
    if not (header_faults := list(_faults_of_game(document, game))):
        game = game or load_game(document["pack"]["game"])
        document = _migrated(document, game)
        records: dict[Path, Record] = {}
        texts: dict[str, str] = {}
        found = chain(
            _decode(document, game, records, texts),
            missing_pictures(records, archive),
            _faults_of_links(document, game, records),
            faults_of_fits(records),
            faults_of_pages(records, texts),
            faults_of_acts(records),
        )
        faults += locate(text, found)
        if archive and not faults:  # Pictures are slow to read.
            faults += locate(text, read_pictures(records, archive))
    faults += locate(text, header_faults)
    refuse_any(fault for _, fault in sorted(faults, key=lambda pair: pair[0]))
    assert game is not None
    pack = Pack(
        header=msgspec.convert(document["pack"], Header), records=tuple(records.values()), texts=texts
    )
    reading = ParsedFile(game=game, kind="pack", pack=pack)
    return replace(reading, pictures=archive.pictures, left_out=archive.left_out()) if archive else reading


def _refuse_if_full_of_faults(head: str, game: Game | None) -> None:
    """Parsing is what takes the time, and a long file's head may fill the report by itself."""
    head = composed(head)
    try:
        document = parse_shallow(tomllib.loads, head, json=False)
    except ValueError:
        return
    if not any(_faults_of_game(document, game)):
        game = game or load_game(document["pack"]["game"])
        current = document["pack"].get("game_version", 1) == version_of(game)
        if current and len(faults := locate(head, _decode(document, game, {}, {}))) > FAULT_LIMIT:
            refuse_any(fault for _, fault in faults)


def _migrated(document: dict[str, Any], game: Game) -> dict[str, Any]:
    try:
        return migrate_pack(game, document)
    except BadInput as error:
        raise BadFile(Fault(error.message)) from error


def _parse(text: str) -> tuple[dict[str, Any], str, list[tuple[int, Fault]]]:
    """The document and its text, without the lines that are not TOML, and a fault for each of those."""
    faults: list[tuple[int, Fault]] = []
    while True:
        try:
            return parse_shallow(tomllib.loads, text, json=False), text, faults
        except ValueError as error:
            lines = text.split("\n")
            found = _SYNTAX.fullmatch(str(error))
            number = int(found[2]) if found and found[2] else text.rstrip().count("\n") + 1
            detail = quoted(found[1] if found else str(error))
        line = lines[number - 1]
        what = msg("file-not-toml", text=quoted(line), detail=detail)
        if lookalike := _LOOKALIKE.search(re.sub(r'"[^"]*"', "", line)):
            what = msg("file-lookalike", fault=what, code=f"U+{ord(lookalike[0]):04X}")
        faults.append((number, Fault(what, at_line(number) if found else None)))
        if not _ONE_LINE_PAIR.match(line) or len(faults) > min(_MOST_SYNTAX_FAULTS, _REPARSED // len(text)):
            raise BadFile(*(fault for _, fault in faults))
        lines[number - 1] = ""
        text = "\n".join(lines)


def _faults_of_game(document: dict[str, Any], game: Game | None) -> Iterator[Found]:
    """What keeps the rest from being read at all."""
    header = document.get("pack")
    if not isinstance(header, dict):
        yield (), msg("file-no-pack-header", format=PACK_FORMAT)
    elif isinstance(written := header.get("format"), int) and written > PACK_FORMAT:
        yield (
            ("pack", "format"),
            msg("file-newer-format", format=min(written, _LARGEST_NUMBER), known=PACK_FORMAT),
        )
    elif not isinstance(named := header.get("game"), str):
        yield from faults_of_value(header, Header, ("pack",))
    elif game and named != game.id:
        yield ("pack", "game"), msg("file-other-game", found=quoted(named), wanted=game.id)
    elif not game and named not in game_ids():
        yield ("pack", "game"), unknown(named, game_ids())


def _rows(document: dict[str, Any], game: Game) -> Iterator[tuple[Path, type[Record], Any]]:
    kinds = pack_kinds(game)
    for tag, rows in document.items():
        if tag in kinds and isinstance(rows, list):
            for index, row in enumerate(rows):
                yield (tag, index), kinds[tag], row


def _decode(
    document: dict[str, Any], game: Game, records: dict[Path, Record], texts: dict[str, str]
) -> Iterator[Found]:
    """Fill `records` with the rows that are of the right shape, and `texts` with their long texts."""
    yield from faults_of_value(document["pack"], Header, ("pack",))
    kinds = pack_kinds(game)
    for tag, rows in document.items():
        if tag not in kinds and tag != "pack":
            yield (tag,), unknown(tag, kinds)
        elif tag in kinds and not isinstance(rows, list):
            yield (tag,), msg("file-double-brackets", kind=tag)
    if sum(1 for _ in _rows(document, game)) > RECORD_LIMIT:
        raise BadFile(Fault(msg("error-too-many-records", limit=RECORD_LIMIT)))
    if not any(rows for tag, rows in document.items() if tag != "pack"):
        yield (), msg("file-empty-pack")
    for path, kind, written in _rows(document, game):
        row = with_texts_apart(written, kind, texts)
        for field in blob_fields(kind) if row is not written else ():
            if row.get(field) != written.get(field) and len(written[field]) > TEXT_LIMIT:
                yield (*path, field), msg("fault-too-long", value=TEXT_LIMIT)
        faults = list(islice(faults_of_value(row, kind, path), FAULT_LIMIT + 1))
        yield from faults or _outsize_numbers(row, path)
        if record := _valid_part(row, kind, {where[2] for where, _ in faults if len(where) > 2}):
            records[path] = record
            yield from (((*path, *inner), what) for inner, what in _faults_past_types(record, game))


def _faults_past_types(record: Record, game: Game) -> Iterator[Found]:
    """What its fields' types let through."""
    yield from faults_of_counters(record)
    yield from record_faults(game.vocabulary, record)
    for key, default in table_fields(game, type(record)).items():
        if getattr(record, key) != default:
            yield (key,), msg("file-of-one-table")
    if isinstance(record, Piece):
        names = {say(record.name, language) for language in LANGUAGES}
        if not all(name.strip() for name in names):
            yield ("name",), msg("fault-blank")
        elif any(map(shows_nothing, names)):
            yield ("name",), msg("fault-unseen")
        elif max(map(len, names)) > NAME_LIMIT:
            yield ("name",), msg("fault-too-long", value=NAME_LIMIT)


def _valid_part(row: Any, kind: type[Record], faulty: set[str | int]) -> Record | None:
    """The record without its faulty fields, so that what is wrong with the others is found too."""
    if faulty:
        row = {key: value for key, value in row.items() if key not in faulty}
    if isinstance(row, dict) and issubclass(kind, Piece):
        row = {"name": "?", **row}
    try:
        return msgspec.convert(row, kind)
    except msgspec.ValidationError:
        return None


def _outsize_numbers(value: Any, path: Path) -> Iterator[Found]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(item, str):
                yield from _outsize_numbers(item, (*path, key))
    elif isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER:
        yield path, msg("fault-too-high", value=_LARGEST_NUMBER)


@cache
def _set_up(game: Game) -> dict[str, type[Record]]:
    """What an empty table has already. A pack that starts a table keeps its ids."""
    return {record.id: type(record) for record in new_state(game, Chance(0)).records()}


def _faults_of_ids(document: dict[str, Any], game: Game, kinds: dict[str, type[Record]]) -> Iterator[Found]:
    """Fill `kinds` with the kind of record that each id names."""
    for path, kind, row in _rows(document, game):
        if isinstance(row, dict) and isinstance(name := row.get("id"), str) and name:
            if name in _RESERVED_IDS or _set_up(game).get(name, kind) is not kind:
                yield (*path, "id"), msg("file-id-reserved", id=name)
            elif name in kinds:
                yield (*path, "id"), msg("file-id-twice", id=quoted(name))
            kinds.setdefault(name, kind)


def _faults_of_links(document: dict[str, Any], game: Game, records: dict[Path, Record]) -> Iterator[Found]:
    """Ids that clash, and references that lead nowhere."""
    kinds: dict[str, type[Record]] = {}
    yield from _faults_of_ids(document, game, kinds)

    def check(path: Path, name: str, wanted: type[Record]) -> Iterator[Found]:
        if name not in kinds:
            yield path, msg("file-no-such-id", id=quoted(name))
        elif not issubclass(kinds[name], wanted):
            tag = str(kinds[name].__struct_config__.tag)
            yield path, msg("file-wrong-reference", id=quoted(name), kind=tag)

    for key in ("opening", "main_fight"):
        if isinstance(name := document["pack"].get(key), str):
            yield from check(("pack", key), name, Scene)
    for path, record in records.items():
        for inner, name in references(record):
            field = ".".join(step for step in (path[0], *inner) if isinstance(step, str))
            if inner == ("scene",) and name not in (LIBRARY, PARTY):
                yield from check((*path, *inner), name, Scene)
            elif inner != ("scene",) and inner[0] not in table_fields(game, type(record)):
                yield from check((*path, *inner), name, game.files.references.get(field, Record))
    if sum(isinstance(record, Actor) and record.playable for record in records.values()) > HERO_LIMIT:
        yield (), msg("error-too-many-heroes", limit=HERO_LIMIT)
