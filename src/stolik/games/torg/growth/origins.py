"""Where a character or a scene comes from: its cosm, and a character's race."""

from typing import TypeVar

from stolik.core import Record, Turn, keep_translations, replace
from stolik.games.torg.characters.character import Character, tell_numbers
from stolik.games.torg.characters.editing import SheetCommand
from stolik.games.torg.characters.races import Race, RaceName, race_named
from stolik.games.torg.reality.axioms import HOME
from stolik.games.torg.reality.cosms import AXIOMS_OF
from stolik.games.torg.records import Zone

R = TypeVar("R", bound=Record)


class SetRace(SheetCommand):
    """Pick one of the four races by name, or write another. The character takes its size."""

    race: RaceName | Race | None = None

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        turn.set(character, Character.race, keep_translations(character.race, self.race))
        if (size := race_named(self.race).size) != race_named(character.race).size:
            turn.set(character, Character.size, size)
        tell_numbers(turn, character, "sheet-changed")


def as_born(record: R) -> R:
    """A pack's record with its cosm's axioms and its race's size, unless it has its own."""
    if isinstance(record, Character | Zone) and record.cosm and record.axioms == HOME:
        record = replace(record, axioms=AXIOMS_OF[record.cosm])
    if isinstance(record, Character) and isinstance(record.race, Race) and record.size == "normal":
        record = replace(record, size=record.race.size)
    return record
