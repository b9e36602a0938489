"""Exact odds, held as whole counts over one denominator."""

from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


class Odds(Mapping[K, Fraction]):
    """A read-only mapping from each result to its probability.

    It keeps the `counts` that it is given, in their order. Whatever they lack of the `denominator` is
    `unexplored`: the far tail of dice that explode.
    """

    __slots__ = ("_counts", "_denominator")

    def __init__(self, counts: Mapping[K, int], denominator: int) -> None:
        self._counts = counts
        self._denominator = denominator

    def __getitem__(self, result: K) -> Fraction:
        return Fraction(self._counts[result], self._denominator)

    def __iter__(self) -> Iterator[K]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __repr__(self) -> str:
        return f"Odds({dict(self)!r})"

    @property
    def counts(self) -> Mapping[K, int]:
        """The numerators, for work that would be slow in fractions."""
        return MappingProxyType(self._counts)

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def unexplored(self) -> Fraction:
        """The probability that is left out. With all the others it sums to exactly 1."""
        return Fraction(self._denominator - sum(self._counts.values()), self._denominator)

    @property
    def mean(self: "Odds[int]") -> Fraction:
        """The mean total. What is unexplored adds nothing to it."""
        return Fraction(sum(total * count for total, count in self._counts.items()), self._denominator)

    def at_least(self: "Odds[int]", least: int) -> Fraction:
        """The probability of that total or a higher one, without what is unexplored."""
        return Fraction(sum(n for total, n in self._counts.items() if total >= least), self._denominator)
