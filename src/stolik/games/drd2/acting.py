"""Declaring an action."""

from collections.abc import Iterable
from typing import ClassVar, Self

from stolik.core import (
    Forbidden,
    Forecast,
    Id,
    Label,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    msg,
    replace,
)
from stolik.games.drd2.actions import Action, forecast_action, launch, note_impossible
from stolik.games.drd2.attempts import attempt_price, by_name, enter, way_for, without_extras
from stolik.games.drd2.calls import WithCalls
from stolik.games.drd2.challenges import Ids
from stolik.games.drd2.counters import Opening
from stolik.games.drd2.magic import check_sigil
from stolik.games.drd2.records import Character, Sigil, check_target
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.turns import active, check_turn
from stolik.games.drd2.unseen import acts_unseen


class Act(WithCalls):
    """Try something. Several `targets` make it rozsáhle. What `follows` from another action takes no turn.

    A lasting spell may have its caster as a target, and with no target it asks who bears it.
    With `money`, the GM lets groše pay for exhaustion.
    """

    repeatable: ClassVar[bool] = True

    actor: Id
    how: Approach = Approach()
    targets: Ids = ()
    intent: Label = ""
    follows: bool = False
    sigil: Id | None = None
    money: bool = False

    def check(self, state: State, seat: Seat) -> None:
        actor = active(state, self.actor, seat)
        self.calls.check(seat)
        if self.money and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))
        if self.sigil is not None:
            check_sigil(state, seat, self.sigil, actor, self.targets, way_for(actor, self.how))
        check_turn(state, seat, actor, takes_turn=self._takes_turn)
        self._plan(state, seat, knowing=False)

    def run(self, turn: Turn) -> None:
        state = turn.state
        side = self._plan(state, turn.seat, knowing=True)
        self.calls.offer(turn, side, aimed=bool(self.targets))
        turn.amendable("money", msg("drd2-money-is-taken"), self.money)
        action = self._action(side)
        if self.impossible:
            note_impossible(turn, action)
            return
        turn.note(lambda seat: action.title(state, seat))
        if self.sigil is not None:
            turn.set(state.get(Sigil, self.sigil), Sigil.disturbed, False)
        rolling = not (self.obvious or action.is_unseen(state))
        side, story = enter(turn, side, self.how, acted=self._takes_turn, rolling=rolling)
        action = replace(action, actor=side, story=story)
        if rolling and not action.declared(state).pending:
            turn.outcome(action.tested.key)
        launch(turn, action)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        action = self._action(self._plan(state, seat, knowing=False))
        if self.obvious or self.impossible or action.is_unseen(state):
            return None
        return forecast_action(state, action, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return (
            () if self.impossible else attempt_price(state, self._plan(state, seat, knowing=False), self.how)
        )

    def with_names(self, state: State) -> Self:
        return replace(self, how=by_name(state, self.actor, self.how))

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.actor) is None:
            return None
        return replace(self, how=without_extras(state, self.actor, self.how))

    @property
    def _takes_turn(self) -> bool:
        return not self.follows and self.sigil is None

    def _action(self, side: Side) -> Action:
        unaimed = side.way.lasts and not self.targets
        return Action(
            stage="counters",
            actor=side,
            targets=tuple(dict.fromkeys(self.targets)),
            intent=self.intent.strip(),
            opening=Opening(reach=self.reach),
            money=self.money,
            aiming=unaimed and self.sigil is None,
            on_thing=unaimed and self.sigil is not None,
            unresisted=msg("drd2-obvious") if self.obvious else "",
        )

    def _plan(self, state: State, seat: Seat, *, knowing: bool) -> Side:
        actor, how = state.get(Character, self.actor), self.how
        targets = [state.target(Character, target, seat) for target in dict.fromkeys(self.targets)]
        for target in targets:
            check_target(target, "clash")
        if actor.id in self.targets and not way_for(actor, how).lasts:
            raise Refusal(msg("drd2-error-target"), rule="clash")
        if acts_unseen(actor, targets):
            how = replace(how, presne=False)
        return self.calls.plan(state, actor, how, targets, seat, knowing=knowing, sigil=self.sigil)
