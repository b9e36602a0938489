"""An ambush: the ambusher's test, the target's challenge, and the attack that follows."""

from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar, Final, Self

from stolik.core import (
    Command,
    Data,
    Forbidden,
    Forecast,
    Id,
    Label,
    OpenRoll,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Turn,
    Words,
    msg,
    replace,
)
from stolik.games.drd2 import cards
from stolik.games.drd2.actions import Action, active, forecast_action, may_act_now, unresisted
from stolik.games.drd2.attempts import Circumstances, enter, exposure, plan, way_for
from stolik.games.drd2.cards import Line
from stolik.games.drd2.challenges import Asked, forecast_test, roll_label, waiting_side
from stolik.games.drd2.consequences import shift_threat
from stolik.games.drd2.contests import Contest, start
from stolik.games.drd2.counters import Opening
from stolik.games.drd2.records import Character, can_act
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.terms import Small

USUAL_SHOCK: Final = 1


class Plot(Data):
    """`secret` is whether the GM asked for it. A hidden ambusher's own test is secret in any case."""

    ambusher: Id
    target: Id
    attack: Approach
    intent: Label
    shock: int
    cornered: bool
    secret: bool

    def plan_attack(self, state: State, how: Approach) -> Side:
        ambusher = state.get(Character, self.ambusher)
        way = way_for(ambusher, how)
        vulnerable, invulnerable = exposure(ambusher, way, [state.get(Character, self.target)])
        how = replace(how, presne=how.presne and not invulnerable)
        return plan(
            state, ambusher, way, how, Circumstances(vulnerable=vulnerable, invulnerable=invulnerable)
        )

    def come_out(self, turn: Turn) -> None:
        turn.secret = self.secret
        ambusher = turn.state.get(Character, self.ambusher)
        if ambusher.hidden and not self.secret:
            turn.set(ambusher, Character.hidden, False)
            turn.note(msg("piece-appears", name=ambusher.name))


class Sneaking(Contest):
    plot: Plot

    def title(self, state: State, seat: Seat) -> Words:
        return msg(
            "drd2-ambushes",
            name=cards.name_of(state, self.actor.who, seat),
            target=cards.name_of(state, self.plot.target, seat),
        )

    def slugs(self) -> tuple[str, ...]:
        return ("surprise", "test")

    def conclude(self, turn: Turn) -> Self:
        return self if self.landed else self.telling(Line(who=self.actor.who, what=msg("drd2-given-away")))

    def follow(self, turn: Turn) -> None:
        if not self.landed:
            self.plot.come_out(turn)
            return
        turn.secret = self.plot.secret
        start(
            turn,
            Alertness(
                actor=waiting_side(turn.state.get(Character, self.plot.target), "soul"), plot=self.plot
            ),
        )


class Alertness(Asked):
    plot: Plot

    @property
    def resisting(self) -> bool:
        return True

    def title(self, state: State, seat: Seat) -> Words:
        return msg("drd2-alertness", name=cards.name_of(state, self.actor.who, seat))

    def slugs(self) -> tuple[str, ...]:
        return ("surprise", "challenge")

    def conclude(self, turn: Turn) -> Self:
        if self.landed or not self.actor.dice:
            return self
        target = turn.state.get(Character, self.actor.who)
        return self.telling(
            Line(who=target.id, what=msg("drd2-surprised")), shift_threat(turn, target, self.plot.shock)
        )

    def follow(self, turn: Turn) -> None:
        self.plot.come_out(turn)
        surprised = not self.landed
        opening = Opening(surprise=surprised, cornered=surprised and self.plot.cornered)
        turn.open(Pounce(plot=self.plot, opening=opening, unresisted=not self.actor.dice))


