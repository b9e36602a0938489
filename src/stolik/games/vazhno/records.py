"""What the whole game shares: the table's options, the world's state, and common types and limits."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta

from stolik.core import Bounds, Data, Id, Record, Refusal, Settings, State, msg
from stolik.games.vazhno.phrases import Phrase

LINE_LIMIT = 30
TARGET_LIMIT = 30
WORLD: Final = "world"

Ids = Annotated[tuple[Id, ...], Meta(max_length=TARGET_LIMIT)]
Doubt = Annotated[int, Meta(ge=0, le=3)]
UpToNine = Annotated[int, Meta(ge=0, le=9)]
MadSuccess = Literal["partial", "lift-cap"]
Place = Annotated[int, Meta(ge=0, le=2 * LINE_LIMIT)]
"""The position of an item in one of a sheet's lists, from 0."""


class TableOptions(Settings, tag="settings"):
    """The table's options. A default is what a stored table means by leaving one out; see `set_up`."""

    mad_success: MadSuccess = "partial"
    advancement: Literal["reset", "keep"] = "reset"


class NegativeLine(Data, omit_defaults=True):
    text: Phrase
    permanent: bool = False


NegativeLines = Annotated[tuple[NegativeLine, ...], Meta(max_length=LINE_LIMIT)]


class World(Record):
    """The world's negative lines, and the `doubt` that the GM has called for the next roll."""

    doubt: Doubt = 0
    negative_lines: NegativeLines = ()

    def bounds(self) -> Bounds:
        return {"doubt": (0, 3)}


def world_of(state: State) -> World:
    return state.get(World, WORLD)


def check_room(items: Sequence[object], limit: int, rule: str = "") -> None:
    if len(items) >= limit:
        raise Refusal(msg("vazhno-error-full", limit=limit), rule=rule)
