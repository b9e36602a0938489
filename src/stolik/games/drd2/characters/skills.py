"""Skills: each activity, weapon, profession and bare attribute is a way to act, with its bonus."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from stolik.core import Clause, Data, Deed, Refusal, Text, Words, by_identity, msg, replace
from stolik.games.drd2.characters.creature_skills import attribute_of, skill_name
from stolik.games.drd2.characters.heroes.professions import Profession
from stolik.games.drd2.characters.sheet_lines import RANGED, WEAPON_MANEUVERS, Activity, Item, Spell, line_key
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.terms import ATTRIBUTES, KNACKS, Attribute, word

# A profession can be used with any attribute. This is only the one that is proposed.
_USUAL_ATTRIBUTE: Mapping[Profession, Attribute] = {
    "kejklir": "influence",
    "mastickar": "soul",
    "zarikavac": "soul",
    "valecnik": "influence",
    "carodej": "soul",
    "saman": "soul",
    "druid": "soul",
    "mag": "influence",
    "alchymista": "soul",
}
_SHOOTERS: tuple[Profession, ...] = ("lovec", "hranicar", "zved")
_FIGHTERS: tuple[Profession, ...] = ("bojovnik", "valecnik", "hranicar", "vedmak")
_NETWORK_SKILL = "characteristic"

_HARMFUL = frozenset(
    (
        *(
            "scar",
            "damage",
            "take-out",
            "control",
            "force-action",
            "assess",
            "challenge",
            "evade",
            "end-effect",
        ),
        *("penalty", "hamper", "dearer", "no-maneuvers", "slowly", "sacrifice"),
    )
)

Levels = Mapping[Profession, int]
_NO_PROFESSIONS: Levels = {}


class Way(Data, omit_defaults=True, cache_hash=True):
    """A way to act: a skill with its attribute, tool and bonus. `source` names where the bonus comes from."""

    key: str
    label: Words
    attribute: Attribute
    bonus: int = 0
    source: Words = ""
    profession: Profession | None = None
    reserved: bool = False
    laden: bool = False
    tool: str = ""
    needs_tool: bool = False
    armed: bool = False
    nature: Text = ""
    spell: Spell | None = None
    written: Literal["", "harm", "help"] = ""
    """What the rules of a spell's own line do to its target, if anything."""

    @property
    def lasts(self) -> bool:
        """Whether it is a spell that leaves an effect."""
        return self.spell is not None and self.spell.duration != "instant"

    @property
    def has_result(self) -> bool:
        """Whether it is a spell whose effect or results take the place of a consequence."""
        return self.spell is not None and (self.lasts or bool(self.spell.results or self.written))

    @property
    def needs_bearer(self) -> bool:
        """Whether it is a spell that has to fall on somebody or something, who may be its caster."""
        if self.spell is None:
            return False
        return self.lasts or bool(self.written) or any(each != "information" for each in self.spell.results)

    @property
    def helpful(self) -> bool:
        """Whether it is a spell that its bearer welcomes."""
        if (spell := self.spell) is None or self.written == "harm" or any(r != "calm" for r in spell.results):
            return False
        return spell.grants in (*KNACKS, "nadani") or (
            spell.grants == "none" and bool(spell.results or self.written)
        )

    def among(self, names: tuple[str, ...]) -> bool:
        return self.key in names or self.profession in names or (bool(self.tool) and self.tool in names)


class _Skills(Struct, frozen=True):
    """A sheet's ways: all in order, each by its key, and the `best` as `best_ways` gives them."""

    ways: tuple[Way, ...]
    by_key: dict[str, Way]
    best: dict[tuple[Attribute, bool], tuple[Way, ...]]

    @classmethod
    def of(cls, ways: tuple[Way, ...]) -> "_Skills":
        ranked = sorted([way for way in ways if way.spell is None], key=lambda way: -way.bonus)
        best = {
            (attribute, armed): tuple(
                [w for w in ranked if w.attribute == attribute and (armed or not w.armed)]
            )
            for attribute in ATTRIBUTES
            for armed in (True, False)
        }
        return cls(ways, {way.key: way for way in reversed(ways)} | {"": ways[0]}, best)


def _skills(one: Character) -> _Skills:
    if type(one) is Creature:
        network = one.skills if one.network else None
        return _of_creature(one.activities, one.items, one.characteristic, one.listed_skills, network)
    assert isinstance(one, Hero)
    return _of_hero(one.activities, one.items, one.professions)


def ways_of(character: Character) -> tuple[Way, ...]:
    return _skills(character).ways


def find_way(character: Character, key: str) -> Way:
    """The way with that key, or the first of all."""
    if (way := _skills(character).by_key.get(key)) is None:
        raise Refusal(msg("drd2-error-no-such-skill", skill=key), rule="skills")
    return way


def best_ways(character: Character, attribute: Attribute, *, armed: bool) -> tuple[Way, ...]:
    """Those in one attribute that cost no spell, the highest bonus first."""
    return _skills(character).best[attribute, armed]


@by_identity
def _of_hero(activities: tuple[Activity, ...], items: tuple[Item, ...], level: Levels) -> _Skills:
    return _Skills.of(_of_sheet(activities, items, level, None))


