"""Rolls and odds with no table, for Python programs and for the command line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from stolik.analysis import Odds, quick_odds
from stolik.core import BadInput, NotFound, QuickRoll, Result, TypedFaces
from stolik.core.actions.dice import Faces, RandomFaces
from stolik.core.formats.decoding import convert
from stolik.core.game import load_game
from stolik.i18n import joined, msg
from stolik.notation import expression_odds, roll_expression

DIGITS_LIMIT = 100


def roll(expression: str, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Result:
    """Roll an expression such as `4d6kh3+2`, or a game's dice-bot command.

    `dice` supplies every face, in rolling order. A `seed` gives the same roll each time.
    """
    return _rolled(partial(roll_expression, convert(expression, str)), dice, seed)


def odds(expression: str) -> Odds[int]:
    """The exact probability of each total, lowest first."""
    return expression_odds(convert(expression, str))


def game_roll(
    game: str,
    verb: str,
    /,
    *,
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **options: int | bool | str,
) -> Result:
    """Make one of a game's own rolls. The names are the command line's: `stolik GAME VERB --OPTION`."""
    return _rolled(_quick_roll(game, verb, options).roll, dice, seed)


def game_odds(game: str, verb: str, /, **options: int | bool | str) -> Odds[Any]:
    """The exact probability of each outcome of a game's roll, from the worst to the best."""
    return quick_odds(_quick_roll(game, verb, options))


def _quick_roll(game: str, verb: str, options: dict[str, int | bool | str]) -> QuickRoll[Any]:
    kinds = {kind.verb: kind for kind in load_game(convert(game, str)).verbs}
    if convert(verb, str) not in kinds:
        raise NotFound(msg("dice-error-no-such-roll", name=verb[:80], rolls=joined(kinds)))
    return convert(options, kinds[verb])


def _rolled(roll_on: Callable[[Faces], Result], dice: Sequence[int] | None, seed: int | None) -> Result:
    if dice is None:
        return roll_on(RandomFaces(None if seed is None else _number(seed)))
    if seed is not None:
        raise BadInput(msg("dice-error-faces-and-seed"))
    faces = TypedFaces([_number(face) for face in convert(dice, list[int])])
    result = roll_on(faces)
    faces.finish()
    return result


def _number(number: int) -> int:
    """A face or a seed is written out as text, which Python refuses to do for a huge number."""
    if abs(convert(number, int)) >= 10**DIGITS_LIMIT:
        raise BadInput(msg("fault-too-long", value=DIGITS_LIMIT))
    return number
