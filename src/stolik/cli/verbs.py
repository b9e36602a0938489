"""A game's own commands, made from its quick rolls."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import msgspec.inspect
import typer

from stolik.cli.charts import odds_document, show_bars, show_totals
from stolik.cli.parameters import Json, Seed
from stolik.cli.rolls import DiceFaces, faces_from, roll_document, show_roll
from stolik.cli.terminal import Span, Terminal
from stolik.cli.usage import LazyGroup, adapt, make_command
from stolik.core import BadInput, Game, QuickRoll
from stolik.core.game import load_game
from stolik.core.quick_rolls import optional_label
from stolik.i18n import Message, joined, msg
from stolik.rolls import game_odds, game_roll

Verb = type[QuickRoll[Any]]


def game_command(game_id: str, terminal: Terminal) -> Any:
    game = load_game(game_id)
    summary = msg("cli-command-game", game=game.title, rolls=joined(verb.verb for verb in game.verbs))
    return adapt(_GameVerbs(game), summary, {}, terminal)


class _GameVerbs(LazyGroup):
    def __init__(self, game: Game) -> None:
        super().__init__(name=game.id, hidden=not game.verbs)
        self.game = game

    def makers(self) -> dict[str, Callable[[Terminal], Any]]:
        return {verb.verb: partial(_command, self.game, verb) for verb in self.game.verbs}


def _command(game: Game, verb: Verb, terminal: Terminal) -> Any:
    def run(
        ctx: typer.Context,
        *,
        dice: DiceFaces = None,
        seed: Seed = None,
        odds: Annotated[bool, typer.Option("--odds", help="cli-option-odds")] = False,
        json: Json = False,
        **options: Any,
    ) -> None:
        if odds and (dice is not None or seed is not None):
            raise BadInput(
                msg("cli-error-either", one="--odds", other="--seed" if dice is None else "--dice")
            )
        if odds:
            _show_odds(ctx.obj, game, verb, options, json)
            return
        result = game_roll(game.id, verb.verb, dice=faces_from(dice), seed=seed, **options)
        if json:
            ctx.obj.json(roll_document(result))
        else:
            show_roll(ctx.obj, result)

    # Typer reads a function's signature, so the roll's fields take the place of `**options` there.
    context, *shared, _ = inspect.signature(run).parameters.values()
    about = f"{game.id}-verb-{verb.verb}"
    parameters = [context, *(_parameter(field, about) for field in msgspec.structs.fields(verb)), *shared]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return make_command(verb.verb, run, about, terminal)


def _parameter(field: msgspec.structs.FieldInfo, about: str) -> inspect.Parameter:
    name = field.name.replace("_", "-")
    option = partial(typer.Option, help=f"{about}.{field.name}")
    kind = msgspec.inspect.type_info(field.type)
    if isinstance(kind, msgspec.inspect.Metadata):
        kind = kind.type
    annotation: Any
    if isinstance(kind, msgspec.inspect.IntType):
        annotation = Annotated[int, option(f"--{name}", metavar="N", min=kind.ge, max=kind.le)]
    elif isinstance(kind, msgspec.inspect.LiteralType):
        choices = "|".join(map(str, kind.values))
        annotation = Annotated[Literal[kind.values], option(f"--{name}", metavar=choices)]
    else:
        annotation = Annotated[
            bool, option(f"--{name}/--no-{name}" if field.default is True else f"--{name}")
        ]
    default = inspect.Parameter.empty if field.required else field.default
    return inspect.Parameter(
        field.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


def _show_odds(terminal: Terminal, game: Game, verb: Verb, options: dict[str, Any], json: bool) -> None:
    odds = game_odds(game.id, verb.verb, **options)
    if json:
        terminal.json(odds_document(odds))
        return
    terminal.line(Span(game.title, "bold"), "·", verb.verb)
    terminal.line()
    if verb.outcomes:
        rows = [(Message(f"{game.id}-outcome-{outcome}"), ways) for outcome, ways in odds.counts.items()]
        show_bars(terminal, msg("cli-outcome"), rows)
    else:
        show_totals(terminal, optional_label(game.id, verb.verb, "measure", msg("cli-outcome")), odds)
