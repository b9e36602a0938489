"""A piece's sheet: on a screen with what can be done from it, and on paper without."""

from collections.abc import Iterator
from functools import partial

from stolik.core import (
    Button,
    Part,
    Piece,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    joined,
    msg,
    panel,
    remembered,
    replace,
)
from stolik.games.drd2.characters.abilities import Activate
from stolik.games.drd2.characters.editing import Section
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.conflict.rounds import TakeOut
from stolik.games.drd2.equipment.consumables import Consume
from stolik.games.drd2.equipment.traps import Trap, may_spring
from stolik.games.drd2.helpers import PayHelper
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.recovery.healing import Mend
from stolik.games.drd2.rulings import Ruling
from stolik.games.drd2.terms import ATTRIBUTES, word
from stolik.games.drd2.ui.screens import traps
from stolik.games.drd2.ui.screens.fields import Refused, first_allowed
from stolik.games.drd2.ui.screens.sheets import downtime, entries
from stolik.games.drd2.ui.screens.sheets.entries import Entry, facts
from stolik.games.drd2.ui.screens.vitals import Vitals, vitals
from stolik.games.drd2.ui.view import Sheet, sheet_for, sheet_of, sigil_view


class Identity(Part):
    motto: Words
    professions: tuple[Words, ...]
    warnings: tuple[Words, ...]


class Particulars(Part):
    figures: tuple[tuple[Words, Words | int], ...]
    threat: Words
    load: Words


class ListedLine(Part):
    """What can be done with it is a `button`, or else a `panel`, whose id and label are in `opener`."""

    id: str
    entry: Entry
    button: Button | None = None
    opener: tuple[str, Words] | None = None
    panel: Part | None = None


class SheetSection(Part):
    id: Section
    lines: tuple[ListedLine, ...]


class Buttons(Part):
    buttons: tuple[Button, ...]


class Errands(Part):
    """`payment` is what a helper takes in kind, for which there are the `wages`."""

    sigils: tuple[tuple[Text, int | None], ...]
    folded: tuple[Part, ...]
    wages: tuple[Button, ...]
    payment: Text
    take_out: Button | None
    rulings: tuple[str, ...]


class CharacterSheet(Part):
    """One who is in play has `errands`, and no `vitals`, which the screen shows anyway."""

    identity: Identity | None
    vitals: Vitals | None
    particulars: Particulars
    sections: tuple[SheetSection, ...]
    errands: Errands | None


class CastMember(Part):
    id: str
    name: Text
    characteristic: int | None
    vitals: Vitals | None


class Cast(Part):
    members: tuple[CastMember, ...]


def sheet(state: State, seat: Seat, who: str) -> Part | None:
    return _sheet(state, seat, who, live=True)


def printed(state: State, seat: Seat, who: str) -> Part | None:
    return _sheet(state, seat, who, live=False)


def _sheet(state: State, seat: Seat, who: str, *, live: bool) -> Part | None:
    piece = state.get(Piece, who)
    if isinstance(piece, Trap):
        return traps.trap_sheet(state, seat, piece, live=live)
    if isinstance(piece, Sigil):
        return traps.sigil_sheet(state, seat, piece) if live else None
    if (numbers := sheet_for(state, seat, who)) is None:
        return None
    live = live and state.on_stage(piece) and piece.run_by(seat)
    return CharacterSheet(
        identity=_identity(numbers),
        vitals=None if live else vitals(state, seat, who, "card"),
        particulars=_particulars(numbers),
        sections=_sections(state, seat, who, live),
        errands=_errands(state, seat, who) if live else None,
    )


def _identity(sheet: Sheet) -> Identity | None:
    if hero := sheet.hero:
        levels = [joined([word(each), str(level)], " ") for each, level in hero.professions.items()]
        return Identity(motto=facts(hero.race, hero.trait), professions=tuple(levels), warnings=hero.warnings)
    skills = entries.skills_of(sheet.creature) if sheet.creature else ""
    return Identity(motto=skills, professions=(), warnings=()) if skills else None


def _particulars(sheet: Sheet) -> Particulars:
    figures: list[tuple[str, Words | int]] = []
    if hero := sheet.hero:
        figures += [("drd2-rule-money", hero.money), ("drd2-counter-materials", hero.materials)]
        figures.append(("drd2-counter-experience", hero.experience))
    if creature := sheet.creature:
        figures.append(("drd2-counter-characteristic", creature.characteristic))
        if not creature.bond:
            figures.append(("drd2-counter-sudba", creature.sudba))
        natures = (
            ("drd2-ui-vulnerable", creature.vulnerable),
            ("drd2-ui-invulnerable", creature.invulnerable),
            ("drd2-ui-sort", creature.sort),
        )
        figures += [(label, listed) for label, listed in natures if listed]
    labelled = tuple([(msg(label), value) for label, value in figures])
    return Particulars(figures=labelled, threat=sheet.threat_name, load=word(sheet.load))


