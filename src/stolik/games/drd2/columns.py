"""Creatures in a spreadsheet, and what else files need to know of the game."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from stolik.core import (
    BadInput,
    Cell,
    Column,
    CreatureTable,
    Files,
    enquote,
    msg,
    one_of,
    parts_of,
    prose,
    say,
    unquote,
    whole_number,
)
from stolik.games.drd2.entries import MOST_LINES, Ability, Item, ItemKind
from stolik.games.drd2.records import Character, Creature, Hero
from stolik.games.drd2.terms import ATTRIBUTES, HIGHEST_LEVEL, HIGHEST_LIMIT

_BETWEEN = ",;\n"
_WITH_TEXT = re.compile(r'("(?:[^"]|"")*+"|[^:"]++) *+:(.*)', re.DOTALL)
_WITH_KIND = re.compile(r"([^()]*+|\".*\" *+)\(([^()]*+)\)")
_KINDS = {kind: msg(f"drd2-cell-{kind}") for kind in get_args(ItemKind)}
_read_kind = one_of(_KINDS)


def _read_abilities(cell: str) -> tuple[Ability, ...]:
    """A line of the cell is `Name: what it does`, or names with commas between them."""
    abilities = []
    for line in cell.split("\n", MOST_LINES):
        if found := _WITH_TEXT.fullmatch(line):
            abilities.append(Ability(name=unquote(found[1].strip()), text=prose(found[2].strip())))
        else:
            abilities += [Ability(name=unquote(name)) for name in parts_of(line, _BETWEEN, MOST_LINES)]
    return tuple(abilities)


def _write_ability(ability: Ability, language: str) -> str:
    name, text = (
        enquote(ability.name, language, _BETWEEN + ":"),
        say(ability.text, language).replace("\n", " "),
    )
    return f"{name}: {text}" if text else name


def _read_item(part: str) -> Item:
    """`Axe (slashing)`. Brackets with anything else in them are part of the name."""
    if found := _WITH_KIND.fullmatch(part[:300]):
        with suppress(BadInput):
            return Item(name=unquote(found[1].strip()), kind=_read_kind(found[2]))
    return Item(name=unquote(part))


def _read_gear(cell: str) -> tuple[Item, ...]:
    return tuple(map(_read_item, parts_of(cell, _BETWEEN, MOST_LINES)))


def _write_item(item: Item, language: str) -> str:
    name = enquote(item.name, language, _BETWEEN + "()")
    return name if item.kind == "plain" else f"{name} ({say(_KINDS[item.kind], language)})"


class Creatures(CreatureTable[Creature]):
    kind = Creature
    columns = (
        Column(
            "characteristic", msg("drd2-column-characteristic"), whole_number(0, HIGHEST_LEVEL), required=True
        ),
        Column("sudba", msg("drd2-column-sudba"), whole_number(0, 99), required=True, aliases=("fate",)),
        *(
            Column(key, msg(f"drd2-column-{key}"), whole_number(0, HIGHEST_LIMIT, dash=True), required=True)
            for key in ATTRIBUTES
        ),
        Column("skills", msg("drd2-column-skills"), prose),
        Column("abilities", msg("drd2-column-abilities"), _read_abilities, aliases=("zvláštní schopnosti",)),
        Column("items", msg("drd2-column-gear"), _read_gear, aliases=("výbava",)),
        Column("vulnerable", msg("drd2-column-vulnerable")),
        Column("invulnerable", msg("drd2-column-invulnerable")),
    )

    def read(self, cells: Mapping[str, Any]) -> Creature:
        return Creature(**cells)

    def write(self, creature: Creature, language: str) -> Mapping[str, Cell]:
        return {column.key: getattr(creature, column.key) for column in self.columns} | {
            "abilities": "\n".join(_write_ability(ability, language) for ability in creature.abilities),
            "items": "; ".join(_write_item(item, language) for item in creature.items),
        }


FILES = Files(
    language="cs",
    creatures=Creatures(),
    references={"creature.master": Hero, "trap.maker": Character},
    of_one_table=("hero.footing", "creature.footing", "creature.spent", "creature.following"),
    ties=(
        *(
            f"creature.{field}"
            for field in ("master", "network", "bond", "bond_limit", "bond_scars", "scars")
        ),
        "trap.maker",
    ),
)
