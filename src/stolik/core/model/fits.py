"""Fits: how a pack's foes change with the number of heroes."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from stolik.core.model.records import Actor, Record
from stolik.core.model.state import State
from stolik.core.model.values import Data, Id, Key

Heroes = Annotated[int, Meta(ge=1, le=200)]


class Party(Data, omit_defaults=True):
    """A foe as a party of `at_least` to `at_most` heroes meets it. What is left out stays as written."""

    at_least: Heroes = 1
    at_most: Heroes = 200
    away: bool | None = None
    counters: Annotated[dict[Key, int], Meta(max_length=32)] = {}

    def fields_of(self, foe: Actor) -> dict[str, Any]:
        """The foe's fields that it gives a value."""
        counters = {name: value for name, value in self.counters.items() if name in foe.bounds()}
        return counters if self.away is None else counters | {"away": self.away}


class CoreFit(Record, omit_defaults=True):
    """How one `foe` is fitted: by the first of its `parties` that is of the right size, or else not at all.

    heroes: the party's size when it was last looked at; 0 while no player has a hero.
    applied: the one of the `parties` that is in force.
    written: the values that it replaced.
    kept_by: why it no longer follows the party: the GM has changed the foe, or its fight has begun.
    """

    packable: ClassVar[bool] = True

    foe: Id
    parties: Annotated[tuple[Party, ...], Meta(min_length=1, max_length=20)]
    heroes: Annotated[int, Meta(ge=0)] = 0
    applied: Party | None = None
    written: Party = Party()
    kept_by: Literal["gm", "fight"] | None = None

    def party_of(self, heroes: int) -> Party | None:
        return next((party for party in self.parties if party.at_least <= heroes <= party.at_most), None)

    def changes(self, foe: Actor) -> dict[str, tuple[Any, Any]]:
        """Each field that still is as it was fitted, with its value as written and as fitted."""
        fitted = self.applied.fields_of(foe) if self.applied else {}
        return {
            field: (old, fitted[field])
            for field, old in self.written.fields_of(foe).items()
            if old != fitted.get(field) == getattr(foe, field)
        }


FIELDS_OF_PLAY = ("core-fit.heroes", "core-fit.applied", "core-fit.written", "core-fit.kept_by")


def party_size(state: State) -> int:
    """The heroes in play, once a player has one of them."""
    heroes = [actor for actor in state.present(Actor) if actor.playable]
    return len(heroes) if any(hero.seat for hero in heroes) else 0


def fitted_foes(state: State, fits: Iterable[CoreFit]) -> list[tuple[CoreFit, Actor]]:
    foes = ((fit, state.maybe(Actor, fit.foe)) for fit in fits)
    return [(fit, foe) for fit, foe in foes if foe and not foe.gone]


def as_written(state: State) -> State:
    """The state with no foe fitted, for writing out. What the GM has changed stays."""
    changed: dict[str, Record] = {
        foe.id: replace(foe, **{field: old for field, (old, _) in fit.changes(foe).items()})
        for fit, foe in fitted_foes(state, state.all(CoreFit))
    }
    return State(changed.get(record.id, record) for record in state.records()) if changed else state
