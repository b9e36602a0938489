"""What a seat is shown of effects, uses, switches and the abilities that can be used now."""

from collections.abc import Iterator

from stolik.core.abilities.asking import keeper, uses_left
from stolik.core.abilities.clauses import USE, Clause, CoreEffect, CoreSwitch
from stolik.core.abilities.index import effects_on, index_of, rules_of
from stolik.core.abilities.lasting import ending
from stolik.core.abilities.matching import Listed
from stolik.core.abilities.secrets import knows, knows_effect, open_rules
from stolik.core.abilities.vocabulary import SWITCH, Vocabulary
from stolik.core.model.records import Actor, Piece
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data
from stolik.i18n import Text, Words


class EffectView(Data):
    """A timed effect. `ends` says when, in words; `mine` is whether the seat may end it."""

    id: str
    name: Text
    ends: Words
    until: str
    left: int
    hidden: bool
    mine: bool
    rules: tuple[Clause, ...]


class UsesView(Data):
    """A rule that applies only so often. `rule` is its key."""

    rule: str
    name: Words
    left: int
    uses: int
    per: str


class SwitchView(Data):
    """A switch that some rule names. `mine` is whether the seat may set it."""

    name: str
    on: bool
    mine: bool


def known_rules(words: Vocabulary, state: State, piece: Piece, seat: Seat) -> list[Listed]:
    return [each for each in rules_of(words, state, piece) if knows(state, seat, *keeper(each, piece.id))]


def may_end(state: State, seat: Seat, effect: CoreEffect) -> bool:
    """A player ends what their own character laid, and cannot shrug off what another did."""
    source = state.maybe(Piece, effect.source)
    return seat.is_gm or (source is not None and source.run_by(seat))


def effect_views(words: Vocabulary, state: State, piece_id: str, seat: Seat) -> tuple[EffectView, ...]:
    return tuple(
        [
            EffectView(
                id=effect.id,
                name=effect.name,
                ends=ending(words, effect),
                until=effect.until,
                left=effect.left,
                hidden=effect.hidden,
                mine=(mine := may_end(state, seat, effect)),
                rules=effect.rules if mine else open_rules(effect.rules),
            )
            for effect in effects_on(state, piece_id)
            if knows_effect(state, seat, effect)
        ]
    )


def uses_views(words: Vocabulary, state: State, piece_id: str, seat: Seat) -> tuple[UsesView, ...]:
    piece = state.get(Piece, piece_id)
    return tuple(
        [
            UsesView(
                rule=each.key,
                name=each.name,
                left=uses_left(words, state, piece_id, each),
                uses=each.rule.uses,
                per=each.rule.per,
            )
            for each in rules_of(words, state, piece)
            if each.rule.uses
            and not words._moment[each.rule.on].uses_for_each
            and knows(state, seat, *keeper(each, piece_id))
        ]
    )


def usable_rules(words: Vocabulary, state: State, piece: Piece, seat: Seat) -> list[Listed]:
    """The rules that `CoreUseAbility` takes, whether or not it would now."""
    rules = at.rules if (at := index_of(words, state, piece).get(USE)) else ()
    return [each for each in rules if knows(state, seat, *keeper(each, piece.id))]


def _switches_in(rule: Clause) -> Iterator[str]:
    for tag in (*rule.when.all, *rule.when.any, *rule.when.none):
        if tag.startswith(f"{SWITCH}:"):
            yield tag.partition(":")[2]


def _switches_of(words: Vocabulary, state: State, piece: Piece, seat: Seat) -> list[str]:
    return [
        name
        for at in index_of(words, state, piece).values()
        if SWITCH in at.kinds
        for each in at.rules
        for name in _switches_in(each.rule)
        if knows(state, seat, *keeper(each, piece.id))
    ]


def switch_views(words: Vocabulary, state: State, seat: Seat) -> tuple[SwitchView, ...]:
    """The switches that the rules known to the seat name. The GM also sees any other that is on."""
    on = [switch.name for switch in state.all(CoreSwitch)]
    mine = dict.fromkeys(on if seat.is_gm else (), True)
    for actor in state.seen(Actor, seat):
        for name in _switches_of(words, state, actor, seat):
            mine[name] = mine.get(name, False) or actor.run_by(seat)
    return tuple([SwitchView(name=name, on=name in on, mine=mine[name]) for name in sorted(mine)])
