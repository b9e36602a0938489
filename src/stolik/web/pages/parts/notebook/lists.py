"""Lists of pages: the notebook's contents, and a scene's handouts with the buttons that show them."""

from collections import Counter

from msgspec.structs import asdict

from stolik.core import GM, Button, Part, Seat, State, Words, joined, msg, panel, remembered
from stolik.core.model.pictures import CoreShown
from stolik.core.model.seats import EVERYONE
from stolik.core.notebook.pages import CorePage, handouts_of, pages_of
from stolik.core.notebook.writing import CoreShowPage
from stolik.web.pages.parts.audiences import Players, audiences
from stolik.web.pages.render.paging import PAGE, Paging, paged

_MOST_TAGS = 16


class PageLine(Part):
    id: str
    title: str
    picture: str | None
    icon: str
    note: Words


class LineToShow(PageLine):
    viewers: Part


class Contents(Part):
    tags: tuple[str, ...]
    tag: str
    lines: tuple[PageLine, ...]
    paging: Paging
    gm: bool


class Viewers(Part):
    buttons: tuple[Button, ...]


class Showing(Part):
    """The GM's buttons for one page."""

    page: str
    viewers: Part
    take_back: Button | None


class Handout(Part):
    id: str
    line: PageLine
    showing: Showing


class Handouts(Part):
    scene: str
    handouts: tuple[Handout, ...]


def names_in(audience: tuple[str, ...], players: Players) -> Words | None:
    named = [name for seat, name in players if seat in audience]
    return joined(named) if named else None


def readers(record: CorePage, seat: Seat, players: Players) -> Words:
    """Who reads a page. A player is not told to whom else the GM has shown it."""
    writers = {record.author, *record.to}
    if EVERYONE in writers:
        return msg("page-for-all")
    if not record.written_by(seat):
        return msg("page-shown-to-you")
    told = []
    if names := names_in(tuple(writers - {seat.id}), players):
        told.append(msg("page-for-some" if seat.is_gm else "page-for-us", names=names))
    if seat.is_gm and EVERYONE in record.shown:
        told.append(msg("page-shown-to.all"))
    elif seat.is_gm and (names := names_in(tuple(set(record.shown) - writers), players)):
        told.append(msg("page-shown-to", names=names))
    return joined(told, " · ") if told else msg("page-for-gm" if seat.is_gm else "page-for-me")


def page_line(record: CorePage, seat: Seat, players: Players) -> PageLine:
    private = seat.is_gm and set(record.audience) == {GM}
    return PageLine(
        id=record.id,
        title=record.title,
        picture=record.picture,
        icon="lock" if private else "sheet",
        note=joined([readers(record, seat, players), *(f"#{tag}" for tag in record.tags)], " · "),
    )


@remembered
def common_tags(state: State, seat: Seat) -> tuple[str, ...]:
    counted = Counter(tag for record in pages_of(state, seat) for tag in record.tags)
    return tuple(sorted((tag for tag, _ in counted.most_common(_MOST_TAGS)), key=str.casefold))


def _listed(record: CorePage, seat: Seat, players: Players) -> PageLine:
    line = page_line(record, seat, players)
    return LineToShow(**asdict(line), viewers=_viewers_panel(record, players)) if seat.is_gm else line


def contents(state: State, seat: Seat, players: Players, tag: str, number: str) -> Contents:
    records = [record for record in reversed(pages_of(state, seat)) if not tag or tag in record.tags]
    listed, paging = paged(records, number, PAGE)
    tags = common_tags(state, seat)
    return Contents(
        tags=tags if not tag or tag in tags else (*tags, tag),
        tag=tag,
        lines=tuple([_listed(record, seat, players) for record in listed]),
        paging=paging,
        gm=seat.is_gm,
    )


def _viewers(state: State, seat: Seat, page_id: str, players: Players) -> Viewers:
    viewers = audiences(players)
    return Viewers(
        buttons=tuple([Button(label=n, command=CoreShowPage(page=page_id, to=to)) for to, n in viewers])
    )


def _viewers_panel(record: CorePage, players: Players) -> Part:
    return panel(f"show-{record.id}", msg("page-show.whom", title=record.title), _viewers, record.id, players)


def showing(state: State, record: CorePage, players: Players) -> Showing:
    on_screen = any(each.page == record.id for each in state.all(CoreShown))
    take_back = Button(label=msg("page-take-back"), command=CoreShowPage(page=record.id, to=GM))
    return Showing(
        page=record.id,
        viewers=_viewers_panel(record, players),
        take_back=take_back if on_screen or record.shown else None,
    )


def handouts(state: State, seat: Seat, scene: str, players: Players) -> Handouts | None:
    """For the GM alone."""
    rows = [
        Handout(id=it.id, line=page_line(it, seat, players), showing=showing(state, it, players))
        for it in handouts_of(state, scene)
    ]
    return Handouts(scene=scene, handouts=tuple(rows)) if rows else None
