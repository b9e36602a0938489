"""Turn an expression into a plan, whose time and memory are known before any of it is run."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from stolik.analysis import Odds
from stolik.core import BadInput
from stolik.i18n import msg
from stolik.notation.exact import costs, keeping, sums
from stolik.notation.exact.sums import Shape, Totals
from stolik.notation.text import BadExpression
from stolik.notation.tree import OPERATORS, Comparison, Expression, Factor, Node, Pool, Product, signed_parts

TIME_LIMIT = 4.0
TALLY_BYTES_LIMIT = 128_000_000
UNEXPLORED_LIMIT = 1e-9

# Python will not write or read an integer of over 4,300 digits, and a probability must be text that it reads.
_BITS_LIMIT = 14_000
# Higher than any number that fits in an expression, so it can stand for an exploding die's lack of a top.
_ENDLESS = 10**600

Interval = tuple[int, int]

_size = operator.attrgetter("shape.size")


class Plan(NamedTuple):
    """A way to count, and its cost. `reach` bounds even the totals left uncounted when it is not `whole`."""

    run: Callable[[], Totals]
    shape: Shape
    seconds: float
    reach: Interval
    whole: bool = True


def tree_odds(expression: Expression, seconds: float = TIME_LIMIT) -> Odds[int]:
    """The `seconds` must also do for writing out every probability."""
    plan = _Planner(expression).plan(expression.root)
    low, high, size, bits = plan.shape
    writing = size * (costs.fraction(bits) + 4 * sums.lookup_cost(plan.shape))
    if bits + max(-low, high).bit_length() > _BITS_LIMIT or plan.seconds + writing > seconds:
        raise _too_costly()
    return Odds(*plan.run())


def _too_costly() -> BadInput:
    return BadInput(msg("dice-error-too-costly"))


def _shape(totals: Interval, bits: float, size: int = _ENDLESS) -> Shape:
    low, high = totals
    size = min(size, high - low + 1)
    if size > TALLY_BYTES_LIMIT / (120 + bits / 7 + max(-low, high).bit_length() / 7):
        raise _too_costly()
    return Shape(low, high, size, bits)


def _spread(one: Interval, operate: Callable[[int, int], int], other: Interval) -> Interval:
    """Where the results lie. The extremes come from the ends, or for a divisor from next to zero."""
    if operate is operator.add:
        return one[0] + other[0], one[1] + other[1]
    ends = list(other)
    if operate is operator.floordiv:
        ends = [end for end in (*other, -1, 1) if end and other[0] <= end <= other[1]] or [1]
    results = [operate(a, b) for a in one for b in ends]
    return min(results), max(results)


def _joined_shape(left: Plan, operate: Callable[[int, int], int], right: Plan) -> Shape:
    totals = _spread(left.shape[:2], operate, right.shape[:2])
    return _shape(totals, left.shape.bits + right.shape.bits, left.shape.size * right.shape.size)


def _paired(left: Plan, operate: Callable[[int, int], int], right: Plan) -> Plan:
    shape = _joined_shape(left, operate, right)
    return Plan(
        lambda: sums.pair_off(left.run(), operate, right.run()),
        shape,
        left.seconds + right.seconds + sums.pair_off_cost(left.shape, right.shape, shape),
        _spread(left.reach, operate, right.reach),
        left.whole and right.whole,
    )


def _added(left: Plan, right: Plan) -> Plan:
    paired = _paired(left, operator.add, right)
    packed = left.seconds + right.seconds + sums.add_packed_cost(paired.shape)
    if paired.seconds <= packed:
        return paired
    return paired._replace(run=lambda: sums.add_packed(left.run(), right.run()), seconds=packed)


def _signed(sign: int, plan: Plan) -> Plan:
    if sign > 0:
        return plan
    low, high, size, bits = plan.shape
    return Plan(
        lambda: sums.negated(plan.run()),
        Shape(-high, -low, size, bits),
        plan.seconds + size * (2e-7 + sums.lookup_cost(plan.shape)),
        (-plan.reach[1], -plan.reach[0]),
        plan.whole,
    )


def _plain_dice(dice: dict[int, int], low: int) -> Plan:
    high, bits = low, 0.0
    for sides, n in dice.items():
        high += n * (sides - 1)
        bits += n * math.log2(sides)
    shape = _shape(totals := (low, high), bits)
    return Plan(lambda: sums.sum_dice(dice, low), shape, sums.sum_dice_cost(len(dice), shape), totals)


def _compared(left: Plan, symbol: str, right: Plan) -> Plan:
    return Plan(
        lambda: sums.compare(left.run(), symbol, right.run()),
        Shape(0, 1, 2, left.shape.bits + right.shape.bits),
        left.seconds + right.seconds + sums.compare_cost(left.shape, right.shape),
        (0, 1),
        left.whole and right.whole,
    )


class _Planner:
    def __init__(self, expression: Expression) -> None:
        self.text, self.pools = expression.text, expression.pools

    @property
    def log_risk(self) -> float:
        """The exploding pools share what may be left out, less a little for rounding in these logarithms."""
        return math.log(0.99 * UNEXPLORED_LIMIT / sum(pool.explodes for pool in self.pools))

    def plan(self, node: Node) -> Plan:
        if isinstance(node, Comparison):
            return _compared(self.plan(node.left), node.operator, self.plan(node.right))
        if isinstance(node, Product):
            return reduce(self.scaled, node.factors, self.plan(node.first))
        return self.summed(signed_parts(node))

    def summed(self, parts: tuple[tuple[int, Node], ...]) -> Plan:
        """Numbers and plain dice are counted in one pass. A die taken away is a die added, but shifted."""
        low = 0
        plain: dict[int, int] = {}
        exploding: dict[tuple[int, int], int] = {}
        plans: list[Plan] = []
        for sign, part in parts:
            if isinstance(part, int):
                low += sign * part
            elif not isinstance(part, Pool):
                plans.append(_signed(sign, self.plan(part)))
            elif 0 < part.keep < part.dice:
                plans.append(_signed(sign, self.kept(part)))
            elif part.keep:
                sides = part.sides - part.explodes
                plain[sides] = plain.get(sides, 0) + part.dice
                low += part.dice * (1 if sign > 0 else -sides)
                if part.explodes:
                    exploding[sign, part.sides] = exploding.get((sign, part.sides), 0) + part.dice
        for (sign, sides), dice in exploding.items():
            plans.append(_signed(sign, self.explosions(dice, sides)))
        if plain or low or not plans:
            plans.append(_plain_dice(plain, low))
        return reduce(_added, sorted(plans, key=_size)) if plans[1:] else plans[0]

    def explosions(self, dice: int, sides: int) -> Plan:
        most = sums.most_explosions(dice, sides, self.log_risk)
        shape = _shape((0, most * sides), (dice + most) * math.log2(sides), most + 1)
        seconds = shape.size * 4 * costs.multiplication(shape.bits, 30)
        return Plan(lambda: sums.explosions(dice, sides, most), shape, seconds, (0, _ENDLESS), whole=False)

    def kept(self, pool: Pool) -> Plan:
        bits = pool.dice * math.log2(pool.sides)
        if not pool.explodes:
            shape = _shape((pool.keep, pool.keep * pool.sides), bits)
            return Plan(
                lambda: keeping.keep_plain(pool), shape, keeping.keep_plain_cost(pool, shape), shape[:2]
            )
        horizon = keeping.horizon(pool, self.log_risk)
        shape = _shape((pool.keep, horizon.highest), bits * horizon.faces)
        seconds = keeping.keep_exploding_cost(pool, horizon, shape)
        reach = pool.keep, _ENDLESS
        return Plan(lambda: keeping.keep_exploding(pool, horizon), shape, seconds, reach, whole=False)

    def scaled(self, left: Plan, factor: Factor) -> Plan:
        right = self.plan(factor.operand)
        if factor.operator == "/":
            right = self.as_divisor(right, factor)
        return _paired(left, OPERATORS[factor.operator], right)

    def as_divisor(self, plan: Plan, factor: Factor) -> Plan:
        if not plan.whole and plan.reach[0] <= 0 <= plan.reach[1]:
            raise BadExpression(msg("dice-error-may-explode-to-zero"), self.text, factor.place)

        def run() -> Totals:
            tally = plan.run()
            if 0 in tally.counts:
                raise BadExpression(msg("dice-error-may-be-zero"), self.text, factor.place)
            return tally

        return plan._replace(run=run)
