"""A seat's view, built from an allow-list: each field is copied here on purpose, or it is not shown."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from stolik.core.abilities.commands import ability_offers
from stolik.core.abilities.views import (
    EffectView,
    SwitchView,
    UsesView,
    effect_views,
    switch_views,
    uses_views,
)
from stolik.core.actions.answers import Answer, listed_options
from stolik.core.actions.effects import Add, Effect
from stolik.core.actions.forecast import Forecast, Hint
from stolik.core.actions.open_rolls import OpenRoll, Option
from stolik.core.actions.prices import cost_of, price_of, price_of_option
from stolik.core.commands.base import Command, Offer
from stolik.core.commands.fitting import Fitting, fitting_of
from stolik.core.commands.pieces import Claim, free_heroes
from stolik.core.commands.scenes import NextScene
from stolik.core.commands.settings import setting_choices
from stolik.core.commands.together import CoreTogether
from stolik.core.errors import StolikError
from stolik.core.formats.codec import to_request
from stolik.core.game import Game
from stolik.core.model.acts import running_order
from stolik.core.model.memo import remembered
from stolik.core.model.pictures import showings, zone_of
from stolik.core.model.records import LIBRARY, SETTINGS, Actor, Piece, Record, Scene, Settings, Zone
from stolik.core.model.reports import Report
from stolik.core.model.seats import GM, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data
from stolik.core.notebook.clocks import ClockView, CoreClock, clock_views
from stolik.core.notebook.pages import CorePage
from stolik.core.notebook.purse import PurseView, purse_view
from stolik.core.parts import Choice as Choice
from stolik.i18n import Text, Words, msg

Hinter = Callable[[Forecast], Hint]


class CounterView(Data):
    name: str
    label: Words
    value: int
    low: int
    high: int


class PieceView(Data):
    """A piece as a seat sees it. It is `mine` if the seat runs it. `gm_notes` and `counters` are the GM's."""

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
    gm_notes: Text
    counters: tuple[CounterView, ...]
    effects: tuple[EffectView, ...] = ()
    uses: tuple[UsesView, ...] = ()
    portrait: str | None = None
    zone: str | None = None


_Placed = dict[str, list[PieceView]]
"""By the id of their scene."""


class SceneView(Data):
    id: str
    title: Words
    text: Text
    notes: Text
    played: bool
    pieces: tuple[PieceView, ...]
    backdrop: str | None = None
    zones: tuple[Zone, ...] = ()


class ShownView(Data):
    """A picture or a page that the GM is showing. Only the GM is told `to` whom."""

    id: str
    picture: str | None
    page: str | None
    to: tuple[str, ...]


class ActView(Data):
    """`scenes` are ids, in order. The open scene's may be among them."""

    id: str
    title: Text
    scenes: tuple[str, ...]


class Preparation(Data):
    scenes: tuple[SceneView, ...]
    library: tuple[PieceView, ...]
    acts: tuple[ActView, ...] = ()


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
    """The game as a seat sees it. `own` is from `Game.view`, and `preparation` and `fitting` are the GM's."""

    id: str
    settings: dict[str, Any]
    scene: SceneView
    rolls: tuple[RollView, ...]
    preparation: Preparation | None
    own: Any
    fitting: Fitting | None = None
    switches: tuple[SwitchView, ...] = ()
    clocks: tuple[ClockView, ...] = ()
    purse: PurseView = PurseView()
    shown: tuple[ShownView, ...] = ()


class Prompt(Data):
    """The options of the open roll with this `id`."""

    id: str
    options: tuple[Choice, ...]


@lru_cache(maxsize=4096)
def _counter(game: Game, name: str, value: int, low: int, high: int) -> CounterView:
    return CounterView(name=name, label=game.counter_label(name), value=value, low=low, high=high)


def _counters(game: Game, piece: Piece) -> tuple[CounterView, ...]:
    return tuple([_counter(game, name, getattr(piece, name), *span) for name, span in piece.bounds().items()])


