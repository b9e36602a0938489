"""What a simulation found."""

import math

from stolik.analysis.simulator.fights import CUT_OFF, Counts
from stolik.analysis.simulator.setup import Fight, Fighter
from stolik.core import Data, Message, Text, Words, msg

_Z_95 = 1.959963984540054


class Estimate(Data):
    """A chance, with its 95% interval."""

    estimate: float
    low: float
    high: float


class Bar(Data):
    value: int
    fights: int


class Histogram(Data):
    """The values of one measure that came up, lowest first. Its bars count every fight once."""

    key: str
    label: Words
    mean: float
    bars: tuple[Bar, ...]


class Downed(Data):
    """How often a hero was out of the fight at its end."""

    id: str
    name: Text
    fights: int
    chance: float


class Simulation(Data):
    """The results of many fights. Each is `won`, `lost`, or `cut_off` after `round_limit` rounds."""

    game: str
    title: Words
    party: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]
    tactics: Words
    seed: int
    fights: int
    won: int
    lost: int
    cut_off: int
    round_limit: int
    win: Estimate
    rounds: Histogram
    spent: tuple[Histogram, ...]
    casualties: Histogram
    down: tuple[Downed, ...]


def wilson_interval(hits: int, trials: int) -> Estimate:
    """Unlike the usual `p ± z·σ`, it stays honest when nearly all fights end the same way."""
    square = _Z_95**2
    middle = (hits + square / 2) / (trials + square)
    half = _Z_95 * math.sqrt(hits * (trials - hits) / trials + square / 4) / (trials + square)
    return Estimate(
        estimate=hits / trials,
        low=middle - half if hits else 0.0,
        high=middle + half if hits < trials else 1.0,
    )


def summarise(fight: Fight, seed: int, counts: Counts) -> Simulation:
    won, lost, cut_off = (counts["winner", side, 0] for side in ("party", "foes", ""))
    fights = won + lost + cut_off
    game = fight.game.id

    def histogram(measure: str, key: str, label: Words) -> Histogram:
        found = sorted((value, n) for (*name, value), n in counts.items() if name == [measure, key])
        mean = sum(value * n for value, n in found) / fights
        bars = tuple(Bar(value=value, fights=n) for value, n in found)
        return Histogram(key=key or measure, label=label, mean=mean, bars=bars)

    def downed(hero: Fighter) -> Downed:
        times = counts["down", hero.id, 0]
        return Downed(id=hero.id, name=hero.name, fights=times, chance=times / fights)

    return Simulation(
        game=game,
        title=fight.title,
        party=fight.party,
        foes=fight.foes,
        tactics=Message(f"{game}-tactics"),
        seed=seed,
        fights=fights,
        won=won,
        lost=lost,
        cut_off=cut_off,
        round_limit=CUT_OFF,
        win=wilson_interval(won, fights),
        rounds=histogram("rounds", "", msg("histogram-rounds")),
        spent=tuple(
            histogram("spent", resource, Message(f"{game}-spent-{resource}"))
            for resource in fight.tactics.resources
        ),
        casualties=histogram("casualties", "", msg("histogram-casualties")),
        down=tuple(map(downed, fight.party)),
    )
