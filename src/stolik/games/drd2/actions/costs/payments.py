"""Payments within an action, from a scar, damaged gear, money, a sigil, Advantage and resources."""

from functools import lru_cache
from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Data, Label, Refusal, State, Term, Turn, Words, joined, msg, replace
from stolik.games.drd2.abilities.lending import draw_loans, lent
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.resources import amounts, draw_on, reserve, reserve_name
from stolik.games.drd2.characters.scars import pushed_out, room_for_scar, take_scar
from stolik.games.drd2.characters.sheet_lines import Item, Place, Scar, line_key
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.equipment.damage import damage_item, yield_of
from stolik.games.drd2.equipment.gear import protection
from stolik.games.drd2.equipment.money import purse_price
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import GROSCHEN, Attribute, Limit, coins

SCAR_BONUS: Final = 2
_SCAR: Final = msg("drd2-from-scar")
_GROSCHEN: Final = msg("drd2-coin-groschen")
_SIGIL: Final = msg("drd2-record-sigil")
_ADVANTAGE: Final = msg("drd2-counter-advantage")
_UNSAID: Final = joined([], " · ")


class Payment(Data):
    """What is given up besides resources: a `scar` of that level, the items at these places, and money."""

    scar: Limit = 0
    scar_name: Label = ""
    damage: Annotated[tuple[Place, ...], Meta(max_length=8)] = ()
    keep_advantage: bool = False
    groschen: Annotated[int, Meta(ge=0, le=999)] = 0


PLAIN: Final = Payment()


class Bill(Data, cache_hash=True):
    """A price to pay. `protected`: protective gear is in its proper use. `money`: groše are taken.

    A `dire` one is paid only from a new scar or damaged gear.
    `unaided` are the terms for those who may not know of the `secrets`, the hidden rules that bear on it.
    """

    attribute: Attribute
    amount: int
    terms: tuple[Term, ...] = ()
    protected: bool = True
    money: bool = False
    unaided: tuple[Term, ...] | None = None
    secrets: tuple[Words, ...] = ()
    dire: bool = False

    @property
    def is_exhaustion(self) -> bool:
        """No other price is itemised."""
        return bool(self.terms)


def own_bill(side: ContestSide, amount: int) -> Bill:
    """For a difficulty or a maneuver, which are paid in the attribute of one's own action."""
    return _plain_bill(side.way.attribute, amount)


@lru_cache(maxsize=128)
def _plain_bill(attribute: Attribute, amount: int) -> Bill:
    return Bill(attribute=attribute, amount=amount)


def breakable(character: Character, side: ContestSide, bill: Bill) -> dict[int, Item]:
    """The items in their proper use here, by their places on the sheet."""
    return {
        place: item
        for place, item in enumerate(character.items)
        if (item.works or (not item.damaged and side.deeds("break-makeshift")))
        and (
            line_key(item.name) == side.way.tool
            or (bill.protected and protection(item, bill.attribute))
            or (bill.protected and item.kind == "shield" and bill.attribute == "body")
        )
    }


def scar_room(character: Character, side: ContestSide, attribute: Attribute) -> int:
    return 0 if attribute in dict(side.surplus) else room_for_scar(character, attribute)


def groschen_of(character: Character) -> int:
    return character.money // GROSCHEN if isinstance(character, Hero) else 0


def _scar_bonus(side: ContestSide, attribute: Attribute) -> int:
    return SCAR_BONUS + side.most("richer-scar", attribute, "any")


def _yield(side: ContestSide, item: Item) -> int:
    return side.most("break-makeshift") if item.makeshift else yield_of(item) + side.most("richer-damage")


def _sources(state: State, side: ContestSide, bill: Bill, payment: Payment) -> list[int]:
    """All that there is to pay with, in the order in which it goes: a scar, any items, and five counters."""
    character, attribute = state.get(Character, side.who), bill.attribute
    if payment.scar:
        held = [payment.scar + _scar_bonus(side, attribute)]
    else:
        held = [dict(side.surplus).get(attribute, 0) if side.surplus else 0]
    for place in payment.damage:
        held.append(_yield(side, character.items[place]))
    if bill.dire:
        return held + [0] * 5
    sigil = state.maybe(Sigil, side.sigil) if side.sigil else None
    loans = lent(state, side.who, attribute, exhaustion=bill.is_exhaustion).value or 0
    held += (
        payment.groschen,
        sigil.resources if sigil else 0,
        loans,
        0 if payment.keep_advantage else character.advantage,
        reserve(state, character, attribute),
    )
    return held


def _named(state: State, side: ContestSide, bill: Bill, payment: Payment, parts: list[int]) -> list[Term]:
    """Amounts from the `_sources`, each with its name."""
    character = state.get(Character, side.who)
    items = [character.items[place].name for place in payment.damage]
    loans = lent(state, side.who, bill.attribute, exhaustion=bill.is_exhaustion).label
    names = [_SCAR, *items, _GROSCHEN, _SIGIL, loans, _ADVANTAGE, reserve_name(character, bill.attribute)]
    return list(map(Term, names, parts))


def funds(state: State, side: ContestSide, bill: Bill) -> int:
    return sum(_sources(state, side, bill, PLAIN))


