"""The party against the foes of a scene, many times over, and the changes that would balance the fight."""

from stolik.analysis.simulator import Estimate, Simulation
from stolik.analysis.simulator.balancing import CHANCES
from stolik.analysis.simulator.fights import has_clever_tactics
from stolik.analysis.simulator.results import Suggestion, harmful_name, remarks
from stolik.core import Actor, BadInput, Data, Part, Piece, Scene, Words, msg, replace
from stolik.core.commands.balancing import CoreChangeFoes
from stolik.web.pages.parts.desk.library import shelf_fold, stock_of
from stolik.web.pages.parts.desk.preparation import pieces_of
from stolik.web.pages.parts.desk.roster import in_party
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import Paging, paged
from stolik.web.pages.render.simulation import wanted_by


class Trial(Data):
    """A simulation as the page's query asks for it. `was` is the last one's chance to win, in percent."""

    sim: str
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    was: str = ""
    want: str = ""
    careful: str = ""

    def with_foes(self, more: tuple[str, ...], less: tuple[str, ...]) -> "Trial":
        return replace(self, more=more, less=less, want="")


class FoeRow(Part):
    id: str
    name: Words
    count: int
    fewer: Trial | None
    more: Trial


class Figure(Data):
    """`win` is missing until its first fights are in. `was` is the chance before the last change."""

    label: Words
    win: Estimate | None
    fights: int
    was: int | None


class Running(Data):
    done: int
    fights: int


class Verdict(Part):
    figures: tuple[Figure, ...]
    running: Running | None
    remarks: tuple[Words, ...]
    error: Words | None
    outdated: bool
    again: Trial


class Balance(Part):
    """`after` is the simulation that follows once a change is in the scene."""

    trial: Trial
    after: Trial
    chances: tuple[tuple[Words, int], ...]
    has_both: bool
    wanted: int | None
    error: Words | None
    running: Running | None
    reached: bool
    suggestions: tuple[Suggestion, ...]


class OnTrial(Part):
    command: CoreChangeFoes
    after: Trial


class Details(Part):
    party: Words | None
    report: Simulation
    harm: tuple[tuple[Words, float], ...]
    tactics: tuple[Words, ...]


class Simulator(Part):
    title: Words
    verdict: Verdict
    changes: Balance | OnTrial | None
    paging: Paging
    foes: tuple[FoeRow, ...]
    library: Part | None
    details: Details | None


def simulator(page: PageContext, scene: Scene) -> Simulator:
    state, query, simulation = page.seated.state, page.query, page.simulation
    run = simulation.progress if simulation else None
    has_both = bool(page.game.tactics and has_clever_tactics(page.game.tactics))
    careful = has_both and bool(query.careful)
    report, beside = (run.result or run.so_far, getattr(run, "beside", None)) if run else (None, None)
    plain, clever = (beside, report) if careful else (report, beside)
    outdated = bool(simulation and report and simulation.outdated(page.seated, query))
    trial = Trial(
        sim=scene.id,
        more=tuple(query.more.split()),
        less=tuple(query.less.split()),
        was=str(round(report.win.estimate * 100)) if report else query.was,
        want=query.want,
        careful=query.careful,
    )
    was = int(query.was[:3]) if query.was.isdecimal() else None
    figures = [
        _figure(msg("ui-careless-wins" if has_both else "ui-party-wins"), plain, None if careful else was),
        *([_figure(msg("ui-careful-wins"), clever, was if careful else None)] if has_both else []),
    ]
    wanted = wanted_by(query)
    running = Running(done=run.done, fights=run.fights) if run and not run.finished else None
    # The search has a bar of its own, whose Cancel leaves the figures.
    searching = running if isinstance(wanted, int) and not (report and report.suggestions) else None
    changes: Balance | OnTrial | None = None
    if trial.more or trial.less:
        command = CoreChangeFoes(scene=scene.id, add=trial.more, remove=trial.less)
        if report and command.allowed(state, page.seat):
            changes = OnTrial(command=command, after=Trial(sim=scene.id, careful=query.careful))
    elif run and (report or running):
        changes = Balance(
            trial=replace(trial, was=""),
            after=replace(trial, want=""),
            chances=tuple([(msg(f"ui-chance-{word}"), chance) for word, chance in CHANCES.items()]),
            has_both=has_both,
            wanted=wanted if isinstance(wanted, int) else None,
            error=wanted.message if isinstance(wanted, BadInput) else run.error,
            running=searching,
            reached=bool(report and report.reached),
            suggestions=report.suggestions if report and not outdated else (),
        )
    actors = [each for each in pieces_of(state, scene.id) if isinstance(each, Actor) and not each.away]
    foes, paging = paged([each for each in actors if not in_party(each)], query.pieces_page)
    return Simulator(
        title=scene.label,
        verdict=Verdict(
            figures=tuple(figures) if report or running else (),
            running=None if searching else running,
            remarks=tuple(remarks(report)) if report else (),
            error=run.error if run and not isinstance(changes, Balance) else None,
            outdated=outdated,
            again=trial,
        ),
        changes=changes,
        paging=paging,
        foes=tuple([_row(foe, trial, in_scene=True) for foe in foes]),
        library=shelf_fold(page, lambda piece: _row(state.get(Piece, piece), trial))
        if stock_of(page).actors
        else None,
        details=_details(run.result, plain, clever) if run and run.result else None,
    )


def _figure(label: Words, report: Simulation | None, was: int | None) -> Figure:
    return Figure(
        label=label, win=report.win if report else None, fights=report.fights if report else 0, was=was
    )


def _details(report: Simulation, plain: Simulation | None, clever: Simulation | None) -> Details:
    tactics: tuple[Words, ...] = (report.tactics,)
    party = None
    if plain and clever:
        parties = ((msg("ui-careless"), plain), (msg("ui-careful"), clever))
        tactics = tuple([msg("about", name=name, what=each.tactics) for name, each in parties])
        party = next(name for name, each in parties if each is report)
    harm = tuple([(harmful_name(foe), foe.share) for foe in report.harm])
    return Details(party=party, report=report, harm=harm, tactics=tactics)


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
