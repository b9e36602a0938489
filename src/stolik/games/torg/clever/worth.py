"""What things are worth in a fight, on one scale: a hero who falls is 3, and a Wound about 1.

An ability is judged by its deeds, which come from a closed list, so a new one needs nothing here.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

from stolik.core import GM_SEAT, Applied, Deed, Forecast, State, effects_on, has_rules, name_key
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.abilities.asking import Held, Occasion
from stolik.games.torg.abilities.deeds import WHOM
from stolik.games.torg.abilities.numbers import in_play, is_immune
from stolik.games.torg.abilities.on_hits import NO_CAUSE, Cause
from stolik.games.torg.abilities.on_open_rolls import ON_THE_HIT
from stolik.games.torg.abilities.on_tests import tags_of
from stolik.games.torg.abilities.tags import OUTCOME_TAGS
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.traits import INTERACTIONS
from stolik.games.torg.combat.actions import Attack, Interact
from stolik.games.torg.combat.attacks import main_attack
from stolik.games.torg.combat.damage import Blow
from stolik.games.torg.combat.damage_table import Harm, Impact, bonus_dice, bonus_dice_for
from stolik.games.torg.combat.stymied_vulnerable import SPLITS
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import Part
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level, level_or_mishap
from stolik.games.torg.skill_tests.dice import DiceCall, die_total
from stolik.games.torg.skill_tests.odds import Reading, read_roll

Chances = Mapping[Any, float]
Odds = Callable[[Forecast], Chances]

HERO: Final = 3.0
ACTION: Final = 1.0
CARD: Final = 0.15
POSSIBILITY: Final = 0.6
STEP: Final = 0.2
"""Of Stymied or Vulnerable."""

_ATTACKS_AHEAD: Final = 3
"""A foe is worth the harm of so many of its attacks."""
_LEAST_FOE: Final = 1.0
_UNFINISHED: Final = 0.85
"""Harm that fells nobody stops no attack yet."""
_LONGEST_EFFECT: Final = 3

_FOR_EACH_POINT: Final = {
    **dict.fromkeys(("add", "raise", "toughness", "natural-armour", "damage"), 0.1),
    "pierce": 0.05,
    "ignore": 0.02,
    "bonus-die": 0.3,
    "extra-wounds": 0.5,
    "extra-shock": 0.15,
}
_ONCE: Final = {
    "up": 0.6,
    "die": 0.6,
    "favor": 0.3,
    "reroll": 0.3,
    "fail": 0.8,
    "repel": 0.8,
    "no-harm": 0.6,
    "immune": 0.3,
    "trait": 0.1,
    "extra-turn": ACTION,
    "inspire": 2 * POSSIBILITY,
}
_OF_A_HIT: Final = frozenset(("damage", "bonus-die", "extra-wounds", "extra-shock"))


class Vitals(NamedTuple):
    """The Wounds and the Shock that would fell a character."""

    wounds: int
    shock: int

    def share_lost(self, harm: Harm) -> float:
        if harm.wounds >= self.wounds or harm.shock >= self.shock:
            return 1
        return _UNFINISHED * (1 - (1 - harm.wounds / self.wounds) * (1 - harm.shock / self.shock))


class Hit(NamedTuple):
    """Damage less Toughness, with the Bonus Dice that it has at a standard success."""

    excess: int
    dice: int
    impact: Impact


class Shot(NamedTuple):
    margin: int
    skilled: bool
    hit: Hit


class Manner(NamedTuple):
    all_out: bool = False
    burst: int = 0


USUAL: Final = Manner()


class Trial(NamedTuple):
    """An action as the table would set it up. An interaction has no `hit`."""

    part: Part
    margin: int
    skilled: bool
    hit: Hit | None

    @property
    def shot(self) -> Shot:
        assert self.hit
        return Shot(self.margin, self.skilled, self.hit)


@lru_cache(maxsize=8192)
def _read(odds: Odds, call: DiceCall, earlier: int, read: Reading, number: int) -> Chances:
    """`read_roll` from the odds of the dice alone, which few rolls differ in."""
    chances: dict[Hashable, float] = defaultdict(float)
    for total, chance in (odds(Forecast(call[0], call[1:])) if call else {0: 1}).items():
        chances[read(earlier + total, number)] += chance
    return dict(chances)


@lru_cache(maxsize=2048)
def _harms(odds: Odds, excess: int, dice: int, impact: Impact) -> Mapping[Harm, float]:
    chances: dict[Harm, float] = defaultdict(float)
    for total, chance in odds(Forecast(bonus_dice, (dice,))).items():
        chances[impact.harm(excess + total)] += chance
    return dict(chances)


@lru_cache(maxsize=16384)
def _share_of_hit(odds: Odds, hit: Hit, more_dice: int, vitals: Vitals) -> float:
    harms = _harms(odds, hit.excess, hit.dice + more_dice, hit.impact)
    return sum([chance * vitals.share_lost(harm) for harm, chance in harms.items()])


@lru_cache(maxsize=16384)
def _share_of_shot(odds: Odds, shot: Shot, up: bool, vitals: Vitals) -> float:
    levels = _read(odds, (die_total, shot.skilled, up, False), 0, level_or_mishap, shot.margin)
    return sum(
        [
            chance * _share_of_hit(odds, shot.hit, bonus_dice_for(level), vitals)
            for level, chance in levels.items()
            if SUCCESSES[level]
        ]
    )


def likeness(one: Character) -> Hashable:
    """What tells foes apart as targets. Copies of one foe have the very same lines."""
    numbers = one.dexterity, one.strength, one.mind, one.spirit, one.charisma, one.wound_limit, one.size
    lines = one.weapons, one.armour, len(one.perks), len(one.powers)
    return one.side, numbers, one.extra_toughness, lines, *one.skills.items()


class Scales:
    """It weighs things for one fight, and remembers the attacks that it has worked out."""

    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._trials: dict[Hashable, Trial] = {}
        self._kinds: dict[str, int] = {}
        self._likenesses: dict[Hashable, int] = {}
        self._weights: dict[int, float] = {}
        self._mains: dict[int, str] = {}

    def chances(self, forecast: Forecast) -> Chances:
        return _read(self._odds, *forecast.args) if forecast.step is read_roll else self._odds(forecast)

    def levels(self, margin: int, skilled: bool, up: bool) -> Mapping[Level, float]:
        return _read(self._odds, (die_total, skilled, up, False), 0, level_or_mishap, margin)

    def kind(self, one: Character) -> int:
        if (kind := self._kinds.get(one.id)) is None:
            key = one.id if one.playable else likeness(one)
            kind = self._kinds[one.id] = self._likenesses.setdefault(key, len(self._likenesses))
        return kind

    def weight(self, state: State, one: Character) -> float:
        """What its fall is worth."""
        if one.playable:
            return HERO
        if (weight := self._weights.get(self.kind(one))) is None:
            hero = state.present(Hero)[0]
            shot = self.main_shot(state, one, hero)
            harm = HERO * _share_of_shot(
                self._odds, shot, False, Vitals(hero.wound_limit + 1, hero.spirit + 1)
            )
            weight = self._weights[self.kind(one)] = max(_LEAST_FOE, _ATTACKS_AHEAD * harm)
        return weight

    def vitals(self, state: State, one: Character, *, soaking: bool = False) -> Vitals:
        """One who is `soaking` lasts about a Wound longer for each Possibility."""
        spare = one.possibilities if soaking else 0
        limit = in_play(state, one).shock_limit(zone_of(state))
        return Vitals(one.wound_limit - one.wounds + 1 + spare, max(1, limit - one.shock + 1) + 2 * spare)

    def loss(self, state: State, one: Character, harm: Harm) -> float:
        return self.weight(state, one) * self.vitals(state, one).share_lost(harm)

    def trial(
        self, state: State, actor: Character, using: str, target: Character, manner: Manner = USUAL
    ) -> Trial:
        effects = len(effects_on(state, actor.id)), len(effects_on(state, target.id))
        own = self.kind(actor), using, manner, actor.wounds, actor.stymied, actor.aiming, actor.disconnected
        key = own, self.kind(target), target.vulnerable, target.stymied, target.guard, effects
        if (trial := self._trials.get(key)) is None:
            test = prepared(state, command_for(actor, using, (target.id,), manner).test(state))[0]
            part = test.parts[0]
            hit = None if part.kind == "interaction" else hit_of(state, actor, part)
            trial = self._trials[key] = Trial(part, part.margin(state), test.skilled, hit)
        return trial

    def main_shot(self, state: State, actor: Character, target: Character) -> Shot:
        if (using := self._mains.get(self.kind(actor))) is None:
            using = self._mains[self.kind(actor)] = main_attack(actor, zone_of(state))[0]
        return self.trial(state, actor, using, target).shot

    def share_of_shot(self, shot: Shot, up: bool, vitals: Vitals) -> float:
        return _share_of_shot(self._odds, shot, up, vitals)

    def share_of_hit(self, hit: Hit, vitals: Vitals) -> float:
        return _share_of_hit(self._odds, hit, 0, vitals)

    def of_hit(self, state: State, hit: Hit, more_dice: int, target: Character) -> float:
        vitals = self.vitals(state, target, soaking=True)
        return self.weight(state, target) * _share_of_hit(self._odds, hit, more_dice, vitals)

    def of_steps(self, state: State, target: Character, steps: int) -> float:
        """Of Stymied or Vulnerable on an enemy, which count for more on a dangerous one."""
        room = 4 - target.stymied - target.vulnerable
        return min(steps, room) * STEP * self.weight(state, target) / HERO

    def of_outcome(
        self, state: State, actor: Character, part: Part, level: Level, held: Held | None = None
    ) -> float:
        """Of the rules that a test's result sets off, such as a power's, to its roller's side."""
        if not (held or has_rules(state, actor, "outcome")):
            return 0
        tags, other = (*tags_of(part), *OUTCOME_TAGS[level]), part.target or (held.source if held else None)
        occasion = Occasion(moment="outcome", tags=tags, other=other, using=part.basis.using, held=held)
        return sum([self.of_rule(state, applied) for applied in occasion.ask(state, actor).applied])

    def of_rule(self, state: State, applied: Applied, deeds: Iterable[Deed] | None = None) -> float:
        """To its owner's side, less its cost. An action that it takes is left for the caller to weigh."""
        owner, rule = state.get(Character, applied.owner), applied.rule
        if rule.to in WHOM:
            whom = WHOM[rule.to](state, owner)
        else:
            one = owner if rule.to == "self" else state.maybe(Character, applied.other)
            whom = [one] if one else []
        worth = sum(
            self._of_deed(state, deed, one, applied) * (1 if one.side == owner.side else -1)
            for deed in (applied.deeds if deeds is None else deeds)
            for one in whom
            if one.status in ("standing", "shocked")
        )
        if rule.pay == "shock":
            return worth - self.loss(state, owner, Harm(shock=rule.cost))
        return worth - (POSSIBILITY * rule.cost if rule.pay == "possibility" else 0)

    def _of_deed(self, state: State, deed: Deed, one: Character, applied: Applied) -> float:
        """To the one whom it is done to."""
        amount = deed.amount
        match deed.deed:
            case "recover":
                return self._of_recovery(state, one, min(amount, one.shock))
            case _ if one.status != "standing":
                return 0
            case "heal":
                return self.weight(state, one) * min(amount, one.wounds) / (one.wound_limit + 1)
            case "take-shock" | "take-wounds":
                kind = deed.deed.removeprefix("take-")
                return 0 if is_immune(state, one, kind) else -self.loss(state, one, Harm(**{kind: amount}))
            case "hit":
                return -self.of_hit(state, _hit_by(state, Blow(amount, 0, 0), one), 0, one)
            case "condition":
                return -self.of_steps(state, one, sum(SPLITS.get(deed.what, (1,))))
            case "clear":
                return STEP * int(getattr(one, deed.what))
            case "possibilities":
                return POSSIBILITY * max(amount, -one.possibilities)
            case "draw":
                return CARD * amount * one.playable
            case "ask-test":
                # It holds what follows from either result, and one of the two comes.
                held = [each for rule in deed.rules if rule.to == "self" for each in rule.do]
                return sum([self._of_deed(state, each, one, applied) for each in held]) / 2
            case "effect":
                return self._of_effect(state, deed, one, applied)
        return _FOR_EACH_POINT.get(deed.deed, 0) * amount + _ONCE.get(deed.deed, 0)

    def _of_recovery(self, state: State, one: Character, shock: int) -> float:
        limit, weight = in_play(state, one).shock_limit(zone_of(state)), self.weight(state, one)
        if one.status == "shocked":
            return weight if one.shock - shock <= limit else 0
        # Shock matters only as it nears the limit.
        return weight * (one.shock**2 - (one.shock - shock) ** 2) / (limit + 1) ** 2 / 2

    def _of_effect(self, state: State, deed: Deed, one: Character, applied: Applied) -> float:
        name = name_key(deed.text or applied.name)
        if any(name_key(effect.name) == name for effect in effects_on(state, one.id)):
            return 0
        brief = deed.until in ("turn", "round")
        turns = min(max(1, deed.amount), _LONGEST_EFFECT) if brief else _LONGEST_EFFECT
        return turns * sum(
            self._of_deed(state, each, one, applied)
            * (-1 if rule.on in ("taken", "struck") and each.deed in _OF_A_HIT else 1)
            * (1 if rule.to in ("self", "allies", "side") else -1)
            for rule in deed.rules
            for each in rule.do
        )


def command_for(
    actor: Character, using: str, targets: tuple[str, ...], manner: Manner = USUAL
) -> Attack | Interact:
    for skill in INTERACTIONS:
        if skill == using:
            return Interact(actor=actor.id, using=skill, targets=targets)
    return Attack(actor=actor.id, using=using, targets=targets, all_out=manner.all_out, burst=manner.burst)


def hit_of(state: State, actor: Character, part: Part) -> Hit:
    """What that attack deals if it hits, with the rules of both sides."""
    target, cause = state.get(Character, part.target or ""), NO_CAUSE
    if part.boons or has_rules(state, actor) or has_rules(state, target):
        boons = tuple([boon for boon in part.boons if boon.deed in ON_THE_HIT])
        tags = (*tags_of(part), *OUTCOME_TAGS["standard"])
        cause = Cause(attacker=actor.id, tags=tags, using=part.basis.using, boons=boons)
    return _hit_by(state, Blow(part.damage, part.piercing, 0, part.strike, cause), target)


def _hit_by(state: State, blow: Blow, target: Character) -> Hit:
    args: Any = blow.forecast(state, GM_SEAT, target).args
    return Hit(*args)
