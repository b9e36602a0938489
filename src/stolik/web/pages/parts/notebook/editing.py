"""The editor of a page. `web/static/notebook.js` gives it its tools, and shows both texts of a conflict."""

from typing import Literal

from stolik.core import GM, Button, Part, Scene, Seat, State, Words, button, msg
from stolik.core.model.seats import EVERYONE
from stolik.core.notebook.links import linkable
from stolik.core.notebook.pages import CorePage, pages_of
from stolik.core.notebook.writing import CoreDeletePage, CoreWritePage
from stolik.web.pages.parts.audiences import Players, players_of
from stolik.web.pages.parts.notebook.lists import readers
from stolik.web.pages.render.context import PageContext

NEW = "new"
_MOST_LISTED = 200


class Audience(Part):
    """Whom the page is for. While it is shown to others too, `as_now` says so, and is what is chosen."""

    choice: Literal["gm", "some", "all", "as-now"]
    alone: Words
    as_now: Words | None
    players: Players
    chosen: tuple[str, ...]


class PageEditor(Part):
    """`key` names the draft. `lost` says that the page went away while it was being edited."""

    key: str
    command: CoreWritePage
    lost: bool
    title: str
    text: str
    gm_text: str | None
    tags: str
    picture: str | None
    scenes: tuple[tuple[str, Words], ...] | None
    scene: str | None
    titles: tuple[str, ...]
    audience: Audience | None
    readers: Words
    delete: Button | None


def _titles(state: State, seat: Seat) -> tuple[str, ...]:
    latest = {linkable(record.title) for record in pages_of(state, seat)[-_MOST_LISTED:]}
    return tuple(sorted(filter(None, latest), key=str.casefold))


def _scenes(state: State, seat: Seat, own: str | None) -> tuple[tuple[str, Words], ...]:
    ahead = [each for each in state.all(Scene) if not (each.gone or each.played)][-_MOST_LISTED:]
    scenes = [state.scene, *ahead, state.maybe(Scene, own)]
    return tuple({scene.id: scene.label for scene in scenes if scene and not scene.gone}.items())


def _audience(record: CorePage, seat: Seat, players: Players) -> Audience:
    others = tuple([(key, name) for key, name in players if key != record.author])
    chosen = tuple([key for key, _ in others if key in record.to])
    shown = seat.is_gm and bool(record.shown)
    author = next((name for key, name in players if key == record.author != seat.id), None)
    return Audience(
        choice="as-now" if shown else "all" if EVERYONE in record.to else "some" if chosen else "gm",
        alone=msg("page-for-some", names=author)
        if author
        else msg("page-for-gm" if seat.is_gm else "page-for-me"),
        as_now=readers(record, seat, players) if shown else None,
        players=others,
        chosen=chosen,
    )


def editor(page: PageContext) -> PageEditor:
    state, seat, query, players = page.seated.state, page.seat, page.query, players_of(page)
    old = state.maybe(CorePage, query.write)
    old = old if old and old.written_by(seat) else None
    record = old or CorePage(title=query.title[:100], author=seat.id, to=(GM,), scene=query.handout or None)

    def text(text_id: str) -> str:
        return page.screen.texts.of(page.seated, text_id)[0]

    return PageEditor(
        key=f"page-{query.write} {query.title} {query.handout}".strip(),
        command=CoreWritePage(page=old.id, base=page.seated.revision_of(old)) if old else CoreWritePage(),
        lost=old is None and query.write != NEW,
        title=record.title,
        text=text(record.text),
        gm_text=text(record.gm_text) if seat.is_gm else None,
        tags=", ".join(record.tags),
        picture=record.picture,
        scenes=page.make(_scenes, record.scene) if seat.is_gm else None,
        scene=record.scene if seat.is_gm else None,
        titles=page.make(_titles),
        audience=_audience(record, seat, players) if record.owned_by(seat) else None,
        readers=readers(record, seat, players),
        delete=button(state, seat, msg("page-delete"), CoreDeletePage(page=old.id)) if old else None,
    )
