"""The action of a hidden foe, who rolls nothing: each of its targets faces a challenge."""

from collections.abc import Sequence
from typing import Self

from stolik.core import Label, Seat, State, Turn, Words, joined, msg
from stolik.games.drd2 import cards
from stolik.games.drd2.challenges import Asked
from stolik.games.drd2.consequences import take_out
from stolik.games.drd2.magic import cast_on
from stolik.games.drd2.records import Character
from stolik.games.drd2.sides import Side
from stolik.games.drd2.terms import word


def acts_unseen(actor: Character, targets: Sequence[Character]) -> bool:
    return actor.hidden and any(target.with_party != actor.with_party for target in targets)


class Withstanding(Asked):
    foe: Side
    intent: Label = ""

    @property
    def resisting(self) -> bool:
        return True

    @property
    def punishes(self) -> bool:
        return not (self.foe.finish or self.foe.way.lasts)

    @property
    def holds_turn(self) -> bool:
        return True

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.foe.who,)

    def title(self, state: State, seat: Seat) -> Words:
        name, attribute = cards.name_of(state, self.actor.who, seat), word(self.foe.way.attribute)
        parts = [
            msg("drd2-resists", name=name, attribute=attribute, trap=cards.name_of(state, self.foe.who, seat))
        ]
        return joined(
            [*parts, *[msg("drd2-finishing")] * self.foe.finish, *filter(None, [self.intent])], " · "
        )

    def slugs(self) -> tuple[str, ...]:
        return ("challenge",)

    def conclude(self, turn: Turn) -> Self:
        if self.landed:
            return self
        lines = cast_on(turn, self.foe.way, [self.actor.who])
        return self.telling(*lines, *([take_out(turn, self.actor.who)] if self.foe.finish else []))
