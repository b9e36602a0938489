"""The action of a hidden foe, who rolls nothing: each of its targets faces a challenge."""

from collections.abc import Sequence
from typing import Self

from stolik.core import Label, Seat, State, Turn, Words, joined, msg, replace
from stolik.games.drd2.abilities import triggers
from stolik.games.drd2.abilities.tags import Occasion, withstanding
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.challenges import RequestedRoll
from stolik.games.drd2.actions.consequences import take_out
from stolik.games.drd2.actions.costs.exhaustion import Debt
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.magic.spells import take_hold, withstood
from stolik.games.drd2.terms import word


def acts_unseen(state: State, actor: Character, side: ContestSide, targets: Sequence[str]) -> bool:
    """One who casts from afar, through a symbol, is as good as hidden."""
    if not (actor.hidden or side.deeds("through-symbol")):
        return False
    return any(state.get(Character, who).with_party != actor.with_party for who in targets)


class HiddenAttack(RequestedRoll, tag="withstanding"):
    resisting = True
    holds_turn = True
    slugs = ("challenge",)

    foe: ContestSide
    intent: Label = ""

    @property
    def punishes(self) -> bool:
        return not (self.foe.finish or self.foe.way.has_result)

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.foe.who,)

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        occasion = withstanding(state.get(Character, self.foe.who), self.foe.way, Occasion(("challenge",)))
        return replace(occasion, dangers=(self.intent, *occasion.dangers))

    def pressed_by(self, debt: Debt) -> ContestSide:
        return self.foe

    def title(self, state: State, seat: Seat) -> Words:
        name, foe = (reports.name_of(state, side.who, seat) for side in (self.actor, self.foe))
        heading = msg("drd2-resists", name=name, attribute=word(self.foe.way.attribute), trap=foe)
        finishing = [msg("drd2-finishing")] * self.foe.finish
        return joined([heading, *finishing, *filter(None, [self.intent])], " · ")

    def follow(self, turn: Turn) -> None:
        if any(line.hurts for line in self.story):
            triggers.on_targets(turn, "hurt", self.foe, [self.actor.who])
        if not self.landed:
            triggers.on_targets(turn, "hit", self.foe, [self.actor.who])
            take_hold(turn, self.foe, [self.actor.who])

    def conclude(self, turn: Turn) -> Self:
        if self.landed:
            return self
        lines = withstood(turn, self.foe, [self.actor.who])
        return self.with_story(*lines, *([take_out(turn, self.actor.who)] if self.foe.finish else []))
