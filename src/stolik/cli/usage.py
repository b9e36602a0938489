"""Typer's commands, with their help and their complaints in the reader's language.

Wherever a command or an option declares `help`, it gives the id of a message.
"""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any, get_type_hints

import typer
from typer.core import TyperCommand, TyperGroup

from stolik.cli.parameters import EXPRESSION, expectation, process_value, signature
from stolik.cli.terminal import Cell, Span, Terminal
from stolik.core import BadInput
from stolik.i18n import LANGUAGES, Message, Words, joined, msg


class Command(TyperCommand):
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


class Group(TyperGroup):
    """Makes a command only when it is asked for. `makers` has a function for each name."""

    def makers(self) -> dict[str, Callable[[Terminal], Any]]:
        raise NotImplementedError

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
        if not ctx.resilient_parsing and args[:1] in ([], ["--help"]):
            show_help(ctx)
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise BadInput(_complaint(error, ctx)) from None


def make_command(name: str, function: Callable[..., None], summary: str, terminal: Terminal) -> Any:
    app = typer.Typer(add_completion=False)
    app.command(name, cls=Command, help=summary)(function)
    return adapt(typer.main.get_command(app), function, terminal)


def adapt(command: Any, function: Callable[..., None], terminal: Terminal) -> Any:
    """Word the help of the command that Typer made from a function, and take over reading its values."""
    kinds = get_type_hints(function)
    command.help = terminal.text(Message(command.help))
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
    return with_guess(msg("cli-error-no-such-option", name=name[:80]), name, [*known, "--lang", "--help"])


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
    is_group = isinstance(command, Group)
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
        names = command.list_commands(ctx)
        terminal.table([[Span(name, "cyan"), command.get_command(ctx, name).help] for name in names])
    options: list[list[Cell]] = [[Span(signature(p), "cyan"), _description(p)] for p in command.params]
    options.append([Span(f"--lang {'|'.join(LANGUAGES)}", "cyan"), msg("cli-option-lang")])
    options.append([Span("--help", "cyan"), msg("cli-option-help")])
    terminal.heading(msg("cli-help-options"))
    terminal.table(options)
    raise typer.Exit
