"""Active effects, by which Foundry gives a perk its bonus."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stolik.core import BadInput, Words, joined, msg, quoted, whole_number
from stolik.games.torg.characters.traits import ATTRIBUTES, SKILLS
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.skills import our_name

_ADD = (2, "2", "add")
_RAISE_TO = (4, "4", "upgrade")
_TARGETS = {
    "defenses.toughness": "toughness",
    "other.toughness": "toughness",
    "defenses.armor": "more_armour",
    "other.armor": "more_armour",
    "defenses.all.mod": "defenses",
    "shock.max": "shock",
    "other.moveMod": "move",
    "wounds.max": "wound_limit",
    **{f"attributes.{attribute}{end}": attribute for attribute in ATTRIBUTES for end in ("", ".value")},
}
_SKILL = re.compile(r"skills\.(\w+)\.(adds|mod|value|isFav)")
_FAVORED_ATTRIBUTE = re.compile(rf"attributes\.({'|'.join(ATTRIBUTES)})(?:\.isFav|IsFav)")
# Any other field of an effect's `system` that holds something is taken for a condition.
_NO_CONDITION = (
    # Copies of `changes`, for the system's editor.
    *("skillsAdds", "skillsFavor", "attributesAdds", "attributesFavor", "defensesChanges", "otherChanges"),
    # These only qualify a condition, and are set even where there is none.
    *("transferTo", "applyIfAttackTraitCombine", "applyIfDefendTraitCombine", "defendAgainstTraitCombine"),
    *("combatToggle", "itemsToBestow"),
)
_FIRST_WITHOUT_COPIES = 11


class Boost(NamedTuple):
    """`target` is an attribute, `wound_limit`, or what a perk of ours can affect.

    It can also be `armour`, which counts if it is the best, or `more_armour`, which adds to any.
    """

    target: str
    bonus: int = 0
    favored: bool = False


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
    same_title = maybe_edited and _title(effect) and _title(effect) == _title(original)
    return bool(same_title or (changes and changes == original.values.get("changes")))


def _title(effect: Fields) -> str:
    return effect.word("name") or effect.word("label")


def is_on_actor(effect: Fields) -> bool:
    return effect.path[0] == "effects"


def boosts_of(effects: list[Fields], name: Words, *, in_use: bool = True) -> Iterator[Boost]:
    """What the effects always add. All their other changes are listed as left out."""
    for effect in effects:
        changes = _changes(effect)
        always = (in_use or is_on_actor(effect)) and _always_applies(effect)
        boosts = [_boost(change) if always else None for change in changes]
        yield from _without_repeated_armour(changes, boosts)
        lost = [change.word("key") for change, boost in zip(changes, boosts, strict=True) if not boost]
        if isinstance(statuses := effect.take("statuses"), list):
            lost += map(str, statuses)
        if lost or not changes:
            what = joined(map(quoted, [_title(effect), *lost[:10]]), " · ")
            effect.findings.left_out.append(msg("torg-foundry-effect", name=name, effect=what))


def _changes(effect: Fields) -> list[Fields]:
    return effect.children("changes") or effect.system.children("changes")


def _always_applies(effect: Fields) -> bool:
    timed = any(map(effect.child("duration").take, ("rounds", "turns", "seconds", "value")))
    transferred = is_on_actor(effect) or effect.take("transfer") is not False
    conditional = any(effect.system.unread((*_NO_CONDITION, "changes")))
    return transferred and not (effect.take("disabled") or timed or conditional)


def _without_repeated_armour(changes: list[Fields], boosts: list[Boost | None]) -> list[Boost]:
    """Old sheets had no rule for armour: an effect added its bonus to both the armour and the Toughness."""
    by_key = {_key(change): boost for change, boost in zip(changes, boosts, strict=True)}
    armour, toughness = by_key.get("other.armor"), by_key.get("other.toughness")
    if armour and toughness and armour.bonus == toughness.bonus:
        others = (boost for boost in boosts if boost and boost is not armour and boost is not toughness)
        return [Boost("armour", armour.bonus), *others]
    return list(filter(None, boosts))


def without_restatement(effect: Fields, bonus: int) -> Fields | None:
    """An armour's effect, less the changes by which old sheets counted its `bonus`. `None` if that is all."""
    changes = _changes(effect)
    rest = [
        change.values
        for change in changes
        if _key(change) not in ("other.armor", "other.toughness")
        or not ((boost := _boost(change)) and boost.bonus == bonus)
    ]
    if len(rest) == len(changes):
        return effect
    return Fields(effect.values | {"changes": rest}, effect.findings, effect.path) if rest else None


def _key(change: Fields) -> str:
    return change.word("key").removeprefix("system.").removeprefix("data.")


def _boost(change: Fields) -> Boost | None:
    key, mode = _key(change), change.take("type") or change.take("mode")
    value = str(change.take("value")).strip()
    target, favors = _TARGETS.get(key), False
    if (skill := _SKILL.fullmatch(key)) and our_name(skill[1]) in SKILLS:
        target, favors = our_name(skill[1]), skill[2] == "isFav"
    elif attribute := _FAVORED_ATTRIBUTE.fullmatch(key):
        target, favors = attribute[1], True
    if target and favors:
        return Boost(target, favored=True) if value.lower() in ("true", "1") else None
    if target == "more_armour" and mode in _RAISE_TO:
        target = "armour"
    elif target is None or mode not in _ADD:
        return None
    try:
        return Boost(target, whole_number(0 if target.endswith("armour") else -99, 99)(value))
    except BadInput:
        return None
