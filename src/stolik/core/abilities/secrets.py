"""Who may know of a rule or an effect, and how a stored term or line remembers that."""

from collections.abc import Iterable
from typing import Final, TypeVar

from msgspec.structs import replace

from stolik.core.abilities.clauses import Clause, CoreEffect
from stolik.core.abilities.index import all_rules
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.model.records import Piece
from stolik.core.model.reports import Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.i18n import Message, Words, msg

P = TypeVar("P", bound=Piece)
Shown = TypeVar("Shown", bound=Term | Words)

_KEPT: Final = ("ability-secret", "ability-of")
"""The messages that wrap what is for its keeper alone, and what is as secret as its keeper's numbers."""


def knows(state: State, seat: Seat, keeper: str, hidden: bool) -> bool:
    """Whether the seat may know of a rule of that piece. With no piece, it is the GM's."""
    if seat.is_gm:
        return True
    piece = state.maybe(Piece, keeper)
    return piece is not None and (piece.run_by(seat) if hidden else piece.shows_numbers_to(seat))


def keeper_of(effect: CoreEffect) -> str:
    return (effect.source or "") if effect.hidden else effect.bearer


def knows_effect(state: State, seat: Seat, effect: CoreEffect) -> bool:
    """One who laid an effect on a masked piece knows of it, though not of the piece's other ones."""
    if seat.is_gm:
        return True
    source = state.maybe(Piece, effect.source)
    laid = source is not None and source.run_by(seat)
    seen = state.knows(seat, state.get(Piece, effect.bearer))
    return seen and (laid or knows(state, seat, keeper_of(effect), effect.hidden))


def open_rules(rules: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """Without the hidden ones, also among the rules that they lay or hold."""
    return tuple([open_part(rule) for rule in rules if not rule.hidden])


def open_part(rule: Clause) -> Clause:
    if not any(deed.rules for deed in rule.do):
        return rule
    return replace(rule, do=tuple([replace(deed, rules=open_rules(deed.rules)) for deed in rule.do]))


def has_secrets(rules: tuple[Clause, ...]) -> bool:
    return any(rule.hidden or any(has_secrets(deed.rules) for deed in rule.do) for rule in rules)


def without_hidden(state: State, seat: Seat, piece: P) -> P:
    """The piece as that seat may read its sheet: without hidden rules, nor abilities that have no others."""
    changes = {}
    for home in () if piece.run_by(seat) else vocabulary_at(state).homes:
        lines = getattr(piece, home.key, ())
        if any(has_secrets(line.rules) for line in lines):
            changes[home.key] = tuple(
                replace(line, rules=open_rules(line.rules))
                for line in lines
                if not (home.intangible and line.rules and all(r.hidden for r in all_rules(home, line)))
            )
    return replace(piece, **changes) if changes else piece


def kept(words: Words, keeper: str, hidden: bool) -> Message:
    """The words, marked for `shown_to`."""
    return msg(_KEPT[not hidden], what=words, keeper=keeper)


def shown_to(state: State, seat: Seat, told: Iterable[Shown]) -> tuple[Shown, ...]:
    """Terms or lines, without those that came from abilities which the seat may not know of."""
    if seat.is_gm:
        return tuple(told)
    return tuple([each for each in told if _shows(state, seat, each)])


def _shows(state: State, seat: Seat, told: Term | Words) -> bool:
    words = told.label if isinstance(told, Term) else told
    if type(words) is not Message or words.id not in _KEPT:
        return True
    return knows(state, seat, str(words.args[1][1]), words.id == _KEPT[0])
