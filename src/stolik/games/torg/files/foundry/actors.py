"""A Storm Knight or a threat, in any of the layouts that the system has had."""

from collections.abc import Iterator, Mapping
from typing import Any

from stolik.core import Findings, Importer, fold, joined, msg, quoted, replace, say, translated
from stolik.games.torg.characters.character import MOST_ENTRIES, Character, Hero, Threat
from stolik.games.torg.characters.gear import Armour, Item, Perk
from stolik.games.torg.characters.races import race_named
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.files.foundry.effects import share_out
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.items import Inventory
from stolik.games.torg.files.foundry.origins import experience_of, race_in_details, reality_of, size_in
from stolik.games.torg.files.foundry.rules import RuleWriter
from stolik.games.torg.files.foundry.skills import Skills
from stolik.games.torg.files.totals import with_totals

_KINDS: dict[str, type[Character]] = {"stormknight": Hero, "threat": Threat}
_MOST_ITEMS = 500
_NOTES_LIMIT = 4000
_STORY = ("background", "description")

# The sheet's own bookkeeping, and what is worked out from other fields.
_OF_NO_ACCOUNT = (
    *("editstate", "groupName", "unskilledUse", "isThreatSkill", "threatcardbg"),
    *("move", "run", "toughness", "armor", "fatigue", "max", "maximum", "value"),
)


class FoundryActors(Importer):
    def recognises(self, document: Mapping[str, Any]) -> bool:
        system = Fields(document, Findings()).system
        has_our_attributes = system.child("attributes").values.keys() >= set(ATTRIBUTES)
        return has_our_attributes or "topSpeed" in system.values or document.get("type") in tuple(_KINDS)

    def read(self, document: Mapping[str, Any], findings: Findings) -> Iterator[Character]:
        actor = Fields(document, findings)
        if kind := _KINDS.get(fold(actor.word("type"))):
            yield _character(actor, kind)
        else:
            actor.fault("type", msg("torg-foundry-not-a-character", kind=quoted(actor.word("type"))))


def _character(actor: Fields, kind: type[Character]) -> Character:
    name, system = actor.name(), actor.system
    # Until attributes got a `base`, a threat's totals were typed in, and nothing was derived.
    typed_in = kind is Threat and not system.child("attributes").holds_fields("strength")
    scores: dict[str, int] = {key: _score(system.child("attributes"), key) for key in ATTRIBUTES}
    skills = Skills(system.child("skills"), scores, by_value=typed_in)
    inventory = Inventory(scores, skills, RuleWriter(name, skills))
    items = actor.children("items", _MOST_ITEMS)
    own_effects, of_items = share_out(actor, items)
    inventory.add_all(items, of_items, own_effects)
    favored: list[Any] = [
        (key, skills.trait(key)) for key in (*_favored(system.child("attributes")), *skills.favored)
    ]
    perks = [Perk(name=translated(LABELS[skill]), affects=trait, favored=True) for skill, trait in favored]
    entries: dict[str, list[Any]] = {
        "own_skills": [*skills.own.values(), *inventory.own_skills],
        "weapons": inventory.weapons,
        "armour": inventory.armour,
        "perks": inventory.perks + perks,
        "powers": inventory.powers,
        "ammo": inventory.ammo,
        "items": inventory.items,
    }
    for entry in (entry for listed in entries.values() for entry in listed[MOST_ENTRIES:]):
        actor.findings.left_out.append(msg("torg-foundry-no-room", name=entry.name, limit=MOST_ENTRIES))
    fields: dict[str, Any] = {key: tuple(listed[:MOST_ENTRIES]) for key, listed in entries.items()}
    fields |= scores | _condition(system, kind, inventory.writer.more_wounds)
    fields |= _notes(system.child("details"), name, inventory.items[MOST_ENTRIES:], items)
    race = inventory.race or race_in_details(system.child("details"))
    size = size_in(system.child("details"), "sizeBonus")
    fields |= {
        "race": race,
        "size": race_named(race).size if size == "normal" else size,
        "money": inventory.money,
    }
    if kind is Hero:
        fields |= experience_of(system, sum(item.word("type") == "perk" for item in items))
    character = kind(name=name, skills=skills.common, **reality_of(system), **fields)
    if typed_in:
        character = _with_typed_totals(character, system)
    if stowed := [gear.name for gear in character.gear if gear.stowed]:
        actor.findings.warnings.append(msg("torg-foundry-stowed", names=joined(stowed)))
    unread = [*system.unread(_OF_NO_ACCOUNT), *(["img"] if actor.word("img") else [])]
    if unread:
        actor.findings.left_out.insert(0, msg("torg-foundry-fields", name=name, fields=joined(unread[:30])))
    return character


