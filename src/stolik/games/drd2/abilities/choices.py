"""Optional rules as buttons: beside the one that rolls, and on the open roll once the dice have fallen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final, TypeVar

from stolik.core import GM, Found, Option, Refusal, State, msg, replace
from stolik.games.drd2.abilities.boons import PAYING, Boon, boon_of
from stolik.games.drd2.abilities.fees import fee_price
from stolik.games.drd2.actions.kit import kit_of
from stolik.games.drd2.actions.sides import Approach, ContestSide
from stolik.games.drd2.characters.abilities import choice_key
from stolik.games.drd2.characters.presence import can_act, seat_behind
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.maneuvers import free_by, obstacle_to
from stolik.games.drd2.terms import Maneuver

How = TypeVar("How", bound=Approach)

_LATE: Final = frozenset((*PAYING, "add", "mastery", "maneuvers", "pierce", "rally"))
"""The deeds that lose nothing by waiting for the dice."""


def can_wait(boon: Boon) -> bool:
    """Whether the open roll offers it in time."""
    return all(
        (deed.deed in _LATE and deed.amount >= 0)
        or (deed.deed == "free" and deed.what in ("mocne", "lstive"))
        for deed in boon.rule.do
    )


def before_the_roll(
    side: ContestSide, plain: How, planned: Callable[[How], ContestSide]
) -> Iterator[tuple[str, How, ContestSide]]:
    """The same roll with each ability that has to be chosen before it."""
    chosen: dict[str, bool] = {}
    for boon in side.boons:
        if boon.standing == "offered" and not can_wait(boon):
            key = choice_key(boon.name)
            chosen[key] = chosen.get(key, False) or boon.does("free", "presne")
    for place, (key, presne) in enumerate(chosen.items()):
        with suppress(Refusal):
            how = replace(plain, ability=key, presne=presne)
            yield f"a{place}", how, planned(how)


def with_offered(side: ContestSide, found: Found) -> ContestSide:
    held = [boon.key for boon in side.boons]
    offered = [boon_of(each, "offered") for each in found.offered if each.key not in held]
    return replace(side, boons=(*side.boons, *offered)) if offered else side


def on_the_open_roll(state: State, side: ContestSide, maneuver: Maneuver | None) -> list[Option]:
    """Those that would help now: when that maneuver is in question or, with none, a price.

    One that is secret from the side's own player is the GM's to choose.
    """
    options = []
    for boon in side.boons:
        if (
            boon.standing == "offered"
            and maneuver not in side.declined
            and _helps(state, side, boon, maneuver)
        ):
            with suppress(Refusal):
                fee_price(state, side.needing(boon))
                options.append(_option(state, side, boon))
    return options if options and can_act(state, state.get(Character, side.who)) else []


def _option(state: State, side: ContestSide, boon: Boon) -> Option:
    character = state.get(Character, side.who)
    if boon.is_known_to(state, seat_behind(character)):
        return Option(side.who, f"ability:{boon.key}", boon.name, primary=False)
    label = msg("about", name=character.name, what=boon.name)
    return Option(GM, f"ability:{side.who}:{boon.key}", label, chip_in=True, primary=False)


def concerning(option: Option) -> tuple[str, str]:
    """Whose side an answer is for, and the key of the boon that it takes."""
    who, _, key = option.which.partition(":")
    return (who, key) if option.who == GM else (option.who, option.which)


def _helps(state: State, side: ContestSide, boon: Boon, maneuver: Maneuver | None) -> bool:
    if maneuver is None:
        return boon.rule.on == "exhaustion" or any(boon.does(deed) for deed in PAYING)
    if boon.does("penalty", "nepresne"):
        return False
    if maneuver == "lstive" and boon.does("rally"):
        return side.decider is None
    aided = side.needing(boon)
    if (maneuver == "presne" and aided.bonus > side.bonus) or (maneuver == "mocne" and boon.does("pierce")):
        return True
    return _prospect(state, aided, maneuver) > _prospect(state, side, maneuver)


def _prospect(state: State, side: ContestSide, maneuver: Maneuver) -> tuple[bool, ...]:
    """Whether the maneuver can be had after the roll, in its velmi form, and for free."""
    kit, master = kit_of(state, side.who), side.masters(maneuver, ready=True)
    if obstacle_to(side, maneuver, quick=kit.quick_game) or (maneuver == "presne" and not master):
        return (False,)
    return True, master, free_by(kit, side, maneuver) is not None


def taking(side: ContestSide, option: Option) -> ContestSide:
    """The side with the chosen boon due. The other offers for a price are made anew each time."""
    side = side.needing(next(boon for boon in side.boons if boon.key == concerning(option)[1]))
    kept = [boon for boon in side.boons if boon.rule.on == "roll" or boon.standing != "offered"]
    return replace(side, boons=tuple(kept))
