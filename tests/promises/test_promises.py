"""What programs and saved campaigns rely on stays for good, so a change to it shows in the files here.

A line may be added, and a field with a default. The names of `stolik` itself, and the command line's flags,
are in `tests/cli/public_names.txt`.
"""

import importlib
import inspect
import pkgutil
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect as types

from stolik import core, testing
from stolik.analysis.simulator import Progress
from stolik.core import StolikError
from stolik.core.commands.base import Request
from stolik.core.formats.codec import record_kinds
from stolik.core.game import game_ids, load_game
from stolik.core.model.values import kebab
from stolik.table.snapshot import all_request_kinds
from stolik.web import api
from stolik.web.api.routing import PREFIX
from stolik.web.errors import Problem

GAMES = [game for game in map(load_game, game_ids()) if type(game).__module__.startswith("stolik.")]
SERVED = [["stolik", package] for package in ("core", "storage", "table", "web")]


@pytest.fixture
def promise(recorded):
    return lambda name, lines: recorded(Path(__file__).with_name(f"{name}.txt"), "\n".join(lines) + "\n")


def parameters(function):
    """Without types and defaults, whose text differs between versions of Python."""
    shown = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(shown)).replace("=Ellipsis", "=…")


def members(kind):
    if issubclass(kind, msgspec.Struct):
        yield f"({', '.join(kind.__struct_fields__)})"
    declared = dict.fromkeys(inspect.get_annotations(kind))
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith("stolik.")]
    held = declared | {name: value for base in own for name, value in vars(base).items()}
    for name, value in sorted(held.items()):
        function = getattr(value, "__func__", value)
        if name == "__init__" and getattr(function, "__module__", "").startswith("stolik."):
            yield parameters(function)
        elif not name.startswith("_") and name not in getattr(kind, "__struct_fields__", ()):
            yield f".{name}{parameters(function) if inspect.isfunction(function) else ''}"


@pytest.mark.parametrize("package", [core, testing], ids=lambda package: package.__name__)
def test_the_names_for_writing_a_game(promise, package):
    lines = []
    for name in package.__all__:
        value = getattr(package, name)
        lines.append(name + (parameters(value) if inspect.isfunction(value) else ""))
        if inspect.isclass(value):
            lines += [name + member for member in members(value)]
    promise(package.__name__, lines)


class Shapes:
    """Types as JSON has them. A structure without a tag is written out once, under its class's name."""

    def __init__(self):
        self.named = {}

    def of(self, kind):
        match kind:
            case types.Metadata():
                return self.of(kind.type)
            case types.UnionType():
                return " | ".join(sorted({self.of(member) for member in kind.types}))
            case types.LiteralType():
                return " | ".join(sorted(map(repr, kind.values)))
            case types.CollectionType():
                return f"[{self.of(kind.item_type)}]"
            case types.TupleType():
                return f"[{', '.join(map(self.of, kind.item_types))}]"
            case types.DictType():
                return f"{{{self.of(kind.key_type)}: {self.of(kind.value_type)}}}"
            case types.StructType():
                if kind.cls not in self.named:
                    self.named[kind.cls] = []  # A structure may hold itself.
                    self.named[kind.cls] = self.fields(kind)
                return kind.cls.__name__
        return type(kind).__name__.removesuffix("Type").lower()

    def fields(self, kind):
        return [f"  {f.encode_name}{'' if f.required else '?'}: {self.of(f.type)}" for f in kind.fields]

    def tagged(self, heading, kinds):
        for kind in sorted(types.multi_type_info(kinds), key=lambda kind: kind.tag):
            yield from (f"{heading} {kind.tag}", *self.fields(kind))

    def parts(self):
        for name, fields in sorted((kind.__name__, fields) for kind, fields in self.named.items()):
            yield from (name, *fields)


def kinds_of(error):
    """An error's `code` is the name of its class."""
    for kind in error.__subclasses__():
        if kind.__module__.split(".")[:2] in SERVED:
            yield from (kind, *kinds_of(kind))


def test_the_routes_and_the_commands_of_every_game(promise):
    shapes = Shapes()

    def body(kind):
        if kind is Request:
            return "a command"
        return kind if isinstance(kind, str | None) else shapes.of(types.type_info(kind))

    lines = [
        f"{route.method} {PREFIX}{route.path}{''.join(f' ?{name}' for name in route.query)}"
        f" ({route.who}): {body(route.takes) or 'nothing'} → {route.status} {body(route.gives)}"
        for route in sorted(api.ROUTES, key=lambda route: (route.path, route.method))
    ]
    shared = [kind for kind in all_request_kinds(GAMES[0]) if kind not in GAMES[0].commands]
    lines += [f"a simulation's events: {body(Progress)}", f"any error: {body(Problem)}"]
    lines += sorted({f"code {kebab(kind.__name__)}" for kind in kinds_of(StolikError)})
    promise("api", [*lines, *shapes.tagged("command", shared), *shapes.parts()])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_games_commands_and_records(promise, game):
    shapes = Shapes()
    lines = [*shapes.tagged("command", game.commands), *shapes.tagged("record", record_kinds(game))]
    promise(game.id, [*lines, *shapes.parts()])


def modules_of(game):
    package = importlib.import_module(f"stolik.games.{game.id}")
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    return [importlib.import_module(module.name) for module in found]


def test_the_keys_of_dice_steps(promise):
    """Saved faces are filed under them, and an amended roll would get new dice if one changed."""
    lines = []
    for game in GAMES:
        held = [value for module in modules_of(game) for value in vars(module).values()]
        steps = {value for value in held if inspect.isfunction(value) and hasattr(value, "step_key")}
        lines += sorted(f"{game.id} {step.step_key}" for step in steps)
    promise("steps", lines)
