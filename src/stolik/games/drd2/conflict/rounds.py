"""Rounds: starting a conflict, moving it on and ending it, and the hazard that acts in each."""

from stolik.core import (
    Command,
    GmCommand,
    Id,
    Label,
    Refusal,
    Report,
    Seat,
    State,
    Turn,
    end_period,
    msg,
    note_about,
    replace,
)
from stolik.games.drd2.abilities import triggers
from stolik.games.drd2.abilities.lending import end_loans
from stolik.games.drd2.actions.threat import set_threat
from stolik.games.drd2.characters.presence import active_character, participants
from stolik.games.drd2.characters.sheets import Character, Creature, RoundStatus
from stolik.games.drd2.conflict.initiative import Initiative
from stolik.games.drd2.conflict.turns import check_turn
from stolik.games.drd2.records import Conflict, conflict_of
from stolik.games.drd2.terms import USUAL_THREAT, Attribute, Threat


def _check_fighting(state: State) -> None:
    if not conflict_of(state).round:
        raise Refusal(msg("drd2-error-no-conflict"), rule="round")


def _begin_round(turn: Turn) -> None:
    conflict = conflict_of(turn.state)
    number = min(conflict.round + 1, 9999)
    turn.set(conflict, Conflict.round, number)
    fresh = RoundStatus()
    for character in turn.state.all(Character):
        if character.footing:
            turn.set(character, Character.footing, fresh)
    turn.note(Report(title=msg("drd2-round", round=number), rules=("round",)))
    turn.open(Initiative(round=number))


def end_conflict(turn: Turn, scene: str) -> None:
    """Threat, Advantage and the Sudba pool end with it. Heroes and helpers who were out are back."""
    conflict = conflict_of(turn.state)
    turn.add(conflict, Conflict.extra_sudba, -conflict.extra_sudba)
    turn.set(conflict, Conflict.pack_sudba, 0)
    turn.set(conflict, Conflict.round, 0)
    end_loans(turn)
    turn.set(conflict, Conflict.hazard, "")
    for character in turn.state.all(Character):
        if character.scene in (None, scene) or character.footing:
            _leave_conflict(turn, character)


def _leave_conflict(turn: Turn, character: Character) -> None:
    set_threat(turn, character, USUAL_THREAT)
    turn.add(character, Character.advantage, -character.advantage)
    turn.add(character, Character.ease, -character.ease)
    turn.set(character, Character.footing, None)
    if isinstance(character, Creature):
        turn.add(character, Creature.spent, -character.spent)
    if character.with_party:
        turn.set(character, Character.out, False)


class StartConflict(GmCommand):
    """With a `threat`, everybody starts at it; without, at what they have."""

    threat: Threat | None = None

    def check(self, state: State, seat: Seat) -> None:
        if conflict_of(state).round:
            raise Refusal(msg("drd2-error-in-conflict"), rule="round")
        if not participants(state):
            raise Refusal(msg("error-nobody"), rule="round")

    def run(self, turn: Turn) -> None:
        turn.note(Report(title=msg("drd2-conflict-starts"), rules=("threat", "sudba")))
        if self.threat is not None:
            for character in turn.state.present(Character):
                set_threat(turn, character, self.threat)
        triggers.on_all(turn, "conflict")
        _begin_round(turn)


class NextRound(GmCommand):
    """Whoever has not acted yet is passed over."""

    def check(self, state: State, seat: Seat) -> None:
        _check_fighting(state)

    def run(self, turn: Turn) -> None:
        end_period(turn, "round")
        _begin_round(turn)


class EndConflict(GmCommand):
    """It also clears what lone rolls have left behind."""

    def run(self, turn: Turn) -> None:
        end_period(turn, "conflict")
        turn.note(Report(title=msg("drd2-conflict-ends"), rules=("threat", "advantage")))
        end_conflict(turn, turn.state.scene.id)


class SetHazard(GmCommand):
    """Let the environment challenge the heroes after each initiative. A blank name ends that."""

    hazard: Label = ""
    attribute: Attribute = "body"
    laden: bool = False
    unprotected: bool = False

    def run(self, turn: Turn) -> None:
        conflict = turn.set(conflict_of(turn.state), Conflict.hazard, self.hazard.strip())
        turn.set(conflict, Conflict.hazard_attribute, self.attribute)
        turn.set(conflict, Conflict.hazard_laden, self.laden)
        turn.set(conflict, Conflict.hazard_unprotected, self.unprotected)
        turn.note(msg("drd2-hazard", hazard=conflict.hazard) if conflict.hazard else msg("drd2-hazard-ends"))


class Hold(Command):
    """Let one's turn go by, and keep the initiative for a counter-action."""

    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        _check_fighting(state)
        character = active_character(state, self.actor, seat)
        footing = character.footing or RoundStatus()
        check_turn(state, seat, character)
        if footing.acted or footing.held:
            raise Refusal(msg("drd2-error-not-your-turn"), rule="round")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.actor)
        turn.set(character, Character.footing, replace(character.footing or RoundStatus(), held=True))
        note_about(turn, character, msg("drd2-holds"))


class TakeOut(GmCommand):
    """Take a character out of the conflict, or bring it back."""

    character: Id
    out: bool = True

    def run(self, turn: Turn) -> None:
        character = turn.set(turn.state.find(Character, self.character, turn.seat), Character.out, self.out)
        note_about(turn, character, msg("drd2-is-out") if self.out else msg("drd2-is-back"))
