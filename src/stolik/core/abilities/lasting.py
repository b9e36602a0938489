"""Timed effects and marks of uses: laying them, and the passing of the time that ends them."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from stolik.core.abilities.clauses import MOST_EFFECTS, CoreEffect, CoreUse, name_key
from stolik.core.abilities.index import effects_on
from stolik.core.abilities.vocabulary import CORE_PERIODS, Vocabulary, vocabulary_at
from stolik.core.actions.notes import note_on
from stolik.core.actions.turn import Turn
from stolik.core.errors import Refusal
from stolik.core.model.records import Piece, Scene
from stolik.core.model.state import Matching, State
from stolik.i18n import Words, msg


def note_kept(turn: Turn, piece: Piece, told: Words, keeper: str, hidden: bool) -> None:
    """Log something about a piece for those who may know of the rule behind it."""
    if not hidden:
        note_on(turn, piece, told, numbers=True)
    elif keeper and (seat := turn.state.seat_of(keeper)) and not piece.hidden:
        turn.note(told, to=[seat])
    else:
        turn.note(told, to=())


def ending(words: Vocabulary, effect: CoreEffect) -> Words:
    """What ends an effect, such as "for 2 more turns"."""
    if effect.until:
        return words._message("period", effect.until, "until", count=effect.left)
    return msg("ability-while-held" if effect.hangs_on else "ability-until-ended")


def _note_effect(turn: Turn, effect: CoreEffect, what: Words) -> None:
    bearer = turn.state.get(Piece, effect.bearer)
    note_kept(turn, bearer, msg("about", name=bearer.name, what=what), effect.source or "", effect.hidden)


def namesakes(state: State, effect: CoreEffect, spared: Collection[str] = ()) -> list[CoreEffect]:
    """Those that it replaces. A hidden one goes only with its own source's, or it would be given away."""
    name = name_key(effect.name)
    return [
        old
        for old in effects_on(state, effect.bearer)
        if name_key(old.name) == name and old.hidden == effect.hidden and old.id not in spared
        if not old.hidden or old.source == effect.source
    ]


def has_room(state: State, effect: CoreEffect, spared: Collection[str] = ()) -> bool:
    return len(effects_on(state, effect.bearer)) - len(namesakes(state, effect, spared)) < MOST_EFFECTS


def lay_effect(turn: Turn, effect: CoreEffect) -> CoreEffect:
    """Put a new effect on its bearer, with a line in the log. It replaces those of the same name."""
    if not has_room(turn.state, effect):
        raise Refusal(msg("ability-error-too-many-effects", limit=MOST_EFFECTS))
    return _lay(turn, effect, ())


def _lay(turn: Turn, effect: CoreEffect, spared: Collection[str]) -> CoreEffect:
    same = namesakes(turn.state, effect, spared)
    effect = turn.put(replace(effect, left=max(1, effect.left) if effect.until else 0))
    if not turn.quiet:
        until = ending(vocabulary_at(turn.state), effect)
        _note_effect(turn, effect, msg("ability-effect-laid", effect=effect.name, until=until))
    for old in same:
        if old.id != effect.hangs_on:
            _drop(turn, old)
    return effect


def lay_effect_if_room(turn: Turn, effect: CoreEffect) -> CoreEffect | None:
    """For an effect that follows from a roll, which cannot be refused. The GM is told if it has no room."""
    return turn.state.maybe(CoreEffect, laid[0]) if (laid := lay_together(turn, (effect,))) else None


def lay_together(turn: Turn, effects: Iterable[CoreEffect]) -> list[str]:
    """The same for the effects of one ability, which do not replace each other. Gives their ids."""
    laid: list[str] = []
    for effect in effects:
        if has_room(turn.state, effect, laid):
            laid.append(_lay(turn, effect, laid).id)
        else:
            name = turn.state.get(Piece, effect.bearer).name
            turn.note(msg("ability-effect-no-room", name=name, effect=effect.name, limit=MOST_EFFECTS), to=())
    return laid


def end_effect(turn: Turn, effect: CoreEffect) -> None:
    """End an effect and those that hang on it, with a line in the log for each."""
    if turn.state.maybe(CoreEffect, effect.id):
        if not turn.quiet:
            _note_effect(turn, effect, msg("ability-effect-ends", effect=effect.name))
        _drop(turn, effect)


def _drop(turn: Turn, effect: CoreEffect) -> None:
    if turn.state.maybe(CoreEffect, effect.id):
        turn.drop(effect)
        for hanging in turn.state._listed(Matching(CoreEffect, "hangs_on", effect.id)):
            end_effect(turn, hanging)


def _is_prepared(state: State, piece: Piece) -> bool:
    """Time does not pass for a piece that has yet to come into play."""
    scene = state.maybe(Scene, piece.scene)
    return not state.in_scene(piece) and not (scene and scene.played)


def pass_time(turn: Turn, period: str, bearer: Piece | None = None) -> None:
    """A period has ended, for all or for one `bearer`: its effects count down, and its uses come back.

    `end_period` calls it for a round, conflict, scene or act; a game, for a turn and its own periods.
    """
    state, words = turn.state, turn.game.vocabulary
    if words is None or not (state._ids(CoreEffect) or state._ids(CoreUse)):
        return
    if period in words.periods:
        shorter = words.periods[: words.periods.index(period)]
    else:
        shorter = CORE_PERIODS[: CORE_PERIODS.index(period)]
    told, secret, turn.secret = len(turn.notes), turn.secret, False
    for effect in state.all(CoreEffect) if bearer is None else effects_on(state, bearer.id):
        piece = state.get(Piece, effect.bearer)
        if piece.gone:
            _drop(turn, effect)
        elif _is_prepared(state, piece):
            continue
        elif effect.until == period and effect.left > 1:
            if state.maybe(CoreEffect, effect.id):
                turn.set(effect, CoreEffect.left, effect.left - 1)
        elif effect.until == period or (effect.until in shorter and period != "round"):
            end_effect(turn, effect)
    for mark in state.all(CoreUse):
        if (mark.per == period or mark.per in shorter) and (bearer is None or mark.owner == bearer.id):
            turn.drop(mark)
    turn.secret = secret
    # An action is known by its first note, which must be what was done and not what ran out.
    if not told:
        turn._last_notes += turn.notes
        turn.notes.clear()
