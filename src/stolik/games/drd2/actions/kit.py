"""A kit: all that the cost of an attempt or a maneuver hangs on, besides its side."""

from operator import attrgetter

from msgspec import Struct

from stolik.core import State
from stolik.games.drd2.characters.sheet_lines import Item, Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import Load

_HAMPERS = attrgetter("hampers")


class Kit(Struct, frozen=True, gc=False):
    """It changes far more seldom than its character, so what is worked out from it is worth keeping.

    scars: those that hamper something. used: the weapons whose free maneuver this round has used.
    """

    items: tuple[Item, ...]
    baggage: Load
    scars: tuple[Scar, ...]
    ease: int
    used: tuple[str, ...]
    quick_game: bool


def hampering(scars: tuple[Scar, ...]) -> tuple[Scar, ...]:
    return tuple(filter(_HAMPERS, scars)) if scars else ()


def kit_of(state: State, who: str) -> Kit:
    one = state.get(Character, who)
    used = one.footing.weapons if one.footing else ()
    return Kit(one.items, one.baggage, hampering(one.scars), one.ease, used, quick_game(state))
