"""Spells, miracles and psionic powers."""

import re
from typing import Any, Final, get_args

from stolik.core import BadInput, one_line, tidy
from stolik.games.torg.characters.gear import Blast, Power
from stolik.games.torg.characters.traits import LABELS
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import Traits, fitted, gear_of
from stolik.games.torg.files.foundry.skills import our_name

POWER_AXIOMS: Final = {"spell": "magic", "miracle": "spirit", "psionicpower": "social"}

_LADDER: Final = {
    "veryEasy": 6,
    "easy": 8,
    "standard": 10,
    "challenging": 12,
    "hard": 14,
    "veryHard": 16,
    "heroic": 18,
    "nearImpossible": 20,
}
_TYPED_DN: Final = re.compile(r"[A-Za-z ]*+\(DN ([1-4]?[0-9])\)")
_LASTING: Final = re.compile(r"([1-9][0-9]?|one) ?(round|minute|hour)s?")
_MOST_LASTING: Final = 99
_ACTIONS_IN: Final = {"action": 1, "round": 1, "minute": 6, "hour": 360}
_CASTING: Final = re.compile(rf"([1-9][0-9]?|one) ?({'|'.join(_ACTIONS_IN)})s?")
_MOST_ACTIONS: Final = 20


def power_of(fields: Fields, name: str, traits: Traits, skill: Any, axiom: str) -> Power:
    written = gear_of(fields, name)
    if level := fields.number("axiom", 0, 40):
        written |= {"axiom": axiom, "level": level}
    if fields.take("isAttack") not in (None, False, "", "false"):
        written |= {"damage": fields.number("damage", 0, 99), "piercing": fields.number("ap", 0, 99)}
    meets_armour, uses_size = (
        fields.take(key) not in (False, "false") for key in ("applyArmor", "applySize")
    )
    if is_attack := bool(written.get("damage")):
        blasts = traits.among(get_args(Blast), "-blast")
        written |= {
            "ignores_armour": traits.take("ignores-armor") or not meets_armour,
            "uses_size": uses_size,
            "traits": traits.of_a_hit(),
            "blast": blasts[-1] if blasts else None,
        }
    return Power(
        skill=skill,
        bonus=fields.number("modifier", -50, 50),
        requires=fields.maybe_number("skilllevel", 0, 40),
        casting_time=_phrase(fields, "castingtime"),
        range=_phrase(fields, "range"),
        standard=fitted(fields, name, fields.text("standard")),
        good=fitted(fields, name, fields.text("good")),
        outstanding=fitted(fields, name, fields.text("outstanding")),
        **written | _difficulty(fields, is_attack) | _duration(fields) | _actions(fields),
    )


def _phrase(fields: Fields, key: str) -> str:
    """One that is too long stays unread."""
    written = fields.values.get(key)
    try:
        phrase = one_line(tidy(str(written))) if isinstance(written, str | int) else ""
    except BadInput:
        return ""
    if phrase:
        fields.take(key)
    return phrase


def _difficulty(fields: Fields, is_attack: bool) -> dict[str, Any]:
    written = str(fields.values.get("dn")).strip()
    typed, theirs = _TYPED_DN.fullmatch(written), our_name(written.removeprefix("target"))
    if written in _LADDER or typed:
        found: dict[str, Any] = {
            "dn": int(typed[1]) if typed else _LADDER[written],
            "against": "dn" if is_attack else None,
        }
    elif written == "targetWillpowerMind":
        found = {"against": "mind-willpower"}
    elif written.startswith("target") and theirs in LABELS:
        found = {"against": None if is_attack and theirs == "dodge" else theirs}
    else:
        return {}
    fields.take("dn")
    return found


def _actions(fields: Fields) -> dict[str, Any]:
    """From the usual English wordings of a casting time. One that outlasts any fight stays at the most."""
    written = str(fields.values.get("castingtime")).strip().lower()
    if written in ("simple action", "1 simple action"):
        return {"actions": 0}
    if not (time := _CASTING.fullmatch(written)):
        return {}
    count = 1 if time[1] == "one" else int(time[1])
    return {"actions": min(_MOST_ACTIONS, count * _ACTIONS_IN[time[2]])}


def _duration(fields: Fields) -> dict[str, Any]:
    """It is free text, so only the usual English wordings are read."""
    written = str(fields.values.get("duration")).strip().lower()
    found: dict[str, Any] = {}
    if written in ("instant", "concentration"):
        found = {"duration": written}
    elif lasting := _LASTING.fullmatch(written):
        count = (1 if lasting[1] == "one" else int(lasting[1])) * (60 if lasting[2] == "hour" else 1)
        if count <= _MOST_LASTING:
            found = {"duration": "rounds" if lasting[2] == "round" else "minutes", "lasts": count}
    if found:
        fields.take("duration")
    return found
