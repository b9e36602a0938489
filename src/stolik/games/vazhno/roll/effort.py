"""What a player puts into a roll, the terms that follow from the sheets, and paying for it."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Forecast, Refusal, Seat, State, Turn, Words, line_at, msg
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.negative_lines import negative_lines_over
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.characters.tokens import check_tokens
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.records import (
    LINE_LIMIT,
    Doubt,
    MadSuccess,
    NegativeLine,
    Place,
    TableOptions,
    UpToNine,
    World,
    world_of,
)
from stolik.games.vazhno.roll.dice import outcome_key
from stolik.games.vazhno.roll.intent import Intent
from stolik.games.vazhno.roll.level import MADNESS, RollTerms, Strengthening, UsedLine, strengthenings
from stolik.games.vazhno.roll.outcome import OUTCOMES

Places = Annotated[tuple[Place, ...], Meta(max_length=2 * LINE_LIMIT)]


class Effort(Data, omit_defaults=True, cache_hash=True):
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
        mover, world = state.get(Mover, intent.actor), world_of(state)
        return self._terms_for(state, intent, mover, world, intent.opponents(state))

    def _terms_for(
        self, state: State, intent: Intent, mover: Mover, world: World, opponents: list[Opponent]
    ) -> RollTerms:
        return _terms(
            self,
            mover.lines,
            negative_lines_over(state, mover),
            (mover.strengthened, mover.weakened),
            (mover.strengthened_once, mover.weakened_once),
            _lie_open(opponents, intent),
            intent.doubt_among(world, opponents) if self.doubt is None else self.doubt,
            state.one(TableOptions).mad_success if self.madness else None,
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

    def pay(self, turn: Turn, intent: Intent) -> RollTerms:
        """Pay for a roll, and clear all that lasted only until it. Returns the terms that were paid for."""
        state = turn.state
        mover, world, opponents = state.get(Mover, intent.actor), world_of(state), intent.opponents(state)
        terms = self._terms_for(state, intent, mover, world, opponents)
        if price := self.price(intent):
            turn.pay(mover, Mover.tokens, price)
        if mover.strengthened_once:
            turn.pay(mover, Mover.strengthened_once, mover.strengthened_once)
        if mover.weakened_once:
            turn.pay(mover, Mover.weakened_once, mover.weakened_once)
        # These were about this very move, so cancelling it does not bring them back.
        if world.doubt:
            turn.add(world, World.doubt, -world.doubt)
        for foe in opponents:
            if foe.weakened_once and _lie_open(opponents, intent):
                turn.add(foe, Opponent.weakened_once, -1)
        return terms

    def forecast(self, state: State, intent: Intent) -> Forecast:
        return Forecast(outcome_key, (self.terms(state, intent).plan,), OUTCOMES)


@lru_cache(maxsize=1024)
def _terms(
    effort: Effort,
    lines: tuple[Line, ...],
    negative_lines: tuple[NegativeLine, ...],
    for_the_scene: tuple[int, int],
    once: tuple[int, int],
    targets_lie_open: bool,
    doubt: int,
    bought: MadSuccess | None,
) -> RollTerms:
    """A character makes the same few rolls again and again, and equal terms then share their `plan`."""
    sways = [
        *strengthenings("table", effort.strengthened, effort.weakened),
        *strengthenings("scene", *for_the_scene),
        *strengthenings("once", *once),
    ]
    if targets_lie_open:
        sways.append(Strengthening(source="target", amount=1))
    for place, line in enumerate(negative_lines):
        applies = place not in effort.spared
        sways.append(Strengthening(source="negative", amount=-1, text=line.text, counts=applies))
    chosen = [line_at(lines, place) for place in dict.fromkeys(effort.lines)]
    chosen.sort(key=lambda line: -len(line.words))
    used = tuple([UsedLine(words=len(line.words), text=line.text) for line in chosen])
    return RollTerms(lines=used, doubt=doubt, steps=effort.tokens, sways=tuple(sways), bought=bought)


def _lie_open(targets: list[Opponent], intent: Intent) -> bool:
    """One attack serves every target, so it is strengthened only if all of them are weakened."""
    for target in targets:
        if not (target.weakened or target.weakened_once):
            return False
    return intent.move == "attack" and bool(targets)


@lru_cache(maxsize=256)
def line_choices(lines: tuple[Line, ...]) -> list[tuple[str, Words, Effort]]:
    """Each line by itself, and then no line: as an option's key, its label and its effort."""
    choices = [(str(place), line.text, Effort(lines=(place,))) for place, line in enumerate(lines)]
    return [*choices, ("none", msg("vazhno-no-line"), Effort())]
