"""Texts as a search compares them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]+")


def searchable(text: str) -> str:
    """The text without case, width or accents: people type `sip` on a phone for `šíp`."""
    # Loose accents go first, because normalising a long run of them takes quadratic time.
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", _ACCENTS.sub("", text.casefold())))
