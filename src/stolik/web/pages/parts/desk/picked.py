"""The piece or the group that the GM has picked: what a fight needs at once, and the rest under a menu."""

from stolik.core import (
    LIBRARY,
    PLAYERS,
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
    msg,
    panel,
)
from stolik.core.abilities.clauses import name_key
from stolik.core.abilities.copying import lines_of
from stolik.core.abilities.index import line_name
from stolik.core.commands.pieces import Assign, Conceal, Copy, Remove, SitOut
from stolik.core.model.groups import group_of
from stolik.table.library.requests import SaveLine, SavePiece
from stolik.web.pages.parts import sheets
from stolik.web.pages.parts.abilities import in_play as abilities
from stolik.web.pages.parts.abilities.ready_effects import quick_effects
from stolik.web.pages.parts.alike import member_number
from stolik.web.pages.parts.audiences import Players, players_of
from stolik.web.pages.parts.desk.roster import Mark, counters, in_party, is_away, marks
from stolik.web.pages.parts.scenery.board import zone_buttons
from stolik.web.pages.parts.scenery.portraits import Likeness, likeness_of, portrait_panel
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import screens_of

Seats = tuple[tuple[str, Words], ...]


class Head(Data):
    """`scene` is the one that the piece was picked from. `at_hand` brings it into play, if it is not."""

    title: Words
    likeness: Likeness
    scene: str
    at_hand: Button | None


class PieceMenu(Part):
    """For a group, the commands are written for its first member."""

    hide: Button | None
    mask: Button | None
    sit_out: Button | None
    copy: Button | None
    keep: SavePiece
    keep_lines: tuple[tuple[Words, SaveLine], ...]
    remove: Button | None
    assign: Assign | None
    seats: Seats
    save: Part | None


class Fight(Part):
    numbers: Part | None
    effects: Part | None
    glance: Part | None
    act: Part | None
    uses: Part | None
    quick_effects: Part | None


class Papers(Part):
    """`sheet` and `notes` lie open for a piece that makes no moves. A plain game's `cards` may be empty."""

    sheet: Part | None
    notes: Part | None
    cards: Part | None
    folded: tuple[Part, ...]


class Picked(Part):
    """`group` is the one that it was picked from, if any."""

    id: str
    head: Head
    group: str
    portrait: Part
    zones: Part | None
    menu: Part
    editor: Part | None
    fight: Fight
    papers: Papers
    abilities: Part | None


class Member(Part):
    """A member has no line, so a plain game's `figures` stand here.

    `group` names its group by another member, since this one may be removed.
    """

    id: str
    name: Words
    number: int
    mark: Mark
    hidden: bool
    scene: str
    group: str
    figures: Part | None
    numbers: Part | None


class PickedGroup(Part):
    id: str
    head: Head
    ids: tuple[str, ...]
    portrait: Part
    zones: Part | None
    menu: Part
    editor: Part | None
    glance: Part | None
    attack: Part | None
    effects: Part | None
    members: tuple[Member, ...]
    quick_effects: Part | None
    abilities: Part | None


def picked_piece(page: PageContext, piece: Piece) -> Part:
    menu = _closed_menu(page, piece, (piece.id,))
    group = page.query.group if page.query.me and page.seated.state.maybe(Piece, page.query.group) else ""
    return page.make(
        _picked, page.game, piece.id, menu, players_of(page), _came_from(page), group, bool(page.query.edit)
    )


def picked_group(page: PageContext, piece: Piece) -> Part:
    group = _fellows(page.seated.state, piece)
    if not group.members[1:]:
        return picked_piece(page, piece)
    ids = tuple([each.id for each in group.members])
    menu = _closed_menu(page, group.members[0], ids)
    return page.make(
        _group, page.game, ids, group.name, menu, players_of(page), _came_from(page), bool(page.query.edit)
    )


