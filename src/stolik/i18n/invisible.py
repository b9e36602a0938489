"""Typed characters that show as nothing, or that act on the text around them."""

import re
import unicodedata

_UNSAFE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")

# Fillers, selectors and blank patterns, which Unicode counts as letters, marks or symbols, or reserves.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)


def harmless(text: str) -> str:
    """The text without control characters but tabs and line ends, and without marks that reorder it."""
    return _UNSAFE.sub("", text)


def visible(text: str) -> str:
    """The text without what shows as nothing. Spaces stay."""
    kept = (each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return _BLANKS.sub("", "".join(kept))


def shows_nothing(text: str) -> bool:
    """An accent needs a letter under it."""
    return all(unicodedata.category(each)[0] in "MZ" or not visible(each).strip() for each in text)
