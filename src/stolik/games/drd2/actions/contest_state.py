"""What an open contest stores, and what can be read from that: who is ahead, and who owes what."""

from typing import Literal, Self

from stolik.core import (
    Found,
    Id,
    Outcome,
    Seat,
    State,
    has_rules,
    remembered,
    replace,
    with_line,
)
from stolik.games.drd2.abilities.tags import NO_RULES, Occasion
from stolik.games.drd2.actions import dice
from stolik.games.drd2.actions.consequences import Reward, Win
from stolik.games.drd2.actions.costs import exhaustion
from stolik.games.drd2.actions.costs.exhaustion import Debt
from stolik.games.drd2.actions.costs.payments import Bill
from stolik.games.drd2.actions.dice import SUCCESS
from stolik.games.drd2.actions.many_targets import NO_TARGET, unopposed_targets
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act, standing
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.turns import RoundRoll

Stage = Literal["ready", "counters", "third", "force", "exhaust", "consequence"]


class ContestState(RoundRoll):
    """The sides of a test, challenge or clash, with their debts and wins.

    landed: the targets on which the actor's intent has happened.
    money: the GM lets groše pay for exhaustion.
    earlier: the sides of the rolls that led to this one, whose payments it answers for.
    enduring: the targets who have not countered, and may exhaust even so.
    """

    stage: Stage
    actor: ContestSide
    targets: tuple[Id, ...] = ()
    defenders: tuple[ContestSide, ...] = ()
    debts: tuple[Debt, ...] = ()
    wins: tuple[Win, ...] = ()
    landed: tuple[Id, ...] = ()
    story: tuple[StoryLine, ...] = ()
    money: bool = False
    earlier: tuple[ContestSide, ...] = ()
    enduring: tuple[ContestSide, ...] = ()

    @property
    def resisting(self) -> bool:
        """Whether the actor's lone roll is a challenge."""
        return False

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        """What the rules of that side's abilities can tell of it."""
        return Occasion(("challenge" if self.resisting else "test",))

    def reward(self, state: State) -> Reward:
        """The next win. A counter-action can benefit only the target that it guards."""
        winner, actor = self.side(self.wins[0].by), state.get(Character, self.actor.who)
        if winner is None:
            helped = []
        elif winner is self.actor:
            party, willing = actor.with_party, () if self.actor.finish else self.unopposed
            others = [
                c.id for c in standing(state) if c is not actor and (c.with_party == party or c.id in willing)
            ]
            helped = [actor.id, *others]
        else:
            helped = [who for who in self._guarded_by(winner) if can_act(state, state.get(Character, who))]
        attribute = (winner or self.actor).way.attribute
        return Reward(win=self.wins[0], winner=winner, attribute=attribute, helped=tuple(helped))

    def bearers_of(self, defender: ContestSide) -> list[str]:
        """Of a spell that counters, which neither helps the actor nor harms the target."""
        return self._guarded_by(defender) if defender.way.helpful else [self.actor.who]

    def _guarded_by(self, defender: ContestSide) -> list[str]:
        return [] if defender.guards in (NO_TARGET, self.actor.who) else [defender.guards]

    @property
    def sides(self) -> tuple[ContestSide, ...]:
        return (self.actor, *self.defenders, *self.enduring)

    def side(self, who: str | None) -> ContestSide | None:
        if who == self.actor.who:
            return self.actor
        for side in self.defenders + self.enduring:
            if side.who == who:
                return side
        return None

    def with_side(self, side: ContestSide, *lines: StoryLine) -> Self:
        """With that side in place of its character's, and with those further lines of the story."""
        story = self.story + lines
        if side.who == self.actor.who:
            return replace(self, actor=side, story=story)
        for place, old in enumerate(self.enduring):
            if old.who == side.who:
                return replace(self, enduring=with_line(self.enduring, place, side), story=story)
        defenders = [side if old.who == side.who else old for old in self.defenders]
        return replace(self, defenders=tuple(defenders), story=story)

    def with_story(self, *lines: StoryLine) -> Self:
        return replace(self, story=self.story + lines) if lines else self

    @property
    def unopposed(self) -> tuple[str, ...]:
        return unopposed_targets(self.targets, self.defenders)

    @property
    def tested(self) -> Outcome:
        return dice.outcome_of(self.actor.pair, self.actor.bonus)

    def bill(self, state: State, debt: Debt, payer: ContestSide) -> Bill:
        resisting, rules = bool(debt.winner) or self.resisting, self.price_rules(state, debt, payer)
        bill = exhaustion.bill_for(
            state, payer, self.side(debt.winner), rules, resisting=resisting, money=self.money
        )
        if (foe := self.pressed_by(debt)) and foe.boons and foe.deeds("unstoppable"):
            return replace(bill, dire=True, money=False)
        return bill

    def pressed_by(self, debt: Debt) -> ContestSide | None:
        """The side against which that debt is paid."""
        return self.side(debt.winner)

    def price_rules(self, state: State, debt: Debt, payer: ContestSide, seat: Seat | None = None) -> Found:
        if not has_rules(state, state.get(Character, payer.who), "exhaustion"):
            return NO_RULES
        occasion = self.occasion(state, payer)
        return exhaustion.exhaustion_rules(state, payer, self.side(debt.winner), occasion, seat)

    def bills_due(self, state: State) -> list[tuple[ContestSide, Bill]]:
        """What each of those who can pay the next debt would pay."""
        return (
            _bills_due(state, self.id) if state.maybe(ContestState, self.id) is self else self._bills(state)
        )

    def _bills(self, state: State) -> list[tuple[ContestSide, Bill]]:
        debt = self.debts[0]
        return [(side, self.bill(state, debt, side)) for side in self.sides if side.who in debt.payers]

    def bill_due(self, state: State, who: str) -> Bill:
        for side, bill in self.bills_due(state):
            if side.who == who:
                return bill
        raise KeyError(who)

    def ahead(self, side: ContestSide) -> bool:
        if side.who != self.actor.who:
            return side.won
        for defender in self.defenders:
            if defender.won:
                return False
        return not self.unopposed or self.tested is SUCCESS

    def rival(self, side: ContestSide, other: ContestSide) -> tuple[dice.Pair, int, int]:
        """The other's dice, and by how much this side leads in bonus and in initiative."""
        return other.pair, side.bonus - other.bonus, other.initiative - side.initiative


@remembered
def _bills_due(state: State, roll_id: str) -> list[tuple[ContestSide, Bill]]:
    """The options ask for them, then the price of each, and then the payment."""
    return state.get(ContestState, roll_id)._bills(state)
