"""The one procedure behind every test, challenge and clash, from the dice to the consequence.

The stages run in the rules' order, and one with no question to ask is passed over: `ready` (a roll that
was asked for), `counters`, `third` (velmi přesně), `force` (mocně), `exhaust`, `consequence`.
"""

from collections.abc import Iterable, Iterator
from typing import Self

from stolik.core import (
    GM,
    Option,
    Seat,
    State,
    Term,
    Turn,
    Words,
    joined,
    msg,
    replace,
)
from stolik.games.drd2 import cards, steps
from stolik.games.drd2.cards import Line, payment_line
from stolik.games.drd2.consequences import Win, befall, consequences, shift_threat, take_out
from stolik.games.drd2.magic import cast_on
from stolik.games.drd2.payments import (
    PLAIN,
    Bill,
    Payment,
    funds,
    groschen_of,
    payment_price,
    settle,
    split,
    ways_to_pay,
)
from stolik.games.drd2.records import Character, Options, can_act, has_fallen
from stolik.games.drd2.resources import listing
from stolik.games.drd2.sides import Side, forbidding, free_by, mark_round, with_maneuver
from stolik.games.drd2.standoffs import NO_TARGET, Debt, Stage, Standoff
from stolik.games.drd2.steps import FAILURE, LOSE, WIN
from stolik.games.drd2.terms import Maneuver


