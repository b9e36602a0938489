"""A power that takes several actions: those before its test, which show as an effect on its user."""

from stolik.core import CoreEffect, Refusal, State, Translations, Turn, effects_on, lay_effect_if_room, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.powers.durations import effect_name
from stolik.games.torg.records import clock_of


def _name(power: Power, done: int) -> Translations:
    return effect_name(msg("torg-casting", power=power.name, done=done, count=power.actions))


def actions_before_test(state: State, caster: Character, power: Power) -> int:
    """How many it still takes. Outside rounds nobody counts them."""
    if power.actions < 2 or not clock_of(state).round:
        return 0
    borne = [effect.name for effect in effects_on(state, caster.id)]
    done = max([done for done in range(1, power.actions) if borne and _name(power, done) in borne], default=0)
    return power.actions - 1 - done


def check_prepared(state: State, caster: Character, power: Power) -> None:
    if left := actions_before_test(state, caster, power):
        raise Refusal(msg("torg-not-prepared", power=power.label, count=left), rule="power")


def mark_progress(turn: Turn, caster: Character, power: Power, done: int) -> None:
    """It ends with its user's next turn, so any other action breaks the casting off."""
    lay_effect_if_room(
        turn, CoreEffect(bearer=caster.id, name=_name(power, done), until="turn", left=1, source=caster.id)
    )
