"""What the summary of an evening tells of."""

from collections.abc import Iterator

from stolik.core import Chronicle, Seat, State, Words, joined, msg
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.records import conflict_of


def _unfinished(state: State, seat: Seat) -> Iterator[Words]:
    if number := conflict_of(state).round:
        yield msg("last-time-fight", round=number)
    for hero in state.seen(Hero, seat):
        if hero.scars and hero.shows_numbers_to(seat):
            scars = (msg("drd2-scar-taken", scar=scar.label, level=scar.level) for scar in hero.scars)
            yield msg("about", name=hero.name, what=joined(scars, "; "))


CHRONICLE = Chronicle(
    fell=("drd2-is-out",),
    gained=("drd2-awarded", "drd2-advances", "drd2-buys", "drd2-bound"),
    counters=("money", "materials", "experience"),
    unfinished=_unfinished,
)
