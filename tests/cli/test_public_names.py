"""What is public stays for good, so a change to it shows in `public_names.txt`."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import stolik
from stolik.cli.parameters import signature
from stolik.cli.program import program
from stolik.cli.terminal import Terminal
from stolik.cli.usage import LazyGroup


def called_as(function):
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters])


def python_names():
    for name in stolik.__all__:
        value = getattr(stolik, name)
        yield f"stolik.{name}{called_as(value) if inspect.isfunction(value) else ''}"
        for member, held in vars(value).items() if inspect.isclass(value) else ():
            if not member.startswith("_") or (name, member) == ("Table", "__init__"):
                yield f"stolik.{name}.{member}{called_as(held) if inspect.isfunction(held) else ''}"


def command_lines(command, context, path):
    shown = [signature(param) if param.required else f"[{signature(param)}]" for param in command.params]
    yield " ".join([path, *shown])
    for name in sorted(command.list_commands(context)) if isinstance(command, LazyGroup) else ():
        inner = command.get_command(context, name)
        if not inner.hidden:
            yield from command_lines(inner, context, f"{path} {name}")


def test_names_and_flags(recorded):
    terminal = Terminal("en", sys.stdout)
    root = program(terminal)
    lines = [*sorted(python_names()), "", *command_lines(root, typer.Context(root, obj=terminal), "stolik")]
    recorded(Path(__file__).with_name("public_names.txt"), "\n".join(lines) + "\n")


def test_importing_the_package_imports_nothing_else_of_it():
    script = "import stolik, sys; print([name for name in sys.modules if name.startswith('stolik')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "['stolik']"


@pytest.mark.parametrize(
    "call",
    [
        lambda: stolik.roll(None),
        lambda: stolik.odds(6),
        lambda: stolik.Table(None),
        lambda: stolik.roll("d6", dice=["3"]),
        lambda: stolik.roll("d6", dice=3),
        lambda: stolik.roll("d6", dice=[10**5000]),
        lambda: stolik.roll("d6", seed=10**5000),
        lambda: stolik.game_roll("chess", "move"),
        lambda: stolik.game_roll("torg", "shoot"),
        lambda: stolik.game_roll("torg", "test"),
        lambda: stolik.game_odds("torg", "test", skill=9, luck=1),
        lambda: stolik.game_odds("torg", "test", skill=9, stymied=3),
    ],
)
def test_bad_input_from_python_is_our_own_error(call):
    with pytest.raises(stolik.StolikError):
        call()


def test_the_command_line_starts_without_chardet():
    script = "import sys, stolik.cli.commands.check, stolik.content; print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
