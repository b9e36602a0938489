"""What a line typed into the chat box stands for: a roll, or talk."""

import re
from typing import Any

from stolik.core import GM, BadInput, Data, Game, Id, msg
from stolik.core.commands.base import TypedDice
from stolik.core.game import installed_games
from stolik.core.model.seats import EVERYONE
from stolik.notation.bots import BotCommand, find_command
from stolik.notation.prefixes import begins_a_roll, begins_with_dice, split_prefixes
from stolik.notation.text import plain
from stolik.table.chat import Said

# With what the keys of `/r` and `/roll` give in a Russian layout, and how they sound.
_VERB = re.compile(r"roll|ｒｏｌｌ|кщдд|ролл|[rｒкр]", re.IGNORECASE)
_SLASHES = ("/", "／")
# The slash's key in Russian and Japanese layouts, and other dice bots' signs. Talk begins with them too.
_NEAR_SLASHES = (".", "・", "\\", "!", "！")
_ORDINARY_WORDS = ("up", "sup", "ste")
_COMPARED = re.compile(r"[-+*/()!%\d\sdkhl]*[<>=≤≥≦≧≠]")
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


class ChatLine(Data):
    """A line typed into the chat box. `secret` keeps a roll from the players, and does not cover talk."""

    text: Said
    to: Id = EVERYONE
    dice: TypedDice | None = None
    secret: bool = False


def request_for(game: Game, line: ChatLine) -> dict[str, Any]:
    """A `roll` or a `say`, as plain JSON values. A slash command that is not known is `BadInput`."""
    text = line.text.strip()
    expression = _told_to_roll(text) or (text if _rolls_by_itself(game, text) else None)
    if expression is None:
        return {"type": "say", "text": re.sub(r"^\s*[/／](?=[/／]\w)", "", line.text), "to": line.to}
    to = GM if line.secret and line.to == EVERYONE else line.to
    dice = {} if line.dice is None else {"dice": line.dice}
    return {"type": "roll", "expression": expression, "to": to, **dice}


def _told_to_roll(text: str) -> str | None:
    """The expression of `/r 2d6`, `/r2d6`, `/2d6` and their kin."""
    command = text[1:].lstrip()
    verb = _VERB.match(command)
    rest = command[verb.end() :] if verb else ""
    if text.startswith((*_SLASHES, *_NEAR_SLASHES)) and _is_meant_to_roll(rest):
        return rest.strip()
    if not text.startswith(_SLASHES):
        return None
    if _is_meant_to_roll(command) and not rest[:1].isspace():
        return command
    if verb and not rest:
        raise BadInput(msg("dice-error-empty"))
    if verb and not rest[0].isalpha():
        return rest.strip()
    if text[1:2].isalnum():
        raise BadInput(msg("error-no-such-slash", command=text.split()[0][:40]))
    return None


def _is_meant_to_roll(text: str) -> bool:
    return begins_a_roll(split_prefixes(text, installed_games).rest, installed_games)


def _rolls_by_itself(game: Game, text: str) -> bool:
    """Whether a line with no slash is a roll. `2d6` is not: it may be the answer to a question."""

    def games() -> tuple[Game]:
        return (game,)

    rest, secret, times = split_prefixes(text, games)
    if begins_with_dice(rest):
        return secret or times is not None or bool(_COMPARED.match(plain(rest)))
    if times is not None:
        return begins_a_roll(rest, games)
    first = text.split()[0]
    marked = first.isupper() or any(map(str.isdigit, first))
    try:
        command = find_command((game,), rest)
    except BadInput:
        # A slip in a secret roll is refused, or everyone would read it.
        return secret and marked
    return command is not None and (marked or _is_no_talk(text, command))


def _is_no_talk(text: str, command: BotCommand) -> bool:
    """For a command that begins with a mere word, as `te amo` and `up 2 floors` do."""
    if _JAPANESE.match(command.comment):
        return True
    body, typed = plain(text).partition("#")[0].strip(), plain(command.typed)
    return body in (typed, f"s{typed}") and body not in _ORDINARY_WORDS
