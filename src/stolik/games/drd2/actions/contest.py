"""The contest: the one procedure behind every test, challenge and clash, from the dice to the consequence.

The stages run in the rules' order, and one with no question to ask is passed over: `ready` (a roll that
was asked for), `counters`, `third` (velmi přesně), `force` (mocně), `exhaust`, `consequence`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Self

from stolik.core import (
    GM,
    Forecast,
    Found,
    Granted,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    replace,
)
from stolik.games.drd2.abilities import choices, lenders, triggers
from stolik.games.drd2.abilities.boons import has_offers
from stolik.games.drd2.abilities.fees import fee_price, settle
from stolik.games.drd2.abilities.lending import end_loans
from stolik.games.drd2.abilities.triggers import defends
from stolik.games.drd2.actions import contest_card, dice, reports
from stolik.games.drd2.actions.consequences import Win, apply_consequence, consequences, take_out
from stolik.games.drd2.actions.contest_state import ContestState, Stage
from stolik.games.drd2.actions.costs import exhaustion
from stolik.games.drd2.actions.costs.exhaustion import Debt
from stolik.games.drd2.actions.costs.payments import Payment
from stolik.games.drd2.actions.costs.refunds import refund_from_story, restore
from stolik.games.drd2.actions.dice import FAILURE, LOSE, WIN
from stolik.games.drd2.actions.kit import kit_of
from stolik.games.drd2.actions.many_targets import NO_TARGET, clash_debts
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.presence import can_act, has_fallen, have_fallen
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict import maneuvers
from stolik.games.drd2.magic.spells import withstood
from stolik.games.drd2.terms import Maneuver

_MANEUVER_AT: dict[Stage, Maneuver] = {"third": "presne", "force": "mocne", "consequence": "lstive"}
_GO_ON, _FORGO = msg("drd2-answer-go-on"), msg("drd2-answer-forgo")
_SKIP = Option(GM, "skip", final=True)
"""Whoever had to answer has left, or can no longer pay, and the GM moves the roll on."""


class Contest(ContestState):
    """An open test, challenge or clash, which takes answers and passes through its stages."""

    @abstractmethod
    def title(self, state: State, seat: Seat) -> Words: ...

    @property
    @abstractmethod
    def slugs(self) -> tuple[str, ...]:
        """The rules that its card links to."""

    @property
    def opponents(self) -> tuple[str, ...]:
        """Those with whose fall the roll loses its point."""
        return self.targets

    @property
    def punishes(self) -> bool:
        """Whether an accepted failure has a consequence of the GM's choice."""
        return False

    @property
    def rewards(self) -> bool:
        """Whether the actor's success has a consequence of their choice."""
        return False

    @property
    def called_for(self) -> Granted | None:
        """The ability that called for it, with the rules of what follows."""
        return None

    @property
    def is_echo(self) -> bool:
        """Whether another roll's result has called for it."""
        return False

    def conclude(self, turn: Turn) -> Self:
        """Do what the result leads to, and add it to the story."""
        return self

    def follow(self, turn: Turn) -> None:
        """Open whatever comes next, once this card is in the log."""

    def is_moot(self, state: State) -> bool:
        """Whether something else has taken away its actor or its object before it came to a result."""
        if self.stage == "consequence":
            return False
        if has_fallen(state, self.actor.who):
            return StoryLine(who=self.actor.who, what=msg("drd2-is-out")) not in self.story
        return have_fallen(state, self.opponents)

    def engages(self, who: str) -> bool:
        """Whether that character may yet have to pay in it."""
        return self.stage != "consequence" and (who in self.opponents or self.side(who) is not None)

    def has_paid_off(self, state: State) -> bool:
        """Whoever it has taken out stays out."""
        return any(line.what == msg("drd2-is-out") for line in self.story)

    def on_cancelled(self, turn: Turn) -> None:
        sides = self.sides
        end_loans(turn, sides)
        if self.stage == "consequence" or self.has_paid_off(turn.state):
            # Its dice belong in the log, but a cancelled roll has neither succeeded nor failed.
            turn.note(lambda seat: reports.without_outcomes(self.report(turn.state, seat)))
        if self.has_paid_off(turn.state):
            return
        if self.refundable is None:
            refund_from_story(turn, self.story, sides)
            sides = tuple([replace(side, scars=(), damaged=()) for side in sides])
        for side in (*self.earlier, *sides):
            restore(turn, side)

    def options(self, state: State) -> Iterable[Option]:
        return () if self.is_moot(state) else self.questions(state)

    def questions(self, state: State) -> Iterable[Option]:
        if self.stage == "exhaust":
            return self._for_payers(state)
        if self.stage == "consequence":
            return self._for_winner(state)
        return self._for_chooser(state, chooser) if (chooser := self._chooser(state)) else (_SKIP,)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        verb = option.verb
        if verb == "allow-money":
            return replace(self, money=True)
        if verb == "lend":
            return self.with_story(lenders.lend_for_exhaustion(turn, option, self.bills_due(turn.state)))
        if verb == "ability":
            return self._with_ability(turn, option).go_on(turn)
        if self.stage == "exhaust":
            return self._exhaust(turn, option).go_on(turn)
        if self.stage == "consequence" and verb != "lstive":
            lines = [] if verb == "skip" else apply_consequence(turn, self.reward(turn.state), option)
            return replace(self.with_story(*lines), wins=self.wins[1:]).go_on(turn)
        side = self.side(choices.concerning(option)[0] if option.who == GM else option.who)
        if side is None:
            return self.go_on(turn)
        maneuver = _MANEUVER_AT[self.stage]
        if verb == "go-on":
            return self.with_side(replace(side, declined=(*side.declined, maneuver))).go_on(turn)
        side, line = maneuvers.use(turn, side, maneuver)
        contest = self.with_side(side, line)
        return (contest._add_third_die(turn, side.who) if maneuver == "presne" else contest).go_on(turn)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        side = self.side(option.who)
        if option.verb == "lend":
            return lenders.price_tag(state, option, self.bills_due(state))
        if option.verb == "ability":
            return fee_price(state, self.taking(state, option))
        if side and isinstance(option.details, Payment):
            return exhaustion.price_tag(state, side, self.bill_due(state, side.who), option.details)
        if side and option.verb in ("third", "mocne", "lstive"):
            return maneuvers.cost_of(state, side, _MANEUVER_AT[self.stage])
        return ()

    def go_on(self, turn: Turn) -> Self | None:
        """Pass on to the next question, or close."""
        contest = self
        if contest.stage == "third":
            contest = contest._with_winners(turn)
            if contest._chooser(turn.state):
                return contest
            contest = contest._with_debts()
        if contest.stage == "force":
            if contest._chooser(turn.state):
                return contest
            contest = replace(contest, stage="exhaust")
        if contest.stage == "exhaust":
            if contest.debts:
                return contest
            if contest.landed and (enduring := contest._enduring(turn.state)):
                return contest._with_enduring(enduring).go_on(turn)
            contest = contest._with_result(turn)
        if contest.wins:
            return contest
        turn.log(contest.conclude(turn))
        end_loans(turn, contest.sides)
        triggers.after_contest(turn, contest)
        contest.follow(turn)
        return None

    def _for_payers(self, state: State) -> Iterator[Option]:
        bills, asked = self.bills_due(state), False
        for side, bill in bills:
            if can_act(state, state.get(Character, side.who)):
                asked = True
                yield from exhaustion.options_for(state, side, bill)
                yield from self._abilities(state, side)
        yield from (loans := lenders.options(state, bills))
        if not self.money and any(exhaustion.could_bribe(state, side, bill) for side, bill in bills):
            yield Option(GM, "allow-money", chip_in=True)
        if not (asked or loans):
            yield _SKIP

    def _for_winner(self, state: State) -> Iterator[Option]:
        if (who := self.wins[0].by) and not can_act(state, state.get(Character, who)):
            yield _SKIP
            return
        if winner := self.side(who):
            if maneuvers.may_use(state, winner, "lstive"):
                yield maneuvers.as_option(state, winner, "lstive", wanted=False)
            yield from self._abilities(state, winner)
        yield from consequences(state, self.reward(state))

    def _for_chooser(self, state: State, chooser: ContestSide) -> list[Option]:
        maneuver, abilities = _MANEUVER_AT[self.stage], self._abilities(state, chooser)
        # With no ability to use, it is the chooser because of the maneuver.
        if not abilities or self._may_maneuver(state, chooser):
            wanted = maneuver == "presne" or bool(
                maneuvers.free_by(kit_of(state, chooser.who), chooser, maneuver)
            )
            passing = Option(chooser.who, "go-on", _GO_ON, final=True, primary=not wanted)
            return [maneuvers.as_option(state, chooser, maneuver, wanted=wanted), *abilities, passing]
        if any(each.who != GM for each in abilities):
            return [*abilities, Option(chooser.who, "go-on", _FORGO, final=True, primary=True)]
        return [*abilities, Option(GM, f"go-on:{chooser.who}", _FORGO, final=True, primary=True)]

    def _chooser(self, state: State) -> ContestSide | None:
        """Who may still add the third die, being behind, or raise the loser's price, having won."""
        if self.stage == "third":
            for side in self.sides:
                if (
                    (side.boons or side.masteries)
                    and not self.ahead(side)
                    and self._has_a_choice(state, side)
                ):
                    return side
            return None
        for debt in self.debts:
            winner = self.side(debt.winner)
            if winner and not have_fallen(state, debt.payers) and self._has_a_choice(state, winner):
                return winner
        return None

    def _has_a_choice(self, state: State, side: ContestSide) -> bool:
        if self._may_maneuver(state, side):
            return True
        return bool(side.boons and has_offers(side.boons) and self._abilities(state, side))

    def _may_maneuver(self, state: State, side: ContestSide) -> bool:
        if self.stage == "third" and not side.masters("presne", ready=True):
            return False
        return maneuvers.may_use(state, side, _MANEUVER_AT[self.stage])

    def _on_offer(self, state: State, side: ContestSide) -> ContestSide:
        """The side with its optional rules for the price that it has to pay, if it has one."""
        if self.stage != "exhaust":
            return side
        return choices.with_offered(side, self.price_rules(state, self.debts[0], side))

    def _abilities(self, state: State, side: ContestSide) -> list[Option]:
        side = self._on_offer(state, side)
        if not (side.boons and has_offers(side.boons)):
            return []
        return choices.on_the_open_roll(state, side, _MANEUVER_AT.get(self.stage))

    def taking(self, state: State, option: Option) -> ContestSide:
        side = self.side(choices.concerning(option)[0]) or self.actor
        return choices.taking(self._on_offer(state, side), option)

    def _with_ability(self, turn: Turn, option: Option) -> Self:
        side = settle(turn, self.taking(turn.state, option))
        moved = side.bonus != (self.side(side.who) or side).bonus
        return self.with_side(side)._judged_anew(turn, side.who) if moved else self.with_side(side)

    def _judged_anew(self, turn: Turn, who: str) -> Self:
        anew = [replace(d, decider=None) if who in (d.who, self.actor.who) else d for d in self.defenders]
        return replace(self, defenders=tuple(anew))._with_winners(turn)

    def _add_third_die(self, turn: Turn, who: str) -> Self:
        side = self.side(who) or self.actor
        purpose = msg("about", name=turn.state.get(Character, who).name, what=side.name_of("presne"))
        with turn.dice_of(who, purpose):
            pair, die = turn.roll(dice.third_die, side.pair)
        contest = self.with_side(replace(side, pair=pair, dice=side.dice + die))
        if pair != side.pair:
            contest = contest._judged_anew(turn, who)
        ahead = contest.ahead(contest.side(who) or side)
        turn.outcome((WIN if ahead else LOSE).key if self.defenders else contest.tested.key)
        return contest

    def _with_winners(self, turn: Turn) -> Self:
        contest = self
        for defender in self.defenders:
            if defender.decider is None:
                # A lot is neither side's, so whoever is at the dice casts it.
                with turn.dice_of(turn.seat.id, msg("drd2-lot")):
                    rolled = turn.roll(dice.prevail, self.actor.pair, *self.rival(self.actor, defender))
                beaten, decider = rolled.value
                defender = replace(defender, won=not beaten, decider=decider, lot=rolled.dice)
                contest = contest.with_side(defender)
        return contest

    def _with_debts(self) -> Self:
        actor, unopposed = self.actor.who, self.unopposed
        failed = bool(unopposed) and self.tested is FAILURE
        debts = clash_debts(actor, self.defenders)
        if failed:
            debts = (Debt(payers=(actor,), winner=None, targets=unopposed), *debts)
        return replace(self, stage="force", debts=debts, landed=() if failed else unopposed)

    def _enduring(self, state: State) -> list[Character]:
        """Those on whom it has landed uncountered, and whose rules let them exhaust against it even so."""
        if not (self.targets and self.actor.dice) or self.actor.way.helpful:
            return []
        exposed = [who for who in self.landed if who in self.unopposed and self.side(who) is None]
        targets = [state.get(Character, who) for who in exposed]
        return [
            each for each in targets if can_act(state, each) and defends(state, each, self.actor, "resist")
        ]

    def _with_enduring(self, targets: list[Character]) -> Self:
        ids = [each.id for each in targets]
        return replace(
            self,
            stage="force",
            enduring=(*self.enduring, *(waiting_side(each, self.actor.way.attribute) for each in targets)),
            debts=tuple([Debt(payers=(who,), winner=self.actor.who, targets=(who,)) for who in ids]),
            landed=tuple([who for who in self.landed if who not in ids]),
        )

    def _exhaust(self, turn: Turn, option: Option) -> Self:
        debt, side = self.debts[0], self.side(option.who)
        contest = replace(self, debts=self.debts[1:])
        if side and not turn.quiet and (rules := self.price_rules(turn.state, debt, side)) != Found():
            side = replace(side, why=tuple(dict.fromkeys((*side.why, *rules.why()))))
            contest = contest.with_side(side)
        if side and option.verb != "accept":
            bill = self.bill_due(turn.state, side.who)
            side, lines = exhaustion.exhaust(turn, side, debt, bill, option.details_as(Payment))
            contest = contest.with_side(side, *lines)
            return contest if debt.winner else replace(contest, landed=(*self.landed, *debt.targets))
        if side:
            contest = contest.with_story(StoryLine(who=side.who, what=msg("drd2-accepts")))
            if others := tuple([payer for payer in debt.payers if payer != side.who]):
                return replace(contest, debts=(replace(debt, payers=others), *contest.debts))
        if debt.winner == self.actor.who:
            return replace(contest, landed=(*self.landed, *debt.targets))
        winner = self.side(debt.winner)
        if winner and winner.finish and not has_fallen(turn.state, self.actor.who):
            contest = contest.with_story(take_out(turn, self.actor.who))
        if winner and winner.way.has_result:
            return contest.with_story(*withstood(turn, winner, self.bearers_of(winner)))
        win = Win(by=debt.winner, over=(self.actor.who,))
        return replace(contest, wins=(*self.wins, win)) if winner or self.punishes else contest

    def _with_result(self, turn: Turn) -> Self:
        """The actor's intent happens wherever it has landed."""
        contest = replace(self, stage="consequence")
        if not self.landed:
            return contest
        hit = [target for target in self.landed if target != NO_TARGET]
        if self.actor.finish:
            standing = [who for who in hit if who != self.actor.who and not has_fallen(turn.state, who)]
            contest = contest.with_story(*[take_out(turn, who) for who in standing])
        if self.rewards:
            over = hit or [defender.who for defender in self.defenders]
            return replace(contest, wins=(Win(by=self.actor.who, over=tuple(over)), *self.wins))
        return contest

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return contest_card.forecast(self, state, option, seat)

    def report(self, state: State, seat: Seat) -> Report:
        return contest_card.report(self, state, seat)


def check_not_engaged(state: State, seat: Seat, character: Character, rule: str) -> None:
    """What refills or restores waits for the roll, or it could pay for that roll without end."""
    if any(roll.engages(character.id) and (seat.is_gm or not roll.secret) for roll in state.all(Contest)):
        raise Refusal(msg("drd2-error-engaged", name=character.name), rule=rule)
