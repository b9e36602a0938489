"""All that the numbers of an action hang on, as one object that stays the same from round to round."""

from collections.abc import Hashable, Iterable
from operator import attrgetter
from typing import Final

from msgspec.structs import astuple

from stolik.core import State, empty_state
from stolik.games.torg.arms.house_numbers import house_numbers
from stolik.games.torg.characters.character import Character
from stolik.games.torg.combat.action_plan import Plan
from stolik.games.torg.records import options_of, zone_of

_SHEET: Final = Character.__struct_fields__[: Character.__struct_fields__.index("shock")]
_OF_TARGET: Final = ("id", "status", "vulnerable", "prone", "disconnected")
_OF_ACTOR: Final = (*_OF_TARGET, "wounds", "stymied", "aiming")
_FACTS_OF_ACTOR, _FACTS_OF_TARGET = attrgetter(*_OF_ACTOR), attrgetter(*_OF_TARGET)
_LOAD: Final = attrgetter("load")

_MOST_KNOWN: Final = 1024
_MOST_PLANS: Final = 16
_known: dict[Hashable, "Matchup"] = {}


class Matchup:
    """A `state` with only an actor, its targets, the zone and the table's options, and what that came to.

    Of what changes in play, the characters have only the facts above. So nothing that is worked out on this
    state can go by anything else, and `plans` hold for as long as those facts and the sheets are the same.
    """

    __slots__ = ("made_from", "plans", "state")

    def __init__(self, state: State, made_from: object) -> None:
        self.state = state
        self.made_from = made_from
        self.plans: dict[Hashable, Plan] = {}

    def keep(self, key: Hashable, plan: Plan) -> None:
        if len(self.plans) >= _MOST_PLANS:
            self.plans.clear()
        self.plans[key] = plan


def matchup_of(state: State, actor: Character, target_ids: Iterable[str]) -> Matchup:
    # What is in the key comes round again, as each shot does in every simulated fight.
    facts: tuple[Hashable, ...] = (*_FACTS_OF_ACTOR(actor), *map(_LOAD, actor.weapons))
    options, zone, numbers = options_of(state), zone_of(state), house_numbers(state)
    made_from, targets = [options, zone, numbers, astuple(actor)[: len(_SHEET)]], []
    for target_id in target_ids:
        targets.append(target := state.get(Character, target_id))
        facts += _FACTS_OF_TARGET(target)
        made_from.append(astuple(target)[: len(_SHEET)])
    if (known := _known.get(facts)) is None or known.made_from != made_from:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        sheets = [*[_with_only(one, _OF_TARGET) for one in targets], _with_only(actor, _OF_ACTOR)]
        small = empty_state(options, zone, *sheets, *([numbers] if numbers else []))
        known = _known[facts] = Matchup(small, made_from)
    return known


def _with_only(one: Character, facts: tuple[str, ...]) -> Character:
    return type(one)(**{field: getattr(one, field) for field in (*_SHEET, *facts)})
