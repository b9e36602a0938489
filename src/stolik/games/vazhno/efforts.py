"""What a roll is for, what is put into it, and the terms that follow from the sheets."""

from typing import Annotated, Literal

from msgspec import Meta

from stolik.core import (
    Data,
    Forecast,
    Id,
    Message,
    Piece,
    Refusal,
    Seat,
    State,
    Turn,
    Words,
    joined,
    line_at,
    msg,
)
from stolik.games.vazhno.characters import Mover, Opponent, Sways
from stolik.games.vazhno.lines import LINE_LIMIT, NegativeLine, Place
from stolik.games.vazhno.reckoning import Doubt, Reckoning, Sway, UsedLine, table_sways
from stolik.games.vazhno.steps import MADNESS, OUTCOMES, judged_roll
from stolik.games.vazhno.story import Ids, TableOptions, World, world_of
from stolik.games.vazhno.tokens import check_tokens

MoveName = Literal["act", "attack", "defend", "help", "influence", "talk", "boost", "weaken", "rest"]
Blow = Literal["harm", "weaken"]
Places = Annotated[tuple[Place, ...], Meta(max_length=2 * LINE_LIMIT)]


def move_label(move: MoveName) -> Message:
    return msg(f"vazhno-move-{move}")


class Intent(Data, omit_defaults=True):
    """Who does what to whom. `doubt` was called for this very roll; `blow` is what a Defence holds off.

    A total defence holds off the defender's own `blows` instead, and `covers` the calls of blows at others.
    """

    actor: Id
    move: MoveName
    targets: Ids = ()
    amplified: bool = False
    doubt: Doubt = 0
    blow: Blow = "harm"
    blows: tuple[Blow, ...] | None = None
    covers: tuple[Id, ...] = ()

    @property
    def blows_at_stake(self) -> tuple[Blow, ...]:
        """What lands on the defender if a Defence fails."""
        return (self.blow,) if self.blows is None else self.blows

    @property
    def is_wide(self) -> bool:
        """Whether it does what only a token allows: several targets, or more than one blow of one's own."""
        if self.move != "defend":
            return len(self.targets) > 1
        # A total defence that was saved without its blows took them all as one.
        return self.amplified and (self.blows is None or len(self.blows) > 1 or bool(self.covers))

    @property
    def harm(self) -> int:
        """What an attack does to each target."""
        return 2 if self.amplified and not self.is_wide else 1

    @property
    def buys_greater_effect(self) -> bool:
        return self.amplified and not self.is_wide and self.move != "attack"

    def title(self, state: State, seat: Seat) -> Words:
        what: Words = move_label(self.move)
        if self.targets:
            names = joined(state.get(Piece, target).name_for(seat) for target in self.targets)
            what = msg("vazhno-move-on", move=what, targets=names)
        return msg("about", name=state.get(Mover, self.actor).name_for(seat), what=what)

    def opponents(self, state: State) -> list[Opponent]:
        return [found for target in self.targets if (found := state.maybe(Opponent, target))]

    def called_doubt(self, state: State) -> int:
        return max([self.doubt, world_of(state).doubt, *[foe.doubt for foe in self.opponents(state)]])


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
    tokens: Sways = 0
    madness: bool = False
    strengthened: Sways = 0
    weakened: Sways = 0
    spared: Places = ()


def negative_lines_over(state: State, mover: Mover) -> tuple[NegativeLine, ...]:
    return mover.negative_lines + world_of(state).negative_lines


def _weakened_targets(state: State, intent: Intent) -> list[Opponent]:
    """One roll serves every target, so it is strengthened only if all of them are weakened."""
    targets = intent.opponents(state) if intent.move == "attack" else []
    return targets if all(target.weakened or target.weakened_once for target in targets) else []


def reckon(state: State, intent: Intent, effort: Effort) -> Reckoning:
    mover = state.get(Mover, intent.actor)
    lines = [line_at(mover.lines, place) for place in dict.fromkeys(effort.lines)]
    lines.sort(key=lambda line: -len(line.words))
    sways = table_sways(effort.strengthened, effort.weakened)
    sways += [Sway(source="scene", amount=n) for n in (mover.strengthened, -mover.weakened) if n]
    sways += [Sway(source="once", amount=n) for n in (mover.strengthened_once, -mover.weakened_once) if n]
    if _weakened_targets(state, intent):
        sways.append(Sway(source="target", amount=1))
    for place, line in enumerate(negative_lines_over(state, mover)):
        sways.append(Sway(source="negative", amount=-1, text=line.text, counts=place not in effort.spared))
    return Reckoning(
        lines=tuple([UsedLine(words=len(line.words), text=line.text) for line in lines]),
        doubt=intent.called_doubt(state) if effort.doubt is None else effort.doubt,
        steps=effort.tokens,
        sways=tuple(sways),
        bought=state.one(TableOptions).mad_success if effort.madness else None,
    )


def check_effort(state: State, intent: Intent, effort: Effort, seat: Seat) -> None:
    mover = state.get(Mover, intent.actor)
    for place in effort.lines:
        line_at(mover.lines, place)
    for place in effort.spared:
        line_at(negative_lines_over(state, mover), place)
    if effort.doubt is not None and not seat.is_gm and effort.doubt < intent.called_doubt(state):
        raise Refusal(msg("vazhno-error-less-doubt"), rule="doubt-dice")
    check_tokens(mover, effort.tokens, "token-step")
    check_tokens(mover, effort.tokens + effort.madness, "token-madness")
    check_tokens(mover, price_of(intent, effort), "token-amplify")
    if effort.madness and reckon(state, intent, effort).footing.level != MADNESS:
        raise Refusal(msg("vazhno-error-not-madness"), rule="token-madness")


def price_of(intent: Intent, effort: Effort) -> int:
    return effort.tokens + effort.madness + intent.amplified


def use_up(turn: Turn, intent: Intent, effort: Effort) -> None:
    """Pay for a roll, and clear all that lasted only until it."""
    mover, world = turn.state.get(Mover, intent.actor), world_of(turn.state)
    for counter, amount in (
        (Mover.tokens, price_of(intent, effort)),
        (Mover.strengthened_once, mover.strengthened_once),
        (Mover.weakened_once, mover.weakened_once),
    ):
        if amount:
            turn.pay(mover, counter, amount)
    # These were about this very deed, so cancelling it does not bring them back.
    if world.doubt:
        turn.add(world, World.doubt, -world.doubt)
    for foe in _weakened_targets(turn.state, intent):
        turn.add(foe, Opponent.weakened_once, -1)


def forecast_roll(state: State, intent: Intent, effort: Effort) -> Forecast:
    return Forecast(judged_roll, (reckon(state, intent, effort).footing, 0), OUTCOMES)


def line_choices(mover: Mover) -> list[tuple[str, Words, Effort]]:
    """Each line by itself, and then no line: as an option's key, its label and its effort."""
    choices: list[tuple[str, Words, Effort]] = [
        (str(place), line.text, Effort(lines=(place,))) for place, line in enumerate(mover.lines)
    ]
    return [*choices, ("none", msg("vazhno-no-line"), Effort())]
