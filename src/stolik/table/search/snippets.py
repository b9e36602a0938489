"""The part of a text around what a search found in it, with the words marked."""

import re
from functools import lru_cache

from stolik.i18n.invisible import harmless
from stolik.i18n.search import searchable
from stolik.storage.search import Query

Marked = tuple[str, ...]
"""A text in runs, of which every second one is a word that was sought."""

_LENGTH = 130
_LEAD = 30

# A letter with its accents, or a kana with its voicing mark.
_LETTERS = re.compile(r".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]{0,4}", re.DOTALL)
_MARKUP = re.compile(r"\[\[|\]\]|\*+|`+|~~|^[#>]+ |^ *[-+] |(?<=\])\([^)\s]{1,500}\)", re.MULTILINE)

_folded_letter = lru_cache(maxsize=4096)(searchable)


def without_markup(text: str) -> str:
    return _MARKUP.sub("", text)


def marked(text: str, query: Query) -> Marked:
    letters = _LETTERS.findall(harmless(text))
    plain = list(map(_folded_letter, letters))
    letter_at = [place for place, each in enumerate(plain) for _ in each]
    runs, done = [], 0
    for found in query.pattern.finditer("".join(plain)):
        start, end = max(done, letter_at[found.start()]), letter_at[found.end() - 1] + 1
        runs += ["".join(letters[done:start]), "".join(letters[start:end])]
        done = end
    return (*runs, "".join(letters[done:]))


def snippet(text: str, query: Query) -> Marked:
    """Around the first word that is found, or else the text's beginning."""
    text = " ".join(text.replace("\n", " · ").split()).replace("· · ", "· ")
    start = 0
    if found := query.pattern.search(plain := searchable(text)):
        at = found.start() if len(plain) == len(text) else _unfolded_place(text, found.start())
        start = max(0, min(at - _LEAD, len(text) - _LENGTH))
        start = start and max(start, text.find(" ", start, at) + 1)
    end = start + _LENGTH
    return marked(f"{'…' if start else ''}{text[start:end].strip('· ')}{'…' if text[end:] else ''}", query)


def _unfolded_place(text: str, place: int) -> int:
    """Folding changes a text's length. This is near enough, as it goes a few letters at a time."""
    for start in range(0, len(text), 16):
        if (place := place - len(searchable(text[start : start + 16]))) < 0:
            return start
    return len(text)