class Pounce(OpenRoll):
    """The ambusher's attack, about to be made. It is `unresisted` if the target declined the challenge."""

    plot: Plot
    opening: Opening
    unresisted: bool

    def options(self, state: State) -> Iterator[Option]:
        plot = self.plot
        if not all(can_act(state, state.get(Character, who)) for who in (plot.ambusher, plot.target)):
            return
        for presne in (False,) if self.unresisted else (False, True):
            how = replace(plot.attack, presne=presne)
            with suppress(Refusal):
                side = plot.plan_attack(state, how)
                label = cards.costing(
                    state, side, msg("drd2-offer-pounce", skill=roll_label(side)), side.outlay
                )
                yield Option(plot.ambusher, "pounce:presne" if presne else "pounce", label, details=how)
        yield Option(plot.ambusher, "withdraw", final=True, waits=True)

    def answer(self, turn: Turn, option: Option) -> None:
        plot = self.plot
        if option.verb == "withdraw":
            turn.note(
                lambda seat: cards.told(turn.state, Line(who=plot.ambusher, what=msg("drd2-withdraws")), seat)
            )
            return
        how = option.details_as(Approach)
        side, story = enter(turn, plot.plan_attack(turn.state, how), how, rolling=not self.unresisted)
        action = Action(
            stage="counters",
            actor=side,
            targets=(plot.target,),
            intent=plot.intent,
            opening=self.opening,
            story=story,
        )
        start(
            turn,
            unresisted(action, msg("drd2-unresisted")) if self.unresisted else action.declared(turn.state),
        )

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb != "pounce" or self.unresisted:
            return None
        side = self.plot.plan_attack(state, option.details_as(Approach))
        return forecast_action(
            state,
            Action(stage="counters", actor=side, targets=(self.plot.target,), opening=self.opening),
            seat,
        )

    def report(self, state: State, seat: Seat) -> Report:
        name, target = (cards.name_of(state, who, seat) for who in (self.plot.ambusher, self.plot.target))
        return Report(title=msg("drd2-ambushes", name=name, target=target), rules=("surprise",))


class Ambush(Command):
    """Sneak up with `stealth`, to make the `attack`. It takes the ambusher's turn.

    A target who fails to notice has its Threat raised by `shock`. If `cornered`, it can then counter only
    with obrana, and nobody else can. Those two are the GM's to say.
    """

    repeatable: ClassVar[bool] = True

    actor: Id
    target: Id
    stealth: Approach = Approach(skill="body")
    attack: Approach = Approach()
    intent: Label = ""
    shock: Small = USUAL_SHOCK
    cornered: bool = False

    def check(self, state: State, seat: Seat) -> None:
        actor, target = active(state, self.actor, seat), state.target(Character, self.target, seat)
        if (self.shock != USUAL_SHOCK or self.cornered) and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))
        if target.out or target.id == actor.id:
            raise Refusal(msg("drd2-error-target"), rule="surprise")
        if not (seat.is_gm or may_act_now(state, actor)):
            raise Refusal(msg("drd2-error-not-your-turn"), rule="round")
        way_for(actor, self.attack)
        self._plan(state)

    def run(self, turn: Turn) -> None:
        turn.amendable("shock", msg("drd2-shock"), self.shock, 0, 9)
        turn.amendable("cornered", msg("drd2-cornered"), self.cornered)
        plot = Plot(
            ambusher=self.actor,
            target=self.target,
            attack=self.attack,
            intent=self.intent.strip(),
            shock=self.shock,
            cornered=self.cornered,
            secret=turn.secret,
        )
        turn.secret = turn.secret or (turn.seat.is_gm and turn.state.get(Character, self.actor).hidden)
        side, story = enter(turn, self._plan(turn.state), self.stealth, acted=True)
        sneaking = Sneaking(stage="third", actor=side, plot=plot, story=story)
        turn.outcome(sneaking.tested.key)
        turn.note(lambda seat: sneaking.title(turn.state, seat))
        start(turn, sneaking)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return forecast_test(self._plan(state))

    def _plan(self, state: State) -> Side:
        actor, how = state.get(Character, self.actor), replace(self.stealth, laden=True, finish=False)
        return plan(state, actor, way_for(actor, how), how, Circumstances())
