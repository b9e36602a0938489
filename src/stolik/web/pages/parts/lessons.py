"""The three cards that teach a new player the game."""

from functools import cache
from itertools import takewhile

from stolik.core import Game, Part, Words, msg
from stolik.i18n import Message, has_message
from stolik.table.log import LogItem
from stolik.web.pages.render.context import PageContext

_ARRIVALS = ("seat-joins", "seat-joins-as", "actor-back")


class Lessons(Part):
    """Each card's title and text. They come last in the feed while they are `fresh`, and then first."""

    cards: tuple[tuple[Words, Words], ...]
    fresh: bool
    only_if_asked: bool


@cache
def lessons_of(game: Game) -> tuple[tuple[Words, Words], ...]:
    names = takewhile(has_message, (f"{game.id}-lesson-{number}" for number in (1, 2, 3)))
    return tuple([(msg(name), msg(f"{name}.text")) for name in names])


def lessons(page: PageContext, *, playing: bool) -> Lessons | None:
    """They teach a character's moves, so they wait until the reader is `playing` one."""
    if not (cards := lessons_of(page.game)):
        return None
    return Lessons(cards=cards, fresh=_has_just_come(page), only_if_asked=not playing)


def _has_just_come(page: PageContext) -> bool:
    """Whether nothing has happened since the reader joined or made a hero, but that others did."""
    return any(item.seat == page.seat.id for item in takewhile(_is_arrival, reversed(page.seated.log)))


def _is_arrival(item: LogItem) -> bool:
    return isinstance(item.text, Message) and item.text.id in _ARRIVALS
