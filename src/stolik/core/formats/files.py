"""What a game declares about files: the columns of its creatures, and its readers of other tools' exports."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from stolik.core.formats.cells import one_line
from stolik.core.model.records import Piece, Record
from stolik.i18n import Language, Message, Words

P = TypeVar("P", bound=Piece)

FAULT_LIMIT = 1000
"""How many faults of one file are reported."""

Path = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a document."""

Cell = Words | int | None


class Column(msgspec.Struct, frozen=True):
    """A spreadsheet's column, headed by its `key`, its `label` in any language, or one of its `aliases`.

    `read` takes a cell that is not blank, and raises `BadInput`. A `required` column has no blank cell,
    unless one that `stands_for` it is filled in. A column that `repeats` reads tuples, which are joined.
    """

    key: str
    label: Message
    read: Callable[[str], Any] = one_line
    required: bool = False
    aliases: tuple[str, ...] = ()
    stands_for: tuple[str, ...] = ()
    repeats: bool = False


class CreatureTable(ABC, Generic[P]):
    """How a game's foes are written in a spreadsheet, one to a row."""

    kind: type[P]

    columns: ClassVar[tuple[Column, ...]]
    """All but `name`, `notes` and `gm_notes`, which every table has."""

    also_read: ClassVar[tuple[Column, ...]] = ()
    """Columns that the game's books have, and a download does not."""

    printed: ClassVar[tuple[Column, ...]] = ()
    """The labels that only a printed stat block has. `read_printed` deals with their texts."""

    printed_last: ClassVar[str] = ""
    """The key of the one that runs to the end of a block, and whose entries have labels of their own."""

    def read_printed(
        self, parts: dict[str, str], as_row: Callable[[Mapping[str, str]], P], findings: "Findings"
    ) -> P:
        """A creature from a stat block's texts, by their labels' keys. `as_row` makes one of columns' texts.

        Put any text that is not understood in `findings.left_out`, and it goes to the notes.
        """
        return as_row(parts)

    def interpret(
        self, cells: dict[str, Any], above: Sequence[P], warn: Callable[[Words], None]
    ) -> Mapping[str, Any]:
        """The cells for `read`, from a row's. `warn` of all that is chosen or assumed on the way.

        `above` are the creatures of the rows just before it. It may raise `BadInput`.
        """
        return cells

    @abstractmethod
    def read(self, cells: Mapping[str, Any]) -> P:
        """A creature from the cells that are not blank, by key. `name` and `notes` are always there."""

    @abstractmethod
    def write(self, creature: P, language: str) -> Mapping[str, Cell]:
        """The cells of the game's own columns, by key."""


class Findings:
    """What a reader has to say of a document. With any fault, nothing is imported.

    `left_out` is what has no place in Stolik, and `warnings` say how the rest was understood.
    """

    def __init__(self) -> None:
        self.faults: list[tuple[Path, Words]] = []
        self.left_out: list[Words] = []
        self.warnings: list[Words] = []

    def fault(self, path: Path, what: Words) -> None:
        if len(self.faults) <= FAULT_LIMIT:
            self.faults.append((path, what))


class Importer(ABC):
    """A reader of the JSON that another tool exports."""

    @abstractmethod
    def recognises(self, document: Mapping[str, Any]) -> bool: ...

    @abstractmethod
    def read(self, document: Mapping[str, Any], findings: Findings) -> Iterable[Record]:
        """The document may hold anything at any key. Say what is wrong in `findings`; do not raise."""


class Files(msgspec.Struct, frozen=True, kw_only=True):
    """What a game declares about files. Packs and characters' files work without any of it."""

    language: Language = "en"
    """The game's own. Its code pages come first in the list that an import offers."""

    creatures: CreatureTable[Any] | None = None
    importers: tuple[Importer, ...] = ()

    references: Mapping[str, type[Record]] = {}
    """What a field of type `Id` must name, by a path such as `helper.master`. Without it, any record."""

    of_one_table: tuple[str, ...] = ()
    """Fields that only play may set, such as `hero.hand`. No pack is read or written with them."""

    ties: tuple[str, ...] = ()
    """Fields that `as_new` resets, which a preparation keeps if it also holds whom they name."""

    cautions: Callable[[Sequence[Record]], Iterable[Words]] = lambda records: ()
    """What to know before these records are brought in, such as what they would replace."""

    numbers: Callable[[Any], Iterable[Words]] | None = None
    """What the library lists beside a piece, or a line of a sheet. Without it, a piece's counters."""

    is_power: Callable[[Any], bool] = lambda line: False
    """Whether the library has a line among its powers."""

    gear: tuple[str, ...] = ()
    """The homes whose lines the library has among its gear. The others' are abilities."""

    handed_on: Callable[[Any], Any] = lambda line: line
    """A line of a sheet as another sheet gets it, without what its owner has earned or used up."""
