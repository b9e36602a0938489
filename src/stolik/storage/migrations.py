"""The format's version, and the steps that bring older databases and exports up to it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from stolik.core.errors import StolikError
from stolik.i18n import msg

Plain = dict[str, Any]


def _unchanged(game: str, value: Any) -> Any:
    return value


class Migration(NamedTuple):
    """Pure functions from one format to the next. Each takes the game's id, and plain JSON values.

    `entry` must keep an entry's id, kind, audiences, `takes` and `restores`, which stores index.
    """

    state: Callable[[str, list[Plain]], list[Plain]] = _unchanged
    entry: Callable[[str, Plain], Plain] = _unchanged


STEPS: list[Migration] = []
"""The first step leads from format 1 to 2. A step that has been released is never changed."""


def current_format() -> int:
    return len(STEPS) + 1


def check_format(found: int, refusal: type[StolikError]) -> None:
    if found > current_format():
        raise refusal(msg("storage-newer", found=found, known=current_format()))


def steps_from(found: int) -> Sequence[Migration]:
    return STEPS[found - 1 :]


def migrated(
    steps: Sequence[Migration], part: Literal["state", "entry"], game: str, document: bytes
) -> bytes:
    if not steps:
        return document
    value = msgspec.json.decode(document)
    for step in steps:
        value = getattr(step, part)(game, value)
    return msgspec.json.encode(value)
