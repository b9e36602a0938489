"""Traps and sigils: their sheets, their design, and setting them off."""

from typing import get_args

from stolik.core import Button, Part, Seat, State, Words, joined, msg, replace
from stolik.games.drd2.characters.presence import can_be_target
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.equipment.trap_effects import HARMS, PROPERTIES, harm_label, property_label
from stolik.games.drd2.equipment.traps import RESISTANCES, EditTrap, SpringTrap, Trap, TrapDesign, TrapObject
from stolik.games.drd2.magic.sigils import DisturbSigil, Sigil
from stolik.games.drd2.terms import Lasting, word
from stolik.games.drd2.ui.screens.fields import ATTRIBUTE_CHIPS, Chips, WayChips, form_button, named, worded
from stolik.games.drd2.ui.screens.sheets.entries import Entry, facts
from stolik.games.drd2.ui.view import TrapView, trap_view


class TrapFields(Part):
    """What is said of a trap but its name and strength. `path` ends with a dot, or is empty."""

    path: str
    trap: TrapView | TrapDesign
    attributes: Chips = ATTRIBUTE_CHIPS
    harms: Chips = tuple([(harm, harm_label(harm)) for harm in HARMS])
    ends: Chips = worded(("conflict", *get_args(Lasting)), "drd2-until-")
    properties: WayChips = tuple(
        [(each, property_label(each), property_label(f"{each}.text")) for each in PROPERTIES]
    )


class Springing(Part):
    """One for `many` has its targets ticked among the `cast`, and any other a button for each."""

    command: SpringTrap | None
    many: bool
    cast: Chips
    targets: tuple[Button, ...]
    on_thing: TrapObject
    resistances: Words


class TrapSheet(Part):
    strength: int | None
    attribute: Words
    tags: tuple[Words, ...]
    effects: tuple[Entry, ...]
    springing: Springing | None


class TrapEdit(Part):
    command: EditTrap
    fields: TrapFields


class SigilSheet(Part):
    command: DisturbSigil
    cast: Chips


def trap_sheet(state: State, seat: Seat, trap: Trap, *, live: bool) -> TrapSheet:
    it = trap_view(state, trap, seat)
    flags = (("drd2-ui-many", it.many), ("drd2-ui-laden", it.laden), ("drd2-ui-unprotected", it.unprotected))
    effects = (
        Entry(name=msg("drd2-strong-effect"), facts=facts(*it.strong_does.in_words()), text=it.strong),
        Entry(name=msg("drd2-weak-effect"), facts=facts(*it.weak_does.in_words()), text=it.weak),
        Entry(
            name=msg("drd2-ui-weakness"), facts=facts(it.exposed and msg("drd2-ui-exposed")), text=it.weakness
        ),
    )
    return TrapSheet(
        strength=it.strength,
        attribute=word(it.attribute),
        tags=(*(msg(flag) for flag, holds in flags if holds), *map(property_label, it.properties)),
        effects=tuple([each for each in effects if each.text or each.facts]),
        springing=springing(state, seat, trap.id) if live and it.here and it.mine else None,
    )


def trap_edit(state: State, seat: Seat, trap: Trap) -> TrapEdit | None:
    fields = TrapFields(path="", trap=trap_view(state, trap, seat))
    return TrapEdit(command=EditTrap(trap=trap.id), fields=fields) if seat.is_gm else None


def springing(state: State, seat: Seat, trap_id: str) -> Springing:
    trap, on_heroes = state.get(Trap, trap_id), SpringTrap(trap=trap_id)
    cast = [each for each in state.seen(Character, seat) if can_be_target(each)]
    cast.sort(key=lambda each: each.with_party != (trap.maker is None))
    on_each = [replace(on_heroes, targets=(each.id,)) for each in cast]
    buttons = (form_button(state, seat, c.name, [on]) for c, on in zip(cast, on_each, strict=True))
    spans = [
        joined([msg(f"drd2-made-of-{stuff}"), _span(low, high, last=place == len(RESISTANCES))], " ")
        for place, (stuff, (low, high)) in enumerate(RESISTANCES.items(), 1)
    ]
    return Springing(
        command=next((each for each in (on_heroes, *on_each) if each.allowed(state, seat)), None),
        many=trap.many,
        cast=named(cast) if trap.many else (),
        targets=() if trap.many else tuple(filter(None, buttons)),
        on_thing=TrapObject(trap=trap_id, resistance=4),
        resistances=joined(spans, " · "),
    )


def _span(low: int, high: int, *, last: bool) -> str:
    return f"{low}+" if last else f"{low}–{high}" if high > low else str(low)


def sigil_sheet(state: State, seat: Seat, sigil: Sigil) -> SigilSheet | None:
    if not (command := DisturbSigil(sigil=sigil.id)).allowed(state, seat) or not state.on_stage(sigil):
        return None
    cast = [each for each in state.seen(Character, seat) if can_be_target(each) and each.id != sigil.mage]
    return SigilSheet(command=command, cast=named(cast))
