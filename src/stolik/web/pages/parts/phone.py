"""A player's screen: tabs on a phone, and columns on a tablet or a laptop."""

from stolik.core import (
    Actor,
    Button,
    Game,
    Part,
    Report,
    Seat,
    Settings,
    State,
    Words,
    button,
    disclosure,
    msg,
    remembered,
)
from stolik.core.commands.pieces import Claim, free_heroes
from stolik.core.model.records import SETTINGS
from stolik.web.pages.parts import log, rolls, sheets
from stolik.web.pages.parts.abilities import in_play
from stolik.web.pages.parts.lessons import lessons
from stolik.web.pages.parts.notebook.clocks import dials
from stolik.web.pages.parts.notebook.last_time import greeting
from stolik.web.pages.parts.notebook.tab import notebook
from stolik.web.pages.parts.scenery.board import stage_chip
from stolik.web.pages.parts.scenery.portraits import Likeness, cast, likeness_of, own_portrait
from stolik.web.pages.parts.scenery.shown import Exhibit, chip_for, exhibit
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import screens_of

_LATEST_ENTRIES = 3

Named = tuple[str, Words]


class Phone(Part):
    name: str
    top: Part
    status: Part
    stage: Part | None
    exhibit: Part | None
    now: Part
    act: Part
    sheet: Part
    cards: Part
    search: Part
    log: Part
    chat: Part
    notebook: Part
    announcements: Part


class Top(Part):
    """`following` is the next of the player's characters, if they run several."""

    name: Words
    likeness: Likeness | None
    backdrop: str | None
    following: Named | None
    odds: bool
    real_dice: bool
    resources: Part | None
    effects: Part | None


class Status(Part):
    line: Part | None
    otherwise: Words


class SceneText(Part):
    title: Words
    text: Words
    backdrop: str | None
    cast: Part | None


class Thread(Part):
    """An open roll, under the dice that led to it if the reader has a hand in it."""

    id: str
    result: rolls.RollReport | None
    card: rolls.RollCard


class Now(Part):
    """In `front`, where they stay in sight, are the rolls that wait for the reader, or else their own."""

    lessons: Part | None
    scene: SceneText | None
    clocks: Part | None
    latest: Part
    greeting: Part | None
    exhibit: Exhibit | None
    others: tuple[Thread, ...]
    front: tuple[Thread, ...]


class Act(Part):
    me: str
    again: Part | None
    moves: Part | None
    uses: Part | None


class Away(Part):
    name: Words


class Lobby(Part):
    lobby: Part | None
    characters: Part


class Sheet(Part):
    me: str
    portrait: Part
    effects: Part | None
    sheet: Part | None
    tools: Part | None
    notes: Part | None
    editing: Part
    characters: Part


class NoSheet(Part):
    characters: Part


class Cards(Part):
    cards: Part | None


class NotebookPane(Part):
    notebook: Part | None


class FreeHero(Part):
    """A player who has a hero may also take this one `instead`."""

    id: str
    name: Words
    take: Button | None
    instead: Button | None


class Characters(Part):
    me: str | None
    mine: tuple[Named, ...]
    free: tuple[FreeHero, ...]
    new: Part | None
    save: Part | None


def phone(page: PageContext) -> Part:
    state, seat, screens = page.seated.state, page.seat, page.screens
    me, following = page.make(_chosen, page.query.me)
    settings, cards = state.get(Settings, SETTINGS), rolls.cards(page)
    shown = exhibit(page)
    return Phone(
        name=page.table.name,
        top=Top(
            name=state.get(Actor, me).name if me else page.names[seat.id],
            likeness=likeness_of(state.get(Actor, me)) if me else None,
            backdrop=state.scene.core_backdrop or None,
            following=following,
            odds=settings.odds,
            real_dice=settings.real_dice,
            resources=screens.top(state, seat, me) if me else None,
            effects=page.make(in_play.effect_marks, page.game, (me,)) if me else None,
        ),
        status=Status(line=None, otherwise=msg("error-archived"))
        if page.table.archived
        else Status(line=screens.status(state, seat), otherwise=state.scene.label),
        stage=page.make(stage_chip, me),
        exhibit=chip_for(shown),
        now=_now(page, me, cards, shown),
        act=_act(page, me),
        sheet=_sheet(page, me),
        cards=Cards(cards=screens.cards(state, seat, me) if me else None),
        search=log.search(page),
        log=log.log(page),
        chat=log.chat(page),
        notebook=NotebookPane(notebook=notebook(page) if page.query.tab == "notebook" else None),
        announcements=rolls.announcements(page, cards),
    )


@remembered
def _mine(state: State, seat: Seat) -> list[Actor]:
    """A player's actors, their own heroes first."""
    mine = [actor for actor in state.known(Actor, seat) if actor.run_by(seat)]
    return sorted(mine, key=lambda actor: (not actor.playable, actor.seat != seat.id))


