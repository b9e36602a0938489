"""Threats in a spreadsheet, and what else files need to know of Torg."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from stolik.core import (
    BadInput,
    Cell,
    Column,
    CreatureTable,
    Files,
    Words,
    msg,
    replace,
    say,
    translated,
    whole_number,
    with_line,
)
from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.character import AT_REST, Threat
from stolik.games.torg.characters.gear import Armour, Power, SheetEntry
from stolik.games.torg.characters.traits import ATTRIBUTES, DEFENSES, LABELS, SKILLS
from stolik.games.torg.files import entry_cells, stat_blocks, summaries
from stolik.games.torg.files.details import IN_CELLS, read_details, with_details, write_details
from stolik.games.torg.files.foundry.actors import FoundryActors
from stolik.games.torg.files.printed import LABELLED, SPECIAL, read_printed
from stolik.games.torg.files.totals import ANYWHERE, with_totals
from stolik.games.torg.reality.cosms import AXIOMS_OF, COSM_LABELS
from stolik.games.torg.upkeep import decks_replaced

_ARMOUR = msg("torg-column-armour")
# These have a column each. The rarer ones are written together in one cell, and read from either.
_SKILLS = (
    *DEFENSES,
    *("persuasion", "streetwise", "fire-combat", "missile-weapons", "stealth", "vehicles", "lockpicking"),
    *("find", "first-aid", "scholar", "science", "survival", "magic", "willpower", "reality", "faith"),
)
_AS_WRITTEN = ("name", "notes", "possibilities", "group", "weapons", "perks", "powers", "size", "cosm")
_MOST_ADDS = 20
_COUNT = whole_number(0, 99)
_COUNT_OR_NONE = whole_number(0, 99, dash=True)


class Threats(CreatureTable[Threat]):
    """A table of threats. Skills, Toughness, Shock and move are totals; a blank one is derived."""

    kind = Threat
    columns = (
        *(Column(key, LABELS[key], whole_number(1, 40), aliases=(key[:3],)) for key in ATTRIBUTES),
        Column("toughness", msg("torg-column-toughness"), stat_blocks.read_toughness, aliases=("tough",)),
        Column("armour", _ARMOUR, _COUNT_OR_NONE, aliases=("armor",)),
        Column("shock", msg("torg-column-shock"), stat_blocks.read_shock),
        Column("wounds", msg("torg-counter-wounds"), whole_number(0, 9, dash=True)),
        Column("move", msg("torg-column-move"), _COUNT),
        Column("possibilities", msg("torg-counter-possibilities"), stat_blocks.read_possibilities),
        Column("weapons", msg("torg-column-weapons"), entry_cells.read_weapons),
        Column("powers", msg("torg-column-powers"), entry_cells.read_powers),
        Column("perks", msg("torg-column-perks"), entry_cells.read_perks),
        Column("group", msg("torg-column-group")),
        *(Column(skill, LABELS[skill], _COUNT_OR_NONE) for skill in _SKILLS),
        Column("own_skills", msg("torg-column-own-skills"), entry_cells.read_own_skills),
        Column("rare_skills", msg("torg-column-rare-skills"), stat_blocks.read_skills),
        Column("cosm", msg("torg-ui-cosm")),
        Column("details", msg("torg-column-details"), read_details),
    )
    also_read = (
        Column("skills", msg("torg-column-skills"), stat_blocks.read_skills),
        Column("size", msg("torg-rule-size")),
        *(Column(skill, LABELS[skill], _COUNT_OR_NONE) for skill in SKILLS if skill not in _SKILLS),
    )

    printed = LABELLED
    printed_last = SPECIAL
    read_printed = staticmethod(read_printed)

    def interpret(
        self, cells: dict[str, Any], above: Sequence[Threat], warn: Callable[[Words], None]
    ) -> Mapping[str, Any]:
        return stat_blocks.interpret(cells, warn) | {"warn": warn}

    def read(self, cells: Mapping[str, Any]) -> Threat:
        scores: dict[str, Any] = {key: cells[key] for key in ATTRIBUTES}
        threat = Threat(
            **scores,
            **{key: cells[key] for key in _AS_WRITTEN if key in cells},
            skills=_adds(cells, SKILLS),
            own_skills=cells.get("own_skills", ()),
            wound_limit=cells.get("wounds", 0),
            axioms=AXIOMS_OF[cells.get("cosm", "core-earth")],
        )
        threat = _with_armour(
            with_details(threat, cells.get("details", {}), cells["warn"]), cells.get("armour")
        )
        return with_totals(
            threat, toughness=cells.get("toughness"), shock=cells.get("shock"), move=cells.get("move")
        )

    def write(self, creature: Threat, language: str) -> Mapping[str, Cell]:
        totals = {
            skill: getattr(creature, SKILLS[skill]) + adds for skill, adds in creature.skills.items() if adds
        }
        entries = {key: entry_cells.write_entries(getattr(creature, key), language) for key in IN_CELLS}
        return {
            **{key: getattr(creature, key) for key in ATTRIBUTES},
            "toughness": by_itself(creature).toughness(ANYWHERE),
            "armour": 0 if (best := _best_armour(creature)) is None else creature.armour[best].bonus,
            "shock": by_itself(creature).shock_limit(ANYWHERE),
            "wounds": creature.wound_limit,
            "move": by_itself(creature).move(ANYWHERE),
            "possibilities": creature.possibilities,
            "group": creature.group,
            **{skill: total for skill, total in totals.items() if skill in _SKILLS},
            "rare_skills": ", ".join(
                f"{say(LABELS[skill], language)} {total}"
                for skill, total in totals.items()
                if skill not in _SKILLS
            ),
            **entries,
            "cosm": COSM_LABELS[creature.cosm] if creature.cosm else None,
            "details": write_details(creature, _read_back(entries, creature.strength), language),
        }


def _read_back(entries: Mapping[str, str], strength: int) -> dict[str, Sequence[SheetEntry]]:
    return {
        "weapons": [written(strength) for written in entry_cells.read_weapons(entries["weapons"])],
        "powers": entry_cells.read_powers(entries["powers"]),
        "perks": entry_cells.read_perks(entries["perks"]),
        "own_skills": entry_cells.read_own_skills(entries["own_skills"]),
    }


def _best_armour(threat: Threat) -> int | None:
    """The place of the one whose bonus the column of armour has."""
    counting = [
        at
        for at, piece in enumerate(threat.armour)
        if not (piece.stowed or piece.adds or piece.form == "shield")
    ]
    return max(counting, key=lambda at: threat.armour[at].bonus, default=None)


def _with_armour(threat: Threat, bonus: int | None) -> Threat:
    if (best := _best_armour(threat)) is None:
        plain = [Armour(name=translated(_ARMOUR), bonus=bonus)] if bonus else []
        return replace(threat, armour=(*threat.armour, *plain))
    piece = threat.armour[best] if bonus is None else replace(threat.armour[best], bonus=bonus)
    return replace(threat, armour=with_line(threat.armour, best, piece))


def _adds(cells: Mapping[str, Any], skills: Mapping[str, str]) -> dict[Any, int]:
    """`skills` has each one's attribute."""
    adds = {skill: cells[skill] - cells[attribute] for skill, attribute in skills.items() if cells.get(skill)}
    for skill, amount in adds.items():
        if not 0 <= amount <= _MOST_ADDS:
            low, label = cells[skills[skill]], LABELS[skill]
            raise BadInput(msg("torg-cell-not-a-total", skill=label, low=low, high=low + _MOST_ADDS))
    return {skill: amount for skill, amount in adds.items() if amount}


FILES = Files(
    language="ja",
    creatures=Threats(),
    importers=(FoundryActors(),),
    cautions=decks_replaced,
    numbers=summaries.numbers,
    is_power=lambda line: isinstance(line, Power),
    gear=("weapons", "armour", "items"),
    handed_on=summaries.handed_on,
    of_one_table=(
        *(f"{kind}.{field}" for kind in ("hero", "threat") for field in AT_REST),
        *(f"hero.{field}" for field in ("hand", "pool", "dealt", "pooled_in", "guard_earns_card")),
        *("cosm-card.held_by", "cosm-card.spent_by", "cosm-card.waiting"),
        *("destiny.drawn", "destiny.discarded", "drama.turned"),
    ),
)
