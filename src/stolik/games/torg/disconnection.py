"""Surges, and finding the way back to one's own reality."""

from typing import ClassVar, Final

from stolik.core import (
    Command,
    Dice,
    Forecast,
    Id,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    dice_step,
    msg,
    note_on,
)
from stolik.games.torg.characters import Character, tell
from stolik.games.torg.parts import basis_of, plain_part
from stolik.games.torg.records import Grip, clock_of, zone_of
from stolik.games.torg.steps import SUCCESSES
from stolik.games.torg.trial import Trial
from stolik.games.torg.turns import due
from stolik.games.torg.workings import named

RECONNECTING: Final[dict[Grip, int]] = {"mixed": 0, "dominant": -4, "pure": -8}


@dice_step("surge_die")
def surge_die(dice: Dice) -> int:
    return dice(20)


def surge(turn: Turn, character: Character) -> None:
    zone = zone_of(turn.state)
    risk = max([character.contradiction(gear, zone) for gear in character.gear], default=0)
    if not risk or character.disconnected:
        return
    face, dice = turn.roll(surge_die)
    report = Report(
        title=msg("about", name=character.name, what=msg("torg-condition-surge")),
        workings=(Working(dice=dice, total=face, against=Term(msg("torg-disconnects-up-to"), risk)),),
        rules=("disconnection",),
    )
    note_on(turn, character, report, numbers=True)
    if face <= risk:
        turn.set(character, Character.disconnected, True)
        tell(turn, character, "torg-disconnects")


class Reconnection(Trial):
    slugs: ClassVar[tuple[str, ...]] = ("disconnection",)

    def title(self, state: State, seat: Seat) -> Words:
        return msg("torg-tries-reconnecting", name=state.get(Character, self.actor).name_for(seat))

    def conclude(self, turn: Turn, option: Option) -> None:
        if SUCCESSES[self.level(turn.state)]:
            character = turn.set(turn.state.get(Character, self.actor), Character.disconnected, False)
            tell(turn, character, "torg-reconnects")


class Reconnect(Command):
    """A free Reality test, once a turn, before moving or acting."""

    repeatable: ClassVar[bool] = True

    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        character = due(state, self.actor, seat)
        too_late = clock_of(state).round and (character.tried_reconnecting or character.moved)
        if not character.disconnected or too_late:
            raise Refusal(msg("torg-cannot-reconnect"), rule="disconnection")

    def run(self, turn: Turn) -> None:
        test = self._test(turn.state)
        turn.note(lambda seat: test.title(turn.state, seat))
        if clock_of(turn.state).round:
            turn.set(turn.state.get(Character, self.actor), Character.tried_reconnecting, True)
        test.begin(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self._test(state).prospect(state, seat)

    def _test(self, state: State) -> Reconnection:
        zone = zone_of(state)
        basis = basis_of(state.get(Character, self.actor), "reality", zone)
        penalty = named((msg(f"torg-grip-{zone.grip}"), RECONNECTING[zone.grip]))
        return Reconnection(actor=self.actor, parts=(plain_part(basis, more=penalty),))
