"""Tests: the dice, the charts, and what can be added to a roll."""
