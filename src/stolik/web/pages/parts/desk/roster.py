"""The desk's first column: a line for each hero and foe, and one for each group of like foes."""

from collections.abc import Sequence
from typing import Literal

from stolik.core import (
    Actor,
    Button,
    Data,
    Game,
    Group,
    Part,
    Piece,
    Seat,
    Standing,
    State,
    Words,
    button,
    disclosure,
    groups_of,
    msg,
    panel,
    remembered,
    views,
)
from stolik.core.commands.pieces import SitOut
from stolik.web.pages.parts.abilities import in_play
from stolik.web.pages.parts.alike import Alike, alike
from stolik.web.pages.parts.desk.fitting import FitNotice, fit_notice
from stolik.web.pages.parts.notebook.clocks import dials
from stolik.web.pages.parts.scenery.board import zone_name
from stolik.web.pages.parts.scenery.portraits import Likeness, likeness_of
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import made, screens_of

Mark = Standing | Literal["awaited"]
"""A piece's standing, unless a roll waits for it."""

_FIRST_TO_TELL: tuple[Mark, ...] = ("awaited", "due", "ready", "done", "out")


class Player(Data):
    id: str
    name: Words
    here: bool


class Counters(Part):
    """Every counter of a piece, for a game that does not choose among them."""

    piece: str
    counters: tuple[views.CounterView, ...]


class Line(Part):
    """A `plain` game's `figures` may hold controls, or be empty and give way to the `counters`."""

    id: str
    name: Words
    likeness: Likeness
    zone: Words
    mark: Mark
    picked: bool
    hidden: bool
    masked: bool
    player: Player | None
    plain: bool
    figures: Part | None
    counters: Counters | None
    effects: Part | None


class Pip(Data):
    mark: Mark
    hidden: bool


class GroupLine(Part):
    """`id` is its first member's. `left` counts those who are not out.

    `figures` are theirs, or if they differ, the least usual: mostly those of the one who is hurt.
    """

    id: str
    name: Words
    likeness: Likeness
    zone: Words
    mark: Mark
    picked: bool
    hidden: bool
    left: int
    pips: tuple[Pip, ...]
    effects: Part | None
    figures: Alike | None


class AwayLine(Part):
    id: str
    name: Words
    likeness: Likeness
    picked: bool
    bring_in: Button | None


class Lines(Part):
    lines: tuple[Part, ...]


class Roster(Part):
    """`in_a_round` tells whether it is anybody's move. `to_simulate` is the scene, before its fight."""

    in_a_round: bool
    to_simulate: str | None
    party: tuple[Part, ...]
    others: tuple[Part, ...]
    switches: Part | None
    clocks: Part | None
    fitting: FitNotice | None
    new: Part | None
    away: Part | None


def roster(page: PageContext) -> Roster:
    named = [page.seated.state.maybe(Piece, piece_id) for piece_id in (page.query.me, page.query.group)]
    picked = next((piece.id for piece in named if piece and not piece.gone), None)
    return page.make(_roster, page.game, players(page), picked)


def players(page: PageContext) -> tuple[Player, ...]:
    return tuple([Player(id=each.id, name=each.name, here=each.id in page.present) for each in page.players])


def is_away(piece: Piece) -> bool:
    return isinstance(piece, Actor) and piece.away


def in_party(piece: Piece) -> bool:
    return isinstance(piece, Actor) and (piece.playable or piece.seat is not None)


def new_piece(state: State, seat: Seat, game: Game, scene: str | None) -> Part | None:
    return screens_of(game).new(state, seat, scene)


def makes_pieces(game: Game) -> bool:
    screens = screens_of(game)
    return screens.given.new is not None or "new" in screens.templates


def counters(state: State, seat: Seat, game: Game, piece_id: str) -> Counters | None:
    listed = views.piece_view(state, game, piece_id, seat).counters
    return Counters(piece=piece_id, counters=listed) if listed else None


def marks(state: State, seat: Seat, game: Game, pieces: Sequence[Piece]) -> dict[str, Mark]:
    """By their ids, for pieces that take part now."""
    awaited, standing = _awaited(state, seat), screens_of(game).standing
    return {each.id: "awaited" if each.id in awaited else standing(state, seat, each.id) for each in pieces}


