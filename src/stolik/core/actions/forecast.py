"""Forecasts: how a game asks for odds, without knowing how they are worked out."""

from collections.abc import Callable, Hashable

import msgspec

from stolik.core.model.reports import Outcome
from stolik.structs import Frozen


class Forecast(msgspec.Struct, frozen=True):
    """A dice step whose result is what a choice would lead to, built from what one seat may know.

    The step returns the key of one of `outcomes`, which run from worst to best. With no outcomes it
    returns a total: that is all a player may be told against a hidden number.
    """

    step: Callable[..., Hashable]
    args: tuple[Hashable, ...]
    outcomes: tuple[Outcome, ...] = ()


class Likelihood(Frozen):
    outcome: Outcome
    chance: float


class Hint(Frozen):
    """The odds on a button. A `spread` lists totals, lowest first, in place of named outcomes."""

    likelihoods: tuple[Likelihood, ...]
    spread: bool = False
