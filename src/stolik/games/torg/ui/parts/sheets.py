"""A sheet to read: whole, on paper, and the GM's glance at it in a fight."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final, Literal

from stolik.core import (
    Button,
    Data,
    Part,
    RuleText,
    Seat,
    State,
    Text,
    Words,
    button,
    joined,
    msg,
    rule_texts,
)
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.editing import Stow
from stolik.games.torg.characters.gear import Ammo, Gear, Perk, Power, Weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS, Own, label_of
from stolik.games.torg.reality.cosms import COSM_LABELS
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.ui.arms.gear_facts import body_facts, gear_facts
from stolik.games.torg.ui.growth import growth
from stolik.games.torg.ui.parts.resources import (
    Resources,
    pooled_titles,
    resources_of,
    with_modifier,
)
from stolik.games.torg.ui.parts.tasks import steps_of
from stolik.games.torg.ui.powers.facts import dn_words, power_facts, result_lines
from stolik.games.torg.ui.sheet_view import NumbersView, SheetView, numbers_view, sheet_view

PRINTED_RULES: Final = ("bonus-chart", "success-levels", "damage")


class Value(Data):
    label: Words
    value: int
    injured: bool = False


def trained_traits(sheet: SheetView) -> list[str]:
    """The keys of the skills that are written on it."""
    return [key for key in sheet.values if key in sheet.skills or key.startswith("own-")]


def affected_label(affected: str | Own) -> Words:
    return (
        label_of(affected)
        if isinstance(affected, Own) or affected in LABELS
        else msg(f"torg-affects-{affected}")
    )


def _with_number(label: Words, number: int) -> Words:
    return joined((label, str(number)), " ")


def _facts(gear: Gear) -> Iterator[Words]:
    if isinstance(gear, Perk) and gear.affects:
        yield with_modifier(affected_label(gear.affects), gear.bonus)
        yield from [msg("torg-favored")] if gear.favored else []
    elif isinstance(gear, Weapon | Power):
        yield with_modifier(label_of(gear.skill), gear.bonus)
        yield from _effect(gear)
    yield from gear_facts(gear)
    yield from [COSM_LABELS[gear.cosm]] if gear.cosm else []
    if gear.level:
        yield msg(
            "about", name=msg("torg-ui-needs"), what=_with_number(msg(f"torg-axiom-{gear.axiom}"), gear.level)
        )


def _effect(gear: Weapon | Power) -> Iterator[Words]:
    if isinstance(gear, Power) and not gear.damage:
        yield dn_words(gear)
    else:
        close = isinstance(gear, Weapon) and gear.close
        damage = with_modifier(LABELS["strength"], gear.damage) if close else str(gear.damage)
        yield joined((msg("torg-damage"), damage), " ")
        yield from [_with_number(msg("torg-ui-piercing"), gear.piercing)] if gear.piercing else []
    if isinstance(gear, Power) and gear.shock:
        yield msg("torg-shock", count=gear.shock)


class GearLine(Data):
    label: Words
    facts: tuple[Words, ...]
    results: tuple[Words, ...]
    text: Text
    stowed: bool
    stow: Button | None
    rules: tuple[RuleText, ...]


def _line(state: State, seat: Seat, one: Character, gear: Gear, stow: Button | None = None) -> GearLine:
    return GearLine(
        label=gear.label,
        facts=(*_facts(gear), *(power_facts(one, gear) if isinstance(gear, Power) else ())),
        results=result_lines(gear) if isinstance(gear, Power) else (),
        text=gear.text,
        stowed=gear.stowed,
        stow=stow,
        rules=() if isinstance(gear, Ammo) else rule_texts(state, seat, one, gear),
    )


class GearList(Part):
    id: str
    title: Words
    lines: tuple[GearLine, ...]


class Values(Part):
    id: str
    title: Words
    values: tuple[Value, ...]


class Vitals(Part):
    has: Resources
    toughness: int
    move: int
    run: int


class Sheet(Part):
    """`guide` tells a new hero's player of the points that are left."""

    guide: Words | None
    origin: Words | None
    attributes: tuple[Value, ...]
    vitals: Vitals
    body: tuple[Words, ...]
    lists: tuple[Part, ...]
    axioms: tuple[Value, ...]


def _defenses(numbers: NumbersView) -> tuple[Value, ...]:
    return tuple([Value(label=LABELS[skill], value=value) for skill, value in numbers.defenses.items()])


