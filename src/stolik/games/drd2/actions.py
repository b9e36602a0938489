"""An action: declared, countered or not, and then resolved as a clash or a test."""

from collections.abc import Iterator
from typing import ClassVar, Self

from stolik.core import (
    GM,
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
    joined,
    msg,
    replace,
)
from stolik.games.drd2 import cards, steps
from stolik.games.drd2.attempts import enter
from stolik.games.drd2.cards import Line
from stolik.games.drd2.challenges import Trial, forecast_test
from stolik.games.drd2.contests import Contest
from stolik.games.drd2.counters import (
    Counter,
    Opening,
    best_counter,
    bystanders,
    counter_options,
    initiative_lead,
    plan_counter,
)
from stolik.games.drd2.initiative import Initiative, next_up
from stolik.games.drd2.magic import cast_on
from stolik.games.drd2.records import Character, Creature, can_act, conflict_of, participants
from stolik.games.drd2.resources import pool_is_open
from stolik.games.drd2.sides import Side
from stolik.games.drd2.standoffs import NO_TARGET

CLASH_OUTCOMES = (steps.LOSE, steps.WIN)


class Action(Contest):
    """The dice lie face down until the targets in `pending` have said whether they counter."""

    punishes: ClassVar[bool] = True

    intent: Label = ""
    pending: tuple[Id, ...] = ()
    opening: Opening = Opening()

    @property
    def rewards(self) -> bool:
        return not self.actor.way.lasts

    def title(self, state: State, seat: Seat) -> Words:
        name, skill = cards.name_of(state, self.actor.who, seat), cards.way_name(state, self.actor, seat)
        heading = msg("about", name=name, what=skill)
        if self.targets:
            heading = joined([heading, joined([cards.name_of(state, t, seat) for t in self.targets])], " → ")
        return joined([heading, self.intent], " · ") if self.intent else heading

    def slugs(self) -> tuple[str, ...]:
        if self.stage == "counters":
            return ("counter-action",)
        if not self.defenders:
            return ("test", "unopposed") if self.targets else ("test",)
        return ("clash", "many-defenders") if len(self.defenders) > 1 else ("clash",)

    def report(self, state: State, seat: Seat) -> Report:
        report = super().report(state, seat)
        if self.stage != "counters":
            return report
        return replace(report, lines=(*report.lines, msg("drd2-face-down")))

    def options(self, state: State) -> Iterator[Option]:
        if self.stage != "counters":
            yield from super().options(state)
            return
        pending = self._pending(state)
        for target in pending:
            yield from counter_options(state, self.actor, target, self.opening, target=True)
            yield Option(target.id, "allow")
        for bystander in self._bystanders(state):
            yield from counter_options(state, self.actor, bystander, self.opening, target=False)
        if not pending:
            here = state.on_stage(state.get(Character, self.actor.who))
            yield Option(self.actor.who if here else GM, "reveal")

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.stage != "counters":
            return super().answer(turn, option)
        action = replace(self, pending=tuple([who for who in self.pending if who != option.who]))
        if option.verb == "counter":
            action = action._countered(
                turn, turn.state.get(Character, option.who), option.details_as(Counter)
            )
        elif option.verb == "allow":
            action = action.telling(Line(who=option.who, what=msg("drd2-allows")))
        return action if action._pending(turn.state) else replace(action, stage="third").go_on(turn)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb != "counter":
            return super().forecast(state, option, seat)
        actor, defender = state.get(Character, self.actor.who), state.get(Character, option.who)
        side = plan_counter(state, self.actor, defender, option.details_as(Counter), self.opening, seat)
        if not actor.shows_numbers_to(seat):
            return Forecast(steps.total, (side.edge, side.way.bonus))
        return _forecast_clash(side, self.actor, -initiative_lead(state, actor, defender, self.opening))

    def conclude(self, turn: Turn) -> Self:
        bearers = [target or self.actor.who for target in self.landed]
        return self.telling(*cast_on(turn, self.actor.way, bearers))

    def declared(self, state: State) -> Self:
        """Wait for the targets, or for a moment in which an enemy who has the initiative may step in."""
        actor, spell = state.get(Character, self.actor.who), self.actor.way.spell
        kind = spell is not None and spell.helpful
        targets = [state.get(Character, target) for target in self.targets]
        action = replace(
            self, pending=tuple([t.id for t in targets if not kind or t.with_party != actor.with_party])
        )
        watched = conflict_of(state).round and any(
            each.with_party != actor.with_party for each in action._bystanders(state)
        )
        return replace(action, stage="counters" if action.pending or watched else "third")

    def _pending(self, state: State) -> list[Character]:
        return [target for who in self.pending if can_act(state, target := state.get(Character, who))]

    def _bystanders(self, state: State) -> list[Character]:
        involved = [self.actor.who, *self.targets, *(defender.who for defender in self.defenders)]
        return bystanders(state, self.actor, involved, self.opening)

    def _countered(self, turn: Turn, defender: Character, how: Counter) -> Self:
        state, fronts = turn.state, self.targets or (NO_TARGET,)
        if how.guards is not None and how.guards not in self.targets:
            raise Refusal(msg("drd2-error-guards"), rule="counter-action")
        side = replace(
            plan_counter(state, self.actor, defender, how, self.opening),
            guards=defender.id if defender.id in fronts else how.guards or fronts[0],
            initiative=initiative_lead(state, state.get(Character, self.actor.who), defender, self.opening),
        )
        side, story = enter(turn, side, how, acted=True)
        # Against several defenders the actor has the longer weapon only if it is longer than each.
        longer = min([-each.longer for each in (*self.defenders, side)])
        action = replace(self, actor=replace(self.actor, longer=longer), defenders=(*self.defenders, side))
        return action.telling(*story) if story else action


