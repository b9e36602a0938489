"""What the summary of an evening tells of."""

from collections.abc import Iterator

from stolik.core import Chronicle, Seat, State, Words, msg
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.records import clock_of


def _unfinished(state: State, seat: Seat) -> Iterator[Words]:
    if number := clock_of(state).round:
        yield msg("last-time-fight", round=number)
    for task in state.seen(Task, seat):
        if task.remaining and task.rounds_left:
            yield msg("about", name=task.name, what=f"{task.done}/{len(task.steps)}")
    for hero in state.seen(Hero, seat):
        if hero.disconnected:
            yield msg("torg-disconnects", name=hero.name)


CHRONICLE = Chronicle(
    fell=("torg-knocked-out", "torg-is-defeated", "torg-status-shocked", "torg-status-defeated"),
    died=("torg-dies", "torg-status-dead"),
    gained=("torg-earns-xp", "torg-new-clearance", "torg-buys", "torg-gets-money"),
    done=("torg-task-done", "torg-task-failed"),
    counters=(),
    unfinished=_unfinished,
)
