"""What the screens show of abilities in play: timed effects, switches, and abilities of one's own choice.

Each part is `None` while there is nothing to show, and always for a game that has no vocabulary.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from stolik.core import (
    Actor,
    Button,
    Data,
    Game,
    Part,
    Piece,
    Seat,
    State,
    Term,
    Words,
    button,
    msg,
    panel,
    replace,
)
from stolik.core.abilities.commands import CoreEndEffect, CoreSetSwitch, CoreUseAbility
from stolik.core.abilities.index import index_of
from stolik.core.abilities.sentences import sentence
from stolik.core.abilities.views import EffectView, effect_views, switch_views, usable_rules
from stolik.core.abilities.vocabulary import SWITCH
from stolik.web.pages.parts.abilities.draft import Draft


class EffectMarks(Part):
    """Each effect's name, and what ends it."""

    effects: tuple[tuple[Words, Words], ...]


class Effect(Part):
    """`bearers` are named if they are only some of a group."""

    id: str
    name: Words
    ends: Words
    hidden: bool
    bearers: tuple[Words, ...]
    says: tuple[Words, ...]
    end: Button | None


class Effects(Part):
    effects: tuple[Effect, ...]


class Tools(Part):
    """The drafts that the editor opens on."""

    ready: Draft | None
    write: Draft | None
    effect: Draft | None


class HeadTools(Part):
    """The desk's, in the picked piece's head. Its way to write an ability is through the ready ones."""

    ready: Draft | None
    effect: Draft | None


class Switch(Data):
    on: bool
    flip: Button


class Switches(Part):
    switches: tuple[Switch, ...]


class Targets(Part):
    says: Words
    targets: tuple[Button, ...]


class Use(Part):
    """One that needs a target opens its `targets`. `note` tells apart the rules of one ability."""

    id: str
    name: Words
    note: Words
    use: Button | None
    targets: Part | None
    price: tuple[Term, ...] = ()


class Uses(Part):
    uses: tuple[Use, ...]
    switches: Switches | None


def effect_marks(state: State, seat: Seat, game: Game, pieces: Sequence[str]) -> EffectMarks | None:
    """Those of one piece, or of any in a group."""
    if (words := game.vocabulary) is None:
        return None
    marks = {(it.name, it.ends): None for piece in pieces for it in effect_views(words, state, piece, seat)}
    return EffectMarks(effects=tuple(marks)) if marks else None


def effects(state: State, seat: Seat, game: Game, pieces: tuple[str, ...]) -> Effects | None:
    """One that lies alike on several of a group is listed, and ended, once."""
    if (words := game.vocabulary) is None:
        return None
    alike: dict[EffectView, list[tuple[Piece, str]]] = {}
    for piece in pieces:
        for it in effect_views(words, state, piece, seat):
            alike.setdefault(replace(it, id=""), []).append((state.get(Piece, piece), it.id))
    listed = []
    for it, borne in alike.items():
        (bearer, first), *others = borne
        end = CoreEndEffect(effect=first, others=tuple([key for _, key in others]))
        listed.append(
            Effect(
                id=first,
                name=it.name,
                ends=it.ends,
                hidden=it.hidden,
                bearers=tuple([one.name for one, _ in borne]) if len(borne) < len(pieces) else (),
                says=tuple([sentence(words, rule, bearer) for rule in it.rules]),
                end=button(state, seat, msg("ability-end", name=it.name), end),
            )
        )
    return Effects(effects=tuple(listed)) if listed else None


def tools(state: State, seat: Seat, game: Game, pieces: tuple[str, ...]) -> Tools | None:
    piece = state.get(Piece, pieces[0])
    if (words := game.vocabulary) is None or not piece.run_by(seat):
        return None
    start = Draft(piece=piece.id, together=pieces if pieces[1:] else (), view="start")
    has_lines = any(hasattr(piece, home) for home in words._home)
    bears = isinstance(piece, Actor) and state.on_stage(piece)
    if not (has_lines or bears):
        return None
    return Tools(
        ready=replace(start, view="ready") if has_lines else None,
        write=start if has_lines else None,
        effect=replace(start, view="effects") if bears else None,
    )


def head_tools(state: State, seat: Seat, game: Game, pieces: tuple[str, ...]) -> HeadTools | None:
    found = tools(state, seat, game, pieces)
    return HeadTools(ready=found.ready, effect=found.effect) if found else None


def switches(state: State, seat: Seat, game: Game) -> Switches | None:
    """Those that the seat may set."""
    if (words := game.vocabulary) is None:
        return None
    listed = [
        Switch(
            on=it.on,
            flip=Button(
                label=words.switches.get(it.name, it.name), command=CoreSetSwitch(name=it.name, on=not it.on)
            ),
        )
        for it in switch_views(words, state, seat)
        if it.mine
    ]
    return Switches(switches=tuple(listed)) if listed else None


def uses(state: State, seat: Seat, game: Game, piece_id: str) -> Uses | None:
    """The actor's abilities of its own choice that it can use now; for a player, their switches too."""
    if (words := game.vocabulary) is None or (actor := state.maybe(Actor, piece_id)) is None:
        return None
    rules, listed = usable_rules(words, state, actor, seat), []
    names = Counter(each.name for each in rules)
    for each in rules:
        use, says = CoreUseAbility(actor=piece_id, rule=each.key), sentence(words, each.rule, actor)
        # A page keeps the keys of its open panels with bars between them.
        key, note = f"use {each.key}".replace("|", " "), says if names[each.name] > 1 else ""
        if not words._needs_target(each.rule):
            if at_once := button(state, seat, each.name, use):
                listed.append(Use(id=key, name=each.name, note=note, use=at_once, targets=None))
        elif first := next(_on_each(state, seat, use), None):
            targets = panel(key, each.name, _targets, use, says)
            listed.append(
                Use(id=key, name=each.name, note=note, use=None, targets=targets, price=first.price)
            )
    names_a_switch = not seat.is_gm and any(
        SWITCH in at.kinds for at in index_of(words, state, actor).values()
    )
    own = switches(state, seat, game) if names_a_switch else None
    return Uses(uses=tuple(listed), switches=own) if listed or own else None


def _on_each(state: State, seat: Seat, use: CoreUseAbility) -> Iterator[Button]:
    actors = sorted(state.seen(Actor, seat), key=lambda one: not one.playable)
    return filter(None, (button(state, seat, one.name, replace(use, target=one.id)) for one in actors))


def _targets(state: State, seat: Seat, use: CoreUseAbility, says: Words) -> Targets:
    return Targets(says=says, targets=tuple(_on_each(state, seat, use)))
