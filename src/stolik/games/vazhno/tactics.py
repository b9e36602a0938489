"""The simulator's tactics. The game has no turn order, so opponents act when a roll lets them."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, ClassVar, Literal

from stolik.core import Command, Forecast, OpenRoll, Option, State, Tactics
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.player_moves.moves import Attack
from stolik.games.vazhno.roll.open_rolls import Call

_TAKEN_AT_ONCE = ("accept", "harm", "strike:")
_TOKENS, _UNCONSCIOUS = attrgetter("tokens"), attrgetter("unconscious")


def weakest_foe(state: State) -> Opponent | None:
    """The first with the fewest tokens, of those who still stand."""
    weakest = None
    for foe in state.present(Opponent):
        if foe.tokens and (weakest is None or foe.tokens < weakest.tokens):
            weakest = foe
    return weakest


def _freshest_hero(state: State) -> Hero | None:
    """The first with the most tokens, of those who are conscious."""
    freshest = None
    for hero in state.present(Hero):
        if not hero.unconscious and (freshest is None or hero.tokens > freshest.tokens):
            freshest = hero
    return freshest


@lru_cache(maxsize=256)
def _attack(actor: str, target: str, lines: tuple[int, ...]) -> Attack:
    return Attack(actor=actor, targets=(target,), lines=lines)


def on_line(verb: str, lines: tuple[int, ...]) -> str:
    """The key of the option to roll or help on that line, or on none."""
    return f"{verb}:{lines[0] if lines else 'none'}"


class PlainTactics(Tactics):
    resources: ClassVar[tuple[str, ...]] = ("tokens",)
    strengths = (("tokens", "loot"),)
    checks_its_commands = True

    def clever(self, odds: Callable[[Forecast], Mapping[Any, float]]) -> Tactics:
        from stolik.games.vazhno.clever import CleverTactics

        return CleverTactics(odds)

    def command(self, state: State) -> Command:
        hero, target = _freshest_hero(state), weakest_foe(state)
        assert hero
        assert target
        return _attack(hero.id, target.id, hero.longest_line)

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        if type(roll) is Call:
            key = on_line("roll", state.get(Mover, roll.intent.actor).longest_line)
            for option in options:
                if option.key == key:
                    return option
        seen = {}
        for option in options:
            if option.key.startswith(_TAKEN_AT_ONCE):
                return option
            seen[option.key] = option
        return seen.get("weakening") or seen.get("narrate") or next(iter(seen.values()))

    pick = choose

    def winner(self, state: State) -> Literal["party", "foes"] | None:
        if not any(map(_TOKENS, state.present(Opponent))):
            return "party"
        return "foes" if all(map(_UNCONSCIOUS, state.present(Hero))) else None

    def rounds(self, state: State, commands: int) -> int:
        """A round is as many attacks as there are heroes."""
        return -(-commands // (len(state.present(Hero)) or 1))

    def down(self, state: State) -> list[str]:
        return [hero.id for hero in state.present(Hero) if hero.unconscious]

    def spent(self, start: State, end: State) -> dict[str, int]:
        lost = [hero.tokens - end.get(Hero, hero.id).tokens for hero in start.present(Hero)]
        return {"tokens": sum(max(0, tokens) for tokens in lost)}

    def harm(self, start: State, end: State) -> int:
        """Unlike `spent`, it sees the harm to one who has more than they began with."""
        return -sum([hero.tokens for hero in end.present(Hero)])
