"""An ambush: the ambusher's test, the target's challenge, and the attack that follows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Final, Self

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
from stolik.games.drd2.abilities.choices import before_the_roll
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import (
    attempt_price,
    by_name,
    knower,
    pay_and_roll,
    plan_laden_test,
    without_extras,
)
from stolik.games.drd2.actions.challenges import RequestedRoll
from stolik.games.drd2.actions.clash import Action, forecast_action, launch, note_impossible
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.costs.refunds import restore
from stolik.games.drd2.actions.declare import ActionCommand, GmCalls
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import Approach, ContestSide, waiting_side
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.presence import (
    active_character,
    can_act,
    check_target,
    is_network,
    seat_behind,
)
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.counter_actions import Opening
from stolik.games.drd2.conflict.turns import RoundRoll, check_turn
from stolik.games.drd2.terms import Small

USUAL_SHOCK: Final = 1


class AmbushPlan(Data):
    """An ambush as declared. `secret` is the GM's wish; a hidden ambusher's own test is secret anyway."""

    ambusher: Id
    target: Id
    attack: Approach
    intent: Label
    shock: int
    cornered: bool
    secret: bool
    calls: GmCalls = GmCalls()

    def plan_attack(self, state: State, how: Approach, *, knowing: bool = False) -> ContestSide:
        ambusher, target = state.get(Character, self.ambusher), state.get(Character, self.target)
        seat = seat_behind(ambusher)
        return self.calls.plan(
            state, ambusher, how, [target], seat, knowing=knowing, intent=self.intent, ambush=True
        )

    def title(self, state: State, seat: Seat) -> Words:
        name, target = (reports.name_of(state, who, seat) for who in (self.ambusher, self.target))
        return msg("drd2-ambushes", name=name, target=target)

    def reveal(self, turn: Turn) -> None:
        turn.secret = self.secret
        ambusher = turn.state.get(Character, self.ambusher)
        if ambusher.hidden and not self.secret:
            turn.set(ambusher, Character.hidden, False)
            turn.note(msg("piece-appears", name=ambusher.name))


def _replayable(options: Iterable[Option]) -> Iterator[Option]:
    """Amend then gives these answers again, and so gets as far as the strike that it changes."""
    return (replace(option, final=False) for option in options)


class Sneaking(Contest):
    slugs = ("surprise", "test")

    plot: AmbushPlan

    @property
    def ambushed(self) -> str:
        return self.plot.target

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.plot.target,)

    def questions(self, state: State) -> Iterable[Option]:
        return _replayable(super().questions(state))

    def title(self, state: State, seat: Seat) -> Words:
        return self.plot.title(state, seat)

    def conclude(self, turn: Turn) -> Self:
        given_away = StoryLine(who=self.actor.who, what=msg("drd2-given-away"))
        return self if self.landed else self.with_story(given_away)

    def follow(self, turn: Turn) -> None:
        if not self.landed:
            self.plot.reveal(turn)
            return
        turn.secret = self.plot.secret
        side = waiting_side(turn.state.get(Character, self.plot.target), "soul")
        turn.open(Alertness(actor=side, plot=self.plot, earlier=(self.actor,), refundable=self.refundable))


class Alertness(RequestedRoll):
    resisting = True
    slugs = ("surprise", "challenge")

    plot: AmbushPlan

    @property
    def ambushed(self) -> str:
        return self.plot.target

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.plot.ambusher,)

    def questions(self, state: State) -> Iterable[Option]:
        # Where the GM has changed what surprise costs, the target decides anew.
        usual = self.plot.shock == USUAL_SHOCK and not self.plot.cornered
        return _replayable(super().questions(state)) if usual else super().questions(state)

    def title(self, state: State, seat: Seat) -> Words:
        return msg("drd2-alertness", name=reports.name_of(state, self.actor.who, seat))

    def conclude(self, turn: Turn) -> Self:
        if self.landed or not self.actor.dice:
            return self
        target = turn.state.get(Character, self.actor.who)
        surprised = StoryLine(who=target.id, what=msg("drd2-surprised"))
        return self.with_story(surprised, shift_threat(turn, target, self.plot.shock))

    def follow(self, turn: Turn) -> None:
        self.plot.reveal(turn)
        surprised = not self.landed
        cornered = surprised and self.plot.cornered
        pounce = AmbushStrike(
            plot=self.plot,
            opening=Opening(reach=self.plot.calls.reach, surprise=surprised, cornered=cornered),
            unresisted=not self.actor.dice,
            earlier=(*self.earlier, self.actor),
            refundable=self.refundable,
        )
        turn.open(pounce)


def _label(state: State, side: ContestSide, how: Approach) -> Words:
    return reports.with_cost(state, side, msg("drd2-offer-pounce", skill=side.label), side.outlay, how.scar)


class AmbushStrike(RoundRoll, tag="pounce"):
    """The ambusher's attack, about to be made. It is `unresisted` if the target declined the challenge."""

    plot: AmbushPlan
    opening: Opening
    unresisted: bool
    earlier: tuple[ContestSide, ...] = ()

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
                ways = [("presne" if presne else "", how, side)]
                ways += () if presne else before_the_roll(side, how, partial(plot.plan_attack, state))
                for which, how, side in ways:
                    key, label = f"pounce:{which}" if which else "pounce", partial(_label, state, side, how)
                    yield Option(plot.ambusher, key, wording=label, details=how, primary=not strikes)
                    strikes = True
        yield Option(plot.ambusher, "withdraw", final=True, waits=True, primary=not strikes)

    def answer(self, turn: Turn, option: Option) -> None:
        plot = self.plot
        if option.verb == "withdraw":
            line = StoryLine(who=plot.ambusher, what=msg("drd2-withdraws"))
            turn.note(lambda seat: reports.line_for(turn.state, line, seat))
            return
        how = option.details_as(Approach)
        action = self._strike(plot.plan_attack(turn.state, how, knowing=True))
        if plot.calls.impossible:
            note_impossible(turn, action)
            return
        side, story = pay_and_roll(turn, action.actor, how, rolling=not action.unresisted)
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

    def _strike(self, side: ContestSide) -> Action:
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
        return Report(title=self.plot.title(state, seat), rules=("surprise",))


