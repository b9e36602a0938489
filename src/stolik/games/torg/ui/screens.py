"""Which function fills each place on the screens."""

from stolik.core import Screens
from stolik.games.torg.ui.parts import resources, rounds, sheets

SCREENS = Screens(
    top=resources.top,
    piece=resources.line,
    numbers=resources.numbers,
    face=resources.face,
    sheet=sheets.sheet,
    print=sheets.printed,
    glance=sheets.glance,
    status=rounds.status,
    standing=rounds.standing,
    next_step=rounds.next_step,
    order=rounds.order,
)
