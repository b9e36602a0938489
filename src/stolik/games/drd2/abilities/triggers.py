"""The moments at which rules go off by themselves: a conflict, a round, an attack and a roll's result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final

from stolik.core import Applied, Found, Granted, Seat, State, Turn, carry_out, has_rules, msg, replace
from stolik.games.drd2.abilities.boons import Boon, boon_of
from stolik.games.drd2.abilities.offering import Offering
from stolik.games.drd2.abilities.tags import Occasion, ask, withstanding
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.presence import can_act, participants, seat_behind
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import KNACKS

if TYPE_CHECKING:
    from stolik.games.drd2.actions.contest import Contest

CALLS: Final = ("test", "challenge", "evade")
"""The deeds that call for a roll."""


def fire(turn: Turn, found: Found, *, named: bool = False) -> None:
    """What is optional is offered to its owner or, if it is secret from the owner's player, to the GM."""
    carry_out(turn, found, named=named)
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


def _without_echoes(turn: Turn, found: Found, sequel: Granted | None) -> Found:
    """Only the sequel, which holds no further one, may call for a roll. The GM is told of any other call."""

    def kept(rules: tuple[Applied, ...]) -> Iterator[Applied]:
        for each in rules:
            deeds = tuple([deed for deed in each.deeds if deed.deed not in CALLS or each.line == sequel])
            if deeds != each.deeds:
                name = turn.state.get(Character, each.owner).name
                turn.note(msg("ability-chain-stopped", name=name, ability=each.name), to=())
            if deeds:
                yield replace(each, deeds=deeds, rule=replace(each.rule, do=deeds))

    return Found(tuple(kept(found.applied)), tuple(kept(found.offered)))


def on_all(turn: Turn, moment: str) -> None:
    for each in participants(turn.state):
        if has_rules(turn.state, each, moment):
            fire(turn, ask(turn.state, turn.fresh(each), moment))


def _facing(state: State, actor: ContestSide) -> Occasion:
    """A hidden attacker stays unknown, so nothing is done to it."""
    attacker = state.get(Character, actor.who)
    occasion = withstanding(attacker, actor.way)
    return replace(occasion, other=None) if attacker.hidden else occasion


def on_targets(turn: Turn, moment: str, actor: ContestSide, targets: Iterable[str]) -> None:
    for who in targets:
        target = turn.state.maybe(Character, who)
        if target and who != actor.who and has_rules(turn.state, target, moment):
            fire(turn, ask(turn.state, target, moment, occasion=_facing(turn.state, actor)))


def defends(state: State, target: Character, actor: ContestSide, deed: str, seat: Seat | None = None) -> bool:
    """Whether the target has that deed of the moment `defending` against the action."""
    if not has_rules(state, target, "defending", deed=deed):
        return False
    return ask(state, target, "defending", occasion=_facing(state, actor), seat=seat).has(deed)


def after_contest(turn: Turn, contest: Contest) -> None:
    called_for = contest.called_for
    for side in (contest.actor, *contest.defenders):
        state, character = turn.state, turn.state.get(Character, side.who)
        if not (called_for or has_rules(state, character, "outcome")) or not can_act(state, character):
            continue
        occasion = contest.occasion(state, side)
        other = None if occasion.other and occasion.other.hidden else occasion.other
        occasion = replace(occasion, other=other, tags=tuple(_result(contest, side)))
        found = ask(state, character, "outcome", side.way, occasion, also=[called_for] if called_for else ())
        fire(turn, _without_echoes(turn, found, called_for) if contest.is_echo else found)
    if contest.targets and contest.landed:
        on_targets(turn, "hit", contest.actor, contest.landed)
    hurt = []
    for line in contest.story:
        if line.hurts and line.who not in hurt:
            hurt.append(who := line.who)
            if has_rules(turn.state, turn.state.get(Character, who), "hurt"):
                winners = [each for each in contest.defenders if each.won]
                for by in winners[:1] if who == contest.actor.who else (contest.actor,):
                    on_targets(turn, "hurt", by, [who])


def _result(contest: Contest, side: ContestSide) -> Iterable[str]:
    yielded = any(
        line.who == contest.actor.who and line.what == msg("drd2-accepts") for line in contest.story
    )
    if side.who == contest.actor.who:
        won, lost = bool(contest.landed), yielded or not (contest.defenders or contest.enduring)
    else:
        won, lost = side.won and yielded, side.guards in contest.landed
    yield "outcome:" + ("success" if won else "failure" if lost else "draw")
    for line in contest.story:
        if line.bill:
            yield "exhausted:self" if line.who == side.who else "exhausted:other"
    yield from (f"maneuver:{each}" for each in (*side.maneuvers, *KNACKS) if side.uses(each))
