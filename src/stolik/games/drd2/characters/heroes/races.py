"""The races: each one's three cultures and five abilities, and the family weapon."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from stolik.core import BadInput, Clause, Translations, Words, joined, msg, replace, translated
from stolik.games.drd2.abilities.patterns import deed, family_weapon, rule
from stolik.games.drd2.characters.heroes.lineage import Lineage, Race
from stolik.games.drd2.characters.sheet_lines import Ability


class Gift(NamedTuple):
    """A race's ability. `kind` is the key of the pattern that it follows."""

    kind: str
    rule: Clause

    @property
    def has_text(self) -> bool:
        """Whether it takes words to say when, or for what, it is used."""
        return self.rule.optional or self.rule.on == "use"


class People(NamedTuple):
    """`cultures` gives the ability that each suggests."""

    cultures: Mapping[str, str]
    gifts: Mapping[str, Gift]


def _scars(attribute: str, when: str = "", *, optional: bool = False) -> Gift:
    return Gift("richer-scars", rule("roll", deed("richer-scar", attribute, 1), when=when, optional=optional))


def _healing(attribute: str) -> Gift:
    return Gift(
        "own-healing", rule("healing", deed("cheaper-healing", amount=1), when=f"attribute:{attribute}")
    )


def _talent(when: str) -> Gift:
    return Gift("talent", rule("roll", deed("maneuvers", amount=2), when=when))


_FACT: Final = Gift("declare-fact", rule("use", deed("declare-fact"), cost=1, pay="soul"))
_SENSE: Final = Gift("sense", rule("use", deed("test", "soul")))
_HIDE: Final = Gift("natural-protection", rule("exhaustion", deed("discount", amount=1), when="against:body"))

RACES: Final[Mapping[Race, People]] = {
    "human": People(
        {"kingdom": "service", "settlers": "kin", "barbarians": "saddle"},
        {
            "pride": _scars("influence"),
            "service": _scars("any", optional=True),
            "saddle": _talent("about:riding"),
            "market": _talent("about:haggling"),
            "kin": _FACT,
        },
    ),
    "elf": People(
        {"hills": "memory", "forest": "bow", "night": "leaves"},
        {
            "sorrow": _scars("soul"),
            "grace": _healing("influence"),
            "bow": _talent("weapon:bow"),
            "leaves": _talent("about:sneaking"),
            "memory": _FACT,
        },
    ),
    "dwarf": People(
        {"deep": "dark", "mountain": "oath", "lone": "knit"},
        {
            "oath": _scars("any", optional=True),
            "knit": _healing("body"),
            "stomach": _talent("danger:poison"),
            "dark": _SENSE,
            "masonry": _FACT,
        },
    ),
    "hobbit": People(
        {"horde": "small", "settled": "cheer", "wandering": "pocket"},
        {
            "small": _scars("any", "other:bigger"),
            "cheer": _healing("soul"),
            "heart": _talent("danger:fear"),
            "nose": _SENSE,
            "pocket": _FACT,
        },
    ),
    "kroll": People(
        {"bound": "hide", "border": "club", "wild": "fury"},
        {
            "fury": _scars("body"),
            "hide": _HIDE,
            "club": _talent("weapon:blunt"),
            "ears": _SENSE,
            "lairs": _FACT,
        },
    ),
}


def check_lineage(lineage: Lineage) -> None:
    if lineage.race is None:
        if lineage.culture or lineage.ability:
            raise BadInput(msg("drd2-error-race-needed"))
        return
    cultures, gifts = RACES[lineage.race]
    if lineage.culture not in (None, *cultures) or lineage.ability not in (None, *gifts):
        raise BadInput(msg("drd2-error-not-of-race"))


def race_name(lineage: Lineage) -> Translations | None:
    if lineage.race is None:
        return None
    names: list[Words] = [msg(f"drd2-race-{lineage.race}")]
    names += [msg(f"drd2-culture-{lineage.culture}")] if lineage.culture else []
    return translated(joined(names, " · "))


def ability_of(lineage: Lineage) -> Ability | None:
    """The line for the sheet, which can then be changed like any other."""
    if lineage.weapon:
        return Ability(
            name=translated(msg("drd2-pattern-family-weapon")), rules=(family_weapon(lineage.weapon),)
        )
    if lineage.race is None:
        return None
    cultures, gifts = RACES[lineage.race]
    if (key := lineage.ability or cultures.get(lineage.culture or "")) is None:
        return None
    clause, name = gifts[key].rule, translated(msg(f"drd2-gift-{key}"))
    if not gifts[key].has_text:
        return Ability(name=name, rules=(clause,))
    text = translated(msg(f"drd2-gift-{key}.text"))
    if clause.optional:
        return Ability(name=name, text=text, rules=(clause,))
    return Ability(name=name, rules=(replace(clause, do=(replace(clause.do[0], text=text),)),))
