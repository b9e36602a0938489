"""Paying within an action: exhaustion's price, and one step that pays it from whatever there is."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Data, Label, Refusal, State, Term, Turn, Words, joined, msg, replace, with_line
from stolik.games.drd2.entries import Item, Place, Scar, reference
from stolik.games.drd2.gear import protection, tool_of
from stolik.games.drd2.money import purse_price
from stolik.games.drd2.records import Character, Creature, Hero, Sigil
from stolik.games.drd2.resources import (
    draw_on,
    listing,
    pushed_out,
    reserve,
    reserve_name,
    room_for_scar,
    take_scar,
)
from stolik.games.drd2.sides import Side
from stolik.games.drd2.terms import GROSCHEN, Attribute, Limit, coins, word

SCAR_BONUS: Final = 2


class Payment(Data):
    """What is given up besides resources: a `scar` of that level, the items at these places, and money."""

    scar: Limit = 0
    scar_name: Label = ""
    damage: Annotated[tuple[Place, ...], Meta(max_length=8)] = ()
    keep_advantage: bool = False
    groschen: Annotated[int, Meta(ge=0, le=999)] = 0


PLAIN: Final = Payment()


class Bill(Data):
    """`protected` is whether protective gear is in its proper use, and `money` whether groše are taken."""

    attribute: Attribute
    amount: int
    terms: tuple[Term, ...] = ()
    protected: bool = True
    money: bool = False


def only_largest(terms: list[Term]) -> list[Term]:
    """Of modifiers of one kind, the others are struck out."""
    largest = max(terms, key=lambda term: abs(term.value or 0) * term.counts, default=None)
    return [term if term is largest else Term(term.label, term.value, False) for term in terms]


def price(state: State, loser: Side, winner: Side | None, *, resisting: bool, money: bool = False) -> Bill:
    """Armour is no help in a test that its weight hampers, unless its wearer is `resisting` something."""
    protected = not loser.unprotected and (resisting or not loser.way.laden)
    winner = winner.against(loser.who) if winner else None
    character = state.get(Character, loser.who)
    attribute = (winner or loser).way.attribute
    terms = [Term(msg("drd2-counter-threat"), character.threat)]
    if winner and (force := winner.strength("mocne")):
        terms.append(Term(winner.name_of("mocne"), force))
    discounts = [
        Term(item.name, -discount, protected and item.works)
        for item in character.items
        if (discount := protection(item, attribute))
    ]
    if (tool := tool_of(character, loser.way)) and tool.quality:
        discounts.append(Term(msg("drd2-quality-item", item=tool.name), -1))
    if winner and "chabe" in winner.penalties:
        discounts.append(Term(word("chabe"), -1))
    terms += only_largest(discounts)
    total = sum([term.value or 0 for term in terms if term.counts])
    if total < 1:
        terms.append(Term(msg("drd2-at-least-one"), 1 - total))
    return Bill(
        attribute=attribute, amount=max(1, total), terms=tuple(terms), protected=protected, money=money
    )


def over_limit(character: Character, bill: Bill) -> bool:
    """A creature's limit caps one exhaustion."""
    return isinstance(character, Creature) and bill.amount > character.limit(bill.attribute)


def breakable(character: Character, side: Side, bill: Bill) -> dict[int, Item]:
    """The items in their proper use here, by their places on the sheet."""
    return {
        place: item
        for place, item in enumerate(character.items)
        if item.works
        and (
            reference(item.name) == side.way.tool
            or (bill.protected and protection(item, bill.attribute))
            or (bill.protected and item.kind == "shield" and bill.attribute == "body")
        )
    }


def _yield_of(item: Item) -> int:
    return 2 if item.quality else 1


def scar_room(character: Character, side: Side, attribute: Attribute) -> int:
    return 0 if attribute in dict(side.surplus) else room_for_scar(character, attribute)


def groschen_of(character: Character) -> int:
    return character.money // GROSCHEN if isinstance(character, Hero) else 0


def _sources(state: State, side: Side, attribute: Attribute, payment: Payment) -> list[Term]:
    """All that there is to pay with, in the order in which it goes. The last four are counters."""
    character = state.get(Character, side.who)
    from_scar = payment.scar + SCAR_BONUS if payment.scar else dict(side.surplus).get(attribute, 0)
    sigil = state.maybe(Sigil, side.sigil)
    return [
        Term(msg("drd2-from-scar"), from_scar),
        *(Term(character.items[place].name, _yield_of(character.items[place])) for place in payment.damage),
        Term(msg("drd2-coin-groschen"), payment.groschen),
        Term(msg("drd2-record-sigil"), sigil.resources if sigil else 0),
        Term(msg("drd2-counter-advantage"), 0 if payment.keep_advantage else character.advantage),
        Term(reserve_name(character, attribute), reserve(state, character, attribute)),
    ]


def funds(state: State, side: Side, attribute: Attribute) -> int:
    return sum([source.value or 0 for source in _sources(state, side, attribute, PLAIN)])


