"""A contest as it stands: its sides, who is ahead and who owes what, with its card and its odds."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Literal, Self

from stolik.core import (
    Data,
    Forecast,
    Id,
    OpenRoll,
    Option,
    Outcome,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    msg,
    replace,
)
from stolik.games.drd2 import cards, steps
from stolik.games.drd2.cards import Line
from stolik.games.drd2.consequences import Spoils, Win
from stolik.games.drd2.payments import Bill, price
from stolik.games.drd2.records import Character, can_act, can_be_target, has_fallen
from stolik.games.drd2.refunds import refund_as_told, restore
from stolik.games.drd2.sides import Side
from stolik.games.drd2.steps import FAILURE, LOSE, SUCCESS, TARGET, WIN

Stage = Literal["ready", "counters", "third", "force", "exhaust", "consequence"]

NO_TARGET = ""


class Debt(Data):
    """A lost roll, which any one of the `payers` may still avert. A lone roll has no `winner`."""

    payers: tuple[Id, ...]
    winner: Id | None
    targets: tuple[Id, ...] = ()


class RoundRoll(OpenRoll):
    """A roll that may have to be settled before anybody else acts."""

    @property
    def holds_turn(self) -> bool:
        """Whether it is nobody's turn while it is open."""
        return False

    @property
    def ambushed(self) -> str | None:
        """The target of the ambush that it is a step of. Their side waits for it, even outside a conflict."""
        return None


