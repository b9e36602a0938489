"""What the GM needs to know of the picked character in a fight. Its Sudba is among its `numbers`."""

from functools import partial

from stolik.core import Part, Seat, State, Words, joined, msg, signed
from stolik.games.drd2.characters.sheet_lines import WEAPON_MANEUVERS
from stolik.games.drd2.terms import word
from stolik.games.drd2.ui.screens.sheets import entries
from stolik.games.drd2.ui.screens.sheets.entries import Entry
from stolik.games.drd2.ui.screens.vitals import Gauge, Mark, attribute_gauges, marks_of
from stolik.games.drd2.ui.view import Sheet, sheet_for


class Glance(Part):
    """`notes` are a few words each, and `abilities` have their texts and rules, as does gear with rules."""

    figures: tuple[tuple[Words, str], ...]
    limits: tuple[Gauge, ...]
    marks: tuple[Mark, ...]
    notes: tuple[Entry, ...]
    abilities: tuple[Entry, ...]


def glance(state: State, seat: Seat, who: str) -> Glance | None:
    if (sheet := sheet_for(state, seat, who)) is None:
        return None
    ruled = partial(entries.with_rules, state, seat, who)
    return Glance(
        figures=tuple(_figures(sheet)),
        limits=attribute_gauges(sheet) if sheet.creature else (),
        marks=marks_of(sheet),
        notes=tuple([Entry(name=msg(name), facts=said) for name, said in _notes(sheet) if said]),
        abilities=tuple(
            [ruled(each, entries.of_ability(each, sheet)) for each in sheet.abilities]
            + [ruled(each, Entry(name=each.name)) for each in sheet.items if each.rules]
        ),
    )


def _figures(sheet: Sheet) -> list[tuple[Words, str]]:
    if sheet.hero:
        return [(word(profession), signed(level)) for profession, level in sheet.hero.professions.items()]
    return (
        [(msg("drd2-counter-characteristic"), signed(sheet.creature.characteristic))]
        if sheet.creature
        else []
    )


def _notes(sheet: Sheet) -> list[tuple[str, Words]]:
    notes: list[tuple[str, Words]] = []
    if creature := sheet.creature:
        notes.append(("drd2-ui-vulnerable", creature.vulnerable))
        notes.append(("drd2-ui-invulnerable", creature.invulnerable))
        notes.append(("drd2-rule-skills", entries.skills_of(creature)))
    # Weapons are among the ways to act, which follow.
    gear = [
        item for item in sheet.items if item.kind not in (*WEAPON_MANEUVERS, "plain") and not item.damaged
    ]
    notes.append(("drd2-section-items", joined([item.name for item in gear]) if gear else ""))
    scars = [joined([scar.label, str(scar.level)], " ") for scar in sheet.scars]
    notes.append(("drd2-section-scars", joined(scars) if scars else ""))
    return notes
