"""Jinja environments: one for each game and language, so that templates need not pass either around."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec
from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from stolik.core.game import Game
from stolik.i18n import Language, Message, Translations, Words, joined, msg, say, signed
from stolik.web.pages import charts
from stolik.web.pages.assets import asset_url

_TEMPLATES = Path(__file__).parent.parent / "templates"
_KIT = ("basics", "buttons", "fields", "reports")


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

    def t(message_id: str, /, **args: Words | int) -> str:
        return say(msg(message_id, **args), language)

    def as_json(value: Any) -> str:
        return msgspec.json.encode(value).decode()

    jinja = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        say=worded,
        json=as_json,
        signed=signed,
        joined=joined,
        by_id=_by_id,
        percent=lambda chance: charts.percent(chance, language),
    )
    kit = SimpleNamespace()
    jinja.globals.update(
        game=game,
        language=language,
        t=t,
        k=kit,
        charts=charts,
        asset=asset_url,
        part=_parts(jinja, game),
    )
    for name in _KIT:
        macros = vars(jinja.get_template(f"kit/{name}.html").module)
        vars(kit).update({name: macro for name, macro in macros.items() if not name.startswith("_")})
    # These are drawn many times on each page, from few and hashable arguments.
    kit.icon, kit.die = lru_cache(256)(kit.icon), lru_cache(1024)(kit.die)
    return jinja


def _by_id(things: Iterable[Any], wanted: str | None) -> Any:
    return next((thing for thing in things if thing.id == wanted), None)


def _parts(jinja: Environment, game: Game | None) -> Callable[..., Markup]:
    supplied = {file.stem for file in (game.folder / "templates").glob("*.html")} if game else set()

    def part(name: str, context: dict[str, Any], **more: Any) -> Markup:
        """One of the game's own templates. One that it lacks is empty."""
        if name not in supplied:
            return Markup()
        return Markup(jinja.get_template(f"game/{name}.html").render(context, **more).strip())

    return part