class Standoff(RoundRoll):
    """`landed` holds the targets on which the actor's intent has happened.

    money: the GM lets groše pay for exhaustion.
    earlier: the sides of the rolls that led to this one, whose payments it answers for.
    """

    stage: Stage
    actor: Side
    targets: tuple[Id, ...] = ()
    defenders: tuple[Side, ...] = ()
    debts: tuple[Debt, ...] = ()
    wins: tuple[Win, ...] = ()
    landed: tuple[Id, ...] = ()
    story: tuple[Line, ...] = ()
    money: bool = False
    earlier: tuple[Side, ...] = ()

    @abstractmethod
    def title(self, state: State, seat: Seat) -> Words: ...

    @abstractmethod
    def slugs(self) -> tuple[str, ...]: ...

    @property
    def resisting(self) -> bool:
        """Whether the actor's lone roll is a challenge."""
        return False

    @property
    def opponents(self) -> tuple[str, ...]:
        """Those with whose fall the roll loses its point."""
        return self.targets

    def is_moot(self, state: State) -> bool:
        """Whether something else has taken away its actor or its object before it came to a result."""
        if self.stage == "consequence":
            return False
        if has_fallen(state, self.actor.who):
            return Line(who=self.actor.who, what=msg("drd2-is-out")) not in self.story
        return bool(self.opponents) and all(has_fallen(state, who) for who in self.opponents)

    def engages(self, who: str) -> bool:
        """Whether that character may yet have to pay in it."""
        return self.stage != "consequence" and (who in self.opponents or self.side(who) is not None)

    def has_paid_off(self) -> bool:
        """Whoever it has taken out stays out."""
        return any(line.what == msg("drd2-is-out") for line in self.story)

    def on_cancelled(self, turn: Turn) -> None:
        sides = (self.actor, *self.defenders)
        if self.stage == "consequence" or self.has_paid_off():
            # It has a result, which belongs in the log.
            turn.log(self)
        if self.has_paid_off():
            return
        if self.refundable is None:
            refund_as_told(turn, self.story, sides)
            sides = tuple([replace(side, scars=(), damaged=()) for side in sides])
        for side in (*self.earlier, *sides):
            restore(turn, side)

    def spoils(self, state: State) -> Spoils:
        """The next win. A counter-action can benefit only the target that it guards."""
        winner, actor = self.side(self.wins[0].by), state.get(Character, self.actor.who)
        if winner is None:
            helped = []
        elif winner is self.actor:
            cast = [each for each in state.present(Character) if can_be_target(each) and each is not actor]
            willing = () if self.actor.finish else self.unopposed
            helped = [actor, *(c for c in cast if c.with_party == actor.with_party or c.id in willing)]
        else:
            helped = (
                [state.get(Character, winner.guards)] if winner.guards not in (NO_TARGET, actor.id) else []
            )
        return Spoils(
            win=self.wins[0],
            winner=winner,
            attribute=(winner or self.actor).way.attribute,
            helped=tuple([each.id for each in helped if each is actor or can_act(state, each)]),
        )

    def side(self, who: str | None) -> Side | None:
        return next((side for side in (self.actor, *self.defenders) if side.who == who), None)

    def with_side(self, side: Side) -> Self:
        if side.who == self.actor.who:
            return replace(self, actor=side)
        return replace(
            self, defenders=tuple([side if old.who == side.who else old for old in self.defenders])
        )

    def telling(self, *lines: Line) -> Self:
        return replace(self, story=(*self.story, *lines))

    @property
    def unopposed(self) -> tuple[str, ...]:
        """The targets against which the actor's roll is a test."""
        guarded = [defender.guards for defender in self.defenders]
        return tuple([target for target in self.targets or (NO_TARGET,) if target not in guarded])

    @property
    def tested(self) -> Outcome:
        return steps.judge(self.actor.pair, self.actor.way.bonus)

    def bill(self, state: State, debt: Debt, payer: Side) -> Bill:
        resisting = bool(debt.winner) or self.resisting
        return price(state, payer, self.side(debt.winner), resisting=resisting, money=self.money)

    def _ahead(self, side: Side) -> bool:
        if side.who != self.actor.who:
            return side.won
        return not any(each.won for each in self.defenders) and (not self.unopposed or self.tested is SUCCESS)

    def _rival(self, side: Side, other: Side) -> tuple[steps.Pair, int, int]:
        """The other's dice, and by how much this side leads in bonus and in initiative."""
        return other.pair, side.way.bonus - other.way.bonus, other.initiative - side.initiative

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        side = self.side(option.who)
        if option.verb != "third" or side is None:
            return None
        acting, bonus = side is self.actor, side.way.bonus
        others = self.defenders if acting else (self.actor,)
        if not all(cards.is_open(state, other.who, seat) for other in others):
            return Forecast(steps.total_with_third, (side.pair, bonus))
        if not others:
            return Forecast(steps.tested_with_third, (side.pair, bonus), (FAILURE, SUCCESS))
        rivals = tuple([self._rival(side, other) for other in others])
        to_pass = bonus if acting and self.unopposed else None
        return Forecast(steps.clashed_with_third, (side.pair, to_pass, rivals), (LOSE, WIN))

    def report(self, state: State, seat: Seat) -> Report:
        sides = (self.actor, *self.defenders)
        rolled = self.stage not in ("ready", "counters") and bool(self.actor.dice)
        workings = list(self._roll_workings(state, seat)) if rolled else []
        workings += [working for side in sides for working in cards.cost_workings(state, side, seat)]
        bills = [(line.who, line.bill) for line in self.story if line.bill]
        if self.stage == "exhaust" and self.debts:
            debt = self.debts[0]
            bills += [(side.who, self.bill(state, debt, side)) for side in sides if side.who in debt.payers]
        workings += [
            working for who, bill in bills for working in cards.bill_workings(state, who, bill, seat)
        ]
        lines = list(cards.manner(state, self.actor, seat))
        for defender in self.defenders:
            counters = msg("drd2-counters-with", skill=cards.way_name(state, defender, seat))
            lines += cards.manner(state, defender, seat, lead=counters)
        ties = [d.decider for d in self.defenders if d.decider not in (None, "total")]
        lines += [msg(f"drd2-tie-{decider}") for decider in ties]
        lines += [msg("drd2-money-is-taken")] * self.money
        lines += [cards.told(state, line, seat) for line in self.story]
        slugs = [*self.slugs(), *(slug for side in sides for slug in cards.rules_of(side))]
        slugs += ["tie-break"] * bool(ties) + ["exhaustion"] * bool(bills)
        slugs += ["consequences"] * bool(self.stage == "consequence" and self.wins)
        return Report(
            title=self.title(state, seat),
            workings=tuple(workings),
            lines=tuple(lines),
            rules=tuple(dict.fromkeys(slugs)),
        )

    def _roll_workings(self, state: State, seat: Seat) -> Iterator[Working]:
        if self.unopposed:
            yield cards.roll_working(state, self.actor, seat, Term(msg("drd2-target"), TARGET), self.tested)
        else:
            yield cards.roll_working(
                state, self.actor, seat, outcome=WIN if self._ahead(self.actor) else LOSE
            )
        for defender in self.defenders:
            yield cards.roll_working(state, defender, seat, outcome=WIN if defender.won else LOSE)
            if defender.lot:
                yield Working(title=msg("drd2-lot"), dice=defender.lot)


def check_not_engaged(state: State, seat: Seat, character: Character, rule: str) -> None:
    """What refills or restores waits for the roll, or it could pay for that roll without end."""
    if any(roll.engages(character.id) and (seat.is_gm or not roll.secret) for roll in state.all(Standoff)):
        raise Refusal(msg("drd2-error-engaged", name=character.name), rule=rule)
