"""The command of each move, with what it may be aimed at. Help is an answer to the roll that it joins."""

from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta

from stolik.core import BadInput, Command, Data, Forecast, Id, Refusal, Seat, State, Term, Turn, msg, replace
from stolik.games.vazhno.characters.lines import LineWords, place_of
from stolik.games.vazhno.characters.negative_lines import negative_lines_over
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.characters.tokens import token_price
from stolik.games.vazhno.gm_moves.opponents import standing_opponent
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.phrases import Phrase
from stolik.games.vazhno.player_moves.rest import check_not_busy, rest
from stolik.games.vazhno.records import LINE_LIMIT, Doubt, Ids, UpToNine
from stolik.games.vazhno.roll.effort import Effort, Places
from stolik.games.vazhno.roll.intent import Intent, MoveName
from stolik.games.vazhno.roll.open_rolls import Call, start_attempt
from stolik.games.vazhno.roll.who_rolls import able_mover, check_able


class NamedLines(Data):
    """The words of a move's `lines`, and the texts of its `spared`, for when their places have changed."""

    lines: Annotated[tuple[LineWords, ...], Meta(max_length=2 * LINE_LIMIT)] = ()
    spared: Annotated[tuple[Phrase, ...], Meta(max_length=2 * LINE_LIMIT)] = ()


_OF_EFFORT = attrgetter(*Effort.__struct_fields__)


@lru_cache(maxsize=256)
def _effort(values: tuple[Any, ...]) -> Effort:
    return Effort(**dict(zip(Effort.__struct_fields__, values, strict=True)))


@lru_cache(maxsize=256)
def _intent(actor: str, move: MoveName, targets: tuple[str, ...], amplified: bool, doubt: int) -> Intent:
    return Intent(actor=actor, move=move, targets=targets, amplified=amplified, doubt=doubt)


class Move(Command):
    """A player's move, with the fields of an `Effort`. `amplify` pays a token, as several targets need.

    `least_doubt` counts unless more was called, or a target has more. The journal fills in `named`.
    """

    repeatable: ClassVar[bool] = True
    move: ClassVar[MoveName]

    actor: Id
    lines: Places = ()
    doubt: Doubt | None = None
    tokens: UpToNine = 0
    madness: bool = False
    strengthened: UpToNine = 0
    weakened: UpToNine = 0
    spared: Places = ()
    amplify: bool = False
    least_doubt: Doubt = 0
    named: NamedLines | None = None

    @property
    def effort(self) -> Effort:
        return _effort(_OF_EFFORT(self))

    def with_names(self, state: State) -> Self:
        move, mover = self._followed(state), state.get(Mover, self.actor)
        lines = tuple(mover.lines[place].words for place in move.lines)
        spared = tuple(negative_lines_over(state, mover)[place].text for place in move.spared)
        return replace(move, named=NamedLines(lines=lines, spared=spared)) if lines or spared else move

    def _followed(self, state: State) -> Self:
        """The move, with each line that it has `named` at the place where it now is."""
        if self.named is None or (mover := state.maybe(Mover, self.actor)) is None:
            return self
        places = [place_of(mover.lines, *line) for line in zip(self.named.lines, self.lines, strict=False)]
        lines = tuple(place for place in places if place is not None)
        if len(lines) != len(self.lines):
            raise BadInput(msg("error-no-such-line"))
        negatives = enumerate(negative_lines_over(state, mover))
        spared = tuple(place for place, line in negatives if line.text in self.named.spared)
        return replace(self, lines=lines, spared=spared, named=None)

    def as_repeated(self, state: State) -> Self:
        """Several targets need their token, so such a move is refused and not offered again."""
        return replace(self._followed(state), tokens=0, madness=False, amplify=False)

    def aimed_at(self) -> tuple[str, ...]:
        return ()

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        """Raise unless the move can be aimed at it."""

    def answers(self, state: State) -> list[Call]:
        """The GM's calls that this move is the answer to."""
        calls = _open_calls(state, self.move)
        return calls and [c for c in calls if c.intent.actor == self.actor][:1]

    def intent(self, state: State) -> Intent:
        return self.intent_for(self.answers(state))

    def intent_for(self, calls: list[Call]) -> Intent:
        """Its intent, as the answer to those calls."""
        targets, doubt = self.aimed_at(), self.least_doubt
        for call in calls:
            doubt = max(doubt, call.intent.doubt)
        return _intent(self.actor, self.move, tuple(targets), self.amplify, doubt)

    def check(self, state: State, seat: Seat) -> None:
        able_mover(state, self.actor, seat)
        intent = self.intent(state)
        for target in intent.targets:
            self.check_target(state, target, seat)
        if len(intent.targets) > 1 and not self.amplify:
            raise Refusal(msg("vazhno-error-several-targets"), rule="token-amplify")
        self._followed(state).effort.check(state, intent, seat)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return token_price(state.get(Mover, self.actor), self.effort.price(self.intent(state)))

    def run(self, turn: Turn) -> None:
        calls = self.answers(turn.state)
        intent = self.intent_for(calls)
        for call in calls:
            if call.id not in intent.covers:
                turn.drop(call)
        if not turn.quiet:
            turn.note(lambda seat: intent.title(turn.state, seat))
        attempt = start_attempt(turn, intent, self._followed(turn.state).effort)
        turn.outcome(lambda: attempt.outcome.key)
        if turn.quiet:
            return
        turn.amendable("doubt", msg("vazhno-counter-doubt"), attempt.reckoning.doubt, 0, 3)
        turn.amendable("strengthened", msg("vazhno-sway-table-up"), self.strengthened, 0, 9)
        turn.amendable("weakened", msg("vazhno-sway-table-down"), self.weakened, 0, 9)
        if self.madness:
            turn.amendable("madness", msg("vazhno-rule-token-madness"), True)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        return self._followed(state).effort.forecast(state, self.intent(state))


