"""What a typed text stands for: an expression, or a command of some game's dice bot."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from stolik.analysis import Odds, quick_odds
from stolik.core import BadInput, QuickRoll, Report, Result, Words
from stolik.core.actions.dice import Faces, RandomFaces
from stolik.core.game import installed_games
from stolik.i18n import joined, msg
from stolik.notation.bots import check_no_command_begins, find_command
from stolik.notation.exact import TIME_LIMIT, tree_odds
from stolik.notation.grammar import parse
from stolik.notation.prefixes import check_times, split_prefixes
from stolik.notation.rolling import roll_tree
from stolik.notation.text import DICE_LIMIT, NotAnExpression, split_label
from stolik.notation.tree import Expression


class ChatRoll(NamedTuple):
    """A roll made in chat, with a report for each time that it was rolled."""

    reports: tuple[Report, ...]
    secret: bool


def read(text: str) -> Expression | QuickRoll[Any]:
    return _read_single(text)[0]


def roll_expression(text: str, faces: Faces) -> Result:
    """Roll an expression or a dice-bot command. Its label, if it has one, begins the report's title."""
    meant, label = _read_single(text)
    return _rolled(meant, faces, label)


def roll_in_chat(text: str, faces: Faces) -> ChatRoll:
    """As `roll_expression`, with the prefixes that only a table's chat takes."""
    split_label(text)  # The limit on length is for the whole line.
    rest, secret, times = split_prefixes(text, installed_games)
    if times is None:
        return ChatRoll((roll_expression(rest, faces).report,), secret)
    check_times(times)
    if split_prefixes(rest, installed_games).times is not None:
        raise BadInput(msg("dice-error-second-repeat"))
    meant, label = _read_single(rest)
    if times > 1 and times * _dice_in(meant) > DICE_LIMIT:
        raise BadInput(msg("dice-error-too-many-dice", limit=DICE_LIMIT))
    reports = [_rolled(meant, faces, f"#{number}", label).report for number in range(1, times + 1)]
    return ChatRoll(tuple(reports), secret)


def expression_odds(text: str, seconds: float = TIME_LIMIT) -> Odds[int]:
    """The chance of each total, lowest first. What would take over `seconds` is refused at once."""
    meant = read(text)
    return tree_odds(meant, seconds) if isinstance(meant, Expression) else quick_odds(meant, seconds)


def _read_single(text: str) -> tuple[Expression | QuickRoll[Any], str]:
    """One roll and its label. Games are loaded only for a text that is not plainly an expression."""
    body, label = split_label(text)
    prefixed = split_prefixes(text, installed_games)
    if prefixed.times is not None:
        raise BadInput(msg("dice-error-repeat-elsewhere"))
    if prefixed.secret:
        raise BadInput(msg("dice-error-secret-elsewhere"))
    try:
        return parse(body), label
    except NotAnExpression:
        if command := find_command(installed_games(), text):
            return command.roll, command.comment
        check_no_command_begins(installed_games(), body)
        raise


def _rolled(meant: Expression | QuickRoll[Any], faces: Faces, *labels: str) -> Result:
    result = roll_tree(meant, faces) if isinstance(meant, Expression) else meant.roll(faces)
    parts: list[Words] = [*filter(None, labels), result.report.title]
    return replace(result, report=replace(result.report, title=joined(parts, " · "))) if parts[1:] else result


def _dice_in(meant: Expression | QuickRoll[Any]) -> int:
    if isinstance(meant, Expression):
        return sum(max(pool.dice, 1) for pool in meant.pools)
    # A command does not say how many it takes. The seed makes the answer the same each time.
    return len(meant.roll(RandomFaces(0)).dice)
