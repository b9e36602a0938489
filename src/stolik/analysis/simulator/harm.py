"""Which foes do the harm."""

from collections import Counter
from operator import itemgetter
from typing import Final

import msgspec

from stolik.analysis.simulator.setup import Fight
from stolik.core import Actor, State, Text
from stolik.core.model.groups import name_key, stem_of
from stolik.core.model.references import first_named

WATCHED_ONE_IN: Final = 4
"""Watching a fight slows it, and shares of the harm need fewer fights than the chance to win."""


def harm_key(name: Text) -> str:
    """Like foes share it. Ids would not do, since a copy's differs from fight to fight."""
    return name_key(stem_of(name))


class HarmWatch:
    """It lays each loss of the party's to the foe that was last named by a command or a roll."""

    def __init__(self, fight: Fight, start: State) -> None:
        self._tactics, self._start = fight.tactics, start
        known, actors = {harm_key(group.name) for group in fight.opponents}, start.present(Actor)
        keys = {actor.id: harm_key(actor.name) for actor in actors if not actor.playable}
        self._foes = {foe: key for foe, key in keys.items() if key in known}
        self._heroes_of = itemgetter(*[actor.id for actor in actors if actor.playable])
        self._heroes = self._heroes_of(start._records)
        self._level = self._tactics.harm(start, start)
        self._steps: list[msgspec.Struct] = []
        self.done: Counter[str] = Counter()

    def after(self, step: msgspec.Struct, state: State) -> None:
        """`step` is the command that was given, or the roll that was answered."""
        self._steps.append(step)
        if (heroes := self._heroes_of(state._records)) != self._heroes:
            before, self._level, self._heroes = self._level, self._tactics.harm(self._start, state), heroes
            if self._level > before:
                self._lay_to_last_foe(self._level - before)

    def _lay_to_last_foe(self, harm: int) -> None:
        for step in reversed(self._steps):
            if foe := first_named(step, self._foes):
                self.done[self._foes[foe]] += harm
                return
