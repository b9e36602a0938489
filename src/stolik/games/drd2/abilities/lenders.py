"""Lending: who may pay for a companion, on an open roll or ahead of one. Nobody waits for a lender."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from stolik.core import (
    Applied,
    Command,
    Id,
    Option,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    carry_out,
    has_rules,
    msg,
    note_about,
    replace,
)
from stolik.games.drd2.abilities.lending import Loan, lent
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.actions.costs.payments import Bill, funds
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import active_character, participants, seat_behind
from stolik.games.drd2.characters.resources import reserve, reserve_name
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import ATTRIBUTES, HIGHEST_LIMIT, Attribute

Bills = list[tuple[ContestSide, Bill]]


class Terms(NamedTuple):
    """A loan that a rule allows."""

    loan: Loan
    rule: Applied

    def price(self, state: State) -> list[Term]:
        lender = state.get(Character, self.loan.lender)
        return [Term(reserve_name(lender, self.loan.attribute), self.loan.amount), *self.rule.price(state)]

    def said(self, state: State, message: str) -> Words:
        loan = self.loan
        lender, borrower = (state.get(Character, who) for who in (loan.lender, loan.borrower))
        paid = msg("drd2-amount", amount=loan.amount, of=reserve_name(lender, loan.attribute))
        return msg(message, paid=paid, name=borrower.name)

    def make(self, turn: Turn) -> None:
        """It takes the place of what the lender had put up for the same."""
        loan = self.loan
        for old in turn.state.all(Loan):
            if (old.lender, old.borrower, old.exhaustion) == (loan.lender, loan.borrower, loan.exhaustion):
                turn.drop(old)
        carry_out(turn, self.rule)
        turn.put(loan)


def _terms(state: State, lender: Character, borrower: Character, due: Attribute, cost: str) -> list[Terms]:
    """For all that the lender has, in each attribute that its rules name."""
    if (
        lender.id == borrower.id
        or lender.with_party != borrower.with_party
        or borrower.hidden
        or lender.hidden
    ):
        return []
    if not lender.with_party:
        # The GM's creatures have one pool between them anyway.
        return []
    occasion = Occasion(other=borrower, companion=borrower, tags=(f"attribute:{due}", f"cost:{cost}"))
    found = ask(state, lender, "lending", occasion=occasion, seat=seat_behind(lender))
    offers = [
        Terms(Loan(lender=lender.id, borrower=borrower.id, attribute=own, amount=held, covers=(due,)), rule)
        for rule in found.offered
        for own in ATTRIBUTES
        if any(deed.what == own for deed in rule.deeds) and (held := reserve(state, lender, own))
    ]
    return list({each.loan.attribute: each for each in reversed(offers)}.values())


def _for_exhaustion(state: State, bills: Bills) -> Iterator[tuple[str, Terms]]:
    for side, bill in bills:
        borrower = state.get(Character, side.who)
        for lender in participants(state) if borrower.with_party and not bill.dire else ():
            if lender.with_party and lender is not borrower and has_rules(state, lender, "lending"):
                yield from _loans_for(state, lender, side, bill)


def _loans_for(state: State, lender: Character, side: ContestSide, bill: Bill) -> Iterator[tuple[str, Terms]]:
    """Of what the payer is short of, and of all its price. A lender makes one loan for a price."""
    borrower = state.get(Character, side.who)
    if any(
        (e.lender, e.borrower) == (lender.id, side.who) and e.exhaustion and e.amount for e in state.all(Loan)
    ):
        return
    for loan, rule in _terms(state, lender, borrower, bill.attribute, "exhaustion"):
        wanted = [bill.amount - (lent(state, side.who, bill.attribute, exhaustion=True).value or 0)]
        if borrower.shows_numbers_to(seat_behind(lender)):
            wanted.append(bill.amount - funds(state, side, bill))
        for amount in sorted({min(each, loan.amount) for each in wanted if each > 0}):
            terms = Terms(replace(loan, amount=amount, exhaustion=True), rule)
            yield f"lend:{side.who}:{loan.attribute}:{amount}", terms


def options(state: State, bills: Bills) -> list[Option]:
    return [
        Option(terms.loan.lender, key, terms.said(state, "drd2-offer-lend"), chip_in=True, primary=False)
        for key, terms in _for_exhaustion(state, bills)
    ]


def _chosen(state: State, option: Option, bills: Bills) -> Terms:
    offers = _for_exhaustion(state, bills)
    return next(terms for key, terms in offers if (terms.loan.lender, key) == (option.who, option.key))


def price_tag(state: State, option: Option, bills: Bills) -> list[Term]:
    return _chosen(state, option, bills).price(state)


def lend_for_exhaustion(turn: Turn, option: Option, bills: Bills) -> StoryLine:
    terms = _chosen(turn.state, option, bills)
    terms.make(turn)
    return StoryLine(who=option.who, what=terms.said(turn.state, "drd2-lends"))


class Lend(Command):
    """Put up resources for the difficulty, maneuvers and activation of a companion's present or next roll.

    They come from the best stocked of the attributes that the lender's rules name.
    """

    lender: Id
    borrower: Id
    amount: Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)] = 1

    def _terms(self, state: State, seat: Seat) -> Terms:
        lender = active_character(state, self.lender, seat)
        borrower = state.target(Character, self.borrower, seat)
        offers = [terms for due in ATTRIBUTES for terms in _terms(state, lender, borrower, due, "attempt")]
        if not offers or borrower.out:
            raise Refusal(msg("drd2-error-no-lending"), rule="abilities")
        loan, rule = max(offers, key=lambda each: each.loan.amount)
        if self.amount > loan.amount:
            of = reserve_name(lender, loan.attribute)
            raise Refusal(msg("drd2-error-cannot-pay", amount=self.amount, of=of), rule="abilities")
        covers = tuple([each.loan.covers[0] for each in offers if each.loan.attribute == loan.attribute])
        return Terms(replace(loan, amount=self.amount, covers=covers), rule)

    def check(self, state: State, seat: Seat) -> None:
        self._terms(state, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return self._terms(state, seat).price(state)

    def run(self, turn: Turn) -> None:
        terms, lender = self._terms(turn.state, turn.seat), turn.state.get(Character, self.lender)
        note_about(turn, lender, terms.said(turn.state, "drd2-lends"), numbers=True)
        terms.make(turn)
