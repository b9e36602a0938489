"""The panels that ask at whom: for an attack or an interaction, by one character or by a group."""

from collections.abc import Callable, Sequence
from typing import Final

from stolik.core import (
    Button,
    Command,
    CoreTogether,
    Part,
    Seat,
    State,
    Text,
    Words,
    button,
    groups_of,
    joined,
    msg,
    remembered,
    replace,
)
from stolik.games.torg.abilities.numbers import in_play
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.characters.character import Character, Threat
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.characters.lookup import gear_named
from stolik.games.torg.characters.traits import INTERACTIONS, LABELS
from stolik.games.torg.combat.actions import Attack, Interact
from stolik.games.torg.combat.group_attack import GroupAttack, group_of, spread_targets
from stolik.games.torg.powers.aiming import resistance, resisted_with, takes_several
from stolik.games.torg.records import zone_of
from stolik.games.torg.ui.arms.circumstances import Picks, blast_note, light_note, picks_for, ready_controls
from stolik.games.torg.ui.parts.controls import Grid, Labelled, grid
from stolik.games.torg.ui.parts.resources import Mark, marks_of
from stolik.games.torg.ui.powers.facts import range_words
from stolik.games.torg.ui.sheet_view import AttackView, numbers_view

CROWD: Final = 8
"""Past this many targets, like foes share one button's odds."""

Actors = tuple[str, ...]


def rivals_of(state: State, seat: Seat, side: str) -> list[Character]:
    return [one for one in state.seen(Character, seat) if one.side != side and one.status == "standing"]


@remembered
def has_rivals(state: State, seat: Seat, side: str) -> bool:
    return bool(rivals_of(state, seat, side))


def named(pieces: Sequence[Character]) -> Labelled:
    return tuple([(one.id, one.name) for one in pieces])


class Target(Part):
    """With a `stem`, it is only a number beside a like foe's button, whose odds hold for it too."""

    id: str
    button: Button
    marks: tuple[Mark, ...]
    shock: int
    wounds: int
    stem: Text | None


class Alike(Part):
    id: str
    targets: tuple[Target, ...]


class Targets(Part):
    parts: tuple[Part, ...]


def targets(
    state: State,
    seat: Seat,
    pieces: Sequence[Character],
    at: Callable[[str], Command],
    dn: Callable[[Character], int] | None = None,
) -> Targets:
    """A button of the form for each piece that the command can be aimed `at`.

    `dn` is for one that meets something other than a defense.
    """
    parts: list[Part] = []
    for group in groups_of(pieces):
        rows: dict[object, list[Target]] = {}
        for one in group.members:
            if (aimed := button(state, seat, one.name, at(one.id))) is None:
                continue
            numbers, marks = numbers_view(state, one, seat), marks_of(state, one, seat)
            if one.size != "normal":
                marks = (*marks, Mark(label=msg(f"torg-size-{one.size}"), tone="plain"))
            wards = [piece.defense_against for piece in one.armour if piece.defense_against.given]
            sums = numbers and (numbers.toughness, *numbers.defenses.values(), *wards, dn and dn(one))
            likeness = (marks, sums)
            row = rows.setdefault(likeness if len(pieces) > CROWD else one.id, [])
            shock, wounds = (numbers.shock, numbers.wounds) if numbers else (0, 0)
            stem = group.name if row else None
            row.append(Target(id=one.id, button=aimed, marks=marks, shock=shock, wounds=wounds, stem=stem))
        parts += [Alike(id=row[0].id, targets=tuple(row)) if row[1:] else row[0] for row in rows.values()]
    return Targets(parts=tuple(parts))


class Aiming(Part):
    """The form of an aimed action. `path` leads to the action within its command.

    `skills` are an interaction's, each with its value. `several` can be chosen as one action's targets.
    With `blast`, which says how wide it is, they are all that it asks for.
    """

    id: str
    command: Command
    path: str
    help: Words | None = None
    rule: str | None = None
    skills: tuple[tuple[str, Words, int], ...] = ()
    using: str
    all_out: bool = False
    spread: Button | None
    targets: Targets
    several: Labelled
    whole_group: Button | None = None
    picks: Picks | None = None
    light: Words | None = None
    reach: Words | None = None
    blast: Words | None = None
    readying: Grid | None = None


