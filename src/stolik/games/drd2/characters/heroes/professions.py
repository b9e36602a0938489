"""Professions: the five basic ones, and the advanced ones that each need levels in two parents."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Words, msg
from stolik.games.drd2.terms import Level, word

Profession = Literal[
    "bojovnik",
    "lovec",
    "kejklir",
    "mastickar",
    "zarikavac",
    "valecnik",
    "hranicar",
    "vedmak",
    "carodej",
    "saman",
    "druid",
    "zved",
    "lupic",
    "mag",
    "alchymista",
]
PROFESSIONS: Final[tuple[Profession, ...]] = get_args(Profession)
PARENTS: Final[Mapping[Profession, tuple[Profession, Profession]]] = {
    "valecnik": ("bojovnik", "kejklir"),
    "hranicar": ("bojovnik", "lovec"),
    "vedmak": ("bojovnik", "mastickar"),
    "carodej": ("bojovnik", "zarikavac"),
    "saman": ("lovec", "mastickar"),
    "druid": ("lovec", "zarikavac"),
    "zved": ("lovec", "kejklir"),
    "lupic": ("kejklir", "mastickar"),
    "mag": ("kejklir", "zarikavac"),
    "alchymista": ("mastickar", "zarikavac"),
}
PARENT_LEVELS: Final = 6

Professions = Annotated[dict[Profession, Level], Meta(max_length=15)]


def qualifies(levels: Mapping[Profession, int], profession: Profession) -> bool:
    held = [levels.get(parent, 0) for parent in PARENTS.get(profession, ())]
    return not held or (min(held) >= 1 and sum(held) >= PARENT_LEVELS)


def unqualified(profession: Profession) -> Words:
    first, second = PARENTS[profession]
    return msg("drd2-warning-parents", profession=word(profession), first=word(first), second=word(second))
