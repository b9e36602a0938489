"""The records that every game has, and the bases of its own."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from stolik.core.model.blobs import PictureId
from stolik.core.model.seats import Seat
from stolik.core.model.values import Data, Id, Name, Prose, kebab
from stolik.i18n import Translations, Words, msg

Bounds = Mapping[str, tuple[int, int]]

LIBRARY: Final = "library"
"""In place of a scene: the GM's own stock of pieces, to copy from."""

ZONE_LIMIT = 12
ZoneKey = Annotated[str, Meta(min_length=1, max_length=64)]
Percent = Annotated[int, Meta(ge=0, le=100)]

SCENERY: Final = frozenset({"core_portrait", "core_zone", "core_backdrop", "core_zones"})
"""The fields that no rule reads. While empty they are `UNSET`, and so not stored; an effect says `None`.

Their prefix keeps them apart from the fields of a game's own subclass.
"""

_NO_COUNTERS: Bounds = {}


class Record(Data, tag_field="record", tag=kebab):
    """One unit of the state. Its class name, in kebab case, is stored with it."""

    packable: ClassVar[bool] = False
    """Whether a pack may hold records of this kind."""
    _is_roll: ClassVar[bool] = False

    id: Id = ""

    def bounds(self) -> Bounds:
        """The lowest and highest value of each counter. The GM can adjust every field named here."""
        return _NO_COUNTERS


class Piece(Record):
    """A named thing in the story. With no `scene` it goes wherever the party does.

    Players do not know of a `hidden` piece, nor the numbers of a `masked` one. `notes` are for whoever
    runs it, and `gm_notes` for the GM alone. A removed piece is only marked as `gone`, because open rolls
    may still name it. A full table drops the gone ones that no record names.
    """

    packable: ClassVar[bool] = True

    name: Name | Translations
    scene: Id | None = None
    hidden: bool = False
    masked: bool = False
    gone: bool = False
    notes: Prose | Translations = ""
    gm_notes: Prose | Translations = ""
    core_portrait: PictureId | UnsetType | None = UNSET
    core_zone: ZoneKey | UnsetType | None = UNSET

    def run_by(self, seat: Seat) -> bool:
        return seat.is_gm

    def name_for(self, seat: Seat) -> Words:
        return self.name if not self.hidden or self.run_by(seat) else msg("someone")

    def shows_numbers_to(self, seat: Seat) -> bool:
        return not (self.hidden or self.masked) or self.run_by(seat)

    def as_new(self) -> Self:
        """What a copy or an export starts from. Override it to leave out what belongs to one table."""
        return self


class Actor(Piece):
    """A piece that acts. The GM runs it unless it has a `seat`, and nothing waits for one that is `away`."""

    playable: ClassVar[bool] = False

    seat: Id | None = None
    away: bool = False

    def run_by(self, seat: Seat) -> bool:
        return seat.speaks_for(self.seat)

    def as_new(self) -> Self:
        return replace(self, seat=None)


class Zone(Data, omit_defaults=True):
    """A named part of a scene. `x` and `y` are its place on the backdrop, from the top left."""

    key: ZoneKey
    name: Name | Translations
    x: Percent | None = None
    y: Percent | None = None


class Scene(Record):
    """A scene of the story. `text` is read to the players when it opens; `notes` are the GM's alone.

    `main_fight` remembers that its pack named it so, for when the preparation is written as a pack again.
    """

    packable: ClassVar[bool] = True

    title: Name | Translations | None = None
    text: Prose | Translations = ""
    notes: Prose | Translations = ""
    played: bool = False
    main_fight: bool = False
    gone: bool = False
    core_backdrop: PictureId | UnsetType | None = UNSET
    core_zones: Annotated[tuple[Zone, ...], Meta(max_length=ZONE_LIMIT)] | UnsetType | None = UNSET

    @property
    def label(self) -> Words:
        return self.title or msg("untitled-scene")


class Stage(Record):
    """The record that names the open scene. There always is one."""

    scene: Id


STAGE: Final = "stage"


class Settings(Record):
    """The table's options. A game's subclass adds its own, as `bool` or `Literal` fields."""

    odds: bool = True
    real_dice: bool = True


SETTINGS: Final = "settings"
