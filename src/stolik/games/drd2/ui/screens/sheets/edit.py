"""The forms that change a sheet: its basics, and a line of each kind."""

import zlib
from typing import Final, get_args

from stolik.core import Part, Piece, Seat, State, Words, disclosure, msg, replace
from stolik.games.drd2.characters.creature_skills import COMMON_SKILLS
from stolik.games.drd2.characters.creatures import EditCreature
from stolik.games.drd2.characters.editing import EraseLine, Section, SheetLine, WriteLine
from stolik.games.drd2.characters.heroes.creation import EditHero
from stolik.games.drd2.characters.heroes.lineage import Lineage
from stolik.games.drd2.characters.heroes.professions import PROFESSIONS
from stolik.games.drd2.characters.sheet_lines import (
    LENGTHS,
    MOST_LINES,
    WITH_AMOUNT,
    WITH_ATTRIBUTE,
    WITH_LENGTH,
    Ability,
    Activity,
    Effect,
    Item,
    ItemKind,
    Scar,
    Spell,
    SpellResult,
    line_key,
)
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.equipment.traps import Trap
from stolik.games.drd2.magic.scope import SIZES, size_label
from stolik.games.drd2.terms import KNACKS, Lasting, Load, word
from stolik.games.drd2.ui.screens import traps
from stolik.games.drd2.ui.screens.fields import (
    ATTRIBUTE_CHIPS,
    GRANT_CHIPS,
    LOAD_CHIPS,
    PROFESSION_CHIPS,
    SKILL_CHIPS,
    Chips,
    worded,
)
from stolik.games.drd2.ui.screens.sheets.lineage import LineageFields
from stolik.games.drd2.ui.view import CreatureSheet, HeroSheet, Sheet, sheet_for, sheet_of

_KINDS: Final = get_args(ItemKind)
KIND_CHIPS: Final = worded((*_KINDS[1:], _KINDS[0]), "drd2-kind-")
NEW_ITEM: Final = Item(name="", kind="slashing")

_NEW_LINES: Final[dict[Section, SheetLine]] = {
    "scars": Scar(),
    "items": NEW_ITEM,
    "activities": Activity(name=""),
    "abilities": Ability(name=""),
    "effects": Effect(name=""),
}

Numbered = tuple[tuple[str, Words, int], ...]
"""Each field's name, its label and its value."""


class HeroBasics(Part):
    command: EditHero
    hero: HeroSheet
    lineage: LineageFields
    limits: Numbered
    professions: Numbered
    baggage: Load
    loads: Chips = LOAD_CHIPS


class CreatureBasics(Part):
    command: EditCreature
    creature: CreatureSheet
    baggage: Load
    skills: Chips
    loads: Chips = LOAD_CHIPS


class ScarFields(Part):
    line: Scar
    ways: Chips
    attributes: Chips = ATTRIBUTE_CHIPS


class AbilityFields(Part):
    line: Ability
    ways: Chips
    knacks: Chips = worded(KNACKS)
    masteries: Chips = worded((*KNACKS, "rychle"))


class ItemFields(Part):
    """The `with_` fields list the kinds of which each thing is asked."""

    line: Item
    new: bool = False
    kinds: Chips = KIND_CHIPS
    with_length: tuple[str, ...] = WITH_LENGTH
    with_amount: tuple[ItemKind, ...] = WITH_AMOUNT
    with_attribute: tuple[ItemKind, ...] = WITH_ATTRIBUTE
    with_drawback: tuple[ItemKind, ...] = ("protective",)
    with_grants: tuple[ItemKind, ...] = ("consumable",)
    lengths: Chips = tuple(LENGTHS.items())
    attributes: Chips = ATTRIBUTE_CHIPS
    grants: Chips = GRANT_CHIPS


class ActivityFields(Part):
    """`spell` is what the line would be as one."""

    line: Activity
    spell: Spell
    tools: Chips
    professions: Chips
    grants: Chips
    attributes: Chips = ATTRIBUTE_CHIPS
    reaches: Chips = worded(("touch", "symbol", "sight", "contact"), "drd2-reach-")
    durations: Chips = worded(("instant", *get_args(Lasting)))
    sizes: Chips = tuple([(size, size_label(size)) for size in SIZES])
    results: Chips = worded(get_args(SpellResult), "drd2-result-")


class EffectFields(Part):
    line: Effect
    grants: Chips = GRANT_CHIPS
    durations: Chips = worded(get_args(Lasting))


class LineForm(Part):
    id: str
    command: WriteLine
    fields: Part
    erase: EraseLine | None


class EditSection(Part):
    id: Section
    lines: tuple[Part, ...]


class Editing(Part):
    basics: Part
    sections: tuple[EditSection, ...]


