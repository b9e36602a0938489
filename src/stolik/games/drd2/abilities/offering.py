"""An optional rule whose moment has come outside any roll. The round goes on while its owner decides."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Self

from stolik.core import OpenRoll, Option, Refusal, Report, Seat, State, Term, Turn, msg, replace
from stolik.games.drd2.abilities.fees import fee_price, settle
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.sheets import Character


class Offering(OpenRoll):
    """The `owner`'s boons are those still on offer."""

    owner: ContestSide

    def options(self, state: State) -> Iterator[Option]:
        who = self.owner.who
        if can_act(state, state.get(Character, who)):
            for boon in self.owner.boons:
                with suppress(Refusal):
                    fee_price(state, self.owner.needing(boon))
                    yield Option(who, f"ability:{boon.key}", boon.name, waits=True, primary=False)
            yield Option(who, "forgo", final=True)

    def _taking(self, option: Option) -> ContestSide:
        return self.owner.needing(next(boon for boon in self.owner.boons if boon.key == option.which))

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        return fee_price(state, self._taking(option)) if option.verb == "ability" else ()

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.verb != "ability":
            return None
        settle(turn, self._taking(option), on_card=False)
        rest = tuple([boon for boon in self.owner.boons if boon.key != option.which])
        return replace(self, owner=replace(self.owner, boons=rest)) if rest else None

    def has_paid_off(self, state: State) -> bool:
        return bool(self.answers)

    def report(self, state: State, seat: Seat) -> Report:
        name = state.get(Character, self.owner.who).name_for(seat)
        return Report(title=msg("drd2-may-use-ability", name=name), rules=("abilities",))
