"""Exhaustion: what it costs to avert a lost roll, the ways to pay that are offered, and paying."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct

from stolik.core import Data, Found, Id, Option, Seat, State, Term, Turn, Words, joined, msg, replace
from stolik.games.drd2.abilities.boons import Boon, deeds_of
from stolik.games.drd2.abilities.tags import Occasion, ask, withstanding
from stolik.games.drd2.actions.costs.difficulty import only_largest
from stolik.games.drd2.actions.costs.payments import (
    PLAIN,
    Bill,
    Payment,
    dearer_ways,
    funds,
    groschen_of,
    pay_bill,
    payment_price,
    split_bill,
)
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide, total_of
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.resources import amounts
from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.equipment.gear import protection, tool_of
from stolik.games.drd2.records import Options
from stolik.games.drd2.terms import Attribute, word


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
        occasion = replace(
            occasion, against=loser.way.attribute, dangers=occasion.dangers or (occasion.about,)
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
    payer = state.get(Character, loser.who)
    natural = tuple(rules.terms("discount")) if rules.applied else ()
    bill = _bill(
        payer.threat, payer.items, loser.way, loser.boons, natural, _blow(loser, winner), protected, money
    )
    secrets = loser.secrets + winner.secrets if winner else loser.secrets
    for one in rules.applied:
        secrets += (one.label,) if one.hidden else ()
    if not secrets:
        return bill
    known = tuple([Term(one.label, deed.amount) for one, deed in rules.deeds("discount") if not one.hidden])
    boons, blow = loser.in_the_open.boons, _blow(loser, winner.in_the_open if winner else None)
    unaided = _bill(payer.threat, payer.items, loser.way, boons, known, blow, protected, money).terms
    return bill if unaided == bill.terms else replace(bill, unaided=unaided, secrets=secrets)


class _Blow(Struct, frozen=True, gc=False):
    """What a price takes from its cause. `force` is the strength of mocně, and `feeble` is chabě."""

    attribute: Attribute
    force: int = 0
    pierces: int = 0
    feeble: bool = False


def _blow(loser: ContestSide, winner: ContestSide | None) -> _Blow:
    if winner is None:
        return _Blow(loser.way.attribute)
    winner = winner.against(loser.who)
    return _Blow(
        winner.way.attribute, winner.strength("mocne"), winner.most("pierce"), winner.suffers("chabe")
    )


@lru_cache(maxsize=4096)
def _bill(
    threat: int,
    items: tuple[Item, ...],
    way: Way,
    boons: tuple[Boon, ...],
    natural: tuple[Term, ...],
    blow: _Blow,
    protected: bool,
    money: bool,
) -> Bill:
    """The first five are the payer's."""
    terms = [Term(msg("drd2-counter-threat"), threat)]
    if blow.force:
        terms.append(Term(word("velmi-mocne" if blow.force > 1 else "mocne"), blow.force))
    discounts = [
        Term(item.name, -max(0, discount - blow.pierces), protected and item.works)
        for item in items
        if (discount := protection(item, blow.attribute))
    ]
    if (tool := tool_of(items, way)) and tool.quality:
        discounts.append(Term(msg("drd2-quality-item", item=tool.name), -1))
    if blow.feeble:
        discounts.append(Term(word("chabe"), -1))
    discounts += [Term(term.label, -(term.value or 0)) for term in natural]
    discounts += [Term(boon.label, -deed.amount) for boon, deed in deeds_of(boons, "discount")]
    terms += only_largest(discounts)
    if (total := total_of(terms)) < 1:
        terms.append(Term(msg("drd2-at-least-one"), 1 - total))
    return Bill(
        attribute=blow.attribute, amount=max(1, total), terms=tuple(terms), protected=protected, money=money
    )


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
    said, veiled = _exhausting(paid, debt.winner is not None)
    lines = [StoryLine(who=side.who, what=said, veiled=veiled, bill=bill)]
    if _raises_threat(turn.state):
        lines.append(shift_threat(turn, turn.state.get(Character, side.who), 1, as_price=True))
    return side, lines


@lru_cache(maxsize=256)
def _exhausting(paid: Words, draws: bool) -> tuple[Words, Words]:
    """With what is paid, and without."""
    result = msg("drd2-draw") if draws else msg("drd2-averted")
    return msg("drd2-exhausts", paid=paid, result=result), msg("drd2-exhausts", paid="?", result=result)


def options_for(state: State, side: ContestSide, bill: Bill) -> Iterator[Option]:
    payer, first = state.get(Character, side.who), True
    # A creature's limit caps one exhaustion.
    if type(payer) is not Creature or bill.amount <= payer.limit(bill.attribute):
        if (short := bill.amount - funds(state, side, bill)) <= 0:
            yield _paying(state, side, bill, "exhaust", PLAIN, first)
            first = False
        for key, payment in dearer_ways(state, side, bill, short):
            yield _paying(state, side, bill, key, payment, first)
            first = False
    yield Option(side.who, "accept", final=True, waits=True, primary=first)


def _paying(state: State, side: ContestSide, bill: Bill, key: str, payment: Payment, first: bool) -> Option:
    label = partial(_payment_label, state, side, bill, payment)
    return Option(
        side.who, key, wording=label, final=True, waits=True, details=payment, primary=first, refundable=True
    )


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
