"""Commands that give a piece or a scene its picture, and that show something to the players."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, GmCommand
from stolik.core.errors import Refusal
from stolik.core.formats.decoding import in_field
from stolik.core.model.blobs import PictureId
from stolik.core.model.pictures import CoreShown
from stolik.core.model.records import Piece, Scene
from stolik.core.model.seats import EVERYONE, GM, PLAYERS, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id
from stolik.core.notebook.pages import CorePage
from stolik.i18n import msg


class CoreSetPortrait(Command):
    """Give a piece that the sender runs a portrait, or with `null` take it away."""

    piece: Id
    picture: PictureId | None

    def check(self, state: State, seat: Seat) -> None:
        state.own(Piece, self.piece, seat)

    def run(self, turn: Turn) -> None:
        piece = turn.set(turn.state.get(Piece, self.piece), Piece.core_portrait, self.picture)
        told = msg("portrait-set" if self.picture else "portrait-removed", name=piece.name)
        turn.note(told, to=[turn.seat.id])


def scene_named(state: State, seat: Seat, scene: str | None) -> Scene:
    return state.scene if scene is None else state.find(Scene, scene, seat)


class CoreSetBackdrop(GmCommand):
    """Give a scene, by default the open one, a backdrop, or with `null` take it away."""

    scene: Id | None = None
    picture: PictureId | None

    def check(self, state: State, seat: Seat) -> None:
        scene_named(state, seat, self.scene)

    def run(self, turn: Turn) -> None:
        scene = turn.set(scene_named(turn.state, turn.seat, self.scene), Scene.core_backdrop, self.picture)
        turn.note(msg("backdrop-set" if self.picture else "backdrop-removed", name=scene.label), to=())


class CoreShowPicture(GmCommand):
    """Show a picture to `all`, to one seat or to several, in place of what they were being shown."""

    picture: PictureId
    to: Id | Annotated[tuple[Id, ...], Meta(min_length=1, max_length=200)] = EVERYONE

    @property
    def audience(self) -> tuple[str, ...]:
        return (self.to,) if isinstance(self.to, str) else self.to

    def check(self, state: State, seat: Seat) -> None:
        if not self.picture:
            raise in_field("picture", msg("picture-missing"))

    def run(self, turn: Turn) -> None:
        shown = show(turn, self.audience, picture=self.picture)
        turn.note(msg("picture-shown"), to=hearers(shown.to))


class CoreTakeBack(GmCommand):
    """Stop showing a picture or a page: one `showing`, or by default all.

    With `keep`, a page leaves the screens but stays in the notebooks of those who were shown it.
    """

    showing: Id | None = None
    keep: bool = False

    def check(self, state: State, seat: Seat) -> None:
        if self.showing is not None:
            state.find(CoreShown, self.showing, seat)
        elif not state.all(CoreShown):
            raise Refusal(msg("error-nothing-shown"))

    def run(self, turn: Turn) -> None:
        going = [each for each in turn.state.all(CoreShown) if self.showing in (None, each.id)]
        turn.drop_all(going)
        for each in () if self.keep else going:
            if page := turn.state.maybe(CorePage, each.page):
                _close(turn, page, each.to)
        turn.note(msg("put-away" if self.keep else "taken-back"), to=())


def _close(turn: Turn, page: CorePage, to: tuple[str, ...]) -> None:
    """Those who read the page only because they were shown it read it no more."""
    left = () if EVERYONE in to else tuple(seat for seat in page.shown if seat not in to)
    left += tuple(seat for each in turn.state.all(CoreShown) if each.page == page.id for seat in each.to)
    turn.set(page, CorePage.shown, audience_of(left) if left else ())


def show(turn: Turn, to: Iterable[str], *, picture: str | None = None, page: str | None = None) -> CoreShown:
    """What those seats were being shown makes way. The caller writes the note.

    A secret command shows it all the same, since the desk's "In secret" may just have been left on.
    """
    to = audience_of(to)
    turn.drop_all(each for each in turn.state.all(CoreShown) if EVERYONE in to or set(each.to) <= set(to))
    return turn.put(CoreShown(to=to, picture=picture, page=page))


def drop_showings_of(turn: Turn, page: str) -> None:
    turn.drop_all(each for each in turn.state.all(CoreShown) if each.page == page)


def audience_of(to: Iterable[str]) -> tuple[str, ...]:
    """`all`, or `gm`, or some players' seats."""
    named = {to} if isinstance(to, str) else set(to)
    return (EVERYONE,) if named & {EVERYONE, PLAYERS} else tuple(sorted(named - {GM})) or (GM,)


def hearers(audience: tuple[str, ...]) -> tuple[str, ...] | None:
    """For a note's `to`."""
    return None if EVERYONE in audience else audience
