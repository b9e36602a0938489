"""`stolik rules`: a game's rules reference."""

from typing import Annotated

import typer

from stolik.cli.parameters import Json
from stolik.cli.terminal import Span, Terminal
from stolik.cli.usage import with_guess
from stolik.core import NotFound
from stolik.core.game import game_ids, load_game
from stolik.i18n import joined, msg, say


def run(
    ctx: typer.Context,
    game_id: Annotated[
        str, typer.Argument(metavar="GAME", autocompletion=game_ids, help="cli-argument-game")
    ],
    slug: Annotated[str | None, typer.Argument(metavar="SLUG", help="cli-argument-slug")] = None,
    json: Json = False,
) -> None:
    terminal: Terminal = ctx.obj
    game = load_game(game_id)
    rules = [rule for rule in game.rules if slug in (None, rule.slug)]
    if slug is not None and not rules:
        unknown = msg("cli-error-no-such-rule", slug=slug[:80])
        raise NotFound(with_guess(unknown, slug, (rule.slug for rule in game.rules)))
    if json:
        listed = [
            {
                "slug": rule.slug,
                "title": say(game.rule_title(rule.slug), terminal.language),
                "text": say(game.rule_text(rule.slug), terminal.language),
                "basis": ", ".join(rule.basis),
            }
            for rule in rules
        ]
        terminal.json({"rules": listed})
        return
    terminal.line(Span(game.title, "bold"))
    for rule in rules:
        terminal.line()
        terminal.line(Span(game.rule_title(rule.slug), "bold"), Span(f"({rule.slug})", "cyan"))
        terminal.paragraph(game.rule_text(rule.slug), 2)
        basis = joined(msg(f"cli-basis-{basis}") for basis in rule.basis)
        terminal.paragraph(Span(msg("cli-basis", basis=basis), "dim"), 2)
