"""What abilities make of a character's numbers. They are derived each time, and never stored."""

from collections.abc import Callable, Collection, Iterable
from typing import Final

from stolik.core import Applied, Seat, State, Term, ask_rules, empty_state, replace
from stolik.games.torg.abilities.asking import ask, seat_of
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.records import CLOCK, Clock, Options, Zone, zone_of

_FIELDS: Final[dict[str, str]] = {
    **{str(attribute): str(attribute) for attribute in ATTRIBUTES},
    "toughness": "extra_toughness",
    "shock": "extra_shock",
    "move": "extra_move",
}
RAISED: Final = (*_FIELDS, "armour", "fatigue", "possibilities")
"""What the deed `raise` can change."""


def _with(one: Character, rules: Iterable[Applied]) -> Character:
    gains: dict[str, int] = {}
    armour = one.armour
    for applied in rules:
        for deed in applied.deeds:
            if deed.deed == "natural-armour":
                armour = (*armour, Armour(name="", bonus=deed.amount, form="natural"))
            elif deed.deed != "raise":
                continue
            elif deed.what == "armour":
                armour = (*armour, Armour(name="", bonus=deed.amount, form="natural", adds=True))
            elif field := _FIELDS.get(deed.what):
                gains[field] = gains.get(field, getattr(one, field)) + deed.amount
    if not gains and armour is one.armour:
        return one
    floored = {field: max(1, value) if field in ATTRIBUTES else value for field, value in gains.items()}
    return replace(one, armour=armour, **floored)


def in_play(state: State, one: Character, seat: Seat | None = None) -> Character:
    """A copy to read numbers from, with all that its abilities and effects add. Never store it.

    With a `seat`, only what that seat may know of is added.
    """
    found = ask_rules(state, one, "numbers", seat=seat)
    if not found.applied:
        return one
    played = _with(one, found.applied)
    if speed := max([deed.amount for _, deed in found.deeds("fly")], default=0):
        return replace(played, extra_move=played.extra_move + speed - played.move(zone_of(state)))
    return played


def by_itself(one: Character, zone: Zone | None = None) -> Character:
    """`in_play`, for a sheet that is on no table."""
    return in_play(empty_state(Options(), zone or Zone(), Clock(id=CLOCK)), one)


def gains(
    state: State, one: Character, number: Callable[[Character], int], hangs_on: Collection[str]
) -> list[tuple[Applied, Term]]:
    """What each ability adds to a `number` that `hangs_on` those words of `raise`. Secret ones come last."""
    rules = [
        applied
        for applied in ask(state, one, "numbers").applied
        for deed in applied.deeds
        if deed.what in hangs_on or (deed.deed == "natural-armour" and "armour" in hangs_on)
    ]
    if not rules:
        return []
    found, before = [], number(one)
    for applied in sorted(
        {each.key: each for each in rules}.values(), key=lambda each: each.label != each.name
    ):
        one = _with(one, (applied,))
        if gain := number(one) - before:
            found.append((applied, Term(applied.label, gain)))
            before += gain
    return found


def behind(attribute: str) -> tuple[str, ...]:
    """The words of `raise` that an attribute in play hangs on. Strength lightens heavy gear."""
    return ("dexterity", "strength") if attribute == "dexterity" else (attribute,)


def raised(state: State, one: Character, what: str, seat: Seat | None = None) -> int:
    return ask(state, one, "numbers", seat=seat).total("raise", what)


def as_known(state: State, one: Character) -> Character:
    """`in_play`, as its own player knows it. What they may choose, such as how far to move, goes by this."""
    return in_play(state, one, seat_of(one))


def is_running(state: State, one: Character) -> bool:
    return one.moved > 0 and as_known(state, one).is_running(zone_of(state))


def is_immune(state: State, one: Character, what: str, seat: Seat | None = None) -> bool:
    return ask(state, one, "numbers", seat=seat).has("immune", what)


def spreads_dread(state: State) -> bool:
    """Whether someone in sight makes a standard scene use the dramatic line."""
    return any(
        one.status == "standing" and not one.hidden and ask(state, one, "numbers").has("dread")
        for one in state.present(Character)
    )
