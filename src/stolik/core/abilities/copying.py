"""Ready abilities and gear: the game's own examples and those at the table, and copying one to a sheet."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from stolik.core.abilities.checks import refusal, rule_faults, unknown_word
from stolik.core.abilities.clauses import Word, name_key
from stolik.core.abilities.index import line_name
from stolik.core.abilities.lasting import note_kept
from stolik.core.abilities.secrets import knows, without_hidden
from stolik.core.abilities.vocabulary import Vocabulary, vocabulary_at
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command
from stolik.core.errors import NotFound, Refusal
from stolik.core.formats.decoding import convert
from stolik.core.formats.packs import built_in_pack, built_in_packs
from stolik.core.game import game_ids, load_game
from stolik.core.model.records import Actor, Piece
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Key
from stolik.i18n import msg

EXAMPLES: Final = "abilities"
"""The built-in pack whose sheets carry a game's examples."""

Lines = Iterator[tuple[str, Any]]
"""Each line after the key of its home."""


def lines_of(words: Vocabulary, piece: Piece) -> Lines:
    return ((home, line) for home in words._home for line in getattr(piece, home, ()))


@cache
def examples(words: Vocabulary) -> tuple[tuple[str, Any], ...]:
    if words.game not in game_ids() or EXAMPLES not in built_in_packs(game := load_game(words.game)):
        return ()
    pieces = [record for record in built_in_pack(game, EXAMPLES).records if isinstance(record, Piece)]
    return tuple([each for piece in pieces for each in lines_of(words, piece)])


def known_lines(words: Vocabulary, state: State, seat: Seat, piece: Piece) -> Lines:
    """A player copies from the party's sheets, and gets no rule that is hidden from them."""
    if piece.run_by(seat):
        yield from lines_of(words, piece)
    elif isinstance(piece, Actor) and piece.playable and knows(state, seat, piece.id, False):
        yield from lines_of(words, without_hidden(state, seat, piece))


def with_new_line(piece: Piece, home: str, line: Any) -> Piece:
    """Refused if the sheet has no room for it."""
    return convert(msgspec.to_builtins(replace(piece, **{home: (*getattr(piece, home), line)})), type(piece))


class CoreCopyAbility(Command):
    """Add the line of that `name` to a sheet's field `home`, from the piece `source` or the examples."""

    piece: Id
    home: Word
    name: Key
    source: Id | None = None

    def _copied(self, state: State, seat: Seat) -> tuple[Piece, Any]:
        words, piece = vocabulary_at(state), state.own(Piece, self.piece, seat)
        homes = [key for key in words._home if hasattr(piece, key)]
        if self.home not in homes:
            raise refusal(("home",), unknown_word(self.home, homes))
        source = None if self.source is None else state.find(Piece, self.source, seat)
        for home, line in known_lines(words, state, seat, source) if source else examples(words):
            if home == self.home and name_key(line_name(line)) == self.name:
                return piece, line
        raise NotFound(msg("error-no-such-line"))

    def check(self, state: State, seat: Seat) -> None:
        words, (piece, line) = vocabulary_at(state), self._copied(state, seat)
        grown = with_new_line(piece, self.home, line)
        for _, what in rule_faults(words, line.rules, grown, words._home[self.home]):
            raise Refusal(msg("about", name=line_name(line), what=what))

    def run(self, turn: Turn) -> None:
        piece, line = self._copied(turn.state, turn.seat)
        turn.set_named(piece.id, self.home, (*getattr(piece, self.home), line))
        said = msg("ability-written", name=piece.name, ability=line_name(line))
        note_kept(turn, piece, said, piece.id, any(rule.hidden for rule in line.rules))
