"""Declaring an action."""

from typing import Annotated, ClassVar

from msgspec import Meta

from stolik.core import (
    Command,
    Forbidden,
    Forecast,
    Id,
    Label,
    Modifier,
    Refusal,
    Report,
    Seat,
    State,
    Turn,
    Words,
    msg,
    replace,
)
from stolik.games.drd2.actions import Action, active, forecast_action, may_act_now, unresisted
from stolik.games.drd2.attempts import Circumstances, enter, exposure, plan, way_for, with_unlike_targets
from stolik.games.drd2.challenges import Ids
from stolik.games.drd2.contests import start
from stolik.games.drd2.counters import Opening
from stolik.games.drd2.magic import check_sigil
from stolik.games.drd2.records import Character, Options, Sigil
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.terms import Small


class Act(Command):
    """Try something. Several `targets` make it rozsáhle. What `follows` from another action takes no turn.

    The fields from `difficulty` on can be amended afterwards, and all but it and `nepresne` are the GM's
    alone. `nepresne` takes the place of přesně. `reach` says who is better placed when the weapons are
    equally long: 1 the actor, −1 the defender.
    """

    repeatable: ClassVar[bool] = True

    actor: Id
    how: Approach = Approach()
    targets: Ids = ()
    intent: Label = ""
    follows: bool = False
    sigil: Id | None = None
    difficulty: Small = 0
    bonus: Modifier | None = None
    nepresne: bool = False
    vulnerable: bool | None = None
    invulnerable: bool | None = None
    reach: Annotated[int, Meta(ge=-1, le=1)] = 0
    obvious: bool = False
    impossible: bool = False

    def check(self, state: State, seat: Seat) -> None:
        actor = active(state, self.actor, seat)
        overruled = (self.bonus, self.vulnerable, self.invulnerable) != (None, None, None)
        if (overruled or self.reach or self.obvious or self.impossible) and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))
        if self.sigil is not None:
            check_sigil(state, seat, self.sigil, actor, self.targets)
        elif not (self.follows or seat.is_gm or may_act_now(state, actor)):
            raise Refusal(msg("drd2-error-not-your-turn"), rule="round")
        self._plan(state, seat, knowing=False)

    def run(self, turn: Turn) -> None:
        state = turn.state
        side = self._plan(state, turn.seat, knowing=True)
        self._offer_terms(turn, side)
        action = self._action(side)
        if self.impossible:
            turn.note(lambda seat: _verdict(action.title(state, seat), msg("drd2-impossible")))
            return
        turn.note(lambda seat: action.title(state, seat))
        takes_turn = not self.follows and self.sigil is None
        if self.sigil is not None:
            turn.set(state.get(Sigil, self.sigil), Sigil.disturbed, False)
        side, story = enter(turn, side, self.how, acted=takes_turn, rolling=not self.obvious)
        begun = replace(action, actor=side, story=story)
        if self.obvious:
            start(turn, unresisted(begun, msg("drd2-obvious")))
            return
        begun = begun.declared(state)
        if not begun.pending:
            turn.outcome(begun.tested.key)
        start(turn, begun)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        if self.obvious or self.impossible:
            return None
        return forecast_action(state, self._action(self._plan(state, seat, knowing=False)), seat)

    def _action(self, side: Side) -> Action:
        targets, opening = tuple(dict.fromkeys(self.targets)), Opening(reach=self.reach)
        return Action(
            stage="counters", actor=side, targets=targets, intent=self.intent.strip(), opening=opening
        )

    def _plan(self, state: State, seat: Seat, *, knowing: bool) -> Side:
        """Without `knowing`, what a masked target is vulnerable to is left out."""
        actor, how = state.get(Character, self.actor), self.how
        targets = [state.target(Character, target, seat) for target in dict.fromkeys(self.targets)]
        if any(target.out or target.id == actor.id for target in targets):
            raise Refusal(msg("drd2-error-target"), rule="clash")
        way = way_for(actor, how)
        if len(targets) > 1 and way.spell and not way.spell.many:
            raise Refusal(msg("drd2-error-one-target"), rule="magic")
        in_sight = all(target.shows_numbers_to(seat) for target in targets)
        vulnerable, invulnerable = exposure(actor, way, targets if knowing or in_sight else [])
        given = Circumstances(
            difficulty=self.difficulty,
            bonus=self.bonus,
            vulnerable=vulnerable if self.vulnerable is None else self.vulnerable,
            invulnerable=invulnerable if self.invulnerable is None else self.invulnerable,
            maneuvers=("rozsahle",) if len(targets) > 1 else (),
            sigil=self.sigil,
        )
        # Přesně is dropped, not refused, when it is the GM or a secret that rules it out.
        if self.nepresne or (given.invulnerable and (self.invulnerable or not in_sight)):
            how = replace(how, presne=False)
        if self.nepresne:
            how = replace(how, penalties=(*how.penalties, "nepresne"))
        side = plan(state, actor, way, how, given)
        return with_unlike_targets(state, side, targets) if knowing and len(targets) > 1 else side

    def _offer_terms(self, turn: Turn, side: Side) -> None:
        turn.amendable("bonus", msg("drd2-bonus"), side.way.bonus, -9, 9)
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        turn.amendable("nepresne", msg("drd2-word-nepresne"), self.nepresne)
        turn.amendable("obvious", msg("drd2-obvious"), self.obvious)
        turn.amendable("impossible", msg("drd2-impossible"), self.impossible)
        if self.targets:
            turn.amendable("vulnerable", msg("drd2-vulnerable"), side.exploits)
            turn.amendable("invulnerable", msg("drd2-invulnerable"), msg("drd2-invulnerable") in side.remarks)
            if turn.state.one(Options).weapon_length == "yes":
                turn.amendable("reach", msg("drd2-reach"), self.reach, -1, 1)


def _verdict(title: Words, verdict: Words) -> Report:
    return Report(title=title, lines=(verdict,), rules=("action-kinds",))
