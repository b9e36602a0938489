"""Who is at the table, and how others come in."""

from urllib.parse import urlsplit

from stolik.core import Actor, Button, Part, Seat, State, Words, button, msg, panel
from stolik.core.commands.pieces import Assign
from stolik.table.roster import LetIn, NewInvite, RemoveSeat, RenameSeat
from stolik.web.addresses import is_local
from stolik.web.pages.parts.desk.roster import Player, players
from stolik.web.pages.render.context import PageContext


class Knock(Part):
    id: str
    name: Words
    let_in: LetIn
    turn_away: LetIn


class Invitation(Part):
    """`origins` are this computer's addresses. With `hints`, it says what to do if a phone cannot open it."""

    link: str
    origin: str
    origins: tuple[str, ...]
    only_local: bool
    public: str | None
    hints: bool


class SeatEditor(Part):
    name: Words
    rename: RenameSeat
    heroes: tuple[Button, ...]
    remove: RemoveSeat


class SeatRow(Part):
    id: str
    player: Player
    characters: tuple[Words, ...]
    editor: Part


class Seats(Part):
    rows: tuple[SeatRow, ...]
    invitation: Invitation
    tv_path: str
    tv_link: str
    new_invite: NewInvite


def knocks(page: PageContext) -> tuple[Knock, ...]:
    return tuple(
        Knock(
            id=knock.id,
            name=page.names[knock.seat],
            let_in=LetIn(knock=knock.id),
            turn_away=LetIn(knock=knock.id, allow=False),
        )
        for knock in page.table.knocks
    )


def tunnel_news(page: PageContext) -> Words | None:
    """What a GM in the middle of play must know of the tunnel."""
    sharing = page.screen.sharing
    if sharing.state in ("off", "starting", "open"):
        return msg("sharing-moved") if sharing.moved else None
    return msg("sharing-trouble")


def invitation(page: PageContext) -> Invitation:
    screen = page.screen
    return Invitation(
        link=page.join_url,
        origin=screen.origin,
        origins=screen.origins,
        only_local=is_local(urlsplit(screen.origin).hostname or ""),
        public=screen.sharing.address,
        hints=not page.players,
    )


def seats(page: PageContext) -> Seats:
    token = page.seated.screen_token or ""
    return Seats(
        rows=tuple([page.make(_row, player) for player in players(page)]),
        invitation=invitation(page),
        tv_path=f"/t/{page.table.id}#{token}",
        tv_link=page.seat_url(token),
        new_invite=NewInvite(),
    )


def _row(state: State, seat: Seat, player: Player) -> SeatRow:
    return SeatRow(
        id=player.id,
        player=player,
        characters=tuple([actor.name for actor in state.here(Actor) if actor.seat == player.id]),
        editor=panel(f"seat {player.id}", player.name, _editor, player.id, player.name),
    )


def _editor(state: State, seat: Seat, player: str, name: Words) -> SeatEditor:
    heroes = [
        button(state, seat, msg("ui-take-hero", name=hero.name), Assign(actor=hero.id))
        if hero.seat == player
        else button(state, seat, msg("ui-give-hero", name=hero.name), Assign(actor=hero.id, seat=player))
        for hero in state.here(Actor)
        if hero.playable
    ]
    return SeatEditor(
        name=name,
        rename=RenameSeat(seat=player, name=""),
        heroes=tuple(filter(None, heroes)),
        remove=RemoveSeat(seat=player),
    )
