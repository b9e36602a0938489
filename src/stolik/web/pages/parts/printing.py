"""The sheets that a seat prints: a player's own characters, or for the GM every hero."""

from stolik.core import Actor, Part, Words, views
from stolik.web.pages.parts.scenery.portraits import Likeness, likeness_of
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import GameTemplate


class Paper(Part):
    id: str
    table: str
    name: Words
    likeness: Likeness
    sheet: Part
    notes: Words


class Papers(Part):
    papers: tuple[Paper, ...]


def papers(page: PageContext) -> Part:
    state, seat = page.seated.state, page.seat
    actors = [
        views.piece_view(state, page.game, actor.id, seat)
        for actor in state.here(Actor)
        if actor.run_by(seat) and (actor.playable or not seat.is_gm)
    ]
    actors.sort(key=lambda actor: (not actor.playable, actor.seat != seat.id and not seat.is_gm))
    sheets = [
        Paper(
            id=actor.id,
            table=page.table.name,
            name=actor.name,
            likeness=likeness_of(state.get(Actor, actor.id)),
            sheet=sheet,
            notes=actor.notes,
        )
        for actor in actors
        if (sheet := _sheet(page, actor.id))
    ]
    return Papers(papers=tuple(sheets))


def _sheet(page: PageContext, actor: str) -> Part | None:
    for make in (page.screens.print, page.screens.sheet):
        part = make(page.seated.state, page.seat, actor)
        # A plain template says that it has no sheet for this kind of piece by rendering nothing.
        if part and (not isinstance(part, GameTemplate) or page.game_template(part)):
            return part
    return None
