"""An ambush: the ambusher's test, the target's challenge, and the attack that follows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import ClassVar, Final, Self

from stolik.core import (
    Data,
    Forbidden,
    Forecast,
    Id,
    Label,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    replace,
)
from stolik.games.drd2 import cards
from stolik.games.drd2.actions import Action, forecast_action, launch, note_impossible
from stolik.games.drd2.attempts import (
    Circumstances,
    attempt_price,
    by_name,
    enter,
    plan,
    way_for,
    without_extras,
)
from stolik.games.drd2.calls import Calls, WithCalls
from stolik.games.drd2.cards import Line
from stolik.games.drd2.challenges import Asked, forecast_test, roll_label, waiting_side
from stolik.games.drd2.consequences import shift_threat
from stolik.games.drd2.contests import Contest, start
from stolik.games.drd2.counters import Opening
from stolik.games.drd2.records import Character, can_act, check_target, is_network, seat_behind
from stolik.games.drd2.refunds import restore
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.standoffs import RoundRoll
from stolik.games.drd2.terms import Small
from stolik.games.drd2.turns import active, check_turn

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
    calls: Calls = Calls()

    def plan_attack(self, state: State, how: Approach, *, knowing: bool = False) -> Side:
        ambusher, target = state.get(Character, self.ambusher), state.get(Character, self.target)
        return self.calls.plan(state, ambusher, how, [target], seat_behind(ambusher), knowing=knowing)

    def come_out(self, turn: Turn) -> None:
        turn.secret = self.secret
        ambusher = turn.state.get(Character, self.ambusher)
        if ambusher.hidden and not self.secret:
            turn.set(ambusher, Character.hidden, False)
            turn.note(msg("piece-appears", name=ambusher.name))


def _replayable(options: Iterator[Option]) -> Iterator[Option]:
    """Amend then gives these answers again, and so gets as far as the strike that it changes."""
    return (replace(option, final=False) for option in options)


class Sneaking(Contest):
    plot: Plot

    @property
    def ambushed(self) -> str:
        return self.plot.target

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.plot.target,)

    def questions(self, state: State) -> Iterator[Option]:
        return _replayable(super().questions(state))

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
        side = waiting_side(turn.state.get(Character, self.plot.target), "soul")
        start(turn, Alertness(actor=side, plot=self.plot, earlier=(self.actor,), refundable=self.refundable))


class Alertness(Asked):
    plot: Plot

    @property
    def ambushed(self) -> str:
        return self.plot.target

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.plot.ambusher,)

    def questions(self, state: State) -> Iterator[Option]:
        # Where the GM has changed what surprise costs, the target decides anew.
        usual = self.plot.shock == USUAL_SHOCK and not self.plot.cornered
        return _replayable(super().questions(state)) if usual else super().questions(state)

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
        cornered = surprised and self.plot.cornered
        pounce = Pounce(
            plot=self.plot,
            opening=Opening(reach=self.plot.calls.reach, surprise=surprised, cornered=cornered),
            unresisted=not self.actor.dice,
            earlier=(*self.earlier, self.actor),
            refundable=self.refundable,
        )
        turn.open(pounce)


class Pounce(RoundRoll):
    """The ambusher's attack, about to be made. It is `unresisted` if the target declined the challenge."""

    plot: Plot
    opening: Opening
    unresisted: bool
    earlier: tuple[Side, ...] = ()

    @property
    def ambushed(self) -> str:
        return self.plot.target

    def options(self, state: State) -> Iterator[Option]:
        plot, strikes = self.plot, False
        if not all(can_act(state, state.get(Character, who)) for who in (plot.ambusher, plot.target)):
            return
        for presne in (False,) if self.unresisted else (False, True):
            how = replace(plot.attack, presne=presne)
            with suppress(Refusal):
                side = plot.plan_attack(state, how)
                said = msg("drd2-offer-pounce", skill=roll_label(side))
                label = cards.costing(state, side, said, side.outlay, how.scar)
                key = "pounce:presne" if presne else "pounce"
                yield Option(plot.ambusher, key, label, details=how, primary=not strikes)
                strikes = True
        yield Option(plot.ambusher, "withdraw", final=True, waits=True, primary=not strikes)

    def answer(self, turn: Turn, option: Option) -> None:
        plot = self.plot
        if option.verb == "withdraw":
            turn.note(
                lambda seat: cards.told(turn.state, Line(who=plot.ambusher, what=msg("drd2-withdraws")), seat)
            )
            return
        how = option.details_as(Approach)
        action = self._strike(plot.plan_attack(turn.state, how, knowing=True))
        if plot.calls.impossible:
            note_impossible(turn, action)
            return
        side, story = enter(turn, action.actor, how, rolling=not action.unresisted)
        launch(turn, replace(action, actor=side, story=story))

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb != "pounce" or self.plot.calls.impossible:
            return None
        action = self._strike(self.plot.plan_attack(state, option.details_as(Approach)))
        return None if action.unresisted else forecast_action(state, action, seat)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        if not isinstance(how := option.details, Approach):
            return ()
        return attempt_price(state, self.plot.plan_attack(state, how), how)

    def on_cancelled(self, turn: Turn) -> None:
        for side in self.earlier:
            restore(turn, side)

    def _strike(self, side: Side) -> Action:
        obvious: Words = msg("drd2-obvious") if self.plot.calls.obvious else ""
        return Action(
            stage="counters",
            actor=side,
            targets=(self.plot.target,),
            intent=self.plot.intent,
            opening=self.opening,
            strike=True,
            unresisted=msg("drd2-unresisted") if self.unresisted else obvious,
            earlier=self.earlier,
            refundable=self.refundable,
        )

    def report(self, state: State, seat: Seat) -> Report:
        name, target = (cards.name_of(state, who, seat) for who in (self.plot.ambusher, self.plot.target))
        return Report(title=msg("drd2-ambushes", name=name, target=target), rules=("surprise",))


