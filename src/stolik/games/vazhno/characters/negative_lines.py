"""Negative lines, on a character or on the world."""

from collections.abc import Sequence

from stolik.core import GM_SEAT, GmCommand, Id, Seat, State, Text, Turn, Words, line_at, msg, note_about
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.phrases import Phrase, check_written, same
from stolik.games.vazhno.records import LINE_LIMIT, Ids, NegativeLine, Place, World, check_room, world_of

Holder = Mover | World


def negative_lines_over(state: State, mover: Mover) -> tuple[NegativeLine, ...]:
    return mover.negative_lines + world_of(state).negative_lines


def named_holders(state: State, on: tuple[str, ...], seat: Seat) -> list[Holder]:
    """The heroes and allies named, or else the world."""
    return [*(state.find(Mover, who, seat) for who in dict.fromkeys(on))] or [world_of(state)]


def holders_of(state: State, line: Text) -> list[Holder]:
    """All who have that negative line, in play or not."""
    holders: list[Holder] = [*state.known(Mover, GM_SEAT), world_of(state)]
    return [holder for holder in holders if any(same(own.text, line) for own in holder.negative_lines)]


def _note_on_holder(turn: Turn, holder: Holder, what: Words) -> None:
    if isinstance(holder, Mover):
        note_about(turn, holder, what)
    else:
        turn.note(msg("about", name=msg("vazhno-the-world"), what=what))


def inflict(turn: Turn, on: tuple[str, ...], text: Text, permanent: bool) -> None:
    """Write a negative line. One that is there already is not doubled, and stays permanent if it was."""
    for holder in named_holders(turn.state, on, turn.seat):
        others = tuple(old for old in holder.negative_lines if not same(old.text, text))
        check_room(others, LINE_LIMIT)
        stays = permanent or any(old.permanent for old in holder.negative_lines if old not in others)
        turn.set_named(holder.id, "negative_lines", (*others, NegativeLine(text=text, permanent=stays)))
        _note_on_holder(turn, holder, msg("vazhno-negative-added", line=text))


def erase_negative_lines(turn: Turn, holder: Holder, places: Sequence[int]) -> None:
    lines = holder.negative_lines
    for place in places:
        _note_on_holder(turn, holder, msg("vazhno-line-cleared", line=line_at(lines, place).text))
    kept = tuple(line for place, line in enumerate(lines) if place not in places)
    turn.set_named(holder.id, "negative_lines", kept)


class AddNegativeLine(GmCommand):
    """Put a negative line `on` those named, or on the world."""

    text: Phrase
    on: Ids = ()
    permanent: bool = False

    def run(self, turn: Turn) -> None:
        check_written(self.text)
        inflict(turn, self.on, self.text, self.permanent)


class ClearNegativeLine(GmCommand):
    """Erase a negative line from the hero or ally that it is `on`, or from the world."""

    line: Place
    on: Id | None = None

    def run(self, turn: Turn) -> None:
        (holder,) = named_holders(turn.state, () if self.on is None else (self.on,), turn.seat)
        erase_negative_lines(turn, holder, [self.line])
