"""Presence: who can act, who can be a target, and whom a command means."""

from collections.abc import Sequence

from stolik.core import GM_SEAT, Refusal, Seat, State, Words, joined, kept_until, msg
from stolik.games.drd2.characters.sheets import Character, Creature, Hero


def can_act(state: State, character: Character) -> bool:
    return not character.out and state.on_stage(character)


def has_fallen(state: State, who: str) -> bool:
    character = state.get(Character, who)
    return character.out or character.gone


def have_fallen(state: State, ids: tuple[str, ...]) -> bool:
    """Whether there are some, and each of them has."""
    for who in ids:
        if not has_fallen(state, who):
            return False
    return bool(ids)


def is_network(character: Character) -> bool:
    return type(character) is Creature and character.network


def can_be_target(character: Character) -> bool:
    """A network is many people in many places, and nothing is aimed at it."""
    return not (character.out or is_network(character))


def check_target(character: Character, rule: str) -> None:
    if is_network(character):
        raise Refusal(msg("drd2-error-network-target"), rule="networks")
    not_out(character, rule)


def not_out(character: Character, rule: str = "clash") -> Character:
    if character.out:
        raise Refusal(msg("drd2-error-out", name=character.name), rule=rule)
    return character


def seat_behind(character: Character) -> Seat:
    return Seat(character.seat) if character.seat else GM_SEAT


@kept_until("out", "network")
def standing(state: State) -> list[Character]:
    """Those who can be a target, hidden ones too."""
    return [each for each in state.present(Character) if can_be_target(each)]


@kept_until("hidden", "out", "network")
def participants(state: State) -> list[Character]:
    """Those who roll initiative. A hidden creature waits outside the order, and a network never joins it."""
    return [each for each in standing(state) if not each.hidden]


def active_character(state: State, who: str, seat: Seat) -> Character:
    """A character that the seat runs, and that is still in the conflict."""
    return not_out(state.actor(Character, who, seat))


def heroes_among(state: State, seat: Seat, ids: tuple[str, ...]) -> list[Hero]:
    """The heroes named, or else all who are here."""
    if not (found := [state.target(Hero, each, seat) for each in dict.fromkeys(ids)] or state.present(Hero)):
        raise Refusal(msg("error-nobody"))
    return found


def characters_among(state: State, seat: Seat, ids: tuple[str, ...]) -> Sequence[Character]:
    """The characters named, or else all the heroes who are here. One who is out can roll for nothing."""
    if not ids:
        if heroes := [hero for hero in state.present(Hero) if not hero.out]:
            return heroes
        raise Refusal(msg("error-nobody"))
    found = [state.target(Character, each, seat) for each in dict.fromkeys(ids)]
    return [not_out(character) for character in found]


def names(characters: Sequence[Character], seat: Seat) -> Words:
    return joined([character.name_for(seat) for character in characters])
