"""The players' moves, as commands. Help is an answer to the roll that it joins."""

from typing import Annotated, ClassVar

from msgspec import Meta

from stolik.core import Command, Forecast, Id, Refusal, Seat, State, Turn, msg, replace
from stolik.games.vazhno.attempts import Call, begin
from stolik.games.vazhno.calls import standing_opponent
from stolik.games.vazhno.characters import Mover, Sways
from stolik.games.vazhno.efforts import Effort, Intent, MoveName, Places, check_effort, forecast_roll
from stolik.games.vazhno.reckoning import Doubt
from stolik.games.vazhno.story import Ids, Threat
from stolik.games.vazhno.tokens import able_mover, check_able, rest

Targets = Annotated[Ids, Meta(min_length=1)]


class Move(Command):
    """Its fields are those of an `Effort`. `amplify` pays a token to widen it, as several targets need."""

    repeatable: ClassVar[bool] = True
    move: ClassVar[MoveName]

    actor: Id
    lines: Places = ()
    doubt: Doubt | None = None
    tokens: Sways = 0
    madness: bool = False
    strengthened: Sways = 0
    weakened: Sways = 0
    spared: Places = ()
    amplify: bool = False

    @property
    def effort(self) -> Effort:
        return Effort(**{field: getattr(self, field) for field in Effort.__struct_fields__})

    def aimed_at(self) -> tuple[str, ...]:
        return ()

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        """Raise unless the move can be aimed at it."""

    def answers(self, state: State) -> list[Call]:
        """The GM's calls that this move is the answer to."""
        return [c for c in _open_calls(state, self.move) if c.intent.actor == self.actor][:1]

    def intent(self, state: State) -> Intent:
        targets = tuple(dict.fromkeys(self.aimed_at()))
        intent = Intent(actor=self.actor, move=self.move, targets=targets, amplified=self.amplify)
        if not (calls := [call.intent for call in self.answers(state)]):
            return intent
        blow = "harm" if any(call.blow == "harm" for call in calls) else "weaken"
        return replace(intent, doubt=max(call.doubt for call in calls), blow=blow)

    def check(self, state: State, seat: Seat) -> None:
        able_mover(state, self.actor, seat)
        intent = self.intent(state)
        for target in intent.targets:
            self.check_target(state, target, seat)
        if len(intent.targets) > 1 and not self.amplify:
            raise Refusal(msg("vazhno-error-several-targets"), rule="token-amplify")
        check_effort(state, intent, self.effort, seat)

    def run(self, turn: Turn) -> None:
        intent = self.intent(turn.state)
        for call in self.answers(turn.state):
            turn.drop(call)
        turn.note(lambda seat: intent.title(turn.state, seat))
        attempt = begin(turn, intent, self.effort)
        turn.outcome(attempt.outcome.key)
        turn.amendable("doubt", msg("vazhno-counter-doubt"), attempt.reckoning.doubt, 0, 3)
        turn.amendable("strengthened", msg("vazhno-sway-table-up"), self.strengthened, 0, 9)
        turn.amendable("weakened", msg("vazhno-sway-table-down"), self.weakened, 0, 9)
        if self.madness:
            turn.amendable("madness", msg("vazhno-rule-token-madness"), True)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        return forecast_roll(state, self.intent(state), self.effort)


def _open_calls(state: State, move: MoveName) -> list[Call]:
    return [call for call in state.all(Call) if call.intent.move == move and not call.secret]


class Act(Move):
    """Something important that is none of the named moves."""

    move: ClassVar[MoveName] = "act"


class Defend(Move):
    """Amplified, it is a total defence: it meets every waiting blow as one, whoever they are aimed at."""

    move: ClassVar[MoveName] = "defend"

    def answers(self, state: State) -> list[Call]:
        return _open_calls(state, "defend") if self.amplify else super().answers(state)


class _Aimed(Move):
    targets: Targets

    def aimed_at(self) -> tuple[str, ...]:
        return self.targets


class _AtOpponents(_Aimed):
    def check_target(self, state: State, target: str, seat: Seat) -> None:
        standing_opponent(state, target, seat)


class Attack(_AtOpponents):
    move: ClassVar[MoveName] = "attack"


class Weaken(_AtOpponents):
    move: ClassVar[MoveName] = "weaken"


class Boost(_Aimed):
    """Strengthen another hero or an ally."""

    move: ClassVar[MoveName] = "boost"

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        check_able(state.target(Mover, target, seat))
        if target == self.actor:
            raise Refusal(msg("vazhno-error-boost-self"), rule="move-boost")


class _AtThreats(_Aimed):
    """`targets` are the threats that it would remove, if any."""

    targets: Ids = ()

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        state.target(Threat, target, seat)


class Influence(_AtThreats):
    move: ClassVar[MoveName] = "influence"


class Talk(_AtThreats):
    move: ClassVar[MoveName] = "talk"


class Rest(Move):
    """It needs no dice unless it is `rolled`, or the GM has asked for a roll."""

    move: ClassVar[MoveName] = "rest"

    rolled: bool = False

    def _needs_dice(self, state: State) -> bool:
        return self.rolled or bool(self.answers(state))

    def run(self, turn: Turn) -> None:
        turn.amendable("rolled", msg("vazhno-rest-rolled"), self._needs_dice(turn.state))
        if self._needs_dice(turn.state):
            super().run(turn)
        else:
            rest(turn, turn.state.get(Mover, self.actor))

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        return super().forecast(state, seat) if self._needs_dice(state) else None
