"""What an expression is once it has been read, and what its operators mean."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import NamedTuple

Place = tuple[int, int]
"""Where something starts and ends in the text."""

OPERATORS: dict[str, Callable[[int, int], int]] = {"*": operator.mul, "/": operator.floordiv}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
    "=": operator.eq,
    "≠": operator.ne,
}


class Pool(NamedTuple):
    """Equal dice, of which the highest or the lowest `keep` count. A drop is held as what it keeps."""

    dice: int
    sides: int
    explodes: bool
    keep: int
    highest: bool
    place: Place


class Sum(NamedTuple):
    """A sum of parts, each with its sign, 1 or -1. No part is itself a sum."""

    parts: tuple[tuple[int, Node], ...]


class Factor(NamedTuple):
    operator: str
    operand: Node
    place: Place


class Product(NamedTuple):
    """Multiplications and divisions, worked from left to right."""

    first: Node
    factors: tuple[Factor, ...]


class Comparison(NamedTuple):
    left: Node
    operator: str
    right: Node


Node = int | Pool | Sum | Product | Comparison


class Expression(NamedTuple):
    """A whole expression. `text` is as it was typed, up to the label."""

    text: str
    root: Node
    pools: tuple[Pool, ...]


def signed_parts(node: Node, sign: int = 1) -> tuple[tuple[int, Node], ...]:
    if isinstance(node, Sum):
        return node.parts if sign > 0 else tuple([(-inner, part) for inner, part in node.parts])
    return ((sign, node),)