@lru_cache(maxsize=1024)
def _of_creature(
    activities: tuple[Activity, ...],
    items: tuple[Item, ...],
    level: int,
    listed: tuple[str, ...],
    network: Text | None,
) -> _Skills:
    """For a network, `network` describes its skill."""
    ways = _of_sheet(activities, items, _NO_PROFESSIONS, level)
    if network is not None:
        return _Skills.of(_of_network(ways, level, listed[0] if listed else "", network))
    return _Skills.of(_with_skills(ways, level, listed) if listed else ways)


def _of_skill(level: int, skill: str, usual: Attribute) -> Way:
    return replace(
        _of_characteristic(level, attribute_of(skill) or usual), key=skill, label=skill_name(skill)
    )


def _with_skills(ways: tuple[Way, ...], level: int, listed: tuple[str, ...]) -> tuple[Way, ...]:
    """Its skills follow its weapons and activities, and a bare attribute has no bonus."""
    taken = {way.key for way in ways}
    return (
        *(way for way in ways if way.key not in ATTRIBUTES),
        *(
            _of_skill(level, skill, "body")
            for skill in dict.fromkeys(listed)
            if skill.strip() and skill not in taken
        ),
        *(replace(way, bonus=0) for way in ways if way.key in ATTRIBUTES),
    )


def _of_network(ways: tuple[Way, ...], level: int, listed: str, described: Text) -> tuple[Way, ...]:
    """A network has one skill, and its characteristic counts for no other."""
    skill = replace(_of_skill(level, listed, "influence"), key=_NETWORK_SKILL)
    return (
        replace(skill, label=skill.label or described or skill.source),
        *(replace(way, bonus=0) if way.key in ATTRIBUTES else way for way in ways if way.key != skill.key),
    )


def creature_way(creature: Creature, attribute: Attribute, *, skilled: bool) -> Way:
    return _of_characteristic(creature.characteristic * skilled, attribute)


def _of_characteristic(bonus: int, attribute: Attribute) -> Way:
    source = msg("drd2-counter-characteristic")
    return Way(key=attribute, label=word(attribute), attribute=attribute, bonus=bonus, source=source)


def profession_way(hero: Hero, profession: Profession) -> Way:
    """A skill of that profession, whether or not the hero has any level in it."""
    return _of_profession(profession, hero.professions.get(profession, 0))


def _of_profession(profession: Profession, level: int) -> Way:
    attribute = _USUAL_ATTRIBUTE.get(profession, "body")
    label = word(profession)
    return Way(
        key=profession, label=label, attribute=attribute, bonus=level, source=label, profession=profession
    )


def _of_sheet(
    activities: tuple[Activity, ...], items: tuple[Item, ...], level: Levels, characteristic: int | None
) -> tuple[Way, ...]:
    weapons = {line_key(item.name): item for item in items if item.kind in WEAPON_MANEUVERS}
    found = [_of_activity(activity, level, activity.tool in weapons) for activity in activities]
    used = {activity.tool for activity in activities}
    found[:0] = [_of_weapon(weapon, level) for name, weapon in weapons.items() if name not in used]
    found += [_of_profession(*held) for held in sorted(level.items(), key=lambda held: -held[1]) if held[1]]
    found += [Way(key=attribute, label=word(attribute), attribute=attribute) for attribute in ATTRIBUTES]
    if characteristic is not None:
        source = msg("drd2-counter-characteristic")
        found = [replace(way, bonus=characteristic, source=source, profession=None) for way in found]
    unique: dict[str, Way] = {}
    for way in found:
        unique.setdefault(way.key, way)
    return tuple(unique.values())


def _of_activity(activity: Activity, level: Mapping[Profession, int], armed: bool) -> Way:
    profession = activity.profession
    return Way(
        key=line_key(activity.name),
        label=activity.name,
        attribute=activity.attribute,
        bonus=level.get(profession, 0) if profession else 0,
        source=word(profession) if profession else "",
        profession=profession,
        reserved=activity.reserved,
        laden=activity.laden or activity.spell is not None,
        tool=activity.tool,
        needs_tool=activity.needs_tool,
        armed=armed,
        nature=activity.nature,
        spell=activity.spell,
        written=_written(activity.rules) if activity.spell else "",
    )


def _written(rules: tuple[Clause, ...]) -> Literal["", "harm", "help"]:
    """An optional or a hidden rule is something more, and no result."""
    results = [r for r in rules if r.on == "cast" and r.to == "target" and not (r.optional or r.hidden)]
    if not results:
        return ""
    return "harm" if any(_harms(deed) for rule in results for deed in rule.do) else "help"


def _harms(deed: Deed) -> bool:
    if deed.deed in ("threat", "add"):
        return (deed.amount > 0) == (deed.deed == "threat")
    return deed.deed in _HARMFUL or any(
        _harms(each) for rule in deed.rules if rule.to == "self" for each in rule.do
    )


def _of_weapon(weapon: Item, level: Mapping[Profession, int]) -> Way:
    ranged = weapon.kind in RANGED
    profession = max(_SHOOTERS if ranged else _FIGHTERS, key=lambda each: level.get(each, 0))
    name = line_key(weapon.name)
    return replace(
        _of_profession(profession, level.get(profession, 0)),
        key=name,
        label=weapon.name,
        attribute="body",
        laden=ranged,
        tool=name,
        armed=True,
    )
