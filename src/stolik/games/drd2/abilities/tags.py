"""The conditions that a rule can name, and asking a character's rules with them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Final

from msgspec import Struct

from stolik.core import (
    Applied,
    Found,
    Granted,
    Seat,
    State,
    TagKind,
    Text,
    Translations,
    Words,
    ask_rules,
    by_identity,
    has_rules,
    msg,
    remembered,
    replace,
)
from stolik.games.drd2.characters.creature_skills import skill_name
from stolik.games.drd2.characters.heroes.professions import PROFESSIONS
from stolik.games.drd2.characters.presence import participants
from stolik.games.drd2.characters.sheet_lines import (
    ARMOUR_WEIGHTS,
    RANGED,
    WEAPON_MANEUVERS,
    Ability,
    Item,
    line_key,
    named,
)
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import ATTRIBUTES, KNACKS, Attribute, word

SERIOUS_THREAT: Final = 4

_HELD: Final = frozenset((*WEAPON_MANEUVERS, "tool"))
"""The kinds of item whose rules bear on a roll only if it is made with them."""

_REACH: Final = {kind: ("ranged" if kind in RANGED else "close",) for kind in WEAPON_MANEUVERS}

_DANGERS: Final = {
    "fire": r"\b(fire|fiery|flam|burn|oh[eň]|ohn|plam|požár|žár|ог[он]н|огн|плам|пожар)|[火炎]",
    "smoke": r"\b(smok|kouř|dým|дым)|煙",
    "cold": r"\b(cold|frost|ic[ey]\b|chlad|mr[aá]z|холод|мороз|стуж)|[寒冷氷]",
    "poison": r"\b(poison|venom|jed(u|y|em|ů)?\b|jedov|otr[aá]v|яд(а|у|ом|ы)?\b|ядов|отрав)|毒",
    "disease": r"\b(diseas|plague|fever|nemoc|nákaz|болезн|зараз|чум)|[病疫]",
    "fear": r"\b(fear|terror|dread|strach|hrůz|děs(u|em)?\b|страх|ужас)|[恐怖]",
    "fall": r"\b(fall|pád(u|y|em)?\b|паден)|落下|転落",
    "water": r"\b(water|drown|vod[aěuoyn]|u?tonu|utop|вод[аеуоы]|утоп)|[水溺]",
    "magic": r"\b(magi|spell|kouz|маги|закл[яи]|чар)|[魔呪]",
}
"""Each common danger, with the words that name it in the four languages."""

_TOPICS: Final = {
    "boats": r"\b(boat|raft|rowing|sail|lo[dď]|člun|vor(u|y|em)?\b|vesl|лод|плот(ы|а|ом)?\b|греб)|[舟船筏]",
    "riding": r"\b(rid[ei]|horseback|mounted|jízd|sedl[aeo]|верхо|седл|скач)|乗馬|騎",
    "climbing": r"\b(climb|šplh|lez[ení]|лаз[аи]|лез[тье]|караб)|登",
    "swimming": r"\b(swim|plav[aá]|плав[аь]|плыт)|泳",
    "sneaking": r"\b(sneak|stalk|stealth|hiding|plíž|[us]kr[yý]|краст|крад|скрыт|подкра|пря[чт])|[忍隠]",
    "tracking": r"\b(track|stop(ov|y|u)|высле|след(ы|ам|у)?\b)|追跡|足跡",
    "flaws": r"\b(flaw|hollow|crack|vad[ayu]\b|dutin|prasklin|изъян|пустот|трещин)|ひび|空洞",
    "haggling": r"\b(haggl|bargain|smlouv[aá][nt]|торг)|値切|商談",
    "lying": r"\b(lie|lies|lying|bluff|deceive|lh[aá][nt]í?|lež|klam|обман\w*|ложь|лгать|врать)\b|嘘",
    "accusing": r"\b(accus|obvi[nň]|obžal|обвин)|告発",
    "staves": r"\b(crook|staff|stave|hůl|holí|berl[aouy]|посох)|杖",
    "dust": r"\b(sand\b|ash(es)?\b|dust|pís[ek]k?|popel|песо?к|зол[аоуы]й?\b|пепе?л)|[砂灰]",
}
"""The same for what a roll is commonly about."""


class Occasion(Struct, frozen=True, gc=False):
    """What a rule's conditions can tell of a roll, besides the way in which it is made.

    kinds: the values of the tag `roll`.
    about: what is being done, in somebody's words. dangers: what is being withstood.
    against, attack: the attribute of the action that is being withstood, and the values of its tag.
    """

    kinds: tuple[str, ...] = ()
    other: Character | None = None
    about: Words = ""
    against: Attribute | None = None
    dangers: tuple[Words, ...] = ()
    companion: Character | None = None
    targets: int = 0
    tags: tuple[str, ...] = ()
    attack: tuple[str, ...] = ()


NO_OCCASION: Final = Occasion()
NO_RULES: Final = Found()


def ask(
    state: State,
    character: Character,
    moment: str,
    way: Way | None = None,
    occasion: Occasion = NO_OCCASION,
    seat: Seat | None = None,
    also: Iterable[Granted] = (),
    deed: str = "",
) -> Found:
    """The character's rules at that moment. With a `seat`, as far as that seat can know."""
    if not (also or has_rules(state, character, moment)):
        return NO_RULES
    other = occasion.other
    found = ask_rules(
        state,
        character,
        moment,
        lambda kinds: _tags(kinds, character, way, occasion),
        other=other if other is None or seat is None or other.shows_numbers_to(seat) else None,
        using=way.label if way else None,
        also=also,
        seat=seat,
        deed=deed,
    )
    for each in found.applied + found.offered if way and character.items else ():
        if way and type(each.line) is Item:
            return replace(found, applied=_in_hand(found.applied, way), offered=_in_hand(found.offered, way))
    return found


