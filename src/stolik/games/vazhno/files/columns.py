"""Opponents in a spreadsheet, and what a pack's references must name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from stolik.core import (
    Cell,
    Column,
    CreatureTable,
    Files,
    Words,
    enquote,
    joined,
    msg,
    one_of,
    parts_of,
    prose,
    replace,
    unquote,
    whole_number,
)
from stolik.games.vazhno.characters.lines import WORD_LIMIT, Line
from stolik.games.vazhno.characters.sheet import TOKEN_LIMIT, Character
from stolik.games.vazhno.gm_moves.opponents import RANKS, Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.records import LINE_LIMIT

_BETWEEN_LINES = "/;,\n／；、"
_BETWEEN_WORDS = " \t\u3000"
_RANKS = {rank: msg(f"vazhno-cell-{rank}") for rank in RANKS}


def _read_lines(cell: str) -> tuple[Line, ...]:
    """As the rulebook writes them: `mountain goblin / archer`."""
    return tuple(
        Line(words=tuple(map(unquote, parts_of(line, _BETWEEN_WORDS, WORD_LIMIT, brackets=False))))
        for line in parts_of(cell, _BETWEEN_LINES, LINE_LIMIT)
    )


def _write_lines(lines: tuple[Line, ...], language: str) -> str:
    signs = _BETWEEN_LINES + _BETWEEN_WORDS
    return " / ".join(" ".join(enquote(word, language, signs) for word in line.words) for line in lines)


class Opponents(CreatureTable[Opponent]):
    """A table of opponents. The lines give the rank and the tokens, unless those are written too."""

    kind = Opponent
    columns = (
        Column("lines", msg("vazhno-column-lines"), _read_lines, aliases=("строки", "слова", "words")),
        Column("rank", msg("vazhno-column-rank"), one_of(_RANKS)),
        Column("tokens", msg("vazhno-column-tokens"), whole_number(1, TOKEN_LIMIT), aliases=("жетоны",)),
        Column("doubt", msg("vazhno-column-doubt"), whole_number(0, 3, dash=True)),
        Column("description", msg("vazhno-column-description"), prose),
    )

    def interpret(
        self, cells: dict[str, Any], above: Sequence[Opponent], warn: Callable[[Words], None]
    ) -> Mapping[str, Any]:
        if not any(map(cells.get, ("lines", "rank", "tokens"))):
            warn(msg("vazhno-cell-no-rank"))
        return cells

    def read(self, cells: Mapping[str, Any]) -> Opponent:
        written = Opponent(**cells)
        if "rank" not in cells:
            return written.completed()
        tokens = written.tokens or written.tokens_as(written.rank)
        return replace(written, tokens=tokens, loot=tokens)

    def write(self, creature: Opponent, language: str) -> Mapping[str, Cell]:
        opponent = creature.completed()
        return {
            "lines": _write_lines(opponent.lines, language),
            "rank": _RANKS[opponent.rank],
            "tokens": opponent.tokens,
            "doubt": opponent.doubt,
            "description": opponent.description,
        }


def _numbers(piece: Any) -> Iterator[Words]:
    if isinstance(piece, Opponent):
        piece = piece.completed()
        yield _RANKS[piece.rank]
    if isinstance(piece, Character):
        yield joined((msg("vazhno-column-tokens"), str(piece.tokens)), " ")
        yield from (joined(line.words, " ") for line in piece.lines)


FILES = Files(
    language="ru",
    creatures=Opponents(),
    numbers=_numbers,
    ties=("hero.lines", "ally.lines"),
    references={
        "hero.lines.bond": Character,
        "ally.lines.bond": Character,
        "opponent.lines.bond": Character,
        "quest.giver": Character,
        "quest.ends": Threat,
        "trade.trader": Character,
        "trade.price.quest": Quest,
    },
)
