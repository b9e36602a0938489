"""Resources, and who pays from which: a hero's attributes, a helper's Bond, Sudba, and Advantage."""

from stolik.core import Refusal, State, Term, Turn, Words, joined, msg
from stolik.games.drd2.characters.sheets import LEFT, Character, Creature, Hero
from stolik.games.drd2.characters.sudba import sudba_pool
from stolik.games.drd2.terms import Attribute, word


def reserve(state: State, character: Character, attribute: Attribute) -> int:
    """What it can pay with, Advantage aside."""
    if type(character) is Hero:
        return character.left(attribute)
    creature = state.get(Creature, character.id)
    if creature.master is not None:
        return creature.bond
    return max(0, creature.sudba - creature.spent) if creature.pays_alone else sudba_pool(state)


def reserve_name(character: Character, attribute: Attribute) -> Words:
    if type(character) is Hero:
        return word(attribute)
    return msg("drd2-counter-bond") if character.with_party else msg("drd2-counter-sudba")


def draw_on(turn: Turn, character: Character, attribute: Attribute, amount: int) -> None:
    if type(character) is Hero:
        turn.pay_named(character.id, LEFT[attribute], amount)
    elif character.with_party:
        turn.pay(character, Creature.bond, amount)
    else:
        turn.pay(character, Creature.spent, -amount)


def can_pay(state: State, character: Character, attribute: Attribute, amount: int) -> bool:
    short = amount - character.advantage
    return short <= 0 or short <= reserve(state, character, attribute)


def check_can_pay(state: State, character: Character, attribute: Attribute, amount: int, rule: str) -> None:
    if not can_pay(state, character, attribute, amount):
        raise Refusal(
            msg("drd2-error-cannot-pay", amount=amount, of=reserve_name(character, attribute)), rule
        )


def shares(character: Character, attribute: Attribute, amount: int) -> list[Term]:
    """How a small cost outside any action is paid. Advantage goes first, since it ends with the conflict."""
    advantage = min(amount, character.advantage)
    own = Term(reserve_name(character, attribute), amount - advantage)
    return [Term(msg("drd2-counter-advantage"), advantage), own]


def pay(turn: Turn, character: Character, attribute: Attribute, amount: int) -> Words:
    paid = amounts(shares(character, attribute, amount))
    draw_on(turn, character, attribute, amount - turn.pay(character, Character.advantage, amount))
    return paid


def amounts(parts: list[Term]) -> Words:
    return joined([msg("drd2-amount", amount=p.value, of=p.label) for p in parts if p.value], " + ")
