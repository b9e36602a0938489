"""Exhaustion: what it costs to avert a lost roll, the ways to pay that are offered, and paying."""

from collections.abc import Iterator
from functools import partial

from stolik.core import Data, Found, Id, Option, Seat, State, Term, Turn, Words, joined, msg, replace
from stolik.games.drd2.abilities.tags import Occasion, ask, withstanding
from stolik.games.drd2.actions.costs.difficulty import only_largest
from stolik.games.drd2.actions.costs.payments import (
    Bill,
    Payment,
    groschen_of,
    pay_bill,
    payment_price,
    split_bill,
    ways_to_pay,
)
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.resources import amounts
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.equipment.gear import protection, tool_of
from stolik.games.drd2.records import Options
from stolik.games.drd2.terms import word


class Debt(Data):
    """A lost roll, which any one of the `payers` may still avert. A lone roll has no `winner`."""

    payers: tuple[Id, ...]
    winner: Id | None
    targets: tuple[Id, ...] = ()


def exhaustion_rules(
    state: State, loser: ContestSide, winner: ContestSide | None, occasion: Occasion, seat: Seat | None = None
) -> Found:
    """The loser's rules for its price. It pays against whatever has beaten it."""
    if winner:
        occasion = withstanding(state.get(Character, winner.who), winner.way, occasion)
    else:
        occasion = occasion._replace(
            against=loser.way.attribute, dangers=occasion.dangers or (occasion.about,)
        )
    return ask(state, state.get(Character, loser.who), "exhaustion", loser.way, occasion, seat)


def bill_for(
    state: State,
    loser: ContestSide,
    winner: ContestSide | None,
    rules: Found,
    *,
    resisting: bool,
    money: bool,
) -> Bill:
    """Armour is no help in a test that its weight hampers, unless its wearer is `resisting` something."""
    protected = not loser.unprotected and (resisting or not loser.way.laden)
    winner = winner.against(loser.who) if winner else None
    character = state.get(Character, loser.who)
    amount, terms = _price(character, loser, winner, rules.terms("discount"), protected=protected)
    attribute = (winner or loser).way.attribute
    bill = Bill(attribute=attribute, amount=amount, terms=terms, protected=protected, money=money)
    secrets = (*loser.secrets, *(winner.secrets if winner else ()))
    secrets += tuple([one.label for one in rules.applied if one.hidden])
    if not secrets:
        return bill
    known = [Term(one.label, deed.amount) for one, deed in rules.deeds("discount") if not one.hidden]
    plain = winner.in_the_open if winner else None
    _, unaided = _price(character, loser.in_the_open, plain, known, protected=protected)
    return bill if unaided == terms else replace(bill, unaided=unaided, secrets=secrets)


def _price(
    payer: Character, loser: ContestSide, winner: ContestSide | None, natural: list[Term], *, protected: bool
) -> tuple[int, tuple[Term, ...]]:
    terms = [Term(msg("drd2-counter-threat"), payer.threat)]
    if winner and (force := winner.strength("mocne")):
        terms.append(Term(winner.name_of("mocne"), force))
    pierced = winner.most("pierce") if winner else 0
    discounts = [
        Term(item.name, -max(0, discount - pierced), protected and item.works)
        for item in payer.items
        if (discount := protection(item, (winner or loser).way.attribute))
    ]
    if (tool := tool_of(payer, loser.way)) and tool.quality:
        discounts.append(Term(msg("drd2-quality-item", item=tool.name), -1))
    if winner and winner.suffers("chabe"):
        discounts.append(Term(word("chabe"), -1))
    discounts += [Term(term.label, -(term.value or 0)) for term in natural]
    discounts += [Term(boon.label, -deed.amount) for boon, deed in loser.deeds("discount")]
    return _itemised(terms, discounts)


def _itemised(charges: list[Term], discounts: list[Term]) -> tuple[int, tuple[Term, ...]]:
    terms = [*charges, *only_largest(discounts)]
    total = sum([term.value or 0 for term in terms if term.counts])
    if total < 1:
        terms.append(Term(msg("drd2-at-least-one"), 1 - total))
    return max(1, total), tuple(terms)


def _raises_threat(state: State) -> bool:
    return state.one(Options).exhaustion_raises_threat == "yes"


def price_tag(state: State, side: ContestSide, bill: Bill, payment: Payment) -> list[Term]:
    threat = Term(msg("drd2-counter-threat"), -1 if _raises_threat(state) else 0)
    return [*payment_price(state, side, bill, payment, "exhaustion"), threat]


def exhaust(
    turn: Turn, side: ContestSide, debt: Debt, bill: Bill, payment: Payment
) -> tuple[ContestSide, list[StoryLine]]:
    """Pay to draw a lost clash, or to avert a failed test or challenge."""
    side, paid = pay_bill(turn, side, bill, payment, "exhaustion")
    result = msg("drd2-draw") if debt.winner else msg("drd2-averted")
    said, veiled = (msg("drd2-exhausts", paid=p, result=result) for p in (paid, "?"))
    lines = [StoryLine(who=side.who, what=said, veiled=veiled, bill=bill)]
    if _raises_threat(turn.state):
        lines.append(shift_threat(turn, turn.state.get(Character, side.who), 1, as_price=True))
    return side, lines


def options_for(state: State, side: ContestSide, bill: Bill) -> Iterator[Option]:
    payer = state.get(Character, side.who)
    # A creature's limit caps one exhaustion.
    capped = isinstance(payer, Creature) and bill.amount > payer.limit(bill.attribute)
    primary = True
    for key, payment in () if capped else ways_to_pay(state, side, bill):
        label = partial(_payment_label, state, side, bill, payment)
        yield Option(
            side.who,
            key,
            wording=label,
            final=True,
            waits=True,
            details=payment,
            primary=primary,
            refundable=True,
        )
        primary = False
    yield Option(side.who, "accept", final=True, waits=True, primary=primary)


def could_bribe(state: State, side: ContestSide, bill: Bill) -> bool:
    """Money mostly talks in a matter of Vliv. For anything else the GM amends the roll."""
    payer = state.get(Character, side.who)
    return (
        bill.attribute == "influence" and not bill.dire and can_act(state, payer) and groschen_of(payer) > 0
    )


def _payment_label(state: State, side: ContestSide, bill: Bill, payment: Payment) -> Words:
    """It names what is given up, and counts only the resources that are paid on top."""
    parts = split_bill(state, side, bill, payment, "exhaustion")
    items, rest = parts[1 : 1 + len(payment.damage)], parts[1 + len(payment.damage) :]
    given: list[Words] = [msg("drd2-offer-scar", level=payment.scar)] if payment.scar else []
    if items:
        given.append(msg("drd2-offer-damage", items=joined([item.label for item in items])))
    if not given:
        return msg("drd2-offer-exhaust", paid=amounts(parts))
    return joined([*given, amounts(rest)] if any(part.value for part in rest) else given, " + ")
