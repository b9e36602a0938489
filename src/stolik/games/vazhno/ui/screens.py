"""The function for each place on the pages."""

from stolik.core import Screens
from stolik.games.vazhno.ui import gm_moves, pieces

SCREENS = Screens(
    top=pieces.top,
    piece=pieces.piece_line,
    numbers=pieces.numbers,
    glance=pieces.glance,
    face=pieces.face,
    standing=pieces.standing,
    next_step=gm_moves.next_step,
)
