"""What several forms share: lists to choose from, and the fields of an approach."""

from collections.abc import Iterable
from typing import Final, TypeVar, get_args

from stolik.core import Command, Part, Piece, Seat, State, StolikError, Words, joined, msg, signed
from stolik.games.drd2.characters.professions import PROFESSIONS
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import ATTRIBUTES, FORBIDDEN_BY, KNACKS, LOADS, Grant, word
from stolik.games.drd2.ui.view import Sheet, WayView

C = TypeVar("C", bound=Command)

Chips = tuple[tuple[str | int, Words], ...]
"""The options of a field: each value with its label."""

WayChips = tuple[tuple[str, Words, Words], ...]


def worded(terms: Iterable[str], stem: str = "drd2-word-") -> Chips:
    return tuple([(term, msg(stem + term)) for term in terms])


def named(pieces: Iterable[Piece]) -> Chips:
    return tuple([(piece.id, piece.name) for piece in pieces])


ATTRIBUTE_CHIPS: Final = worded(ATTRIBUTES)
PROFESSION_CHIPS: Final = worded(PROFESSIONS)
LOAD_CHIPS: Final = worded(LOADS)
GRANT_CHIPS: Final = worded(get_args(Grant))


class Refused(Part):
    """Stands where a form would, and says why it cannot be sent."""

    reason: Words


class ApproachFields(Part):
    """The rarer fields of the `Approach` at `path`. `scar` is `None` for one who cannot pay with a scar."""

    path: str
    abilities: Chips
    unskilled: bool
    scar: int | None
    penalties: Chips = worded(FORBIDDEN_BY[knack] for knack in KNACKS)


def way_chips(ways: Iterable[WayView]) -> WayChips:
    """Each with its bonus, and with its attribute unless it is one."""
    return tuple([(way.key, way.label, _bonus_of(way)) for way in ways])


def _bonus_of(way: WayView) -> Words:
    return (
        signed(way.bonus) if way.key in ATTRIBUTES else joined([signed(way.bonus), word(way.attribute)], " ")
    )


def approach_fields(
    state: State, path: str, sheet: Sheet, *, scar: int = 0, unskilled: bool = True
) -> ApproachFields:
    paid = [
        (key, msg("drd2-costing", what=ability.name, paid=str(ability.cost)))
        for key, ability in zip(sheet.ability_keys, sheet.abilities, strict=True)
        if ability.cost and not quick_game(state)
    ]
    return ApproachFields(
        path=path,
        abilities=(("", word("none")), *paid) if paid else (),
        unskilled=unskilled,
        scar=scar if sheet.hero or (sheet.creature and sheet.creature.bond) else None,
    )


def first_allowed(state: State, seat: Seat, commands: Iterable[C]) -> C | Refused:
    """What a form starts as: the first of these that can be sent. If none can, why the first cannot."""
    reasons = []
    for command in commands:
        try:
            command.admit(state, seat)
        except StolikError as refusal:
            reasons.append(refusal.message)
        else:
            return command
    return Refused(reason=reasons[0])
