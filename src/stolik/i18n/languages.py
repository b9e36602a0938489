"""Which languages there are, and which one a reader asks for."""

import re
from typing import Literal, get_args

Language = Literal["en", "ru", "cs", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "ru": "Русский", "cs": "Čeština", "ja": "日本語"}

_WISH = re.compile(r"\s*([a-z]+)[^;]*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?")
_BY_NAME: dict[str, Language] = {
    **{language: language for language in LANGUAGES},
    # Windows names its locales in words.
    "english": "en",
    "russian": "ru",
    "czech": "cs",
    "japanese": "ja",
}


def pick_language(wishes: str) -> Language:
    """The best language for an `Accept-Language` header, or for a locale such as `cs_CZ.UTF-8`."""
    best: Language = "en"
    best_weight = 0.0
    for wish in re.split("[,:]", wishes[:500].lower()):
        found = _WISH.match(wish)
        if found and found[1] in _BY_NAME and (weight := float(found[2] or 1)) > best_weight:
            best, best_weight = _BY_NAME[found[1]], weight
    return best
