"""Scars, inflicted or taken by choice, and what they do to a limit."""

from stolik.core import State, Turn
from stolik.games.drd2.characters.resources import draw_on, reserve
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Scar
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.terms import ATTRIBUTES, Attribute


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
