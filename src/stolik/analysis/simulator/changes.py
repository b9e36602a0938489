"""The small changes that can be made to a fight's foes, in ladders from the least to the greatest."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from stolik.analysis.simulator.setup import MOST_FIGHTERS, Fight
from stolik.core import Actor, Group, Words, msg, replace
from stolik.core.commands.balancing import CoreChangeFoes, NewCount
from stolik.core.model.groups import named_together

_MOST_GROUPS = 3
_MOST_LADDERS = 12
_MOST_STRENGTHS = 3
_LEAST_REACH = 4

Foes = Group[Actor]


class Change(NamedTuple):
    """`size` is how much of the fight it alters: near 0 for the least, and near 1 for the greatest."""

    command: CoreChangeFoes
    words: tuple[Words, ...]
    size: float


Ladder = tuple[Change, ...]


def ladders(fight: Fight, groups: Sequence[Foes], *, harder: bool) -> list[Ladder]:
    """`groups` are the foes, with those who matter most first. So are the ladders."""
    sign, chief = 1 if harder else -1, groups[:_MOST_GROUPS]
    counts = [_count_ladder(fight, group, sign) for group in chief]
    each = [ladder for group in chief for ladder in _strength_ladders(fight, [group], sign)]
    everyone = list(_strength_ladders(fight, groups, sign)) if len(groups) > 1 else []
    both = _together([finer(fight, groups, count, harder=harder) for count in max(counts, key=len)])
    return list(islice(filter(None, [*counts, both, *everyone[:2], *each]), _MOST_LADDERS))


def finer(fight: Fight, groups: Sequence[Foes], change: Change, *, harder: bool) -> Ladder:
    """Foes more or fewer is a long stride. This adds each step of strength to one, for the foes who stay."""
    command = change.command
    if command.counters:
        return ()
    staying = [
        Group(each.name, tuple([foe for foe in each.members if foe.id not in command.remove]))
        for each in groups
    ]
    strengths = _strength_ladders(fight, [each for each in staying if each.members], 1 if harder else -1)
    return tuple(
        Change(
            replace(command, counters=step.command.counters),
            (*change.words, *step.words) if command.remove else (*step.words, *change.words),
            change.size + step.size + 0.25,
        )
        for step in next(filter(None, strengths), ())
    )


def _count_ladder(fight: Fight, group: Foes, sign: int) -> Ladder:
    ids, foes = [foe.id for foe in group.members], sum(len(each.members) for each in fight.opponents)
    room = MOST_FIGHTERS - len(fight.party) - len(fight.foes)
    most = min(max(_LEAST_REACH, len(ids)), room) if sign > 0 else min(len(ids), foes - 1)

    def change(count: int) -> Change:
        if sign > 0:
            command = CoreChangeFoes(scene=fight.scene, add=(ids[-1],) * count)
            words = msg("balance-more", name=group.name, count=count)
        else:
            command = CoreChangeFoes(scene=fight.scene, remove=tuple(ids[-count:]))
            words = msg("balance-fewer", name=group.name, count=count)
            if count == len(ids):
                words = msg("balance-none", name=named_together([foe.name for foe in group.members]))
        return Change(command, (words,), count / foes / 2)

    return tuple(map(change, range(1, most + 1)))


def _strength_ladders(fight: Fight, groups: Sequence[Foes], sign: int) -> Iterator[Ladder]:
    """Of a game that does not say what makes a foe strong, any counter is tried, both up and down."""
    if (strengths := fight.tactics.strengths) is not None:
        yield from (_counter_ladder(fight, groups, counters, sign) for counters in strengths)
    else:
        for counter in islice(groups[0].members[0].bounds(), _MOST_STRENGTHS):
            yield from (_counter_ladder(fight, groups, (counter,), way) for way in (sign, -sign))


def _counter_ladder(fight: Fight, groups: Sequence[Foes], counters: tuple[str, ...], sign: int) -> Ladder:
    """The counters move together, and the first one speaks for them."""
    shown = counters[0]
    foes = [foe for group in groups for foe in group.members if shown in foe.bounds()]
    reach = max([abs(_moved(foe, shown, sign * 1000) - getattr(foe, shown)) for foe in foes], default=0)

    def change(steps: int) -> Change:
        moved = [foe for foe in foes if _moved(foe, shown, sign * steps) != getattr(foe, shown)]
        counts, alike = [], dict[tuple[int, int], list[Actor]]()
        for foe in moved:
            before, after = getattr(foe, shown), _moved(foe, shown, sign * steps)
            alike.setdefault((before, after), []).append(foe)
            counts += [
                NewCount(piece=foe.id, counter=counter, to=getattr(foe, counter) + after - before)
                for counter in counters
            ]
        label = fight.game.counter_label(shown)
        words = tuple(
            msg(
                "about",
                name=named_together([foe.name for foe in those]),
                what=msg("adjusted", counter=label, before=before, after=after),
            )
            for (before, after), those in alike.items()
        )
        size = steps / max(reach, _LEAST_REACH) / 2 + (len(words) - 1) / 4 + 0.1
        return Change(CoreChangeFoes(scene=fight.scene, counters=tuple(counts)), words, size)

    return tuple(map(change, range(1, reach + 1)))


def _moved(foe: Actor, counter: str, steps: int) -> int:
    """A small change adds at most half, or a few. It takes at most half, and never the last."""
    value: int = getattr(foe, counter)
    low, high = foe.bounds()[counter]
    lowest, highest = min(value, max(1, value // 2)), value + max(_LEAST_REACH, value // 2)
    return max(low, lowest, min(high, highest, value + steps))


def _together(by_count: Sequence[Ladder]) -> Ladder:
    """Both kinds of change, climbed side by side. It reaches further than either."""
    by_count = [ladder for ladder in by_count if ladder]
    rungs = len(by_count) + max(map(len, by_count), default=0) - 1

    def change(rung: int) -> Change:
        ladder = by_count[count := rung * len(by_count) // (rungs + 1)]
        return ladder[min(rung - count, len(ladder) - 1)]

    return tuple(dict.fromkeys(map(change, range(rungs))))
