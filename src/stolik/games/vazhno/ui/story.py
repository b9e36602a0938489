"""Facts, threats, quests, rewards and trades, as they are read and settled."""

from stolik.core import Part, Seat, State, Words, msg
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.ui.shared import Mark
from stolik.games.vazhno.ui.view import story_view


class StoryText(Part):
    """`parts` are a quest's, each with whether it is behind the party."""

    marks: tuple[Mark, ...]
    by: Words
    text: Words
    gives: tuple[Words, ...]
    price: tuple[Words, ...]
    parts: tuple[tuple[Words, bool], ...]


def story_marks(state: State, seat: Seat, piece_id: str) -> tuple[Mark, ...]:
    shown = story_view(state, piece_id, seat)
    label = msg("vazhno-ui-serious" if shown.serious else f"vazhno-record-{shown.kind}")
    kind = Mark(label=label, tone="bad" if state.maybe(Threat, piece_id) else "accent")
    return (kind, Mark(label=msg("vazhno-ui-settled"), tone="good")) if shown.settled else (kind,)


def story_text(state: State, seat: Seat, piece_id: str) -> Part:
    shown = story_view(state, piece_id, seat)
    leaves = shown.text and state.maybe(Threat, piece_id)
    return StoryText(
        marks=story_marks(state, seat, piece_id),
        by=shown.by,
        text=msg("vazhno-ui-leaves", line=shown.text) if leaves else shown.text,
        gives=shown.gives,
        price=shown.price,
        parts=shown.parts,
    )
