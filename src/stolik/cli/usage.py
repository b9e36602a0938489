"""Typer's commands, with their help and their complaints in the reader's language.

Wherever an option or an argument declares `help`, it gives the id of a message.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from typing import Annotated, Any, get_type_hints

import typer
from typer.core import TyperCommand, TyperGroup

from stolik.cli.parameters import EXPRESSION, expectation, process_value, signature
from stolik.cli.terminal import Span, Terminal
from stolik.core import BadInput
from stolik.i18n import LANGUAGES, Language, Message, Words, joined, msg


class LocalisedCommand(TyperCommand):
    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing and "--help" in before_separator(args):
            show_help(ctx)
        # Such an argument may begin with a minus, so a word that is no option of ours is left to it.
        ctx.ignore_unknown_options = any(param.metavar == EXPRESSION for param in self.params)
        try:
            extra = super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise BadInput(_complaint(error, ctx)) from None
        if extra and not ctx.resilient_parsing:
            raise BadInput(msg("cli-error-extra", words=" ".join(extra)[:80], command=ctx.command_path))
        return extra


class LazyGroup(TyperGroup):
    """A group that makes a command only when it is asked for. `makers` has a function for each name."""

    @abstractmethod
    def makers(self) -> dict[str, Callable[[Terminal], Any]]: ...

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.makers())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands and (make := self.makers().get(cmd_name)):
            self.commands[cmd_name] = make(ctx.obj)
        return self.commands.get(cmd_name)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            unknown = msg("cli-error-no-such-command", name=args[0][:80])
            raise BadInput(with_guess(unknown, args[0], self.list_commands(ctx)))
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing and not args and ctx.parent:
            commands = joined(self.list_commands(ctx))
            raise BadInput(msg("cli-error-no-command", command=ctx.command_path, commands=commands))
        if not ctx.resilient_parsing and args[:1] in ([], ["--help"]):
            show_help(ctx)
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise BadInput(_complaint(error, ctx)) from None


def make_command(name: str, function: Callable[..., None], summary: str, terminal: Terminal) -> Any:
    return adapt(_typer_command(function, name), Message(summary), get_type_hints(function), terminal)


def _typer_command(function: Callable[..., None], name: str = "") -> Any:
    app = typer.Typer(add_completion=False)
    app.command(name, cls=LocalisedCommand)(function)
    return typer.main.get_command(app)


def _everywhere(
    lang: Annotated[
        Language | None, typer.Option(metavar="|".join(LANGUAGES), expose_value=False, help="cli-option-lang")
    ] = None,
    help: Annotated[bool, typer.Option("--help", expose_value=False, help="cli-option-help")] = False,
) -> None:
    """These act before parsing. They are declared so that help, guesses and completion know of them."""


def adapt(command: Any, summary: Words, kinds: dict[str, Any], terminal: Terminal) -> Any:
    """Word a command's help, and take over reading its values, whose types are in `kinds`."""
    command.add_help_option = False
    command.params += _typer_command(_everywhere).params
    command.help = terminal.text(summary)
    for param in command.params:
        param.help = terminal.text(Message(param.help))
        param.process_value = partial(process_value, param, kinds.get(param.name))
    return command


def before_separator(args: list[str]) -> list[str]:
    """What follows `--` is never an option."""
    return args[: args.index("--")] if "--" in args else args


def with_guess(complaint: Message, typed: str, known: Iterable[str]) -> Message:
    known = list(known)
    if guesses := get_close_matches(typed[:80], known, n=1):
        return msg("cli-error-guess", complaint=complaint, guess=guesses[0])
    return msg("cli-error-choices", complaint=complaint, choices=joined(known))


def no_such_option(name: str, ctx: Any) -> Message:
    known = [flag for param in ctx.command.params for flag in param.opts if flag.startswith("--")]
    return with_guess(msg("cli-error-no-such-option", name=name[:80]), name, known)


def _complaint(error: typer.TyperException, ctx: Any) -> Words:
    """Typer keeps the classes of its errors private, but those about an option carry its name."""
    if flag := getattr(error, "option_name", None):
        param = next((param for param in ctx.command.params if flag in param.opts), None)
        return expectation(param) if param else no_such_option(flag, ctx)
    return error.format_message()


def _description(param: Any) -> Words:
    if param.default is None or isinstance(param.default, bool):
        return str(param.help)
    return msg("cli-help-default", help=param.help, default=str(param.default))


def show_help(ctx: Any) -> None:
    terminal, command = ctx.obj, ctx.command
    is_group = isinstance(command, LazyGroup)
    usage = [
        signature(param) if param.required else f"[{signature(param)}]"
        for param in command.params
        if param.required or param.param_type_name == "argument"
    ]
    terminal.paragraph(command.help)
    terminal.heading(msg("cli-help-usage"))
    terminal.paragraph(" ".join([ctx.command_path, *usage, "COMMAND …" if is_group else "[OPTIONS]"]), 2)
    if is_group:
        terminal.heading(msg("cli-help-commands"))
        listed = [command.get_command(ctx, name) for name in command.list_commands(ctx)]
        terminal.table([[Span(each.name, "cyan"), each.help] for each in listed if not each.hidden])
    terminal.heading(msg("cli-help-options"))
    terminal.table([[Span(signature(param), "cyan"), _description(param)] for param in command.params])
    raise typer.Exit