def game_view(game: Game, state: State, seat: Seat) -> GameView:
    settings = state.get(Settings, SETTINGS)
    placed: _Placed = {}
    for piece in state.known(Piece, seat):
        place = state.scene.id if piece.scene is None else piece.scene
        placed.setdefault(place, []).append(piece_view(state, game, piece.id, seat))
    return GameView(
        id=game.id,
        settings={option: getattr(settings, option) for option in setting_choices(game)},
        scene=_scene_view(state.scene, placed, seat),
        rolls=tuple([roll_view(state, roll.id, seat) for roll in rolls_known(state, seat)]),
        preparation=_preparation(state, placed, seat) if seat.is_gm else None,
        own=game.view(state, seat),
        clocks=clock_views(state, seat),
        purse=purse_view(state),
        fitting=fitting_of(state, game, state.scene.id) if seat.is_gm else None,
        switches=switch_views(game.vocabulary, state, seat) if game.vocabulary else (),
        shown=tuple(
            ShownView(id=each.id, picture=each.picture, page=each.page, to=each.to if seat.is_gm else ())
            for each in showings(state, seat)
        ),
    )


def cards_differ(before: State, after: State, roll_ids: Iterable[str], seat: Seat) -> bool:
    """Whether the seat is shown any of those rolls differently. Ids of other records are passed over."""
    for roll_id in roll_ids:
        old, new = (state.maybe(OpenRoll, roll_id) for state in (before, after))
        if is_known(old, seat) != is_known(new, seat):
            return True
        if is_known(new, seat) and roll_view(before, roll_id, seat) != roll_view(after, roll_id, seat):
            return True
    return False


def is_veiled(state: State, effect: Effect, seat: Seat) -> bool:
    """Whether a player may know no more of what the effect changed than their view and prompts show.

    So it is with a roll, a masked counter, a hidden or prepared piece, another scene, and a missing record.
    """
    match record := state.maybe(Record, effect.record):
        case Piece():
            return not state.knows(seat, record) or (
                type(effect) is Add and not record.shows_numbers_to(seat)
            )
        case Scene():
            return record.id != state.scene.id
    return record is None or isinstance(record, (OpenRoll, CorePage, CoreClock))


def prompts(game: Game, state: State, seat: Seat, hinter: Hinter | None = None) -> tuple[Prompt, ...]:
    found = [_prompt(state, game, roll.id, seat, hinter) for roll in rolls_known(state, seat)]
    return tuple([prompt for prompt in found if prompt.options])


def offers(game: Game, state: State, seat: Seat, hinter: Hinter | None = None) -> tuple[Offer, ...]:
    if not seat.is_gm and not seat.is_player:
        return ()
    hinter = _if_odds_are_on(state, hinter)
    found = [_completed(state, game, seat, hinter, offer) for offer in _candidates(state, game, seat)]
    return tuple([offer for offer in found if offer])


@remembered
def _candidates(state: State, game: Game, seat: Seat) -> tuple[Offer, ...]:
    of_abilities = ability_offers(game.vocabulary, state, seat) if game.vocabulary else ()
    return (*game.offers(state, seat), *of_abilities, *_common_offers(state, seat))


@remembered
def _completed(state: State, game: Game, seat: Seat, hinter: Hinter | None, offer: Offer) -> Offer | None:
    """With its odds and price, or `None` if it would be refused. One action changes few of a GM's hundred."""
    command = offer.command
    if not command.allowed(state, seat):
        return None
    odds = _hint(hinter, command.forecast(state, seat)) if hinter else None
    price = price_of(game, state, seat, command)
    return Offer(offer.label, command, odds or offer.odds, price) if odds or price else offer


def is_repeatable(game: Game, sent: dict[str, Any]) -> bool:
    """Whether "Again" is for such a command, as the journal has it."""
    if sent.get("type") == CoreTogether.__struct_config__.tag and isinstance(sent.get("command"), dict):
        sent = sent["command"]
    return sent.get("type") in _repeatable_types(game)


@cache
def _repeatable_types(game: Game) -> tuple[object, ...]:
    return tuple([kind.__struct_config__.tag for kind in game.commands if kind.repeatable])


def repeated(game: Game, state: State, seat: Seat, sent: dict[str, Any]) -> Command | None:
    """What "Again" sends for a command as the journal has it, if that can be done now."""
    fields = {name: value for name, value in sent.items() if name != "dice"}
    try:
        first = to_request(fields, (CoreTogether, *game.commands))
        command = first.as_repeated(state) if isinstance(first, Command) else None
    except StolikError:
        return None
    return command if command and command.allowed(state, seat) else None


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


def is_known(roll: OpenRoll | None, seat: Seat) -> bool:
    return roll is not None and (seat.is_gm or not roll.secret)


def rolls_known(state: State, seat: Seat) -> list[OpenRoll]:
    return [roll for roll in state.all(OpenRoll) if is_known(roll, seat)]


