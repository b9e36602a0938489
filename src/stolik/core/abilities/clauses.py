"""What is stored: an ability's rules, and the records of timed effects, uses and switches."""

from __future__ import annotations

from typing import Annotated, Final

from msgspec import Meta

from stolik.core.model.records import Record
from stolik.core.model.values import Count, Data, Id, Key, Modifier, Name
from stolik.i18n import Translations, Words

MOST_RULES: Final = 40
"""For one ability."""
MOST_NESTED: Final = 2
"""Enough for a poison: the test that it asks for, and the effect that a failure lays."""
MOST_RULES_ON_A_SHEET: Final = 200
MOST_EFFECTS: Final = 30
"""On one bearer."""
MOST_SWITCHES: Final = 100
LONGEST_TEXT: Final = 600

SELF: Final = "self"
TARGET: Final = "target"
USE: Final = "use"
"""The moment of a player's own choice."""

Word = Annotated[str, Meta(max_length=120)]
Tags = Annotated[tuple[Word, ...], Meta(max_length=20)]
Sentence = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class When(Data, omit_defaults=True, rename={"none": "not"}):
    """Conditions over tags such as `skill:find`. `none` is stored as `not`."""

    all: Tags = ()
    any: Tags = ()
    none: Tags = ()


class Deed(Data, omit_defaults=True):
    """One thing that a rule does. Its `DeedKind` says which of the other fields it takes.

    amounts: in place of `amount`, one for each of the moment's levels of success.
    until: the period that a timed effect lasts for, `amount` times over; with none, until it is ended.
    """

    deed: Word
    amount: Modifier = 0
    amounts: Annotated[tuple[Modifier, ...], Meta(max_length=6)] = ()
    what: Word = ""
    text: Sentence | Translations = ""
    until: Word = ""
    rules: Clauses = ()


class Clause(Data, omit_defaults=True):
    """One rule of an ability.

    It takes `cost` of the currency `pay`, and applies at most `uses` times `per` period. An `optional` one
    waits to be chosen. A `hidden` one is known only to whoever runs its owner.
    """

    on: Word
    when: When = When()
    do: Annotated[tuple[Deed, ...], Meta(min_length=1, max_length=8)]
    to: Word = SELF
    optional: bool = False
    cost: Count = 0
    pay: Word = ""
    uses: Count = 0
    per: Word = ""
    hidden: bool = False


Clauses = Annotated[tuple[Clause, ...], Meta(max_length=MOST_RULES)]


class CoreEffect(Record, omit_defaults=True):
    """A timed effect: rules that its `bearer` has until `left` more periods of the kind `until` have ended.

    It also ends with the effect that it `hangs_on`. `source` laid it. A `hidden` one is known only to
    whoever runs its source or, with none, to the GM.
    """

    bearer: Id
    name: Name | Translations
    rules: Clauses = ()
    until: Word = ""
    left: Count = 0
    source: Id | None = None
    hangs_on: Id | None = None
    hidden: bool = False


class CoreUse(Record, omit_defaults=True):
    """The mark of one use of a rule, which goes when that `per`iod ends. `other` is whom it was used on."""

    owner: Id
    rule: Key
    per: Word
    other: Id | None = None


class CoreSwitch(Record):
    """A circumstance, such as "In fog", that holds for the whole table while this record is there."""

    name: Name


def name_key(name: Words) -> str:
    """What a tag or a key calls a named thing: what was typed, or else its English name."""
    if isinstance(name, str):
        return name
    return name.pick("en")[:100] if isinstance(name, Translations) else name.id
