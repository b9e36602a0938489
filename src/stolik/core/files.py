"""What a game declares about files: the columns of its creatures, and its readers of other tools' exports."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from stolik.core.errors import BadInput
from stolik.core.records import Piece, Record
from stolik.core.values import NAME_LIMIT, PROSE_LIMIT
from stolik.i18n import LANGUAGES, Language, Message, Words, joined, msg, say

P = TypeVar("P", bound=Piece)
K = TypeVar("K", bound=str)

FAULT_LIMIT = 1000
"""How many faults of one file are reported."""

Path = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a document."""

Cell = Words | int | None

# Not compiled here, since every command imports this module and few read a file.
_CONTROLS = r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]"
_LINE_END = r"\r\n?|[\v\f\u2028\u2029]"
_BLANKS = r"[ \t\n]+"
_NUMBER = r"([+-]?) ?([0-9]{1,12})(?:[.,]([0-9]{0,20}))?(?:[eE]([+-]?[0-9]{1,2}))?"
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


def one_of(labels: Mapping[K, Message]) -> Callable[[str], K]:
    """A reader of a choice, by its key or by its label in any language."""

    @cache
    def spellings() -> dict[str, K]:
        by_label = {
            fold(say(label, language)): key for key, label in labels.items() for language in LANGUAGES
        }
        return by_label | {fold(key): key for key in labels}

    def read(text: str) -> K:
        if (key := spellings().get(fold(text))) is None:
            unknown = msg("fault-unknown", value=quoted(text))
            raise BadInput(msg("file-choices", fault=unknown, choices=joined(labels.values())))
        return key

    return read


def parts_of(text: str, separators: str, most: int) -> list[str]:
    """The parts of a list in a cell. Double quotes hold a part together, until `unquote` takes them off."""
    found = re.finditer(f'(?:"[^"]*+"|[^{re.escape(separators)}])++', text)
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
    return '"{}"'.format(text.replace('"', '""')) if any(sign in text for sign in f'"{separators}') else text


class Column(msgspec.Struct, frozen=True):
    """A column is headed by its `key`, its `label` in any language, or one of its `aliases`.

    `read` takes a cell that is not blank, and raises `BadInput`. A `required` column has no blank cell.
    """

    key: str
    label: Message
    read: Callable[[str], Any] = one_line
    required: bool = False
    aliases: tuple[str, ...] = ()


class CreatureTable(ABC, Generic[P]):
    """How a game's foes are written in a spreadsheet, one to a row."""

    kind: type[P]

    columns: ClassVar[tuple[Column, ...]]
    """All but `name` and `notes`, which every table has."""

    @abstractmethod
    def read(self, cells: Mapping[str, Any]) -> P:
        """A creature from the cells that are not blank, by key. `name` and `notes` are always there."""

    @abstractmethod
    def write(self, creature: P, language: str) -> Mapping[str, Cell]:
        """The cells of the game's own columns, by key."""


class Findings:
    """What a reader has to say of a document. With any fault, nothing is imported."""

    def __init__(self) -> None:
        self.faults: list[tuple[Path, Words]] = []
        self.left_out: list[Words] = []

    def fault(self, path: Path, what: Words) -> None:
        if len(self.faults) <= FAULT_LIMIT:
            self.faults.append((path, what))


class Importer(ABC):
    """Reads the JSON that another tool exports."""

    @abstractmethod
    def recognises(self, document: Mapping[str, Any]) -> bool: ...

    @abstractmethod
    def read(self, document: Mapping[str, Any], findings: Findings) -> Iterable[Record]:
        """The document may hold anything at any key. Say what is wrong in `findings`; do not raise."""


class Files(msgspec.Struct, frozen=True, kw_only=True):
    """A game's `files`. Packs and characters' files work without any of it."""

    language: Language = "en"
    """The game's own. Its code page is preferred when a file could be in several."""

    creatures: CreatureTable[Any] | None = None
    importers: tuple[Importer, ...] = ()

    references: Mapping[str, type[Record]] = {}
    """What a field of type `Id` must name, by a path such as `helper.master`. Without it, any record."""

    of_one_table: tuple[str, ...] = ()
    """Fields that only play may set, such as `hero.hand`. No pack is read or written with them."""

    cautions: Callable[[Sequence[Record]], Iterable[Words]] = lambda records: ()
    """What to know before these records are brought in, such as what they would replace."""
