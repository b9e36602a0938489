"""The GM's tools for a scene's backdrop and zones, and for showing a picture."""

from stolik.core import Button, Part, Piece, Scene, Seat, State, Words, button, msg, panel
from stolik.core.commands.showing import CoreSetBackdrop, CoreShowPicture, CoreTakeBack
from stolik.core.commands.zones import CoreAddZone, CoreEditZone, CoreRemoveZone
from stolik.core.model.pictures import CoreShown, showings
from stolik.core.model.records import Zone
from stolik.core.notebook.pages import CorePage, handouts_of
from stolik.i18n import joined
from stolik.web.pages.parts.audiences import Players, audiences
from stolik.web.pages.parts.scenery.shown import picture_of

_MOST_READY = 18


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
    put_away: Button | None
    take_back: Button | None


class ReadyPicture(Part):
    """A picture of one of the open scene's handouts or pieces, with a command for each audience."""

    id: str
    name: Words
    shows: tuple[tuple[Words, CoreShowPicture], ...]


class ShowForm(Part):
    command: CoreShowPicture
    ready: tuple[ReadyPicture, ...]
    audiences: Players


class Staging(Part):
    showings: tuple[Showing, ...]
    form: ShowForm
    scenery: Scenery


class PictureTools(Part):
    """`take_back` ends all that is being shown, of which `showing` is the latest. Players keep a page."""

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
    keep = any(each.page for each in shown)
    return PictureTools(
        showing=picture_of(state, shown[-1]) if shown else None,
        to=_audience(shown, players),
        take_back=button(
            state, seat, msg("ui-put-away" if keep else "ui-take-back"), CoreTakeBack(keep=keep)
        ),
    )


def pictures_panel(players: Players) -> Part:
    return panel("pictures", msg("ui-pictures"), _staging, players)


def _audience(shown: list[CoreShown], players: Players) -> Words:
    names = [name for to, name in audiences(players) if any(to in each.to for each in shown)]
    return joined(names) if names else ""


def _showing(state: State, seat: Seat, shown: CoreShown, players: Players) -> Showing:
    page = state.maybe(CorePage, shown.page)
    put_away = CoreTakeBack(showing=shown.id, keep=True)
    take_back = msg("page-take-back" if page else "ui-take-back")
    return Showing(
        id=shown.id,
        picture=picture_of(state, shown),
        title=page.title if page else msg("ui-picture"),
        to=_audience([shown], players),
        put_away=button(state, seat, msg("ui-put-away"), put_away) if page else None,
        take_back=button(state, seat, take_back, CoreTakeBack(showing=shown.id)),
    )


def _ready(picture: str, name: Words, players: Players) -> ReadyPicture:
    shows = [(whom, CoreShowPicture(picture=picture, to=to)) for to, whom in audiences(players)]
    return ReadyPicture(id=picture, name=name, shows=tuple(shows))


def _staging(state: State, seat: Seat, players: Players) -> Staging:
    rows = [_showing(state, seat, each, players) for each in showings(state, seat)]
    scene = state.scene
    ready: dict[str, Words] = {}
    for picture, name in (
        *((page.picture, page.title) for page in handouts_of(state, scene.id)),
        *((piece.core_portrait, piece.name) for piece in state.present(Piece)),
    ):
        if picture and len(ready) < _MOST_READY:
            ready.setdefault(picture, name)
    form = ShowForm(
        command=CoreShowPicture(picture=scene.core_backdrop or ""),
        ready=tuple([_ready(picture, name, players) for picture, name in ready.items()]),
        audiences=audiences(players),
    )
    return Staging(showings=tuple(rows), form=form, scenery=scenery(state, seat, scene.id))
