"""Loans: resources that a character has put up for a companion's roll. They are taken only when spent."""

from stolik.core import Id, Record, State, Term, Turn, joined, msg
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.resources import draw_on, reserve, reserve_name
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import Attribute, Limit

_NOTHING_LENT = Term("", 0)


class Loan(Record):
    """Up to `amount` of the lender's `attribute`, for the borrower's costs in those that it `covers`.

    It is for `exhaustion`, or else for difficulty, maneuvers and activation.
    """

    lender: Id
    borrower: Id
    attribute: Attribute
    amount: Limit
    covers: tuple[Attribute, ...]
    exhaustion: bool = False


def _loans(
    state: State, who: str, attribute: Attribute, exhaustion: bool
) -> list[tuple[Loan, Character, int]]:
    """Each with its lender, and with what it can give now."""
    return [
        (loan, lender, min(loan.amount, reserve(state, lender, loan.attribute)))
        for loan in state.all(Loan)
        if loan.borrower == who and loan.exhaustion == exhaustion and attribute in loan.covers
        if can_act(state, lender := state.get(Character, loan.lender)) and not lender.hidden
    ]


def lent(state: State, who: str, attribute: Attribute, *, exhaustion: bool = False) -> Term:
    if not state.all(Loan) or not (loans := _loans(state, who, attribute, exhaustion)):
        return _NOTHING_LENT
    names = [
        msg("drd2-costing", what=reserve_name(lender, loan.attribute), paid=lender.name)
        for loan, lender, _ in loans
    ]
    return Term(joined(names), sum([amount for *_, amount in loans]))


def draw_loans(turn: Turn, who: str, attribute: Attribute, owed: int, *, exhaustion: bool = False) -> int:
    """What is still owed afterwards."""
    for loan, lender, amount in _loans(turn.state, who, attribute, exhaustion):
        if taken := min(owed, amount):
            draw_on(turn, lender, loan.attribute, taken)
            turn.set(loan, Loan.amount, loan.amount - taken)
            owed -= taken
    return owed


def end_loans(turn: Turn, borrowers: tuple[ContestSide, ...] = ()) -> None:
    """Those of these borrowers, or else all."""
    for loan in turn.state.all(Loan):
        if not borrowers or any(side.who == loan.borrower for side in borrowers):
            turn.drop(loan)
