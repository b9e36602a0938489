"""The party against the foes of a scene, many times over. What is tried here changes nothing in play."""

from stolik.analysis.simulator import Progress
from stolik.core import Actor, Data, Part, Piece, Scene, Words
from stolik.web.pages.parts.desk.library import shelf_fold, stock_of
from stolik.web.pages.parts.desk.preparation import pieces_of
from stolik.web.pages.parts.desk.roster import in_party
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import Paging, paged


class Trial(Data):
    """A simulation as the page's query asks for it. `was` is the last one's chance to win, in percent."""

    sim: str
    more: tuple[str, ...]
    less: tuple[str, ...]
    was: str

    def with_foes(self, more: tuple[str, ...], less: tuple[str, ...]) -> "Trial":
        return Trial(sim=self.sim, more=more, less=less, was=self.was)


class FoeRow(Part):
    id: str
    name: Words
    count: int
    fewer: Trial | None
    more: Trial


class Verdict(Part):
    run: Progress | None
    outdated: bool
    was: int | None
    again: Trial


class Simulator(Part):
    title: Words
    verdict: Verdict
    paging: Paging
    foes: tuple[FoeRow, ...]
    library: Part | None
    run: Progress | None


def simulator(page: PageContext, scene: Scene) -> Simulator:
    state, query, simulation = page.seated.state, page.query, page.simulation
    run = simulation.progress if simulation else None
    result = run.result if run else None
    trial = Trial(
        sim=scene.id,
        more=tuple(query.more.split()),
        less=tuple(query.less.split()),
        was=str(round(result.win.estimate * 100)) if result else query.was,
    )
    actors = [each for each in pieces_of(state, scene.id) if isinstance(each, Actor) and not each.away]
    foes, paging = paged([each for each in actors if not in_party(each)], query.pieces_page)
    return Simulator(
        title=scene.label,
        verdict=Verdict(
            run=run,
            outdated=bool(simulation and result and simulation.outdated(page.seated, query)),
            was=int(query.was[:3]) if query.was.isdecimal() else None,
            again=trial,
        ),
        paging=paging,
        foes=tuple([_row(foe, trial, in_scene=True) for foe in foes]),
        library=shelf_fold(page, lambda piece: _row(state.get(Piece, piece), trial))
        if stock_of(page).actors
        else None,
        run=run if result else None,
    )


def _row(piece: Piece, trial: Trial, *, in_scene: bool = False) -> FoeRow:
    more, less, own = trial.more, trial.less, (piece.id,)
    count = more.count(piece.id) + (in_scene and piece.id not in less)
    if piece.id in more:
        fewer = trial.with_foes(_without(more, piece.id), less)
    else:
        fewer = trial.with_foes(more, less + own)
    return FoeRow(
        id=piece.id,
        name=piece.name,
        count=count,
        fewer=fewer if count else None,
        more=trial.with_foes(more, _without(less, piece.id))
        if piece.id in less
        else trial.with_foes(more + own, less),
    )


def _without(ids: tuple[str, ...], one: str) -> tuple[str, ...]:
    at = ids.index(one)
    return ids[:at] + ids[at + 1 :]
