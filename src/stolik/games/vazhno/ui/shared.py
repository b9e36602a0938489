"""What several parts show in the same way: tokens, lines, marks and lists of names."""

from collections.abc import Iterable
from typing import Literal

from stolik.core import Button, Data, Part, Piece, Seat, State, Text, Tone, Words, button, msg
from stolik.games.vazhno.characters.negative_lines import ClearNegativeLine, Holder
from stolik.games.vazhno.characters.sheet import STRENGTHENINGS, Character, Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.roll.level import doubt_label
from stolik.games.vazhno.ui.view import LineView, character_view

Named = tuple[tuple[str, Words], ...]
"""A field's options: each id or key, with its label."""

Doubts = tuple[tuple[int, Words], ...]

DOUBTS: Doubts = tuple((doubt, doubt_label(doubt)) for doubt in range(4))


class Mark(Data):
    """A state in a word. Where there is no room for the word, its `sign` stands for it."""

    label: Words
    tone: Tone | Literal["accent"]
    sign: str = ""


class Heap(Data):
    """A character's tokens. `tokens` is `None` if they are kept from the reader."""

    tokens: int | None
    pool: int | None


class LineWorth(Data):
    """A line, and what it adds to a roll."""

    text: Text
    worth: Words


class Opener(Data):
    """The button for a panel."""

    panel: str
    label: Words
    icon: str | None = None
    key: str | None = None


class NegativeRow(Data):
    text: Text
    permanent: bool
    erase: Button | None


class Stack(Part):
    """Parts, one under another."""

    parts: tuple[Part, ...]


def stacked(*parts: Part | None) -> Part | None:
    there = tuple(filter(None, parts))
    return Stack(parts=there) if there else None


def offered(*buttons: Button | None) -> tuple[Button, ...]:
    return tuple(filter(None, buttons))


def named(pieces: Iterable[Piece]) -> Named:
    return tuple((piece.id, piece.name) for piece in pieces)


def worth_of(line: LineView) -> Words:
    return msg("vazhno-ui-dice", dice=line.dice) if line.dice else msg("vazhno-ui-strengthens")


def lines_of(state: State, seat: Seat, mover: Mover) -> tuple[LineWorth, ...]:
    lines = character_view(state, mover.id, seat).lines
    return tuple(LineWorth(text=line.text, worth=worth_of(line)) for line in lines)


def heap_of(state: State, seat: Seat, character: Character) -> Heap | None:
    """An extra has none."""
    if isinstance(character, Mover) and character.is_extra:
        return None
    tokens = character_view(state, character.id, seat).tokens
    return Heap(
        tokens=tokens, pool=character.pool if isinstance(character, Mover) and tokens is not None else None
    )


def marks_of(state: State, seat: Seat, character: Character) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    if isinstance(character, Mover):
        if character.unconscious:
            marks.append(Mark(label=msg("vazhno-rule-unconscious"), tone="bad"))
        if character.is_extra:
            marks.append(Mark(label=msg("vazhno-ui-extra"), tone="plain"))
        marks += [Mark(label=line.text, tone="bad") for line in character.negative_lines]
    elif isinstance(character, Opponent):
        if not character.tokens:
            return (Mark(label=msg("vazhno-ui-defeated"), tone="plain"),)
        marks.append(Mark(label=msg(f"vazhno-ui-rank-{character.rank}"), tone="plain"))
        if character.doubt:
            marks.append(Mark(label=doubt_label(character.doubt), tone="bad"))
    counters = [counter for counter in STRENGTHENINGS if getattr(character, counter, 0)]
    for counter, sway in zip(counters, character_view(state, character.id, seat).sways, strict=False):
        up = counter.startswith("strengthened")
        marks.append(Mark(label=sway, tone="good" if up else "mixed", sign="▲" if up else "▼"))
    return tuple(marks)


def negative_rows(state: State, seat: Seat, holder: Holder) -> tuple[NegativeRow, ...]:
    on = holder.id if isinstance(holder, Mover) else None
    return tuple(
        NegativeRow(
            text=line.text,
            permanent=line.permanent,
            erase=button(
                state, seat, msg("vazhno-offer-erase", line=line.text), ClearNegativeLine(line=place, on=on)
            ),
        )
        for place, line in enumerate(holder.negative_lines)
    )
