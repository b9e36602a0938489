"""The counts of totals that follow each other with no gap, as those of most pools do."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView


class Unbroken(Mapping[int, int]):
    """A list, read by total. A dict of it would take half as long to fill as the counting does.

    It answers all that a `MappingProxyType` asks of a dict, since `Odds.counts` is one.
    """

    __slots__ = ("counts", "totals")

    def __init__(self, low: int, counts: list[int]) -> None:
        self.totals, self.counts = range(low, low + len(counts)), counts

    def __getitem__(self, total: int) -> int:
        try:
            return self.counts[self.totals.index(total)]
        except ValueError:
            raise KeyError(total) from None

    def __iter__(self) -> Iterator[int]:
        return iter(self.totals)

    def __reversed__(self) -> Iterator[int]:
        return reversed(self.totals)

    def __len__(self) -> int:
        return len(self.counts)

    def __repr__(self) -> str:
        return repr(self.copy())

    def __or__(self, other: Mapping[int, int]) -> dict[int, int]:
        return {**self, **other}

    def __ror__(self, other: Mapping[int, int]) -> dict[int, int]:
        return {**other, **self}

    def copy(self) -> dict[int, int]:
        return dict(self.items())

    def items(self) -> ItemsView[int, int]:
        return _Items(self)

    def values(self) -> ValuesView[int]:
        return _Values(self)


class _Items(ItemsView[int, int]):
    _mapping: Unbroken

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self._mapping.totals, self._mapping.counts, strict=True)


class _Values(ValuesView[int]):
    _mapping: Unbroken

    def __iter__(self) -> Iterator[int]:
        return iter(self._mapping.counts)
