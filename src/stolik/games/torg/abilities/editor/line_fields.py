"""The numbers of a power and of gear that the editor of abilities asks for beside their rules."""

from collections.abc import Callable, Mapping
from typing import Any, Final, get_args

from stolik.core import LineField, Words, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Aim, Backlash, Duration
from stolik.games.torg.characters.strikes import DAMAGE_KINDS, trait_label
from stolik.games.torg.characters.traits import LABELS, MIND_WILLPOWER, Own


def _traits(one: Character) -> dict[str | Own, Words]:
    traits: dict[str | Own, Words] = {
        Own(own=skill.name, attribute=None if skill.trained_only else skill.attribute): skill.name
        for skill in one.own_skills
    }
    traits.update(LABELS.items())
    return traits


def special_dns() -> dict[str | None, Words]:
    return {
        None: msg("torg-ui-usual-dn"),
        "dn": msg("torg-ui-fixed-dn"),
        MIND_WILLPOWER: msg("torg-mind-willpower"),
    }


def _one_of(prefix: str, words: Any, none: Words) -> Callable[[Character], dict[str | None, Words]]:
    return lambda one: {None: none, **{key: msg(f"torg-{prefix}-{key}") for key in get_args(words)}}


def _kinds_of_damage(one: Character) -> dict[tuple[str, ...], Words]:
    return {(): msg("torg-plain-damage"), **{(kind,): trait_label(kind) for kind in DAMAGE_KINDS}}


def _attacks(values: Mapping[str, Any]) -> bool:
    return bool(values["damage"])


def _has_fixed_dn(values: Mapping[str, Any]) -> bool:
    return values["against"] == "dn" or (values["against"] is None and not _attacks(values))


SUGGESTED_BACKLASH: Final = "2-shock"
DURATION_LABELS: Final[dict[str, Words]] = {key: msg(f"torg-ui-duration-{key}") for key in get_args(Duration)}

_SKILL: Final = LineField("skill", msg("torg-ui-skill"), _traits)
_DAMAGE: Final = LineField("damage", msg("torg-damage"))

OF_POWERS: Final = (
    LineField("skill", msg("torg-ui-skill"), _traits, suggested="alteration"),
    LineField(
        "against", msg("torg-ui-against"), lambda one: dict([*special_dns().items(), *_traits(one).items()])
    ),
    LineField("dn", msg("torg-dn"), matters=_has_fixed_dn),
    _DAMAGE,
    LineField("traits", msg("torg-tag-damage"), _kinds_of_damage, matters=_attacks),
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
OF_WEAPONS: Final = (_SKILL, _DAMAGE)
OF_ARMOUR: Final = (LineField("bonus", msg("torg-ui-bonus")),)
OF_ITEMS: Final = (LineField("count", msg("ui-how-many")), LineField("consumed", msg("torg-ui-consumed")))
