"""Foundry's forty skills, and where each goes on our sheet."""

import re
from typing import Any

from stolik.core import msg
from stolik.games.torg.characters.gear import OwnSkill
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS, SKILLS, Attribute
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.other_skills import ALL_LABELS, OTHER_SKILLS, as_own_skill


def our_name(key: str) -> str:
    """`fireCombat` is our `fire-combat`."""
    return "vehicles" if key == "landVehicles" else re.sub(r"(?<=[a-z])(?=[A-Z])", "-", key).lower()


def attribute_of(skill: Fields, usual: Attribute) -> Attribute:
    written = skill.word("baseAttribute")
    return next((attribute for attribute in ATTRIBUTES if attribute == written), usual)


class Skills:
    """`common` are on every sheet of ours, and `own` become a character's own skills."""

    def __init__(self, skills: Fields, scores: dict[str, int], *, by_value: bool) -> None:
        self.common: dict[Any, int] = {}
        self.own: dict[str, OwnSkill] = {}
        self.favored: list[str] = []
        for key in sorted(skills.values):
            if (name := our_name(key)) in SKILLS or name in OTHER_SKILLS:
                self._read(name, skills.child(key), scores, by_value)

    def rating(self, name: str) -> tuple[Attribute, int] | None:
        """A skill's attribute and adds, if it is one of the system's."""
        if name in SKILLS:
            return SKILLS[name], self.common.get(name, 0)
        if name in self.own:
            return self.own[name].attribute, self.own[name].adds
        return (OTHER_SKILLS[name][0], 0) if name in OTHER_SKILLS else None

    def _read(self, name: str, skill: Fields, scores: dict[str, int], by_value: bool) -> None:
        usual = SKILLS.get(name) or OTHER_SKILLS[name][0]
        attribute = attribute_of(skill, usual)
        adds = skill.number("adds", 0, 20)
        if by_value and (value := skill.number("value", 0, scores[attribute] + 20)):
            adds = max(0, value - scores[attribute])
            if value < scores[attribute]:
                skill.findings.left_out.append(
                    msg("torg-foundry-low-skill", skill=ALL_LABELS[name], value=value)
                )
        skill.take("value")
        if name in SKILLS:
            self.favored += [name] if skill.take("isFav") is True else []
            self.common |= {name: adds} if adds else {}
            if adds and attribute != usual:
                other = msg("torg-foundry-other-attribute", skill=LABELS[name], attribute=LABELS[attribute])
                skill.findings.left_out.append(other)
        elif adds:
            self.own[name] = as_own_skill(name, attribute, adds)