def sheet(state: State, seat: Seat, piece: str) -> Part | None:
    if task := state.maybe(Task, piece):
        return steps_of(state, seat, task)
    one = state.get(Character, piece)
    own, numbers, has = (
        sheet_view(state, one, seat),
        numbers_view(state, one, seat),
        resources_of(state, one, seat),
    )
    if not (own and numbers and has):
        return None
    unspent = one.playable and (own.attribute_points > 0 or own.skill_points > 0) and clock_of(state).act == 1
    skills = tuple([Value(label=one.rating(key).label, value=own.values[key]) for key in trained_traits(own)])
    return Sheet(
        guide=msg("torg-ui-guide", attributes=own.attribute_points, skills=own.skill_points)
        if unspent and not (own.experience and own.experience.earned)
        else None,
        origin=growth.origin_of(one),
        attributes=tuple(
            [
                Value(label=LABELS[key], value=own.values[key], injured=key in own.injuries)
                for key in ATTRIBUTES
            ]
        ),
        vitals=Vitals(has=has, toughness=numbers.toughness, move=own.move, run=own.run),
        body=body_facts(one, zone_of(state)),
        lists=(
            *([Values(id="skills", title=msg("torg-ui-skills"), values=skills)] if skills else []),
            Values(id="defenses", title=msg("torg-ui-defenses"), values=_defenses(numbers)),
            *(each for each in _gear_lists(state, seat, piece, own) if each.lines),
            *growth.on_sheet(state, seat, one),
        ),
        axioms=tuple(
            [Value(label=msg(f"torg-axiom-{key}"), value=level) for key, level in own.axioms.levels]
        ),
    )


def _gear_lists(state: State, seat: Seat, piece: str, own: SheetView) -> Iterator[GearList]:
    line = partial(_line, state, seat, state.get(Character, piece))

    def stowable(section: Literal["weapons", "armour"], items: Iterable[Gear]) -> Iterator[GearLine]:
        for index, gear in enumerate(items):
            stow = Stow(character=piece, section=section, index=index, stowed=not gear.stowed)
            yield line(gear, button(state, seat, msg("torg-take-up" if gear.stowed else "torg-stow"), stow))

    yield GearList(id="weapons", title=msg("torg-ui-weapons"), lines=tuple(stowable("weapons", own.weapons)))
    yield GearList(id="ammo", title=msg("torg-rule-ammo"), lines=tuple(map(line, own.ammo)))
    yield GearList(id="armour", title=msg("torg-ui-armour"), lines=tuple(stowable("armour", own.armour)))
    yield GearList(id="powers", title=msg("torg-ui-powers"), lines=tuple(map(line, own.powers)))
    yield GearList(id="perks", title=msg("torg-ui-perks"), lines=tuple(map(line, own.perks)))


class Printed(Part):
    sheet: Part
    rules: tuple[str, ...]


def printed(state: State, seat: Seat, piece: str) -> Part | None:
    whole = sheet(state, seat, piece)
    return Printed(sheet=whole, rules=PRINTED_RULES) if whole else None


class Glance(Part):
    toughness: int
    defenses: tuple[Value, ...]
    limits: tuple[Value, ...]
    body: tuple[Words, ...]
    pool: tuple[Text, ...]
    abilities: tuple[GearLine, ...]


def glance(state: State, seat: Seat, piece: str) -> Part | None:
    if task := state.maybe(Task, piece):
        return steps_of(state, seat, task)
    one = state.get(Character, piece)
    own, numbers = sheet_view(state, one, seat), numbers_view(state, one, seat)
    if not (own and numbers):
        return None
    # Whatever deals damage has a button of its own just below.
    special = [weapon for weapon in own.weapons if weapon.rules or gear_facts(weapon)]
    abilities = (
        *special,
        *own.ammo,
        *own.armour,
        *own.perks,
        *(
            power
            for power in own.powers
            if power.text or power.rules or not power.damage or any(power_facts(one, power))
        ),
        *(item for item in one.items if item.rules),
    )
    return Glance(
        toughness=numbers.toughness,
        defenses=_defenses(numbers),
        limits=(
            Value(label=msg("torg-affects-shock"), value=numbers.shock_limit),
            Value(label=msg("torg-counter-wound_limit"), value=numbers.wound_limit),
            Value(label=msg("torg-affects-move"), value=own.move),
        ),
        body=body_facts(one, zone_of(state)),
        pool=pooled_titles(state, one, seat),
        abilities=tuple([_line(state, seat, one, gear) for gear in abilities if not gear.stowed]),
    )
