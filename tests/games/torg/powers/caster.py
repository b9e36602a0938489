"""Aya as a caster."""

from stolik.core import effects_on, say
from stolik.games.torg.characters.traits import POWER_SKILLS


def caster(fight, value, *powers, **fields):
    """With that value in every power skill. Nobody has a Possibility, so rolls settle at once."""
    skills = dict.fromkeys(POWER_SKILLS, value - 8) | fields.pop("skills", {})
    fight.edit(fight.aya, skills=skills, powers=powers, **{"possibilities": 0} | fields)
    fight.edit(fight.bruno, possibilities=0)


def cast(fight, *dice, on="", power=0):
    fight.test(*dice, using=f"power-{power}", targets=tuple(on.split()))


def borne(fight, who):
    return [say(effect.name) for effect in effects_on(fight.state, who)]