class Ambush(ActionCommand):
    """Sneak up with `stealth`, to make the `attack`. It takes the ambusher's turn.

    A target who fails to notice has its Threat raised by `shock`. If `cornered`, it can then counter only
    with obrana, and nobody else can. Those two are the GM's to say. The GM's calls bear on the attack.
    """

    actor: Id
    target: Id
    stealth: Approach = Approach(skill="body")
    attack: Approach = Approach()
    intent: Label = ""
    shock: Small = USUAL_SHOCK
    cornered: bool = False

    def check(self, state: State, seat: Seat) -> None:
        actor, target = active_character(state, self.actor, seat), state.target(Character, self.target, seat)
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
        plan_laden_test(state, self.actor, self.stealth, seat=seat)

    def run(self, turn: Turn) -> None:
        plot = self._plot(secret=turn.secret)
        if not turn.quiet:
            turn.amendable("shock", msg("drd2-shock"), self.shock, 0, 9)
            turn.amendable("cornered", msg("drd2-cornered"), self.cornered)
            strike = plot.plan_attack(turn.state, replace(self.attack, presne=False), knowing=True)
            plot.calls.offer(turn, strike, aimed=True, of=msg("drd2-strike"))
        turn.secret = turn.secret or (turn.seat.is_gm and turn.state.get(Character, self.actor).hidden)
        side = plan_laden_test(turn.state, self.actor, self.stealth, seat=knower(turn))
        turn.note(lambda seat: plot.title(turn.state, seat))
        side, story = pay_and_roll(turn, side, self.stealth, acted=True)
        sneaking = Sneaking(stage="third", actor=side, plot=plot, story=story)
        turn.outcome(sneaking.tested.key)
        if following := sneaking.go_on(turn):
            turn.open(following)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return plan_laden_test(state, self.actor, self.stealth, seat=seat).test_forecast

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        """That of sneaking. The strike has a button of its own."""
        return attempt_price(state, plan_laden_test(state, self.actor, self.stealth, seat=seat), self.stealth)

    def with_names(self, state: State) -> Self:
        stealth, attack = (by_name(state, self.actor, how) for how in (self.stealth, self.attack))
        return replace(self, stealth=stealth, attack=attack)

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.actor) is None:
            return None
        stealth, attack = (without_extras(state, self.actor, how) for how in (self.stealth, self.attack))
        return replace(self, stealth=stealth, attack=attack)

    def _plot(self, *, secret: bool) -> AmbushPlan:
        return AmbushPlan(
            ambusher=self.actor,
            target=self.target,
            attack=self.attack,
            intent=self.intent.strip(),
            shock=self.shock,
            cornered=self.cornered,
            secret=secret,
            calls=self.calls,
        )
