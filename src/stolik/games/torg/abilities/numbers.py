"""What abilities make of a character's numbers. They are derived each time, and never stored."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from operator import attrgetter
from typing import Final

from msgspec import Struct

from stolik.core import (
    Applied,
    Deed,
    Found,
    Seat,
    State,
    Term,
    When,
    ask_rules,
    by_identity,
    effects_on,
    empty_state,
    has_rules,
    remembered,
    replace,
)
from stolik.games.torg.abilities.asking import seat_of
from stolik.games.torg.characters.character import Character, shock_limit
from stolik.games.torg.characters.gear import Armour, Item, Perk, Power, Weapon
from stolik.games.torg.characters.protection import armour_against
from stolik.games.torg.characters.strikes import Strike
from stolik.games.torg.characters.traits import ATTRIBUTES, Own
from stolik.games.torg.records import CLOCK, Clock, Options, Zone, zone_of

_FIELDS: Final[dict[str, str]] = {
    **{str(attribute): str(attribute) for attribute in ATTRIBUTES},
    "toughness": "extra_toughness",
    "shock": "extra_shock",
    "move": "extra_move",
}
RAISED: Final = (*_FIELDS, "armour", "fatigue", "possibilities")
"""What the deed `raise` can change."""
_RAISING: Final = ("raise", "natural-armour")


class Lasting(Struct, frozen=True):
    """The rules that hold at all times, sorted for quick reading.

    `by_word` has those that change each number, secret ones last. `fields` and `armour` are their sum.
    Many bear neither `on_tests` nor `on_hits`, which then need not look at them.
    """

    found: Found
    by_word: dict[str, list[Applied]]
    fields: dict[str, int]
    armour: tuple[Armour, ...]
    immunities: list[tuple[Applied, Deed]]
    flight: int
    on_tests: bool
    on_hits: bool


@by_identity
def _sorted(rules: tuple[Applied, ...]) -> Lasting:
    found = Found(rules)
    by_word: dict[str, list[Applied]] = {}
    for applied in sorted(found.applied, key=_is_secret):
        for word in {deed.what or "armour" for deed in applied.deeds if deed.deed in _RAISING}:
            by_word.setdefault(word, []).append(applied)
    flight = max([deed.amount for _, deed in found.deeds("fly")], default=0)
    immunities = found.deeds("immune")
    on_tests = found.has("concentrate") or not by_word.keys().isdisjoint(ATTRIBUTES)
    on_hits = bool(immunities) or not by_word.keys().isdisjoint(("strength", "toughness", "armour"))
    return Lasting(found, by_word, *_sum_of(found.applied), immunities, flight, on_tests, on_hits)


def _is_secret(applied: Applied) -> bool:
    return applied.label is not applied.name


def _sum_of(rules: Iterable[Applied]) -> tuple[dict[str, int], tuple[Armour, ...]]:
    fields: dict[str, int] = {}
    armour = []
    for deed in [deed for applied in rules for deed in applied.deeds if deed.deed in _RAISING]:
        if deed.deed == "natural-armour" or deed.what == "armour":
            armour.append(Armour(name="", bonus=deed.amount, form="natural", adds=deed.deed == "raise"))
        elif field := _FIELDS.get(deed.what):
            fields[field] = fields.get(field, 0) + deed.amount
    return fields, tuple(armour)


_NONE: Final = _sorted(())


def lasting(state: State, one: Character, seat: Seat | None = None) -> Lasting:
    """It is read many times in a command, and on most sheets it hangs on nothing but their lines."""
    if not has_rules(state, one, "numbers"):
        return _NONE
    if not (one.disconnected or one.masked or one.hidden or one.race or effects_on(state, one.id)):
        fixed = _fixed(one.perks, one.powers, one.weapons, one.armour, one.items)
        if fixed is not None:
            if one.id not in fixed:
                fixed[one.id] = _asked(state, one, None)
            return fixed[one.id]
    return _stored(state, one.id, seat) if state.maybe(Character, one.id) is one else _asked(state, one, seat)


@by_identity
def _fixed(*homes: Sequence[Perk | Power | Weapon | Armour | Item]) -> dict[str, Lasting] | None:
    """A place for what those lines come to on each sheet, unless that hangs on a condition or a secret."""
    rules = [rule for lines in homes for line in lines for rule in line.rules if rule.on == "numbers"]
    return None if any(rule.hidden or rule.when != When() for rule in rules) else {}


def _asked(state: State, one: Character, seat: Seat | None) -> Lasting:
    return _sorted(ask_rules(state, one, "numbers", seat=seat).applied)


@remembered
def _stored(state: State, who: str, seat: Seat | None) -> Lasting:
    return _asked(state, state.get(Character, who), seat)


def _with(one: Character, fields: dict[str, int], armour: tuple[Armour, ...]) -> Character:
    changes = {field: _changed(one, field, fields) for field in fields}
    return replace(one, armour=one.armour + armour, **changes)


def _changed(one: Character, field: str, gains: dict[str, int]) -> int:
    value: int = getattr(one, field) + gains.get(field, 0)
    return 1 if value < 1 and field in ATTRIBUTES else value


def in_play(state: State, one: Character, seat: Seat | None = None) -> Character:
    """A copy to read numbers from, with all that its abilities and effects add. Never store it.

    With a `seat`, only what that seat may know of is added.
    """
    if (rules := lasting(state, one, seat)) is _NONE:
        return one
    played = _with(one, rules.fields, rules.armour) if rules.by_word else one
    if rules.flight:
        return replace(played, extra_move=played.extra_move + rules.flight - played.move(zone_of(state)))
    return played


def shock_limit_of(state: State, one: Character, seat: Seat | None = None) -> int:
    """Its limit in play. Upkeep asks often, so this makes no copy as `in_play` does."""
    if not (fields := lasting(state, one, seat).fields):
        return shock_limit(one.spirit, one.extra_shock)
    return shock_limit(_changed(one, "spirit", fields), _changed(one, "extra_shock", fields))


def by_itself(one: Character, zone: Zone | None = None) -> Character:
    """`in_play`, for a sheet that is on no table."""
    return in_play(empty_state(Options(), zone or Zone(), Clock(id=CLOCK)), one)


def gains(
    state: State, one: Character, number: Callable[[Character], int], hangs_on: Collection[str]
) -> list[tuple[Applied, Term]]:
    """What each ability adds to a `number` that `hangs_on` those words of `raise`. Secret ones come last."""
    by_word = lasting(state, one).by_word
    if not by_word or by_word.keys().isdisjoint(hangs_on):
        return []
    rules = {applied.key: applied for word in hangs_on for applied in by_word.get(word, ())}
    found, before, fields, armour = [], number(one), Counter[str](), tuple[Armour, ...]()
    for applied in sorted(rules.values(), key=_is_secret):
        more, pieces = _sum_of((applied,))
        fields.update(more)
        armour += pieces
        if gain := number(_with(one, fields, armour)) - before:
            found.append((applied, Term(applied.label, gain)))
            before += gain
    return found


def trait_gains(state: State, one: Character, trait: str | Own, attribute: str) -> list[tuple[Applied, Term]]:
    """As `gains`, for a trait that rests on that attribute."""
    return gains(state, one, lambda played: played.rating(trait, zone_of(state)).value, behind(attribute))


def toughness_gains(state: State, one: Character, piercing: int, strike: Strike) -> list[Term]:
    """As `gains`, for Toughness against that hit."""
    if not (by_word := lasting(state, one).by_word):
        return []
    terms = [Term(each.label, each.total("raise", "toughness")) for each in by_word.get("toughness", ())]
    terms += [term for _, term in gains(state, one, attrgetter("strength"), ("strength",))]
    if "armour" in by_word and not strike.ignores_armour:
        pieces = one.armour_in_use(zone_of(state))
        before = max(0, armour_against(pieces, strike) - piercing)
        for applied in by_word["armour"]:
            pieces += _sum_of((applied,))[1]
            if gain := max(0, armour_against(pieces, strike) - piercing) - before:
                terms.append(Term(applied.label, gain))
                before += gain
    return terms


def behind(attribute: str) -> tuple[str, ...]:
    """The words of `raise` that an attribute in play hangs on. Strength lightens heavy gear."""
    return ("dexterity", "strength") if attribute == "dexterity" else (attribute,)


def raised(state: State, one: Character, what: str, seat: Seat | None = None) -> int:
    return lasting(state, one, seat).found.total("raise", what)


def as_known(state: State, one: Character) -> Character:
    """`in_play`, as its own player knows it. What they may choose, such as how far to move, goes by this."""
    return in_play(state, one, seat_of(one))


def is_running(state: State, one: Character) -> bool:
    return one.moved > 0 and as_known(state, one).is_running(zone_of(state))


def is_immune(state: State, one: Character, what: str, seat: Seat | None = None) -> bool:
    immunities = lasting(state, one, seat).immunities
    return bool(immunities) and any(deed.what == what for _, deed in immunities)


def spreads_dread(state: State) -> bool:
    """Whether someone in sight makes a standard scene use the dramatic line."""
    return any(
        one.status == "standing" and not one.hidden and lasting(state, one).found.has("dread")
        for one in state.present(Character)
    )
