"""Each line of a sheet in words, as the sheet, the printed page and the GM's glance give it."""

from stolik.core import Data, RuleText, Seat, State, Text, Words, joined, msg, replace, rule_texts
from stolik.games.drd2.characters.creature_skills import skill_name
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Effect, Item, Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.magic.scope import scope_of
from stolik.games.drd2.terms import word
from stolik.games.drd2.ui.view import CreatureSheet, Sheet


class Entry(Data):
    name: Words
    facts: Words = ""
    text: Text = ""
    rules: tuple[RuleText, ...] = ()


def with_rules(
    state: State, seat: Seat, who: str, line: Ability | Item | Activity | Effect, entry: Entry
) -> Entry:
    return (
        replace(entry, rules=rule_texts(state, seat, state.get(Character, who), line))
        if line.rules
        else entry
    )


def facts(*given: Words | int | None) -> Words:
    """Those that there are. A fact that does not apply is given as anything false."""
    found = [str(each) if isinstance(each, int) else each for each in given if each]
    return joined(found, " · ") if found else ""


def skills_of(creature: CreatureSheet) -> Words:
    listed = creature.listed_skills
    return facts(bool(listed) and joined([skill_name(skill) for skill in listed]), creature.skills)


def of_scar(scar: Scar) -> Entry:
    depth = joined([word(scar.attribute), f"−{scar.level}"], " ")
    return Entry(
        name=scar.label, facts=facts(depth, scar.treated and msg("drd2-ui-treated", paid=scar.mended))
    )


def of_effect(effect: Effect) -> Entry:
    return Entry(
        name=effect.name, facts=facts(effect.grants != "none" and word(effect.grants), word(effect.until))
    )


def of_item(item: Item) -> Entry:
    said = facts(
        item.kind != "plain" and msg(f"drd2-kind-{item.kind}"),
        item.amount,
        item.nature,
        item.quality and msg("drd2-rule-quality"),
        item.makeshift and msg("drd2-ui-makeshift"),
        item.damaged and msg("drd2-ui-damaged"),
    )
    return Entry(name=item.name, facts=said, text=item.text)


def of_activity(activity: Activity) -> Entry:
    said = [word(activity.attribute), activity.profession and word(activity.profession), activity.nature]
    if spell := activity.spell:
        said += [spell.ritual, msg(f"drd2-reach-{spell.reach}")]
        # A rule's sentence says how long its own effect lasts.
        said.append(None if activity.rules and spell.duration == "instant" else word(spell.duration))
        said.append(word(spell.grants) if spell.grants != "none" else None)
        said += scope_of(spell)
    return Entry(name=activity.name, facts=facts(*said), text=activity.text)


def of_ability(ability: Ability, sheet: Sheet) -> Entry:
    said = facts(
        ability.nadani and word("nadani"),
        ability.zbehlost and msg("about", name=word("zbehlost"), what=word(ability.zbehlost)),
        ability.mistrovstvi and msg("about", name=word("mistrovstvi"), what=word(ability.mistrovstvi)),
        *[way.label for way in sheet.ways if way.key in ability.activities],
        ability.cost and joined([msg("drd2-ui-activation"), str(ability.cost)], " "),
    )
    return Entry(name=ability.name, facts=said, text=ability.text)
