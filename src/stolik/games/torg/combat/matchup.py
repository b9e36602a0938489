"""All that the numbers of a test hang on, as one object that stays the same from round to round."""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any, Final, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from stolik.core import CoreEffect, State, empty_state
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.abilities.on_tests import Ruled, has_steady_rules
from stolik.games.torg.arms.house_numbers import house_numbers
from stolik.games.torg.characters.character import Character
from stolik.games.torg.records import options_of, zone_of
from stolik.games.torg.skill_tests.open_test import OpenTest

T = TypeVar("T", bound=OpenTest)

_ON_THE_SHEET: Final = slice(Character.__struct_fields__.index("shock"))
_SHEET: Final = Character.__struct_fields__[_ON_THE_SHEET]
_OF_TARGET: Final = ("id", "status", "vulnerable", "prone", "disconnected")
_OF_ACTOR: Final = (*_OF_TARGET, "wounds", "stymied", "aiming")
_FACTS_OF_ACTOR, _FACTS_OF_TARGET = attrgetter(*_OF_ACTOR), attrgetter(*_OF_TARGET)

_MOST_KNOWN: Final = 1024
_MOST_KEPT: Final = 16
_known: dict[Hashable, "Matchup"] = {}


class Kept(Struct, Generic[T], frozen=True):
    """A test that is not rolled yet, and what `prepared` makes of it: the one that is `ready`, and `ruled`.

    If its rules must be asked at the table, that is the same test, with nothing ruled.
    `approvals` are those of its `Plan`, if it has one.
    """

    test: T
    ready: T
    ruled: Sequence[Ruled]
    approvals: tuple[str, ...]


class Matchup:
    """A `state` with only an actor, its targets, the zone and the table's options, and what that came to.

    Of what changes in play, the characters have only the facts above. So nothing that is worked out on this
    state can go by anything else, and what is `kept` holds for as long as those facts and the sheets are the
    same. It is `steady` if the rules on a test come to the same on this state as at the table.
    """

    __slots__ = ("kept", "made_from", "state", "steady")

    def __init__(self, state: State, made_from: object, steady: bool) -> None:
        self.state = state
        self.made_from = made_from
        self.steady = steady
        self.kept: dict[Hashable, Kept[Any]] = {}

    def keep(self, key: Hashable, test: T, approvals: tuple[str, ...] = ()) -> Kept[T]:
        if len(self.kept) >= _MOST_KEPT:
            self.kept.clear()
        ready, ruled = prepared(self.state, test) if self.steady else (test, [])
        kept = self.kept[key] = Kept(test, ready, ruled, approvals)
        return kept


def matchup_of(state: State, actor: Character, target_ids: Iterable[str] = ()) -> Matchup:
    calm = not (actor.moved or state.all(CoreEffect))
    facts: tuple[Hashable, ...] = (calm, _FACTS_OF_ACTOR(actor))
    for weapon in actor.weapons:
        # What is in the key comes round again, as each shot does in every simulated fight.
        facts += (weapon.load,)
    options, zone, numbers = options_of(state), zone_of(state), house_numbers(state)
    made_from, targets = [options, zone, numbers, astuple(actor)[_ON_THE_SHEET]], []
    for target_id in target_ids:
        targets.append(target := state.get(Character, target_id))
        facts += _FACTS_OF_TARGET(target)
        made_from.append(astuple(target)[_ON_THE_SHEET])
    if (known := _known.get(facts)) is None or known.made_from != made_from:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        sheets = [*[_with_only(one, _OF_TARGET) for one in targets], _with_only(actor, _OF_ACTOR)]
        small = empty_state(options, zone, *sheets, *([numbers] if numbers else []))
        known = _known[facts] = Matchup(small, made_from, calm and all(map(has_steady_rules, sheets)))
    return known


def _with_only(one: Character, facts: tuple[str, ...]) -> Character:
    return type(one)(**{field: getattr(one, field) for field in (*_SHEET, *facts)})
