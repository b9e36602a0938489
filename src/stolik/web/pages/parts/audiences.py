"""The players by name, and those to whom the GM can show something."""

from stolik.core import Words, msg
from stolik.core.model.seats import EVERYONE
from stolik.web.pages.render.context import PageContext

Players = tuple[tuple[str, Words], ...]
"""Each one's seat and name."""


def players_of(page: PageContext) -> Players:
    return tuple([(player.id, player.name) for player in page.players])


def audiences(players: Players) -> Players:
    return ((EVERYONE, msg("ui-to-all")), *players)
