"""Attributes, and the skills that every sheet has."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Data, Message, Name, Text, Translations, Words, msg

Attribute = Literal["charisma", "dexterity", "mind", "spirit", "strength"]
WeaponSkill = Literal[
    "melee-weapons", "unarmed-combat", "fire-combat", "missile-weapons", "energy-weapons", "heavy-weapons"
]
Interaction = Literal["intimidation", "maneuver", "taunt", "trick"]
VehicleSkill = Literal["land-vehicles", "water-vehicles", "air-vehicles"]
SpellSkill = Literal["alteration", "divination", "apportation", "conjuration"]
PowerSkill = Literal[SpellSkill, "faith", "kinesis", "precognition", "telepathy"]
Skill = Literal[
    WeaponSkill,
    Interaction,
    VehicleSkill,
    PowerSkill,
    "beast-riding",
    "computers",
    "dodge",
    "evidence-analysis",
    "find",
    "first-aid",
    "language",
    "lockpicking",
    "medicine",
    "persuasion",
    "profession",
    "reality",
    "scholar",
    "science",
    "stealth",
    "streetwise",
    "survival",
    "tracking",
    "willpower",
    "vehicles",
    "magic",
]
Trait = Literal[Attribute, Skill]

ATTRIBUTES: Final[tuple[Attribute, ...]] = get_args(Attribute)
INTERACTIONS: Final[tuple[Interaction, ...]] = get_args(Interaction)
POWER_SKILLS: Final[tuple[PowerSkill, ...]] = get_args(PowerSkill)
DEFENSES: Final[tuple[Skill, ...]] = ("dodge", "melee-weapons", "unarmed-combat", *INTERACTIONS)
MIND_WILLPOWER: Final = "mind-willpower"
"""A power's DN of Mind plus the adds in Willpower."""

SKILLS_UNDER: Final[dict[Attribute, tuple[Skill, ...]]] = {
    "charisma": ("persuasion", "streetwise", "taunt", "telepathy"),
    "dexterity": (
        *get_args(WeaponSkill),
        *("dodge", "maneuver", "stealth", "beast-riding", "vehicles"),
        *get_args(VehicleSkill),
        "lockpicking",
    ),
    "mind": (
        *("find", "first-aid", "scholar", "science", "survival", "trick", "computers", "evidence-analysis"),
        *(
            "language",
            "medicine",
            "profession",
            "tracking",
            "magic",
            "alteration",
            "divination",
            "precognition",
        ),
    ),
    "spirit": ("intimidation", "willpower", "reality", "faith", "apportation", "conjuration", "kinesis"),
}
SKILLS: Final[dict[str, Attribute]] = {
    skill: attribute for attribute, skills in SKILLS_UNDER.items() for skill in skills
}
TRAINED_ONLY: Final = (
    "lockpicking",
    "science",
    "magic",
    "air-vehicles",
    "language",
    "medicine",
    *POWER_SKILLS,
)

BROAD: Final[dict[str, tuple[Skill, ...]]] = {
    "vehicles": get_args(VehicleSkill),
    "magic": get_args(SpellSkill),
}
"""Two skills beside the forty, each of which stands for several. Only a sheet with adds in one shows it."""
BROADER: Final[dict[str, str]] = {skill: broad for broad, skills in BROAD.items() for skill in skills}

LABELS: Final[dict[str, Message]] = {
    **{attribute: msg(f"torg-counter-{attribute}") for attribute in ATTRIBUTES},
    **{skill: msg(f"torg-skill-{skill}") for skill in SKILLS},
}


class Own(Data, omit_defaults=True):
    """One of a sheet's own skills, by name. Who lacks it tries `attribute` unskilled, or else cannot try."""

    own: Name | Translations
    attribute: Attribute | None = None

    def is_called(self, name: Text) -> bool:
        return same_name(name, self.own)


def same_name(one: Text, other: Text) -> bool:
    """In any of their languages, and in capitals or not."""
    return one == other or not spellings(one).isdisjoint(spellings(other))


def spellings(name: Text) -> set[str]:
    names = (name,) if isinstance(name, str) else (name.en, name.ru, name.cs, name.ja)
    return {each.strip().casefold() for each in names if each}


AnyTrait = Trait | Own


def label_of(trait: str | Own) -> Words:
    return trait.own if isinstance(trait, Own) else LABELS[trait]


MOST_ADDS: Final = 20

Score = Annotated[int, Meta(ge=1, le=40)]
Adds = Annotated[int, Meta(ge=0, le=MOST_ADDS)]
Dn = Annotated[int, Meta(ge=0, le=99)]
