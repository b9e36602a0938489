"""Fees: what rules cost, and paying for those that a side of a roll has brought into play."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from stolik.core import (
    Applied,
    Currency,
    Refusal,
    State,
    Term,
    Turn,
    carry_out,
    effects_on,
    msg,
    replace,
)
from stolik.games.drd2.abilities.boons import Boon
from stolik.games.drd2.abilities.lending import draw_loans, lent
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.resources import can_pay, pay, reserve, reserve_name, shares
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import ATTRIBUTES, Attribute, word


def _resources(attribute: Attribute) -> Currency:
    """A loan goes first, then Advantage. A creature pays from its Sudba or its Bond."""

    def own_part(state: State, payer: Character, amount: int) -> int:
        return max(0, amount - (lent(state, payer.id, attribute).value or 0))

    def price(state: State, payer: Character, amount: int) -> list[Term]:
        own = own_part(state, payer, amount)
        return [Term(lent(state, payer.id, attribute).label, amount - own), *shares(payer, attribute, own)]

    return Currency(
        attribute,
        word(attribute),
        can_pay=lambda state, payer, amount: can_pay(state, payer, attribute, own_part(state, payer, amount)),
        pay=lambda turn, payer, amount: pay(
            turn, payer, attribute, draw_loans(turn, payer.id, attribute, amount)
        ),
        price=price,
    )


CURRENCIES: Final = (
    *(_resources(attribute) for attribute in ("soul", "influence", "body")),
    Currency("materials", msg("drd2-counter-materials"), counter="materials"),
    Currency("advantage", msg("drd2-counter-advantage"), counter="advantage"),
    Currency("threat", msg("drd2-counter-threat"), counter="threat", rises=True),
)


def _applied(state: State, side: ContestSide, boon: Boon, *, on_card: bool = True) -> Applied:
    """Reminders that are `on_card` are not logged. Outside a conflict no rounds count uses."""
    rule, home = boon.rule, boon.key.partition(":")[0]
    effects = effects_on(state, side.who) if home in ("effect", "hidden-effect") else ()
    if rule.per == "round" and not conflict_of(state).round:
        rule = replace(rule, uses=0, per="")
    deeds = tuple([deed for deed in rule.do if not (on_card and deed.deed == "remind")])
    line = next(
        (effect for effect in effects if (effect.name, effect.hidden) == (boon.name, home != "effect")), None
    )
    return Applied(
        boon.key, boon.name, boon.label, rule, deeds, side.who, boon.other, line, boon.secret is not None
    )


def fee_price(state: State, side: ContestSide, beside: Sequence[Term] = ()) -> list[Term]:
    """What the boons that are due take, or a refusal. `beside` is the price of what is paid with them."""
    due = [boon for boon in side.boons if boon.standing == "due" and (boon.rule.cost or boon.rule.uses)]
    if not due:
        return []
    payer, terms = state.get(Character, side.who), []
    taken = Counter({term.label: term.value or 0 for term in beside})

    def take(source: Term, owed: int) -> int:
        if amount := min(owed, (source.value or 0) - taken[source.label]):
            taken[source.label] += amount
            terms.append(Term(source.label, amount))
        return owed - amount

    for boon in due:
        rule, owed = boon.rule, boon.rule.cost
        for source in (sources := _sources(state, payer, rule.pay)):
            owed = take(source, owed)
        if sources and owed:
            raise Refusal(msg("drd2-error-cannot-pay", amount=rule.cost, of=sources[-1].label), "abilities")
        rest = replace(boon, rule=replace(rule, cost=owed))
        terms += _applied(state, side, rest).price(state)
    return terms


def _sources(state: State, payer: Character, currency: str) -> list[Term]:
    advantage = Term(msg("drd2-counter-advantage"), payer.advantage)
    for attribute in ATTRIBUTES:
        if currency == attribute:
            own = Term(reserve_name(payer, attribute), reserve(state, payer, attribute))
            return [lent(state, payer.id, attribute), advantage, own]
    if currency == "materials":
        return [Term(msg("drd2-counter-materials"), payer.materials if isinstance(payer, Hero) else 0)]
    return [advantage] if currency == "advantage" else []


def with_fees(state: State, side: ContestSide, price: list[Term]) -> list[Term]:
    """The price with the fees added in, one term for each thing that is taken."""
    if not (side.boons and (fees := fee_price(state, side, price))):
        return price
    terms: dict[object, Term] = {}
    for term in (*price, *fees):
        old = terms.get(term.label)
        terms[term.label] = Term(term.label, old.value + (term.value or 0)) if old and old.value else term
    return list(terms.values())


def settle(turn: Turn, side: ContestSide, *, on_card: bool = True, named: bool = False) -> ContestSide:
    """Pay for the boons that are due, and do what they do at once. Those that are `named` get no line."""
    due = []
    for boon in side.boons:
        if boon.standing == "due":
            carry_out(
                turn, _applied(turn.state, side, boon, on_card=on_card), named=named and not boon.secret
            )
            due.append(boon)
    return side.with_standing("on", *due) if due else side
