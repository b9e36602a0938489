"""The form behind a line's button: the moves, their targets, and all that can be put into a roll."""

from collections.abc import Hashable, Iterable, Sequence

from stolik.core import (
    Button,
    Command,
    Part,
    Piece,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    groups_of,
    msg,
    remembered,
)
from stolik.games.vazhno.characters.negative_lines import negative_lines_over
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.moves import Act, Attack, Boost, Defend, Influence, Move, Talk, Weaken
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.roll.intent import move_label
from stolik.games.vazhno.roll.level import doubt_label
from stolik.games.vazhno.ui.offers import Targeted, standing_foes
from stolik.games.vazhno.ui.shared import DOUBTS, Doubts, LineWorth, Named, lines_of, named

_MOST_STEPS = 9
_CROWD = 8
"""Among more foes than this, like ones share a large button."""


class Means(Part):
    """The tokens and negative lines in any roll. `path` leads to its effort, and `last` steps take all."""

    path: str
    steps: int
    last: int
    negatives: tuple[Text, ...]


class TokenUses(Part):
    last_token: bool


class DoubtChoice(Part):
    """The doubt that was called, and those above it."""

    doubts: Doubts


class Aim(Part):
    """One move at one target."""

    id: str
    button: Button
    note: Words
    odds: bool


class LikeAim(Part):
    """A small button, which shows only what its target's `name` adds to the group's `stem`."""

    id: str
    button: Button
    name: Text
    stem: Text


class LikeAims(Part):
    """The note and the odds of the `first` hold for the `others` too."""

    id: str
    first: Aim
    others: tuple[LikeAim, ...]


class Aims(Part):
    id: str
    hint: Words
    aims: tuple[Aim | LikeAims, ...]


class OtherMoves(Part):
    lists: tuple[Aims, ...]


class WideMove(Part):
    """The choice of a move that a token strengthens, and for each kind of target the moves that take it."""

    moves: Named
    targets: tuple[tuple[tuple[str, ...], Named], ...]


class RollForm(Part):
    """What follows a number is a part of its own. `plain` moves need no target."""

    id: str
    command: Command
    lines: tuple[LineWorth, ...]
    means: Means
    uses: TokenUses | None
    doubts: DoubtChoice
    plain: tuple[tuple[Button, Words], ...]
    attacks: tuple[Aim | LikeAims, ...]
    others: Part | None
    wide: WideMove | None


def means_of(state: State, mover: Mover, path: str, paid: int = 0) -> Means:
    """`paid` is what the move itself costs."""
    return Means(
        path=path,
        steps=min(mover.tokens - paid, _MOST_STEPS),
        last=mover.tokens - paid,
        negatives=tuple(line.text for line in negative_lines_over(state, mover)),
    )


def roll_form(state: State, seat: Seat, mover_id: str) -> Part:
    mover, called = state.get(Mover, mover_id), world_of(state).doubt
    foes, friends, threats = _targets(state, seat, mover_id)
    plain = [
        (move, msg(f"vazhno-move-{kind.move}.text"))
        for kind in (Defend, Influence, Talk)
        if (move := button(state, seat, move_label(kind.move), kind(actor=mover_id)))
    ]
    others = disclosure("other moves", msg("vazhno-ui-other-moves"), _other_moves, mover_id)
    can_amplify = Act(actor=mover_id, amplify=True).allowed(state, seat)
    return RollForm(
        id=mover_id,
        command=Act(actor=mover_id),
        lines=lines_of(state, seat, mover),
        means=means_of(state, mover, ""),
        uses=TokenUses(last_token=mover.tokens == 1) if can_amplify else None,
        doubts=DoubtChoice(doubts=((0, doubt_label(called)), *DOUBTS[called + 1 :])),
        plain=tuple(plain),
        attacks=_foe_aims(state, seat, mover_id, Attack, foes),
        others=others if foes or friends or threats else None,
        wide=_wide(foes, friends, threats) if can_amplify else None,
    )


