"""The page for exploring odds: any expression or game roll, and two side by side."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from litestar import Response
from msgspec import inspect

from stolik.analysis import Odds, quick_odds
from stolik.core import BadInput, Data, Key, Message, Prose, QuickRoll, StolikError, Words, joined, msg
from stolik.core.decoding import convert, parse_json
from stolik.core.errors import NotFound
from stolik.core.game import installed_games
from stolik.notation import expression_odds
from stolik.web.pages.serving import page_route, render
from stolik.web.site import Request, address_of, site_of

# No expression may hold up a table on the same server for longer.
_SECONDS = 0.25


class Asked(Data):
    """`roll` is `expression`, `GAME VERB`, or empty for a side that is not used."""

    roll: Key = ""
    expression: Prose = ""
    options: dict[str, Any] = {}


class Question(Data):
    first: Asked
    second: Asked = Asked()


class Side(NamedTuple):
    """Either `totals` or `outcomes` is filled in, unless there is a `problem`."""

    title: Words
    totals: Mapping[int, float] = {}
    outcomes: tuple[tuple[Words, float], ...] = ()
    mean: float | None = None
    problem: Words = ""

    def at_least(self, total: int) -> float:
        return sum(chance for value, chance in self.totals.items() if value >= total)


class Option(NamedTuple):
    name: str
    help: Words
    default: Any
    choices: tuple[Any, ...] = ()
    bounds: tuple[int, int] = (-99, 99)


def _verbs(request: Request) -> dict[str, tuple[Words, type[QuickRoll[Any]]]]:
    return {
        f"{game.id} {verb.verb}": (
            msg("about", name=game.title, what=Message(f"{game.id}-verb-{verb.verb}")),
            verb,
        )
        for game in installed_games()
        for verb in game.verbs
    }


def _label(roll: str, field: str) -> Message:
    return Message(f"{roll.replace(' ', '-verb-')}.{field}")


def _options(name: str, verb: type[QuickRoll[Any]]) -> list[Option]:
    found = []
    for field in inspect.type_info(verb).fields:  # type: ignore[attr-defined]
        label = _label(name, field.name)
        option = Option(field.encode_name, label, None if field.required else field.default)
        if isinstance(kind := field.type, inspect.LiteralType):
            option = option._replace(choices=tuple((value, value) for value in kind.values))
        elif isinstance(kind, inspect.IntType):
            low, high = -99 if kind.ge is None else kind.ge, 99 if kind.le is None else kind.le
            option = option._replace(
                bounds=(low, high), default=max(low, 0) if field.required else field.default
            )
        found.append(option)
    return found


def _numbers(title: Words, odds: Odds[int]) -> Side:
    totals = {total: count / odds.denominator for total, count in odds.counts.items()}
    fits_a_float = max(map(abs, totals)) < 10**15
    return Side(title, totals=totals, mean=float(odds.mean) if fits_a_float else None)


def _labelled(error: StolikError, roll: str) -> Words:
    if not isinstance(error, BadInput) or not error.field:
        return error.message
    return joined((_label(roll, error.field), error.fault), " ")


def _side(request: Request, asked: Asked) -> Side:
    title: Words = asked.expression
    try:
        if asked.roll == "expression":
            return _numbers(title, expression_odds(asked.expression, _SECONDS))
        if asked.roll not in _verbs(request):
            raise NotFound(msg("error-no-such-thing", id=asked.roll))
        title, verb = _verbs(request)[asked.roll]
        odds = quick_odds(convert(asked.options, verb))
    except StolikError as error:
        return Side(title, problem=_labelled(error, asked.roll))
    if not verb.outcomes:
        return _numbers(title, odds)
    game_id = asked.roll.split()[0]
    named = (
        (Message(f"{game_id}-outcome-{key}"), float(odds.get(key, 0))) for key in reversed(verb.outcomes)
    )
    return Side(title, outcomes=tuple(named))


@page_route("/odds")
async def explorer_page(request: Request) -> Response[Any]:
    def draw() -> Response[bytes]:
        verbs = [(name, title, _options(name, verb)) for name, (title, verb) in _verbs(request).items()]
        sides = [_side(request, Asked(roll="expression", expression="2d6"))]
        return render(request, "explorer.html", verbs=verbs, sides=sides)

    return await site_of(request).blocking(draw)


@page_route("/odds/chart")
async def explorer_chart(request: Request) -> Response[Any]:
    site = site_of(request)
    site.heavy_work.take(address_of(request))
    question = convert(parse_json(request.query_params.get("with", "").encode()), Question)

    def draw() -> Response[bytes]:
        sides = [_side(request, asked) for asked in (question.first, question.second) if asked.roll]
        return render(request, "explorer-chart.html", sides=sides)

    return await site.blocking(draw)


routes = [explorer_page, explorer_chart]