def edit(state: State, seat: Seat, who: str) -> Part | None:
    piece = state.get(Piece, who)
    if isinstance(piece, Trap):
        return traps.trap_edit(state, seat, piece)
    if not (piece.run_by(seat) and (sheet := sheet_for(state, seat, who))):
        return None
    basics = disclosure(f"basics {who}", msg("drd2-ui-basics"), _hero_basics, who)
    if sheet.creature:
        typed = [(each, each) for each in sheet.creature.listed_skills if each not in COMMON_SKILLS]
        basics = CreatureBasics(
            command=EditCreature(creature=who),
            creature=sheet.creature,
            baggage=sheet.baggage,
            skills=(*SKILL_CHIPS, *typed),
        )
    return Editing(basics=basics, sections=tuple([_section(who, sheet, name) for name in _NEW_LINES]))


def _hero_basics(state: State, seat: Seat, who: str) -> HeroBasics | None:
    sheet = sheet_of(state, who)
    if (hero := sheet.hero) is None:
        return None
    return HeroBasics(
        command=EditHero(hero=who),
        hero=hero,
        lineage=LineageFields(picked=state.get(Hero, who).lineage or Lineage(), typed=hero.race, stored=True),
        limits=tuple(
            [(each.attribute, msg(f"drd2-counter-{each.attribute}"), each.limit) for each in sheet.tracks]
        ),
        professions=tuple([(each, word(each), hero.professions.get(each, 0)) for each in PROFESSIONS]),
        baggage=sheet.baggage,
    )


def _section(who: str, sheet: Sheet, section: Section) -> EditSection:
    lines: tuple[SheetLine, ...] = getattr(sheet, section)
    forms = []
    for place, line in enumerate(lines):
        # With the name in it, the line that moves up into an erased one's place is not found open.
        key = f"{who} {section} {place} {zlib.crc32(line_key(line.name).encode()):x}"
        label = line.label if isinstance(line, Scar) else line.name
        forms.append(disclosure(key, label, _line_form, key, who, section, place))
    if len(lines) < MOST_LINES:
        key = f"{who} {section} new"
        forms.append(disclosure(key, msg("ui-add"), _line_form, key, who, section, None, icon="plus"))
    return EditSection(id=section, lines=tuple(forms))


def _line_form(state: State, seat: Seat, key: str, who: str, section: Section, place: int | None) -> LineForm:
    """The command holds the whole line, so that what the form does not ask about stays as it is."""
    sheet = sheet_of(state, who)
    line: SheetLine = _NEW_LINES[section] if place is None else getattr(sheet, section)[place]
    command = WriteLine(character=who, place=place)
    fields: Part
    match line:
        case Scar():
            command, fields = (
                replace(command, scar=line),
                ScarFields(line=line, ways=_ways(sheet, line.hampers)),
            )
        case Ability():
            command, fields = replace(command, ability=line), ability_fields(sheet, line)
        case Item():
            command, fields = (
                replace(command, item=_of_any_kind(line)),
                ItemFields(line=line, new=place is None),
            )
        case Activity():
            command, fields = (
                replace(command, activity=replace(line, spell=None)),
                _activity_fields(sheet, line),
            )
        case Effect():
            command, fields = replace(command, effect=line), EffectFields(line=line)
    erase = None if place is None else EraseLine(character=who, section=section, place=place)
    return LineForm(id=key, command=command, fields=fields, erase=erase)


def _of_any_kind(item: Item) -> Item:
    """Without what only some kinds have, which the form asks of those."""
    return replace(
        item,
        **{name: getattr(NEW_ITEM, name) for name in ("length", "amount", "attribute", "drawback", "grants")},
    )


def ability_fields(sheet: Sheet, line: Ability) -> AbilityFields:
    return AbilityFields(line=line, ways=_ways(sheet, line.activities))


def _activity_fields(sheet: Sheet, line: Activity) -> ActivityFields:
    spell = line.spell or Spell()
    tools = [(key, item.name) for key, item in zip(sheet.item_keys, sheet.items, strict=True)]
    lost = [(line.tool, line.tool)] if line.tool not in ("", *sheet.item_keys) else []
    return ActivityFields(
        line=line,
        spell=spell,
        tools=(("", word("none")), *tools, *lost),
        grants=tuple([chip for chip in GRANT_CHIPS if chip[0] != "control" or spell.grants == "control"]),
        professions=PROFESSION_CHIPS if sheet.hero else (),
    )


def _ways(sheet: Sheet, chosen: tuple[str, ...]) -> Chips:
    """With those chosen that the sheet no longer has."""
    ways: dict[str, Words] = {way.key: way.label for way in sheet.ways}
    return (*ways.items(), *[(name, name) for name in chosen if name not in ways])