def split(state: State, side: Side, bill: Bill, payment: Payment, rule: str) -> list[Term]:
    """How much comes from each source, or a refusal in the name of `rule`."""
    character = state.get(Character, side.who)
    if payment.scar and payment.scar > scar_room(character, side, bill.attribute):
        raise Refusal(msg("drd2-error-no-scar"), rule="scar")
    if payment.damage:
        usable = breakable(character, side, bill)
        if len(usable.keys() & payment.damage) < len(payment.damage):
            raise Refusal(msg("drd2-error-no-damage"), rule="item-damage")
    if payment.groschen and not bill.money:
        raise Refusal(msg("drd2-error-money-not-taken"), rule="money")
    if payment.groschen > groschen_of(character):
        raise Refusal(msg("drd2-error-money", price=coins(payment.groschen * GROSCHEN)), rule="money")
    owed, parts = bill.amount, []
    for source in _sources(state, side, bill.attribute, payment):
        taken = min(owed, source.value or 0)
        parts.append(Term(source.label, taken))
        owed -= taken
    if owed:
        what = reserve_name(character, bill.attribute)
        raise Refusal(msg("drd2-error-cannot-pay", amount=bill.amount, of=what), rule=rule)
    return parts


def payment_price(state: State, side: Side, bill: Bill, payment: Payment, rule: str) -> list[Term]:
    """All that a payment takes, as a button shows it."""
    _, *items, money, sigil, advantage, own = split(state, side, bill, payment, rule)
    given: list[Words] = [msg("drd2-for-a-scar", level=payment.scar)] if payment.scar else []
    given += [msg("drd2-offer-damage", items=item.label) for item in items]
    if payment.scar:
        character = state.get(Character, side.who)
        own = Term(own.label, max(own.value or 0, pushed_out(state, character, bill.attribute, payment.scar)))
    hellers = purse_price((money.value or 0) * GROSCHEN)
    return [*(Term(each, None) for each in given), *hellers, sigil, advantage, own]


def settle(turn: Turn, side: Side, bill: Bill, payment: Payment, rule: str) -> tuple[Side, Words]:
    """Pay, and say with what. A scar lowers the limit only after the resources have been spent."""
    character, attribute = turn.state.get(Character, side.who), bill.attribute
    parts = split(turn.state, side, bill, payment, rule)
    from_scar, *_, from_purse, from_sigil, from_advantage, own = (part.value or 0 for part in parts)
    if from_purse:
        turn.pay(character, Hero.money, from_purse * GROSCHEN)
    if from_sigil and side.sigil:
        turn.pay(turn.state.get(Sigil, side.sigil), Sigil.resources, from_sigil)
    if from_advantage:
        turn.pay(character, Character.advantage, from_advantage)
    draw_on(turn, character, attribute, own)
    said = [listing(parts)]
    surplus = dict(side.surplus)
    if payment.scar:
        scar = Scar(name=payment.scar_name.strip(), attribute=attribute, level=payment.scar)
        take_scar(turn, character, scar)
        side = replace(side, scars=(*side.scars, scar))
        surplus[attribute] = scar.level + SCAR_BONUS
        said.append(msg("drd2-scar-taken", scar=scar.label, level=scar.level))
    if from_scar:
        surplus[attribute] -= from_scar
    said += [damage(turn, character, place) for place in payment.damage]
    damaged = (*side.damaged, *(reference(character.items[place].name) for place in payment.damage))
    return replace(side, surplus=tuple(surplus.items()), damaged=damaged), joined(said, " · ")


def damage(turn: Turn, character: Character, place: int) -> Words:
    items = turn.fresh(character).items
    turn.set(character, Character.items, with_line(items, place, replace(items[place], damaged=True)))
    return msg("drd2-item-damaged", item=items[place].name)


def ways_to_pay(state: State, side: Side, bill: Bill) -> Iterator[tuple[str, Payment]]:
    """The payments worth a button: resources, money, the lightest scar that does, one item, or else all."""
    character = state.get(Character, side.who)
    if over_limit(character, bill):
        return
    short = bill.amount - funds(state, side, bill.attribute)
    room, items = scar_room(character, side, bill.attribute), breakable(character, side, bill)
    found = [("exhaust", PLAIN)] if short <= 0 else []
    if bill.money and (groschen := min(bill.amount, groschen_of(character), 999)) >= max(1, short):
        found.append(("money", Payment(groschen=groschen)))
    if (level := max(1, short - SCAR_BONUS)) <= room:
        found.append(("scar", Payment(scar=level)))
    found += [
        (f"damage:{at}", Payment(damage=(at,))) for at, item in items.items() if _yield_of(item) >= short
    ]
    if not found and items:
        places = tuple(items)[:8]
        short -= sum([_yield_of(items[place]) for place in places])
        if (level := max(1, short - SCAR_BONUS) if short > 0 else 0) <= room:
            found.append(("damage:all", Payment(scar=level, damage=places)))
    yield from found
