"""Control: a timed effect under which its bearer does nothing against whoever laid it."""

import zlib
from collections.abc import Iterable
from functools import cache
from typing import Final

from stolik.core import (
    Clause,
    CoreEffect,
    Deed,
    Refusal,
    State,
    Turn,
    effects_on,
    end_effect,
    lay_if_room,
    msg,
    replace,
    translated,
)
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import word

CONTROL_ENDS: Final = ("conflict", "dusk", "solstice")


def _effect_id(who: str) -> str:
    """Nobody has two controllers, so the effect's id follows from its bearer."""
    return f"control-{zlib.crc32(who.encode()):x}"


@cache
def _effect() -> CoreEffect:
    obeys = Clause(on="roll", do=(Deed(deed="remind", text=translated(msg("drd2-obeys"))),))
    return CoreEffect(bearer="", name=translated(word("control")), rules=(obeys,))


def controller_of(state: State, character: Character) -> Character | None:
    effect = state.maybe(CoreEffect, _effect_id(character.id)) if effects_on(state, character.id) else None
    controller = state.maybe(Character, effect.source) if effect else None
    return controller if controller and not (controller.out or controller.gone) else None


def fights_for_party(state: State, character: Character) -> bool:
    return (controller_of(state, character) or character).with_party


def take_control(turn: Turn, controller: Character, bearer: Character, until: str) -> None:
    """It ends an earlier control, and that is all that it does to the controller itself."""
    if old := turn.state.maybe(CoreEffect, _effect_id(bearer.id)):
        end_effect(turn, old)
    if bearer.id != controller.id:
        effect = replace(
            _effect(), id=_effect_id(bearer.id), bearer=bearer.id, source=controller.id, until=until
        )
        lay_if_room(turn, effect)


def check_not_controlled(state: State, character: Character, opponents: Iterable[Character]) -> None:
    controller = controller_of(state, character)
    if controller and any(each.id == controller.id for each in opponents):
        raise Refusal(msg("drd2-error-controlled"), rule="spell-results")