def _came_from(page: PageContext) -> str:
    scene = page.query.scene
    return scene if scene == LIBRARY or page.seated.state.maybe(Scene, scene) else ""


def _fellows(state: State, piece: Piece) -> Group[Piece]:
    """Its group as the lines show it: those who sit out are apart, and the library has no groups."""
    if piece.scene == LIBRARY or in_party(piece):
        return Group(piece.name, (piece,))
    group = group_of(state, piece)
    return Group(group.name, tuple([each for each in group.members if is_away(each) == is_away(piece)]))


def _closed_menu(page: PageContext, first: Piece, ids: tuple[str, ...]) -> Part:
    seats = ((PLAYERS, msg("ui-any-player")), *players_of(page))
    title = msg("ui-for-all", count=len(ids)) if ids[1:] else msg("ui-more")
    save = sheets.save_character(page, first.id)
    return panel("piece-menu", title, _menu, page.game, ids, seats, save)


def _menu(
    state: State, seat: Seat, game: Game, ids: tuple[str, ...], seats: Seats, save: Part | None
) -> PieceMenu:
    pieces = [state.get(Piece, each) for each in ids]
    first, hidden, masked = pieces[0], any(p.hidden for p in pieces), any(p.masked for p in pieces)
    actor = first if isinstance(first, Actor) else None
    return PieceMenu(
        hide=button(
            state, seat, msg("ui-reveal" if hidden else "ui-hide"), Conceal(piece=first.id, hidden=not hidden)
        ),
        mask=button(
            state, seat, msg("ui-unmask" if masked else "ui-mask"), Conceal(piece=first.id, masked=not masked)
        ),
        sit_out=_sit_out(state, seat, actor) if actor else None,
        copy=button(state, seat, msg("ui-copy-here"), Copy(piece=first.id)),
        keep=SavePiece(piece=first.id),
        keep_lines=_keep_lines(game, first),
        remove=button(state, seat, msg("ui-remove"), Remove(piece=first.id)),
        assign=Assign(actor=actor.id, seat=actor.seat) if actor and state.in_scene(actor) else None,
        seats=seats,
        save=save,
    )


def _keep_lines(game: Game, piece: Piece) -> tuple[tuple[Words, SaveLine], ...]:
    lines = lines_of(game.vocabulary, piece) if game.vocabulary else ()
    names = dict.fromkeys([(home, line_name(line)) for home, line in lines])
    return tuple([(name, SaveLine(piece=piece.id, home=home, name=name_key(name))) for home, name in names])


def _sit_out(state: State, seat: Seat, actor: Actor) -> Button | None:
    label = msg("ui-bring-in" if actor.away else "ui-sit-out")
    return button(state, seat, label, SitOut(actor=actor.id, away=not actor.away))


def _at_hand(state: State, seat: Seat, pieces: list[Piece]) -> Button | None:
    first = pieces[0]
    if not state.in_scene(first):
        return None
    if isinstance(first, Actor) and first.away:
        return _sit_out(state, seat, first)
    if any(piece.hidden for piece in pieces):
        return button(state, seat, msg("ui-reveal"), Conceal(piece=first.id, hidden=False))
    return None


def _picked(
    state: State,
    seat: Seat,
    game: Game,
    piece_id: str,
    menu: Part,
    players: Players,
    scene: str,
    group: str,
    edit: bool,
) -> Picked:
    piece, screens = state.get(Piece, piece_id), screens_of(game)
    in_play = state.on_stage(piece)
    # A plain template is promised an actor.
    acts = in_play and (isinstance(piece, Actor) or screens.given.act is not None)
    return Picked(
        id=piece_id,
        head=Head(
            title=piece.name, likeness=likeness_of(piece), scene=scene, at_hand=_at_hand(state, seat, [piece])
        ),
        group=group,
        portrait=portrait_panel((piece_id,), players),
        zones=zone_buttons(state, seat, (piece_id,)),
        menu=menu,
        editor=sheets.editor(state, seat, game, piece_id) if edit else None,
        fight=Fight(
            numbers=_numbers(state, seat, game, piece),
            glance=screens.glance(state, seat, piece_id) if in_play else None,
            act=screens.act(state, seat, piece_id) if acts else None,
            effects=abilities.effects(state, seat, game, (piece_id,)),
            uses=abilities.uses(state, seat, game, piece_id) if acts else None,
            quick_effects=quick_effects(state, seat, game, piece_id) if in_play else None,
        ),
        papers=_papers(state, seat, game, piece, in_play and isinstance(piece, Actor)),
        abilities=abilities.head_tools(state, seat, game, (piece_id,)),
    )


