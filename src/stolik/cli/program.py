"""The entry point: choose the language, find the command, and turn whatever goes wrong into a message."""

import gc
import locale
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any, NoReturn

import typer

import stolik
from stolik.cli.terminal import Span, Terminal, prepare_streams
from stolik.cli.usage import LazyGroup, adapt, before_separator, make_command
from stolik.core import BadInput, StolikError
from stolik.core.game import game_ids, installed_games
from stolik.i18n import LANGUAGES, msg, pick_language
from stolik.notation import BadExpression

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 1  # As Typer has it, when it is the first to notice.

COMMANDS = (
    "serve",
    "roll",
    "odds",
    "rules",
    "simulate",
    "check",
    "tables",
    "export",
    "import",
    "backup",
    "restore",
)


class Stolik(LazyGroup):
    def makers(self) -> dict[str, Callable[[Terminal], Any]]:
        games = {game_id: partial(_game_command, game_id) for game_id in game_ids()}
        own = {name: partial(_own_command, name) for name in COMMANDS}
        return own | {name: make for name, make in games.items() if name not in own}

    def list_commands(self, ctx: Any) -> list[str]:
        return list(dict.fromkeys([*COMMANDS, *(game.id for game in installed_games())]))


def _own_command(name: str, terminal: Terminal) -> Any:
    module = import_module(f"stolik.cli.commands.{name}{'_' if iskeyword(name) else ''}")
    return make_command(name, module.run, f"cli-command-{name}", terminal)


def _game_command(game_id: str, terminal: Terminal) -> Any:
    from stolik.cli.verbs import game_command

    return game_command(game_id, terminal)


def _show_version(ctx: typer.Context, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        ctx.obj.line(f"stolik {stolik.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True)] = False,
) -> None:
    """The options of `stolik` itself act as they are parsed."""


def program(terminal: Terminal) -> Any:
    app = typer.Typer(cls=Stolik, callback=_options)
    root = typer.main.get_command(app)
    for param in root.params:
        vars(param)["help"] = f"cli-root-{param.opts[0].removeprefix('--')}"
    return adapt(root, msg("cli-about"), {}, terminal)


def _locale_language() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    if name := next(filter(None, names), None):
        return pick_language(name)
    return pick_language(locale.setlocale(locale.LC_CTYPE))


def _take_language(args: list[str], terminal: Terminal) -> None:
    """Take `--lang` from anywhere in the line, before parsing, so that any complaint obeys it."""
    while flags := [arg for arg in before_separator(args) if arg.partition("=")[0] == "--lang"]:
        place = args.index(flags[0])
        _, attached, language = args.pop(place).partition("=")
        if not attached and place < len(args):
            language = args.pop(place)
        if language.lower() not in LANGUAGES:
            raise BadInput(msg("cli-error-takes", name="--lang", value="|".join(LANGUAGES)))
        terminal.language = language.lower()


def _complain(error: StolikError, terminal: Terminal) -> int:
    errors, prefix = terminal.errors, Span(msg("cli-error"), "red")
    if isinstance(error, BadExpression):
        errors.line(prefix, error.reason)
        errors.point_at(error.text, error.start, error.end)
    else:
        errors.line(prefix, error.message)
    return BAD_INPUT


def run(arguments: Sequence[str]) -> int:
    """Do what a command line asks, and return the exit status."""
    terminal = Terminal(_locale_language(), sys.stdout)
    args = ["--help" if argument == "-h" else argument for argument in arguments]
    try:
        _take_language(args, terminal)
        status = program(terminal).main(args, "stolik", standalone_mode=False, obj=terminal)
        sys.stdout.flush()
    except StolikError as error:
        return _complain(error, terminal)
    except typer.TyperException as error:
        return _complain(BadInput(error.format_message()), terminal)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        reason = error.strerror or str(error)
        if error.filename is None:
            return _complain(BadInput(msg("cli-error-system", reason=reason)), terminal)
        return _complain(BadInput(msg("cli-error-path", path=str(error.filename), reason=reason)), terminal)
    return int(status or 0)


def _discard_output() -> None:
    """Python flushes once more as it exits, and would report that failure too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _exit_tidily_on_signals() -> None:
    """As on Ctrl+C, so that a store is closed and a half-written file is deleted."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))


def main() -> NoReturn:
    # What a command imports is no garbage. A server sets its own threshold once it has started.
    gc.set_threshold(200_000)
    prepare_streams()
    _exit_tidily_on_signals()
    status = run(sys.argv[1:])
    # Python's last sweep for garbage would take longer than a roll does.
    gc.freeze()
    sys.exit(status)
