"""Plans that are kept: most sheets plan an attempt alike, however a conflict goes."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from operator import attrgetter
from typing import Final, TypeVarTuple

from msgspec import Struct

from stolik.core import Clause, State, effects_on
from stolik.games.drd2.abilities.boons import BEFORE_THE_DICE
from stolik.games.drd2.abilities.tags import TAGS
from stolik.games.drd2.actions.kit import hampering
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Effect, Item
from stolik.games.drd2.characters.sheets import LEFT, Character, Creature, Hero
from stolik.games.drd2.records import Options

Args = TypeVarTuple("Args")
Planner = Callable[[State, Character, tuple[Character, ...], *Args], ContestSide]

_MOST_PLANS: Final = 4096
_MOST_SHEETS: Final = 1024

_UNREAD: Final = frozenset(
    (
        *("threat", "advantage", "out", "footing", *LEFT.values(), "sudba", "spent", "money", "materials"),
        *("scene", "gone", "away", "core_portrait", "core_zone", "notes", "gm_notes", "trait", "lineage"),
        *("experience", "advances", "following", "bond", "bond_limit", "bond_scars", "payment", "wage"),
        "scars",
    )
)
"""The fields of a character that no steady plan reads, but for the scars that hamper something.

Any other field tells two sheets apart.
"""
_UNREAD_AND_PROFESSIONS: Final = _UNREAD | {"professions"}
_FROM_THE_ASKER: Final = {kind.key for kind in TAGS if kind.read is None}


class _Sheet(Struct, eq=False, gc=False):
    """Stands for all the records that a plan cannot tell apart.

    It is `steady` if none of its rules for an attempt looks at the table, or has a cost or uses.
    """

    steady: bool


def _is_steady(rule: Clause) -> bool:
    kinds = {tag.partition(":")[0] for tag in (*rule.when.all, *rule.when.any, *rule.when.none)}
    return rule.on not in BEFORE_THE_DICE or (kinds <= _FROM_THE_ASKER and not (rule.cost or rule.uses))


@lru_cache(maxsize=_MOST_SHEETS)
def _sheet(lines: tuple[Ability | Item | Activity | Effect, ...], is_helper: bool, *_: Hashable) -> _Sheet:
    """A helper may have rules from its hero."""
    return _Sheet(not is_helper and all(_is_steady(rule) for line in lines for rule in line.rules))


@cache
def _all_but(fields: frozenset[str], kind: type[Character]) -> Callable[[Character], tuple[Hashable, ...]]:
    return attrgetter(*[field for field in kind.__struct_fields__ if field not in fields])


def _look_up(one: Character) -> _Sheet:
    lines = (*one.abilities, *one.items, *one.activities, *one.effects)
    is_helper = type(one) is Creature and one.master is not None
    levels = tuple(one.professions.items()) if type(one) is Hero else ()
    return _sheet(
        lines, is_helper, levels, hampering(one.scars), _all_but(_UNREAD_AND_PROFESSIONS, type(one))(one)
    )


# For each id, the last record that was met, what a plan reads of it, and its sheet.
_latest: dict[str, tuple[Character, object, _Sheet]] = {}


def _sheet_of(one: Character) -> _Sheet:
    """To see that a record differs from the last only in its numbers is quicker than to look it up."""
    last = _latest.get(one.id)
    if last and last[0] is one:
        return last[2]
    read = _all_but(_UNREAD, type(one))(one), one.scars and hampering(one.scars)
    if last is None and len(_latest) >= _MOST_SHEETS:
        _latest.clear()
    sheet = last[2] if last and last[1] == read else _look_up(one)
    _latest[one.id] = one, read, sheet
    return sheet


def kept_plan(planner: Planner[*Args]) -> Planner[*Args]:
    """For a function that plans a character's attempt, given all the others concerned and hashable values.

    Of the state it may read the options, the character's rules and effects, and which weapons it has used.
    Whether the attempt can be paid for is not its business.
    """
    plans: dict[Hashable, ContestSide] = {}

    @wraps(planner)
    def recall(
        state: State, character: Character, others: tuple[Character, ...], *args: *Args
    ) -> ContestSide:
        sheet = _sheet_of(character)
        if not sheet.steady or effects_on(state, character.id):
            return planner(state, character, others, *args)
        used = character.footing.weapons if character.footing else ()
        key = (sheet, used, state.one(Options), args, *map(_sheet_of, others))
        if (side := plans.get(key)) is None:
            side = planner(state, character, others, *args)
            # A spell's strength is held against a limit, which every scar lowers.
            if not (side.way.spell and side.way.spell.strength):
                if len(plans) >= _MOST_PLANS:
                    plans.clear()
                plans[key] = side
        return side

    return recall