class Ambush(WithCalls):
    """Sneak up with `stealth`, to make the `attack`. It takes the ambusher's turn.

    A target who fails to notice has its Threat raised by `shock`. If `cornered`, it can then counter only
    with obrana, and nobody else can. Those two are the GM's to say. Its `Calls` bear on the attack.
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
        self.calls.check(seat)
        if is_network(actor):
            raise Refusal(msg("drd2-error-network-ambush"), rule="networks")
        check_target(target, "surprise")
        if target.id == actor.id:
            raise Refusal(msg("drd2-error-target"), rule="surprise")
        check_turn(state, seat, actor)
        self._plot(secret=False).plan_attack(state, replace(self.attack, presne=False))
        self._plan(state)

    def run(self, turn: Turn) -> None:
        plot = self._plot(secret=turn.secret)
        turn.amendable("shock", msg("drd2-shock"), self.shock, 0, 9)
        turn.amendable("cornered", msg("drd2-cornered"), self.cornered)
        strike = plot.plan_attack(turn.state, replace(self.attack, presne=False), knowing=True)
        plot.calls.offer(turn, strike, aimed=True, of=msg("drd2-strike"))
        turn.secret = turn.secret or (turn.seat.is_gm and turn.state.get(Character, self.actor).hidden)
        side, story = enter(turn, self._plan(turn.state), self.stealth, acted=True)
        sneaking = Sneaking(stage="third", actor=side, plot=plot, story=story)
        turn.outcome(sneaking.tested.key)
        turn.note(lambda seat: sneaking.title(turn.state, seat))
        start(turn, sneaking)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return forecast_test(self._plan(state))

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        """That of sneaking. The strike has a button of its own."""
        return attempt_price(state, self._plan(state), self.stealth)

    def with_names(self, state: State) -> Self:
        stealth, attack = (by_name(state, self.actor, how) for how in (self.stealth, self.attack))
        return replace(self, stealth=stealth, attack=attack)

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.actor) is None:
            return None
        stealth, attack = (without_extras(state, self.actor, how) for how in (self.stealth, self.attack))
        return replace(self, stealth=stealth, attack=attack)

    def _plot(self, *, secret: bool) -> Plot:
        return Plot(
            ambusher=self.actor,
            target=self.target,
            attack=self.attack,
            intent=self.intent.strip(),
            shock=self.shock,
            cornered=self.cornered,
            secret=secret,
            calls=self.calls,
        )

    def _plan(self, state: State) -> Side:
        actor, how = state.get(Character, self.actor), replace(self.stealth, laden=True, finish=False)
        return plan(state, actor, way_for(actor, how), how, Circumstances())
