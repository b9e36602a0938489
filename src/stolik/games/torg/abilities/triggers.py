"""Moments at which rules do something: those that apply by themselves at once, and the others if chosen."""

from collections.abc import Iterator, Sequence
from typing import Final, Self

from stolik.core import (
    ONLOOKER,
    Applied,
    Found,
    Granted,
    Id,
    OpenRoll,
    Option,
    Report,
    Seat,
    State,
    Term,
    Turn,
    carry_out,
    msg,
    remembered,
)
from stolik.games.torg.abilities.asking import Occasion, shows, without
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.powers.durations import held_by, timed

Triggered = tuple[Character, Occasion, Found]

LEADS_ON: Final = ("ask-test", "hit")
"""The deeds that lead to further rolls."""


class AbilityOffer(OpenRoll):
    """The question whether to use the optional rules that fit what has just happened."""

    owner: Id
    occasion: Occasion

    def _found(self, state: State) -> Found:
        return _on_offer(state, self.id)

    def options(self, state: State) -> Iterator[Option]:
        if not state.get(Character, self.owner).is_out and (offered := self._found(state).options(self)):
            yield from offered
            yield Option(self.owner, "pass", final=True, primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> list[Term]:
        return [] if option.key == "pass" else self._found(state).chosen(option).price(state)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.key == "pass":
            return None
        found = self._found(turn.state)
        last = len(found.options(self)) == 1
        _carry_out(turn, [found.chosen(option)], self.occasion)
        return None if last else self

    def has_paid_off(self, state: State) -> bool:
        return bool(self.answers)

    def report(self, state: State, seat: Seat) -> Report:
        name = state.get(Character, self.owner).name_for(seat)
        title = msg("torg-may-use-ability", name=name)
        return Report(title=title, lines=(msg(f"torg-on-{self.occasion.moment}.says"),), rules=("abilities",))


@remembered
def _on_offer(state: State, roll_id: str) -> Found:
    """Each of its buttons asks, for its price."""
    roll = state.get(AbilityOffer, roll_id)
    return Found(offered=roll.occasion.ask(state, state.get(Character, roll.owner)).offered)


def _is_result(applied: Applied) -> bool:
    """Whether it only follows from the power that the roll is named after."""
    rule = applied.rule
    return type(applied.line) is Power and rule.on == "outcome" and not (rule.optional or rule.cost)


def _carry_out(turn: Turn, rules: Sequence[Applied], occasion: Occasion) -> None:
    """The effects of a power last as it does, and hang on its caster's concentration."""
    held = occasion.held
    by_hold: dict[str | None, list[Applied]] = {}
    for applied in rules:
        came_with_test = held and isinstance(applied.line, Granted) and applied.name == held.name
        hold = held.hang_on if held and came_with_test else held_by(turn.state, applied)
        by_hold.setdefault(hold, []).append(timed(applied))
    for hold, together in by_hold.items():
        carry_out(turn, Found(tuple(together)), hangs_on=hold, named=all(map(_is_result, together)))


def set_off(turn: Turn, triggered: Sequence[Triggered], barred: Sequence[str] = ()) -> None:
    """Carry out what was found for one event. A rule counts once, or once for each target that it is done to.

    `barred` deeds are left out of a sheet's rules, so that abilities cannot keep each other going for ever.
    """
    done: set[tuple[str, str, str | None]] = set()

    def is_new(applied: Applied) -> bool:
        key = (applied.owner, applied.key, applied.other if applied.rule.to == "target" else None)
        return key not in done and not done.add(key)  # type: ignore[func-returns-value]

    for one, occasion, found in triggered:
        applied = list(filter(is_new, found.applied))
        if barred:
            held = occasion.held.name if occasion.held else None
            applied = [
                a if isinstance(a.line, Granted) and a.name == held else without(a, *barred) for a in applied
            ]
        _carry_out(turn, [each for each in applied if each.deeds], occasion)
        if offered := list(filter(is_new, found.offered)):
            secret = turn.secret
            unseen = not any(shows(turn.state, ONLOOKER, each.label) for each in offered)
            turn.secret = secret or (unseen and one.seat is None)
            turn.open(AbilityOffer(owner=one.id, occasion=occasion))
            turn.secret = secret