@remembered
def _sections(state: State, seat: Seat, who: str, live: bool) -> tuple[SheetSection, ...]:
    if (sheet := sheet_for(state, seat, who)) is None:
        return ()
    ruled = partial(entries.with_rules, state, seat, who)
    said: dict[Section, list[Entry]] = {
        "scars": [entries.of_scar(each) for each in sheet.scars],
        "effects": [ruled(each, entries.of_effect(each)) for each in sheet.effects],
        "items": [ruled(each, entries.of_item(each)) for each in sheet.items],
        "activities": [ruled(each, entries.of_activity(each)) for each in sheet.activities],
        "abilities": [ruled(each, entries.of_ability(each, sheet)) for each in sheet.abilities],
    }

    def line(section: Section, place: int, entry: Entry) -> ListedLine:
        plain = ListedLine(id=str(place), entry=entry)
        return _usable(state, seat, state.get(Character, who), section, place, plain) if live else plain

    return tuple(
        SheetSection(id=section, lines=tuple([line(section, *placed) for placed in enumerate(lines)]))
        for section, lines in said.items()
        if lines
    )


def _usable(
    state: State, seat: Seat, owner: Character, section: Section, place: int, line: ListedLine
) -> ListedLine:
    """The line with what can be done with it."""
    who, key = owner.id, f"use {owner.id} {section} {place}"
    if section == "scars":
        return replace(line, button=button(state, seat, msg("drd2-mend"), Mend(character=who, scar=place)))
    if section == "items" and owner.items[place].damaged and owner.with_party:
        repair = panel(key, line.entry.name, downtime.repair, who, place)
        return replace(line, opener=(key, msg("drd2-repair")), panel=repair)
    if section == "items":
        return replace(
            line, button=button(state, seat, msg("drd2-ui-use"), Consume(character=who, item=place))
        )
    if section == "abilities" and owner.abilities[place].is_paid_for_alone and not quick_game(state):
        activation = panel(key, line.entry.name, _activation, who, place)
        return replace(line, opener=(key, msg("drd2-ui-use")), panel=activation)
    return line


def _activation(state: State, seat: Seat, who: str, place: int) -> Buttons | Refused:
    commands = [Activate(character=who, ability=place, attribute=each) for each in ATTRIBUTES]
    if isinstance(refused := first_allowed(state, seat, commands), Refused):
        return refused
    return Buttons(buttons=tuple(filter(None, [button(state, seat, word(c.attribute), c) for c in commands])))


@remembered
def _errands(state: State, seat: Seat, who: str) -> Errands:
    character, creature = state.get(Character, who), sheet_of(state, who).creature
    bond = creature.bond if creature else None
    wages = [
        button(state, seat, msg(label), PayHelper(helper=who, strengthen=strengthen))
        for label, strengthen in (("drd2-refill-bond", False), ("drd2-strengthen-bond", True))
        if bond
    ]
    sigils = [sigil_view(state, each, seat) for each in state.seen(Sigil, seat) if each.mage == who]
    label = msg("drd2-bring-back" if character.out else "drd2-ui-finish")
    return Errands(
        sigils=tuple([(each.name, each.resources) for each in sigils]),
        folded=tuple(_folded(state, seat, character)),
        wages=tuple(filter(None, wages)),
        payment=bond.payment if bond else "",
        take_out=button(state, seat, label, TakeOut(character=who, out=not character.out)),
        rulings=() if seat.is_gm else tuple([each.text for each in state.all(Ruling)]),
    )


def _folded(state: State, seat: Seat, character: Character) -> Iterator[Part]:
    who, hero = character.id, sheet_of(state, character.id).hero
    if not seat.is_gm:
        yield disclosure(f"cast {who}", msg("drd2-ui-cast"), _cast, who, icon="people")
    if character.with_party and any(downtime.untreated(state, seat)):
        yield disclosure(f"treat {who}", msg("drd2-rule-healing"), downtime.treatments, who, icon="heart")
    if hero is None:
        if seat.is_gm and not character.with_party and state.present(Hero):
            yield disclosure(f"bind {who}", msg("drd2-bind"), downtime.bind, who, icon="people")
        return
    if hero.gains:
        yield disclosure(f"advance {who}", msg("drd2-advance"), downtime.advance, who, icon="star")
    for trap in () if seat.is_gm else state.seen(Trap, seat):
        if may_spring(state, trap, seat):
            yield disclosure(f"spring {who} {trap.id}", trap.name, traps.springing, trap.id, icon="bolt")
    yield disclosure(f"purse {who}", msg("drd2-rule-money"), downtime.purse, who)
    yield disclosure(f"craft {who}", msg("drd2-rule-crafting"), downtime.craft, who)
    yield disclosure(f"make trap {who}", msg("drd2-rule-trap-making"), downtime.make_trap, who)
    yield disclosure(f"sigil {who}", msg("drd2-draw-sigil"), downtime.draw_sigil, who)
    yield disclosure(f"network {who}", msg("drd2-found-network"), downtime.found_network, who)


def _cast(state: State, seat: Seat, reader: str) -> Cast:
    members = []
    for other in state.seen(Character, seat):
        if other.id != reader:
            numbers = sheet_for(state, seat, other.id)
            level = numbers.creature.characteristic if numbers and numbers.creature else None
            shown = vitals(state, seat, other.id, "list")
            members.append(CastMember(id=other.id, name=other.name, characteristic=level, vitals=shown))
    return Cast(members=tuple(members))
