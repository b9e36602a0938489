"""What the GM is showing, as a player or the TV has it, and the GM's buttons that show a picture."""

from stolik.core import Button, Part, Seat, State, button
from stolik.core.commands.showing import CoreShowPicture
from stolik.core.model.pictures import CoreShown, showings
from stolik.core.notebook.pages import CorePage
from stolik.web.pages.parts.audiences import Players, audiences
from stolik.web.pages.parts.notebook.reading import shown_page
from stolik.web.pages.render.context import PageContext


class ShowTo(Part):
    buttons: tuple[Button, ...]


class Exhibit(Part):
    """`id` is new each time that something is shown, so what was put away comes out again."""

    id: str
    picture: str | None
    size: str
    text: Part | None


class ExhibitChip(Part):
    id: str
    picture: str | None


def size_for(seat: Seat) -> str:
    return "medium" if seat.is_gm or seat.is_player else "large"


def show_to(state: State, seat: Seat, picture: str | None, players: Players) -> ShowTo | None:
    if not (picture and seat.is_gm):
        return None
    buttons = [
        button(state, seat, name, CoreShowPicture(picture=picture, to=to)) for to, name in audiences(players)
    ]
    return ShowTo(buttons=tuple(filter(None, buttons)))


def picture_of(state: State, showing: CoreShown) -> str | None:
    page = state.maybe(CorePage, showing.page)
    return page.picture if page else showing.picture


def exhibit(page: PageContext) -> Exhibit | None:
    """The latest thing that this seat was shown, and that the GM has not taken back."""
    state = page.seated.state
    if not (shown := showings(state, page.seat)):
        return None
    latest = shown[-1]
    text = shown_page(page, latest.page) if latest.page else None
    return Exhibit(id=latest.id, picture=picture_of(state, latest), size=size_for(page.seat), text=text)


def chip_for(shown: Exhibit | None) -> ExhibitChip | None:
    return ExhibitChip(id=shown.id, picture=shown.picture) if shown else None
