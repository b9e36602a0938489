"""Dice expressions: read them, roll them, and work out their exact odds."""

from stolik.notation.reading import expression_odds, roll_expression, roll_in_chat
from stolik.notation.text import LENGTH_LIMIT, BadExpression

__all__ = ["LENGTH_LIMIT", "BadExpression", "expression_odds", "roll_expression", "roll_in_chat"]
