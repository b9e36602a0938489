"""How the simulator fights. The message `torg-tactics` says the same in words."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, ClassVar, Literal

from stolik.core import Command, Forecast, OpenRoll, Option, State, Tactics, kept_until
from stolik.games.torg.arms.plain_attack import plain_attack
from stolik.games.torg.characters.character import Character, Hero, Threat
from stolik.games.torg.combat.damage import Hit
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.combat.turns import has_turn
from stolik.games.torg.records import clock_of
from stolik.games.torg.skill_tests.open_test import OpenTest

_WOUND_LIMIT = attrgetter("wound_limit")


@kept_until("status")
def _heroes_up(state: State) -> list[Character]:
    return [hero for hero in state.present(Hero) if hero.status == "standing"]


@kept_until("status")
def _foes_up(state: State) -> list[Character]:
    return [foe for foe in state.present(Threat) if foe.status == "standing"]


class PlainFight(Tactics):
    resources: ClassVar[tuple[str, ...]] = ("possibilities", "wounds")
    checks_its_commands = True
    strengths = (("dexterity",), ("strength",), ("wound_limit",))

    def clever(self, odds: Callable[[Forecast], Mapping[Any, float]]) -> Tactics:
        from stolik.games.torg.clever.fight import CleverFight

        return CleverFight(odds)

    def command(self, state: State) -> Command:
        clock = clock_of(state)
        heroes, foes = _heroes_up(state), _foes_up(state)
        for actor in heroes + foes if clock.card.first == "heroes" else foes + heroes:
            if not has_turn(actor, clock):
                continue
            if isinstance(actor, Threat) and actor.group:
                return GroupAttack(actor=actor.id)
            target = min(foes, key=_WOUND_LIMIT) if actor.playable else heroes[clock.round % len(heroes)]
            return plain_attack(state, actor, target.id)
        return NextRound()

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        wanted: tuple[str, ...] = ("accept-all", "accept", "no-defense", "take", "roll", "pass")
        if type(roll) is Hit:
            wanted = ("soak", "take") if roll.harm.wounds else ("take",)
        elif isinstance(roll, OpenTest):
            roller = state.get(Character, roll.actor)
            if roll.level(state) == "failure":
                spare = not roll.is_action or roller.possibilities > 1
                wanted = ("possibility", "accept") if spare else ("accept",)
                wanted = ("reroll", *wanted) if roll.favored else wanted
            elif roller.playable:
                wanted = ("accept",)
        listed: dict[str, Option] = {}
        for option in options:
            if option.key == wanted[0]:
                return option
            listed.setdefault(option.key, option)
        for key in wanted:
            if key in listed:
                return listed[key]
        return next(option for option in listed.values() if not option.chip_in)

    pick = choose

    def winner(self, state: State) -> Literal["party", "foes"] | None:
        if not _heroes_up(state):
            return "foes"
        return None if _foes_up(state) else "party"

    def rounds(self, state: State, commands: int) -> int:
        return clock_of(state).round

    def down(self, state: State) -> list[str]:
        return [hero.id for hero in state.present(Hero) if hero.status != "standing"]

    def spent(self, start: State, end: State) -> dict[str, int]:
        pairs = [(hero, end.get(Hero, hero.id)) for hero in start.present(Hero)]
        return {
            "possibilities": sum(before.possibilities - after.possibilities for before, after in pairs),
            "wounds": sum(after.wounds - before.wounds for before, after in pairs),
        }

    def harm(self, start: State, end: State) -> int:
        """Wounds and falls. Shock and Possibilities also go on a hero's own powers and misses."""
        return sum([hero.wounds + (hero.status != "standing") for hero in end.present(Hero)])
