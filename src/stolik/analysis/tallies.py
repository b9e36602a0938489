"""Arithmetic on counted results."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_LONG_BITS = 400
_SHORT_BITS = 128


class Tally(NamedTuple):
    """How many of `denominator` equal chances give each result. It is never changed once it is made."""

    counts: dict[Any, int]
    denominator: int

    def lacks_at_most(self, one_in: int) -> bool:
        return (self.denominator - sum(self.counts.values())) * one_in <= self.denominator


def merged(parts: Iterable[Tally]) -> Tally:
    """The results of cases that exclude each other, over one denominator."""
    parts = [part for part in parts if part.counts]
    if len(parts) == 1:
        return parts[0]
    common = math.lcm(*[part.denominator for part in parts])
    counts: dict[Any, int] = {}
    for part in parts:
        scale = common // part.denominator
        for result, count in part.counts.items():
            counts[result] = counts.get(result, 0) + count * scale
    return Tally(counts, common)


def shortened(tally: Tally) -> Tally:
    """A tally that lacks a tail anyway gives up its last digits too, before they multiply without end."""
    counts, denominator = tally
    if denominator.bit_length() <= _LONG_BITS or sum(counts.values()) == denominator:
        return tally
    rounded = {result: (count << _SHORT_BITS) // denominator for result, count in counts.items()}
    return Tally({result: count for result, count in rounded.items() if count}, 1 << _SHORT_BITS)


def added(left: Tally, right: Tally) -> Tally:
    """The sum of two independent totals."""
    denominator = left.denominator * right.denominator
    if _worth_packing(left, right):
        return Tally(_add_packed(left.counts, right.counts, denominator), denominator)
    counts: dict[int, int] = {}
    for first, count in left.counts.items():
        for second, other in right.counts.items():
            counts[first + second] = counts.get(first + second, 0) + count * other
    return Tally(counts, denominator)


def seconds_to_add(left: Tally, right: Tally) -> float:
    """A rough price. Python multiplies digits of 30 bits by Karatsuba's method, at some 10 ns a product."""
    digits = (left.denominator.bit_length() + right.denominator.bit_length()) // 30 + 1
    if not _worth_packing(left, right):
        return len(left.counts) * len(right.counts) * (20 + math.pow(digits, 1.585)) * 1e-8
    short, long = sorted((_span(left.counts) * digits, _span(right.counts) * digits))
    return long * math.pow(short, 0.585) * 1e-8


def _worth_packing(left: Tally, right: Tally) -> bool:
    """Packing costs a few operations for each total in the range, whether or not it can come up."""
    pairs = len(left.counts) * len(right.counts)
    return pairs > 0 and pairs > 4 * (_span(left.counts) + _span(right.counts))


def _span(counts: Mapping[int, int]) -> int:
    return max(counts) - min(counts) + 1


def _add_packed(left: dict[int, int], right: dict[int, int], most: int) -> dict[int, int]:
    """With the counts as the digits of two huge numbers, one multiplication does every pair."""
    width = most.bit_length() // 8 + 1
    size = (_span(left) + _span(right) - 1) * width
    digits = (_pack(left, width) * _pack(right, width)).to_bytes(size, "little")
    unpack = int.from_bytes
    return {
        total: count
        for total, at in enumerate(range(0, size, width), min(left) + min(right))
        if (count := unpack(digits[at : at + width], "little"))
    }


def _pack(counts: dict[int, int], width: int) -> int:
    totals = range(min(counts), max(counts) + 1)
    return int.from_bytes(b"".join([counts.get(n, 0).to_bytes(width, "little") for n in totals]), "little")
