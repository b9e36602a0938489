"""How long a power's effects last, and the concentration that some of them hang on."""

from collections.abc import Collection, Iterable
from typing import Final

from msgspec.structs import astuple

from stolik.core import (
    Applied,
    Clause,
    CoreEffect,
    Deed,
    Message,
    State,
    Text,
    Translations,
    Turn,
    effects_on,
    end_effect,
    lay_effect_if_room,
    msg,
    replace,
    translated,
)
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Duration, Power

CONCENTRATE: Final = "concentrate"
"""The deed that makes an effect a concentration. Its text names the power."""
_LONGEST_NAME: Final = 100
_RESULTS: Final = ("outcome", "harms")
"""The moments at which a power's rules are its results."""


def span(duration: Duration, lasts: int) -> tuple[str, int]:
    """As an effect's `until` and `left`. The table counts no minutes, so those last out the scene."""
    return ("turn", lasts) if duration == "rounds" else ("scene", 1) if duration == "minutes" else ("", 0)


def lays_effects(rules: Iterable[Clause]) -> bool:
    return any(
        deed.deed == "effect" or lays_effects(deed.rules)
        for rule in rules
        if rule.on in _RESULTS
        for deed in rule.do
    )


def _power_behind(applied: Applied) -> Power | None:
    return applied.line if type(applied.line) is Power and applied.rule.on in _RESULTS else None


def timed(applied: Applied) -> Applied:
    """An effect among a power's results lasts as the power does, unless it has an end of its own."""
    if (power := _power_behind(applied)) is None or power.duration == "instant":
        return applied
    return replace(applied, deeds=_timed_deeds(power, applied.deeds))


def needs_success(line: object, rule: Clause) -> bool:
    """A power's result that names no outcome is for a success."""
    tags = (*rule.when.all, *rule.when.any, *rule.when.none)
    return type(line) is Power and rule.on == "outcome" and not any(t.startswith("outcome:") for t in tags)


def as_played(power: Power, rule: Clause) -> Clause:
    if needs_success(power, rule):
        rule = replace(rule, when=replace(rule.when, all=("outcome:success", *rule.when.all)))
    return replace(rule, do=_timed_deeds(power, rule.do)) if rule.on in _RESULTS else rule


def _timed_deeds(power: Power, deeds: Iterable[Deed]) -> tuple[Deed, ...]:
    until, left = span(power.duration, power.lasts)

    def ended(deed: Deed) -> Deed:
        if deed.deed == "effect":
            return deed if deed.until else replace(deed, until=until, amount=left)
        return replace(deed, rules=tuple([replace(r, do=tuple(map(ended, r.do))) for r in deed.rules]))

    return tuple(map(ended, deeds))


def _powers_held_by(effect: CoreEffect) -> list[Text]:
    return [deed.text for rule in effect.rules for deed in rule.do if deed.deed == CONCENTRATE]


def concentrations(state: State, caster: str, power: Text | None = None) -> list[CoreEffect]:
    """On that power, or on any."""
    if not (effects := effects_on(state, caster)):
        return []
    return [
        effect for effect in effects if (held := _powers_held_by(effect)) and (power is None or power in held)
    ]


def held_by(state: State, applied: Applied) -> str | None:
    """The concentration that a rule's effects hang on."""
    power = _power_behind(applied)
    if power is None or power.duration != "concentration":
        return None
    held = concentrations(state, applied.owner, power.name)
    return held[-1].id if held else None


def effect_name(said: Message) -> Translations:
    return Translations(*[each[:_LONGEST_NAME] for each in astuple(translated(said))])


def _name(power: Text, number: int) -> Translations:
    return effect_name(msg("torg-concentrating", power=power, count=number))


def concentrate(turn: Turn, caster: Character, power: Text, targets: Collection[str]) -> CoreEffect | None:
    """Begin to hold a power. It replaces a use that reached nobody but these `targets`, or that had none."""
    state = turn.state
    for old in concentrations(state, caster.id, power):
        reached = {each.bearer for each in state.all(CoreEffect) if each.hangs_on == old.id}
        if not targets or reached <= {*targets, caster.id}:
            end_effect(turn, old)
    taken = [effect.name for effect in effects_on(state, caster.id)]
    name = next(name for number in range(1, len(taken) + 2) if (name := _name(power, number)) not in taken)
    rules = (Clause(on="numbers", do=(Deed(deed=CONCENTRATE, text=power),)),)
    return lay_effect_if_room(
        turn, CoreEffect(bearer=caster.id, name=name, rules=rules, until="scene", source=caster.id)
    )


def let_go(turn: Turn, caster: Character) -> None:
    """End all that it holds, on everyone."""
    for effect in concentrations(turn.state, caster.id):
        end_effect(turn, effect)
