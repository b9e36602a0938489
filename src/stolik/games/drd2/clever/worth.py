"""What things are worth in a conflict, counted in resources.

An ability is judged by its deeds, which come from a closed list, so a new one needs nothing here.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Final

from stolik.core import Clause, Deed, Forecast, Found, State, Words, effects_on, name_key
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.abilities.triggers import CALLS
from stolik.games.drd2.abilities.vocabulary import VOCABULARY
from stolik.games.drd2.actions.costs.exhaustion import bill_for
from stolik.games.drd2.actions.dice import WIN, clashed, total
from stolik.games.drd2.actions.kit import kit_of
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.resources import can_pay, reserve
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.conflict.maneuvers import obstacle_to, priced
from stolik.games.drd2.magic.spells import results_of
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import ATTRIBUTES, Attribute

Odds = Callable[[Forecast], Mapping[Any, float]]

OUT: Final = 8.0
"""A fighter who is taken out."""
THREAT: Final = 2.0
"""A point of it is paid about twice more."""
FIRST: Final = 0.5
"""Acting before an enemy, as a share of the action's worth: it may take them out before they strike."""

_UNPRESSED: Final = 0.5
"""Blows fall on Tělo, so the other resources are spent more lightly."""
_ROUNDS_AHEAD: Final = 3

_FOR_EACH_POINT: Final = {
    **dict.fromkeys(("advantage", "discount", "pierce"), 1.0),
    **dict.fromkeys(("add", "richer-scar", "richer-damage", "break-makeshift"), 0.6),
    **dict.fromkeys(("maneuvers", "ease", "ease-scars", "lighten"), 0.3),
    "scar": -2.0,
    "hamper": -1.0,
    "dearer": -0.5,
}
_ONCE: Final = {
    "free": 0.7,
    "mastery": 1.2,
    "rally": THREAT,
    "unstoppable": THREAT,
    **dict.fromkeys(("guard", "guarded", "resist", "free-broadly", "counts-as"), 0.5),
    **dict.fromkeys(("free-swiftly", "very-swiftly"), 0.2),
    "slowly": -0.2,
    **dict.fromkeys(("damage", "penalty", "no-maneuvers", "force-action"), -1.0),
    **dict.fromkeys(("take-out", "control"), -OUT),
}


def spending(state: State, one: Character, attribute: Attribute, amount: int) -> float:
    """What it is to pay that much, or to fail to."""
    if not amount:
        return 0
    if not can_pay(state, one, attribute, amount):
        return amount + THREAT
    return amount * (_UNPRESSED if isinstance(one, Hero) and attribute != "body" else 1)


def lead(odds: Odds, initiative: int) -> float:
    """The chance to act before an enemy who rolls plainly."""
    theirs = odds(Forecast(total, (0, 0)))
    return (
        sum([chance for each, chance in theirs.items() if each < initiative]) + theirs.get(initiative, 0) / 2
    )


@lru_cache(maxsize=64)
def usual_lead(odds: Odds, initiative: Forecast) -> float:
    return sum([chance * lead(odds, each) for each, chance in odds(initiative).items()])


def price_for(state: State, loser: Character, winner: ContestSide) -> int:
    side = waiting_side(loser, winner.way.attribute)
    return bill_for(state, side, winner, Found(), resisting=True, money=False).amount


def of_price(state: State, loser: Character, attribute: Attribute, price: int, landing: float = OUT) -> float:
    """Of a win to its winner: what the loser pays, or else what lands."""
    capped = isinstance(loser, Creature) and price > loser.limit(attribute)
    return landing if capped or not can_pay(state, loser, attribute, price) else min(price, landing)


def of_win(state: State, side: ContestSide, loser: Character) -> float:
    """With mocně, if that is still to be had and pays."""
    attribute, landing = side.way.attribute, of_landing(state, side, loser)
    price = price_for(state, loser, side)
    worth = of_price(state, loser, attribute, price, landing)
    if worth < landing and not obstacle_to(side, "mocne", quick=quick_game(state)):
        winner, (mighty, cost) = (
            state.get(Character, side.who),
            priced(kit_of(state, side.who), side, "mocne"),
        )
        more = of_price(state, loser, attribute, price + mighty.strength("mocne"), landing)
        return max(worth, more - spending(state, winner, attribute, cost.value or 0))
    return worth


