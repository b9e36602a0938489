"""What a file was found to hold."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from stolik.core.formats.migrations import version_of
from stolik.core.formats.packs import PACK_FORMAT, Header, Pack, table_fields, with_texts_inline
from stolik.core.game import Game
from stolik.core.model.records import Record
from stolik.i18n import Words, localise
from stolik.pictures import BlobSpool


class ParsedFile(msgspec.Struct, frozen=True, kw_only=True):
    """What a file holds, with what was `left_out` of it, and `warnings` on how the rest was understood."""

    game: Game
    kind: Literal["pack", "spreadsheet", "foreign"]
    pack: Pack
    left_out: tuple[Words, ...] = ()
    warnings: tuple[Words, ...] = ()
    encoding: str | None = None
    """A workbook has none."""
    pictures: BlobSpool = msgspec.field(default_factory=BlobSpool)
    """Those that the pack's records name, checked and ready to be stored."""

    def name_of(self, record: Record) -> Words:
        return (
            getattr(record, "name", None) or getattr(record, "title", None) or self.game.record_label(record)
        )

    def items(self, language: str = "en") -> list[dict[str, Any]]:
        """Each record as plain values, with its kind under `record` and a `name`.

        A creature also has its spreadsheet columns, and from a spreadsheet only those.
        """
        return [localise(self._item(record, language), language) for record in self.pack.records]

    def _item(self, record: Record, language: str) -> dict[str, Any]:
        item = {"record": record.__struct_config__.tag, "name": self.name_of(record)}
        table = self.game.files.creatures
        if table and isinstance(record, table.kind):
            item |= {**table.write(record, language), "notes": record.notes}
            item |= {"gm_notes": record.gm_notes} if record.gm_notes else {}
        if self.kind != "spreadsheet":
            fields = msgspec.structs.asdict(with_texts_inline(record, self.pack)).items()
            unsaid = {"id", *item, *table_fields(self.game, type(record))}
            item |= {key: value for key, value in fields if key not in unsaid and value is not msgspec.UNSET}
        return item


def pack_of(game: Game, records: Iterable[Record], **header: Any) -> Pack:
    header |= {"format": PACK_FORMAT, "game": game.id, "game_version": version_of(game)}
    return Pack(header=Header(**header), records=tuple(records))
