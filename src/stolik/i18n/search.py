"""Texts as every search compares them. A change here needs a new `VERSION` of the search index."""

import re
import unicodedata

# Accents, and what shows as nothing inside a word.
_IGNORED = re.compile("[\u00ad\u0300-\u036f\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]+")
_MARKS = re.compile(r"([^\w\s]{30})(?=[^\w\s])|([\uff9e\uff9f]{30})")
_ALIKE = {
    **{katakana: chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)},
    **{ord(letter): plain for letter, plain in zip("łøđħı", "lodhi", strict=True)},
    ord("æ"): "ae",
    ord("œ"): "oe",
}
_UNLIKE = re.compile(f"[{''.join(map(chr, _ALIKE))}]+")
_SHORT_I = "\ue000"


def searchable(text: str) -> str:
    """The text without case, accents or width, and with katakana as hiragana.

    `ё` is `е`, as Russians write it. `й` and `が` are letters of their own, and stay apart from `и` and `か`.
    """
    if text.isascii():
        return text.lower()
    # Normalising a long run of marks takes quadratic time.
    text = unicodedata.normalize("NFKD", _MARKS.sub(r"\g<0> ", text.replace(_SHORT_I, " "))).casefold()
    text = _IGNORED.sub("", text.replace("и\u0306", _SHORT_I)).replace(_SHORT_I, "й")
    return _UNLIKE.sub(lambda run: run[0].translate(_ALIKE), unicodedata.normalize("NFC", text))
