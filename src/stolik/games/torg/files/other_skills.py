"""The full game's skills that our sheet has no line for. From a file, they become a character's own."""

from stolik.core import msg, translated
from stolik.games.torg.characters.gear import OwnSkill
from stolik.games.torg.characters.traits import LABELS, Attribute

# Each one's attribute, and whether it needs training.
OTHER_SKILLS: dict[str, tuple[Attribute, bool]] = {
    "air-vehicles": ("dexterity", True),
    "alteration": ("mind", True),
    "apportation": ("spirit", True),
    "beast-riding": ("dexterity", False),
    "computers": ("mind", False),
    "conjuration": ("spirit", True),
    "divination": ("mind", True),
    "energy-weapons": ("dexterity", False),
    "evidence-analysis": ("mind", False),
    "heavy-weapons": ("dexterity", False),
    "kinesis": ("spirit", True),
    "language": ("mind", True),
    "medicine": ("mind", True),
    "precognition": ("mind", True),
    "profession": ("mind", False),
    "telepathy": ("charisma", True),
    "tracking": ("mind", False),
    "water-vehicles": ("dexterity", False),
}
ALL_LABELS = LABELS | {skill: msg(f"torg-foundry-skill-{skill}") for skill in OTHER_SKILLS}


def as_own_skill(skill: str, attribute: Attribute, adds: int) -> OwnSkill:
    name, trained_only = translated(ALL_LABELS[skill]), OTHER_SKILLS[skill][1]
    return OwnSkill(name=name, attribute=attribute, adds=adds, trained_only=trained_only)
