"""A seat's view, built from an allow-list: each field is copied here on purpose, or it is not shown."""

from collections.abc import Callable
from typing import Any

from stolik.core.answers import Answer
from stolik.core.commands import Offer
from stolik.core.forecast import Forecast, Hint
from stolik.core.game import Game
from stolik.core.piece_commands import Claim, free_heroes
from stolik.core.records import LIBRARY, SETTINGS, Actor, Piece, Record, Scene, Settings
from stolik.core.remembering import remembered
from stolik.core.reports import Report, Term
from stolik.core.rolls import OpenRoll, Option
from stolik.core.scene_commands import NextScene
from stolik.core.seats import GM, Seat
from stolik.core.settings import setting_choices
from stolik.core.state import State
from stolik.core.values import Data
from stolik.i18n import Text, Words, msg

Hinter = Callable[[Forecast], Hint]


class CounterView(Data):
    name: str
    label: Words
    value: int
    low: int
    high: int


class PieceView(Data):
    """`mine` is whether the reader runs it. `counters` are the GM's alone, to adjust."""

    id: str
    kind: str
    name: Text
    actor: bool
    playable: bool
    seat: str | None
    mine: bool
    away: bool
    hidden: bool
    masked: bool
    notes: Text
    counters: tuple[CounterView, ...]


class SceneView(Data):
    id: str
    title: Words
    text: Text
    notes: Text
    played: bool
    pieces: tuple[PieceView, ...]


class Preparation(Data):
    scenes: tuple[SceneView, ...]
    library: tuple[PieceView, ...]


class Waiting(Data):
    """Whom a roll waits for. What the GM runs is named only to the GM."""

    seat: str
    name: Words


class RollView(Data):
    id: str
    action: str
    parent: str | None
    kind: str
    secret: bool
    report: Report
    waiting: tuple[Waiting, ...]


class GameView(Data):
    """`own` is what the game itself shows. `preparation` is the GM's alone."""

    id: str
    settings: dict[str, Any]
    scene: SceneView
    rolls: tuple[RollView, ...]
    preparation: Preparation | None
    own: Any


class Choice(Data):
    """An option, ready to send. `seat` is whose it is, for the GM who answers on their behalf."""

    label: Words
    command: Answer
    chooser: Words
    seat: str
    cost: Term | None
    final: bool
    chip_in: bool
    odds: Hint | None


class Prompt(Data):
    """The options of the open roll with this `id`."""

    id: str
    options: tuple[Choice, ...]


@remembered
def counters_of(game: Game, record: Record) -> tuple[CounterView, ...]:
    return tuple(
        CounterView(
            name=name, label=game.counter_label(name), value=getattr(record, name), low=low, high=high
        )
        for name, (low, high) in record.bounds().items()
    )


def game_view(game: Game, state: State, seat: Seat) -> GameView:
    settings = state.get(Settings, SETTINGS)
    pieces = state.known(Piece, seat)
    here = [piece for piece in pieces if state.in_scene(piece)]
    return GameView(
        id=game.id,
        settings={option: getattr(settings, option) for option in setting_choices(game)},
        scene=_scene_view(game, state.scene, here, seat),
        rolls=roll_views(state, seat),
        preparation=_preparation(game, state, pieces, seat) if seat.is_gm else None,
        own=game.view(state, seat),
    )


def roll_views(state: State, seat: Seat) -> tuple[RollView, ...]:
    return tuple(_roll_view(state, roll, seat) for roll in _rolls_known(state, seat))


def prompts(game: Game, state: State, seat: Seat, hinter: Hinter | None = None) -> tuple[Prompt, ...]:
    hinter = _if_odds_are_on(state, hinter)
    found = []
    for roll in _rolls_known(state, seat):
        options = tuple(
            _choice(game, state, seat, roll, option, hinter)
            for option in roll.listed(state)
            if seat.speaks_for(state.seat_of(option.who)) and option.available(state)
        )
        if options:
            found.append(Prompt(id=roll.id, options=options))
    return tuple(found)


def offers(game: Game, state: State, seat: Seat, hinter: Hinter | None = None) -> tuple[Offer, ...]:
    if not seat.is_gm and not seat.is_player:
        return ()
    hinter = _if_odds_are_on(state, hinter)
    return tuple(
        Offer(offer.label, offer.command, _hint(hinter, offer.command.forecast(state, seat)))
        if hinter
        else offer
        for offer in (*game.offers(state, seat), *_common_offers(state, seat))
        if offer.command.allowed(state, seat)
    )


