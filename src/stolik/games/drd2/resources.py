"""Who pays from what: a hero's attributes, a helper's Bond, the creatures' Sudba, and Advantage."""

from stolik.core import Seat, State, Term, Turn, Words, joined, msg
from stolik.games.drd2.entries import MOST_LINES, Scar
from stolik.games.drd2.records import Character, Creature, Hero, conflict_of
from stolik.games.drd2.terms import ATTRIBUTES, Attribute, word


def pool_members(state: State) -> list[Creature]:
    """Not the hidden, or the pool would give them away. One that fell in this conflict still counts."""
    return [
        creature
        for creature in state.all(Creature)
        if creature.master is None
        and not creature.hidden
        and (creature.footing is not None or (not creature.out and state.on_stage(creature)))
    ]


def sudba_pool(state: State) -> int:
    members = pool_members(state)
    whole = max([creature.sudba for creature in members]) + len(members) - 1 if members else 0
    return max(0, whole + conflict_of(state).extra_sudba - sum([creature.spent for creature in members]))


def pool_is_open(state: State, seat: Seat) -> bool:
    return all(creature.shows_numbers_to(seat) for creature in pool_members(state))


def reserve(state: State, character: Character, attribute: Attribute) -> int:
    """What it can pay with, Advantage aside."""
    if isinstance(character, Hero):
        return character.left(attribute)
    creature = state.get(Creature, character.id)
    if creature.master is not None:
        return creature.bond
    return max(0, creature.sudba - creature.spent) if creature.hidden else sudba_pool(state)


def reserve_name(character: Character, attribute: Attribute) -> Words:
    if isinstance(character, Hero):
        return word(attribute)
    return msg("drd2-counter-bond") if character.with_party else msg("drd2-counter-sudba")


def draw_on(turn: Turn, character: Character, attribute: Attribute, amount: int) -> None:
    if isinstance(character, Hero):
        turn.pay_named(character.id, f"{attribute}_left", amount)
    elif character.with_party:
        turn.pay(character, Creature.bond, amount)
    else:
        turn.pay(character, Creature.spent, -amount)


def can_pay(state: State, character: Character, attribute: Attribute, amount: int) -> bool:
    return amount <= character.advantage or amount <= character.advantage + reserve(
        state, character, attribute
    )


def shares(character: Character, attribute: Attribute, amount: int) -> list[Term]:
    """How a small cost outside any action is paid. Advantage goes first, since it ends with the conflict."""
    advantage = min(amount, character.advantage)
    own = Term(reserve_name(character, attribute), amount - advantage)
    return [Term(msg("drd2-counter-advantage"), advantage), own]


def pay(turn: Turn, character: Character, attribute: Attribute, amount: int) -> Words:
    paid = listing(shares(character, attribute, amount))
    draw_on(turn, character, attribute, amount - turn.pay(character, Character.advantage, amount))
    return paid


def listing(parts: list[Term]) -> Words:
    return joined([msg("drd2-amount", amount=p.value, of=p.label) for p in parts if p.value], " + ")


def room_for_scar(character: Character, attribute: Attribute) -> int:
    """The highest level of scar that it can take by choice."""
    if isinstance(character, Creature):
        return character.scarred_bond if character.master else 0
    return character.limit(attribute) if len(character.scars) < MOST_LINES else 0


def add_scar(turn: Turn, character: Character, scar: Scar) -> None:
    scars = turn.fresh(character).scars
    if len(scars) < MOST_LINES:
        fall_if_scarred(turn, turn.set(character, Character.scars, (*scars, scar)))


def fall_if_scarred(turn: Turn, character: Character) -> None:
    if isinstance(character, Creature) and any(character.scarred(a) > character.limit(a) for a in ATTRIBUTES):
        turn.set(character, Character.out, True)


def pushed_out(state: State, character: Character, attribute: Attribute, level: int) -> int:
    """The resources that would not fit under the limit with such a scar."""
    return max(0, reserve(state, character, attribute) - (room_for_scar(character, attribute) - level))


def take_scar(turn: Turn, character: Character, scar: Scar) -> None:
    """By choice. A helper takes it on its Bond. The resources that no longer fit are part of its price."""
    lost = pushed_out(turn.state, turn.fresh(character), scar.attribute, scar.level)
    draw_on(turn, character, scar.attribute, lost)
    if isinstance(character, Creature):
        turn.pay(character, Creature.bond_scars, -scar.level)
    else:
        add_scar(turn, character, scar)
