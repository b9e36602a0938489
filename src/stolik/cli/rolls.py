"""What the commands that roll have in common: typed expressions and faces, and how a roll is shown."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from stolik.cli.parameters import EXPRESSION, whole_number
from stolik.cli.terminal import TONES, Span, Terminal, TextCell
from stolik.cli.usage import no_such_option
from stolik.core import BadInput, Result, Working
from stolik.core.formats.plain_text import die_text, term_text
from stolik.i18n import msg, say
from stolik.notation.text import plain

ExpressionWords = Annotated[list[str], typer.Argument(metavar=EXPRESSION, help="cli-argument-expression")]
DiceFaces = Annotated[str | None, typer.Option(metavar="FACES", help="cli-option-dice")]


def expression_from(words: list[str], ctx: typer.Context) -> str:
    """An expression needs no quotes around its spaces. `--word` before its label is a mistyped option."""
    for word in words:
        if re.match("--[a-z][a-z]", word):
            raise BadInput(no_such_option(word.partition("=")[0], ctx))
        if "#" in plain(word):
            break
    return " ".join(words)


def faces_from(typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    if not typed.strip():
        return []
    faces = re.split(r"\s*[,、]\s*|\s+", plain(typed).strip())
    return [_face(face) for face in faces]


def _face(typed: str) -> int:
    if (face := whole_number(typed)) is None:
        raise BadInput(msg("cli-error-faces", found=typed[:80]))
    return face


def roll_document(result: Result) -> dict[str, Any]:
    dice = [{"sides": die.sides, "face": die.face, "kept": die.kept} for die in result.dice]
    outcome = {} if result.outcome is None else {"outcome": result.outcome}
    return {**outcome, "total": result.total, **result.extra, "dice": dice}


def show_roll(terminal: Terminal, result: Result) -> None:
    terminal.line(Span(result.report.title, "bold"))
    for working in result.report.workings:
        terminal.line(" ", *_cells(working, terminal.language))
    for remark in result.report.lines:
        terminal.line(" ", remark)


def _cells(working: Working, language: str) -> Iterator[TextCell]:
    """What is in round brackets does not count."""
    if working.title:
        yield f"{say(working.title, language)}:" if working.dice or working.terms else working.title
    for die in working.dice:
        yield Span(die_text(die), "cyan" if die.kept else "dim")
    for term in working.terms:
        yield Span(term_text(term, language), "" if term.counts else "dim")
    if working.total is not None:
        yield from ("=", Span(str(working.total), "bold"))
    if working.against:
        yield from ("·", working.against.label, str(working.against.value))
    if working.outcome:
        yield from ("→", Span(working.outcome.label, TONES[working.outcome.tone]))
