"""`stolik odds`: the exact odds of an expression."""

import typer

from stolik.cli.charts import odds_document, show_bars, show_totals
from stolik.cli.parameters import Json
from stolik.cli.rolls import ExpressionWords, expression_from
from stolik.cli.terminal import Span, Terminal
from stolik.i18n import msg
from stolik.notation.reading import read
from stolik.notation.tree import Comparison, Expression
from stolik.rolls import odds


def run(ctx: typer.Context, words: ExpressionWords, json: Json = False) -> None:
    terminal: Terminal = ctx.obj
    text = expression_from(words, ctx)
    found = odds(text)
    if json:
        terminal.json(odds_document(found))
        return
    terminal.line(Span(text.strip(), "bold"))
    terminal.line()
    if isinstance(meant := read(text), Expression) and isinstance(meant.root, Comparison):
        rows = [(msg("dice-false"), found.counts.get(0, 0)), (msg("dice-true"), found.counts.get(1, 0))]
        show_bars(terminal, msg("cli-outcome"), rows)
    else:
        show_totals(terminal, msg("cli-total"), found)
