"""What each answer to an open roll would gain, by its exact odds, over letting the roll stand."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any

from stolik.core import GM_SEAT, Option, State, replace
from stolik.games.torg.abilities.on_hits import boons_of, with_boons
from stolik.games.torg.abilities.on_open_rolls import ON_THE_HIT
from stolik.games.torg.characters.character import Character
from stolik.games.torg.clever.worth import ACTION, CARD, POSSIBILITY, Scales, hit_of
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.damage import Hit, Soak
from stolik.games.torg.combat.damage_table import bonus_dice_for
from stolik.games.torg.skill_tests.action_total import Part
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level
from stolik.games.torg.skill_tests.open_test import OpenTest

Gains = Iterator[tuple[float, Option]]

_PRICES = {"possibility": POSSIBILITY, "card": CARD, "defend": ACTION}
_ON_THE_ROLL = frozenset(("add", "die", "reroll", "fail", *ON_THE_HIT))


def on_a_test(scales: Scales, state: State, roll: OpenTest, options: Sequence[Option]) -> Gains:
    roller = state.get(Character, roll.actor)

    @cache
    def worth(result: Hashable) -> float:
        return _worth_of_result(scales, state, roll, roller, result)

    now = worth(roll.result(state))
    for option in options:
        ours = state.get(Character, option.who).side == roller.side
        gain = -_PRICES.get(option.verb, 0)
        if chance := roll.chance_for(state, option):
            strings = [deed for deed in chance.applied.deeds if deed.deed not in _ON_THE_ROLL]
            gain += scales.of_rule(state, chance.applied, strings)
        if option.key == "defend":
            # It is worth looking into only if the hit is worse than a lost action.
            if not ours and now > ACTION and (forecast := roll.forecast(state, option, GM_SEAT)):
                gain += now / len(roll.parts) * scales.chances(forecast).get("misses", 0)
        elif option.key == "card:glory":
            gain += POSSIBILITY
        elif option.key.startswith("card:bonus-die:"):
            gain += _of_damage(scales, state, roll, roll.parts, option) - _of_damage(
                scales, state, roll, roll.parts
            )
        elif chance and chance.changes_only_damage:
            parts = chance.in_parts(roll.parts)
            gain += _of_damage(scales, state, roll, parts) - _of_damage(scales, state, roll, roll.parts)
        elif forecast := roll.forecast(state, option, GM_SEAT):
            change = sum([p * worth(result) for result, p in scales.chances(forecast).items()]) - now
            gain += change if ours else -change
        yield gain, option


def _worth_of_result(scales: Scales, state: State, roll: OpenTest, roller: Character, result: Any) -> float:
    """To the roller's side. `result` is one that the roll's forecasts give."""
    if isinstance(roll, Soak) and (hit := state.maybe(Hit, roll.parent)):
        return -scales.loss(state, roller, replace(hit, soak=result).harm)
    if not isinstance(roll, ActionRoll):
        return ACTION * (result == "misses" or SUCCESSES.get(result, 0) > 0)
    if len(roll.parts) == 1:
        earns = SUCCESSES[result] and roll.parts[0].approved
        return _worth_of_level(scales, state, roll, roll.parts[0], result) + CARD * earns
    # On a shared die, the parts that succeed are the easiest ones.
    easiest = sorted(roll.parts, key=lambda part: -part.margin(state))[: int(result)]
    worth = sum([_worth_of_level(scales, state, roll, part, "standard") for part in easiest])
    return worth + CARD * any(part.approved for part in easiest)


def _worth_of_level(scales: Scales, state: State, roll: OpenTest, part: Part, level: Level) -> float:
    roller = state.get(Character, roll.actor)
    worth = scales.of_outcome(state, roller, part, level, roll.held)
    if not SUCCESSES[level]:
        return worth
    if part.kind != "test":
        target = state.get(Character, part.target or "")
        if part.kind == "interaction":
            worth += 2 * scales.of_steps(state, target, min(2, SUCCESSES[level]))
        else:
            worth += scales.of_hit(state, hit_of(state, roller, part), bonus_dice_for(level), target)
    return worth


def _of_damage(
    scales: Scales, state: State, roll: OpenTest, parts: Sequence[Part], card: Option | None = None
) -> float:
    """Of the roll's hits, with the Bonus Die of that `card`. Only one card at a time is weighed."""
    roller, worth = state.get(Character, roll.actor), 0.0
    for place, part in enumerate(parts):
        if part.kind in ("close", "ranged") and SUCCESSES[level := roll.level(state, part)]:
            given = f"bonus-die:for-{place}"
            dice = bonus_dice_for(level) + roll.added.count(given)
            dice += card is not None and card.which in ("bonus-die:1", given)
            target = state.get(Character, part.target or "")
            worth += scales.of_hit(state, hit_of(state, roller, part), dice, target)
    return worth


def on_a_hit(scales: Scales, state: State, hit: Hit, options: Sequence[Option]) -> Gains:
    victim = state.get(Character, hit.target)
    now = scales.loss(state, victim, hit.harm)
    for option in options:
        if option.verb == "ability":
            applied = hit.chances(state).chosen(option)
            left = replace(hit, impact=with_boons(hit.impact, boons_of((applied,)))).harm
            strings = [deed for deed in applied.deeds if deed.deed in ("condition", "effect")]
            # Handing a hit to a lackey is a villain's way.
            passed = not victim.playable and any(deed.deed == "pass-on" for deed in applied.deeds)
            after = now / 2 if passed else scales.loss(state, victim, left)
            yield now - after + scales.of_rule(state, applied, strings), option
        elif now > POSSIBILITY and (forecast := hit.forecast(state, option, GM_SEAT)):
            levels = scales.chances(forecast).items()
            after = sum(
                [p * scales.loss(state, victim, replace(hit, soak=level).harm) for level, p in levels]
            )
            yield now - after - POSSIBILITY, option
