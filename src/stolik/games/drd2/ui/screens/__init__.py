"""The parts of the game's pages. Each module is drawn by the template of its name."""

from typing import Final

from stolik.core import Screens
from stolik.games.drd2.ui.screens import glance, rounds, vitals

SCREENS: Final = Screens(
    top=vitals.top,
    piece=vitals.piece,
    numbers=vitals.numbers,
    face=vitals.face,
    glance=glance.glance,
    status=rounds.status,
    standing=rounds.standing,
    next_step=rounds.next_step,
    order=rounds.order,
)
