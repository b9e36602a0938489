"""The GM's tools for a scene's backdrop and zones, and for showing a picture."""

from stolik.core import Button, Part, Piece, Scene, Seat, State, Words, button, msg, panel
from stolik.core.commands.showing import CoreSetBackdrop, CoreShowPicture, CoreTakeBack
from stolik.core.commands.zones import CoreAddZone, CoreEditZone, CoreRemoveZone
from stolik.core.model.pictures import CoreShown, showings
from stolik.core.model.records import Zone
from stolik.core.notebook.pages import CorePage
from stolik.i18n import joined
from stolik.web.pages.parts.scenery.shown import Players, audiences, picture_of

_MOST_AT_HAND = 18


class BackdropForm(Part):
    command: CoreSetBackdrop


class ZoneRow(Part):
    id: str
    name: Words
    edit: CoreEditZone
    can_be_placed: bool
    remove: Button | None


class Placing(Part):
    picture: str
    zones: tuple[Zone, ...]


class Scenery(Part):
    scene: str
    backdrop: BackdropForm
    placing: Placing | None
    rows: tuple[ZoneRow, ...]
    add: CoreAddZone | None


class Showing(Part):
    id: str
    picture: str | None
    title: Words
    to: Words
    take_back: Button | None


class ShowForm(Part):
    """`at_hand` are the open scene's pictures, each with the name of what has it."""

    command: CoreShowPicture
    at_hand: tuple[tuple[str, Words], ...]
    audiences: Players


class Staging(Part):
    showings: tuple[Showing, ...]
    form: ShowForm
    scenery: Scenery


class PictureTools(Part):
    """`take_back` ends all that is being shown, of which `showing` is the latest."""

    showing: str | None
    to: Words
    take_back: Button | None


def scenery(state: State, seat: Seat, scene_id: str) -> Scenery:
    scene = state.get(Scene, scene_id)
    picture, zones = scene.core_backdrop or None, scene.core_zones or ()
    rows = [
        ZoneRow(
            id=zone.key,
            name=zone.name,
            edit=CoreEditZone(scene=scene_id, zone=zone.key),
            can_be_placed=picture is not None,
            remove=button(state, seat, msg("ui-remove"), CoreRemoveZone(scene=scene_id, zone=zone.key)),
        )
        for zone in zones
    ]
    add = CoreAddZone(scene=scene_id, name="")
    placed = tuple([zone for zone in zones if zone.x is not None and zone.y is not None])
    return Scenery(
        scene=scene_id,
        backdrop=BackdropForm(command=CoreSetBackdrop(scene=scene_id, picture=picture)),
        placing=Placing(picture=picture, zones=placed) if picture else None,
        rows=tuple(rows),
        add=add if add.allowed(state, seat) else None,
    )


def picture_tools(state: State, seat: Seat, players: Players) -> PictureTools:
    shown = showings(state, seat)
    return PictureTools(
        showing=picture_of(state, shown[-1]) if shown else None,
        to=_audience(shown, players),
        take_back=button(state, seat, msg("ui-take-back"), CoreTakeBack()),
    )


def pictures_panel(players: Players) -> Part:
    return panel("pictures", msg("ui-pictures"), _staging, players)


def _audience(shown: list[CoreShown], players: Players) -> Words:
    names = [name for to, name in audiences(players) if any(to in each.to for each in shown)]
    return joined(names) if names else ""


def _staging(state: State, seat: Seat, players: Players) -> Staging:
    rows = [
        Showing(
            id=each.id,
            picture=picture_of(state, each),
            title=page.title if (page := state.maybe(CorePage, each.page)) else msg("ui-picture"),
            to=_audience([each], players),
            take_back=button(state, seat, msg("ui-take-back"), CoreTakeBack(showing=each.id)),
        )
        for each in showings(state, seat)
    ]
    scene = state.scene
    at_hand: dict[str, Words] = {scene.core_backdrop: scene.label} if scene.core_backdrop else {}
    for piece in state.present(Piece):
        if piece.core_portrait and len(at_hand) < _MOST_AT_HAND:
            at_hand.setdefault(piece.core_portrait, piece.name)
    form = ShowForm(
        command=CoreShowPicture(picture=scene.core_backdrop or ""),
        at_hand=tuple(at_hand.items()),
        audiences=audiences(players),
    )
    return Staging(showings=tuple(rows), form=form, scenery=scenery(state, seat, scene.id))
