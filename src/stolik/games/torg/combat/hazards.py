"""Damage that the GM deals with no attack."""

from typing import Annotated

from msgspec import Meta

from stolik.core import (
    Count,
    Forecast,
    GmCommand,
    Id,
    Seat,
    State,
    Turn,
    msg,
)
from stolik.games.torg.characters.character import Character, tell
from stolik.games.torg.characters.strikes import HitTraits, Strike
from stolik.games.torg.combat.attacks import check_not_out
from stolik.games.torg.combat.damage import Blow


class DealDamage(GmCommand):
    """Damage from a fall, a fire or a trap. It can be soaked like any other."""

    target: Id
    damage: Count
    bonus_dice: Annotated[int, Meta(ge=0, le=9)] = 0
    piercing: Count = 0
    traits: HitTraits = ()
    cover: Count = 0
    ignores_armour: bool = False

    @property
    def blow(self) -> Blow:
        strike = Strike(traits=self.traits, cover=self.cover, ignores_armour=self.ignores_armour)
        return Blow(self.damage, self.piercing, self.bonus_dice, strike)

    def check(self, state: State, seat: Seat) -> None:
        check_not_out(state.target(Character, self.target, seat))

    def run(self, turn: Turn) -> None:
        target = turn.state.get(Character, self.target)
        turn.amendable("damage", msg("torg-damage"), self.damage, 0, 60)
        tell(turn, target, "torg-is-hit")
        self.blow.land(turn, None, target)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        target = state.get(Character, self.target)
        return self.blow.forecast(state, seat, target)
