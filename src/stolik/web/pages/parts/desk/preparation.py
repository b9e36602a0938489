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
    disclosure,
    groups_of,
    msg,
    remembered,
)
from stolik.core.commands.acts import CoreMoveScene
from stolik.core.commands.pieces import Copy, Remove
from stolik.core.commands.scenes import AddPack, DiscardScene, EditScene, NextScene, PrepareScene
from stolik.core.formats.packs import pack_titles
from stolik.core.model.acts import act_of, acts_in_order
from stolik.table.library.requests import SaveScene
from stolik.web.pages.parts.audiences import players_of
from stolik.web.pages.parts.desk.fitting import FitNotice, fit_notice
from stolik.web.pages.parts.desk.library import new_fold, paste_fold, shelf_fold, shelf_row
from stolik.web.pages.parts.desk.roster import is_away
from stolik.web.pages.parts.desk.scene_list import Scenes, play_button, scene_list
from stolik.web.pages.parts.notebook.lists import handouts
from stolik.web.pages.parts.scenery.staging import scenery
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import Paging, paged

Acts = tuple[tuple[str, Words], ...]


class Files(Part):
    api: str
    creatures: bool
    packs: tuple[Button, ...]


class Overview(Part):
    scenes: Scenes
    prepare: PrepareScene
    acts: Acts
    improvise: Button | None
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


class ActChoice(Part):
    move: CoreMoveScene
    acts: Acts


class SceneBench(Part):
    id: str
    title: Words
    play: Button | None
    discard: Button | None
    simulates: bool
    act: ActChoice | None
    cast: Cast
    fitting: FitNotice | None
    new: Part | None
    library: Part
    scenery: Part
    handouts: Part | None
    paste: Part | None
    keep: SaveScene
    form: SceneForm


def overview(page: PageContext) -> Overview:
    state = page.seated.state
    return Overview(
        scenes=scene_list(page),
        prepare=PrepareScene(title=""),
        acts=_acts(state),
        improvise=button(state, page.seat, msg("offer-new-scene"), NextScene()),
        files=page.make(_files, page.game, page.api),
    )


def scene_bench(page: PageContext, scene: Scene) -> SceneBench:
    state, seat = page.seated.state, page.seat
    groups, paging = paged(_groups(state, scene.id), page.query.pieces_page)
    return SceneBench(
        id=scene.id,
        title=scene.label,
        play=play_button(state, seat, scene.id),
        discard=button(state, seat, msg("ui-remove"), DiscardScene(scene=scene.id)),
        simulates=page.game.tactics is not None,
        act=_act_choice(state, scene.id),
        cast=Cast(paging=paging, rows=tuple([_cast_row(state, seat, group, scene.id) for group in groups])),
        fitting=None if scene.id == state.scene.id else fit_notice(state, seat, page.game, scene.id),
        new=new_fold(page, None if scene.id == state.scene.id else scene.id),
        scenery=disclosure("scenery", msg("ui-scenery"), scenery, scene.id, icon="picture"),
        handouts=page.make(handouts, scene.id, players_of(page)),
        library=shelf_fold(page, lambda piece: page.make(shelf_row, piece, scene.id), scene.id),
        paste=paste_fold(page, scene.id),
        keep=SaveScene(scene=scene.id),
        form=SceneForm(
            command=EditScene(scene=scene.id),
            texts=Texts(title=scene.label, text=scene.text, notes=scene.notes),
        ),
    )


def pieces_of(state: State, scene_id: str) -> list[Piece]:
    """All but the heroes. The open scene's include those who go with the party."""
    pieces = state.here(Piece) if scene_id == state.scene.id else state.placed(Piece, scene_id)
    return [piece for piece in pieces if not (isinstance(piece, Actor) and piece.playable)]


def _acts(state: State) -> Acts:
    return tuple([(act.id, act.title) for act in acts_in_order(state)])


def _act_choice(state: State, scene_id: str) -> ActChoice | None:
    acts, act = _acts(state), act_of(state, scene_id)
    move = CoreMoveScene(scene=scene_id, act=act.id if act else None)
    return ActChoice(move=move, acts=acts) if acts else None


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
