"""The GM calls for a roll: by doubt, by asking, or by a blow that waits for a Defence."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from stolik.core import (
    GM,
    Forecast,
    GmCommand,
    Id,
    OpenRoll,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Turn,
    Words,
    joined,
    msg,
)
from stolik.games.vazhno.attempts import begin
from stolik.games.vazhno.characters import Hero, Mover, Opponent
from stolik.games.vazhno.efforts import (
    Blow,
    Effort,
    Intent,
    check_effort,
    forecast_roll,
    line_choices,
    move_label,
)
from stolik.games.vazhno.reckoning import Doubt, doubt_label
from stolik.games.vazhno.results import land
from stolik.games.vazhno.story import Ids, World, world_of
from stolik.games.vazhno.tokens import check_able

AskedMove = Literal["act", "influence", "talk", "rest"]


class Call(OpenRoll):
    """A roll that waits to be made. It is answered here in one tap, or by the move's own command."""

    intent: Intent
    opponent: Id | None = None

    def options(self, state: State) -> Iterator[Option]:
        mover = state.get(Mover, self.intent.actor)
        if not state.on_stage(mover) or not mover.can_move:
            return
        defending = self.intent.move == "defend"
        what = move_label("defend") if defending else msg("vazhno-roll")
        for key, line, effort in line_choices(mover):
            label = msg("vazhno-with-line", what=what, line=line)
            yield Option(mover.id, f"roll:{key}", label, waits=True, details=effort)
        if defending:
            yield Option(mover.id, "suffer", final=True)
        yield Option(GM, "withdraw", final=True, chip_in=True)

    def answer(self, turn: Turn, option: Option) -> None:
        if option.verb == "roll":
            effort = option.details_as(Effort)
            check_effort(turn.state, self.intent, effort, turn.seat)
            turn.outcome(begin(turn, self.intent, effort).outcome.key)
        elif option.verb == "suffer":
            land(turn, self.intent.blow, turn.state.get(Mover, self.intent.actor))
        else:
            turn.note(lambda seat: msg("vazhno-withdrawn", what=self.title(turn.state, seat)))

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return forecast_roll(state, self.intent, option.details_as(Effort)) if option.verb == "roll" else None

    def title(self, state: State, seat: Seat) -> Words:
        name = state.get(Mover, self.intent.actor).name_for(seat)
        if self.intent.move != "defend":
            return msg("vazhno-asks", names=name, move=move_label(self.intent.move))
        return _blow_title(self.intent.blow, name, state.maybe(Opponent, self.opponent), seat)

    def report(self, state: State, seat: Seat) -> Report:
        doubt = self.intent.called_doubt(state)
        return Report(
            title=self.title(state, seat),
            lines=(msg("vazhno-pick-line"), *([doubt_called(doubt)] if doubt else [])),
            rules=("gm-chance-to-react", "move-defend") if self.intent.move == "defend" else ("skill-dice",),
        )


def doubt_called(doubt: int) -> Words:
    return msg("vazhno-doubt-called", doubt=doubt_label(doubt))


def _blow_title(blow: Blow, target: Words, opponent: Opponent | None, seat: Seat) -> Words:
    what = msg("vazhno-blow-harm", name=target) if blow == "harm" else msg("vazhno-blow-weaken", name=target)
    return msg("about", name=opponent.name_for(seat), what=what) if opponent else what


def _announce_blow(turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None) -> None:
    turn.note(lambda seat: _blow_title(blow, mover.name_for(seat), opponent, seat))
    if opponent:
        turn.set(opponent, Opponent.has_struck, True)


def threaten(
    turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None, doubt: int | None = None
) -> None:
    """Aim a blow, which waits for its target's Defence."""
    _announce_blow(turn, mover, blow, opponent)
    intent = Intent(actor=mover.id, move="defend", blow=blow, doubt=_doubt_against(opponent, doubt))
    turn.open(Call(intent=intent, opponent=opponent.id if opponent else None))


def _doubt_against(opponent: Opponent | None, called: int | None) -> int:
    return called if called is not None else opponent.doubt if opponent else 0


def standing_opponent(state: State, opponent_id: str, seat: Seat) -> Opponent:
    opponent = state.target(Opponent, opponent_id, seat)
    if not opponent.tokens:
        raise Refusal(msg("vazhno-error-defeated", name=opponent.name), rule="gm-opponent")
    return opponent


class Strike(GmCommand):
    """Threaten harm or a weakening, from an opponent or from the world. `doubt` is for the Defence."""

    targets: Annotated[Ids, Meta(min_length=1)]
    opponent: Id | None = None
    blow: Blow = "harm"
    doubt: Doubt | None = None
    unavoidable: bool = False

    def check(self, state: State, seat: Seat) -> None:
        for target in self.targets:
            check_able(state.target(Mover, target, seat))
        if self.opponent is not None:
            opponent = standing_opponent(state, self.opponent, seat)
            if self.unavoidable and opponent.rank != "enemy" and not opponent.has_struck:
                raise Refusal(msg("vazhno-error-opening-blow", name=opponent.name), rule="gm-chance-to-react")

    def run(self, turn: Turn) -> None:
        opponent = turn.state.maybe(Opponent, self.opponent)
        if not self.unavoidable:
            turn.amendable("doubt", msg("vazhno-counter-doubt"), _doubt_against(opponent, self.doubt), 0, 3)
        for mover in [turn.state.get(Mover, target) for target in dict.fromkeys(self.targets)]:
            if self.unavoidable:
                _announce_blow(turn, mover, self.blow, opponent)
                turn.note(msg("vazhno-unavoidable"))
                land(turn, self.blow, mover)
            else:
                threaten(turn, mover, self.blow, opponent, self.doubt)


class AskRoll(GmCommand):
    """Ask those `actors`, or else every hero who can act, for a roll."""

    actors: Ids = ()
    move: AskedMove = "act"
    doubt: Doubt = 0

    def _asked(self, state: State, seat: Seat) -> list[Mover]:
        named = [state.target(Mover, actor, seat) for actor in dict.fromkeys(self.actors)]
        return named or [hero for hero in state.present(Hero) if hero.can_move]

    def check(self, state: State, seat: Seat) -> None:
        if not (asked := self._asked(state, seat)):
            raise Refusal(msg("vazhno-error-nobody"))
        for mover in asked:
            check_able(mover)

    def run(self, turn: Turn) -> None:
        asked, move = self._asked(turn.state, turn.seat), move_label(self.move)
        turn.amendable("doubt", msg("vazhno-counter-doubt"), self.doubt, 0, 3)
        turn.note(lambda seat: msg("vazhno-asks", names=joined(m.name_for(seat) for m in asked), move=move))
        for mover in asked:
            turn.open(Call(intent=Intent(actor=mover.id, move=self.move, doubt=self.doubt)))


class CallDoubt(GmCommand):
    """Set the doubt of the next roll, whoever makes it."""

    doubt: Doubt

    def run(self, turn: Turn) -> None:
        world = world_of(turn.state)
        turn.add(world, World.doubt, self.doubt - world.doubt)
        turn.note(msg("vazhno-next-roll", doubt=doubt_label(self.doubt)))