class Contest(Standoff):
    @property
    def punishes(self) -> bool:
        """Whether an accepted failure has a consequence of the GM's choice."""
        return False

    @property
    def rewards(self) -> bool:
        """Whether the actor's success has a consequence of their choice."""
        return False

    def conclude(self, turn: Turn) -> Self:
        """Do what the result leads to, and add it to the story."""
        return self

    def follow(self, turn: Turn) -> None:
        """Open whatever comes next, once this card is in the log."""

    def options(self, state: State) -> Iterator[Option]:
        if not self.is_moot(state):
            yield from self.questions(state)

    def questions(self, state: State) -> Iterator[Option]:
        asked = [
            o for o in self._at_stage(state) if o.who == GM or can_act(state, state.get(Character, o.who))
        ]
        # Whoever had to answer has left, or can no longer pay, and the GM moves the roll on.
        yield from asked or [Option(GM, "skip", final=True)]

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.verb == "allow-money":
            return replace(self, money=True)
        if self.stage == "exhaust":
            return self._exhaust(turn, option).go_on(turn)
        if self.stage == "consequence" and option.verb != "lstive":
            lines = [] if option.verb == "skip" else befall(turn, self.spoils(turn.state), option)
            return replace(self.telling(*lines), wins=self.wins[1:]).go_on(turn)
        side = self.side(option.who)
        if side is None:
            return self.go_on(turn)
        maneuver = _MANEUVER_AT[self.stage]
        if option.verb == "go-on":
            return self.with_side(replace(side, declined=(*side.declined, maneuver))).go_on(turn)
        contest = self._use(turn, side, maneuver)
        return (contest._add_third_die(turn, side.who) if maneuver == "presne" else contest).go_on(turn)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        side = self.side(option.who)
        if side and isinstance(option.details, Payment):
            bill = self.bill(state, self.debts[0], side)
            threat = Term(msg("drd2-counter-threat"), -1 if _raises_threat(state) else 0)
            return [*payment_price(state, side, bill, option.details, "exhaustion"), threat]
        if side and option.verb in ("third", "mocne", "lstive"):
            _, cost = with_maneuver(state, side, _MANEUVER_AT[self.stage])
            bill = Bill(attribute=side.way.attribute, amount=cost.value or 0)
            return payment_price(state, side, bill, PLAIN, "maneuver-cost")
        return ()

    def go_on(self, turn: Turn) -> Self | None:
        """Pass on to the next question, or close."""
        contest = self
        if contest.stage == "third":
            contest = contest._judged(turn)
            if contest._master(turn.state):
                return contest
            contest = contest._with_debts()
        if contest.stage == "force":
            if contest._forceful(turn.state):
                return contest
            contest = replace(contest, stage="exhaust")
        if contest.stage == "exhaust":
            if contest.debts:
                return contest
            contest = contest._with_result(turn)
        if contest.wins:
            return contest
        turn.log(contest.conclude(turn))
        contest.follow(turn)
        return None

    def _at_stage(self, state: State) -> Iterator[Option]:
        if self.stage == "exhaust":
            payers = [side for side in (self.actor, *self.defenders) if side.who in self.debts[0].payers]
            for side in payers:
                yield from self._exhaustion_options(state, side)
            if not self.money and any(self._could_bribe(state, side) for side in payers):
                yield Option(GM, "allow-money", chip_in=True)
        elif self.stage == "consequence":
            spoils = self.spoils(state)
            if spoils.winner and _may_use(state, spoils.winner, "lstive"):
                yield _maneuver_option(state, spoils.winner, "lstive", wanted=False)
            yield from consequences(state, spoils)
        elif chooser := self._master(state) if self.stage == "third" else self._forceful(state):
            maneuver = _MANEUVER_AT[self.stage]
            wanted = maneuver == "presne" or free_by(state, chooser, maneuver) is not None
            yield _maneuver_option(state, chooser, maneuver, wanted=wanted)
            yield Option(chooser.who, "go-on", final=True, primary=not wanted)

    def _exhaustion_options(self, state: State, side: Side) -> Iterator[Option]:
        bill = self.bill(state, self.debts[0], side)
        payments = list(ways_to_pay(state, side, bill))
        for place, (key, payment) in enumerate(payments):
            label = _payment_label(payment, split(state, side, bill, payment, "exhaustion"))
            yield Option(
                side.who, key, label, final=True, details=payment, primary=not place, refundable=True
            )
        yield Option(side.who, "accept", final=True, waits=True, primary=not payments)

    def _could_bribe(self, state: State, side: Side) -> bool:
        """Money mostly talks in a matter of Vliv. For anything else the GM amends the roll."""
        payer, attribute = (
            state.get(Character, side.who),
            (self.side(self.debts[0].winner) or side).way.attribute,
        )
        return attribute == "influence" and can_act(state, payer) and groschen_of(payer) > 0

    def _master(self, state: State) -> Side | None:
        """A side that is behind, and may still add the third die."""
        for side in (self.actor, *self.defenders):
            if "presne" in side.masteries and not self._ahead(side) and _may_use(state, side, "presne"):
                return side
        return None

    def _forceful(self, state: State) -> Side | None:
        """A winner who may still raise the loser's price."""
        winners = [
            self.side(debt.winner)
            for debt in self.debts
            if not all(has_fallen(state, who) for who in debt.payers)
        ]
        return next((side for side in winners if side and _may_use(state, side, "mocne")), None)

    def _use(self, turn: Turn, side: Side, maneuver: Maneuver) -> Self:
        side, cost = with_maneuver(turn.state, side, maneuver)
        mark_round(turn, side)
        if not cost.value:
            return self.with_side(side).telling(
                Line(who=side.who, what=cost.label, veiled=side.name_of(maneuver))
            )
        side, paid = settle(turn, side, Bill(attribute=side.way.attribute, amount=1), PLAIN, "maneuver-cost")
        return self.with_side(side).telling(
            payment_line(side.who, msg("drd2-paid-for", paid=paid, what=cost.label))
        )

    def _add_third_die(self, turn: Turn, who: str) -> Self:
        side = self.side(who) or self.actor
        with turn.dice_of(
            who, msg("about", name=turn.state.get(Character, who).name, what=side.name_of("presne"))
        ):
            pair, die = turn.roll(steps.third_die, side.pair)
        contest = self.with_side(replace(side, pair=pair, dice=side.dice + die))
        if pair != side.pair:
            anew = [
                replace(d, decider=None) if who in (d.who, self.actor.who) else d for d in contest.defenders
            ]
            contest = replace(contest, defenders=tuple(anew))._judged(turn)
        ahead = contest._ahead(contest.side(who) or side)
        turn.outcome((WIN if ahead else LOSE).key if self.defenders else contest.tested.key)
        return contest

    def _judged(self, turn: Turn) -> Self:
        contest = self
        for defender in self.defenders:
            if defender.decider is None:
                # A lot is neither side's, so whoever is at the dice casts it.
                with turn.dice_of(turn.seat.id, msg("drd2-lot")):
                    rolled = turn.roll(steps.prevail, self.actor.pair, *self._rival(self.actor, defender))
                beaten, decider = rolled.value
                contest = contest.with_side(
                    replace(defender, won=not beaten, decider=decider, lot=rolled.dice)
                )
        return contest

    def _with_debts(self) -> Self:
        actor, unopposed = self.actor.who, self.unopposed
        failed = bool(unopposed) and self.tested is FAILURE
        debts = [Debt(payers=(actor,), winner=None, targets=unopposed)] if failed else []
        for target in dict.fromkeys(defender.guards for defender in self.defenders):
            guards = [defender for defender in self.defenders if defender.guards == target]
            won = [Debt(payers=(actor,), winner=defender.who) for defender in guards if defender.won]
            debts += won or [Debt(payers=tuple([d.who for d in guards]), winner=actor, targets=(target,))]
        return replace(self, stage="force", debts=tuple(debts), landed=() if failed else unopposed)

    def _exhaust(self, turn: Turn, option: Option) -> Self:
        debt, side = self.debts[0], self.side(option.who)
        contest = replace(self, debts=self.debts[1:])
        if side and option.verb != "accept":
            return contest._avert(turn, debt, side, option.details_as(Payment))
        if side:
            contest = contest.telling(Line(who=side.who, what=msg("drd2-accepts")))
            if others := tuple([payer for payer in debt.payers if payer != side.who]):
                return replace(contest, debts=(replace(debt, payers=others), *contest.debts))
        if debt.winner == self.actor.who:
            return replace(contest, landed=(*self.landed, *debt.targets))
        if (
            (winner := self.side(debt.winner))
            and winner.finish
            and not has_fallen(turn.state, self.actor.who)
        ):
            contest = contest.telling(take_out(turn, self.actor.who))
        if winner and winner.way.spell and winner.way.lasts:
            # A counter-action neither helps the actor nor harms the target.
            guarded = [winner.guards] if winner.guards not in (NO_TARGET, self.actor.who) else []
            bearers = guarded if winner.way.spell.helpful else [self.actor.who]
            return contest.telling(*cast_on(turn, winner.way, bearers))
        win = Win(by=debt.winner, over=(self.actor.who,))
        return replace(contest, wins=(*self.wins, win)) if winner or self.punishes else contest

    def _avert(self, turn: Turn, debt: Debt, side: Side, payment: Payment) -> Self:
        bill = self.bill(turn.state, debt, side)
        side, paid = settle(turn, side, bill, payment, "exhaustion")
        result = msg("drd2-draw") if debt.winner else msg("drd2-averted")
        said, veiled = (msg("drd2-exhausts", paid=p, result=result) for p in (paid, "?"))
        lines = [Line(who=side.who, what=said, veiled=veiled, bill=bill)]
        if _raises_threat(turn.state):
            lines.append(shift_threat(turn, turn.state.get(Character, side.who), 1, as_price=True))
        landed = self.landed if debt.winner else (*self.landed, *debt.targets)
        return replace(self.with_side(side).telling(*lines), landed=landed)

    def _with_result(self, turn: Turn) -> Self:
        """The actor's intent happens wherever it has landed."""
        contest = replace(self, stage="consequence")
        if not self.landed:
            return contest
        hit = [target for target in self.landed if target != NO_TARGET]
        if self.actor.finish:
            contest = contest.telling(
                *[
                    take_out(turn, target)
                    for target in hit
                    if target != self.actor.who and not has_fallen(turn.state, target)
                ]
            )
        if self.rewards:
            over = hit or [defender.who for defender in self.defenders]
            return replace(contest, wins=(Win(by=self.actor.who, over=tuple(over)), *self.wins))
        return contest


