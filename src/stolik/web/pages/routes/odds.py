"""The page for exploring odds: any expression or game roll, and two side by side."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from litestar import Response
from msgspec import inspect

from stolik.analysis import Odds, quick_odds
from stolik.core import BadInput, Data, Key, Message, Prose, QuickRoll, StolikError, Words, joined, msg
from stolik.core.errors import NotFound
from stolik.core.formats.decoding import convert, parse_json
from stolik.core.game import installed_games
from stolik.core.quick_rolls import optional_label
from stolik.notation import expression_odds
from stolik.notation.reading import read
from stolik.notation.tree import Comparison, Expression
from stolik.web.pages.routes.routing import page_route, render
from stolik.web.site import Request, address_of, site_of

# No expression may hold up a table on the same server for longer.
_SECONDS = 0.25


class RollForm(Data):
    """One roll to chart. `roll` is `expression`, `GAME VERB`, or empty for a side that is not used."""

    roll: Key = ""
    expression: Prose = ""
    options: dict[str, Any] = {}


class ChartRequest(Data):
    first: RollForm
    second: RollForm = RollForm()


_OPENING = ChartRequest(first=RollForm(roll="expression", expression="2d6"))
_TOTAL = msg("ui-total")


class Series(NamedTuple):
    """One roll's odds: `totals`, which `measure` names, or `outcomes`; or else a `problem`."""

    title: Words
    measure: Words = _TOTAL
    totals: Mapping[int, float] = {}
    outcomes: tuple[tuple[Words, float], ...] = ()
    mean: float | None = None
    problem: Words = ""

    def at_least(self, total: int) -> float:
        return sum(chance for value, chance in self.totals.items() if value >= total)


class FormField(NamedTuple):
    name: str
    help: Words
    default: Any
    choices: tuple[Any, ...] = ()
    bounds: tuple[int, int] = (-99, 99)


def _verbs() -> dict[str, tuple[Words, type[QuickRoll[Any]]]]:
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


def _options(name: str, verb: type[QuickRoll[Any]]) -> list[FormField]:
    found, game_id = [], name.split()[0]
    for field in inspect.type_info(verb).fields:  # type: ignore[attr-defined]
        label = _label(name, field.name)
        option = FormField(field.encode_name, label, None if field.required else field.default)
        if isinstance(kind := field.type, inspect.LiteralType):
            labels = (optional_label(game_id, verb.verb, f"{field.name}-{v}", str(v)) for v in kind.values)
            option = option._replace(choices=tuple(zip(kind.values, labels, strict=True)))
        elif isinstance(kind, inspect.IntType):
            low, high = -99 if kind.ge is None else kind.ge, 99 if kind.le is None else kind.le
            option = option._replace(
                bounds=(low, high), default=max(low, 0) if field.required else field.default
            )
        found.append(option)
    return found


def _numbers(title: Words, odds: Odds[int], measure: Words = _TOTAL) -> Series:
    totals = {total: count / odds.denominator for total, count in odds.counts.items()}
    fits_a_float = max(map(abs, totals)) < 10**15
    return Series(title, measure, totals, mean=float(odds.mean) if fits_a_float else None)


def _expression(text: str) -> Series:
    odds = expression_odds(text, _SECONDS)
    if isinstance(meant := read(text), Expression) and isinstance(meant.root, Comparison):
        yes, no = float(odds.get(1, 0)), float(odds.get(0, 0))
        return Series(text, outcomes=((msg("dice-true"), yes), (msg("dice-false"), no)))
    return _numbers(text, odds)


def _labelled(error: StolikError, roll: str) -> Words:
    if not isinstance(error, BadInput) or not error.field:
        return error.message
    return joined((_label(roll, error.field), error.fault), " ")


def _side(asked: RollForm) -> Series:
    title: Words = asked.expression
    try:
        if asked.roll == "expression":
            return _expression(asked.expression)
        if asked.roll not in _verbs():
            raise NotFound(msg("error-no-such-thing", id=asked.roll))
        title, verb = _verbs()[asked.roll]
        odds = quick_odds(convert(asked.options, verb))
    except StolikError as error:
        return Series(title, problem=_labelled(error, asked.roll))
    game_id = asked.roll.split()[0]
    if not verb.outcomes:
        return _numbers(title, odds, optional_label(game_id, verb.verb, "measure", _TOTAL))
    named = (
        (Message(f"{game_id}-outcome-{key}"), float(odds.get(key, 0))) for key in reversed(verb.outcomes)
    )
    return Series(title, outcomes=tuple(named))


def _charts(question: ChartRequest) -> list[list[Series]]:
    """The sides that go in each chart. Two share one only if they count the same thing."""
    sides = [_side(asked) for asked in (question.first, question.second) if asked.roll]
    alike = all(side.totals and side.measure == sides[0].measure for side in sides)
    return [sides] if sides and alike else [[side] for side in sides]


def _question(request: Request) -> ChartRequest:
    site_of(request).heavy_work.take(("address", address_of(request)))
    return convert(parse_json(request.query_params.get("with", "").encode()), ChartRequest)


async def _in_turn(request: Request, draw: Callable[[], Response[bytes]]) -> Response[bytes]:
    """Anyone may ask, and must not take up the threads that the tables' commands need."""
    site = site_of(request)
    async with site.exploring_odds.turn_of(address_of(request)):
        return await site.blocking(draw)


@page_route("/odds")
async def explorer_page(request: Request) -> Response[Any]:
    question = _question(request) if "with" in request.query_params else _OPENING

    def draw() -> Response[bytes]:
        verbs = [(name, title, _options(name, verb)) for name, (title, verb) in _verbs().items()]
        groups = _charts(question)
        return render(request, "explorer.html", verbs=verbs, question=question, groups=groups)

    return await _in_turn(request, draw)


@page_route("/odds/chart")
async def explorer_chart(request: Request) -> Response[Any]:
    question = _question(request)
    return await _in_turn(request, lambda: render(request, "explorer-chart.html", groups=_charts(question)))


routes = [explorer_page, explorer_chart]
