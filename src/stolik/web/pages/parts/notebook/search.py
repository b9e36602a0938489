"""The notebook's search box. Its hits are fetched as its reader types, and are no part of the stream."""

from stolik.core import Actor, Data, Part, Piece, Words, msg
from stolik.storage.search import Query
from stolik.table.search import Hit
from stolik.table.search.snippets import Marked, marked, snippet, without_markup
from stolik.table.snapshot import Seated
from stolik.web.pages.render.log_reader import FROM


class SearchBox(Part):
    pass


class Found(Data):
    """A hit's row. A tap has the page `show` its thing, or `focus` on it; with neither, a popup has it."""

    id: str
    kind: str
    label: Words
    title: Marked
    snippet: Marked
    show: dict[str, str] | None
    focus: dict[str, str] | None


def found(seated: Seated, hit: Hit, query: Query) -> Found:
    seat, show, focus = seated.seat, None, None
    title, text = hit.title, without_markup(hit.text) if hit.kind == "page" else hit.text
    if hit.entry:
        show = {"tab": "", "view": "log", "search": "", "before": FROM + hit.entry}
        title = title if hit.kind == "scene" else ""
    elif hit.kind == "page":
        show = {"tab": "notebook", "note": hit.id, "write": ""}
    elif seat.is_gm:
        focus = {"scene" if hit.kind == "scene" else "me": hit.id, "page": "", "pieces_page": ""}
    elif (actor := seated.state.maybe(Actor, hit.id)) and actor.run_by(seat):
        show = {"me": hit.id, "edit": "", "view": "sheet"}
    return Found(
        id=hit.id,
        kind=hit.kind,
        label=seated.game.record_label(seated.state.get(Piece, hit.id))
        if hit.kind == "piece"
        else msg(f"search-kind-{hit.kind}"),
        title=marked(title, query) if title else (),
        snippet=snippet(text, query) if text else (),
        show=show,
        focus=focus,
    )
