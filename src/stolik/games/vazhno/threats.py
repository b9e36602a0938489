"""Threats, and the negative lines that they leave."""

from stolik.core import GmCommand, Id, Seat, State, Turn, line_at, msg, note_about, with_line
from stolik.games.vazhno.characters import Mover
from stolik.games.vazhno.lines import LINE_LIMIT, NegativeLine, OptionalPhrase, Phrase, Place, same, spellings
from stolik.games.vazhno.story import Ids, Threat, World, world_of
from stolik.games.vazhno.telling import Drafting, check_room, check_written, credit
from stolik.games.vazhno.tokens import tell_cleared, tell_holder


def holders(state: State, on: tuple[str, ...], seat: Seat) -> list[Mover | World]:
    """The heroes and allies named, or else the world."""
    return [*(state.find(Mover, who, seat) for who in dict.fromkeys(on))] or [world_of(state)]


def set_negative_lines(turn: Turn, holder: Mover | World, lines: tuple[NegativeLine, ...]) -> None:
    turn.set_named(holder.id, "negative_lines", lines)


def _inflict(turn: Turn, on: tuple[str, ...], line: NegativeLine) -> None:
    for holder in holders(turn.state, on, turn.seat):
        others = tuple(old for old in holder.negative_lines if not same(old.text, line.text))
        check_room(others, LINE_LIMIT)
        permanent = any(old.permanent for old in holder.negative_lines if old not in others)
        set_negative_lines(
            turn, holder, (*others, NegativeLine(text=line.text, permanent=line.permanent or permanent))
        )
        tell_holder(turn, holder, msg("vazhno-negative-added", line=line.text))


class AddThreat(Drafting):
    """`by` is the opponent or ally whose doing it is."""

    name: Phrase
    serious: bool = False
    consequence: OptionalPhrase = ""
    by: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name)

    def run(self, turn: Turn) -> None:
        threat = self.place(turn, Threat(name=self.name, serious=self.serious, consequence=self.consequence))
        credit(turn, threat, self.by)


class LandThreat(GmCommand):
    """The threat comes true. Its consequence, or another `line`, falls `on` those named or on the world.

    Unless the GM says whether the line is `permanent`, that of a serious threat is.
    """

    threat: Id
    on: Ids = ()
    line: OptionalPhrase = ""
    permanent: bool | None = None

    def check(self, state: State, seat: Seat) -> None:
        state.target(Threat, self.threat, seat)
        holders(state, self.on, seat)

    def run(self, turn: Turn) -> None:
        threat = turn.state.get(Threat, self.threat)
        text = self.line if spellings(self.line) else threat.consequence
        note_about(
            turn, threat, msg("vazhno-threat-lands" if spellings(text) else "vazhno-threat-lands-bare")
        )
        turn.set(threat, Threat.gone, True)
        if spellings(text):
            permanent = threat.serious if self.permanent is None else self.permanent
            turn.amendable("permanent", msg("vazhno-ui-permanent"), permanent)
            _inflict(turn, self.on, NegativeLine(text=text, permanent=permanent))


class AddNegativeLine(GmCommand):
    """It falls `on` those named, or on the world."""

    text: Phrase
    on: Ids = ()
    permanent: bool = False

    def run(self, turn: Turn) -> None:
        check_written(self.text)
        _inflict(turn, self.on, NegativeLine(text=self.text, permanent=self.permanent))


class ClearNegativeLine(GmCommand):
    """The GM's own way to erase one, from the hero or ally that it is `on`, or from the world."""

    line: Place
    on: Id | None = None

    def run(self, turn: Turn) -> None:
        (holder,) = holders(turn.state, () if self.on is None else (self.on,), turn.seat)
        tell_cleared(turn, holder, line_at(holder.negative_lines, self.line))
        set_negative_lines(turn, holder, with_line(holder.negative_lines, self.line, None))
