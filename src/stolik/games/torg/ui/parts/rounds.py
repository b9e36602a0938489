"""Where the round stands: the status line, the Drama card, who is due, and the GM's next step."""

from collections.abc import Iterator
from typing import Final

from stolik.core import (
    Command,
    CoreTogether,
    Data,
    Group,
    Part,
    Seat,
    Standing,
    State,
    Text,
    Words,
    act_due,
    groups_of,
    joined,
    msg,
    remembered,
)
from stolik.games.torg.cards.approved_actions import approval_label
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Character, Threat
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.attacks import main_attack
from stolik.games.torg.combat.group_attack import GroupAttack, group_of, spread_targets
from stolik.games.torg.combat.rounds import EndRounds, NextRound, SkipSide
from stolik.games.torg.combat.turns import acting_side, has_turn, is_due, is_up
from stolik.games.torg.growth.campaign import campaign_of
from stolik.games.torg.records import LETTERS, Side, clock_of, zone_of
from stolik.games.torg.scenes_and_acts import NextAct
from stolik.games.torg.ui.parts.controls import Control, Look, Style, sender
from stolik.games.torg.ui.parts.tasks import steps_of

MOST_STEPS: Final = 3
"""How many buttons the desk's row for the next step holds."""

# Every piece and every page asks these, so they are worked out once for all.
_acting_side, _is_up = remembered(acting_side), remembered(is_up)


def standing(state: State, seat: Seat, piece: str) -> Standing:
    if (one := state.maybe(Character, piece)) is None:
        return "ready" if state.get(Task, piece).remaining else "done"
    if one.status != "standing":
        return "out"
    if not (clock := clock_of(state)).round or not state.on_stage(one):
        return "ready"
    if not has_turn(one, clock):
        return "done"
    return "due" if _is_up(state, one.side) else "ready"


class Status(Part):
    when: Words
    turn: Words | None = None
    remarks: tuple[Words, ...] = ()


def status(state: State, seat: Seat) -> Part:
    clock = clock_of(state)
    if not clock.round:
        kind = msg("torg-scene-dramatic" if zone_of(state).dramatic else "torg-scene-standard")
        return Status(when=msg("torg-act", act=clock.act), remarks=(kind,))
    card, acting = clock.card, _acting_side(state)
    if seat.is_player and any(one.run_by(seat) and is_due(state, one) for one in state.present(Character)):
        turn = msg("torg-ui-your-turn")
    else:
        turn = msg(f"torg-ui-turn-of-{acting}" if acting else "torg-ui-round-over")
    # The GM runs the villains while they act. Everybody else cares for the heroes' condition.
    condition = card.condition(acting if acting and seat.is_gm else "heroes")
    remarks: list[Words] = [msg(f"torg-condition-{condition}")] if condition else []
    if card.approved:
        remarks.append(joined(("★", joined(map(approval_label, card.approved))), "\u00a0"))
    return Status(when=msg("torg-round", round=clock.round), turn=turn, remarks=tuple(remarks))


class SideLine(Data):
    side: Side
    acting: bool
    condition: str | None


class DramaCard(Part):
    """The card in force. `steps` has every letter, and whether the card shows it."""

    round: int
    title: Words
    sides: tuple[SideLine, ...]
    approved: tuple[Words, ...]
    steps: tuple[tuple[str, bool], ...]
    dilemma: str | None
    kept: bool


@remembered
def drama_card(state: State) -> DramaCard | None:
    clock = clock_of(state)
    if not clock.round:
        return None
    card, acting = clock.card, _acting_side(state)
    return DramaCard(
        round=clock.round,
        title=card.title or msg("torg-real-card"),
        sides=tuple(
            [
                SideLine(side=side, acting=side == acting, condition=card.condition(side))
                for side in card.order
            ]
        ),
        approved=tuple(map(approval_label, card.approved)),
        steps=tuple([(letter, letter in card.steps) for letter in LETTERS]),
        dilemma=card.dilemma,
        kept=clock.card_kept,
    )


class Order(Part):
    card: DramaCard | None
    tasks: tuple[Part, ...]


