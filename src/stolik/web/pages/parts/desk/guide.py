"""A new GM's next thing to do: invite the players, see to heroes, bring a foe, and make the first move."""

from typing import Literal

from stolik.core import Actor, Game, Message, OpenRoll, Part, Piece, Seat, State, Words, msg, panel
from stolik.web.pages.parts.audiences import players_of
from stolik.web.pages.parts.desk.roster import in_party, makes_pieces, new_piece
from stolik.web.pages.parts.desk.seats import Invitation, invitation
from stolik.web.pages.render.context import PageContext

Task = Literal["invite", "heroes", "foe", "play"]


class Tasks(Part):
    """`next` is the first that is not done. `without_hero` names the players who have none yet."""

    done: tuple[Task, ...]
    next: Task
    without_hero: tuple[Words, ...]
    new: Part | None


class Guide(Part):
    """Once play has `begun`, it shows only when the GM asks for it."""

    begun: bool
    tasks: Tasks
    invitation: Invitation | None


def guide(page: PageContext, in_a_round: bool) -> Guide:
    begun = bool(page.players) and (in_a_round or _dice_have_fallen(page))
    players = players_of(page)
    return Guide(
        begun=begun,
        tasks=_PLAYING if begun else page.make(_tasks, page.game, players),
        invitation=None if begun or page.query.tab == "seats" else invitation(page),
    )


_PLAYING = Tasks(done=("invite", "heroes", "foe"), next="play", without_hero=(), new=None)


def _dice_have_fallen(page: PageContext) -> bool:
    """The chat's do not count. A long log with neither dice nor a newcomer has had some before."""
    log = page.seated.log
    if page.seated.state.all(OpenRoll) or any(
        report.workings for item in reversed(log) if item.kind != "chat" for report in item.reports
    ):
        return True
    return page.seated.has_older_entries and not any(
        isinstance(item.text, Message) and item.text.id.startswith("seat-joins") for item in log
    )


def _tasks(state: State, seat: Seat, game: Game, players: tuple[tuple[str, Words], ...]) -> Tasks:
    playing = {hero.seat for hero in state.present(Actor) if hero.playable}
    without_hero = tuple([name for player, name in players if player not in playing])
    is_done: dict[Task, bool] = {
        "invite": bool(players),
        "heroes": bool(playing) and not without_hero,
        "foe": any(not in_party(piece) and piece.scene for piece in state.present(Piece)),
        "play": False,
    }
    following = next(task for task, done in is_done.items() if not done)
    makes = following in ("heroes", "foe") and makes_pieces(game)
    return Tasks(
        done=tuple([task for task, done in is_done.items() if done]),
        next=following,
        without_hero=without_hero,
        new=panel("first-piece", msg("ui-new-piece"), new_piece, game, None) if makes else None,
    )
