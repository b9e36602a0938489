"""The table's own agreements, kept where everyone can read them."""

from typing import Annotated

from msgspec import Meta

from stolik.core import GmCommand, Id, Prose, Record, Report, Turn, msg


class Ruling(Record):
    text: Prose


class RecordRuling(GmCommand):
    text: Annotated[str, Meta(max_length=1000, pattern=r"\S")]

    def run(self, turn: Turn) -> None:
        turn.put(Ruling(text=self.text))
        turn.note(Report(title=msg("drd2-agreed", text=self.text), rules=("agreement",)))


class StrikeRuling(GmCommand):
    ruling: Id

    def run(self, turn: Turn) -> None:
        ruling = turn.state.find(Ruling, self.ruling, turn.seat)
        turn.drop(ruling)
        turn.note(msg("drd2-line-erased", line=ruling.text))
