"""What the library needs to know of Torg's characters and of the lines of their sheets."""

from collections.abc import Iterator
from typing import Any

from stolik.core import Words, joined, msg, replace
from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, OwnSkill, Power, Weapon
from stolik.games.torg.characters.strikes import trait_label
from stolik.games.torg.characters.traits import LABELS, SKILLS, label_of
from stolik.games.torg.files.totals import ANYWHERE
from stolik.games.torg.ui.arms.gear_facts import gear_facts
from stolik.games.torg.ui.powers.facts import dn_words, duration_words

_BEST_SKILLS = 3


def _figure(label: Words, value: object) -> Words:
    return joined((label, str(value)), " ")


def numbers(thing: Any) -> Iterator[Words]:
    if isinstance(thing, Character):
        yield _figure(msg("torg-column-toughness"), by_itself(thing).toughness(ANYWHERE))
        yield _figure(msg("torg-column-shock"), by_itself(thing).shock_limit(ANYWHERE))
        yield _figure(msg("torg-counter-wounds"), thing.wound_limit)
        totals = {skill: getattr(thing, SKILLS[skill]) + adds for skill, adds in thing.skills.items() if adds}
        for skill in sorted(totals, key=lambda skill: -totals[skill])[:_BEST_SKILLS]:
            yield _figure(LABELS[skill], totals[skill])
        yield from (weapon.label for weapon in thing.weapons)
    elif isinstance(thing, Armour):
        yield from gear_facts(thing)
    elif isinstance(thing, Weapon | Power):
        yield label_of(thing.skill)
        added = isinstance(thing, Weapon) and thing.close
        if added or thing.damage:
            yield _figure(msg("torg-damage"), f"+{thing.damage}" if added else thing.damage)
        elif isinstance(thing, Power) and thing.against in (None, "dn"):
            yield _figure(msg("torg-cell-dn"), thing.dn)
        if thing.piercing:
            yield _figure(msg("torg-cell-piercing"), thing.piercing)
        if isinstance(thing, Weapon):
            yield from gear_facts(thing.as_new())
        else:
            yield from [dn_words(thing)] if thing.against not in (None, "dn") else []
            yield from map(trait_label, thing.traits)
            yield from [msg("torg-ignores-armour")] if thing.ignores_armour else []
            yield from [duration_words(thing)] if thing.duration != "instant" else []


def handed_on(line: Any) -> Any:
    """A skill that comes with a line brings no adds, since those cost experience."""
    if isinstance(line, OwnSkill):
        return replace(line, adds=0)
    return replace(line.as_new() if isinstance(line, Weapon) else line, stowed=False)