@remembered
def _awaited(state: State, seat: Seat) -> frozenset[str]:
    return frozenset(
        option.who
        for roll in views.rolls_known(state, seat)
        for option in views.options_for(state, roll.id, seat)
        if not option.chip_in
    )


def _roster(state: State, seat: Seat, game: Game, seated: tuple[Player, ...], picked: str | None) -> Roster:
    by_seat: dict[str | None, Player] = {player.id: player for player in seated}
    party: list[Part] = []
    others: list[Part] = []
    # Those who act come before the story's things, so that a fight is never scrolled away.
    here = sorted(state.here(Piece), key=lambda piece: not isinstance(piece, Actor))
    present = [piece for piece in here if not is_away(piece)]
    marked = marks(state, seat, game, present)
    for group in groups_of(present):
        first = group.members[0]
        if group.members[1:]:
            kinds = alike(state, seat, game, [each for each in group.members if marked[each.id] != "out"])
            effects = made(state, in_play.effect_marks, seat, game, tuple([one.id for one in group.members]))
            others.append(_group_line(state, group, marked, picked, kinds[-1] if kinds else None, effects))
        else:
            player = by_seat.get(first.seat) if isinstance(first, Actor) else None
            line = _line(state, seat, game, first.id, marked[first.id], player, first.id == picked)
            (party if in_party(first) else others).append(line)
    away = len(here) - len(present)
    has_foes = any(
        isinstance(one, Actor) and not in_party(one) and marked[one.id] != "out" for one in present
    )
    # A round can go on with nobody due, as when a roll waits or all have moved.
    is_calm = all(marked[one.id] in ("ready", "out") for one in present if isinstance(one, Actor))
    return Roster(
        in_a_round="due" in marked.values(),
        to_simulate=state.scene.id if game.tactics and has_foes and is_calm else None,
        party=tuple(party),
        others=tuple(others),
        clocks=made(state, dials, seat, "party"),
        switches=in_play.switches(state, seat, game),
        fitting=fit_notice(state, seat, game, state.scene.id),
        new=panel("new-piece", msg("ui-new-piece"), new_piece, game, None) if makes_pieces(game) else None,
        away=disclosure("away", msg("ui-sitting-out", count=away), _away, picked) if away else None,
    )


@remembered
def _line(
    state: State, seat: Seat, game: Game, piece_id: str, mark: Mark, player: Player | None, picked: bool
) -> Line:
    piece, screens = state.get(Piece, piece_id), screens_of(game)
    plain = screens.given.piece is None
    return Line(
        id=piece_id,
        name=piece.name,
        likeness=likeness_of(piece),
        zone=zone_name(state, piece),
        mark=mark,
        picked=picked,
        hidden=piece.hidden,
        masked=piece.masked,
        player=player,
        plain=plain,
        figures=screens.piece(state, seat, piece_id),
        counters=counters(state, seat, game, piece_id) if plain else None,
        effects=in_play.effect_marks(state, seat, game, (piece_id,)),
    )


def _group_line(
    state: State,
    group: Group[Piece],
    marked: dict[str, Mark],
    picked: str | None,
    figures: Alike | None,
    effects: Part | None,
) -> GroupLine:
    pips = tuple([Pip(mark=marked[each.id], hidden=each.hidden) for each in group.members])
    return GroupLine(
        id=group.members[0].id,
        name=group.name,
        likeness=likeness_of(*group.members),
        zone=zone_name(state, *group.members),
        mark=min([pip.mark for pip in pips], key=_FIRST_TO_TELL.index),
        picked=any(each.id == picked for each in group.members),
        hidden=all(pip.hidden for pip in pips),
        left=sum(pip.mark != "out" for pip in pips),
        pips=pips,
        effects=effects,
        figures=figures,
    )


def _away(state: State, seat: Seat, picked: str | None) -> Lines:
    lines = [
        AwayLine(
            id=actor.id,
            name=actor.name,
            likeness=likeness_of(actor),
            picked=actor.id == picked,
            bring_in=button(state, seat, msg("ui-bring-in"), SitOut(actor=actor.id, away=False)),
        )
        for actor in state.here(Actor)
        if actor.away
    ]
    return Lines(lines=tuple(lines))