def _common_offers(state: State, seat: Seat) -> list[Offer]:
    found = [Offer(msg("offer-claim", name=hero.name), Claim(actor=hero.id)) for hero in free_heroes(state)]
    if seat.is_gm:
        found += [
            Offer(msg("offer-open-scene", title=scene.label), NextScene(scene=scene.id))
            for scene in state.all(Scene)
            if not scene.played
        ]
        found.append(Offer(msg("offer-new-scene"), NextScene()))
    return found


def _if_odds_are_on(state: State, hinter: Hinter | None) -> Hinter | None:
    return hinter if state.get(Settings, SETTINGS).odds else None


def _hint(hinter: Hinter, forecast: Forecast | None) -> Hint | None:
    return None if forecast is None else hinter(forecast)


def _rolls_known(state: State, seat: Seat) -> list[OpenRoll]:
    return [roll for roll in state.all(OpenRoll) if seat.is_gm or not roll.secret]


@remembered
def _piece_view(game: Game, piece: Piece, seat: Seat) -> PieceView:
    actor = piece if isinstance(piece, Actor) else None
    return PieceView(
        id=piece.id,
        kind=str(piece.__struct_config__.tag),
        name=piece.name,
        actor=actor is not None,
        playable=actor is not None and actor.playable,
        seat=actor.seat if actor else None,
        mine=piece.run_by(seat),
        away=actor is not None and actor.away,
        hidden=piece.hidden,
        masked=piece.masked,
        notes=piece.notes if seat.is_gm or (actor and actor.seat == seat.id) else "",
        counters=counters_of(game, piece) if seat.is_gm else (),
    )


def _scene_view(game: Game, scene: Scene, pieces: list[Piece], seat: Seat) -> SceneView:
    return SceneView(
        id=scene.id,
        title=scene.label,
        text=scene.text,
        notes=scene.notes if seat.is_gm else "",
        played=scene.played,
        pieces=tuple(_piece_view(game, piece, seat) for piece in pieces),
    )


def _preparation(game: Game, state: State, pieces: list[Piece], seat: Seat) -> Preparation:
    placed: dict[str | None, list[Piece]] = {}
    for piece in pieces:
        placed.setdefault(piece.scene, []).append(piece)
    others = [scene for scene in state.all(Scene) if not scene.gone and scene.id != state.scene.id]
    return Preparation(
        scenes=tuple(
            _scene_view(game, scene, placed.get(scene.id, []), seat)
            for scene in others
            if scene.title or scene.id in placed
        ),
        library=tuple(_piece_view(game, piece, seat) for piece in placed.get(LIBRARY, ())),
    )


def _chooser(state: State, who: str, seat: Seat) -> Waiting:
    owner = state.seat_of(who) or GM
    actor = state.maybe(Actor, who)
    if actor and (owner != GM or seat.is_gm):
        return Waiting(seat=owner, name=actor.name_for(seat))
    return Waiting(seat=owner, name=msg("the-gm") if owner == GM else msg("a-player"))


def _roll_view(state: State, roll: OpenRoll, seat: Seat) -> RollView:
    asked = dict.fromkeys(option.who for option in roll.listed(state) if not option.chip_in)
    return RollView(
        id=roll.id,
        action=roll.action,
        parent=roll.parent,
        kind=str(roll.__struct_config__.tag),
        secret=roll.secret,
        report=roll.report(state, seat),
        waiting=tuple(dict.fromkeys(_chooser(state, who, seat) for who in asked)),
    )


def _choice(
    game: Game, state: State, seat: Seat, roll: OpenRoll, option: Option, hinter: Hinter | None
) -> Choice:
    chooser = _chooser(state, option.who, seat)
    cost = option.cost
    return Choice(
        label=option.label_in(game.id),
        command=Answer.to(roll, option),
        chooser=chooser.name,
        seat=chooser.seat,
        cost=Term(game.counter_label(cost.counter.__name__), cost.amount) if cost else None,
        final=option.final,
        chip_in=option.chip_in,
        odds=_hint(hinter, roll.forecast(state, option, seat)) if hinter else None,
    )
