"""Lines of words: what a character is made of, and what can hang over one."""

import unicodedata
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Id, Label, Name, Text, Translations, Words, msg

LINE_LIMIT = 30
WORD_LIMIT = 12

STARTING_KINDS = ("origin", "occupation", "uniqueness")
LATER_KINDS = ("bond", "property", "reputation", "occupation", "mutation", "relationship", "membership")

Phrase = Name | Translations
OptionalPhrase = Label | Translations
Place = Annotated[int, Meta(ge=0, le=2 * LINE_LIMIT)]
"""The position of an item in one of a sheet's lists, from 0."""


class Line(Data, omit_defaults=True):
    """`words` are in reading order, and one may hold spaces. `owed` is a free refinement yet to be named."""

    words: Annotated[tuple[Phrase, ...], Meta(min_length=1, max_length=WORD_LIMIT)]
    kind: OptionalPhrase = ""
    owed: bool = False
    bond: Id | None = None

    @property
    def text(self) -> Text:
        return _strung(self.words)


@lru_cache(maxsize=1024)
def _strung(words: tuple[Text, ...]) -> Text:
    """Typed words make one string. Translated ones make one for each language; Japanese has no spaces."""

    def read(language: str, space: str = " ") -> str:
        return space.join([word if isinstance(word, str) else word.pick(language) for word in words])

    if all(isinstance(word, str) for word in words):
        return read("en")
    return Translations(read("en"), read("ru"), read("cs"), read("ja", ""))


class NegativeLine(Data, omit_defaults=True):
    text: Phrase
    permanent: bool = False


Lines = Annotated[tuple[Line, ...], Meta(max_length=LINE_LIMIT)]
NegativeLines = Annotated[tuple[NegativeLine, ...], Meta(max_length=LINE_LIMIT)]


def kind_label(kind: Text) -> Words:
    """One of the game's own kinds is translated; any other reads as the setting wrote it."""
    return msg(f"vazhno-kind-{kind}") if kind in (*STARTING_KINDS, *LATER_KINDS) else kind


def spellings(text: Text) -> list[str]:
    """The text in each language that it has, as texts are compared. A blank text has none."""
    forms = (text,) if isinstance(text, str) else (text.en, text.ru, text.cs, text.ja)
    return [_plain(form) for form in forms if form.strip()]


def _plain(text: str) -> str:
    """Without case, width or spare spaces. Most Russians type е for ё, but no other accent is optional."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def place_of(lines: tuple[Line, ...], words: tuple[Text, ...], was_at: int) -> int | None:
    """Where the line of those words is now. It may have been refined since, and others erased."""
    found = [place for place, line in enumerate(lines) if set(words) <= set(line.words)]
    return min(found, key=lambda place: (len(lines[place].words), place != was_at), default=None)


def same(one: Text, other: Text) -> bool:
    """Whether two texts are one, as a reader of any language might type it."""
    return any(form in spellings(other) for form in spellings(one))
