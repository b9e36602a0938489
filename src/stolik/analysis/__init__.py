"""Exact odds of dice steps, and the hints on buttons. Fights are in `stolik.analysis.simulator`."""

from stolik.analysis.exact import distribution, quick_odds
from stolik.analysis.hints import hint
from stolik.analysis.odds import Odds

__all__ = ["Odds", "distribution", "hint", "quick_odds"]
