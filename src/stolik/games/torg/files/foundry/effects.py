"""Whose each active effect is, and which of its changes only restate what a sheet derives by itself."""

import re

from stolik.games.torg.files.foundry.changes import Change, change_of
from stolik.games.torg.files.foundry.fields import Fields

_FIRST_WITHOUT_COPIES = 11
_OLD_ARMOUR = ("other.armor", "other.toughness")
_OF_A_SHIELD = ("defenses.dodge.mod", "defenses.meleeweapons.mod")


def share_out(actor: Fields, items: list[Fields]) -> tuple[list[Fields], list[list[Fields]]]:
    """The actor's own effects, and each item's.

    Before Foundry 11 an item's effect was copied to its owner, and only the copy counted.
    """
    old = _copies_effects(actor)
    own, of_items = [], [item.children("effects") for item in items]
    by_id = {item.word("_id"): effects for item, effects in zip(items, of_items, strict=True)}
    for effect in actor.children("effects"):
        origin = effect.word("origin").rpartition("Item.")[2]
        # An actor out of a compendium may name ids that its items no longer have.
        suspects = [by_id[origin]] if origin and origin in by_id else of_items if old else []
        found = (
            (effects, at)
            for effects in suspects
            for at, original in enumerate(effects)
            if _is_copy(effect, original, maybe_edited=old and origin in by_id)
        )
        if place := next(found, None):
            place[0][place[1]] = effect
        else:
            own.append(effect)
    if old:
        for effect in (effect for effects in of_items for effect in effects if not is_on_actor(effect)):
            effect.values = effect.values | {"transfer": False}
    return own, of_items


def _copies_effects(actor: Fields) -> bool:
    version = re.match(r"[0-9]{1,3}", actor.child("_stats").word("coreVersion"))
    return int(version[0]) < _FIRST_WITHOUT_COPIES if version else "system" not in actor.values


def _is_copy(effect: Fields, original: Fields, *, maybe_edited: bool) -> bool:
    if is_on_actor(original):
        return False
    changes = effect.values.get("changes")
    same_title = maybe_edited and title_of(effect) and title_of(effect) == title_of(original)
    return bool(same_title or (changes and changes == original.values.get("changes")))


def title_of(effect: Fields) -> str:
    return effect.word("name") or effect.word("label")


def is_on_actor(effect: Fields) -> bool:
    return effect.path[0] == "effects"


def with_changes(effects: list[Fields], item: Fields | None = None) -> list[tuple[Fields, list[Change]]]:
    """Each effect with its changes. One that only restates its `item`'s own numbers is left out."""
    found = []
    for effect in effects:
        written = list(map(change_of, effect.children("changes") or effect.system.children("changes")))
        changes = [change for change in written if not (item and _restates(change, item))]
        if changes or not written or effect.values.get("statuses"):
            found.append((effect, _without_repeated_armour(changes)))
    return found


def _restates(change: Change, item: Fields) -> bool:
    """Old sheets had no rule for armour or shields, and counted their numbers by effects."""
    kind, numbers = item.word("type"), Fields(item.system.values, item.findings)
    if kind == "armor" and change.key == "fatigue":
        return change.added == numbers.maybe_number("fatigue", 1, 9)
    restating = {"armor": _OLD_ARMOUR, "shield": _OF_A_SHIELD}.get(kind, ())
    return change.key.lower() in restating and change.added == numbers.maybe_number("bonus", 0, 99, 1)


def _without_repeated_armour(changes: list[Change]) -> list[Change]:
    """On an old sheet, an effect added natural armour to both the armour and the Toughness."""
    by_key = {change.key: change for change in changes}
    armour, toughness = map(by_key.get, _OLD_ARMOUR)
    if armour and toughness and armour.added == toughness.added > 0:
        return [armour._replace(mode="upgrade"), *(each for each in changes if each.key not in _OLD_ARMOUR)]
    return changes
