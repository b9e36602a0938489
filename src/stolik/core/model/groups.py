"""Groups of like foes, such as "Rower 1" and "Rower 2". They are known by their names, and never stored."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from stolik.core.model.records import Actor, Piece
from stolik.core.model.state import State
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import LANGUAGES, Text, Translations, Words, joined, msg

P = TypeVar("P", bound=Piece)

GROUP_LIMIT = 100
"""The most pieces in a group, and in one command for several."""

_STEM_LIMIT = NAME_LIMIT - 5

# Japanese puts no space before a number.
_NUMBERED = re.compile(r"(.*?\S)(?:\s+|(?<=[\u3040-\u9fff\uff66-\uff9f]))(\d{1,4})", re.DOTALL)


class Group(NamedTuple, Generic[P]):
    """Like pieces under the stem of their names, or a lone piece under its own name."""

    name: Text
    members: tuple[P, ...]


def groups_of(pieces: Iterable[P]) -> list[Group[P]]:
    """Every piece in one group, each group where its first member stood.

    The GM's own actors are alike if they have one kind, one place and one name but for a number.
    """
    found: list[list[P]] = []
    filling: dict[Hashable, list[P]] = {}
    for piece in pieces:
        members = filling.get(key := _likeness(piece))
        if members is None or len(members) == GROUP_LIMIT:
            found.append(members := [])
            filling[key] = members
        members.append(piece)
    return [Group(stem_of(each[0].name) if each[1:] else each[0].name, tuple(each)) for each in found]


def group_of(state: State, piece: P) -> Group[P]:
    """A piece's group as the GM knows it, with those who are hidden or sit out."""
    near = state.placed(type(piece), piece.scene)
    groups = (group for group in groups_of(near) if any(each.id == piece.id for each in group.members))
    return next(groups, Group(piece.name, (piece,)))


def _likeness(piece: Piece) -> Hashable:
    if isinstance(piece, Actor) and not piece.playable and piece.seat is None:
        return type(piece), piece.scene, name_key(stem_of(piece.name))
    return piece.id


@lru_cache(maxsize=4096)
def name_key(name: Text) -> str:
    """What names are compared by. A long one is cut, as it is to make room for a number."""
    return unicodedata.normalize("NFKC", _plain(name)[: _STEM_LIMIT - 1]).strip()


@lru_cache(maxsize=4096)
def stem_of(name: Text) -> Text:
    """The name without its number."""
    if isinstance(name, str):
        return _split(name)[0]
    return Translations(*(_split(getattr(name, language))[0] for language in LANGUAGES))


def number_of(name: Text) -> int | None:
    return _split(_plain(name))[1]


def numbered(stem: Text, number: int) -> Text:
    def with_number(text: str) -> str:
        return text and f"{text[:_STEM_LIMIT]} {number}"

    if isinstance(stem, str):
        return with_number(stem)
    return Translations(*(with_number(getattr(stem, language)) for language in LANGUAGES))


def named_together(names: Sequence[Text]) -> Words:
    """The names as a list, with those of one stem counted: "Captain, Rower ×3"."""
    by_stem: dict[str, list[Text]] = {}
    for name in names:
        by_stem.setdefault(name_key(stem_of(name)), []).append(name)
    parts = [
        msg("several", name=stem_of(like[0]), count=len(like)) if like[1:] else like[0]
        for like in by_stem.values()
    ]
    return joined(parts) if parts[1:] else parts[0]


def _plain(name: Text) -> str:
    return name if isinstance(name, str) else name.pick("en")


def _split(text: str) -> tuple[str, int | None]:
    found = _NUMBERED.fullmatch(text.rstrip())
    return (found[1], int(found[2])) if found else (text, None)
