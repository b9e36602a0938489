"""What a sheet and a button say of a power."""

from collections.abc import Iterator

from stolik.core import Words, joined, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.characters.strikes import trait_label
from stolik.games.torg.powers.aiming import against_label, resisted_with
from stolik.games.torg.powers.casting import backlash_words
from stolik.games.torg.skill_tests.charts import OUTCOMES


def dn_words(power: Power) -> Words:
    against = resisted_with(power)
    if against is None:
        return joined((msg("torg-dn"), str(power.dn)), " ")
    return msg("about", name=msg("torg-dn"), what=against_label(against))


def duration_words(power: Power) -> Words:
    return msg(f"torg-duration-{power.duration}", count=power.lasts)


def actions_label(count: int) -> Words:
    return msg("torg-ui-actions", count=count) if count else msg("torg-ui-move-note")


def range_words(power: Power) -> Words | None:
    return msg("about", name=msg("torg-rule-range"), what=power.range) if power.range else None


def terms_of_use(power: Power) -> Iterator[Words]:
    """What is worth knowing as it is used."""
    time = power.casting_time or (actions_label(power.actions) if power.actions != 1 else "")
    yield from [msg("about", name=msg("torg-casting-time"), what=time)] if time else []
    yield from filter(None, [range_words(power)])
    yield from [duration_words(power)] if power.duration != "instant" else []
    yield from [backlash_words(power.backlash)] if power.backlash else []


def power_facts(one: Character, power: Power) -> Iterator[Words]:
    """Beyond its skill, its damage and its cost."""
    yield from [dn_words(power)] if power.damage and power.against else []
    yield from map(trait_label, power.traits)
    yield from [msg("torg-ignores-armour")] if power.ignores_armour else []
    yield from [msg("torg-uses-size")] if power.uses_size else []
    yield from [msg(f"torg-blast-{power.blast}")] if power.blast else []
    yield from [msg(f"torg-aim-{power.targets}")] if power.targets else []
    yield from terms_of_use(power)
    if power.requires:
        value = one.rating(power.skill).value
        yield msg("torg-requires-more" if value < power.requires else "torg-requires", value=power.requires)


def result_lines(power: Power) -> tuple[Words, ...]:
    results = (("standard", power.standard), ("good", power.good), ("outstanding", power.outstanding))
    return tuple([msg("about", name=OUTCOMES[level].label, what=text) for level, text in results if text])  # type: ignore[index]
