"""A page of the notebook as it is read."""

from collections.abc import Mapping

from stolik.core import Data, Part, Scene, Seat, State, Words
from stolik.core.notebook.links import linking_to, targets, title_key
from stolik.core.notebook.pages import CorePage
from stolik.web.pages.parts.audiences import players_of
from stolik.web.pages.parts.notebook.lists import Showing, readers, showing
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.markdown import Run

_MOST_LINKING = 50


class Stretch(Data):
    """Some HTML, and then perhaps a link. One that leads to no `page` offers to write its `title`."""

    html: str
    label: str
    title: str
    page: str | None


class Prose(Part):
    """Unless it is `linked`, its links are only words."""

    id: str
    stretches: tuple[Stretch, ...]
    linked: bool


class Reading(Part):
    id: str
    title: str
    readers: Words
    scene: Words | None
    tags: tuple[str, ...]
    picture: str | None
    text: Prose | None
    gm_text: Prose | None
    linking: tuple[tuple[str, str], ...]
    editable: bool
    showing: Showing | None


class ShownPage(Part):
    title: str
    text: Prose


def prose(name: str, runs: tuple[Run, ...], found: Mapping[str, str] | None) -> Prose:
    pages = found or {}
    stretches = [
        Stretch(html=run.html, label=run.label, title=run.title, page=pages.get(title_key(run.title)))
        for run in runs
    ]
    return Prose(id=name, stretches=tuple(stretches), linked=found is not None)


def _targets(state: State, seat: Seat, page_id: str, gm: bool) -> dict[str, str]:
    return targets(state, seat, state.get(CorePage, page_id), gm=gm)


def _linking(state: State, seat: Seat, page_id: str) -> tuple[tuple[str, str], ...]:
    found = {each.id: each.title for each, _ in linking_to(state, seat, state.get(CorePage, page_id))}
    return tuple([each for each in found.items() if each[0] != page_id][-_MOST_LINKING:])


def reading(page: PageContext, record: CorePage) -> Reading:
    state, seat, players = page.seated.state, page.seat, players_of(page)

    def text(name: str, text_id: str, gm: bool) -> Prose | None:
        runs = page.screen.texts.of(page.seated, text_id)[1]
        return prose(name, runs, page.make(_targets, record.id, gm)) if text_id else None

    scene = state.maybe(Scene, record.scene) if seat.is_gm else None
    return Reading(
        id=record.id,
        title=record.title,
        readers=readers(record, seat, players),
        scene=scene.label if scene and not scene.gone else None,
        tags=record.tags,
        picture=record.picture,
        text=text("text", record.text, False),
        gm_text=text("gm_text", record.gm_text, True) if seat.is_gm else None,
        linking=page.make(_linking, record.id),
        editable=record.written_by(seat),
        showing=showing(state, record, players) if seat.is_gm else None,
    )


def shown_page(page: PageContext, page_id: str) -> Part | None:
    """The title and the shared text of a page that the GM is showing."""
    record = page.seated.state.maybe(CorePage, page_id)
    if record is None or not record.read_by(page.seat):
        return None
    runs = page.screen.texts.of(page.seated, record.text)[1]
    return ShownPage(title=record.title, text=prose("text", runs, None))
