"""Packs: a game's own records, written as TOML."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from stolik.core.decoding import convert
from stolik.core.errors import BadInput, NotFound
from stolik.core.game import Game
from stolik.core.records import LIBRARY, Actor, Piece, Record
from stolik.core.turn import Turn
from stolik.core.values import Data, Id, Name
from stolik.i18n import Translations, msg

PACK_FORMAT = 1
SAMPLE = "sample"

R = TypeVar("R", bound=Record)


class Header(Data):
    """A pack's `[pack]` table. `opening` and `main_fight` name scenes."""

    format: int
    game: str
    title: Name | Translations | None = None
    opening: Id | None = None
    main_fight: Id | None = None


class Pack(Data):
    header: Header
    records: tuple[Record, ...]


def pack_kinds(game: Game) -> dict[str, type[Record]]:
    """The kinds of record that a pack may hold, by the name of their array of tables."""
    kinds = (game.scene, *game.records)
    return {str(kind.__struct_config__.tag): kind for kind in kinds if kind.packable}


def decode_pack(game: Game, document: Mapping[str, Any]) -> Pack:
    """A pack from parsed TOML. It stops at the first fault."""
    kinds = pack_kinds(game)
    if unknown := document.keys() - kinds.keys() - {"pack"}:
        raise BadInput(msg("fault-unknown", value=min(unknown)))
    records = [convert(row, kinds[tag]) for tag, rows in document.items() if tag != "pack" for row in rows]
    return Pack(header=convert(document.get("pack"), Header), records=tuple(records))


@cache
def built_in_packs(game: Game) -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (game.folder / "packs").glob("*.toml")))


@cache
def built_in_pack(game: Game, name: str) -> Pack:
    if name not in built_in_packs(game):
        raise NotFound(msg("error-no-such-thing", id=name))
    return decode_pack(game, tomllib.loads((game.folder / "packs" / f"{name}.toml").read_text("utf-8")))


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
        records.append(record)
    turn.game.add_records(turn, records)
    return ids


def map_references(record: R, change: Callable[[str], str]) -> R:
    """The record with `change` applied to its own id, and to every other field of type `Id` inside it."""
    changed: R = _map(record, _type_of(type(record)), change)
    return changed


_type_of = cache(inspect.type_info)


def _map(value: Any, kind: inspect.Type, change: Callable[[str], str]) -> Any:
    if isinstance(value, msgspec.Struct):
        fields = _type_of(type(value)).fields  # type: ignore[attr-defined]
        return replace(value, **{f.name: _map(getattr(value, f.name), f.type, change) for f in fields})
    if isinstance(kind, inspect.UnionType):
        for member in kind.types:
            value = _map(value, member, change)
    elif isinstance(kind, inspect.Metadata):
        if (kind.extra or {}).get("reference") and isinstance(value, str):
            return change(value) if value else value
        return _map(value, kind.type, change)
    elif isinstance(kind, inspect.VarTupleType) and type(value) is tuple:
        return tuple(_map(item, kind.item_type, change) for item in value)
    elif isinstance(kind, inspect.TupleType) and type(value) is tuple:
        return tuple(_map(item, inner, change) for item, inner in zip(value, kind.item_types, strict=True))
    return value