def order(state: State, seat: Seat) -> Part | None:
    tasks = tuple([steps_of(state, seat, task, named=True) for task in state.seen(Task, seat)])
    card = drama_card(state)
    return Order(card=card, tasks=tasks) if card or tasks else None


class DueFoe(Data):
    id: str
    name: Text


class NextStep(Part):
    foes: tuple[DueFoe, ...]
    steps: tuple[Control, ...]


@remembered
def next_step(state: State, seat: Seat) -> NextStep | None:
    if not seat.is_gm:
        return None
    foes = [foe for foe in state.present(Threat) if foe.status == "standing"]
    goes_on = bool(foes) or any(task.running for task in state.present(Task))
    in_rounds = clock_of(state).round > 0
    acting = _acting_side(state) if in_rounds else None
    lone: list[DueFoe] = []
    steps: list[Control | None] = []
    due = [foe for foe in foes if is_due(state, foe)] if in_rounds and acting != "heroes" else []
    for group in _fighting_groups(due)[: MOST_STEPS - 1]:
        if attack := _group_step(state, seat, group, key=None if steps else "g"):
            steps.append(attack)
        else:
            lone.append(DueFoe(id=group.members[0].id, name=group.members[0].name))
    if not in_rounds and act_due(state):
        steps += _begin_act(state, seat)
    if not goes_on:
        steps.append(end_rounds(state, seat, "primary"))
    elif acting and len(lone) + len(steps) < MOST_STEPS - 1:
        steps.append(skip_side(state, seat))
    label = msg("torg-next-round" if in_rounds else "torg-begin-rounds")
    look = Look(icon="cards", key="r", style="primary" if goes_on and not acting else "")
    steps.append(sender(state, seat, label, NextRound(), look))
    return NextStep(foes=tuple(lone), steps=tuple(filter(None, steps)))


def _begin_act(state: State, seat: Seat) -> list[Control | None]:
    """Play has come to a scene of the next prepared act. Its healing and new hands wait for the GM's word."""
    number, earned = clock_of(state).act + 1, campaign_of(state).prices.per_act
    return [
        sender(state, seat, msg("torg-ui-begin-act", act=number), NextAct(), Look(icon="flag")),
        sender(
            state,
            seat,
            msg("torg-ui-begin-act.xp", count=earned),
            NextAct(experience=True),
            Look(icon="star"),
        ),
    ]


def skip_side(state: State, seat: Seat) -> Control | None:
    return sender(state, seat, msg("torg-skip-side"), SkipSide())


def end_rounds(state: State, seat: Seat, style: Style = "") -> Control | None:
    return sender(state, seat, msg("torg-end-rounds"), EndRounds(), Look(icon="flag", style=style))


def _fighting_groups(due: list[Threat]) -> list[Group[Threat]]:
    """The hidden come last, and apart, so that one tap never gives them away."""
    return [*groups_of(foe for foe in due if not foe.hidden), *groups_of(foe for foe in due if foe.hidden)]


def _group_step(state: State, seat: Seat, group: Group[Threat], key: str | None) -> Control | None:
    leader = group.members[0]
    note = msg("about", name=msg("torg-approval-attack"), what=main_attack(leader, zone_of(state))[1].label)
    look = Look(note=note, key=key, style="primary")
    for count, command in _group_attacks(state, group):
        label = msg("several", name=group.name, count=count)
        if count > 1 and (attack := sender(state, seat, label, command, look)):
            return attack
    return None


def _group_attacks(state: State, group: Group[Threat]) -> Iterator[tuple[int, Command]]:
    """Mooks have a group by the rules. Other foes attack together if they are alike."""
    leader, ids = group.members[0], tuple([foe.id for foe in group.members])
    yield len(group_of(state, leader)), GroupAttack(actor=leader.id)
    if ids[1:] and (heroes := spread_targets(state)):
        attack = Attack(actor=leader.id, using=main_attack(leader, zone_of(state))[0], targets=heroes[:1])
        yield len(ids), CoreTogether(pieces=ids, command=attack, targets=heroes)