def _targets(state: State, seat: Seat, mover_id: str) -> tuple[list[Opponent], list[Mover], list[Threat]]:
    friends = [other for other in state.seen(Mover, seat) if other.can_move and other.id != mover_id]
    return standing_foes(state, seat), friends, state.seen(Threat, seat)


def _other_moves(state: State, seat: Seat, mover_id: str) -> Part:
    foes, friends, threats = _targets(state, seat, mover_id)

    def aims(kind: Targeted, targets: Iterable[Piece]) -> tuple[Aim, ...]:
        return _aims(state, seat, mover_id, kind, targets)

    lists = (
        Aims(
            id="threats",
            hint=msg("vazhno-ui-remove-threat"),
            aims=aims(Influence, threats) + aims(Talk, threats),
        ),
        Aims(
            id="foes",
            hint=msg("vazhno-move-weaken.text"),
            aims=_foe_aims(state, seat, mover_id, Weaken, foes),
        ),
        Aims(id="friends", hint=msg("vazhno-move-boost.text"), aims=aims(Boost, friends)),
    )
    return OtherMoves(lists=tuple(each for each in lists if each.aims))


def _aims(
    state: State, seat: Seat, mover_id: str, kind: Targeted, targets: Iterable[Piece]
) -> tuple[Aim, ...]:
    return tuple(filter(None, [_aim(state, seat, mover_id, kind, target.id) for target in targets]))


def _foe_aims(
    state: State, seat: Seat, mover_id: str, kind: Targeted, foes: Sequence[Opponent]
) -> tuple[Aim | LikeAims, ...]:
    if len(foes) <= _CROWD:
        return _aims(state, seat, mover_id, kind, foes)
    parts: list[Aim | LikeAims] = []
    for group in groups_of(foes):
        rows: dict[Hashable, list[tuple[Aim, Text]]] = {}
        for foe in group.members:
            if aim := _aim(state, seat, mover_id, kind, foe.id):
                likeness = (aim.note, foe.doubt, foe.weakened or foe.weakened_once)
                rows.setdefault(likeness, []).append((aim, foe.name))
        for (first, _), *rest in rows.values():
            others = [LikeAim(id=aim.id, button=aim.button, name=name, stem=group.name) for aim, name in rest]
            parts.append(LikeAims(id=first.id, first=first, others=tuple(others)) if others else first)
    return tuple(parts)


@remembered
def _aim(state: State, seat: Seat, mover_id: str, kind: Targeted, target_id: str) -> Aim | None:
    target = state.get(Piece, target_id)
    label = msg("vazhno-move-on", move=move_label(kind.move), targets=target.name)
    if not (aimed := button(state, seat, label, kind(actor=mover_id, targets=(target_id,)))):
        return None
    note: Words = ""
    if isinstance(target, Opponent):
        if kind is Weaken and target.weakened and target.rank != "minion":
            note = msg("vazhno-weakened-already")
        elif target.doubt > world_of(state).doubt:
            note = msg("vazhno-ui-at-least", doubt=doubt_label(target.doubt))
    return Aim(id=f"{kind.move} {target_id}", button=aimed, note=note, odds=isinstance(target, Opponent))


def _type(kind: type[Move]) -> str:
    return str(kind.__struct_config__.tag)


def _wide(foes: list[Opponent], friends: list[Mover], threats: list[Threat]) -> WideMove:
    aimed: list[tuple[tuple[Targeted, ...], Named]] = [
        ((Attack, Weaken), named(foes)),
        ((Boost,), named(friends)),
        ((Influence, Talk), named(threats)),
    ]
    possible = [kind for kinds, targets in aimed for kind in kinds if targets or not kind.needs_a_target]
    return WideMove(
        moves=(
            (_type(Act), move_label("act")),
            (_type(Defend), msg("vazhno-total-defence")),
            *((_type(kind), move_label(kind.move)) for kind in possible),
        ),
        targets=tuple((tuple(map(_type, kinds)), targets) for kinds, targets in aimed if targets),
    )
