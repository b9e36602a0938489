"""Disconnection: Surges, and reconnecting to one's own reality."""

from collections.abc import Iterator
from typing import ClassVar, Final

from stolik.core import (
    ONLOOKER,
    Dice,
    Id,
    NeedsDice,
    OpenRoll,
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
from stolik.games.torg.characters.character import Character, tell
from stolik.games.torg.combat.damage import check_at_rest
from stolik.games.torg.combat.turns import due_actor
from stolik.games.torg.records import Grip, clock_of, zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.charts import SUCCESSES
from stolik.games.torg.skill_tests.dice import roll_for
from stolik.games.torg.skill_tests.modifiers import nonzero_terms
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.starting import RollCommand

RECONNECTING: Final[dict[Grip, int]] = {"mixed": 0, "dominant": -4, "pure": -8}


@dice_step("surge_die")
def surge_die(dice: Dice) -> int:
    return dice(20)


def _risk(state: State, character: Character) -> int:
    zone = zone_of(state)
    risks = [character.contradiction(gear, zone) for gear in character.gear]
    return 0 if character.disconnected else max(risks, default=0)


def _surge_title(name: Words) -> Words:
    return msg("about", name=name, what=msg("torg-condition-surge"))


def surge(turn: Turn, characters: list[Character]) -> None:
    """With real dice, the sender rolls for their own characters, and the others are asked for theirs."""
    at_risk = [one for one in characters if _risk(turn.state, one)]
    sender = None if turn.seat.is_gm else turn.seat.id
    # A question to a hidden or masked foe would give it away, so the computer rolls for those.
    shown = [one for one in at_risk if one.shows_numbers_to(ONLOOKER)]
    others = [one for one in shown if one.seat != sender] if turn.source.real else []
    for character in at_risk:
        if character not in others:
            _roll_surge(turn, character)
    for character in others:
        if not (turn.seat.is_gm and _roll_if_face_was_sent(turn, character)):
            turn.open(SurgeDue(actor=character.id))


def _roll_if_face_was_sent(turn: Turn, character: Character) -> bool:
    """The GM may send a player's face along, but is never asked for it."""
    try:
        _roll_surge(turn, character)
    except NeedsDice:
        return False
    return True


def _roll_surge(turn: Turn, character: Character) -> None:
    risk, title = _risk(turn.state, character), _surge_title(character.name)
    face, dice = roll_for(turn, character.id, (surge_die,), lambda: title)
    report = Report(
        title=title,
        workings=(Working(dice=dice, total=face, against=Term(msg("torg-disconnects-up-to"), risk)),),
        rules=("disconnection",),
    )
    note_on(turn, character, report, numbers=True)
    if face <= risk:
        turn.set(character, Character.disconnected, True)
        tell(turn, character, "torg-disconnects")


class SurgeDue(OpenRoll):
    actor: Id

    def options(self, state: State) -> Iterator[Option]:
        character = state.get(Character, self.actor)
        if not character.is_out and _risk(state, character):
            yield Option(self.actor, "roll", waits=True, primary=True)

    def answer(self, turn: Turn, option: Option) -> None:
        _roll_surge(turn, turn.state.get(Character, self.actor))

    def report(self, state: State, seat: Seat) -> Report:
        title = _surge_title(state.get(Character, self.actor).name_for(seat))
        return Report(title=title, lines=(msg("torg-condition-surge.text"),), rules=("disconnection",))


class Reconnection(OpenTest):
    slugs: ClassVar[tuple[str, ...]] = ("disconnection",)
    title_id: ClassVar[str] = "torg-tries-reconnecting"
    occasion: ClassVar[tuple[str, ...]] = ("action:reconnect",)

    def conclude(self, turn: Turn, option: Option) -> None:
        if SUCCESSES[self.level(turn.state)]:
            character = turn.set(turn.state.get(Character, self.actor), Character.disconnected, False)
            tell(turn, character, "torg-reconnects")


class Reconnect(RollCommand):
    """A free Reality test, once a turn, before moving or acting."""

    def check(self, state: State, seat: Seat) -> None:
        character = due_actor(state, self.actor, seat)
        too_late = clock_of(state).round and (character.tried_reconnecting or character.moved)
        if not character.disconnected or too_late:
            raise Refusal(msg("torg-cannot-reconnect"), rule="disconnection")
        check_at_rest(state, character, "disconnection")

    def run(self, turn: Turn) -> None:
        if clock_of(turn.state).round:
            turn.set(turn.state.get(Character, self.actor), Character.tried_reconnecting, True)
        super().run(turn)

    def test(self, state: State) -> Reconnection:
        zone = zone_of(state)
        basis = basis_of(state.get(Character, self.actor), "reality", zone)
        penalty = nonzero_terms((msg(f"torg-grip-{zone.grip}"), RECONNECTING[zone.grip]))
        return Reconnection(actor=self.actor, parts=(plain_part(basis, more=penalty),))
