"""Texts and queries as terms. They are cut up here and not by a database, so that both find the same.

A term is a number that stands for a word's beginning, or for up to three characters of a script with no
spaces. A database is only asked for whole terms, so it can stop at the end of a page of hits.
"""

import hashlib
import re
import unicodedata
from functools import cached_property, lru_cache

from stolik.core.errors import BadInput
from stolik.i18n import msg
from stolik.i18n.search import searchable

QUERY_LIMIT = 200

_LONGEST_BEGINNING = 24
_LONGEST_RUN = 3

# Thai and Lao, kana with their long vowel, Han with its repeat marks, and Hangul.
_UNSPACED = (
    "\u0e00-\u0eff\u3005-\u3007\u3041-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\u3400-\u9fff"
    "\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af"
)
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_WORDS = re.compile(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+|\S")


def term(*parts: str) -> int:
    data = "\0".join(parts).encode("utf-8", "surrogatepass")
    return int.from_bytes(hashlib.blake2b(data, digest_size=7).digest())


def terms_of(text: str) -> set[int]:
    found: set[int] = set()
    for word in set(_WORDS.findall(searchable(text))):
        if _IS_UNSPACED(word):
            for length in range(1, _LONGEST_RUN + 1):
                found.update(map(_run, _runs(word, length)))
        else:
            found.update(_beginnings(word[:_LONGEST_BEGINNING]))
    return found


def whole(title: str) -> int:
    """The term for all of a title."""
    return term("whole", *_WORDS.findall(searchable(title)))


@lru_cache(maxsize=8192)
def _beginnings(word: str) -> tuple[int, ...]:
    return tuple([_run(word[:end]) for end in range(1, len(word) + 1)])


@lru_cache(maxsize=8192)
def _run(characters: str) -> int:
    return term(characters)


def _runs(word: str, length: int) -> list[str]:
    return [word[start : start + length] for start in range(len(word) - length + 1)]


class Query:
    """What was typed into a search box. Nothing is syntax: punctuation parts words, or alone is sought."""

    def __init__(self, typed: str) -> None:
        if len(typed) > QUERY_LIMIT:
            raise BadInput(msg("search-too-long", limit=QUERY_LIMIT))
        self.typed = typed
        parts = list(dict.fromkeys(_WORDS.findall(searchable(typed))))
        self.words: list[str] = [part for part in parts if _is_word(part)] or parts

    def __bool__(self) -> bool:
        return bool(self.words)

    @property
    def terms(self) -> list[int]:
        runs = (
            _runs(word, min(len(word), _LONGEST_RUN)) if _IS_UNSPACED(word) else [word[:_LONGEST_BEGINNING]]
            for word in self.words
        )
        return list(dict.fromkeys(_run(run) for each in runs for run in each))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Finds the words in a text that was made `searchable`."""
        inside_a_word = rf"(?<![^\W_{_UNSPACED}])"
        return re.compile(
            "|".join(
                (inside_a_word if word.isalnum() and not _IS_UNSPACED(word) else "") + re.escape(word)
                for word in sorted(self.words, key=len, reverse=True)
            )
        )


def _is_word(part: str) -> bool:
    return part[0].isalnum() or bool(_IS_UNSPACED(part)) or unicodedata.category(part[0]) == "So"
