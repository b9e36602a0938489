"""The GM's moves that belong to no piece, and the next step."""

from stolik.core import Button, Part, Seat, State, Words, button, msg
from stolik.games.vazhno.characters.all_down import RallyParty, RetireParty, all_down
from stolik.games.vazhno.gm_moves.ask_for_roll import CallDoubt
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.ui.shared import DOUBTS
from stolik.games.vazhno.ui.view import refusal_of


class AllDown(Part):
    """The fallen party's choice. It has no buttons while it `waits` for a roll."""

    waits: Words
    rally: Button | None
    retire: Button | None


class NextRoll(Part):
    doubts: tuple[Button | None, ...]
    called: int


def all_down_choice(state: State, seat: Seat) -> Part | None:
    if not all_down(state):
        return None
    return AllDown(
        waits=refusal_of(RallyParty(), state, seat),
        rally=button(state, seat, msg("vazhno-rally"), RallyParty()),
        retire=button(state, seat, msg("vazhno-retire"), RetireParty()),
    )


def next_step(state: State, seat: Seat) -> Part:
    """There are no rounds. What the GM does between any two rolls is to call the doubt of the next."""
    doubts = tuple(button(state, seat, label, CallDoubt(doubt=doubt)) for doubt, label in DOUBTS)
    return all_down_choice(state, seat) or NextRoll(doubts=doubts, called=world_of(state).doubt)
