"""What a table's chat takes before a roll: `S` for a secret one, and `3#` or `x3` to repeat it."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from stolik.core import BadInput, Game
from stolik.i18n import msg
from stolik.notation.bots import find_command
from stolik.notation.text import LENGTH_LIMIT, plain

REPEAT_LIMIT = 20

Games = Callable[[], Iterable[Game]]
"""Called only when a dice bot must be asked, since loading a game takes time."""

_REPEAT = re.compile(r"(s?)(?:(?:repeat|rep|[x×хХ])([0-9]+)\s+|([0-9]+)\s*#\s*)")
_SECRET = re.compile(r"s\S")
_DICE = re.compile(r"[-+*/(0-9\s]*(?:[dk][0-9%]|[0-9][dk](?!\w))")


class Prefixed(NamedTuple):
    """A roll's text, split from its prefixes. `times` is `None` where no repeat is written."""

    rest: str
    secret: bool = False
    times: int | None = None


def split_prefixes(text: str, games: Games) -> Prefixed:
    rest, secret, times = text.strip(), False, None
    if found := _REPEAT.match(plain(rest[:LENGTH_LIMIT])):
        after = _split_secret(rest[found.end() :], games).rest
        # `3 # apples` is a number with a label.
        if found[2] or _REPEAT.match(plain(after)) or begins_a_roll(after, games):
            rest, secret, times = rest[found.end() :], bool(found[1]), int(found[2] or found[3])
    inner = _split_secret(rest, games)
    return Prefixed(inner.rest, secret or inner.secret, times)


def check_times(times: int) -> None:
    if not 1 <= times <= REPEAT_LIMIT:
        raise BadInput(msg("dice-error-repeats", limit=REPEAT_LIMIT))


def begins_with_dice(text: str) -> bool:
    return bool(_DICE.match(plain(text[:LENGTH_LIMIT])))


def begins_a_roll(text: str, games: Games) -> bool:
    """Whether the text starts as dice or as a dice-bot command, however it goes on."""
    try:
        return begins_with_dice(text) or find_command(games(), text[:LENGTH_LIMIT]) is not None
    except BadInput:
        return True


def _split_secret(text: str, games: Games) -> Prefixed:
    """A game's own command may begin with an S, too."""
    if _SECRET.match(plain(text[:2])) and begins_a_roll(text[1:], games) and not begins_a_roll(text, games):
        return Prefixed(text[1:], secret=True)
    return Prefixed(text)
