"""The values of options and arguments: read as people type them, or refused in the reader's language."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import typer

from stolik.core import BadInput
from stolik.i18n import Message, msg
from stolik.notation.text import plain
from stolik.rolls import DIGITS_LIMIT

EXPRESSION = "EXPR"

Json = Annotated[bool, typer.Option("--json", help="cli-option-json")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="cli-option-seed")]


def process_value(param: Any, kind: Any, ctx: typer.Context, value: Any) -> Any:
    """Stands in for Typer's own, which complains in English and doubles start-up by importing Pydantic."""
    if value is None and param.required:
        raise BadInput(msg("cli-error-missing", name=signature(param), help=param.help))
    if isinstance(value, str):
        value = _converted(param, kind, value)
    return param.callback(ctx, param, value) if param.callback else value


def _converted(param: Any, kind: Any, typed: str) -> object:
    kinds = (kind, *get_args(kind))
    if get_origin(kind) is Literal:
        if choices := [choice for choice in get_args(kind) if str(choice).lower() == plain(typed)]:
            return choices[0]
    elif int in kinds:
        if (number := whole_number(typed)) is not None and _within_bounds(param, number):
            return number
    elif Path not in kinds:
        return typed
    elif typed:
        return Path(typed)
    raise BadInput(msg("cli-error-given", complaint=expectation(param), given=typed[:80]))


def whole_number(typed: str) -> int | None:
    digits = plain(typed).strip()
    return int(digits) if re.fullmatch(f"[-+]?[0-9]{{1,{DIGITS_LIMIT}}}", digits) else None


def _within_bounds(param: Any, number: int) -> bool:
    return (param.min is None or number >= param.min) and (param.max is None or number <= param.max)


def expectation(param: Any) -> Message:
    name = param.opts[0]
    if getattr(param, "is_flag", False):
        return msg("cli-error-takes-nothing", name=name)
    if param.min is not None and param.max is not None:
        return msg("cli-error-takes-range", name=name, low=str(param.min), high=str(param.max))
    if param.metavar == "N":
        return msg("cli-error-takes-number", name=name)
    return msg("cli-error-takes", name=name, value=param.metavar)


def signature(param: Any) -> str:
    if param.param_type_name == "argument":
        return str(param.metavar)
    flags = " | ".join(param.opts + param.secondary_opts)
    return flags if param.is_flag else f"{flags} {param.metavar}"
