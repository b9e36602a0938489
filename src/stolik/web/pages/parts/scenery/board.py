"""A scene's backdrop with its zones, and who is in each."""

from stolik.core import Actor, Button, Data, Part, Piece, Scene, Seat, State, Words, button, msg, panel
from stolik.core.commands.zones import CoreMove
from stolik.core.model.groups import GROUP_LIMIT
from stolik.core.model.pictures import zone_of
from stolik.core.model.records import Zone
from stolik.web.pages.parts.scenery.portraits import (
    Cast,
    Likeness,
    anyone_has_a_portrait,
    cast,
    is_of_the_party,
    likeness_of,
    name_of,
    party_first,
)
from stolik.web.pages.parts.scenery.shown import size_for

_MOST_ON_A_PIN = 8


class Token(Part):
    """A piece, or the like foes that are in one zone. `pieces` are those that the reader can move."""

    id: str
    name: Words
    likeness: Likeness
    hidden: bool
    pieces: tuple[str, ...]
    chosen: bool


class Area(Part):
    """A zone; or with an empty `id`, those who are in none. It is `placed` if it also has a pin."""

    id: str
    name: Words
    placed: bool
    takes_moves: bool
    tokens: tuple[Token, ...]


class Marker(Part):
    id: str
    name: Words
    likeness: Likeness


class Pin(Part):
    """A zone on the backdrop. `more` counts the markers that there is no room for."""

    id: str
    zone: Zone
    takes_moves: bool
    markers: tuple[Marker, ...]
    more: int


class Board(Part):
    """With `move`, the reader chooses a token or the whole `party`, and then a zone."""

    scene: str
    picture: str | None
    size: str
    move: CoreMove | None
    party: tuple[str, ...]
    pins: tuple[Pin, ...]
    areas: tuple[Area, ...]


class ZoneButtons(Part):
    """Each with whether the pieces are there already."""

    buttons: tuple[tuple[Button, bool], ...]


class Glimpse(Data):
    picture: str | None
    has_zones: bool
    zone: Words


class StageChip(Part):
    glimpse: Glimpse
    panel: Part


class Stage(Part):
    board: Board | None
    cast: Cast | None


def _pieces_in(state: State, seat: Seat, scene: Scene) -> list[Piece]:
    if scene.id == state.scene.id:
        return state.seen(Piece, seat)
    return state.placed(Piece, scene.id) if seat.is_gm else []


def board(state: State, seat: Seat, scene_id: str, me: str | None = None) -> Board | None:
    scene = state.get(Scene, scene_id)
    picture, zones = scene.core_backdrop or None, scene.core_zones or ()
    if not (picture or zones):
        return None
    by_zone: dict[str, list[Piece]] = {zone.key: [] for zone in zones} | {"": []}
    for piece in _pieces_in(state, seat, scene) if zones else ():
        if (zone := zone_of(piece, scene)) or isinstance(piece, Actor):
            by_zone[zone.key if zone else ""].append(piece)
    movable = [piece for pieces in by_zone.values() for piece in pieces if piece.run_by(seat)]
    party = [piece.id for piece in movable if is_of_the_party(piece)][:GROUP_LIMIT]
    tokens = {key: _tokens(pieces, seat, me) for key, pieces in by_zone.items()}
    pins = {
        zone.key: _pin(zone, tokens[zone.key], bool(movable))
        for zone in zones
        if picture and zone.x is not None and zone.y is not None
    }
    names: dict[str, Words] = {zone.key: zone.name for zone in zones}
    areas = [
        Area(
            id=key,
            name=names.get(key) or msg("no-zone"),
            placed=key in pins,
            takes_moves=bool(movable),
            tokens=each,
        )
        for key, each in tokens.items()
        if key or each
    ]
    return Board(
        scene=scene_id,
        picture=picture,
        size=size_for(seat),
        move=CoreMove(pieces=(), zone=None) if movable else None,
        party=tuple(party) if seat.is_gm and party[1:] else (),
        pins=tuple(pins.values()),
        areas=tuple(areas),
    )


def _tokens(pieces: list[Piece], seat: Seat, me: str | None) -> tuple[Token, ...]:
    """Hidden foes stand apart from their like, so that the GM sees which the players know of."""
    groups = [
        group for hidden in (False, True) for group in party_first([p for p in pieces if p.hidden == hidden])
    ]
    return tuple(
        Token(
            id=group.members[0].id,
            name=name_of(group),
            likeness=likeness_of(*group.members),
            hidden=group.members[0].hidden,
            pieces=tuple([piece.id for piece in group.members if piece.run_by(seat)]),
            chosen=group.members[0].id == me,
        )
        for group in groups
    )


def _pin(zone: Zone, tokens: tuple[Token, ...], takes_moves: bool) -> Pin:
    markers = [Marker(id=each.id, name=each.name, likeness=each.likeness) for each in tokens[:_MOST_ON_A_PIN]]
    return Pin(
        id=zone.key,
        zone=zone,
        takes_moves=takes_moves,
        markers=tuple(markers),
        more=len(tokens) - len(markers),
    )


def zone_name(state: State, *pieces: Piece) -> Words:
    """Of the open scene's zone that all those pieces are in, if there is one."""
    if not pieces[0].core_zone:
        return ""
    zone, *others = {zone_of(piece, state.scene) for piece in pieces}
    return zone.name if zone and not others else ""


def zone_buttons(state: State, seat: Seat, ids: tuple[str, ...]) -> ZoneButtons | None:
    """A tap on the zone that they are in takes them out of it."""
    pieces = [state.get(Piece, each) for each in ids]
    scene = state.maybe(Scene, pieces[0].scene or state.scene.id)
    buttons = []
    for zone in (scene and scene.core_zones) or ():
        there = all(piece.core_zone == zone.key for piece in pieces)
        if move := button(state, seat, zone.name, CoreMove(pieces=ids, zone=None if there else zone.key)):
            buttons.append((move, there))
    return ZoneButtons(buttons=tuple(buttons)) if buttons else None


def stage_chip(state: State, seat: Seat, me: str | None) -> StageChip | None:
    """A player's way to the board, in a scene that has something to look at."""
    scene = state.scene
    if not (scene.core_backdrop or scene.core_zones or anyone_has_a_portrait(state, seat)):
        return None
    glimpse = Glimpse(
        picture=scene.core_backdrop or None,
        has_zones=bool(scene.core_zones),
        zone=zone_name(state, state.get(Piece, me)) if me and scene.core_zones else "",
    )
    return StageChip(glimpse=glimpse, panel=panel("stage", scene.label, _stage, me))


def _stage(state: State, seat: Seat, me: str | None) -> Stage:
    return Stage(board=board(state, seat, state.scene.id, me), cast=cast(state, seat))
