"""What a successful interaction does to its target, and the Player's Call."""

from collections.abc import Iterator

from stolik.core import GM, Data, Id, Option, Report, Seat, State, Turn, Words, msg, note_about, replace
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Blurb
from stolik.games.torg.combat.stymied_vulnerable import SPLITS, inflict
from stolik.games.torg.powers.concentration import disturb
from stolik.games.torg.records import clock_of
from stolik.games.torg.skill_tests.refunds import FollowUp


def _names(state: State, seat: Seat, actor: str, target: str) -> dict[str, Words]:
    return {
        "name": state.get(Character, actor).name_for(seat),
        "target": state.get(Character, target).name_for(seat),
    }


def _can_be_affected(state: State, target_id: str) -> bool:
    target = state.get(Character, target_id)
    return target.status == "standing" and not target.gone


class ConditionChoice(FollowUp, tag="edge"):
    """The choice between Stymied and Vulnerable, for `steps` steps in all."""

    actor: Id
    target: Id
    steps: int

    def options(self, state: State) -> Iterator[Option]:
        for split, steps in SPLITS.items():
            if sum(steps) == self.steps and _can_be_affected(state, self.target):
                yield Option(self.actor, f"inflict:{split}", msg(f"torg-inflict-{split}"), final=True)

    def answer(self, turn: Turn, option: Option) -> None:
        self.without_stake(turn)
        target = turn.state.get(Character, self.target)
        inflict(turn, target, option.which)
        after = turn.fresh(target)
        if (after.stymied, after.vulnerable) != (target.stymied, target.vulnerable):
            disturb(turn, after)

    def report(self, state: State, seat: Seat) -> Report:
        return Report(
            title=msg("torg-has-edge", **_names(state, seat, self.actor, self.target)),
            lines=(msg("torg-edge-lasts"),),
            rules=("interaction", "stymied", "vulnerable"),
        )


class CallText(Data):
    text: Blurb = ""


class PlayersCall(FollowUp):
    """A Player's Call, which is written down or just said. The GM settles it either way."""

    actor: Id
    target: Id
    text: Blurb = ""

    def options(self, state: State) -> Iterator[Option]:
        if not _can_be_affected(state, self.target):
            return
        if not self.text:
            yield Option(self.actor, "tell", chip_in=True, details=CallText())
        for ruling in ("leaves", "loses-turn", "as-told"):
            yield Option(GM, f"rule:{ruling}", msg(f"torg-call-{ruling}"), final=True)

    def answer(self, turn: Turn, option: Option) -> "PlayersCall | None":
        if option.key == "tell":
            return replace(self, text=option.details_as(CallText).text.strip())
        turn.log(self)
        self.without_stake(turn)
        target = turn.state.get(Character, self.target)
        if option.which == "leaves":
            turn.set(target, Character.status, "fled")
        elif option.which == "loses-turn":
            turn.set(target, Character.acted_in, max(target.acted_in + 1, clock_of(turn.state).round))
        note_about(turn, target, msg(f"torg-call-{option.which}"))
        return None

    def report(self, state: State, seat: Seat) -> Report:
        return Report(
            title=msg("torg-players-call", **_names(state, seat, self.actor, self.target)),
            lines=(self.text or msg("torg-call-prompt"),),
            rules=("players-call",),
        )
