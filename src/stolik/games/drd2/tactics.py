"""How a fight plays itself in the simulator."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal

from stolik.core import (
    GM_SEAT,
    Command,
    Forecast,
    OpenRoll,
    Option,
    State,
    Tactics,
    by_identity,
    replace,
)
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.presence import standing
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.characters.skills import Way, ways_of
from stolik.games.drd2.conflict.counter_actions import CounterAction, NoCounter
from stolik.games.drd2.conflict.rounds import Hold, NextRound, StartConflict
from stolik.games.drd2.conflict.surprise import Ambush
from stolik.games.drd2.conflict.turns import next_up
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import ATTRIBUTES

_PREFERRED = (
    *("roll-rest", "pounce", "counter", "roll", "third", "mocne", "lstive"),
    *("exhaust", "damage", "scar", "raise", "calm"),
    *("allow", "reveal", "go-on", "accept"),
)
# Nothing better is ever listed after one of these.
_TAKEN_AT_ONCE = frozenset(_PREFERRED) - {"damage", "scar", "calm", "go-on", "accept"}
_RANKS = {verb: rank for rank, verb in enumerate(_PREFERRED)}
_LEFT = attrgetter(*[f"{attribute}_left" for attribute in ATTRIBUTES])
_THREAT = attrgetter("threat")
_WITH_PARTY = attrgetter("with_party")
_LEVEL = attrgetter("level")
_BAREHANDED = Approach(skill="body", finish=True)


@by_identity
def _strike(all_ways: tuple[Way, ...]) -> Approach:
    """Its highest bonus among weapons, plain spells and bodily skills; of equal ones, the first."""
    ways = [way for way in all_ways if not way.has_result]
    way = max(
        ways, key=lambda way: (way.armed or way.spell is not None or way.attribute == "body", way.bonus)
    )
    return Approach(skill=way.key, finish=True)


@lru_cache(maxsize=1024)
def _attack(actor: str, how: Approach, target: str) -> Act:
    return Act(actor=actor, how=how, targets=(target,))


def alone(option: Option) -> Option:
    """A target's answer as the pages send it: nobody else whom its seat runs is going to step in."""
    details = option.details
    if isinstance(details, (CounterAction, NoCounter)):
        return replace(option, details=replace(details, alone=True))
    return option


def _cripples(state: State, roll: OpenRoll, option: Option) -> bool:
    """Whether it takes a scar that leaves a hero with under half of a limit. A player would yield first."""
    if not ((scar := getattr(option.details, "scar", 0)) and isinstance(roll, Contest)):
        return False
    hero = state.maybe(Hero, option.who)
    winner = roll.side(roll.debts[0].winner) if roll.debts else None
    attribute = (winner or roll.actor).way.attribute
    return hero is not None and 2 * (hero.limit(attribute) - scar) < getattr(hero, attribute)


class Drd2Tactics(Tactics):
    resources = ("resources", "scars")
    strengths = (("sudba",), ("characteristic",))
    checks_its_commands = True

    def clever(self, odds: Callable[[Forecast], Mapping[Any, float]]) -> Tactics:
        from stolik.games.drd2.clever.fight import CleverTactics

        return CleverTactics(odds)

    def command(self, state: State) -> Command:
        fighters, fighting = standing(state), conflict_of(state).round
        lurking = [each for each in fighters if each.hidden and each.footing is None] if fighting else []
        if not fighting and any(not each.hidden for each in fighters):
            return StartConflict()
        actor = lurking[0] if lurking else next_up(state)
        if actor is None:
            return NextRound()
        party = actor.with_party
        enemies = [each for each in fighters if each.with_party != party and not each.hidden]
        if not enemies:
            return Hold(actor=actor.id)
        # The most threatened enemy pays the most to stay in the fight.
        target = max(enemies, key=_THREAT).id
        for how in (_strike(ways_of(actor)), _BAREHANDED):
            if lurking:
                if (ambush := Ambush(actor=actor.id, target=target, attack=how)).allowed(state, GM_SEAT):
                    return ambush
            elif (act := _attack(actor.id, how, target)).can_be_made(state, GM_SEAT):
                return act
        return Hold(actor=actor.id)

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        own, others = [], []
        for option in options:
            if (option.chip_in and option.key != "roll-rest") or (
                option.details and _cripples(state, roll, option)
            ):
                others.append(option)
            elif (verb := option.verb) in _TAKEN_AT_ONCE:
                return alone(option) if verb in ("counter", "allow") else option
            else:
                own.append(option)
        return min(own or others, key=lambda option: _RANKS.get(option.verb, len(_RANKS)))

    pick = choose

    def winner(self, state: State) -> Literal["party", "foes"] | None:
        fighters = standing(state)
        if Hero not in map(type, fighters):
            return "foes"
        return "party" if all(map(_WITH_PARTY, fighters)) else None

    def rounds(self, state: State, commands: int) -> int:
        return conflict_of(state).round

    def down(self, state: State) -> list[str]:
        return [hero.id for hero in state.present(Hero) if hero.out]

    def spent(self, start: State, end: State) -> dict[str, int]:
        resources = scars = 0
        for old in start.present(Hero):
            new = end.get(Hero, old.id)
            resources += sum(_LEFT(old)) - sum(_LEFT(new))
            if new.scars is not old.scars:
                scars += sum(map(_LEVEL, new.scars)) - sum(map(_LEVEL, old.scars))
        return {"resources": resources, "scars": scars}
