"""All that a character could do in its turn, each with what it is worth."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from stolik.core import GM_SEAT, Command, CoreUseAbility, Refusal, State, has_rules, name_key, replace
from stolik.games.drd2.abilities.choices import before_the_roll
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.actions.declare import Act, GmCalls
from stolik.games.drd2.actions.dice import SUCCESS
from stolik.games.drd2.actions.sides import Approach, ContestSide
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.characters.skills import Way, best_ways, ways_of
from stolik.games.drd2.clever.worth import Odds, of_clash, of_outlay, of_rule, of_spell
from stolik.games.drd2.equipment.consumables import Consume

_MOST_TARGETS = 4
_MOST_SPELLS = 4


class Move(NamedTuple):
    """`line` names the rule or the item behind one that takes no turn."""

    worth: float
    command: Command
    line: str = ""


def _ways_to_attack(actor: Character) -> list[Way]:
    """Its best weapon or bodily skill, its best skill of Vliv, and its harmful spells."""
    ways = ways_of(actor)
    spells = [way for way in ways if way.spell and not way.helpful][:_MOST_SPELLS]
    bodily = max(best_ways(actor, "body", armed=True), key=lambda way: (way.bonus, way.armed), default=None)
    words = [way for way in best_ways(actor, "influence", armed=False)[:1] if way.bonus and actor.playable]
    return [*([bodily] if bodily else []), *words, *spells]


class Planner:
    """It weighs actions for one fight, and remembers how each fighter's ways stand against a kind of foe."""

    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._sides: dict[object, ContestSide | None] = {}

    def attacks(self, state: State, actor: Character, enemies: Sequence[Character]) -> list[Move]:
        """The best way at the best target, as it is and with each thing that can be added before the roll."""
        targets = sorted(enemies, key=lambda one: (-one.threat, one.body))[:_MOST_TARGETS]
        rough = [
            (self._of_attack(state, side, target), way, target)
            for way in _ways_to_attack(actor)
            for target in targets
            if (side := self._usual_side(state, actor, way, target))
        ]
        for _, way, target in sorted(rough, key=lambda each: -each[0]):
            if moves := list(self._variants(state, actor, way, target, targets)):
                return moves
        return []

    def _usual_side(self, state: State, actor: Character, way: Way, target: Character) -> ContestSide | None:
        natures = (
            (target.vulnerable, target.invulnerable, target.sort) if isinstance(target, Creature) else ()
        )
        if (key := (actor.id, way.key, natures)) not in self._sides:
            self._sides[key] = None
            with suppress(Refusal):
                self._sides[key] = _planned(state, actor, Approach(skill=way.key), [target])
        return self._sides[key]

    def _of_attack(self, state: State, side: ContestSide, target: Character) -> float:
        counters = best_ways(target, side.way.attribute, armed=True)
        return of_clash(self._odds, state, side, target, counters[0].bonus if counters else 0, 0)

    def _variants(
        self, state: State, actor: Character, way: Way, target: Character, targets: Sequence[Character]
    ) -> Iterator[Move]:
        plain = Approach(skill=way.key, finish=not way.has_result)

        def planned(how: Approach) -> ContestSide:
            return _planned(state, actor, how, [target])

        def move(how: Approach, side: ContestSide) -> Move:
            return Move(
                self._of_attack(state, side, target), Act(actor=actor.id, how=how, targets=(target.id,))
            )

        try:
            side = planned(plain)
        except Refusal:
            return
        yield move(plain, side)
        with suppress(Refusal):
            if not (side.edge or side.masters("presne", ready=True)):
                yield move(precise := replace(plain, presne=True), planned(precise))
        yield from (move(how, each) for _, how, each in before_the_roll(side, plain, planned))
        # Rozsáhle only where the sheet says that it reaches many: the GM would not let a knife.
        with suppress(Refusal):
            if targets[1:] and ((way.spell and way.spell.many) or side.deeds("free-broadly", ready=True)):
                broad = _planned(state, actor, plain, targets)
                each = sum([self._of_attack(state, broad.against(one.id), one) for one in targets])
                command = Act(actor=actor.id, how=plain, targets=tuple([one.id for one in targets]))
                yield Move(each + (len(targets) - 1) * of_outlay(state, broad), command)

    def blessings(self, state: State, actor: Character, allies: Sequence[Character]) -> Iterator[Move]:
        """Its helpful spells, each on the ally who gains most by it."""
        for way in [way for way in ways_of(actor) if way.helpful][:_MOST_SPELLS]:
            gain, ally = max([(of_spell(state, actor, way, one), one) for one in allies], key=lambda e: e[0])
            with suppress(Refusal):
                if gain > 0:
                    side = _planned(state, actor, how := Approach(skill=way.key), [ally])
                    worth = gain * self._odds(side.test_forecast).get(SUCCESS.key, 0) - of_outlay(state, side)
                    yield Move(worth, Act(actor=actor.id, how=how, targets=(ally.id,)))


def _planned(state: State, actor: Character, how: Approach, targets: Sequence[Character]) -> ContestSide:
    """The GM's own plan lacks only what a card would show, and how several targets differ."""
    return GmCalls().plan(state, actor, how, targets, GM_SEAT, knowing=len(targets) > 1)


def extras(state: State, actor: Character, others: Sequence[Character]) -> Iterator[Move]:
    """What takes no turn: the rules that are used by choice, and a hero's consumables."""
    for target in (None, *others) if has_rules(state, actor, "use") else ():
        for applied in ask(state, actor, "use", occasion=Occasion(other=target)).offered:
            if target or applied.rule.to != "target":
                command = CoreUseAbility(
                    actor=actor.id, rule=applied.key, target=target.id if target else None
                )
                yield Move(of_rule(state, actor, applied.name, applied.rule, target), command, applied.key)
    for place, item in enumerate(actor.items):
        if item.kind == "consumable" and isinstance(actor, Hero):
            needed = item.amount and 2 * actor.left(item.attribute) <= actor.limit(item.attribute)
            if needed or item.grants != "none" or item.rules:
                yield Move(1, Consume(character=actor.id, item=place), name_key(item.name))
