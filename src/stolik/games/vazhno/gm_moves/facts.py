"""Facts."""

from stolik.core import Id, Piece, Prose, Translations, Turn
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, note_author


class Fact(Piece):
    """A fact that the players are told. Its name states it, and `text` may go on."""

    text: Prose | Translations = ""


class AddFact(AddsOrEditsPiece):
    """Add a fact. `by` is the opponent or ally whose influence it is."""

    text: Prose = ""
    by: Id | None = None

    def run(self, turn: Turn) -> None:
        note_author(turn, self.place(turn, Fact(name=self.name, text=self.text)), self.by)