def dn_of(state: State, seat: Seat, gear: Weapon | Power | None) -> Callable[[Character], int] | None:
    if not isinstance(gear, Power) or (against := resisted_with(gear)) is None:
        return None
    return lambda target: resistance(in_play(state, target, seat), against, zone_of(state))


def _aiming(
    state: State, seat: Seat, actors: Actors, using: str, at: Callable[[str], Command]
) -> Aiming | None:
    """`at` gives the first actor's command."""
    if not (rivals := rivals_of(state, seat, state.get(Character, actors[0]).side)):
        return None
    together, gear = len(actors) > 1, gear_named(state.get(Character, actors[0]), using)
    alone = isinstance(gear, Power) and not takes_several(gear)

    def for_all(target: str) -> Command:
        return CoreTogether(pieces=actors, command=at(target)) if together else at(target)

    spread = None
    if together and len(heroes := spread_targets(state)) > 1:
        command = CoreTogether(pieces=actors, command=at(heroes[0]), targets=heroes)
        spread = button(state, seat, msg("torg-ui-spread"), command)
    return Aiming(
        id=f"{actors[0]} {using}",
        command=for_all(rivals[0].id),
        path="command." if together else "",
        using=using,
        spread=spread,
        targets=targets(state, seat, rivals, for_all, dn_of(state, seat, gear)),
        several=named(rivals) if rivals[1:] and not (together or alone) else (),
    )


def attack_form(state: State, seat: Seat, actors: Actors, attack: AttackView) -> Part | None:
    one = state.get(Character, actors[0])
    form = _aiming(
        state,
        seat,
        actors,
        attack.using,
        lambda target: Attack(actor=one.id, using=attack.using, targets=(target,)),
    )
    if form is None or (gear := gear_named(one, attack.using)) is None:
        return None
    if not actors[1:]:
        form = replace(
            form, readying=grid("readying", ready_controls(state, seat, one, attack.using, "line"))
        )
        if blast := blast_note(state, gear):
            others = [each for each in state.seen(Character, seat) if each.id != one.id and not each.is_out]
            others.sort(key=lambda each: (each.side == one.side, each.status != "standing"))
            form = replace(form, blast=blast, several=named(others))
    faces = "1" if attack.risk == 1 else f"1–{attack.risk}"
    return replace(
        form,
        help=msg("torg-ui-risk", faces=faces) if attack.risk else None,
        rule="disconnection",
        all_out=attack.close,
        picks=picks_for(state, gear),
        light=light_note(state),
        reach=range_words(gear) if isinstance(gear, Power) else None,
        whole_group=None if actors[1:] else _whole_group(state, seat, one, attack.using),
    )


def _whole_group(state: State, seat: Seat, one: Character, using: str) -> Button | None:
    if not (seat.is_gm and isinstance(one, Threat)) or (count := len(group_of(state, one))) < 2:
        return None
    label = msg("several", name=msg("torg-ui-whole-group"), count=count)
    return button(state, seat, label, GroupAttack(actor=one.id, using=using))


def interaction_form(state: State, seat: Seat, actors: Actors) -> Part | None:
    """It opens on the actor's best skill, of those that earn a card if any do."""
    one = state.get(Character, actors[0])
    approved = [skill for skill in INTERACTIONS if is_approved(state, one, skill, 1)]
    values = {skill: in_play(state, one, seat).skill_value(skill, zone_of(state)) for skill in INTERACTIONS}
    best = max(approved or INTERACTIONS, key=values.__getitem__)
    form = _aiming(
        state, seat, actors, best, lambda target: Interact(actor=one.id, using=best, targets=(target,))
    )
    if form is None:
        return None
    skills = tuple(
        [
            (
                skill,
                joined(("★", LABELS[skill]), " ") if skill in approved else LABELS[skill],
                values[skill],
            )
            for skill in INTERACTIONS
        ]
    )
    return replace(form, help=msg("torg-ui-interact.text"), rule="interaction", skills=skills)
