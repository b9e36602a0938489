"""The number of Stolik's own format, and the steps that bring older databases and exports up to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from stolik.core.errors import StolikError
from stolik.i18n import msg

Plain = dict[str, Any]


def _unchanged(game: str, value: Any) -> Any:
    return value


class Relation(NamedTuple):
    """An SQL table that both databases have. `indexes` gives each index's name and what it covers.

    In `columns`, `{bytes}` is the type for bytes, and a closing `{narrow}` marks rows that are mostly key.
    """

    name: str
    columns: str
    indexes: Mapping[str, str] = {}


class Migration(NamedTuple):
    """One step to the next format: pure functions of a game's id and plain JSON, and the relations it adds.

    `entry` must keep an entry's id, kind, audiences, `takes` and `restores`, which stores index.
    `statements` move rows about. They run once the relations are there, and before any of the functions.
    """

    state: Callable[[str, list[Plain]], list[Plain]] = _unchanged
    entry: Callable[[str, Plain], Plain] = _unchanged
    relations: tuple[Relation, ...] = ()
    statements: tuple[str, ...] = ()

    @property
    def converts(self) -> bool:
        return self.state is not _unchanged or self.entry is not _unchanged


_WHOLE_STATES_APART = Migration(
    relations=(
        Relation(
            "stolik_states", "(table_id TEXT PRIMARY KEY, checksum BIGINT NOT NULL, state {bytes} NOT NULL)"
        ),
        # `size` names a picture's smaller rendition, and is empty for the blob itself.
        Relation(
            "stolik_blobs",
            """(owner TEXT NOT NULL, id TEXT NOT NULL, size TEXT NOT NULL, kind TEXT NOT NULL,
            data {bytes} NOT NULL, PRIMARY KEY (owner, id, size))""",
        ),
        Relation(
            "stolik_holds",
            """(owner TEXT NOT NULL, id TEXT NOT NULL, holder TEXT NOT NULL, length BIGINT NOT NULL,
            until BIGINT NOT NULL, PRIMARY KEY (owner, id, holder)) {narrow}""",
            {"stolik_holds_holders": "(owner, holder)", "stolik_holds_unused": "(until) WHERE until > 0"},
        ),
        Relation("stolik_owners", "(id TEXT PRIMARY KEY)"),
        Relation(
            "stolik_library",
            """(id TEXT PRIMARY KEY, owner TEXT NOT NULL, number BIGINT NOT NULL,
            stamp TEXT NOT NULL, head {bytes} NOT NULL, body {bytes} NOT NULL)""",
            {"stolik_library_order": "(number, id, stamp)", "stolik_library_owners": "(owner)"},
        ),
        Relation(
            "stolik_library_labels",
            "(label TEXT NOT NULL, item TEXT NOT NULL, PRIMARY KEY (label, item)) {narrow}",
            {"stolik_library_labelled": "(item, label)"},
        ),
        Relation("stolik_library_access", "(table_id TEXT PRIMARY KEY, access {bytes} NOT NULL)"),
    ),
    statements=(
        "INSERT INTO stolik_states SELECT id, checksum, state FROM stolik_tables",
        "UPDATE stolik_tables SET checksum = 0, state = substr(state, 1, 0)",
    ),
)

STEPS: list[Migration] = [_WHOLE_STATES_APART]
"""The first step leads from format 1 to 2. A step that has been released is never changed."""


def current_format() -> int:
    return len(STEPS) + 1


def check_format(found: int, known: int, refusal: type[StolikError]) -> None:
    if found > known:
        raise refusal(msg("storage-newer", found=found, known=known))


def steps_between(older: int, newer: int | None = None) -> Sequence[Migration]:
    return STEPS[older - 1 : (newer or current_format()) - 1]


def migrated(
    steps: Sequence[Migration], part: Literal["state", "entry"], game: str, document: bytes
) -> bytes:
    if not any(step.converts for step in steps):
        return document
    value = msgspec.json.decode(document)
    for step in steps:
        value = getattr(step, part)(game, value)
    return msgspec.json.encode(value)