def _chosen_numbers(state: State, seat: Seat, game: Game, piece: Piece) -> Part | None:
    return screens_of(game).numbers(state, seat, piece.id) if state.on_stage(piece) else None


def _numbers(state: State, seat: Seat, game: Game, piece: Piece) -> Part | None:
    return _chosen_numbers(state, seat, game, piece) or counters(state, seat, game, piece.id)


def _papers(state: State, seat: Seat, game: Game, piece: Piece, acts: bool) -> Papers:
    screens, folded = screens_of(game), []
    if acts and screens.given.cards and in_party(piece):
        folded.append(disclosure("cards", msg("ui-cards"), screens.cards, piece.id, icon="cards"))
    if acts:
        folded.append(disclosure("sheet", msg("ui-sheet"), screens.sheet, piece.id, icon="sheet"))
        folded.append(disclosure("notes", msg("ui-notes"), sheets.notes, game, piece.id, icon="edit"))
    if piece.bounds() and _chosen_numbers(state, seat, game, piece):
        folded.append(disclosure("numbers", msg("ui-numbers"), counters, game, piece.id, icon="settings"))
    return Papers(
        sheet=None if acts else screens.sheet(state, seat, piece.id),
        notes=None if acts else sheets.notes(state, seat, game, piece.id),
        cards=screens.cards(state, seat, piece.id) if acts and not screens.given.cards else None,
        folded=tuple(folded),
    )


def _group(
    state: State,
    seat: Seat,
    game: Game,
    ids: tuple[str, ...],
    name: Words,
    menu: Part,
    players: Players,
    scene: str,
    edit: bool,
) -> PickedGroup:
    pieces, screens = [state.get(Piece, each) for each in ids], screens_of(game)
    in_play, plain = state.on_stage(pieces[0]), not (screens.given.piece or screens.given.numbers)
    marked = marks(state, seat, game, pieces) if in_play else {}
    members = [
        Member(
            id=piece.id,
            name=piece.name,
            number=member_number(piece),
            mark=marked.get(piece.id, "ready"),
            hidden=piece.hidden,
            scene=scene,
            group=ids[-1] if piece is pieces[0] else ids[0],
            figures=screens.piece(state, seat, piece.id) if in_play and plain else None,
            numbers=_numbers(state, seat, game, piece),
        )
        for piece in pieces
    ]
    typical = next((member for member in members if member.mark != "out"), members[0])
    return PickedGroup(
        id=ids[0],
        head=Head(
            title=msg("several", name=name, count=len(ids)),
            likeness=likeness_of(*pieces),
            scene=scene,
            at_hand=_at_hand(state, seat, pieces),
        ),
        ids=ids,
        portrait=portrait_panel(ids, players),
        zones=zone_buttons(state, seat, ids),
        menu=menu,
        editor=sheets.editor(state, seat, game, ids[0]) if edit else None,
        glance=screens.glance(state, seat, typical.id) if in_play else None,
        attack=screens.group(state, seat, ids) if in_play else None,
        effects=abilities.effects(state, seat, game, ids),
        members=tuple(members),
        quick_effects=quick_effects(state, seat, game, ids[0]) if in_play else None,
        abilities=abilities.head_tools(state, seat, game, ids),
    )
