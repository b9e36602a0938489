"""Threats, which are removed or come true."""

from stolik.core import GmCommand, Id, Piece, Seat, State, Turn, msg, note_about
from stolik.games.vazhno.characters.negative_lines import inflict, named_holders
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, note_author
from stolik.games.vazhno.phrases import OptionalPhrase, spellings
from stolik.games.vazhno.records import Ids


class Threat(Piece):
    """A threat, whose `consequence` is a negative line. A `serious` one outlasts its scene."""

    serious: bool = False
    consequence: OptionalPhrase = ""


def remove_threat(turn: Turn, threat: Threat) -> None:
    note_about(turn, threat, msg("vazhno-threat-removed"))
    turn.set(threat, Threat.gone, True)


class AddThreat(AddsOrEditsPiece):
    """Add a threat. `by` is the opponent or ally whose doing it is."""

    serious: bool = False
    consequence: OptionalPhrase = ""
    by: Id | None = None

    def run(self, turn: Turn) -> None:
        threat = self.place(turn, Threat(name=self.name, serious=self.serious, consequence=self.consequence))
        note_author(turn, threat, self.by)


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
        named_holders(state, self.on, seat)

    def run(self, turn: Turn) -> None:
        threat = turn.state.get(Threat, self.threat)
        text = self.line if spellings(self.line) else threat.consequence
        said = "vazhno-threat-lands" if spellings(text) else "vazhno-threat-lands-bare"
        note_about(turn, threat, msg(said))
        turn.set(threat, Threat.gone, True)
        if spellings(text):
            permanent = threat.serious if self.permanent is None else self.permanent
            turn.amendable("permanent", msg("vazhno-ui-permanent"), permanent)
            inflict(turn, self.on, text, permanent)