def _in_hand(rules: tuple[Applied, ...], way: Way) -> tuple[Applied, ...]:
    return tuple(
        [
            each
            for each in rules
            if type(line := each.line) is not Item
            or line.kind not in _HELD
            or line_key(line.name) == way.tool
        ]
    )


def withstanding(attacker: Character, way: Way, occasion: Occasion = NO_OCCASION) -> Occasion:
    """The occasion as it is for somebody who withstands the attacker's way."""
    dangers, attack = _nature_of(way, attacker.items)
    return replace(occasion, other=attacker, against=way.attribute, dangers=dangers, attack=attack)


@lru_cache(maxsize=1024)
def _nature_of(way: Way, items: tuple[Item, ...]) -> tuple[tuple[Words, ...], tuple[str, ...]]:
    tool = named(items, way.tool)
    return (way.label, way.nature, tool.nature if tool else "", "magic" if way.spell else ""), _attack(
        way, tool
    )


def _attack(way: Way, tool: Item | None) -> tuple[str, ...]:
    if way.spell:
        return ("spell",)
    if tool and tool.kind in _REACH:
        return tool.kind, *_REACH[tool.kind]
    return ("ranged",) if way.key == "shooting" else ("close",) if way.attribute == "body" else ()


def _tags(kinds: frozenset[str], character: Character, way: Way | None, occasion: Occasion) -> list[str]:
    """A text gives hundreds of tags, so those are made only of the `kinds` that a rule names."""
    tags = [f"roll:{kind}" for kind in occasion.kinds] if "roll" in kinds else []
    tags += occasion.tags
    if way:
        tags += _way_tags(way, character.items, "about" in kinds)
    if occasion.about and "about" in kinds:
        tags += _mentions("about", occasion.about)
    if occasion.against and ("against" in kinds or "attack" in kinds):
        tags += (f"against:{occasion.against}", *(f"attack:{kind}" for kind in occasion.attack))
    for danger in occasion.dangers if "danger" in kinds else ():
        tags += _mentions("danger", danger)
    if (companion := occasion.companion) and "companion" in kinds:
        tags += [f"companion:{name}" for name in _names_of(companion)]
        if isinstance(character, Creature) and companion.id == character.master:
            tags.append("companion:master")
        if isinstance(companion, Creature) and companion.master == character.id:
            tags.append("companion:helper")
    return tags


