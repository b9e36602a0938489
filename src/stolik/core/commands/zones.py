"""Commands for a scene's named zones, and for moving pieces between them. They change no rule."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from stolik.core.actions.folding import folding_notes
from stolik.core.actions.notes import note_on
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, GmCommand
from stolik.core.commands.editing import keep_translations
from stolik.core.commands.showing import scene_named
from stolik.core.errors import NotFound, Refusal
from stolik.core.formats.decoding import in_field
from stolik.core.model.groups import GROUP_LIMIT
from stolik.core.model.records import ZONE_LIMIT, Percent, Piece, Scene, Zone, ZoneKey
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Name
from stolik.i18n import msg


def _zone(scene: Scene | None, key: str) -> Zone:
    for zone in (scene and scene.core_zones) or ():
        if zone.key == key:
            return zone
    raise NotFound(msg("error-no-such-thing", id=key))


class CoreAddZone(GmCommand):
    """Add a zone to a scene, by default the open one. `x` and `y` place it, in percent of the backdrop."""

    scene: Id | None = None
    name: Name
    x: Percent | None = None
    y: Percent | None = None

    def check(self, state: State, seat: Seat) -> None:
        if len(scene_named(state, seat, self.scene).core_zones or ()) >= ZONE_LIMIT:
            raise Refusal(msg("error-too-many-zones", most=ZONE_LIMIT))
        _check_place(self.x, self.y)

    def run(self, turn: Turn) -> None:
        scene = scene_named(turn.state, turn.seat, self.scene)
        zone = Zone(key=turn.chance.new_id(), name=self.name.strip(), x=self.x, y=self.y)
        turn.set(scene, Scene.core_zones, (*(scene.core_zones or ()), zone))
        turn.note(msg("zone-added", name=zone.name), to=())


def _check_place(x: int | None, y: int | None) -> None:
    if (x is None) != (y is None):
        raise in_field("x" if x is None else "y", msg("fault-half-a-place"))


class CoreEditZone(GmCommand):
    """Rename a zone, or place it anew. What is left out stays as it is."""

    scene: Id | None = None
    zone: ZoneKey
    name: Name | None = None
    x: Percent | None = None
    y: Percent | None = None

    def check(self, state: State, seat: Seat) -> None:
        _zone(scene_named(state, seat, self.scene), self.zone)
        _check_place(self.x, self.y)

    def run(self, turn: Turn) -> None:
        scene = scene_named(turn.state, turn.seat, self.scene)
        new = old = _zone(scene, self.zone)
        if self.name is not None:
            new = replace(new, name=keep_translations(old.name, self.name.strip()))
        if self.x is not None:
            new = replace(new, x=self.x, y=self.y)
        zones = tuple([new if zone is old else zone for zone in scene.core_zones or ()])
        turn.set(scene, Scene.core_zones, zones)
        turn.note(msg("zone-changed", name=new.name), to=())


class CoreRemoveZone(GmCommand):
    """Remove a zone. The pieces in it are then in none."""

    scene: Id | None = None
    zone: ZoneKey

    def check(self, state: State, seat: Seat) -> None:
        _zone(scene_named(state, seat, self.scene), self.zone)

    def run(self, turn: Turn) -> None:
        scene = scene_named(turn.state, turn.seat, self.scene)
        gone = _zone(scene, self.zone)
        left = tuple([zone for zone in scene.core_zones or () if zone is not gone])
        turn.set(scene, Scene.core_zones, left or None)
        turn.note(msg("zone-removed", name=gone.name), to=())


class CoreMove(Command):
    """Move pieces that the sender runs into a `zone` of their scene, or with `null` out of all zones."""

    pieces: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=GROUP_LIMIT)]
    zone: ZoneKey | None

    def check(self, state: State, seat: Seat) -> None:
        self._moves(state, seat)

    def run(self, turn: Turn) -> None:
        with folding_notes(turn) as were_about:
            for piece, zone in self._moves(turn.state, turn.seat):
                turn.set(piece, Piece.core_zone, self.zone)
                told = msg("moved", name=piece.name, zone=zone.name if zone else msg("no-zone"))
                note_on(turn, piece, told)
                were_about(piece.name)

    def _moves(self, state: State, seat: Seat) -> list[tuple[Piece, Zone | None]]:
        pieces = [state.own(Piece, piece, seat) for piece in dict.fromkeys(self.pieces)]
        if self.zone is None:
            return [(piece, None) for piece in pieces]
        return [(each, _zone(state.maybe(Scene, each.scene or state.scene.id), self.zone)) for each in pieces]
