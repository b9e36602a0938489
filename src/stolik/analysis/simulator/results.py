"""What a simulation found."""

import math

from stolik.analysis.simulator.fights import CUT_OFF, Counts
from stolik.analysis.simulator.harm import harm_key
from stolik.analysis.simulator.setup import Fight, Fighter
from stolik.core import Data, Message, Text, Words, joined, msg
from stolik.core.commands.balancing import CoreChangeFoes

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


class Harmful(Data):
    """A foe, or `count` like ones, with their `share` of all that the party lost."""

    name: Text
    count: int
    share: float


class Suggestion(Data):
    """Some `changes` to the foes, and the `command` that makes them. With none, the fight is as it stands."""

    changes: tuple[Words, ...]
    win: Estimate
    fights: int
    command: CoreChangeFoes | None


class Simulation(Data):
    """The results of many fights. Each is `won`, `lost`, or `cut_off` after `round_limit` rounds.

    If a chance was `wanted`, the `suggestions` come nearest first, and `reached` says if the first is near.
    """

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
    harm: tuple[Harmful, ...] = ()
    wanted: float | None = None
    reached: bool | None = None
    suggestions: tuple[Suggestion, ...] = ()


def remarks(found: Simulation) -> list[Words]:
    """What stands out: that it does not end, who does most harm, and who is in most danger."""
    said: list[Words] = []
    if 2 * found.cut_off > found.fights:
        said.append(msg("simulation-endless", rounds=found.round_limit))
    elif 100 * found.cut_off >= found.fights:
        said.append(msg("simulation-some-endless", rounds=found.round_limit, count=found.cut_off))
    if found.harm:
        said.append(msg("simulation-most-harm", name=harmful_name(found.harm[0])))
    if most := max([hero.fights for hero in found.down]):
        worst = [hero.name for hero in found.down if hero.fights == most]
        if len(worst) == len(found.down) > 1:
            said.append(msg("simulation-equal-danger"))
        else:
            said.append(msg("simulation-most-danger", name=joined(worst)))
    elif found.won:
        said.append(msg("simulation-no-danger"))
    return said


def harmful_name(foe: Harmful) -> Words:
    return msg("several", name=foe.name, count=foe.count) if foe.count > 1 else foe.name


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


def summarise(fight: Fight, seed: int, counts: Counts, *, clever: bool = False) -> Simulation:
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
        tactics=Message(f"{game}-tactics-clever" if clever else f"{game}-tactics"),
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
        harm=_harm(fight, counts),
    )


def _harm(fight: Fight, counts: Counts) -> tuple[Harmful, ...]:
    """The worst come first. It is empty if the party came to none."""
    done = [counts["harm", harm_key(group.name), 0] for group in fight.opponents]
    if not any(done):
        return ()
    found = [
        Harmful(name=group.name, count=len(group.members), share=harm / sum(done))
        for group, harm in zip(fight.opponents, done, strict=True)
    ]
    return tuple(sorted(found, key=lambda each: -each.share))