def _score(attributes: Fields, attribute: str) -> int:
    nested = attributes.holds_fields(attribute)
    fields, key = (attributes.child(attribute), "base") if nested else (attributes, attribute)
    if fields.values.get(key) in (None, "", "-"):
        fields.fault(key, msg("fault-missing", value=key))
    if not (score := fields.number(key, 0, 40, 8)):
        fields.findings.left_out.append(msg("torg-foundry-no-attribute", attribute=LABELS[attribute]))
    return score or 1


def _favored(attributes: Fields) -> Iterator[str]:
    for key in ATTRIBUTES:
        nested = attributes.holds_fields(key) and attributes.child(key).take("isFav") is True
        if attributes.take(f"{key}IsFav") is True or nested:
            yield key


def _condition(system: Fields, kind: type[Character], more_wounds: int) -> dict[str, int]:
    other, wounds = system.child("other"), system.child("wounds")
    limit = min(9, max(0, wounds.number("max", 0, 9, 3 if kind is Hero else 0) + more_wounds))
    nested = other.holds_fields("possibilities")
    fields, key = (other.child("possibilities"), "value") if nested else (other, "possibilities")
    if kind is Hero and not nested and "posibilities" in other.values and not other.take(key):
        key = "posibilities"  # As old sheets spelled it.
    return {
        "wound_limit": limit,
        "wounds": min(limit, wounds.number("value", 0, 99)),
        "shock": system.child("shock").number("value", 0, 99),
        "possibilities": fields.number(key, 0, 99, 3 if kind is Hero else 0),
    }


def _notes(details: Fields, name: str, carried: list[Item], items: list[Fields]) -> dict[str, str]:
    """A hero's player reads `notes`, so secrets go to `gm_notes`. `carried` found no room on the sheet."""
    shared = ["\n".join(f"{say(item.name)} ×{item.count}" for item in carried), *map(details.text, _STORY)]
    secrets = [text for key in _STORY for text in details.secrets(key)]
    secrets += [f"{item.name()}: {text}" for item in items for text in item.system.secrets("description")]
    if secrets:
        details.findings.warnings.append(msg("torg-foundry-secrets"))
    return {"notes": _fitted(shared, details, name), "gm_notes": _fitted(secrets, details, name)}


def _fitted(texts: list[str], details: Fields, name: str) -> str:
    notes = "\n\n".join(filter(None, texts))
    if len(notes) > _NOTES_LIMIT:
        details.findings.left_out.append(msg("torg-foundry-cut", name=name, limit=_NOTES_LIMIT))
        return f"{notes[: _NOTES_LIMIT - 1]}…"
    return notes


def _with_typed_totals(threat: Character, system: Fields) -> Character:
    other = system.child("other")
    if (armour := other.number("armor", 0, 99)) and all(piece.stowed for piece in threat.armour):
        worn = Armour(name=translated(msg("torg-column-armour")), bonus=armour)
        threat = replace(threat, armour=(worn, *threat.armour)[:MOST_ENTRIES])
    return with_totals(
        threat,
        toughness=other.number("toughness", 0, 99) or None,
        shock=system.child("shock").number("max", 0, 99) or None,
        move=other.number("move", 0, 99) or None,
    )