@remembered
def piece_view(state: State, game: Game, piece_id: str, seat: Seat) -> PieceView:
    piece = state.get(Piece, piece_id)
    actor, words = piece if isinstance(piece, Actor) else None, game.vocabulary
    scene = state.maybe(Scene, piece.scene or state.scene.id) if piece.core_zone else None
    zone = zone_of(piece, scene) if scene else None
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
        gm_notes=piece.gm_notes if seat.is_gm else "",
        counters=_counters(game, piece) if seat.is_gm else (),
        effects=effect_views(words, state, piece_id, seat) if words else (),
        uses=uses_views(words, state, piece_id, seat) if words else (),
        portrait=piece.core_portrait or None,
        zone=zone.key if zone else None,
    )


def _scene_view(scene: Scene, placed: _Placed, seat: Seat) -> SceneView:
    return SceneView(
        id=scene.id,
        title=scene.label,
        text=scene.text,
        notes=scene.notes if seat.is_gm else "",
        played=scene.played,
        pieces=tuple(placed.get(scene.id, ())),
        backdrop=scene.core_backdrop or None,
        zones=scene.core_zones or (),
    )


def _preparation(state: State, placed: _Placed, seat: Seat) -> Preparation:
    runs = running_order(state)
    others = [scene for run in runs for scene in run.scenes if scene.id != state.scene.id]
    return Preparation(
        scenes=tuple(
            _scene_view(scene, placed, seat) for scene in others if scene.title or scene.id in placed
        ),
        library=tuple(placed.get(LIBRARY, ())),
        acts=tuple(
            ActView(id=act.id, title=act.title, scenes=tuple([scene.id for scene in scenes]))
            for act, scenes in runs
            if act
        ),
    )


def _chooser(state: State, who: str, seat: Seat) -> Waiting:
    owner = state.seat_of(who) or GM
    actor = state.maybe(Actor, who)
    if actor and (owner != GM or seat.is_gm):
        return Waiting(seat=owner, name=actor.name_for(seat))
    return Waiting(seat=owner, name=msg("the-gm") if owner == GM else msg("a-player"))


@remembered
def _report(state: State, roll_id: str, seat: Seat) -> Report:
    return state.get(OpenRoll, roll_id).report(state, seat)


def roll_view(state: State, roll_id: str, seat: Seat) -> RollView:
    roll = state.get(OpenRoll, roll_id)
    asked = dict.fromkeys([option.who for option in listed_options(state, roll_id) if not option.chip_in])
    return RollView(
        id=roll.id,
        action=roll.action,
        parent=roll.parent,
        kind=str(roll.__struct_config__.tag),
        secret=roll.secret,
        report=_report(state, roll_id, seat),
        waiting=tuple(dict.fromkeys(_chooser(state, who, seat) for who in asked)),
    )


def options_for(state: State, roll_id: str, seat: Seat) -> list[Option]:
    """The answers that the seat may give now. The GM may give anyone's."""
    return [
        option
        for option in listed_options(state, roll_id)
        if seat.speaks_for(state.seat_of(option.who)) and option.available(state)
    ]


def choices(
    state: State, game: Game, roll_id: str, seat: Seat, hinter: Hinter | None, options: Iterable[Option]
) -> tuple[Choice, ...]:
    roll, hinter = state.get(OpenRoll, roll_id), _if_odds_are_on(state, hinter)
    return tuple([_choice(game, state, seat, roll, option, hinter) for option in options])


@remembered
def _prompt(state: State, game: Game, roll_id: str, seat: Seat, hinter: Hinter | None) -> Prompt:
    options = options_for(state, roll_id, seat)
    return Prompt(id=roll_id, options=choices(state, game, roll_id, seat, hinter, options))


def _choice(
    game: Game, state: State, seat: Seat, roll: OpenRoll, option: Option, hinter: Hinter | None
) -> Choice:
    chooser = _chooser(state, option.who, seat)
    return Choice(
        label=option.label_in(game.id),
        command=Answer.to(roll, option),
        chooser=chooser.name,
        seat=chooser.seat,
        cost=cost_of(game, option),
        final=option.final,
        chip_in=option.chip_in,
        odds=_hint(hinter, roll.forecast(state, option, seat)) if hinter else None,
        price=price_of_option(game, state, seat, roll, option),
        primary=option.final and not option.cost if option.primary is None else option.primary,
    )
