"""A group's numbers in brief: members whose numbers are the same share them."""

from collections.abc import Sequence

from stolik.core import Game, Part, Piece, Seat, State
from stolik.core.model.groups import number_of
from stolik.web.pages.render.game_screens import screens_of

_MOST_COMPARED = 8


class Alike(Part):
    """`members` are the numbers in their names, and none if these are the figures of all."""

    id: str
    members: tuple[int, ...]
    figures: Part


def member_number(piece: Piece) -> int:
    """Copies are numbered from 2, so the one without a number is the first."""
    return 1 if (number := number_of(piece.name)) is None else number


def alike(state: State, seat: Seat, game: Game, members: Sequence[Piece]) -> list[Alike]:
    """The most usual figures first. A horde has none, and a plain `piece.html` is for the GM alone."""
    screens = screens_of(game)
    if screens.given.piece is None or len(members) > _MOST_COMPARED:
        return []
    figures = [screens.piece(state, seat, member.id) for member in members]
    kinds = []
    for place, shown in enumerate(figures):
        if shown is not None and figures.index(shown) == place:
            same = [member_number(one) for one, its in zip(members, figures, strict=True) if its == shown]
            numbers = tuple(same) if len(same) < len(members) else ()
            kinds.append(Alike(id=members[place].id, members=numbers, figures=shown))
    return sorted(kinds, key=lambda kind: -len(kind.members))
