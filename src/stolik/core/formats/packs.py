"""Packs: a game's own records, written as TOML."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from stolik.core.actions.turn import Turn
from stolik.core.errors import BadInput, NotFound
from stolik.core.formats.cells import quoted
from stolik.core.formats.decoding import convert
from stolik.core.formats.migrations import migrate_pack
from stolik.core.game import Game
from stolik.core.model.acts import CoreAct
from stolik.core.model.blobs import blob_fields, blob_of, map_blobs
from stolik.core.model.fits import FIELDS_OF_PLAY, CoreFit
from stolik.core.model.records import LIBRARY, Actor, Piece, Record, Scene
from stolik.core.model.references import map_references
from stolik.core.model.values import Data, Id, Name
from stolik.core.notebook.links import links_in
from stolik.core.notebook.pages import PAGE_FIELDS_OF_PLAY, CorePage
from stolik.i18n import Text, Translations, joined, msg

PACK_FORMAT = 1
SAMPLE = "sample"

PARTY = "party"
"""In a pack, in place of a scene: the piece goes wherever the party does."""

_OF_ANY_TABLE = ("seat", "gone", "played", "main_fight")


class Header(Data):
    """A pack's `[pack]` table. `opening` and `main_fight` name scenes."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    game: str
    title: Name | Translations | None = None
    opening: Id | None = None
    main_fight: Id | None = None
    game_version: Annotated[int, msgspec.Meta(ge=1)] = 1


class Pack(Data):
    header: Header
    records: tuple[Record, ...]
    texts: dict[str, str] = {}
    """The long texts that its records name, by id."""


def pack_kinds(game: Game) -> dict[str, type[Record]]:
    """The kinds of record that a pack may hold, by the name of their array of tables."""
    kinds: tuple[type[Record], ...] = (game.scene, *game.records, CoreAct, CoreFit, CorePage)
    return {str(kind.__struct_config__.tag): kind for kind in kinds if kind.packable}


@cache
def table_fields(game: Game, kind: type[Record]) -> dict[str, Any]:
    """The fields that belong to one table's play and never to a pack, each with its default."""
    tag = kind.__struct_config__.tag
    return {
        field.name: field.default
        for field in msgspec.structs.fields(kind)
        if field.name in _OF_ANY_TABLE
        or f"{tag}.{field.name}"
        in (*FIELDS_OF_PLAY, *PAGE_FIELDS_OF_PLAY, "core-act.begun", *game.files.of_one_table)
    }


def with_texts_apart(row: Any, kind: type[Record], texts: dict[str, str]) -> Any:
    """A record as it is written, with each long text moved to `texts`, and its id left in its place."""
    for field, holds in blob_fields(kind).items():
        if holds == "text" and isinstance(row, dict) and isinstance(text := row.get(field), str) and text:
            row = row | {field: blob_of("text", text.encode()).id}
            texts[row[field]] = text
    return row


def with_texts_inline(record: Record, pack: Pack) -> Record:
    return map_blobs(record, lambda kind, name: pack.texts[name] if kind == "text" else name)


def decode_pack(game: Game, document: Mapping[str, Any]) -> Pack:
    """A pack from parsed TOML. It stops at the first fault."""
    document = migrate_pack(game, dict(document))
    kinds = pack_kinds(game)
    if unknown := document.keys() - kinds.keys() - {"pack"}:
        raise BadInput(msg("fault-unknown", value=min(unknown)))
    texts: dict[str, str] = {}
    records = [
        convert(with_texts_apart(row, kinds[tag], texts), kinds[tag])
        for tag, rows in document.items()
        if tag != "pack"
        for row in rows
    ]
    return Pack(header=convert(document.get("pack"), Header), records=tuple(records), texts=texts)


@cache
def built_in_packs(game: Game) -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (game.folder / "packs").glob("*.toml")))


@cache
def built_in_pack(game: Game, name: str) -> Pack:
    if name not in built_in_packs(game):
        raise NotFound(msg("file-no-such-pack", name=quoted(name), packs=joined(built_in_packs(game))))
    return decode_pack(game, tomllib.loads((game.folder / "packs" / f"{name}.toml").read_text("utf-8")))


def pack_titles(game: Game, *, adventures: bool = False) -> dict[str, Text]:
    """The titles of a game's own packs, the sample first. Adventures are the packs that open with a scene."""
    names = sorted(built_in_packs(game), key=lambda name: name != SAMPLE)
    headers = {name: built_in_pack(game, name).header for name in names}
    return {
        name: header.title or name for name, header in headers.items() if header.opening or not adventures
    }


def add_pack(turn: Turn, pack: Pack, *, keep_ids: bool = False) -> dict[str, str]:
    """Put a pack's records on the table, out of play, and return each one's id there.

    Heroes sit out until somebody takes them. Other pieces with no scene go to the GM's library.
    """
    ids = {record.id: record.id if keep_ids else turn.chance.new_id() for record in pack.records if record.id}
    records = []
    for written in pack.records:
        record = map_references(written, lambda old: ids.get(old, old))
        if isinstance(record, Actor) and record.playable:
            record = replace(record, seat=None, away=True)
        elif isinstance(record, Piece) and record.scene is None:
            record = replace(record, scene=LIBRARY)
        elif isinstance(record, Scene) and written.id == pack.header.main_fight:
            record = replace(record, main_fight=True)
        elif isinstance(record, CorePage):
            links, gm_links = (links_in(pack.texts.get(text, "")) for text in (record.text, record.gm_text))
            record = replace(record, links=links, gm_links=gm_links)
        if isinstance(record, Piece) and record.scene == PARTY:
            record = replace(record, scene=None)
        records.append(record)
    for text in pack.texts.values():
        turn._keep_text(text)
    turn.game.add_records(turn, records)
    return ids
