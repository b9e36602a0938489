"""Play a fight many times through the real engine, with the game's own tactics."""

from stolik.analysis.simulator.background import Progress, Simulations
from stolik.analysis.simulator.results import Bar, Downed, Estimate, Histogram, Simulation
from stolik.analysis.simulator.setup import Fight, Fighter, main_fight, scene_fight
from stolik.analysis.simulator.study import DEFAULT_FIGHTS, MOST_FIGHTS, simulate
from stolik.analysis.simulator.workers import MOST_JOBS, Cancelled

__all__ = [
    "DEFAULT_FIGHTS",
    "MOST_FIGHTS",
    "MOST_JOBS",
    "Bar",
    "Cancelled",
    "Downed",
    "Estimate",
    "Fight",
    "Fighter",
    "Histogram",
    "Progress",
    "Simulation",
    "Simulations",
    "main_fight",
    "scene_fight",
    "simulate",
]
