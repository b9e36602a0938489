"""One game's states and commands, to and from JSON."""

from functools import cache
from typing import Any, Union

import msgspec

from stolik.core.abilities.clauses import CoreEffect, CoreSwitch, CoreUse
from stolik.core.actions.open_rolls import SpareFaces
from stolik.core.commands.base import Request
from stolik.core.formats.decoding import bad_input, convert
from stolik.core.game import Game
from stolik.core.model.acts import CoreAct, CoreOrder
from stolik.core.model.fits import CoreFit
from stolik.core.model.pictures import CoreShown
from stolik.core.model.records import Record, Stage
from stolik.core.model.state import State
from stolik.core.notebook.chronicle import CoreSummary
from stolik.core.notebook.clocks import CoreClock
from stolik.core.notebook.pages import CorePage
from stolik.core.notebook.purse import CorePurse, CoreThing


def union_of(kinds: tuple[type, ...]) -> Any:
    return Union[kinds]  # noqa: UP007 - built at run time


def record_kinds(game: Game) -> tuple[type[Record], ...]:
    of_abilities = (CoreEffect, CoreUse, CoreSwitch) if game.vocabulary else ()
    return (
        Stage,
        SpareFaces,
        CoreFit,
        CoreAct,
        CoreOrder,
        CorePage,
        CoreClock,
        CorePurse,
        CoreThing,
        CoreSummary,
        CoreShown,
        *of_abilities,
        game.settings,
        game.scene,
        *game.records,
    )


@cache
def _record_type(game: Game) -> Any:
    return union_of(record_kinds(game))


@cache
def _state_decoder(game: Game) -> msgspec.json.Decoder[list[Record]]:
    return msgspec.json.Decoder(list[_record_type(game)])  # type: ignore[misc]


@cache
def field_types(kind: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def encode_records(records: list[Record]) -> bytes:
    return msgspec.json.encode(records)


def decode_records(game: Game, document: bytes) -> list[Record]:
    try:
        return _state_decoder(game).decode(document)
    except msgspec.ValidationError as error:
        raise bad_input(error) from None


def encode_state(state: State) -> bytes:
    return encode_records(state.records())


def decode_state(game: Game, document: bytes, earlier: State | None = None) -> State:
    state = State(decode_records(game, document))
    if earlier is not None:
        state._succeed(earlier)
    return state


def to_record(game: Game, value: Any) -> Record:
    record: Record = convert(msgspec.to_builtins(value), _record_type(game))
    return record


def to_request(value: Any, kinds: tuple[type[Request], ...]) -> Request:
    # msgspec works a union out anew at each call, which takes longer than most commands do.
    tag = value.get("type") if isinstance(value, dict) else None
    kind = _by_tag(kinds).get(tag) if isinstance(tag, str) else None
    request: Request = kind._from_sent(value, kinds) if kind else convert(value, union_of(kinds))
    return request


@cache
def _by_tag(kinds: tuple[type[Request], ...]) -> dict[object, type[Request]]:
    return {kind.__struct_config__.tag: kind for kind in kinds}
