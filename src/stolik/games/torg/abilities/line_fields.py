"""The numbers of a power, a weapon and armour that the editor of abilities asks for beside their rules."""

from typing import Final

from stolik.core import LineField, Words, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.traits import LABELS, Own


def _traits(one: Character) -> dict[str | Own, Words]:
    traits: dict[str | Own, Words] = {
        Own(own=skill.name, attribute=None if skill.trained_only else skill.attribute): skill.name
        for skill in one.own_skills
    }
    traits.update(LABELS.items())
    return traits


_SKILL: Final = LineField("skill", msg("torg-ui-skill"), _traits)
_DAMAGE: Final = LineField("damage", msg("torg-damage"))

OF_POWERS: Final = (_SKILL, LineField("dn", msg("torg-dn")), _DAMAGE)
OF_WEAPONS: Final = (_SKILL, _DAMAGE)
OF_ARMOUR: Final = (LineField("bonus", msg("torg-ui-bonus")),)
