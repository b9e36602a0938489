"""The party against the foes of a scene, many times over, and the changes that would balance the fight."""

from collections.abc import Container

from stolik.analysis.simulator import Estimate, Simulation
from stolik.analysis.simulator.balancing import CHANCES
from stolik.analysis.simulator.fights import has_clever_tactics
from stolik.analysis.simulator.results import Suggestion, harmful_name, remarks
from stolik.analysis.simulator.setup import stand_ins
from stolik.core import (
    Actor,
    BadInput,
    Data,
    Group,
    Part,
    Piece,
    Scene,
    Words,
    groups_of,
    joined,
    msg,
    replace,
)
from stolik.core.commands.balancing import CoreChangeFoes
from stolik.web.pages.parts.desk.library import shelf_fold, stock_of
from stolik.web.pages.parts.desk.preparation import pieces_of
from stolik.web.pages.parts.desk.roster import in_party
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import screens_of
from stolik.web.pages.render.paging import Paging, paged
from stolik.web.pages.render.simulation import is_careful, wanted_by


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
    """`stand_ins` names the party, if the simulator had to pick one. `go_on` resumes what was stopped."""

    figures: tuple[Figure, ...]
    stand_ins: Words | None
    running: Running | None
    go_on: Trial | None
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
    careful = is_careful(page.game, query)
    report, beside = (run.result or run.so_far, getattr(run, "beside", None)) if run else (None, None)
    error = run.error if run else None
    plain, clever = (beside, report) if careful else (report, beside)
    # Why a fight could not be played is as soon out of date as a figure is.
    outdated = bool(simulation and (report or error) and simulation.outdated(page.seated, query))
    error = None if outdated else error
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
            error=wanted.message if isinstance(wanted, BadInput) else error,
            running=searching,
            reached=bool(report and report.reached),
            suggestions=report.suggestions if report and not outdated else (),
        )
    actors: list[Piece] = [
        each for each in pieces_of(state, scene.id) if isinstance(each, Actor) and not each.away
    ]
    foes, paging = paged(groups_of([each for each in actors if not in_party(each)]), query.pieces_page)
    standing = screens_of(page.game).standing
    fallen = {
        each.id for each in actors if state.on_stage(each) and standing(state, page.seat, each.id) == "out"
    }
    picked = [hero.name for hero in stand_ins(page.game.tactics, state)] if page.game.tactics else []
    return Simulator(
        title=scene.label,
        verdict=Verdict(
            figures=tuple(figures) if report or running else (),
            stand_ins=joined(picked) if picked else None,
            running=None if searching else running,
            go_on=replace(trial, was=query.was) if query.stop and not outdated else None,
            remarks=tuple(remarks(report)) if report else (),
            error=None if isinstance(changes, Balance) else error,
            outdated=bool(report and outdated),
            again=trial,
        ),
        changes=changes,
        paging=paging,
        foes=tuple([_row(foe, trial, in_scene=True, fallen=fallen) for foe in foes]),
        library=shelf_fold(page, lambda piece: _row(groups_of([state.get(Piece, piece)])[0], trial))
        if stock_of(page).actors
        else None,
        details=_details(report, plain, clever) if report and not running and not error else None,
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


def _row(group: Group[Piece], trial: Trial, *, in_scene: bool = False, fallen: Container[str] = ()) -> FoeRow:
    """A step takes back an earlier one the other way, if there was any. The `fallen` are not counted."""
    more, less, ids = trial.more, trial.less, [piece.id for piece in group.members]
    copies, left_out = [each for each in more if each in ids], [each for each in less if each in ids]
    staying = [each for each in ids if in_scene and each not in less and each not in fallen]
    if copies:
        fewer = trial.with_foes(_without(more, copies[-1]), less)
    else:
        fewer = trial.with_foes(more, (*less, *staying[-1:]))
    return FoeRow(
        id=ids[0],
        name=group.name,
        count=len(copies) + len(staying),
        fewer=fewer if copies or staying else None,
        more=trial.with_foes(more, _without(less, left_out[-1]))
        if left_out
        else trial.with_foes((*more, ids[-1]), less),
    )


def _without(ids: tuple[str, ...], one: str) -> tuple[str, ...]:
    at = ids.index(one)
    return ids[:at] + ids[at + 1 :]