@lru_cache(maxsize=1024)
def _way_tags(way: Way, items: tuple[Item, ...], with_topics: bool) -> tuple[str, ...]:
    tags = [f"way:{way.key}", f"way:{way.profession}", f"way:{way.tool}", f"attribute:{way.attribute}"]
    if tool := named(items, way.tool):
        tags += [f"weapon:{kind}" for kind in (tool.kind, *_REACH.get(tool.kind, ()))]
    if with_topics:
        tags += _mentions("about", way.label) + (_mentions("about", tool.name) if tool else ())
    if way.spell:
        tags.append("roll:spell")
    return tuple(tags)


@lru_cache(maxsize=2048)
def _mentions(kind: str, words: Words) -> tuple[str, ...]:
    """The tags that a text bears out."""
    found = set(_phrases(words))
    whole, common = " ".join(_versions(words)).lower(), _DANGERS if kind == "danger" else _TOPICS
    found.update(key for key, stems in common.items() if re.search(stems, whole))
    return tuple([f"{kind}:{phrase}" for phrase in found])


def _versions(words: Words) -> tuple[str, ...]:
    if isinstance(words, Translations):
        return words.en, words.ru, words.cs, words.ja
    return (words,) if isinstance(words, str) else ()


@lru_cache(maxsize=1024)
def _phrases(words: Words) -> frozenset[str]:
    """What a rule may call a text by: up to three of its words, or how one begins, with a capital or not."""
    found: set[str] = set()
    for text in _versions(words):
        spans = [each.span() for each in re.finditer(r"\w+", text[:200])]
        for place, (start, end) in enumerate(spans):
            found.update(text[start:last] for _, last in spans[place : place + 3])
            found.update(text[start:stop] for stop in range(start + 3, end))
            if text[start] >= "\u3040":
                # Japanese has no spaces between its words.
                found.update(text[at : min(end, at + n)] for at in range(start, end) for n in range(1, 7))
        found.add(text)
    return frozenset(form for each in found if each for form in (each, each.lower(), each.capitalize()))


def topics_to_declare(character: Character) -> list[Words]:
    """What its abilities are about that none of its activities or gear names, so that an intent has to."""
    if not (topics := _topics_in(character.abilities)):
        return []
    names = [each.name for each in character.activities] + [each.name for each in character.items]
    covered = {tag for name in names for tag in _mentions("about", name)}
    return [_TOPIC_LABELS.get(topic, topic) for topic in topics if f"about:{topic}" not in covered]


@by_identity
def _topics_in(abilities: tuple[Ability, ...]) -> list[str]:
    tags = [tag for each in abilities for rule in each.rules for tag in (*rule.when.all, *rule.when.any)]
    return list(dict.fromkeys([tag.removeprefix("about:") for tag in tags if tag.startswith("about:")]))


def _names_of(character: Character) -> Iterable[str]:
    sort = character.sort if isinstance(character, Creature) else getattr(character, "race", "")
    return chain(_phrases(character.name), _phrases(sort))


def _standing(character: Character) -> list[str]:
    facts = ["scarred"] if character.scars else []
    if character.threat >= SERIOUS_THREAT:
        facts.append("threatened")
    if character.items and _is_armoured(character.items):
        facts.append("armoured")
    if character.footing and character.footing.acted:
        facts.append("acted")
    return facts


@by_identity
def _is_armoured(items: tuple[Item, ...]) -> bool:
    return any(item.kind in ARMOUR_WEIGHTS and item.works for item in items)


def _self(state: State, owner: Character, other: object) -> list[str]:
    return [*_standing(owner), "advantaged"] if owner.advantage else _standing(owner)


def _other(state: State, owner: Character, other: Character | None) -> list[str]:
    if other is None:
        return []
    facts = _standing(other)
    if other.body > owner.body:
        facts.append("bigger")
    if other.with_party == owner.with_party:
        facts.append("friend")
    return facts


@remembered
def _odds_by_side(state: State) -> dict[bool, list[str]]:
    sides = [each.with_party for each in participants(state)]
    return {side: _odds_of(sides.count(side), sides.count(not side)) for side in (True, False)}