def _forecast_clash(side: Side, other: Side, initiative: int) -> Forecast:
    lead = side.way.bonus - other.way.bonus
    return Forecast(steps.clashed, (side.edge, other.edge, lead, initiative), CLASH_OUTCOMES)


def forecast_action(state: State, action: Action, seat: Seat) -> Forecast:
    """Against one target, it supposes that the target counters in its best way if it can."""
    side, opening, waited = action.actor, action.opening, action.declared(state).pending
    if not waited:
        return forecast_test(side)
    target = state.get(Character, waited[0])
    secret = isinstance(target, Creature) and not pool_is_open(state, seat)
    if len(waited) > 1 or secret or not target.shows_numbers_to(seat):
        return Forecast(steps.total, (side.edge, side.way.bonus))
    if (other := best_counter(state, side, target, opening)) is None:
        return forecast_test(side)
    return _forecast_clash(
        side, other, initiative_lead(state, state.get(Character, side.who), target, opening)
    )


def whose_turn(state: State) -> Character | None:
    """Nobody's while initiative, the environment or another action is being resolved."""
    if not conflict_of(state).round:
        return None
    for roll in state.all(OpenRoll):
        if not roll.secret and (
            isinstance(roll, (Initiative, Action)) or (isinstance(roll, Trial) and roll.environment)
        ):
            return None
    return next_up(state)


def may_act_now(state: State, character: Character) -> bool:
    if not conflict_of(state).round or all(each.id != character.id for each in participants(state)):
        return True
    up = whose_turn(state)
    return up is not None and up.id == character.id


def active(state: State, who: str, seat: Seat) -> Character:
    """A character that the seat runs, and that is still in the conflict."""
    character = state.actor(Character, who, seat)
    if character.out:
        raise Refusal(msg("drd2-error-out", name=character.name), rule="clash")
    return character


def unresisted(action: Action, why: Words) -> Action:
    """The action as it stands when it succeeds in full, with no roll."""
    told = action.telling(Line(who=action.actor.who, what=why))
    return replace(told, stage="exhaust", landed=action.targets or (NO_TARGET,))
