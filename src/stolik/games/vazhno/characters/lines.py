"""Lines of words, and their kinds."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Id, Text, Translations, Words, msg
from stolik.games.vazhno.phrases import OptionalPhrase, Phrase
from stolik.games.vazhno.records import LINE_LIMIT

WORD_LIMIT = 12

STARTING_KINDS = ("origin", "occupation", "uniqueness")
LATER_KINDS = ("bond", "property", "reputation", "occupation", "mutation", "relationship", "membership")

LineWords = Annotated[tuple[Phrase, ...], Meta(max_length=WORD_LIMIT)]


class Line(Data, omit_defaults=True, cache_hash=True):
    """A line of `words` in reading order; one may hold spaces. `owed` is a free refinement yet to come."""

    words: Annotated[tuple[Phrase, ...], Meta(min_length=1, max_length=WORD_LIMIT)]
    kind: OptionalPhrase = ""
    owed: bool = False
    bond: Id | None = None

    @property
    def text(self) -> Text:
        return _joined_words(self.words)


@lru_cache(maxsize=1024)
def _joined_words(words: tuple[Text, ...]) -> Text:
    """Typed words make one string. Translated ones make one for each language; Japanese has no spaces."""

    def read(language: str, space: str = " ") -> str:
        return space.join([word if isinstance(word, str) else word.pick(language) for word in words])

    if all(isinstance(word, str) for word in words):
        return read("en")
    return Translations(read("en"), read("ru"), read("cs"), read("ja", ""))


Lines = Annotated[tuple[Line, ...], Meta(max_length=LINE_LIMIT)]


def kind_label(kind: Text) -> Words:
    """One of the game's own kinds is translated; any other reads as the setting wrote it."""
    return msg(f"vazhno-kind-{kind}") if kind in (*STARTING_KINDS, *LATER_KINDS) else kind


def line_kind(kind: Text, bond: str | None) -> Text:
    """A line that names somebody is a bond, whatever kind was asked for."""
    return kind if bond is None else "bond"


def place_of(lines: tuple[Line, ...], words: tuple[Text, ...], was_at: int) -> int | None:
    """Where the line of those words is now. It may have been refined since, and others erased."""
    found = [place for place, line in enumerate(lines) if set(words) <= set(line.words)]
    return min(found, key=lambda place: (len(lines[place].words), place != was_at), default=None)
