"""From stat blocks to a game's creatures, by way of its table's columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from stolik.content.contents import ParsedFile, pack_of
from stolik.content.faults import BadFile, Fault, refuse_any
from stolik.content.limits import BLOCK_LIMIT, BLOCKS_LENGTH
from stolik.content.spreadsheets.headers import GM_NOTES, NAME, NOTES, columns_of, printed_labels
from stolik.content.stat_blocks.layout import Block, blocks_of
from stolik.content.validation import faults_of_record, path_text
from stolik.core.errors import BadInput
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Column, CreatureTable, Findings
from stolik.core.game import Game
from stolik.core.model.records import Piece
from stolik.core.model.values import PROSE_LIMIT
from stolik.i18n import Words, msg, say

_LEADING_NUMBER = re.compile(r"(\d++(?: ?\(\d++\))?+)[ ,;]++(.+)", re.DOTALL)


def printed_for(text: str, games: Sequence[Game]) -> Game | None:
    """The game that knows the most of the labels near the text's top, if any knows one of its own."""

    def known(game: Game) -> int:
        blocks = blocks_of(text[:PROSE_LIMIT], printed_labels(game), "") if game.files.creatures else []
        return len({key for block in blocks for key in block.keys} - {NAME.key, NOTES.key, GM_NOTES.key})

    best = max(games, key=known)
    return best if known(best) else None


def read_stat_blocks(text: str, game: Game) -> ParsedFile:
    table = game.files.creatures
    assert table is not None
    too_much = BadFile(Fault(msg("stat-block-too-much", blocks=BLOCK_LIMIT, length=BLOCKS_LENGTH)))
    if len(text) > BLOCKS_LENGTH:
        raise too_much
    blocks = blocks_of(text, printed_labels(game), table.printed_last)
    if len(blocks) > BLOCK_LIMIT:
        raise too_much
    reader = _Reader(game, table)
    refuse_any(fault for block in blocks for fault in reader.read(block))
    return ParsedFile(
        game=game,
        kind="spreadsheet",
        pack=pack_of(game, reader.creatures),
        left_out=tuple(reader.left_out),
        warnings=tuple(reader.warnings),
    )


class _Reader:
    def __init__(self, game: Game, table: CreatureTable[Any]) -> None:
        self._game, self._table = game, table
        self._columns = {column.key: column for column in (*columns_of(game), *table.also_read)}
        self._findings = Findings()
        self._labels: dict[str, str] = {}
        self.creatures: list[Piece] = []
        self.left_out: list[Words] = []
        self.warnings: list[Words] = []

    def read(self, block: Block) -> Iterator[Fault]:
        self._findings = findings = Findings()
        self._labels = {part.column.key: part.label for part in block.parts if part.column}
        parts = self._parts(block)
        if not (name := parts.get(NAME.key)):
            yield Fault(msg("stat-block-no-name"))
            return
        try:
            creature = self._table.read_printed(parts, self._as_row, findings)
        except BadInput as error:
            yield Fault(error.message, quoted(name))
            return
        unread = [say(text) for text in findings.left_out]
        creature = replace(creature, notes="\n".join(filter(None, (creature.notes, *unread))))
        if len(creature.notes) > PROSE_LIMIT:
            yield Fault(msg("file-notes-too-long", limit=PROSE_LIMIT), quoted(name))
            return
        for path, what in faults_of_record(self._game, creature):
            yield Fault(msg("error-in-field", field=path_text(path), fault=what), quoted(name))
        self.creatures.append(creature)
        self.left_out += [msg("stat-block-unread", name=creature.name, text=quoted(text)) for text in unread]
        self.warnings += [Fault(what, creature.name).message for what in dict.fromkeys(findings.warnings)]

    def _parts(self, block: Block) -> dict[str, str]:
        parts: dict[str, str] = {}
        for part in block.parts:
            text = "\n".join(part.lines).strip()
            if part.column is None or (part.column.key in parts and not part.column.repeats):
                self._findings.left_out.append(_unwrapped(f"{part.label}: {text}" if part.label else text))
            elif text:
                parts[part.column.key] = ", ".join(filter(None, (parts.get(part.column.key), text)))
        head = list(block.head)
        # A page's number may have been copied along.
        while head and head[0].isdecimal():
            self._findings.left_out.append(head.pop(0))
        if head and NAME.key not in parts:
            parts[NAME.key] = head.pop(0).rstrip(":：")
        parts[NOTES.key] = " ".join([*head, parts.get(NOTES.key, "")]).strip()
        return parts

    def _as_row(self, parts: Mapping[str, str]) -> Piece:
        cells: dict[str, Any] = {}
        for key, text in parts.items():
            cells |= self._cell(self._columns[key], text)
        given = {key for each in cells for key in (each, *self._columns[each].stands_for)}
        for column in self._columns.values():
            if column.required and column.key not in given:
                raise BadInput(msg("stat-block-lacks", label=column.label))
        gm_notes = cells.pop(GM_NOTES.key, "")
        cells = dict(self._table.interpret(cells, self.creatures, self._findings.warnings.append))
        creature: Piece = self._table.read(cells)
        return replace(creature, gm_notes=gm_notes)

    def _cell(self, column: Column, text: str) -> dict[str, Any]:
        """As much of the text as the column can read. It must read some, if no creature can do without."""
        whole, cause = _unwrapped(text), None
        if column in (NAME, NOTES, GM_NOTES):
            return {column.key: column.read(whole)}
        first, _, others = text.partition("\n")
        number = _LEADING_NUMBER.fullmatch(whole)
        for head, rest in ((whole, ""), (first, others), *([(number[1], number[2])] if number else [])):
            try:
                value = column.read(head.rstrip(" .,;。、"))
            except BadInput as error:
                cause = cause or error
                continue
            self._findings.left_out += [_unwrapped(rest)] if rest else []
            return {column.key: value}
        if cause and (column.required or column.stands_for):
            raise BadInput(msg("about", name=column.label, what=cause.message))
        self._findings.left_out.append(f"{self._labels.get(column.key, column.key)}: {whole}")
        return {}


def _unwrapped(text: str) -> str:
    return " ".join(text.split())
