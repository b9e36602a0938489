"""The numbers and rules of attacks that are only recalled, and that a table may therefore set for itself."""

from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Data, GmCommand, Record, State, Turn, msg
from stolik.games.torg.characters.gear import Blast

Penalty = Annotated[int, Meta(ge=-20, le=0)]
Gain = Annotated[int, Meta(ge=0, le=20)]
Radius = Annotated[int, Meta(ge=1, le=9999)]


class AttackNumbers(Data, omit_defaults=True):
    light_cover: Gain = 2
    solid_cover: Gain = 4
    heavy_cover: Gain = 6
    medium_range: Penalty = -2
    long_range: Penalty = -4
    vital_area: Penalty = -4
    prone_from_afar: Penalty = -2
    prone_from_close: Gain = 2
    prone_attacker: Penalty = -2
    heavy_jam: Gain = 6
    small_blast: Radius = 3
    medium_blast: Radius = 5
    large_blast: Radius = 10
    very_large_blast: Radius = 30
    huge_blast: Radius = 50
    gaps_in_armour: bool = True
    non_lethal_spares: bool = True

    def radius(self, blast: Blast) -> int:
        metres: int = getattr(self, f"{blast.replace('-', '_')}_blast")
        return metres


USUAL: Final = AttackNumbers()
_ID: Final = "house-numbers"


class HouseNumbers(Record):
    """It is there only once a table has changed one."""

    attacks: AttackNumbers = USUAL


def house_numbers(state: State) -> HouseNumbers | None:
    return state.maybe(HouseNumbers, _ID)


def attack_numbers(state: State) -> AttackNumbers:
    own = house_numbers(state)
    return own.attacks if own else USUAL


class SetAttackNumbers(GmCommand):
    """Set the table's numbers for attacks. Those left out go back to the usual ones."""

    numbers: AttackNumbers = USUAL

    def run(self, turn: Turn) -> None:
        turn.put(HouseNumbers(id=_ID, attacks=self.numbers))
        turn.note(msg("torg-numbers-changed"))
