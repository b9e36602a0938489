"""What several forms share: lists to choose from, and the fields of an approach."""

from collections.abc import Iterable
from typing import Final, TypeVar, get_args

from stolik.core import (
    Button,
    Clause,
    Command,
    CoreEffect,
    Part,
    Piece,
    Seat,
    State,
    StolikError,
    Words,
    effects_on,
    joined,
    msg,
    remembered,
    signed,
)
from stolik.games.drd2.characters.creature_skills import COMMON_SKILLS
from stolik.games.drd2.characters.heroes.professions import PROFESSIONS
from stolik.games.drd2.characters.resources import reserve_name
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Effect, Item, line_key
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import ATTRIBUTES, FORBIDDEN_BY, KNACKS, LOADS, Grant, word
from stolik.games.drd2.ui.view import WayView, sheet_of

C = TypeVar("C", bound=Command)

Chips = tuple[tuple[str | int, Words], ...]
"""The options of a field: each value with its label."""

WayChips = tuple[tuple[str, Words, Words], ...]


def worded(terms: Iterable[str], stem: str = "drd2-word-") -> Chips:
    return tuple([(term, msg(stem + term)) for term in terms])


def named(pieces: Iterable[Piece]) -> Chips:
    return tuple([(piece.id, piece.name) for piece in pieces])


ATTRIBUTE_CHIPS: Final = worded(ATTRIBUTES)
PROFESSION_CHIPS: Final = worded(PROFESSIONS)
LOAD_CHIPS: Final = worded(LOADS)
SKILL_CHIPS: Final = worded(COMMON_SKILLS, "drd2-skill-")
GRANT_CHIPS: Final = worded(get_args(Grant))


class Refused(Part):
    """Stands where a form would, and says why it cannot be sent."""

    reason: Words


class ApproachFields(Part):
    """The rarer fields of the `Approach` at `path`. `scar` is `None` for one who cannot pay with a scar."""

    path: str
    abilities: Chips
    unskilled: bool
    scar: int | None
    penalties: Chips = worded(FORBIDDEN_BY[knack] for knack in KNACKS)


def way_chips(ways: Iterable[WayView]) -> WayChips:
    """Each with its bonus, and with its attribute unless it is one."""
    return tuple([(way.key, way.label, _bonus_of(way)) for way in ways])


def _bonus_of(way: WayView) -> Words:
    return (
        signed(way.bonus) if way.key in ATTRIBUTES else joined([signed(way.bonus), word(way.attribute)], " ")
    )


@remembered
def optional_chips(state: State, seat: Seat, who: str, work: str) -> Chips:
    """The abilities, gear and effects with a rule to choose for a roll or that `work`, with their costs."""
    character, chips = state.get(Character, who), {}
    if quick_game(state):
        return ()
    items = [item for item in character.items if item.works and item.kind != "consumable"]
    effects = [each for each in effects_on(state, who) if seat.is_gm or not each.hidden]
    lines: list[Ability | Item | Activity | Effect | CoreEffect] = [*character.abilities, *items]
    lines += [*character.activities, *character.effects, *effects]
    for line in lines:
        if rules := [rule for rule in line.rules if rule.on in ("roll", work) and rule.optional]:
            costs = joined([_cost(character, rule) for rule in rules if rule.cost], " + ")
            paid = any(rule.cost for rule in rules)
            chips[line_key(line.name)] = (
                msg("drd2-costing", what=line.name, paid=costs) if paid else line.name
            )
    return tuple(chips.items())


def _cost(payer: Character, rule: Clause) -> Words:
    own = [reserve_name(payer, each) for each in ATTRIBUTES if each == rule.pay]
    return msg("drd2-amount", amount=rule.cost, of=own[0] if own else msg(f"drd2-counter-{rule.pay}"))


def approach_fields(
    state: State, seat: Seat, path: str, who: str, *, scar: int = 0, unskilled: bool = True
) -> ApproachFields:
    sheet = sheet_of(state, who)
    paid: dict[str | int, Words] = {
        key: msg("drd2-costing", what=ability.name, paid=str(ability.cost))
        for key, ability in zip(sheet.ability_keys, sheet.abilities, strict=True)
        if ability.cost and not quick_game(state)
    }
    paid.update(optional_chips(state, seat, who, "casting"))
    return ApproachFields(
        path=path,
        abilities=(("", word("none")), *paid.items()) if paid else (),
        unskilled=unskilled,
        scar=scar if sheet.hero or (sheet.creature and sheet.creature.bond) else None,
    )


def first_allowed(state: State, seat: Seat, commands: Iterable[C]) -> C | Refused:
    """What a form starts as: the first of these that can be sent. If none can, why the first cannot."""
    reasons = []
    for command in commands:
        try:
            command.admit(state, seat)
        except StolikError as refusal:
            reasons.append(refusal.message)
        else:
            return command
    return Refused(reason=reasons[0])


def form_button(state: State, seat: Seat, label: Words, commands: Iterable[Command]) -> Button | None:
    """For the first of these that can be sent. It has no price, since the form's fields decide that."""
    allowed = next((command for command in commands if command.allowed(state, seat)), None)
    return Button(label=label, command=allowed) if allowed else None