def of_landing(state: State, side: ContestSide, target: Character) -> float:
    return of_spell(state, state.get(Character, side.who), side.way, target) if side.way.has_result else OUT


def of_spell(state: State, caster: Character, way: Way, target: Character) -> float:
    written = ask(state, caster, "cast", way, Occasion(other=target)).applied
    rules = (*results_of(way, borne=True, foolish=False), *(each.rule for each in written))
    return sum([of_rule(state, caster, way.label, rule, target) for rule in rules])


def of_clash(odds: Odds, state: State, side: ContestSide, other: Character, bonus: int, edge: int) -> float:
    """To that side, against the `other` with its bonus and edge, less what the attempt costs."""
    own, attribute = state.get(Character, side.who), side.way.attribute
    # One who has the mastery adds the third die when it is needed, which is about as good.
    mine = side.edge or int(side.masters("presne", ready=True))
    wins = odds(Forecast(clashed, (mine, edge, side.bonus - bonus, 0))).get(WIN.key, 0)
    loss = spending(state, own, attribute, own.threat)
    return wins * of_win(state, side, other) - (1 - wins) * loss - of_outlay(state, side)


def of_outlay(state: State, side: ContestSide) -> float:
    own = state.get(Character, side.who)
    due = [boon for boon in side.boons if boon.standing == "due"]
    at_once = [of_rule(state, own, boon.name, boon.rule, None, _changes(boon.rule.do)) for boon in due]
    return spending(state, own, side.way.attribute, side.outlay) - sum(at_once)


def _changes(deeds: Iterable[Deed]) -> list[Deed]:
    """Those that do not show in a roll's odds."""
    return [deed for deed in deeds if deed.deed in ("advantage", "threat", "regain", "effect", "pierce")]


def of_rule(
    state: State,
    owner: Character,
    name: Words,
    rule: Clause,
    other: Character | None,
    deeds: Iterable[Deed] | None = None,
) -> float:
    """To its owner's side, less its cost."""
    if rule.to in VOCABULARY.whom:
        whom = list(VOCABULARY.whom[rule.to](state, owner))
    else:
        whom = [owner] if rule.to == "self" else [other] if other else []
    worth = sum(
        _of_deed(state, deed, one, name) * (1 if one.with_party == owner.with_party else -1)
        for deed in (rule.do if deeds is None else deeds)
        for one in whom
    )
    for attribute in ATTRIBUTES:
        if rule.pay == attribute:
            return worth - spending(state, owner, attribute, rule.cost)
    return worth - rule.cost * {"threat": THREAT, "materials": 0.1}.get(rule.pay, 1)


def _of_held(state: State, rule: Clause, bearer: Character, name: Words) -> float:
    """To its bearer, who stands in for whomever the rule will reach."""
    worth = sum([_of_deed(state, deed, bearer, name) for deed in rule.do])
    return -worth if rule.to in ("target", "foes") else worth


def _of_deed(state: State, deed: Deed, one: Character, name: Words) -> float:
    """To the one whom it is done to."""
    if deed.deed == "threat":
        return -THREAT * max(deed.amount, 1 - one.threat)
    if deed.deed == "regain":
        attribute = next(each for each in ATTRIBUTES if each == deed.what)
        room = one.limit(attribute) - reserve(state, one, attribute) if one.playable else deed.amount
        return min(deed.amount, room) * (1 if attribute == "body" else _UNPRESSED)
    if deed.deed == "effect":
        if any(name_key(each.name) == name_key(deed.text or name) for each in effects_on(state, one.id)):
            return 0
        rounds = min(max(1, deed.amount), _ROUNDS_AHEAD) if deed.until == "round" else _ROUNDS_AHEAD
        return rounds * sum([_of_held(state, rule, one, name) for rule in deed.rules])
    if deed.deed in CALLS:
        # It holds what follows from either result, and one of the two comes.
        held = sum([_of_held(state, rule, one, name) for rule in deed.rules])
        return held / 2 - (deed.deed != "test")
    return _FOR_EACH_POINT.get(deed.deed, 0) * deed.amount + _ONCE.get(deed.deed, 0)
