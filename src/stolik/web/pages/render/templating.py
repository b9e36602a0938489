"""Jinja environments: one for each game and language, so that templates need not pass either around."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any, Protocol, TypeVar

import msgspec
import segno
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    pass_context,
)
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup
from msgspec.structs import asdict, fields

from stolik.core.commands.base import Request
from stolik.core.game import Game
from stolik.i18n import (
    LANGUAGE_NAMES,
    Language,
    Message,
    MissingMessage,
    Translations,
    Words,
    joined,
    msg,
    say,
    say_strictly,
    signed,
)
from stolik.i18n.invisible import harmless
from stolik.web.pages.render import charts
from stolik.web.pages.routes.assets import asset_url, assets

_TEMPLATES = Path(__file__).parents[2] / "templates"
_KIT = ("basics", "buttons", "fields", "pictures", "reports")


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=_HasId)


class _Compiled(BytecodeCache):
    """Each template's code, so that a new language or game does not keep its first page waiting."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_compiled = _Compiled()


@cache
def environment(game: Game | None, language: Language) -> Environment:
    """A game's own templates are under `game/`."""
    loaders: list[BaseLoader] = [FileSystemLoader(_TEMPLATES)]
    if game:
        loaders.append(PrefixLoader({"game": FileSystemLoader(game.folder / "templates")}))

    def worded(value: Any) -> Any:
        if isinstance(value, (Message, Translations)):
            return say(value, language)
        return "" if value is None else value

    @pass_context
    def finalize(_: object, value: Any) -> Any:
        return worded(value) if value is None or isinstance(value, (Message, Translations)) else value

    def t(message_id: str, /, **args: Words | int) -> str:
        return say(msg(message_id, **args), language)

    @lru_cache(1024)
    def if_written(message_id: str) -> str:
        try:
            return say_strictly(msg(message_id), language)
        except MissingMessage:
            return ""

    def labelled(keys: Iterable[str], stem: str) -> list[tuple[str, str]]:
        return [(key, t(stem + key)) for key in keys]

    jinja = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        # The code is shared, so these two keep Jinja from working constants out in one language.
        finalize=finalize,
        optimized=False,
        bytecode_cache=_compiled,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        say=worded,
        json=_as_json,
        signed=signed,
        harmless=lambda html: Markup(harmless(html)),
        joined=joined,
        by_id=by_id,
        labelled=labelled,
        named=_named,
        qr=qr_code,
        decimal=lambda number: charts.decimal(number, language),
        percent=lambda chance: charts.percent(chance, language),
    )
    kit = SimpleNamespace()
    jinja.globals.update(
        game=game,
        language=language,
        languages=LANGUAGE_NAMES,
        t=t,
        if_written=if_written,
        k=kit,
        charts=charts,
        focusing=_focusing,
        asset=asset_url,
        scripts=[name for name in assets(None) if name.endswith(".js")],
    )
    for name in _KIT:
        macros = vars(jinja.get_template(f"kit/{name}.html").module)
        for key, macro in macros.items():
            if not key.startswith("_"):
                setattr(kit, key, macro)
    return jinja


@lru_cache(256)
def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="l").svg_inline(omitsize=True, border=3))


def _focusing(**what: str) -> dict[str, str]:
    """For `k.show`: the desk's middle column holds one piece, group, scene or simulation at a time."""
    return (
        dict.fromkeys(
            ("me", "group", "edit", "scene", "sim", "more", "less", "was", "want", "careful", "stop"), ""
        )
        | {"view": "act"}
        | what
    )


def _named(things: Iterable[Any]) -> list[tuple[str, Words]]:
    return [(thing.id, thing.name) for thing in things]


def by_id(things: Iterable[T], wanted: str | None) -> T | None:
    return next((thing for thing in things if thing.id == wanted), None)


def _as_json(value: Any) -> str:
    """A command is written without the fields that it leaves at their defaults."""
    if isinstance(value, Request):
        defaults = _defaults(type(value))
        given = {name: each for name, each in asdict(value).items() if each != defaults[name][1]}
        value = {"type": value.__struct_config__.tag} | {defaults[name][0]: given[name] for name in given}
    return msgspec.json.encode(value).decode()


@cache
def _defaults(kind: type[Request]) -> dict[str, tuple[str, Any]]:
    return {field.name: (field.encode_name, field.default) for field in fields(kind)}
