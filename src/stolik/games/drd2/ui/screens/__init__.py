"""The parts of the game's pages. Each module is drawn by the template of its name."""

from typing import Final

from stolik.core import Screens
from stolik.games.drd2.ui.screens import act, answers, glance, group, moves, rounds, vitals
from stolik.games.drd2.ui.screens.sheets import edit, new, sheet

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
    moves=moves.moves,
    act=act.act,
    group=group.group,
    answers=answers.answers,
    sheet=sheet.sheet,
    print=sheet.printed,
    edit=edit.edit,
    new=new.new,
)
