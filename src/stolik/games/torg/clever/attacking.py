"""A character's attacks this turn: at one enemy or several, after aiming, or beside an interaction."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import Final, NamedTuple

from stolik.core import State
from stolik.games.torg.arms.circumstances import ORDINARY, Circumstances, bursts_of, is_blast, is_close
from stolik.games.torg.arms.weapon_use import is_at_hand, jams_up_to, rounds_needed
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import BURSTS, FISTS, Power, Weapon
from stolik.games.torg.clever.moves import Kinds, Move, begun, edges, of_outcomes, strain
from stolik.games.torg.clever.worth import CARD, USUAL, Manner, Scales, Shot, Vitals, command_for
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import MultiAction
from stolik.games.torg.combat.actions_without_roll import Aim
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.stymied_vulnerable import stymied_penalty, vulnerable_bonus
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.charts import Level
from stolik.games.torg.skill_tests.modifiers import AIMED, MULTI_PENALTY

_MOST_AT_ONCE: Final = 3
_A_ROUND_LATER: Final = 0.5
"""By then the enemies have struck again, and the shooter may have had to defend. Aiming more wins less."""


class _Mark(NamedTuple):
    """Enemies who are alike, down to their hurts."""

    like: list[Character]
    weight: float
    vitals: Vitals


class _Line(NamedTuple):
    """A weapon or a power in one manner, with its shot at each mark and the rules that it would set off."""

    using: str
    gear: Weapon | Power
    manner: Manner
    shots: list[tuple[_Mark, Shot, Mapping[Level, float]]]


class _Volley(NamedTuple):
    """`worth` leaves out an approved action's card. `hits` is the chance that any target is hit."""

    worth: float
    hits: float
    line: _Line
    targets: tuple[str, ...]


