"""All that a character could do in its turn, each with what it is worth."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from stolik.core import Command, CoreUseAbility, Granted, State, has_rules, replace
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.abilities.asking import ask
from stolik.games.torg.arms.circumstances import ORDINARY, Circumstances, bursts_of, is_blast, is_close
from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.arms.weapon_use import is_at_hand, jams_up_to, rounds_needed
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_rules import DESIGNS, OWN, effect_of, written_on
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import BURSTS, FISTS, Power, Weapon
from stolik.games.torg.characters.traits import INTERACTIONS
from stolik.games.torg.clever.worth import CARD, STEP, USUAL, Manner, Scales, Trial, command_for
from stolik.games.torg.combat.actions import MakeTest
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.damage_table import Harm
from stolik.games.torg.powers.aiming import takes_targets
from stolik.games.torg.powers.casting import BACKLASH_SHOCK
from stolik.games.torg.powers.preparing import actions_before_test
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level
from stolik.games.torg.skill_tests.modifiers import MULTI_PENALTY

_MOST_KINDS = 4
_MOST_AT_ONCE = 3


class Move(NamedTuple):
    """`line` names the power, rule or card behind one that is made only once a round."""

    worth: float
    command: Command
    line: str = ""
    is_action: bool = True


Kinds = Sequence[Sequence[Character]]
"""Characters in groups of like ones, with the worst hurt of each first."""


def by_kind(scales: Scales, characters: Sequence[Character]) -> Kinds:
    kinds: dict[int, list[Character]] = {}
    for one in sorted(characters, key=lambda one: (-one.wounds, -one.shock, -one.vulnerable)):
        kinds.setdefault(scales.kind(one), []).append(one)
    return sorted(kinds.values(), key=lambda like: like[0].wound_limit)[:_MOST_KINDS]


def attacks(scales: Scales, state: State, actor: Character, enemies: Kinds) -> Iterator[Move]:
    """With each weapon and power, in each manner, at one enemy or at several like ones."""
    arms = list(attacks_of(actor, zone_of(state)))
    approved = CARD * is_approved(state, actor, "attack", 1)
    exposure = cache(lambda: _exposure(scales, state, actor, enemies))
    for using, gear in arms:
        if (gear is FISTS and arms[1:]) or (isinstance(gear, Weapon) and not is_at_hand(state, actor, gear)):
            continue
        is_free = isinstance(gear, Power) and not gear.actions
        for like, manner in product(enemies, _manners(actor, gear)):
            trial = scales.trial(state, actor, using, like[0], manner)
            shot, extras = trial.shot, _of_outcomes(scales, state, actor, trial, like[0])
            for count in range(1, min(len(like), _MOST_AT_ONCE) + 1):
                margin = shot.margin + (0 if is_blast(gear) else MULTI_PENALTY * (count - 1))
                worth = count * scales.of_shot(state, actor, shot._replace(margin=margin), like[0])
                if approved or extras or isinstance(gear, Power):
                    levels = scales.levels(margin, shot.skilled, actor.up)
                    fails = levels.get("failure", 0) + levels.get("mishap", 0)
                    worth += count * sum([levels.get(level, 0) * each for level, each in extras.items()])
                    worth += approved * (1 - fails) - _strain(scales, state, actor, gear, fails)
                if manner.all_out:
                    worth -= exposure()
                elif manner.burst and isinstance(gear, Weapon):
                    worth /= 1 + _actions_lost(state, gear, manner, count)
                command = command_for(actor, using, tuple([one.id for one in like[:count]]), manner)
                yield _begun(state, actor, using, gear, Move(worth, command, using * is_free, not is_free))


def _manners(actor: Character, gear: Weapon | Power) -> list[Manner]:
    """A foe's attack is weighed only as the plain way would make it."""
    if not actor.playable:
        return [USUAL]
    if is_close(gear):
        return [USUAL, Manner(all_out=True)]
    return [USUAL, *[Manner(burst=BURSTS.index(burst) + 1) for burst in bursts_of(gear)]]


def _exposure(scales: Scales, state: State, actor: Character, enemies: Kinds) -> float:
    """What being Very Vulnerable adds to a hero's share of the enemies' next attacks."""
    more, harm = 2 * (2 - actor.vulnerable), 0.0
    for like in enemies:
        shot = scales.main_shot(state, like[0], actor)
        worse = scales.of_shot(state, like[0], shot._replace(margin=shot.margin + more), actor)
        harm += len(like) * (worse - scales.of_shot(state, like[0], shot, actor))
    return harm / sum([hero.status == "standing" for hero in state.present(Hero)])


def _actions_lost(state: State, gun: Weapon, manner: Manner, targets: int) -> float:
    """To a burst, on average: in clearing a jam, and in reloading sooner."""
    how = Circumstances(burst=manner.burst)
    more = rounds_needed(state, gun, how, targets) - rounds_needed(state, gun, ORDINARY, targets)
    return jams_up_to(state, how.burst_kind) / 20 + (more and gun.reload_actions * more / gun.capacity)