_MANEUVER_AT: dict[Stage, Maneuver] = {"third": "presne", "force": "mocne", "consequence": "lstive"}


def _raises_threat(state: State) -> bool:
    return state.one(Options).exhaustion_raises_threat == "yes"


def _may_use(state: State, side: Side, maneuver: Maneuver) -> bool:
    return (
        maneuver not in side.declined
        and forbidding(state, side, maneuver) is None
        and can_act(state, state.get(Character, side.who))
        and bool(free_by(state, side, maneuver) or funds(state, side, side.way.attribute))
    )


def _maneuver_option(state: State, side: Side, maneuver: Maneuver, *, wanted: bool) -> Option:
    _, cost = with_maneuver(state, side, maneuver)
    label = cards.costing(state, side, cost.label, cost.value or 0)
    return Option(side.who, "third" if maneuver == "presne" else maneuver, label, primary=wanted)


def _payment_label(payment: Payment, parts: list[Term]) -> Words:
    """It names what is given up, and counts only the resources that are paid on top."""
    items, rest = parts[1 : 1 + len(payment.damage)], parts[1 + len(payment.damage) :]
    given: list[Words] = [msg("drd2-offer-scar", level=payment.scar)] if payment.scar else []
    if items:
        given.append(msg("drd2-offer-damage", items=joined([item.label for item in items])))
    if not given:
        return msg("drd2-offer-exhaust", paid=listing(parts))
    return joined([*given, listing(rest)] if any(part.value for part in rest) else given, " + ")


def start(turn: Turn, contest: Contest) -> None:
    """Open a contest, unless it runs to its end with nothing to ask."""
    if following := contest if contest.stage in ("ready", "counters") else contest.go_on(turn):
        turn.open(following)
