"""Active effects, by which Foundry gives a perk its bonus."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stolik.core import BadInput, Words, joined, msg, quoted, whole_number
from stolik.games.torg.foundry.fields import Fields
from stolik.games.torg.foundry.skills import our_name
from stolik.games.torg.traits import ATTRIBUTES, SKILLS

_ADD = (2, "add")
_TARGETS = {
    "defenses.toughness": "toughness",
    "other.toughness": "toughness",
    "defenses.armor": "armour",
    "other.armor": "armour",
    "defenses.all.mod": "defenses",
    "shock.max": "shock",
    "other.moveMod": "move",
    "wounds.max": "wound_limit",
    **{f"attributes.{attribute}{end}": attribute for attribute in ATTRIBUTES for end in ("", ".value")},
}
_SKILL = re.compile(r"skills\.(\w+)\.(adds|mod|value|isFav)")
# What the system keeps beside `changes` only to show them in its editor.
_COPIES = (
    "skillsAdds",
    "skillsFavor",
    "attributesAdds",
    "attributesFavor",
    "defensesChanges",
    "otherChanges",
)


class Boost(NamedTuple):
    """`target` is an attribute, `armour`, `wound_limit`, or what a perk of ours can affect."""

    target: str
    bonus: int = 0
    favored: bool = False


def share_out(actor: Fields, items: list[Fields]) -> tuple[list[Fields], list[list[Fields]]]:
    """The actor's own effects, and each item's.

    Before Foundry 11 an item's effect was copied to its owner, and it is the copy that was turned on and off.
    """
    own, of_items = [], [item.children("effects") for item in items]
    by_id = {item.word("_id"): effects for item, effects in zip(items, of_items, strict=True)}
    for effect in actor.children("effects"):
        origin = effect.word("origin").rpartition("Item.")[2]
        originals = by_id.get(origin, []) if origin else []
        written = [original.values.get("changes") for original in originals]
        if (changes := effect.values.get("changes")) and changes in written:
            originals[written.index(changes)] = effect
        else:
            own.append(effect)
    return own, of_items


def is_on_actor(effect: Fields) -> bool:
    return effect.path[0] == "effects"


def old_armour_bonus(effect: Fields) -> int:
    """Old sheets had no rule for armour: one effect added its bonus to both the armour and the Toughness."""
    boosts = {_key(change): _boost(change) for change in effect.children("changes")}
    armour, toughness = boosts.pop("other.armor", None), boosts.pop("other.toughness", None)
    return armour.bonus if armour and toughness and armour.bonus == toughness.bonus and not boosts else 0


def boosts_of(effects: list[Fields], name: Words, *, in_use: bool = True) -> Iterator[Boost]:
    """What the effects always add. All their other changes are listed as left out."""
    for effect in effects:
        changes = effect.children("changes") or effect.system.children("changes")
        duration = effect.child("duration")
        lasting = not any(map(duration.take, ("rounds", "turns", "seconds", "value")))
        applies = not effect.take("disabled") and (
            is_on_actor(effect) or effect.take("transfer") is not False
        )
        always = in_use and applies and lasting and not any(effect.system.unread(_COPIES))
        boosts = [_boost(change) if always else None for change in changes]
        armour = old_armour_bonus(effect) if always else 0
        yield from [Boost("armour", armour)] if armour else filter(None, boosts)
        lost = [
            quoted(change.word("key")) for change, boost in zip(changes, boosts, strict=True) if not boost
        ]
        if lost or not changes:
            title = quoted(effect.word("name") or effect.word("label"))
            what = joined([title, *lost[:10]], " · ")
            effect.findings.left_out.append(msg("torg-foundry-effect", name=name, effect=what))


def _key(change: Fields) -> str:
    return change.word("key").removeprefix("system.").removeprefix("data.")


def _boost(change: Fields) -> Boost | None:
    key = _key(change)
    value = str(change.take("value")).strip()
    target = _TARGETS.get(key)
    if (skill := _SKILL.fullmatch(key)) and our_name(skill[1]) in SKILLS:
        target = our_name(skill[1])
        if skill[2] == "isFav":
            return Boost(target, favored=True) if value.lower() in ("true", "1") else None
    if target is None or (change.take("type") or change.take("mode")) not in _ADD:
        return None
    try:
        return Boost(target, whole_number(0 if target == "armour" else -99, 99)(value))
    except BadInput:
        return None
