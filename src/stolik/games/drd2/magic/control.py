"""Control: a timed effect under which its bearer obeys whoever laid it, and does nothing against them."""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

from stolik.core import (
    Clause,
    CoreEffect,
    Deed,
    Refusal,
    State,
    Turn,
    end_effect,
    lay_effect_if_room,
    msg,
    translated,
)
from stolik.games.drd2.characters.presence import seat_behind
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.terms import word

CONTROL_ENDS: Final = ("conflict", "dusk", "solstice")
_PREFIX: Final = "control-"


@lru_cache(maxsize=1024)
def _effect_id(who: str) -> str:
    """Nobody has two controllers, so the effect's id follows from its bearer."""
    return f"{_PREFIX}{zlib.crc32(who.encode()):x}"


@cache
def obeying() -> Clause:
    return Clause(on="roll", do=(Deed(deed="remind", text=translated(msg("drd2-obeys"))),))


def controller_of(state: State, character: Character) -> Character | None:
    if (effect := state.maybe(CoreEffect, _effect_id(character.id))) is None:
        return None
    controller = state.maybe(Character, effect.source)
    return controller if controller and not (controller.out or controller.gone) else None


def fights_for_party(state: State, character: Character) -> bool:
    return (controller_of(state, character) or character).with_party


def are_allies(state: State, one: Character, other: Character) -> bool:
    """One who is controlled is on its controller's side."""
    return fights_for_party(state, one) == fights_for_party(state, other)


def take_control(turn: Turn, controller: Character, bearer: Character, until: str) -> None:
    """It ends an earlier control, and that is all that it does to the controller itself."""
    if old := turn.state.maybe(CoreEffect, _effect_id(bearer.id)):
        end_effect(turn, old)
    if bearer.id != controller.id:
        effect = CoreEffect(
            id=_effect_id(bearer.id),
            bearer=bearer.id,
            name=translated(word("control")),
            rules=(obeying(),),
            until=until,
            source=controller.id,
        )
        lay_effect_if_room(turn, effect)


def hand_over(turn: Turn) -> bool:
    """A creature is run by its controller's seat, and then by the GM or its hero's. True if any moved."""
    if not turn.has_changed(CoreEffect, "seat", "out", "gone"):
        return False
    moved = False
    for creature in turn.state.all(Creature):
        controller = controller_of(turn.state, creature)
        if (wanted := seat_behind(controller).id if controller else None) != creature.handed_to:
            turn.set(creature, Creature.handed_to, wanted)
            keeper = controller or turn.state.maybe(Character, creature.master)
            turn.set(creature, Creature.seat, keeper.seat if keeper else None)
            moved = True
    return moved


def check_not_controlled(state: State, character: Character, opponents: Iterable[Character]) -> None:
    controller = controller_of(state, character)
    if controller and any(each.id == controller.id for each in opponents):
        raise Refusal(msg("drd2-error-controlled"), rule="spell-results")
