"""Attributes, and the skills that every sheet has."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Message, msg

Attribute = Literal["charisma", "dexterity", "mind", "spirit", "strength"]
WeaponSkill = Literal["melee-weapons", "unarmed-combat", "fire-combat", "missile-weapons"]
Interaction = Literal["intimidation", "maneuver", "taunt", "trick"]
Skill = Literal[
    WeaponSkill,
    Interaction,
    "dodge",
    "stealth",
    "vehicles",
    "lockpicking",
    "persuasion",
    "streetwise",
    "find",
    "first-aid",
    "scholar",
    "science",
    "survival",
    "magic",
    "faith",
    "reality",
    "willpower",
]
Trait = Literal[Attribute, Skill]

ATTRIBUTES: Final[tuple[Attribute, ...]] = get_args(Attribute)
INTERACTIONS: Final[tuple[Interaction, ...]] = get_args(Interaction)
DEFENSES: Final[tuple[Skill, ...]] = ("dodge", "melee-weapons", "unarmed-combat", *INTERACTIONS)

SKILLS_UNDER: Final[dict[Attribute, tuple[Skill, ...]]] = {
    "charisma": ("persuasion", "streetwise", "taunt"),
    "dexterity": (*get_args(WeaponSkill), "dodge", "maneuver", "stealth", "vehicles", "lockpicking"),
    "mind": ("find", "first-aid", "scholar", "science", "survival", "trick", "magic"),
    "spirit": ("intimidation", "willpower", "reality", "faith"),
}
SKILLS: Final[dict[str, Attribute]] = {
    skill: attribute for attribute, skills in SKILLS_UNDER.items() for skill in skills
}
TRAINED_ONLY: Final = ("lockpicking", "science", "magic", "faith")

LABELS: Final[dict[str, Message]] = {
    **{attribute: msg(f"torg-counter-{attribute}") for attribute in ATTRIBUTES},
    **{skill: msg(f"torg-skill-{skill}") for skill in SKILLS},
}

Score = Annotated[int, Meta(ge=1, le=40)]
Adds = Annotated[int, Meta(ge=0, le=20)]
Dn = Annotated[int, Meta(ge=0, le=99)]
