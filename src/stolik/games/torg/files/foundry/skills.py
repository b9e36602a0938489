"""Foundry's forty skills, and where each goes on our sheet."""

import re
from typing import Any

from stolik.core import msg, name_key, translated
from stolik.games.torg.characters.gear import OwnSkill
from stolik.games.torg.characters.traits import (
    ATTRIBUTES,
    DEFENSES,
    LABELS,
    SKILLS,
    TRAINED_ONLY,
    Attribute,
    Own,
)
from stolik.games.torg.files.foundry.fields import Fields


def our_name(key: str) -> str:
    """`fireCombat` is our `fire-combat`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", key).lower()


def attribute_of(skill: Fields, usual: Attribute) -> Attribute:
    written = skill.word("baseAttribute")
    return next((attribute for attribute in ATTRIBUTES if attribute == written), usual)


class Skills:
    """`common` has the adds. A skill that the sheet has put under another attribute becomes its `own`."""

    def __init__(self, skills: Fields, scores: dict[str, int], *, by_value: bool) -> None:
        self.scores = scores
        self.common: dict[Any, int] = {}
        self.own: dict[str, OwnSkill] = {}
        self.favored: list[str] = []
        for key in sorted(skills.values):
            if (name := our_name(key)) in SKILLS:
                self._read(name, skills.child(key), scores, by_value)

    def trait(self, name: str) -> str | Own:
        return Own(own=self.own[name].name) if name in self.own else name

    def tag(self, name: str) -> str:
        return f"skill:{name_key(self.own[name].name) if name in self.own else name}"

    def _read(self, name: str, skill: Fields, scores: dict[str, int], by_value: bool) -> None:
        attribute = attribute_of(skill, SKILLS[name])
        adds = skill.number("adds", 0, 20)
        if by_value and (value := skill.number("value", 0, scores[attribute] + 20)):
            adds = max(0, value - scores[attribute])
            if value < scores[attribute]:
                skill.findings.left_out.append(msg("torg-foundry-low-skill", skill=LABELS[name], value=value))
        skill.take("value")
        self.favored += [name] if skill.take("isFav") is True else []
        if adds and attribute != SKILLS[name] and name not in (*DEFENSES, "reality", "willpower"):
            label, trained_only = translated(LABELS[name]), name in TRAINED_ONLY
            self.own[name] = OwnSkill(name=label, attribute=attribute, adds=adds, trained_only=trained_only)
        elif adds:
            self.common[name] = adds
            # The rules call on these by themselves, and so they stay what they are.
            if attribute != SKILLS[name]:
                other = msg("torg-foundry-other-attribute", skill=LABELS[name], attribute=LABELS[attribute])
                skill.findings.left_out.append(other)
