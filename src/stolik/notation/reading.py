"""What a typed text stands for: an expression, or a command of some game's dice bot."""

from typing import Any

from msgspec.structs import replace

from stolik.analysis import Odds, quick_odds
from stolik.core import BadInput, Game, QuickRoll, Result
from stolik.core.dice import Faces
from stolik.core.game import installed_games
from stolik.i18n import joined
from stolik.notation.exact import TIME_LIMIT, tree_odds
from stolik.notation.rolling import roll_tree
from stolik.notation.text import NotAnExpression, plain, split_label
from stolik.notation.tree import Expression


def read(text: str) -> Expression | QuickRoll[Any]:
    """Games are loaded only for a text that the grammar does not take."""
    from stolik.notation.grammar import parse

    body, _ = split_label(text)
    try:
        return parse(body)
    except NotAnExpression:
        for game in installed_games():
            if (command := _dice_bot_command(game, body)) is not None:
                return command
        raise


def roll_expression(text: str, faces: Faces) -> Result:
    """Roll an expression or a dice-bot command. Its label, if it has one, begins the report's title."""
    meant = read(text)
    result = roll_tree(meant, faces) if isinstance(meant, Expression) else meant.roll(faces)
    if label := split_label(text)[1]:
        title = joined([label, result.report.title], " · ")
        return replace(result, report=replace(result.report, title=title))
    return result


def expression_odds(text: str, seconds: float = TIME_LIMIT) -> Odds[int]:
    """The chance of each total, lowest first. What would take over `seconds` is refused at once."""
    meant = read(text)
    return tree_odds(meant, seconds) if isinstance(meant, Expression) else quick_odds(meant, seconds)


def is_dice_bot_command(game: Game, text: str) -> bool:
    """Whether a line of chat is a whole, well-formed command of this game. Anything else is just talk."""
    try:
        return _dice_bot_command(game, split_label(text)[0]) is not None
    except BadInput:
        return False


def _dice_bot_command(game: Game, body: str) -> QuickRoll[Any] | None:
    command = " ".join(plain(body).split())
    return game.dice_bot(command) if command.isascii() else None
