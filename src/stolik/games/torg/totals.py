"""Stat blocks give totals, where a sheet of ours derives them."""

from typing import TypeVar

from stolik.core import replace
from stolik.games.torg.characters import Character
from stolik.games.torg.records import Zone

C = TypeVar("C", bound=Character)

ANYWHERE = Zone()


def with_totals(character: C, *, toughness: int | None, shock: int | None, move: int | None) -> C:
    """With the corrections that bring its Toughness, Shock limit and move to those that are given."""
    return replace(
        character,
        extra_toughness=0 if toughness is None else toughness - character.toughness(ANYWHERE),
        extra_shock=0 if shock is None else shock - character.shock_limit(ANYWHERE),
        extra_move=0 if move is None else move - character.move(ANYWHERE),
    )