def _odds_of(own: int, foes: int) -> list[str]:
    facts = {"outnumbered": own < foes, "two-to-one": 0 < 2 * foes <= own, "alone": own <= 1}
    return [fact for fact, holds in facts.items() if holds]


def _odds(state: State, owner: Character, other: object) -> list[str]:
    return _odds_by_side(state)[owner.with_party]


def _time(state: State, owner: object, other: object) -> tuple[str, ...]:
    return ("conflict", "first-round")[: {0: 0, 1: 2}.get(conflict_of(state).round, 1)]


def own_ways(owner: object) -> dict[str, Text]:
    if not isinstance(owner, Character):
        return {}
    tools = [each.tool for each in owner.activities]
    items = [item for item in owner.items if item.kind in _HELD or line_key(item.name) in tools]
    names = [*(a.name for a in owner.activities), *(i.name for i in items)]
    listed = owner.listed_skills if isinstance(owner, Creature) and not owner.network else ()
    return {key: skill_name(key) for key in listed} | {line_key(name): name for name in names}


def labels(stem: str, values: Iterable[str]) -> dict[str, Words]:
    return {value: msg(f"drd2-{stem}-{value}") for value in values}


ATTRIBUTE_LABELS: Final = labels("word", ATTRIBUTES)
_TOPIC_LABELS: Final = labels("topic", _TOPICS)
_WEAPONS: Final = labels("weapon-is", ("close", "ranged")) | labels("cell", WEAPON_MANEUVERS)
_STANDINGS: Final = ("scarred", "threatened", "armoured", "acted")
_ROLLS: Final = ("action", "counter", "guard", "test", "challenge", "ambush", "spell")

TAGS: Final = (
    TagKind("way", labels("word", PROFESSIONS), own=own_ways, rivals=(PROFESSIONS,), subject=True),
    TagKind("about", _TOPIC_LABELS, free=True, subject=True),
    TagKind("weapon", _WEAPONS, single=True, implies=_REACH, subject=True),
    TagKind("attribute", ATTRIBUTE_LABELS, single=True, subject=True),
    TagKind(
        "roll",
        labels("roll-is", _ROLLS),
        rivals=(
            ("action", "counter", "challenge"),
            ("test", "counter", "challenge", "ambush"),
            ("test", "outcome:draw"),
        ),
        implies={"guard": ("counter",), "ambush": ("action",)},
        subject=True,
    ),
    TagKind("product", labels("product-is", ("item", "trap")), single=True, subject=True),
    TagKind("against", ATTRIBUTE_LABELS, single=True),
    TagKind(
        "attack",
        labels("attack-is", (*_WEAPONS, "spell")),
        single=True,
        implies={**_REACH, "spell": ("danger:magic",)},
    ),
    TagKind("danger", labels("danger", _DANGERS), free=True),
    TagKind("outcome", labels("ends-in", ("success", "failure", "draw")), single=True),
    TagKind("exhausted", labels("who-is", ("self", "other"))),
    TagKind(
        "maneuver",
        {each: word(each) for each in (*KNACKS, "rozsahle", "obrana")},
        implies={"obrana": ("roll:counter",)},
    ),
    TagKind("self", labels("self-is", (*_STANDINGS, "advantaged")), read=_self),
    TagKind("other", labels("other-is", (*_STANDINGS, "bigger", "friend")), read=_other, facing=True),
    TagKind(
        "sort", free=True, facing=True, read=lambda state, owner, other: _names_of(other) if other else ()
    ),
    TagKind(
        "companion",
        labels("companion-is", ("master", "helper")),
        rivals=(("master", "helper"),),
        implies=dict.fromkeys(("master", "helper"), ("roll:guard", "roll:counter")),
        free=True,
    ),
    TagKind("cost", labels("cost-of", ("exhaustion", "attempt")), single=True),
    TagKind(
        "odds",
        labels("odds-are", ("outnumbered", "two-to-one", "alone")),
        rivals=(("outnumbered", "two-to-one"), ("alone", "two-to-one")),
        read=_odds,
    ),
    TagKind(
        "time",
        labels("time-is", ("conflict", "first-round")),
        implies={"first-round": ("conflict",)},
        read=_time,
    ),
)
