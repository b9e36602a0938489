"""Which function fills each place on the screens."""

from stolik.core import Screens
from stolik.games.torg.ui.parts import (
    actions,
    destiny,
    editing,
    gm_moves,
    new_pieces,
    resources,
    rounds,
    sheets,
)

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
    act=actions.act,
    group=actions.group,
    cards=destiny.cards,
    answers=destiny.answers,
    moves=gm_moves.moves,
    new=new_pieces.new,
    edit=editing.edit,
)
