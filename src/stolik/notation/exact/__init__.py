"""Exact odds of an expression: plan the work and price it, and only then count."""

from stolik.notation.exact.planning import TIME_LIMIT, tree_odds

__all__ = ["TIME_LIMIT", "tree_odds"]
