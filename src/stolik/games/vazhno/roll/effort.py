"""What a player puts into a roll, the terms that follow from the sheets, and paying for it."""

from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Forecast, Refusal, Seat, State, Turn, Words, by_identity, line_at, msg
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.negative_lines import negative_lines_over
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.characters.tokens import check_tokens
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.records import LINE_LIMIT, Doubt, Place, TableOptions, UpToNine, World, world_of
from stolik.games.vazhno.roll.dice import outcome_key
from stolik.games.vazhno.roll.intent import Intent
from stolik.games.vazhno.roll.level import MADNESS, RollTerms, Strengthening, UsedLine, strengthenings
from stolik.games.vazhno.roll.outcome import OUTCOMES

Places = Annotated[tuple[Place, ...], Meta(max_length=2 * LINE_LIMIT)]


class Effort(Data, omit_defaults=True):
    """What is put into a roll.

    lines: the places of the lines used.
    doubt: replaces the doubt that was called.
    tokens: each is a step up.
    madness: one more token, to succeed at madness.
    strengthened, weakened: any that the sheets do not show.
    spared: the negative lines that do not apply, counting the character's and then the world's.
    """

    lines: Places = ()
    doubt: Doubt | None = None
    tokens: UpToNine = 0
    madness: bool = False
    strengthened: UpToNine = 0
    weakened: UpToNine = 0
    spared: Places = ()

    def terms(self, state: State, intent: Intent) -> RollTerms:
        mover = state.get(Mover, intent.actor)
        sources = [
            *strengthenings("table", self.strengthened, self.weakened),
            *strengthenings("scene", mover.strengthened, mover.weakened),
            *strengthenings("once", mover.strengthened_once, mover.weakened_once),
        ]
        if _weakened_targets(state, intent):
            sources.append(Strengthening(source="target", amount=1))
        for place, line in enumerate(negative_lines_over(state, mover)):
            applies = place not in self.spared
            sources.append(Strengthening(source="negative", amount=-1, text=line.text, counts=applies))
        return RollTerms(
            lines=_used(mover.lines, self.lines),
            doubt=intent.called_doubt(state) if self.doubt is None else self.doubt,
            steps=self.tokens,
            sways=tuple(sources),
            bought=state.one(TableOptions).mad_success if self.madness else None,
        )

    def price(self, intent: Intent) -> int:
        return self.tokens + self.madness + intent.amplified

    def check(self, state: State, intent: Intent, seat: Seat) -> None:
        mover = state.get(Mover, intent.actor)
        for place in self.lines:
            line_at(mover.lines, place)
        for place in self.spared:
            line_at(negative_lines_over(state, mover), place)
        if self.doubt is not None and not seat.is_gm and self.doubt < intent.called_doubt(state):
            raise Refusal(msg("vazhno-error-less-doubt"), rule="doubt-dice")
        if price := self.price(intent):
            check_tokens(mover, self.tokens, "token-step")
            check_tokens(mover, self.tokens + self.madness, "token-madness")
            check_tokens(mover, price, "token-amplify")
        if self.madness and self.terms(state, intent).plan.level != MADNESS:
            raise Refusal(msg("vazhno-error-not-madness"), rule="token-madness")

    def pay(self, turn: Turn, intent: Intent) -> None:
        """Pay for a roll, and clear all that lasted only until it."""
        mover, world = turn.state.get(Mover, intent.actor), world_of(turn.state)
        for counter, amount in (
            (Mover.tokens, self.price(intent)),
            (Mover.strengthened_once, mover.strengthened_once),
            (Mover.weakened_once, mover.weakened_once),
        ):
            if amount:
                turn.pay(mover, counter, amount)
        # These were about this very move, so cancelling it does not bring them back.
        if world.doubt:
            turn.add(world, World.doubt, -world.doubt)
        for foe in _weakened_targets(turn.state, intent):
            turn.add(foe, Opponent.weakened_once, -1)

    def forecast(self, state: State, intent: Intent) -> Forecast:
        return Forecast(outcome_key, (self.terms(state, intent).plan,), OUTCOMES)


@by_identity
def _used(lines: tuple[Line, ...], places: tuple[int, ...]) -> tuple[UsedLine, ...]:
    used = sorted(
        [line_at(lines, place) for place in dict.fromkeys(places)], key=lambda line: -len(line.words)
    )
    return tuple([UsedLine(words=len(line.words), text=line.text) for line in used])


def _weakened_targets(state: State, intent: Intent) -> list[Opponent]:
    """One roll serves every target, so it is strengthened only if all of them are weakened."""
    targets = intent.opponents(state) if intent.move == "attack" else []
    for target in targets:
        if not (target.weakened or target.weakened_once):
            return []
    return targets


@by_identity
def line_choices(lines: tuple[Line, ...]) -> list[tuple[str, Words, Effort]]:
    """Each line by itself, and then no line: as an option's key, its label and its effort."""
    choices = [(str(place), line.text, Effort(lines=(place,))) for place, line in enumerate(lines)]
    return [*choices, ("none", msg("vazhno-no-line"), Effort())]
