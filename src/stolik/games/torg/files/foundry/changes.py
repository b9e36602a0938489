"""One change of an active effect, such as adding 2 to `system.skills.find.mod`, as rules of ours."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from stolik.core import BadInput, Clause, Deed, When, whole_number
from stolik.games.torg.characters.character import ACT_POSSIBILITIES, FATIGUE
from stolik.games.torg.characters.traits import ATTRIBUTES, DEFENSES, INTERACTIONS, SKILLS
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.skills import Skills, our_name

Rules = tuple[Clause, ...]

_MODES: Final = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
_NUMBERS: Final = {
    "defenses.toughness": "toughness",
    "other.toughness": "toughness",
    "defenses.armor": "armour",
    "other.armor": "armour",
    "shock.max": "shock",
    "other.moveMod": "move",
    "fatigue": "fatigue",
    "other.possibilities.perAct": "possibilities",
}
_OF_A_HIT: Final = {
    "test.damage": "damage",
    "test.weaponAP": "pierce",
    "test.wounds": "extra-wounds",
    "test.shock": "extra-shock",
}
_PENALTIES: Final = {
    "targetModifiers.darkness": "darkness",
    "test.darknessModifier": "darkness",
    "test.woundModifier": "wounds",
    "test.stymiedModifier": "stymied",
    "test.concealmentModifier": "concealment",
}
_DEFENSES: Final[dict[str, tuple[str, ...]]] = {
    **{skill: (skill,) for skill in DEFENSES},
    "physical": tuple([skill for skill in DEFENSES if skill not in INTERACTIONS]),
    "interaction": INTERACTIONS,
}
# Foundry derives these before any effect has raised the attribute, and we derive them after.
_DERIVED: Final = {"strength": "toughness", "spirit": "shock"}
_OF_A_TRAIT: Final = re.compile(
    r"(?:skills|attributes)\.([a-zA-Z]+?)(?:\.?([iI]sFav)|\.(damageMod)|\.adds|\.mod|\.value)?"
)
_OF_A_DEFENSE: Final = re.compile(r"defenses\.(\w+)\.mod")
_FACTOR: Final = re.compile(r"[0-9]{1,2}(\.[0-9]{1,6})?")
_STARTS: Final = {"other.moveMod": 0, "fatigue": FATIGUE, "other.possibilities.perAct": ACT_POSSIBILITIES}


class Change(NamedTuple):
    """`key` has no `system.` in front. `amount` is `None` unless the value is a whole number."""

    written: str
    key: str
    mode: str
    amount: int | None
    is_true: bool
    factor: float | None = None

    @property
    def added(self) -> int:
        return (self.amount or 0) if self.mode == "add" else 0


def change_of(fields: Fields) -> Change:
    written, value = fields.word("key"), str(fields.take("value")).strip()
    mode = str(fields.take("type") or fields.take("mode"))
    try:
        amount = whole_number(-99, 99)(value.removesuffix(".0"))
    except BadInput:
        amount = None
    key = written.removeprefix("system.").removeprefix("data.")
    if mode == "subtract" and amount:
        mode, amount = "add", -amount
    factor = float(value) if _FACTOR.fullmatch(value) else None
    return Change(written, key, _MODES.get(mode, mode), amount, value.lower() in ("true", "1"), factor)


def _start_of(key: str, skills: Skills) -> int | None:
    """What that number is before any effect, if the file tells."""
    if trait := _OF_A_TRAIT.fullmatch(key):
        name = our_name(trait[1])
        if trait[2] or trait[3] or key.endswith(".mod"):
            return None if trait[2] else 0
        if key.endswith(".adds"):
            return skills.own[name].adds if name in skills.own else skills.common.get(name, 0)
        return skills.scores.get(name)
    if _OF_A_DEFENSE.fullmatch(key):
        return 0
    starts = {"defenses.toughness": skills.scores["strength"], "shock.max": skills.scores["spirit"]}
    return (starts | _STARTS).get(key)


def as_addition(change: Change, skills: Skills) -> Change:
    """One that multiplies, sets or bounds a number, as what that adds to the sheet as it stands."""
    if change.mode == "add" or (start := _start_of(change.key, skills)) is None:
        return change
    if change.mode == "multiply" and change.factor is not None:
        return change._replace(mode="add", amount=int(start * change.factor) - start)
    if change.amount is None:
        return change
    gap = change.amount - start
    added = {"override": gap, "upgrade": max(0, gap), "downgrade": min(0, gap)}.get(change.mode)
    return change if added is None else change._replace(mode="add", amount=added)


def _rule(on: str, deed: str, amount: int = 0, *tags: str, what: str = "") -> Clause:
    return Clause(on=on, when=When(all=tags), do=(Deed(deed=deed, amount=amount, what=what),))


def readings(change: Change, skills: Skills, *, incoming: bool) -> Iterator[Rules]:
    """The ways to say it, the best first. The first that can take the effect's conditions is used."""
    key, added = change.key, change.added
    if number := _NUMBERS.get(key):
        if added:
            yield (_rule("numbers", "raise", added, what=number),)
        elif number == "armour" and change.mode in ("upgrade", "override"):
            yield (_rule("numbers", "natural-armour", change.amount or 0),)
        if added and incoming and number in ("toughness", "armour"):
            yield (_rule("taken", "toughness", added),)
    elif key in _OF_A_HIT and added:
        yield (_rule("taken" if incoming else "dealt", _OF_A_HIT[key], added),)
    elif key in _PENALTIES and not incoming:
        cancels_all = (
            key.startswith("test.") and change.mode in ("override", "upgrade") and change.amount == 0
        )
        if added > 0 or cancels_all:
            yield (_rule("test", "ignore", added, what=_PENALTIES[key]),)
    elif (defense := _OF_A_DEFENSE.fullmatch(key)) and added:
        if (which := our_name(defense[1])) == "all":
            yield (_rule("defense", "add", added),)
        elif which in _DEFENSES:
            yield tuple([_rule("defense", "add", added, f"defense:{skill}") for skill in _DEFENSES[which]])
    elif trait := _OF_A_TRAIT.fullmatch(key):
        yield from _of_a_trait(change, our_name(trait[1]), trait[2] or trait[3] or "", skills, incoming)


def _of_a_trait(change: Change, trait: str, aspect: str, skills: Skills, incoming: bool) -> Iterator[Rules]:
    if trait not in SKILLS and trait not in ATTRIBUTES:
        return
    added, bare = change.added, skills.tag(trait)
    whole = bare if trait in SKILLS else f"attribute:{trait}"
    defends = (_rule("defense", "add", added, f"defense:{trait}"),) if trait in DEFENSES else ()
    if incoming:
        yield from [defends] if defends and added and not aspect else []
    elif aspect == "damageMod":
        yield from [(_rule("dealt", "damage", added, whole),)] if added else []
    elif aspect:
        yield from [(_rule("test", "favor", 0, bare),)] if change.is_true else []
    elif added:
        if trait in ATTRIBUTES:
            back = (_rule("numbers", "raise", -added, what=_DERIVED[trait]),) if trait in _DERIVED else ()
            yield (_rule("numbers", "raise", added, what=trait), *back)
        yield (_rule("test", "add", added, whole), *defends)
