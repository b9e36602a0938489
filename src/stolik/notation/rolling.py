"""Roll an expression, and show its arithmetic."""

from stolik.core import Die, Outcome, Report, Result, Term, Working
from stolik.core.actions.dice import Faces
from stolik.i18n import msg
from stolik.notation.text import BadExpression, plain
from stolik.notation.tree import (
    COMPARISONS,
    OPERATORS,
    Comparison,
    Expression,
    Node,
    Pool,
    Product,
    Sum,
    signed_parts,
)

_VERDICTS = (Outcome("false", msg("dice-false"), "bad"), Outcome("true", msg("dice-true"), "good"))


def roll_tree(expression: Expression, faces: Faces) -> Result:
    rolled = _RolledExpression(expression, faces)
    total = rolled.total(expression.root)
    report = Report(title=expression.text.strip(), workings=rolled.workings())
    return Result(total=total, dice=rolled.dice(), report=report)


def _roll_out(pool: Pool, faces: Faces) -> list[int]:
    """One die's face, with those that its explosions add."""
    run = [faces.face(pool.sides)]
    while pool.explodes and run[-1] == pool.sides:
        run.append(faces.face(pool.sides))
    return run


def _roll_pool(pool: Pool, faces: Faces) -> tuple[Die, ...]:
    runs = [_roll_out(pool, faces) for _ in range(pool.dice)]
    # The sort is stable in both directions, so of equal dice the earlier is kept.
    ranked = sorted(range(pool.dice), key=lambda index: sum(runs[index]), reverse=pool.highest)
    kept = set(ranked[: pool.keep])
    return tuple(
        Die(pool.sides, face, index in kept, "extra" if again else "", faces.real)
        for index, run in enumerate(runs)
        for again, face in enumerate(run)
    )


class _RolledExpression:
    """An expression whose dice have all fallen, from left to right."""

    def __init__(self, expression: Expression, faces: Faces) -> None:
        self.expression = expression
        self.fallen = {pool: _roll_pool(pool, faces) for pool in expression.pools}

    def dice(self) -> tuple[Die, ...]:
        return tuple(die for dice in self.fallen.values() for die in dice)

    def total(self, node: Node) -> int:
        match node:
            case int():
                return node
            case Pool():
                return sum(die.face for die in self.fallen[node] if die.kept)
            case Sum(parts):
                return sum(sign * self.total(part) for sign, part in parts)
            case Comparison(left, symbol, right):
                return int(COMPARISONS[symbol](self.total(left), self.total(right)))
            case Product(first, factors):
                total = self.total(first)
                for symbol, operand, place in factors:
                    try:
                        total = OPERATORS[symbol](total, self.total(operand))
                    except ZeroDivisionError:
                        raise BadExpression(msg("dice-error-zero"), self.expression.text, place) from None
                return total

    def workings(self) -> tuple[Working, ...]:
        """One line where dice and numbers just add up; or else a line for each pool, and one for the rest."""
        root = self.expression.root
        verdict = _VERDICTS[self.total(root)] if isinstance(root, Comparison) else None
        added, against = root, None
        if isinstance(root, Comparison) and isinstance(root.right, int):
            added, against = root.left, Term(root.operator, root.right)
        parts = signed_parts(added)
        if all(isinstance(part, int) or (isinstance(part, Pool) and sign > 0) for sign, part in parts):
            terms = tuple(Term("", sign * part) for sign, part in parts if isinstance(part, int))
            total = self.total(added)
            return (Working(dice=self.dice(), terms=terms, total=total, against=against, outcome=verdict),)
        source = plain(self.expression.text)
        pools = [
            Working(title=source[slice(*pool.place)], dice=dice, total=self.total(pool))
            for pool, dice in self.fallen.items()
        ]
        for pool in reversed(self.fallen):
            start, end = pool.place
            source = f"{source[:start]}{self.total(pool)}{source[end:]}"
        return (*pools, Working(title=" ".join(source.split()), total=self.total(root), outcome=verdict))
