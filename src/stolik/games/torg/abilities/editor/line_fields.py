"""The numbers of a power and of gear that the editor of abilities asks for beside their rules."""

from collections.abc import Callable, Mapping
from typing import Any, Final, get_args

from stolik.core import LineField, Words, joined, msg
from stolik.games.torg.abilities.tags import labelled
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import (
    BURSTS,
    CLOSE_SKILLS,
    Aim,
    ArmourForm,
    Backlash,
    Blast,
    Duration,
    WeaponTrait,
)
from stolik.games.torg.characters.strikes import HIT_TRAITS, WARDED_KINDS
from stolik.games.torg.characters.traits import LABELS, MIND_WILLPOWER, Own


def _traits(one: Character) -> dict[str | Own, Words]:
    traits: dict[str | Own, Words] = {
        Own(own=skill.name, attribute=None if skill.trained_only else skill.attribute): skill.name
        for skill in one.own_skills
    }
    traits.update(LABELS.items())
    return traits


def _skills(one: Character) -> dict[str | Own, Words]:
    """One that the sheet cannot try says so, since what it drives would have no button."""
    return {
        trait: joined((label, msg("torg-ui-needs-adds")), " ") if one.rating(trait).barred else label
        for trait, label in _traits(one).items()
    }


def special_dns() -> dict[str | None, Words]:
    return {
        None: msg("torg-ui-usual-dn"),
        "dn": msg("torg-ui-fixed-dn"),
        MIND_WILLPOWER: msg("torg-mind-willpower"),
    }


def _one_of(prefix: str, words: Any, none: Words) -> Callable[[Character], dict[str | None, Words]]:
    return lambda one: {None: none, **{key: msg(f"torg-{prefix}-{key}") for key in get_args(words)}}


def _shoots(values: Mapping[str, Any]) -> bool:
    return values["skill"] not in CLOSE_SKILLS


def _attacks(values: Mapping[str, Any]) -> bool:
    return bool(values["damage"])


def _has_fixed_dn(values: Mapping[str, Any]) -> bool:
    return values["against"] == "dn" or (values["against"] is None and not _attacks(values))


SUGGESTED_BACKLASH: Final = "2-shock"
DURATION_LABELS: Final[dict[str, Words]] = {key: msg(f"torg-ui-duration-{key}") for key in get_args(Duration)}

_DAMAGE: Final = LineField("damage", msg("torg-damage"))
_BLASTS: Final = _one_of("blast", Blast, "—")
_WARDS: Final = labelled("trait", WARDED_KINDS)

OF_POWERS: Final = (
    LineField("skill", msg("torg-ui-skill"), _skills, suggested="alteration"),
    LineField(
        "against", msg("torg-ui-against"), lambda one: dict([*special_dns().items(), *_traits(one).items()])
    ),
    LineField("dn", msg("torg-dn"), matters=_has_fixed_dn),
    _DAMAGE,
    LineField("traits", msg("torg-ui-traits.text"), parts=labelled("trait", HIT_TRAITS), matters=_attacks),
    LineField("ignores_armour", msg("torg-ignores-armour"), matters=_attacks),
    LineField("targets", msg("ui-targets"), _one_of("aim", Aim, msg("torg-ui-as-needed"))),
    LineField("duration", msg("torg-rule-duration"), lambda one: DURATION_LABELS),
    LineField(
        "lasts", msg("ui-how-many"), matters=lambda values: values["duration"] in ("rounds", "minutes")
    ),
    LineField(
        "backlash",
        msg("torg-rule-backlash"),
        _one_of("backlash", Backlash, "—"),
        suggested=SUGGESTED_BACKLASH,
    ),
)
OF_WEAPONS: Final = (
    LineField("skill", msg("torg-ui-skill"), _skills),
    _DAMAGE,
    LineField("piercing", msg("torg-ui-piercing")),
    LineField("capacity", msg("torg-ui-capacity"), matters=_shoots),
    LineField("blast", msg("torg-rule-blast"), _BLASTS, matters=_shoots),
    LineField(
        "range",
        msg("torg-rule-range"),
        parts=labelled("ui-band", ("short", "medium", "long")),
        matters=_shoots,
    ),
    LineField("bursts", msg("torg-rule-bursts"), parts=labelled("burst", BURSTS), matters=_shoots),
    LineField("traits", msg("torg-ui-traits.text"), parts=labelled("trait", get_args(WeaponTrait))),
)
OF_ARMOUR: Final = (
    LineField("form", msg("torg-ui-form"), lambda one: labelled("form", get_args(ArmourForm))),
    LineField("bonus", msg("torg-ui-bonus")),
    LineField("max_dex", msg("torg-rule-max-dex")),
    LineField("min_strength", msg("torg-rule-min-strength")),
    LineField("fatigues", msg("torg-rule-fatigues")),
    LineField("armour_against", msg("torg-ui-armour-against"), parts=_WARDS),
    LineField("defense_against", msg("torg-ui-defense-against"), parts=_WARDS),
)
OF_ITEMS: Final = (LineField("count", msg("ui-how-many")), LineField("consumed", msg("torg-ui-consumed")))
