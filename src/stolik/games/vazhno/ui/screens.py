"""The function for each place on the pages."""

from stolik.core import Screens
from stolik.games.vazhno.ui import acting, answers, creation, lobby, pieces, scene, sheets
from stolik.games.vazhno.ui.desk import blows, gm_moves

SCREENS = Screens(
    top=pieces.top,
    piece=pieces.piece_line,
    numbers=pieces.numbers,
    glance=pieces.glance,
    face=pieces.face,
    standing=pieces.standing,
    act=acting.act,
    group=blows.group,
    answers=answers.answers,
    sheet=sheets.sheet,
    print=sheets.printed,
    edit=sheets.edit,
    new=creation.new,
    next_step=gm_moves.next_step,
    moves=gm_moves.moves,
    status=scene.status,
    order=scene.order,
    lobby=lobby.lobby,
)
