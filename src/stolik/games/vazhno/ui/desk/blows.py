"""The GM's blows: an opponent's, a group's, and the world's."""

from collections.abc import Callable

from stolik.core import (
    Button,
    Command,
    CoreTogether,
    Data,
    Part,
    Seat,
    State,
    Words,
    button,
    joined,
    msg,
    replace,
)
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.records import TARGET_LIMIT
from stolik.games.vazhno.ui.shared import DOUBTS, Doubts, Named

_BLOWS: Named = (("harm", msg("vazhno-rule-harm")), ("weaken", msg("vazhno-sway-scene-down")))


class Target(Data):
    """A blow's button. It is `sure` if the blow may be made unavoidable."""

    button: Button
    sure: bool
    note: Words = ""
    primary: bool = False


class StrikeForm(Part):
    """`path` leads to the blow within the command. With `own_doubt`, the strikers have one to keep."""

    id: str
    title: Words
    path: str
    targets: tuple[Target, ...]
    own_doubt: bool
    blows: Named = _BLOWS
    doubts: Doubts = DOUBTS


def strike(state: State, seat: Seat, opponent_id: str | None) -> Part | None:
    """A button for each target, and one for them all. With no opponent, it is a trap or a fall."""
    opponent, movers = state.maybe(Opponent, opponent_id), _exposed(state)
    if opponent and not (opponent.tokens and state.on_stage(opponent)):
        return None
    aims: list[tuple[Words, tuple[str, ...]]] = [(mover.name, (mover.id,)) for mover in movers]
    if 1 < len(movers) <= TARGET_LIMIT:
        aims.append((msg("vazhno-ui-everyone"), tuple(mover.id for mover in movers)))
    targets = [
        _target(state, seat, label, Strike(opponent=opponent_id, targets=ids), lambda it: it)
        for label, ids in aims
    ]
    return StrikeForm(
        id=opponent_id or "",
        title=msg("vazhno-ui-strike-whom") if opponent else msg("vazhno-ui-harm-help"),
        path="",
        targets=tuple(filter(None, targets)),
        own_doubt=bool(opponent and opponent.doubt),
    )


def group(state: State, seat: Seat, members: tuple[str, ...]) -> Part | None:
    """Each strikes once: all at one target, or taking the heroes in turn."""
    found = filter(None, [state.maybe(Opponent, member) for member in members])
    standing = [each for each in found if each.tokens and state.on_stage(each)]
    # Those who lie in wait would give themselves away.
    if not (strikers := [each for each in standing if not each.hidden] or standing):
        return None
    ids, movers = tuple(each.id for each in strikers), _exposed(state)

    def at(label: Words, *aimed: Mover) -> Target | None:
        whom = tuple(mover.id for mover in aimed)
        blow = Strike(opponent=ids[0], targets=whom[:1])
        return _target(
            state, seat, label, blow, lambda it: CoreTogether(pieces=ids, command=it, targets=whom)
        )

    targets = [at(mover.name, mover) for mover in movers]
    heroes = [mover for mover in movers if mover.playable][: len(ids)]
    if heroes[1:] and (spread := at(msg("vazhno-ui-spread"), *heroes)):
        targets.insert(0, replace(spread, note=joined(hero.name for hero in heroes), primary=True))
    return StrikeForm(
        id=f"group {members[0]}",
        title=msg("vazhno-ui-strike-together", count=len(ids)),
        path="command.",
        targets=tuple(filter(None, targets)),
        own_doubt=any(each.doubt for each in strikers),
    )


def _exposed(state: State) -> list[Mover]:
    return sorted((mover for mover in state.present(Mover) if mover.can_move), key=lambda it: not it.playable)


def _target(
    state: State, seat: Seat, label: Words, blow: Strike, sent: Callable[[Strike], Command]
) -> Target | None:
    if not (aimed := button(state, seat, label, sent(blow))):
        return None
    return Target(button=aimed, sure=sent(replace(blow, unavoidable=True)).allowed(state, seat))
