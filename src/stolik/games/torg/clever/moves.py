"""What a character could do in its turn besides attacking, each with what it is worth."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from stolik.core import Command, CoreUseAbility, Granted, State, has_rules, replace
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.abilities.asking import ask
from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.destiny_rules import DESIGNS, OWN, effect_of, written_on
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.characters.traits import INTERACTIONS, Interaction
from stolik.games.torg.clever.worth import CARD, STEP, Scales, Trial, command_for
from stolik.games.torg.combat.actions import MakeTest
from stolik.games.torg.combat.damage_table import Harm
from stolik.games.torg.powers.aiming import takes_targets
from stolik.games.torg.powers.casting import BACKLASH_SHOCK
from stolik.games.torg.powers.preparing import actions_before_test
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level
from stolik.games.torg.skill_tests.modifiers import MULTI_PENALTY

_MOST_KINDS = 4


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


def of_outcomes(
    scales: Scales, state: State, actor: Character, trial: Trial, target: Character
) -> dict[Level, float]:
    """For each level, the worth of the rules that it would set off."""
    if not has_rules(state, actor, "outcome"):
        return {}
    part = replace(trial.part, target=target.id)
    return {level: scales.of_outcome(state, actor, part, level) for level in SUCCESSES}


def begun(state: State, actor: Character, using: str, gear: Weapon | Power, move: Move) -> Move:
    """A power that takes further actions before its test shares its worth among them."""
    left = actions_before_test(state, actor, gear) if isinstance(gear, Power) else 0
    return Move(move.worth / (left + 1), PreparePower(actor=actor.id, using=using)) if left else move


def strain(scales: Scales, state: State, actor: Character, gear: Power, fails: float) -> float:
    worth = scales.loss(state, actor, Harm(shock=gear.shock)) if gear.shock else 0
    if gear.backlash in BACKLASH_SHOCK:
        return worth + fails * scales.loss(state, actor, Harm(shock=BACKLASH_SHOCK[gear.backlash]))
    return worth + (fails * 2 * STEP if gear.backlash else 0)


class Edge(NamedTuple):
    """An interaction. `earns` is its chance to earn a card, which its `worth` leaves out."""

    worth: float
    earns: float
    skill: Interaction
    target: str


def edges(
    scales: Scales,
    state: State,
    actor: Character,
    targets: Iterable[Character],
    least: float,
    actions: int = 1,
) -> Iterator[Edge]:
    """Those that could be worth more than `least`. A step counts for its victim, and for those who follow."""
    has_more = has_rules(state, actor, "outcome")
    approved = {skill: is_approved(state, actor, skill, actions) for skill in INTERACTIONS}
    for target in targets:
        if (most := 2 * scales.of_steps(state, target, 2)) + CARD <= least and not has_more:
            continue
        for skill in INTERACTIONS:
            trial = scales.trial(state, actor, skill, target)
            extras, worth, succeeds = of_outcomes(scales, state, actor, trial, target), 0.0, 0.0
            margin = trial.margin + MULTI_PENALTY * (actions - 1)
            for level, chance in scales.levels(margin, trial.skilled, actor.up).items():
                steps = min(2, SUCCESSES[level])
                worth += chance * (most * steps / 2 + extras.get(level, 0))
                succeeds += chance * bool(steps)
            yield Edge(worth, succeeds * approved[skill], skill, target.id)


def interaction(
    scales: Scales, state: State, actor: Character, enemies: Kinds, least: float
) -> Iterator[Move]:
    """The best one."""
    found = [
        (each.worth + CARD * each.earns, each)
        for each in edges(scales, state, actor, [like[0] for like in enemies], least)
    ]
    if found:
        worth, best = max(found, key=itemgetter(0))
        yield Move(worth, command_for(actor, best.skill, (best.target,)))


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
                worth - strain(scales, state, actor, power, fails), command, command.using, power.actions > 0
            )
            yield begun(state, actor, command.using, power, move)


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
