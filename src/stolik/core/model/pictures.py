"""The records that show a picture, and who may therefore see it."""

from typing import Annotated

from msgspec import Meta

from stolik.core.model.blobs import PictureId
from stolik.core.model.records import Piece, Record, Scene, Zone
from stolik.core.model.seats import Seat
from stolik.core.model.state import Matching, State
from stolik.core.model.values import Id


class Pictured(Record):
    """The base of a record, other than a piece or a scene, that can show a picture."""

    picture: PictureId | None = None

    def shows_to(self, state: State, seat: Seat) -> bool:
        raise NotImplementedError


class CoreShown(Pictured, omit_defaults=True):
    """A picture or a page of the notebook that the GM is showing. An audience has one at most."""

    to: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=200)]
    page: Id | None = None

    def shows_to(self, state: State, seat: Seat) -> bool:
        return seat.is_gm or seat.hears(self.to)


def showings(state: State, seat: Seat) -> list[CoreShown]:
    """All that is shown to the seat, oldest first. For the GM, all that is shown to anyone."""
    return [each for each in state.all(CoreShown) if each.shows_to(state, seat)]


def may_see_picture(state: State, seat: Seat, picture: str) -> bool:
    """Whether the seat may see something that shows it. Who sent a picture is the store's to say."""
    if state.scene.core_backdrop == picture:
        return True
    if any(piece.core_portrait == picture and state.knows(seat, piece) for piece in state.here(Piece)):
        return True
    if any(each.shows_to(state, seat) for each in state._listed(Matching(Pictured, "picture", picture))):
        return True
    prepared = (Matching(Scene, "core_backdrop", picture), Matching(Piece, "core_portrait", picture))
    return seat.is_gm and any(not each.gone for listing in prepared for each in state._listed(listing))


def zone_of(piece: Piece, scene: Scene) -> Zone | None:
    """A piece keeps the key of a zone that is gone or was left behind, and is then in none."""
    return next((zone for zone in scene.core_zones or () if zone.key == piece.core_zone), None)
