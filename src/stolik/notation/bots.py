"""Dice-bot commands as they are typed: with sums in brackets, and a comment after a space."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from stolik.core import BadInput, Game, QuickRoll, TypedFaces
from stolik.i18n import msg
from stolik.notation.grammar import parse
from stolik.notation.rolling import roll_tree
from stolik.notation.text import BadExpression, plain, split_label

_MOST_TRIES = 12

_BREAK = re.compile(r"(?<=\d)[^\d\s]|(?<=[a-z])[^a-z\d\s]|(?<=\s)[-+*/]")
_INNERMOST = re.compile(r"(?<![\d)])\([-+*/\d\s]+\)(?![\d(])")
_MORE_ARITHMETIC = re.compile(r"\s*[-+*/]\s*(?:[\d(]|[dk]\d|$)")


class BotCommand(NamedTuple):
    """A dice-bot command: its roll, the command as `typed`, and the `comment` that follows it."""

    roll: QuickRoll[Any]
    typed: str
    comment: str


def find_command(games: Iterable[Game], text: str) -> BotCommand | None:
    """The longest run of words that begins the text and is a command. A malformed one is `BadInput`."""
    body, _ = split_label(text)
    source, faults = plain(body), []
    ends = [word.end() for word in re.finditer(r"\S+", source)]
    del ends[_MOST_TRIES:-1]
    for game in games:
        for end in reversed(ends):
            try:
                roll = _command(game, source[:end])
            except BadInput as fault:
                faults.append(fault)
                continue
            # Taking `+5` for a comment would leave it out of the total.
            if roll is not None and not _MORE_ARITHMETIC.match(source, end):
                comment = text[end:].strip()
                comment = comment[1:].lstrip() if plain(comment[:1]) == "#" else comment
                return BotCommand(roll, body[:end].strip(), comment)
    if faults:
        raise faults[0]
    return None


def check_no_command_begins(games: Sequence[Game], body: str) -> None:
    """For a text that is no command: point at where it stops being one, if it starts as one."""
    source = plain(body)
    for place in reversed([*_BREAK.finditer(source)][:_MOST_TRIES]):
        if any(_is_command(game, source[: place.start()]) for game in games):
            reason = msg("dice-error-after-command", found=body[place.start()])
            raise BadExpression(reason, body, place.span())


def _is_command(game: Game, source: str) -> bool:
    try:
        return _command(game, source) is not None
    except BadInput:
        return False


def _command(game: Game, source: str) -> QuickRoll[Any] | None:
    command = " ".join(source.split())
    if not command.isascii():
        return None
    roll = game.dice_bot(command)
    return game.dice_bot(_without_brackets(command)) if roll is None and "(" in command else roll


def _without_brackets(command: str) -> str:
    """With each sum of plain numbers in brackets worked out."""
    while (shorter := _INNERMOST.sub(lambda bracket: _value(bracket[0]), command)) != command:
        command = shorter
    return command.replace("--", "+").replace("+-", "-")


@lru_cache(256)
def _value(bracket: str) -> str:
    try:
        return str(roll_tree(parse(bracket), TypedFaces(())).total)
    except BadInput:
        return bracket