def _chosen(state: State, seat: Seat, asked: str) -> tuple[str | None, Named | None]:
    """The character to show, and the one after it."""
    mine = _mine(state, seat)
    # A hero that the player has just made or brought is the one that they want to see.
    newest = [actor for actor in mine if actor.playable and actor.seat == seat.id][-1:]
    me = next(iter([actor for actor in mine if actor.id == asked] or newest or mine), None)
    if me is None:
        return None, None
    following = mine[(mine.index(me) + 1) % len(mine)]
    return me.id, None if following is me else (following.id, following.name)


def _now(page: PageContext, me: str | None, cards: tuple[rolls.RollCard, ...], shown: Exhibit | None) -> Now:
    seat = page.seat.id
    acted_in = {item.action for item in page.seated.log if item.seat == seat and not item.undone}
    own = [card for card in cards if card.action in acted_in]
    front = [card.id for card in [card for card in cards if card.urgent] or own[-1:]]
    return Now(
        lessons=lessons(page, playing=me is not None),
        clocks=page.make(dials, "now"),
        scene=page.make(_scene_text),
        exhibit=shown,
        latest=log.latest(page, _LATEST_ENTRIES),
        greeting=greeting(page),
        others=tuple(
            [_thread(page, card, card.action in acted_in) for card in cards if card.id not in front]
        ),
        front=tuple([_thread(page, card, True) for card in cards if card.id in front]),
    )


def _scene_text(state: State, seat: Seat) -> SceneText | None:
    scene, faces = state.scene, cast(state, seat)
    if not (scene.title or scene.text or scene.core_backdrop or faces):
        return None
    return SceneText(title=scene.label, text=scene.text, backdrop=scene.core_backdrop or None, cast=faces)


def _thread(page: PageContext, card: rolls.RollCard, concerned: bool) -> Thread:
    """The latest dice that were told of its action, unless the card still has them."""
    told = (
        [item for item in page.seated.log if item.action == card.action and not item.undone]
        if concerned
        else []
    )
    rolled = [report for item in told for report in item.reports if _dice(report)][-1:]
    results = [rolls.RollReport(report=report) for report in rolled if not _dice(report) <= _dice_on(card)]
    return Thread(id=card.id, result=results[0] if results else None, card=card)


def _dice(report: Report) -> set[tuple[int, int]]:
    return {(die.sides, die.face) for working in report.workings for die in working.dice}


def _dice_on(card: rolls.RollCard) -> set[tuple[int, int]]:
    return _dice(card.report.report).union(*map(_dice_on, card.children))


def _act(page: PageContext, me: str | None) -> Part:
    state, seat = page.seated.state, page.seat
    if me is None:
        return Lobby(lobby=page.screens.lobby(state, seat), characters=_no_character(page))
    if (actor := state.get(Actor, me)).away:
        return Away(name=actor.name)
    return Act(
        me=me,
        again=rolls.again(page),
        moves=page.screens.act(state, seat, me),
        uses=page.make(in_play.uses, page.game, me),
    )


def _sheet(page: PageContext, me: str | None) -> Part:
    if me is None:
        return NoSheet(characters=_no_character(page))
    save = sheets.save_character(page, me)
    return Sheet(
        me=me,
        portrait=page.make(own_portrait, me),
        sheet=page.screens.sheet(page.seated.state, page.seat, me),
        effects=page.make(in_play.effects, page.game, (me,)),
        tools=page.make(in_play.tools, page.game, (me,)),
        notes=page.make(sheets.notes, page.game, me),
        editing=sheets.editing(page, me),
        characters=disclosure(
            "characters", msg("ui-characters"), _characters, page.game, me, save, icon="people"
        ),
    )


def _no_character(page: PageContext) -> Part:
    return page.make(_characters, page.game, None, None)


def _characters(state: State, seat: Seat, game: Game, me: str | None, save: Part | None) -> Characters:
    mine = _mine(state, seat)
    hero = me if me and state.get(Actor, me).playable else None

    def free(actor: Actor) -> FreeHero:
        label = msg("ui-play-too") if hero else msg("offer-claim", name=actor.name)
        swap = Claim(actor=actor.id, instead_of=hero)
        return FreeHero(
            id=actor.id,
            name=actor.name,
            take=button(state, seat, label, Claim(actor=actor.id)),
            instead=button(state, seat, msg("ui-play-instead"), swap) if hero else None,
        )

    return Characters(
        me=me,
        mine=tuple([(actor.id, actor.name) for actor in mine]) if mine[1:] else (),
        free=tuple([free(actor) for actor in free_heroes(state)]),
        new=screens_of(game).new(state, seat, None),
        save=save,
    )
