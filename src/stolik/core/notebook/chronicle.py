"""What a game tells the summary of an evening, and the GM's own wording of one."""

from collections.abc import Callable, Iterable

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.model.records import Piece, Record
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, Key, Prose
from stolik.i18n import Text, Words, msg


def _still_in_the_scene(state: State, seat: Seat) -> Iterable[Words]:
    return [piece.name for piece in state.seen(Piece, seat) if piece.scene and not _is_played(piece)]


def _is_played(piece: Piece) -> bool:
    return bool(getattr(piece, "playable", False) or getattr(piece, "seat", None))


class Chronicle(Data):
    """What is worth remembering in a game, for "Last time" and the search.

    fell, died: the ids of the messages that say so of a `name`, by themselves or through `note_about`.
    With no `fell`, a piece falls when a roll that names it removes it.
    gained, done: the same for what was gained, and for what was seen through to its end.
    counters: the heroes' counters whose rise is a gain when it is logged as `adjusted`. `None` is all.
    unfinished: what is still open, as far as the seat knows.
    description: a piece's text that all who know of the piece may read.
    """

    fell: tuple[str, ...] = ()
    died: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    counters: tuple[str, ...] | None = None
    unfinished: Callable[[State, Seat], Iterable[Words]] = _still_in_the_scene
    description: Callable[[Piece], Text] | None = None


class CoreSummary(Record):
    """The GM's wording of an evening's summary, which every seat reads."""

    text: Prose


def summary_id(evening: str) -> str:
    return f"summary-{evening}"


class CoreWriteSummary(GmCommand):
    """Word an `evening`'s summary for all to read. A blank `text` brings back the one made from the log."""

    evening: Key
    text: Prose

    def run(self, turn: Turn) -> None:
        if self.text.strip():
            turn.put(CoreSummary(id=summary_id(self.evening), text=self.text.strip()))
        elif old := turn.state.maybe(CoreSummary, summary_id(self.evening)):
            turn.drop(old)
        turn.note(msg("last-time-written"))