class Attacks:
    """For one decision. A foe's attack is weighed only as the plain way would make it."""

    def __init__(self, scales: Scales, state: State, actor: Character, enemies: Kinds) -> None:
        self._scales, self._state, self._actor, self._enemies = scales, state, actor, enemies
        self._most = _MOST_AT_ONCE if actor.playable else 1
        self._marks = list(self._find_marks())
        self._volleys = [volley for line in self._lines() for volley in self._at_each_count(line)]
        self._volleys.sort(key=attrgetter("worth"), reverse=True)

    def alone(self) -> Iterator[Move]:
        state, actor = self._state, self._actor
        card = CARD * is_approved(state, actor, "attack", 1)
        for worth, hits, (using, gear, manner, _), targets in self._volleys:
            is_free = isinstance(gear, Power) and not gear.actions
            move = Move(
                worth + card * hits, command_for(actor, using, targets, manner), using * is_free, not is_free
            )
            yield begun(state, actor, using, gear, move)

    def aim(self, usual: float) -> Iterator[Move]:
        """It is worth what it adds to the next turn, in which another action would be worth the `usual`."""
        ready = self._ready
        shot = next((each.line for each in ready if not is_close(each.line.gear)), None)
        if shot and not self._actor.aiming:
            aimed = self._best(shot, AIMED.value or 0, later=True).worth
            gain = aimed - max(usual, self._best(ready[0].line, 0, later=True).worth)
            yield Move(_A_ROUND_LATER * gain, Aim(actor=self._actor.id))

    def with_an_interaction(self, least: float) -> Iterator[Move]:
        """The best attack and an interaction on one die, if they could be worth more than `least`."""
        if not self._ready:
            return
        scales, state, actor = self._scales, self._state, self._actor
        worth, hits, line, targets = self._best(self._ready[0].line, MULTI_PENALTY)
        hits *= is_approved(state, actor, "attack", 2)
        # What is done to a target counts only for as much of it as the attack leaves.
        left = {
            one.id: 1 - scales.share_of_hit(shot.hit, mark.vitals)
            for mark, shot, _ in line.shots
            for one in mark.like
            if one.id in targets
        }
        spared = [max(like[: self._most + 1], key=lambda one: left.get(one.id, 1)) for like in self._enemies]
        gains = [
            # One card at most is drawn, and on a shared die the likelier success includes the other.
            (edge.worth * left.get(edge.target, 1) + CARD * max(hits, edge.earns), edge)
            for edge in edges(scales, state, actor, spared, least - worth, actions=2)
        ]
        if gains:
            gain, edge = max(gains, key=itemgetter(0))
            attack = Action(using=line.using, targets=targets, how=Circumstances(burst=line.manner.burst))
            deeds = attack, Action(using=edge.skill, targets=(edge.target,))
            yield Move(worth + gain, MultiAction(actor=actor.id, deeds=deeds, all_out=line.manner.all_out))

    @cached_property
    def _ready(self) -> list[_Volley]:
        """Those that take just this one action, the best first."""
        return [
            each
            for each in self._volleys
            if isinstance(each.line.gear, Weapon) or each.line.gear.actions == 1
        ]

    def _find_marks(self) -> Iterator[_Mark]:
        scales, state = self._scales, self._state
        for kind in self._enemies:
            alike: dict[Hashable, list[Character]] = {}
            for one in kind[: self._most]:
                hurts = one.wounds, one.shock, one.vulnerable, one.stymied, one.guard, one.possibilities
                alike.setdefault(hurts, []).append(one)
            for like in alike.values():
                yield _Mark(like, scales.weight(state, like[0]), scales.vitals(state, like[0], soaking=True))

    def _lines(self) -> Iterator[_Line]:
        scales, state, actor = self._scales, self._state, self._actor
        arms = list(attacks_of(actor, zone_of(state)))
        for using, gear in arms:
            if (gear is FISTS and arms[1:]) or (
                isinstance(gear, Weapon) and not is_at_hand(state, actor, gear)
            ):
                continue
            for manner in _manners(actor, gear):
                line = _Line(using, gear, manner, [])
                for mark in self._marks:
                    trial = scales.trial(state, actor, using, mark.like[0], manner)
                    line.shots.append(
                        (mark, trial.shot, of_outcomes(scales, state, actor, trial, mark.like[0]))
                    )
                yield line

    def _best(self, line: _Line, plus: int, *, later: bool = False) -> _Volley:
        return max(self._at_each_count(line, plus, later=later), key=attrgetter("worth"))

    def _at_each_count(self, line: _Line, plus: int = 0, *, later: bool = False) -> Iterator[_Volley]:
        """At one target, then two, for as long as one more adds anything.

        A round `later`, nobody is Up, Stymied or Vulnerable any more.
        """
        scales, actor, before = self._scales, self._actor, None
        up, plus = actor.up and not later, plus - later * stymied_penalty(actor.stymied)
        for count in range(1, self._most + 1):
            found = []
            for (like, weight, vitals), shot, extras in line.shots:
                margin = shot.margin + plus - later * vulnerable_bonus(like[0].vulnerable)
                worth = weight * scales.share_of_shot(Shot(margin, shot.skilled, shot.hit), up, vitals)
                if extras:
                    worth += sum(
                        [p * extras[level] for level, p in scales.levels(margin, shot.skilled, up).items()]
                    )
                found += [(worth, margin, shot.skilled, one.id) for one in like]
            found.sort(key=itemgetter(0), reverse=True)
            worths, margins, skilled, targets = zip(*found[:count], strict=True)
            levels = scales.levels(max(margins), skilled[0], up)
            fails = levels.get("failure", 0) + levels.get("mishap", 0)
            worth = self._less_its_cost(line, sum(worths), fails, count)
            if len(targets) < count or (before is not None and worth <= before):
                return
            yield _Volley(before := worth, 1 - fails, line, targets)
            plus += 0 if is_blast(line.gear) else MULTI_PENALTY

    def _less_its_cost(self, line: _Line, worth: float, fails: float, targets: int) -> float:
        if isinstance(line.gear, Power):
            return worth - strain(self._scales, self._state, self._actor, line.gear, fails)
        if line.manner.burst:
            return worth / (1 + _actions_lost(self._state, line.gear, line.manner, targets))
        return worth - self._exposure if line.manner.all_out else worth

    @cached_property
    def _exposure(self) -> float:
        """What being Very Vulnerable adds to a hero's share of the enemies' next attacks.

        Any Vulnerable that it has now would have ended with this turn.
        """
        scales, state, actor, harm = self._scales, self._state, self._actor, 0.0
        vitals = scales.vitals(state, actor, soaking=True)
        for like in self._enemies:
            shot = scales.main_shot(state, like[0], actor)
            usual, worse = (
                scales.share_of_shot(
                    shot._replace(margin=shot.margin + vulnerable_bonus(steps - actor.vulnerable)),
                    like[0].up,
                    vitals,
                )
                for steps in (0, 2)
            )
            harm += len(like) * (worse - usual)
        heroes = sum([hero.status == "standing" for hero in state.present(Hero)])
        return scales.weight(state, actor) * harm / heroes


def _manners(actor: Character, gear: Weapon | Power) -> Sequence[Manner]:
    if not actor.playable:
        return [USUAL]
    if is_close(gear):
        return [USUAL, Manner(all_out=True)]
    return [USUAL, *[Manner(burst=BURSTS.index(burst) + 1) for burst in bursts_of(gear)]]


def _actions_lost(state: State, gun: Weapon, manner: Manner, targets: int) -> float:
    """To a burst, on average: in clearing a jam, and in reloading sooner."""
    how = Circumstances(burst=manner.burst)
    more = rounds_needed(state, gun, how, targets) - rounds_needed(state, gun, ORDINARY, targets)
    return jams_up_to(state, how.burst_kind) / 20 + (more and gun.reload_actions * more / gun.capacity)
