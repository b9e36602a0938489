"""Stat blocks give totals, where a sheet of ours derives them."""

from typing import TypeVar

from stolik.core import replace
from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.character import Character
from stolik.games.torg.records import Zone

C = TypeVar("C", bound=Character)

ANYWHERE = Zone()


def with_totals(character: C, *, toughness: int | None, shock: int | None, move: int | None) -> C:
    """With the corrections that bring its Toughness, Shock limit and move to those that are given."""
    derived = by_itself(character)
    return replace(
        character,
        extra_toughness=character.extra_toughness + _gap(toughness, derived.toughness(ANYWHERE)),
        extra_shock=character.extra_shock + _gap(shock, derived.shock_limit(ANYWHERE)),
        extra_move=character.extra_move + _gap(move, derived.move(ANYWHERE)),
    )


def _gap(given: int | None, derived: int) -> int:
    return 0 if given is None else given - derived
