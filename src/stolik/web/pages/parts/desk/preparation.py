"""Scenes written ahead, and the GM's files."""

from stolik.core import (
    Actor,
    Button,
    Data,
    Game,
    Group,
    Part,
    Piece,
    Scene,
    Seat,
    State,
    Words,
    button,
    groups_of,
    msg,
    remembered,
)
from stolik.core.commands.pieces import Copy, Remove
from stolik.core.commands.scenes import AddPack, DiscardScene, EditScene, NextScene, PrepareScene
from stolik.core.formats.packs import pack_titles
from stolik.i18n import Language
from stolik.web.pages.parts.desk.fitting import FitNotice, fit_notice
from stolik.web.pages.parts.desk.library import new_fold, shelf_fold, shelf_row, stock_of
from stolik.web.pages.parts.desk.roster import is_away
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import PAGE, Listed, Paging, found, listed, paged

_SCENES_WITHOUT_SEARCH = 8


class SceneRow(Part):
    id: str
    title: Words
    open: bool
    played: bool
    picked: bool
    play: Button | None


class Scenes(Part):
    """`find` is `None` while the scenes are too few to need a search."""

    find: str | None
    paging: Paging
    rows: tuple[SceneRow, ...]


class Files(Part):
    api: str
    creatures: bool
    packs: tuple[Button, ...]


class Overview(Part):
    scenes: Scenes
    prepare: PrepareScene
    improvise: Button | None
    library_size: int
    files: Files


class Texts(Data):
    title: Words
    text: Words
    notes: Words


class SceneForm(Part):
    command: EditScene
    texts: Texts


class CastRow(Part):
    """A piece of a scene, or a group of them, from which `remove` takes the last."""

    id: str
    name: Words
    several: bool
    note: Words
    scene: str
    copy: Button | None
    remove: Button | None


class Cast(Part):
    paging: Paging
    rows: tuple[CastRow, ...]


class SceneBench(Part):
    id: str
    title: Words
    play: Button | None
    discard: Button | None
    simulates: bool
    cast: Cast
    fitting: FitNotice | None
    new: Part | None
    library: Part
    form: SceneForm


def overview(page: PageContext) -> Overview:
    state, query = page.seated.state, page.query
    scenes = _scenes(state, page.screen.language)
    shown, paging = paged(found(scenes, query.find_scene), query.scenes_page, PAGE)
    return Overview(
        scenes=Scenes(
            find=query.find_scene if query.find_scene or len(scenes) > _SCENES_WITHOUT_SEARCH else None,
            paging=paging,
            rows=tuple(
                [page.make(_scene_row, each.id, each.id in (query.scene, query.sim)) for each in shown]
            ),
        ),
        prepare=PrepareScene(title=""),
        improvise=button(state, page.seat, msg("offer-new-scene"), NextScene()),
        library_size=len(stock_of(page).pieces),
        files=page.make(_files, page.game, page.api),
    )


def scene_bench(page: PageContext, scene: Scene) -> SceneBench:
    state, seat = page.seated.state, page.seat
    groups, paging = paged(_groups(state, scene.id), page.query.pieces_page)
    return SceneBench(
        id=scene.id,
        title=scene.label,
        play=_play(state, seat, scene.id),
        discard=button(state, seat, msg("ui-remove"), DiscardScene(scene=scene.id)),
        simulates=page.game.tactics is not None,
        cast=Cast(paging=paging, rows=tuple([_cast_row(state, seat, group, scene.id) for group in groups])),
        fitting=None if scene.id == state.scene.id else fit_notice(state, seat, page.game, scene.id),
        new=new_fold(page, None if scene.id == state.scene.id else scene.id),
        library=shelf_fold(page, lambda piece: page.make(shelf_row, piece, scene.id)),
        form=SceneForm(
            command=EditScene(scene=scene.id),
            texts=Texts(title=scene.label, text=scene.text, notes=scene.notes),
        ),
    )


def pieces_of(state: State, scene_id: str) -> list[Piece]:
    """All but the heroes. The open scene's include those who go with the party."""
    pieces = state.here(Piece) if scene_id == state.scene.id else state.placed(Piece, scene_id)
    return [piece for piece in pieces if not (isinstance(piece, Actor) and piece.playable)]


@remembered
def _scenes(state: State, language: Language) -> tuple[Listed, ...]:
    """The open one, those to come, and those played. One with neither a title nor pieces is left out."""
    open_scene = state.scene
    others = [
        scene
        for scene in state.all(Scene)
        if not scene.gone and scene.id != open_scene.id and (scene.title or state.placed(Piece, scene.id))
    ]
    others.sort(key=lambda scene: scene.played)
    return tuple([listed(scene.id, scene.label, language) for scene in (open_scene, *others)])


def _play(state: State, seat: Seat, scene_id: str) -> Button | None:
    return button(state, seat, msg("ui-play-scene"), NextScene(scene=scene_id))


def _scene_row(state: State, seat: Seat, scene_id: str, picked: bool) -> SceneRow:
    scene = state.get(Scene, scene_id)
    return SceneRow(
        id=scene_id,
        title=scene.label,
        open=scene_id == state.scene.id,
        played=scene.played,
        picked=picked,
        play=_play(state, seat, scene_id),
    )


def _files(state: State, seat: Seat, game: Game, api: str) -> Files:
    packs = [button(state, seat, title, AddPack(pack=pack)) for pack, title in pack_titles(game).items()]
    return Files(api=api, creatures=game.files.creatures is not None, packs=tuple(filter(None, packs)))


@remembered
def _groups(state: State, scene_id: str) -> list[Group[Piece]]:
    pieces = pieces_of(state, scene_id)
    return groups_of(each for each in pieces if not is_away(each)) + groups_of(filter(is_away, pieces))


def _cast_row(state: State, seat: Seat, group: Group[Piece], scene_id: str) -> CastRow:
    first, last, several = group.members[0], group.members[-1], len(group.members) > 1
    hidden = all(piece.hidden for piece in group.members)
    return CastRow(
        id=first.id,
        name=msg("several", name=group.name, count=len(group.members)) if several else group.name,
        several=several,
        note=msg("ui-sits-out") if is_away(first) else msg("ui-hidden") if hidden else "",
        scene=scene_id,
        copy=button(state, seat, msg("ui-one-more"), Copy(piece=first.id, scene=scene_id)),
        remove=button(state, seat, msg("ui-one-fewer" if several else "ui-remove"), Remove(piece=last.id)),
    )
