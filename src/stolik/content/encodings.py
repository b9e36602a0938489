"""Bytes to text, in whichever encoding a file was saved.

A list of names is too short for a statistical detector, so each old code page is judged by whether
its reading makes words of the languages that it was made for.
"""

import codecs
import re
from collections.abc import Callable
from typing import NamedTuple

from stolik.content.faults import BadFile, Fault, at_line
from stolik.i18n import msg

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_WORDS = 2000
_LEAST_SENSE = 0.6

_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]{1,100}")
# Quotes, dashes and the like, where a writer would put them.
_PUNCTUATION = re.compile(r"(?<![^\W\d])[„“‚‘«‹]|[”“‘’»›…°](?![^\W\d])|(?<=[a-z])[’–—](?=[a-z])|\xa0")
_SIGNS = frozenset("–—…•×÷§№°€±©®™·")
_CYRILLIC = re.compile(r"[А-яЁёІіЇїЄєЎў]+")
_JAPANESE = re.compile(r"(?:[A-Z]*[\u2010-\u30ff\u3200-\u9fff\uff01-\uff5e\xa7-\xf7]+)+[A-Z]*")
_HALF_WIDTH = re.compile(r"[\uff65-\uff9f]{2,}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")


def _cased_as_a_word(word: str) -> bool:
    return word.islower() or word.istitle() or word.isupper()


def _latin(common: str, rare: str) -> Callable[[str], float]:
    def sense(word: str) -> float:
        accented = [letter for letter in word.lower() if not letter.isascii()]
        if not all(letter in common or letter in rare for letter in accented):
            return 0
        usual = all(letter in common for letter in accented)
        if len(accented) == len(word):
            return 0.7 if usual and len(word) < 6 and _cased_as_a_word(word) else 0
        return (1 if usual else 0.8) * (1 if _cased_as_a_word(word) else 0.6)

    return sense


def _cyrillic(word: str) -> float:
    if _CYRILLIC.fullmatch(word):
        # KOI8-R has the cases the other way round.
        return 1 if _cased_as_a_word(word) else 0 if word.swapcase().istitle() else 0.6
    return 0.5 if re.fullmatch("[кд][A-Za-z]?|[A-Za-z]?[А-я]{3,}[A-Za-z]?", word) else 0


def _japanese(word: str) -> float:
    if _HALF_WIDTH.fullmatch(word):
        return 0.9
    if _JAPANESE.fullmatch(word):
        # The second level of kanji is rare in writing, and is what pairs of Cyrillic letters turn into.
        rare = sum(letter.encode("cp932") >= b"\x98\x9f" for letter in word)
        return 1 - 0.35 * rare / len(word)
    return 0.9 if re.search("[ぁ-ヶ]", word) else 0


class CodePage(NamedTuple):
    codec: str
    name: str
    language: str
    sense: Callable[[str], float]


CODE_PAGES = (
    CodePage("cp1250", "Windows-1250", "cs", _latin("áčďéěíňóřšťúůýžäôľöü", "ĺŕąćęłńśźżőűßăâîşţçë")),
    CodePage("cp1251", "Windows-1251", "ru", _cyrillic),
    CodePage("cp932", "Shift JIS", "ja", _japanese),
    CodePage("cp1252", "Windows-1252", "en", _latin("áàâäãåæçéèêëíîïñóôöõœúûüß", "ìòùøýÿðþ")),
)


class Decoded(NamedTuple):
    """`guess` is the name of the code page, if the file was not in Unicode."""

    text: str
    guess: str = ""


def decode(data: bytes, language: str = "") -> Decoded:
    """The text, with `\\n` for every line end. Of equally likely code pages, that of `language` wins."""
    text, guess = _decode(data, language)
    text = (
        text.lstrip("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )
    if len(_CONTROL.findall(text[:4000])) > 4 + len(text[:4000]) // 20:
        raise BadFile(Fault(msg("file-unknown-kind")))
    return Decoded(text, guess)


def _decode(data: bytes, language: str) -> Decoded:
    codec = next((codec for mark, codec in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        return Decoded(data.decode(codec or "utf-8"))
    except UnicodeDecodeError as error:
        if codec or _mostly_utf8(data):
            line = error.object[: error.start].decode(codec or "utf-8", "replace").count("\n") + 1
            raise BadFile(Fault(msg("file-broken-text"), at_line(line))) from None
    pages = sorted(CODE_PAGES, key=lambda page: page.language != (language if language != "en" else ""))
    sense, best = max(((_sense(data, page), page) for page in pages), key=lambda judged: judged[0])
    if sense < _LEAST_SENSE:
        binary = _CONTROL.search(data[:4000].decode("latin-1"))
        raise BadFile(Fault(msg("file-unknown-kind") if binary else msg("file-unknown-encoding")))
    return Decoded(data.decode(best.codec), best.name)


def _unmarked_utf16(data: bytes) -> str | None:
    """Separators, digits and line ends all have a zero byte on one side."""
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) <= max(len(data[:4000]) // 16, 2 * min(even, odd)):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken > 2 * broken


def _sense(data: bytes, page: CodePage) -> float:
    """From 0 to 1: how much of what is not ASCII reads as words."""
    try:
        text = data.decode(page.codec)
    except UnicodeDecodeError:
        return 0
    total = weight = count = 0.0
    for found in _WORD.finditer(text):
        if not found[0].isascii():
            words = [
                word for word in _PUNCTUATION.split(found[0]) if not word.isascii() and word not in _SIGNS
            ]
            size = sum(byte > 127 for byte in found[0].encode(page.codec))
            total += size * min(map(page.sense, words), default=0.95)
            weight += size
            if (count := count + 1) == _SAMPLE_WORDS:
                break
    return round(total / weight, 6)
