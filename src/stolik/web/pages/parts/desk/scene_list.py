"""The scenes under Prep, in their acts, with the ways to put them in order."""

from typing import NamedTuple

from stolik.core import Button, Data, Part, Piece, Scene, Seat, State, Words, button, msg, remembered
from stolik.core.commands.acts import CoreMoveAct, CoreMoveScene, CoreRemoveAct, CoreWriteAct
from stolik.core.commands.scenes import NextScene
from stolik.core.model.acts import CoreAct, is_arranged, running_order
from stolik.i18n import Language
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import PAGE, Listed, Paging, found, listed, paged

_SCENES_WITHOUT_SEARCH = 8

Move = CoreMoveAct | CoreMoveScene


class Arrows(Data):
    up: Move | None
    down: Move | None


class SceneRow(Part):
    """A scene that is dropped on its upper half goes to `above`, and on its lower half to `below`."""

    id: str
    title: Words
    open: bool
    played: bool
    picked: bool
    play: Button | None
    above: CoreMoveScene
    below: CoreMoveScene
    arrows: Arrows | None


class ActRow(Part):
    """With no `id`, it heads the scenes that are in no act. A scene that is dropped on it goes to `first`."""

    id: str
    title: Words
    empty: bool
    first: CoreMoveScene
    above: CoreMoveAct
    below: CoreMoveAct
    arrows: Arrows | None
    rename: CoreWriteAct | None
    remove: CoreRemoveAct | None


class Scenes(Part):
    """`find` is `None` while the scenes are too few to need a search. `new_act` is for arranging."""

    find: str | None
    paging: Paging
    rows: tuple[Part, ...]
    new_act: CoreWriteAct | None


class _Run(NamedTuple):
    act: str | None
    scenes: tuple[Listed, ...]


class _Line(NamedTuple):
    """The scene at that place of a run, or with none its heading."""

    run: int
    place: int | None


def scene_list(page: PageContext) -> Scenes:
    query, arranging = page.query, bool(page.query.arrange)
    runs = _runs(page.seated.state, page.screen.language, arranging)
    lines: list[_Line] = []
    for at, run in enumerate(runs):
        hits = {each.id for each in found(run.scenes, query.find_scene)}
        if runs[1:] and (hits or (not query.find_scene and (run.act or arranging))):
            lines.append(_Line(at, None))
        lines += [_Line(at, place) for place, each in enumerate(run.scenes) if each.id in hits]
    shown, paging = paged(lines, query.scenes_page, PAGE)
    many = sum(len(run.scenes) for run in runs) > _SCENES_WITHOUT_SEARCH
    return Scenes(
        find=query.find_scene if query.find_scene or many else None,
        paging=paging,
        rows=tuple(
            [
                _act_row(page, runs, at) if place is None else _row(page, runs, at, place)
                for at, place in shown
            ]
        ),
        new_act=CoreWriteAct(title="") if arranging else None,
    )


def play_button(state: State, seat: Seat, scene_id: str) -> Button | None:
    return button(state, seat, msg("ui-play-scene"), NextScene(scene=scene_id))


@remembered
def _runs(state: State, language: Language, arranging: bool) -> tuple[_Run, ...]:
    """Until the GM arranges them: the open one, those to come, and those played.

    One with neither a title nor pieces is left out.
    """
    runs, open_id = [], state.scene.id
    for act, scenes in running_order(state):
        scenes = [each for each in scenes if each.id == open_id or each.title or state.placed(Piece, each.id)]
        if not (arranging or is_arranged(state)):
            scenes.sort(key=lambda scene: (scene.id != open_id, scene.played))
        runs.append(_Run(act.id if act else None, tuple([listed(s.id, s.label, language) for s in scenes])))
    return tuple(runs)


def _to(run: _Run, place: int, scene: str = "") -> CoreMoveScene:
    return CoreMoveScene(
        scene=scene, act=run.act, before=run.scenes[place].id if run.scenes[place:] else None
    )


def _row(page: PageContext, runs: tuple[_Run, ...], at: int, place: int) -> SceneRow:
    state, run = page.seated.state, runs[at]
    scene, arrows = state.get(Scene, run.scenes[place].id), None
    if page.query.arrange:
        # From either end of an act, a scene steps into the next one.
        up = _to(runs[at - 1], len(runs[at - 1].scenes), scene.id) if at else None
        down = _to(runs[at + 1], 0, scene.id) if runs[at + 1 :] else None
        arrows = Arrows(
            up=_to(run, place - 1, scene.id) if place else up,
            down=_to(run, place + 2, scene.id) if run.scenes[place + 1 :] else down,
        )
    return SceneRow(
        id=scene.id,
        title=scene.label,
        open=scene.id == state.scene.id,
        played=scene.played,
        picked=scene.id in (page.query.scene, page.query.sim),
        play=page.make(play_button, scene.id),
        above=_to(run, place),
        below=_to(run, place + 1),
        arrows=arrows,
    )


def _act_row(page: PageContext, runs: tuple[_Run, ...], at: int) -> ActRow:
    act = page.seated.state.maybe(CoreAct, runs[at].act)
    edited = act if page.query.arrange else None

    def to(place: int, moving: str = "") -> CoreMoveAct:
        return CoreMoveAct(act=moving, before=runs[min(place, len(runs) - 1)].act)

    return ActRow(
        id=act.id if act else "",
        title=act.title if act else msg("ui-prep-act.none"),
        empty=not runs[at].scenes,
        first=_to(runs[at], 0),
        above=to(at),
        below=to(at + 1),
        arrows=Arrows(
            up=to(at - 1, edited.id) if at else None, down=to(at + 2, edited.id) if runs[at + 2 :] else None
        )
        if edited
        else None,
        rename=CoreWriteAct(act=edited.id, title="") if edited else None,
        remove=CoreRemoveAct(act=edited.id) if edited else None,
    )
