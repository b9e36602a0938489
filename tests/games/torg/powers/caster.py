"""Aya as a caster."""

from stolik.core import effects_on, replace, say
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.characters.traits import POWER_SKILLS
from tests.games.torg.abilities.writing import ready

EVERY_KIND = (
    ready("Cinder Dart"),
    ready("Cool Water"),
    replace(ready("Heron’s Step"), duration="concentration", targets="several"),
    Power(
        name="Hex", skill="telepathy", against="mind-willpower", duration="rounds", good="It obeys", shock=1
    ),
    Power(name="Light", skill="faith", duration="minutes", backlash="1-shock", requires=14, range="10 m"),
    Power(name="Scream", skill="kinesis", against="willpower", damage=9, blast="small", traits=("psychic",)),
    Power(name="Storm", skill="conjuration", damage=14, actions=2, range="50 m"),
)


def caster(fight, value, *powers, **fields):
    """With that value in every power skill. Nobody has a Possibility, so rolls settle at once."""
    skills = dict.fromkeys(POWER_SKILLS, value - 8) | fields.pop("skills", {})
    fight.edit(fight.aya, skills=skills, powers=powers, **{"possibilities": 0} | fields)
    fight.edit(fight.bruno, possibilities=0)


def cast(fight, *dice, on="", power=0):
    fight.test(*dice, using=f"power-{power}", targets=tuple(on.split()))


def borne(fight, who):
    return [say(effect.name) for effect in effects_on(fight.state, who)]
