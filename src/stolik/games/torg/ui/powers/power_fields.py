"""The editor's fields for a power."""

from typing import get_args

from stolik.core import Part, Words, msg
from stolik.games.torg.abilities.editor.line_fields import DURATION_LABELS, special_dns
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Aim, Backlash, Blast, Power
from stolik.games.torg.ui.arms.gear_fields import HIT_TRAIT_OPTIONS, Noted
from stolik.games.torg.ui.parts.trait_choices import Grouped, trait_choices


class PowerFields(Part):
    """`special` are the DNs that are none of the target's traits."""

    power: Power
    resisted: Grouped
    special: tuple[tuple[str | None, Words], ...] = tuple(special_dns().items())
    aims: tuple[str, ...] = get_args(Aim)
    backlashes: tuple[str, ...] = get_args(Backlash)
    durations: tuple[tuple[str, Words], ...] = tuple(DURATION_LABELS.items())
    blasts: tuple[str, ...] = get_args(Blast)
    traits: Noted = HIT_TRAIT_OPTIONS
    results: tuple[tuple[str, Words], ...] = tuple(
        [(level, msg(f"torg-outcome-{level}")) for level in ("standard", "good", "outstanding")]
    )


def power_fields(one: Character, power: Power) -> Part:
    return PowerFields(power=power, resisted=trait_choices([one], power.against))