def _of_outcomes(
    scales: Scales, state: State, actor: Character, trial: Trial, target: Character
) -> dict[Level, float]:
    """For each level, the worth of the rules that it would set off."""
    if not has_rules(state, actor, "outcome"):
        return {}
    part = replace(trial.part, target=target.id)
    return {level: scales.of_outcome(state, actor, part, level) for level in SUCCESSES}


def _begun(state: State, actor: Character, using: str, gear: Weapon | Power, move: Move) -> Move:
    """A power that takes further actions before its test shares its worth among them."""
    left = actions_before_test(state, actor, gear) if isinstance(gear, Power) else 0
    return Move(move.worth / (left + 1), PreparePower(actor=actor.id, using=using)) if left else move


def _strain(scales: Scales, state: State, actor: Character, gear: Weapon | Power, fails: float) -> float:
    if not isinstance(gear, Power):
        return 0
    worth = scales.loss(state, actor, Harm(shock=gear.shock)) if gear.shock else 0
    if gear.backlash in BACKLASH_SHOCK:
        return worth + fails * scales.loss(state, actor, Harm(shock=BACKLASH_SHOCK[gear.backlash]))
    return worth + (fails * 2 * STEP if gear.backlash else 0)


def interactions(
    scales: Scales, state: State, actor: Character, enemies: Kinds, least: float
) -> Iterator[Move]:
    """Those that could be worth more than `least`. A step counts for its victim, and for those who follow."""
    has_more = has_rules(state, actor, "outcome")
    for target, *_ in enemies:
        if (most := 2 * scales.of_steps(state, target, 2)) + CARD <= least and not has_more:
            continue
        for skill in INTERACTIONS:
            trial = scales.trial(state, actor, skill, target)
            card = CARD * is_approved(state, actor, skill, 1)
            extras, worth = _of_outcomes(scales, state, actor, trial, target), 0.0
            for level, chance in scales.levels(trial.margin, trial.skilled, actor.up).items():
                steps = min(2, SUCCESSES[level])
                worth += chance * (most * steps / 2 + card * bool(steps) + extras.get(level, 0))
            yield Move(worth, command_for(actor, skill, (target.id,)))


def powers(scales: Scales, state: State, actor: Character, others: Sequence[Character]) -> Iterator[Move]:
    """Those that deal no damage, and have rules that say what they do."""
    zone = zone_of(state)
    for place, power in enumerate(actor.powers):
        if (
            power.damage
            or not power.rules
            or not actor.can_use(power, zone)
            or actor.rating(power.skill).barred
        ):
            continue
        for targets in [(one.id,) for one in others] if takes_targets(power) else [()]:
            command = MakeTest(actor=actor.id, using=f"power-{place}", targets=targets)
            test = command.test(state)
            if scales.of_outcome(state, actor, test.parts[0], "outstanding") <= 0:
                continue
            part = prepared(state, test)[0].parts[0]
            levels = scales.levels(part.margin(state), test.skilled, actor.up)
            worth = sum([p * scales.of_outcome(state, actor, part, level) for level, p in levels.items()])
            fails = levels.get("failure", 0) + levels.get("mishap", 0)
            move = Move(
                worth - _strain(scales, state, actor, power, fails), command, command.using, power.actions > 0
            )
            yield _begun(state, actor, command.using, power, move)


def abilities(scales: Scales, state: State, actor: Character, others: Sequence[Character]) -> Iterator[Move]:
    """The rules that are used by choice."""
    for target in (None, *others) if has_rules(state, actor, "use") else ():
        for applied in ask(state, actor, "use", other=target).offered:
            if target or applied.rule.to != "target":
                command = CoreUseAbility(
                    actor=actor.id, rule=applied.key, target=target.id if target else None
                )
                yield Move(scales.of_rule(state, applied), command, applied.key, applied.rule.pay == "action")


def cards(scales: Scales, state: State, hero: Hero, others: Sequence[Character]) -> Iterator[Move]:
    """Those of its pool that are played on their own, for their effect or for a rule of theirs."""
    for card in destiny_deck.playable(state, hero):
        effect = effect_of(card)
        plays: list[tuple[Granted, PlayCard]] = []
        if effect in ("extra-turn", "recover", "inspire"):
            plays.append((DESIGNS[effect].granted, PlayCard(hero=hero.id, effect=effect, card=card.id)))
        if card.rules:
            plays.append((written_on(card), PlayCard(hero=hero.id, effect=OWN, card=card.id)))
        for granted, play in plays:
            for target in (None, *others) if play.effect == OWN else (None,):
                for applied in ask(state, hero, "use", other=target, also=(granted,)).offered:
                    if applied.line is granted and (target or applied.rule.to != "target"):
                        aimed = replace(play, rule=granted.rules.index(applied.rule), to=target and target.id)
                        yield Move(
                            scales.of_rule(state, applied) - CARD,
                            aimed,
                            card.id,
                            applied.rule.pay == "action",
                        )
