"""The desk's frame: its band, its three columns, and what is always in sight in them."""

from typing import Literal

from stolik.core import Part, Settings, State, Words, msg
from stolik.core.model.records import SETTINGS
from stolik.core.play import Redo, Undo
from stolik.web.pages.parts import log, rolls
from stolik.web.pages.parts.audiences import players_of
from stolik.web.pages.parts.desk.guide import guide
from stolik.web.pages.parts.desk.now import now
from stolik.web.pages.parts.desk.preparation import overview
from stolik.web.pages.parts.desk.roster import roster
from stolik.web.pages.parts.desk.seats import knocks, seats, tunnel_news
from stolik.web.pages.parts.desk.workbench import workbench
from stolik.web.pages.parts.notebook.last_time import greeting
from stolik.web.pages.parts.notebook.lists import handouts
from stolik.web.pages.parts.notebook.tab import notebook
from stolik.web.pages.parts.scenery.board import board
from stolik.web.pages.parts.scenery.staging import picture_tools, pictures_panel
from stolik.web.pages.render.context import PageContext

Tab = Literal["", "notebook", "prep", "seats"]


class Heading(Part):
    title: Words
    table: str
    odds: bool
    awaited: Part | None


class Undoing(Part):
    """`action` is the latest one in the log, and `text` its headline. `older` undoes one from before that."""

    action: str | None
    text: Words
    older: Undo | None
    redo: Redo | None


class Step(Part):
    """Where the game stands, and what moves it on."""

    archived: bool
    knocks: tuple[Part, ...]
    tunnel: Words | None
    status: Part | None
    next_step: Part | None


class Focus(Part):
    workbench: Part | None


class SceneTexts(Part):
    title: Words
    text: Words
    notes: Words


class Moves(Part):
    again: Part | None
    moves: Part | None
    board: Part | None
    scene: SceneTexts | None
    handouts: Part | None
    in_a_round: bool


class Side(Part):
    tab: Tab
    body: Part


class Talk(Part):
    log: Part
    chat: Part


class Desk(Part):
    heading: Heading
    pictures: Part
    pictures_panel: Part
    undoing: Undoing
    roster: Part
    step: Step
    now: Part
    focus: Focus
    greeting: Part | None
    guide: Part
    moves: Moves
    side: Side
    talk: Talk | None
    announcements: Part


def desk(page: PageContext) -> Part:
    state, seat, screens = page.seated.state, page.seat, page.screens
    lines, side, picked, cards = roster(page), _side(page), workbench(page), rolls.cards(page)
    # Without a `next_step`, the game is moved on from among its moves, so they must stay.
    moves = screens.moves(state, seat) if not (picked and screens.given.next_step) else None
    # A scene on the bench lists its own, and under another's these would be taken for those.
    preparing = picked is not None and bool(page.query.scene)
    return Desk(
        heading=Heading(
            title=state.scene.label,
            table=page.table.name,
            odds=state.get(Settings, SETTINGS).odds,
            awaited=rolls.awaited(page),
        ),
        pictures=page.make(picture_tools, players_of(page)),
        pictures_panel=pictures_panel(players_of(page)),
        undoing=_undoing(page),
        roster=lines,
        step=Step(
            archived=page.table.archived,
            knocks=knocks(page),
            tunnel=tunnel_news(page),
            status=screens.status(state, seat),
            next_step=screens.next_step(state, seat),
        ),
        now=now(page, cards),
        focus=Focus(workbench=picked),
        greeting=None if picked else greeting(page),
        guide=guide(page, lines.in_a_round),
        moves=Moves(
            again=rolls.again(page),
            moves=moves,
            handouts=None if preparing else page.make(handouts, state.scene.id, players_of(page)),
            in_a_round=lines.in_a_round,
            board=None if picked else page.make(board, state.scene.id),
            scene=None if picked else _texts(state),
        ),
        side=side,
        talk=None if side.tab else Talk(log=log.log(page), chat=log.chat(page)),
        announcements=rolls.announcements(page, cards),
    )


def _undoing(page: PageContext) -> Undoing:
    last = page.seated.undoable
    return Undoing(
        action=last.action if last else None,
        text=msg("about", name=msg("ui-undo"), what=last.text) if last else msg("ui-undo"),
        older=Undo() if not last and page.seated.has_older_entries else None,
        redo=Redo() if page.seated.redoable else None,
    )


def _texts(state: State) -> SceneTexts | None:
    scene = state.scene
    return (
        SceneTexts(title=scene.label, text=scene.text, notes=scene.notes)
        if scene.text or scene.notes
        else None
    )


def _side(page: PageContext) -> Side:
    match page.query.tab:
        case "notebook":
            return Side(tab="notebook", body=notebook(page))
        case "prep":
            return Side(tab="prep", body=overview(page))
        case "seats":
            return Side(tab="seats", body=seats(page))
    return Side(tab="", body=log.search(page))
