"""Creatures in a spreadsheet, and what else files need to know of the game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from stolik.core import Cell, Column, CreatureTable, Files, Words, joined, msg, prose, replace, whole_number
from stolik.games.drd2.characters.sheet_lines import Activity, Item
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.files import bestiary
from stolik.games.drd2.files.list_cells import read_abilities, read_gear, write_ability, write_item
from stolik.games.drd2.terms import ATTRIBUTES
from stolik.games.drd2.ui.screens.sheets.entries import of_activity, of_item


class Creatures(CreatureTable[Creature]):
    kind = Creature
    columns = (
        Column(
            "characteristic", msg("drd2-column-characteristic"), bestiary.read_characteristic, required=True
        ),
        Column("sudba", msg("drd2-column-sudba"), whole_number(0, 99), required=True, aliases=("fate",)),
        *(Column(key, bestiary.LIMITS[key], bestiary.read_limit, required=True) for key in ATTRIBUTES),
        Column("skills", msg("drd2-column-skills"), prose),
        Column("abilities", msg("drd2-column-abilities"), read_abilities, aliases=("zvláštní schopnosti",)),
        Column("items", msg("drd2-column-gear"), read_gear, aliases=("výbava",)),
        Column("vulnerable", msg("drd2-column-vulnerable")),
        Column("invulnerable", msg("drd2-column-invulnerable")),
    )
    also_read = bestiary.COLUMNS

    def interpret(
        self, cells: dict[str, Any], above: Sequence[Creature], warn: Callable[[Words], None]
    ) -> Mapping[str, Any]:
        return bestiary.interpret(cells, above, warn)

    def read(self, cells: Mapping[str, Any]) -> Creature:
        return Creature(**cells)

    def write(self, creature: Creature, language: str) -> Mapping[str, Cell]:
        return {column.key: getattr(creature, column.key) for column in self.columns} | {
            "characteristic": bestiary.write_characteristic(creature, language),
            "abilities": "\n".join(write_ability(ability, language) for ability in creature.abilities),
            "items": "; ".join(write_item(item, language) for item in creature.items),
        }


def _numbers(thing: Any) -> Iterator[Words]:
    figures: list[tuple[Words, object]] = []
    if isinstance(thing, Creature):
        figures += [(msg(f"drd2-column-{key}"), getattr(thing, key)) for key in ("characteristic", "sudba")]
    if isinstance(thing, Character):
        figures += [(bestiary.LIMITS[key], thing.limit(key)) for key in ATTRIBUTES]
    elif isinstance(thing, Item):
        yield from filter(None, [of_item(thing).facts])
        figures += [(msg("drd2-ui-price"), thing.price)] if thing.price else []
    elif isinstance(thing, Activity):
        yield of_activity(thing).facts
    yield from (joined((label, str(value)), " ") for label, value in figures)


_OF_A_HELPER = ("master", "network", "bond", "bond_limit", "bond_scars", "scars")

FILES = Files(
    language="cs",
    creatures=Creatures(),
    numbers=_numbers,
    is_power=lambda line: isinstance(line, Activity) and line.spell is not None,
    gear=("items",),
    handed_on=lambda line: replace(line, damaged=False) if isinstance(line, Item) else line,
    references={"creature.master": Hero, "trap.maker": Character},
    of_one_table=("hero.footing", "creature.footing", "creature.spent", "creature.following"),
    ties=(*(f"creature.{field}" for field in _OF_A_HELPER), "trap.maker"),
)
