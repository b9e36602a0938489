"""What a seat is shown of a contest: its card, and the odds of an answer once the dice have fallen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from stolik.core import Forecast, Option, Report, Seat, State, Term, Words, Working, msg, shown_to
from stolik.games.drd2.abilities.choices import concerning
from stolik.games.drd2.actions import dice, reports
from stolik.games.drd2.actions.dice import FAILURE, LOSE, SUCCESS, TARGET, WIN
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.sheets import Character

if TYPE_CHECKING:
    from stolik.games.drd2.actions.contest import Contest


def forecast(contest: Contest, state: State, option: Option, seat: Seat) -> Forecast | None:
    side = contest.side(concerning(option)[0])
    if side is None or contest.stage != "third" or option.verb not in ("third", "ability"):
        return None
    acting = side is contest.actor
    side = (contest.taking(state, option) if option.verb == "ability" else side).known_to(state, seat)
    others = [each.known_to(state, seat) for each in (contest.defenders if acting else (contest.actor,))]
    bonus, in_sight = side.bonus, all(reports.is_open(state, other.who, seat) for other in others)
    rivals = tuple([contest.rival(side, other) for other in others])
    to_pass = bonus if acting and contest.unopposed else None
    if option.verb == "ability":
        outcomes = (LOSE, WIN) if others else (FAILURE, SUCCESS)
        sure = in_sight and side.bonus != (contest.side(side.who) or side).known_to(state, seat).bonus
        return Forecast(dice.as_it_stands, (side.pair, to_pass, rivals), outcomes) if sure else None
    if not in_sight:
        return Forecast(dice.total_with_third, (side.pair, bonus))
    if not others:
        return Forecast(dice.tested_with_third, (side.pair, bonus), (FAILURE, SUCCESS))
    return Forecast(dice.clashed_with_third, (side.pair, to_pass, rivals), (LOSE, WIN))


def report(contest: Contest, state: State, seat: Seat) -> Report:
    rolled = contest.stage not in ("ready", "counters") and bool(contest.actor.dice)
    workings = list(_roll_workings(contest, state, seat)) if rolled else []
    workings += [working for side in contest.sides for working in reports.cost_workings(state, side, seat)]
    bills = [(line.who, line.bill) for line in contest.story if line.bill]
    why = [line for side in contest.sides for line in side.why]
    reminders: list[Words] = []
    for side, bill in contest.bills_due(state) if contest.stage == "exhaust" and contest.debts else ():
        bills.append((side.who, bill))
        rules = contest.price_rules(state, contest.debts[0], side, seat)
        why += rules.why()
        if bill.dire and _knows_why_dire(contest, state, side, seat):
            reminders.append(msg("drd2-only-scars-pay"))
        reminders += rules.reminders()
    for who, bill in bills:
        workings += reports.bill_workings(state, who, bill, seat)
    lines = list(reports.manner(state, contest.actor, seat))
    for defender in contest.defenders:
        counters = msg("drd2-counters-with", skill=reports.way_name(state, defender, seat))
        lines += reports.manner(state, defender, seat, lead=counters)
    ties = [d.decider for d in contest.defenders if d.decider not in (None, "total")]
    lines += [msg(f"drd2-tie-{decider}") for decider in ties]
    lines += [msg("drd2-money-is-taken")] * contest.money
    lines += [reports.line_for(state, line, seat) for line in contest.story]
    lines += shown_to(state, seat, reminders)
    known = [side.known_to(state, seat) for side in contest.sides]
    slugs = [*contest.slugs, *(slug for side in known for slug in reports.rules_of(side))]
    slugs += ["tie-break"] * bool(ties) + ["exhaustion"] * bool(bills)
    slugs += ["consequences"] * bool(contest.stage == "consequence" and contest.wins)
    return Report(
        title=contest.title(state, seat),
        workings=tuple(workings),
        lines=tuple(lines),
        rules=tuple(dict.fromkeys(slugs)),
        why=shown_to(state, seat, dict.fromkeys(why)),
    )


def _knows_why_dire(contest: Contest, state: State, payer: ContestSide, seat: Seat) -> bool:
    foe = contest.pressed_by(contest.debts[0])
    known = foe and reports.is_open(state, foe.who, seat) and foe.known_to(state, seat).deeds("unstoppable")
    return bool(known) or state.get(Character, payer.who).run_by(seat)


def _roll_workings(contest: Contest, state: State, seat: Seat) -> Iterator[Working]:
    if contest.unopposed:
        yield reports.roll_working(
            state, contest.actor, seat, Term(msg("drd2-target"), TARGET), contest.tested
        )
    else:
        outcome = WIN if contest.ahead(contest.actor) else LOSE
        yield reports.roll_working(state, contest.actor, seat, outcome=outcome)
    for defender in contest.defenders:
        yield reports.roll_working(state, defender, seat, outcome=WIN if defender.won else LOSE)
        if defender.lot:
            yield Working(title=msg("drd2-lot"), dice=defender.lot)