def split_bill(state: State, side: ContestSide, bill: Bill, payment: Payment, rule: str) -> list[Term]:
    """How much comes from each source, or a refusal in the name of `rule`."""
    return _named(state, side, bill, payment, check_payment(state, side, bill, payment, rule))


def check_payment(state: State, side: ContestSide, bill: Bill, payment: Payment, rule: str) -> list[int]:
    """`split_bill`, without the names."""
    character = state.get(Character, side.who)
    if payment.scar and payment.scar > scar_room(character, side, bill.attribute):
        raise Refusal(msg("drd2-error-no-scar"), rule="scar")
    if payment.damage:
        usable = breakable(character, side, bill)
        if len(usable.keys() & payment.damage) < len(payment.damage):
            raise Refusal(msg("drd2-error-no-damage"), rule="item-damage")
    if payment.groschen and not bill.money:
        raise Refusal(msg("drd2-error-money-not-taken"), rule="money")
    if payment.groschen and payment.groschen > groschen_of(character):
        raise Refusal(msg("drd2-error-money", price=coins(payment.groschen * GROSCHEN)), rule="money")
    owed, parts = bill.amount, _sources(state, side, bill, payment)
    for place, held in enumerate(parts):
        if held:
            parts[place] = held if held < owed else owed
            owed -= parts[place]
    if owed and bill.dire:
        raise Refusal(msg("drd2-only-scars-pay"), rule=rule)
    if owed:
        what = reserve_name(character, bill.attribute)
        raise Refusal(msg("drd2-error-cannot-pay", amount=bill.amount, of=what), rule=rule)
    return parts


def payment_price(state: State, side: ContestSide, bill: Bill, payment: Payment, rule: str) -> list[Term]:
    """All that a payment takes, as a button shows it."""
    _, *items, money, sigil, loans, advantage, own = split_bill(state, side, bill, payment, rule)
    given: list[Words] = [msg("drd2-for-a-scar", level=payment.scar)] if payment.scar else []
    given += [msg("drd2-offer-damage", items=item.label) for item in items]
    if payment.scar:
        character = state.get(Character, side.who)
        own = Term(own.label, max(own.value or 0, pushed_out(state, character, bill.attribute, payment.scar)))
    hellers = purse_price((money.value or 0) * GROSCHEN)
    return [*(Term(each, None) for each in given), *hellers, sigil, loans, advantage, own]


def pay_bill(
    turn: Turn, side: ContestSide, bill: Bill, payment: Payment, rule: str
) -> tuple[ContestSide, Words]:
    """Pay, and say with what. A scar lowers the limit only after the resources have been spent."""
    character, attribute = turn.state.get(Character, side.who), bill.attribute
    parts = check_payment(turn.state, side, bill, payment, rule)
    said = [] if turn.quiet else [amounts(_named(turn.state, side, bill, payment, parts))]
    from_scar, *_, from_purse, from_sigil, from_loans, from_advantage, own = parts
    if from_purse:
        turn.pay(character, Hero.money, from_purse * GROSCHEN)
    if from_sigil and side.sigil:
        turn.pay(turn.state.get(Sigil, side.sigil), Sigil.resources, from_sigil)
    if from_loans:
        draw_loans(turn, side.who, attribute, from_loans, exhaustion=bill.is_exhaustion)
    if from_advantage:
        turn.pay(character, Character.advantage, from_advantage)
    draw_on(turn, character, attribute, own)
    if not (payment.scar or payment.damage or from_scar):
        return side, joined(said, " · ") if said else _UNSAID
    surplus = dict(side.surplus)
    if payment.scar:
        scar = Scar(name=payment.scar_name.strip(), attribute=attribute, level=payment.scar)
        take_scar(turn, character, scar)
        side = replace(side, scars=(*side.scars, scar))
        surplus[attribute] = scar.level + _scar_bonus(side, attribute)
        said.append(msg("drd2-scar-taken", scar=scar.label, level=scar.level))
    if from_scar:
        surplus[attribute] -= from_scar
    said += [damage_item(turn, character, place) for place in payment.damage]
    damaged = (*side.damaged, *(line_key(character.items[place].name) for place in payment.damage))
    return replace(side, surplus=tuple(surplus.items()), damaged=damaged), joined(said, " · ")


def dearer_ways(state: State, side: ContestSide, bill: Bill, short: int) -> list[tuple[str, Payment]]:
    """The other payments worth a button, if funds are so much `short` of the bill.

    They are money, the lightest scar that does, one item, or else all.
    """
    character, bonus = state.get(Character, side.who), _scar_bonus(side, bill.attribute)
    room, items = scar_room(character, side, bill.attribute), breakable(character, side, bill)
    found = []
    if bill.money and (groschen := min(bill.amount, groschen_of(character), 999)) >= max(1, short):
        found.append(("money", Payment(groschen=groschen)))
    if (level := max(1, short - bonus)) <= room:
        found.append(("scar", Payment(scar=level)))
    found += [
        (f"damage:{at}", Payment(damage=(at,))) for at, item in items.items() if _yield(side, item) >= short
    ]
    if short > 0 and not found and items:
        places = tuple(items)[:8]
        short -= sum([_yield(side, items[place]) for place in places])
        if (level := max(1, short - bonus) if short > 0 else 0) <= room:
            found.append(("damage:all", Payment(scar=level, damage=places)))
    return found
