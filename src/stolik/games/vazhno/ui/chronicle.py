"""What the summary of an evening tells of."""

from collections.abc import Iterator

from stolik.core import Chronicle, Piece, Seat, State, Text, Words, msg
from stolik.games.vazhno.characters.sheet import Character
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.threats import Threat


def _unfinished(state: State, seat: Seat) -> Iterator[Words]:
    for piece in state.seen(Piece, seat):
        match piece:
            case Quest(complete=False) | Threat():
                yield msg("about", name=msg(f"vazhno-record-{piece.__struct_config__.tag}"), what=piece.name)
            case Opponent() if piece.tokens:
                yield msg("about", name=msg("vazhno-record-opponent"), what=piece.name)


def _description(piece: Piece) -> Text:
    if isinstance(piece, Character):
        return piece.description
    return piece.text if isinstance(piece, Fact | Quest) else ""


CHRONICLE = Chronicle(
    fell=("vazhno-defeated", "vazhno-passes-out"),
    gained=("vazhno-gains", "vazhno-loots", "vazhno-earns-words", "vazhno-becomes-ally"),
    done=(
        "vazhno-quest-complete",
        "vazhno-threat-removed",
        "vazhno-threat-lands",
        "vazhno-threat-lands-bare",
    ),
    counters=("money",),
    unfinished=_unfinished,
    description=_description,
)