def _open_calls(state: State, move: MoveName) -> list[Call]:
    calls = state.all(Call)
    return calls and [call for call in calls if call.intent.move == move and not call.secret]


class Act(Move):
    """Something important that is none of the named moves."""

    move: ClassVar[MoveName] = "act"


class Defend(Move):
    """A Defence. Amplified, it is total: one roll meets every waiting blow, whoever it is aimed at."""

    move: ClassVar[MoveName] = "defend"

    def answers(self, state: State) -> list[Call]:
        return _open_calls(state, "defend") if self.amplify else super().answers(state)

    def intent_for(self, calls: list[Call]) -> Intent:
        intent = super().intent_for(calls)
        if not calls:
            return replace(intent, blows=(intent.blow,)) if self.amplify else intent
        blows = tuple(call.intent.blow for call in calls if call.intent.actor == self.actor)
        covers = tuple(call.id for call in calls if call.intent.actor != self.actor)
        return replace(intent, blows=blows, covers=covers) if self.amplify else replace(intent, blow=blows[0])


class _Targeted(Move):
    needs_a_target: ClassVar[bool] = True

    targets: Ids

    def check(self, state: State, seat: Seat) -> None:
        if self.needs_a_target and not self.targets:
            raise BadInput(msg("vazhno-error-no-target"))
        super().check(state, seat)

    def aimed_at(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.targets)) if len(self.targets) > 1 else self.targets


class _AtOpponents(_Targeted):
    def check_target(self, state: State, target: str, seat: Seat) -> None:
        standing_opponent(state, target, seat)


class Attack(_AtOpponents):
    move: ClassVar[MoveName] = "attack"


class Weaken(_AtOpponents):
    move: ClassVar[MoveName] = "weaken"


class Boost(_Targeted):
    """Strengthen another hero or an ally."""

    move: ClassVar[MoveName] = "boost"

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        check_able(state.target(Mover, target, seat))
        if target == self.actor:
            raise Refusal(msg("vazhno-error-boost-self"), rule="move-boost")


class _AtThreats(_Targeted):
    """A move whose `targets` are the threats that it would remove, if any."""

    needs_a_target: ClassVar[bool] = False

    targets: Ids = ()

    def check_target(self, state: State, target: str, seat: Seat) -> None:
        state.target(Threat, target, seat)


class Influence(_AtThreats):
    move: ClassVar[MoveName] = "influence"


class Talk(_AtThreats):
    move: ClassVar[MoveName] = "talk"


class Rest(Move):
    """A rest. It needs no dice unless it is `rolled`, or the GM has asked for a roll."""

    move: ClassVar[MoveName] = "rest"

    rolled: bool = False

    def _needs_dice(self, state: State) -> bool:
        return self.rolled or bool(self.answers(state))

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_not_busy(state, state.get(Mover, self.actor), "move-rest")

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return super().price_tag(state, seat) if self._needs_dice(state) else ()

    def run(self, turn: Turn) -> None:
        turn.amendable("rolled", msg("vazhno-rest-rolled"), self._needs_dice(turn.state))
        if self._needs_dice(turn.state):
            super().run(turn)
        else:
            rest(turn, turn.state.get(Mover, self.actor))

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        return super().forecast(state, seat) if self._needs_dice(state) else None
