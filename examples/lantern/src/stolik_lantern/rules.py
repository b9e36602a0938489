"""Lantern: brave a shadow with 2d6 against its dread, and burn oil for one more die."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from stolik.core import (
    Actor,
    Bounds,
    Command,
    Cost,
    Dice,
    Die,
    Forecast,
    Id,
    Message,
    Name,
    OpenRoll,
    Option,
    Outcome,
    Placing,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Working,
    dice_step,
    msg,
    note_on,
    replace,
)

Dread = Annotated[int, Meta(ge=2, le=18)]
Darkness = Annotated[int, Meta(ge=0, le=3)]

FAILURE = Outcome("failure", Message("lantern-outcome-failure"), "bad")
SUCCESS = Outcome("success", Message("lantern-outcome-success"), "good")


class Explorer(Actor):
    playable: ClassVar[bool] = True

    nerve: int = 3
    oil: int = 2

    def bounds(self) -> Bounds:
        return {"nerve": (0, 3), "oil": (0, 5)}


class Shadow(Actor):
    dread: int = 8

    def bounds(self) -> Bounds:
        return {"dread": (2, 18)}


@dice_step("throw")
def throw(dice: Dice, count: int, start: int) -> int:
    """A dice step: play runs it on faces, and the odds on every way that they could fall."""
    return start + sum(dice(6) for _ in range(count))


def judge(total: int, dread: int) -> Outcome:
    return SUCCESS if total >= dread else FAILURE


def judged_throw(dice: Dice, count: int, start: int, dread: int) -> str:
    return judge(dice.roll(throw, count, start), dread).key


def forecast_throw(count: int, start: int, shadow: Shadow, seat: Seat) -> Forecast:
    if shadow.shows_numbers_to(seat):
        return Forecast(judged_throw, (count, start, shadow.dread), (FAILURE, SUCCESS))
    return Forecast(throw, (count, start))


class Braving(OpenRoll):
    explorer: Id
    shadow: Id
    darkness: int
    dice: tuple[Die, ...]
    total: int

    def options(self, state: State) -> Iterator[Option]:
        yield Option(self.explorer, "burn", cost=Cost(self.explorer, Explorer.oil, 1))
        yield Option(self.explorer, "accept", final=True)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        shadow = turn.state.get(Shadow, self.shadow)
        if option.key == "burn":
            total, dice = turn.roll(throw, 1, self.total)
            turn.outcome(judge(total, shadow.dread).key)
            return replace(self, total=total, dice=self.dice + dice)
        turn.log(self)
        if judge(self.total, shadow.dread) is SUCCESS:
            turn.set(shadow, Shadow.gone, True)
        else:
            turn.add(turn.state.get(Explorer, self.explorer), Explorer.nerve, -1)
        return None

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        shadow = state.get(Shadow, self.shadow)
        return forecast_throw(1, self.total, shadow, seat) if option.key == "burn" else None

    def report(self, state: State, seat: Seat) -> Report:
        explorer, shadow = state.get(Explorer, self.explorer), state.get(Shadow, self.shadow)
        working = Working(
            dice=self.dice,
            terms=(Term(msg("lantern-darkness"), -self.darkness),) if self.darkness else (),
            total=self.total,
            against=Term(
                msg("lantern-counter-dread"), shadow.dread if shadow.shows_numbers_to(seat) else None
            ),
            outcome=judge(self.total, shadow.dread),
        )
        title = msg("lantern-braves", explorer=explorer.name_for(seat), shadow=shadow.name_for(seat))
        return Report(title=title, workings=(working,), rules=("brave", "burn"))


class Brave(Command):
    repeatable: ClassVar[bool] = True

    explorer: Id
    shadow: Id
    darkness: Darkness = 0

    def check(self, state: State, seat: Seat) -> None:
        state.target(Shadow, self.shadow, seat)
        if not state.actor(Explorer, self.explorer, seat).nerve:
            raise Refusal(msg("lantern-no-nerve"), rule="brave")

    def run(self, turn: Turn) -> None:
        turn.amendable("darkness", msg("lantern-darkness"), self.darkness, 0, 3)
        total, dice = turn.roll(throw, 2, -self.darkness)
        turn.outcome(judge(total, turn.state.get(Shadow, self.shadow).dread).key)
        roll = Braving(
            explorer=self.explorer, shadow=self.shadow, darkness=self.darkness, dice=dice, total=total
        )
        turn.open(roll)
        turn.note(lambda seat: roll.report(turn.state, seat).title)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return forecast_throw(2, -self.darkness, state.get(Shadow, self.shadow), seat)


class AddExplorer(Command):
    name: Name

    def run(self, turn: Turn) -> None:
        explorer = turn.put(Explorer(name=self.name, seat=turn.seat.id if turn.seat.is_player else None))
        note_on(turn, explorer, msg("piece-appears", name=self.name))


class AddShadow(Placing):
    name: Name
    dread: Dread = 8

    def run(self, turn: Turn) -> None:
        self.place(turn, Shadow(name=self.name, dread=self.dread))
