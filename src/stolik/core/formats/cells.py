"""Read the text of a cell or a field as people really save it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from typing import TypeVar

from stolik.core.errors import BadInput
from stolik.core.model.values import NAME_LIMIT, PROSE_LIMIT
from stolik.i18n import LANGUAGES, Message, Words, joined, msg, say
from stolik.i18n.catalog import common_spellings, kept_spellings
from stolik.i18n.invisible import shows_nothing

K = TypeVar("K", bound=str)

# Not compiled here, since every command imports this module and few read a file.
_CONTROLS = r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]"
_LINE_END = r"\r\n?|[\v\f\u2028\u2029]"
_BLANKS = r"[ \t\n]+"
_NUMBER = r"([+-]?) ?([0-9]{1,12})(?:[.,]([0-9]{0,20}))?(?:[eE]([+-]?[0-9]{1,2}))?"
_BRACKETED = r"[(（](?:[^()（）\n]|[(（][^()（）\n]*+[)）])*+[)）]"
_DASHES = frozenset("-−–—ー－")
_MINUSES = str.maketrans(dict.fromkeys(_DASHES, "-"))


def composed(text: str) -> str:
    """NFC, a stretch at a time, since it takes quadratic time over a long run of accents."""
    stretches = re.findall(r"(?s).{1,500}[\u0300-\u036f\u3099\u309a]{0,30}", text)
    return "".join([unicodedata.normalize("NFC", stretch) for stretch in stretches])


def tidy(text: str) -> str:
    """A text without what files pick up unseen: control characters, odd line ends, loose accents."""
    if not (text.isascii() and text.isprintable()):
        text = re.sub(_LINE_END, "\n", re.sub(_CONTROLS, "", text)).replace("\xa0", " ")
        text = composed(text)
    return text.strip()


def fold(text: str) -> str:
    """What is left of a word without case, width, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:NAME_LIMIT]).casefold()))


def quoted(text: str) -> str:
    """As much of a file's text as a message should repeat."""
    line = re.sub(_BLANKS, " ", tidy(text[:200]))
    return line if len(line) <= 60 else f"{line[:60]}…"


def prose(text: str, limit: int = PROSE_LIMIT) -> str:
    if len(text) > limit:
        raise BadInput(msg("fault-too-long", value=limit))
    return text


def one_line(text: str) -> str:
    """A name, or a label as short."""
    if text.strip() and shows_nothing(text):
        raise BadInput(msg("fault-unseen"))
    return prose(re.sub(_BLANKS, " ", text), NAME_LIMIT)


def whole_number(low: int, high: int, *, dash: bool = False) -> Callable[[str], int]:
    """A reader of `3`, `+3`, `3,0`, `３` and `3.00E+00`, within bounds. With `dash`, a dash alone is 0."""

    def read(text: str) -> int:
        if dash and text in _DASHES:
            return 0
        number = int(text) if len(text) < 4 and text.isdecimal() else _spelled_number(text)
        if number < low:
            raise BadInput(msg("file-number-too-low", value=quoted(text), limit=low))
        if number > high:
            raise BadInput(msg("file-number-too-high", value=quoted(text), limit=high))
        return number

    return read


def _spelled_number(text: str) -> int:
    found = re.fullmatch(_NUMBER, unicodedata.normalize("NFKC", text[:60]).translate(_MINUSES))
    if not found:
        raise BadInput(msg("file-not-a-number", value=quoted(text)))
    sign, whole, fraction, exponent = found.groups("")
    if len(fraction) == 3 and not exponent:
        raise BadInput(msg("file-number-unclear", value=quoted(text)))
    shift = int(exponent or 0) - len(fraction)
    number, rest = divmod(int(sign + whole + fraction) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
    if rest:
        raise BadInput(msg("file-not-a-number", value=quoted(text)))
    return int(number)


def by_spelling(labels: Mapping[K, Message]) -> dict[str, K]:
    """Each key, by every folded word for it. A new wording never takes a word that files already use."""
    worded = {fold(say(label, language)): key for key, label in labels.items() for language in LANGUAGES}
    kept = {fold(word): key for key, label in labels.items() for word in kept_spellings(label)}
    return worded | kept | {fold(key): key for key in labels}


def one_of(labels: Mapping[K, Message]) -> Callable[[str], K]:
    """A reader of a choice, by its key, its label in any language, or a word in `spellings.toml`."""

    @cache
    def spellings() -> dict[str, K]:
        common = {fold(word): key for key, label in labels.items() for word in common_spellings(label)}
        return common | by_spelling(labels)

    def read(text: str) -> K:
        if (key := spellings().get(fold(text))) is None:
            unknown = msg("fault-unknown", value=quoted(text))
            raise BadInput(msg("file-choices", fault=unknown, choices=joined(labels.values())))
        return key

    return read


def parts_of(text: str, separators: str, most: int, *, brackets: bool = True) -> list[str]:
    """The parts of a list in a cell. Brackets hold a part together, as do double quotes until `unquote`.

    A dash alone is an empty list.
    """
    if text in _DASHES:
        return []
    held = f'"[^"]*+"|{_BRACKETED}' if brackets else '"[^"]*+"'
    found = re.finditer(f"(?:{held}|[^{re.escape(separators)}])++", text)
    parts = list(islice(filter(None, (part[0].strip() for part in found)), most + 1))
    if len(parts) > most:
        raise BadInput(msg("fault-too-many", value=most))
    return parts


def unquote(part: str) -> str:
    """A name out of a list."""
    if len(part) > 1 and part[0] == part[-1] == '"':
        part = part[1:-1].replace('""', '"').strip()
    if not part:
        raise BadInput(msg("fault-blank"))
    return one_line(part)


def enquote(name: Words, language: str, separators: str) -> str:
    """A name for a list, in quotes if it would otherwise come apart."""
    text = tidy(say(name, language))
    unpaired = re.search("[()（）]", re.sub(_BRACKETED, "", text))
    if unpaired or text in _DASHES or any(sign in text for sign in f'"{separators}'):
        return '"{}"'.format(text.replace('"', '""'))
    return text
