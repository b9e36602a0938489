"""The moments at which rules go off by themselves: a conflict, a round, an attack and a roll's result."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from stolik.core import Applied, Found, Turn, carry_out, has_rules, msg, replace
from stolik.games.drd2.abilities.boons import Boon, boon_of
from stolik.games.drd2.abilities.offering import Offering
from stolik.games.drd2.abilities.tags import Occasion, ask, dangers_of
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.presence import can_act, participants, seat_behind
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import KNACKS

if TYPE_CHECKING:
    from stolik.games.drd2.actions.contest import Contest


def fire(turn: Turn, found: Found) -> None:
    """What is optional is offered to its owner or, if it is secret from the owner's player, to the GM."""
    carry_out(turn, found)
    if not found.offered:
        return
    owner = turn.state.get(Character, found.offered[0].owner)
    boons = [boon_of(each, "offered") for each in found.offered]
    if owner.seat is None:
        known = [] if owner.masked or any(boon.secret for boon in boons) else boons
    else:
        known = [boon for boon in boons if boon.is_known_to(turn.state, seat_behind(owner))]
    _offer(turn, owner, known, secret=turn.secret)
    _offer(turn, owner, [boon for boon in boons if boon not in known], secret=True)


def _offer(turn: Turn, owner: Character, boons: list[Boon], *, secret: bool) -> None:
    if boons:
        before, turn.secret = turn.secret, secret
        turn.open(Offering(owner=replace(waiting_side(owner, "soul"), boons=tuple(boons))))
        turn.secret = before


def _calling_for_no_roll(rules: tuple[Applied, ...]) -> tuple[Applied, ...]:
    kept = []
    for each in rules:
        if deeds := tuple([deed for deed in each.deeds if deed.deed not in ("test", "challenge")]):
            kept.append(replace(each, deeds=deeds, rule=replace(each.rule, do=deeds)))
    return tuple(kept)


def on_all(turn: Turn, moment: str) -> None:
    for each in participants(turn.state):
        if has_rules(turn.state, each, moment):
            fire(turn, ask(turn.state, turn.fresh(each), moment))


def on_targets(turn: Turn, moment: str, actor: ContestSide, targets: Iterable[str]) -> None:
    """A hidden attacker stays unknown, so nothing is done to it."""
    for who in targets:
        target = turn.state.maybe(Character, who)
        if target and who != actor.who and has_rules(turn.state, target, moment):
            attacker = turn.state.get(Character, actor.who)
            occasion = Occasion(
                other=None if attacker.hidden else attacker,
                against=actor.way.attribute,
                dangers=dangers_of(attacker, actor.way),
            )
            fire(turn, ask(turn.state, target, moment, occasion=occasion))


def after_contest(turn: Turn, contest: Contest) -> None:
    """A roll that an ability called for calls for no other, or they could go on without end."""
    called_for = contest.called_for
    for side in contest.sides:
        state, character = turn.state, turn.state.get(Character, side.who)
        if not (called_for or has_rules(state, character, "outcome")) or not can_act(state, character):
            continue
        occasion = contest.occasion(state, side)
        other = None if occasion.other and occasion.other.hidden else occasion.other
        occasion = occasion._replace(other=other, tags=tuple(_result(contest, side)))
        found = ask(state, character, "outcome", side.way, occasion, also=[called_for] if called_for else ())
        if called_for:
            found = Found(_calling_for_no_roll(found.applied), _calling_for_no_roll(found.offered))
        fire(turn, found)
    if contest.targets:
        on_targets(turn, "hit", contest.actor, contest.landed)


def _result(contest: Contest, side: ContestSide) -> Iterable[str]:
    yielded = any(
        line.who == contest.actor.who and line.what == msg("drd2-accepts") for line in contest.story
    )
    if side.who == contest.actor.who:
        won, lost = bool(contest.landed), yielded or not contest.defenders
    else:
        won, lost = side.won and yielded, side.guards in contest.landed
    yield "outcome:" + ("success" if won else "failure" if lost else "draw")
    for line in contest.story:
        if line.bill:
            yield "exhausted:self" if line.who == side.who else "exhausted:other"
    yield from (f"maneuver:{each}" for each in (*side.maneuvers, *KNACKS) if side.uses(each))
