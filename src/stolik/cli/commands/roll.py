"""`stolik roll`: roll an expression once."""

import typer

from stolik.cli.parameters import Json, Seed
from stolik.cli.rolls import DiceFaces, ExpressionWords, expression_from, faces_from, roll_document, show_roll
from stolik.notation.text import split_label
from stolik.rolls import roll


def run(
    ctx: typer.Context, words: ExpressionWords, dice: DiceFaces = None, seed: Seed = None, json: Json = False
) -> None:
    text = expression_from(words, ctx)
    result = roll(text, dice=faces_from(dice), seed=seed)
    if json:
        label = split_label(text)[1]
        ctx.obj.json(roll_document(result) | ({"label": label} if label else {}))
    else:
        show_roll(ctx.obj, result)
