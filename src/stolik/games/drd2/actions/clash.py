"""A declared action, which is a clash if somebody counters it and a test if nobody does."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from stolik.core import (
    GM,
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
    joined,
    msg,
    replace,
    with_line,
)
from stolik.games.drd2.abilities import triggers
from stolik.games.drd2.abilities.tags import Occasion
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import attempt_price, knower, pay_and_roll
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.dice import LOSE, WIN, clashed, total
from stolik.games.drd2.actions.many_targets import NO_TARGET
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.presence import can_act, can_be_target, participants, seat_behind
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.characters.sudba import pool_is_open
from stolik.games.drd2.conflict.counter_actions import (
    CounterAction,
    NoCounter,
    Opening,
    best_counter,
    counter_occasion,
    counter_options,
    guards,
    initiative_lead,
    is_bystander,
    plan_counter,
)
from stolik.games.drd2.conflict.hidden_foes import HiddenAttack, acts_unseen
from stolik.games.drd2.magic.control import are_allies
from stolik.games.drd2.magic.scope import held_against, is_too_large
from stolik.games.drd2.magic.spells import take_hold, withstood
from stolik.games.drd2.records import conflict_of, quick_game
from stolik.games.drd2.terms import word

CLASH_OUTCOMES = (LOSE, WIN)


class Action(Contest):
    """A declared action. Its dice lie face down until the targets in `pending` say whether they counter.

    aiming: it is a lasting spell whose caster has yet to say who bears it.
    on_thing: it is a lasting spell on a place or a thing.
    strike: it is the attack that an ambush leads to.
    unresisted: why it succeeds in full with no roll, if it does.
    """

    punishes = True
    holds_turn = True

    intent: Label = ""
    pending: tuple[Id, ...] = ()
    opening: Opening = Opening()
    aiming: bool = False
    on_thing: bool = False
    strike: bool = False
    unresisted: Words = ""

    @property
    def ambushed(self) -> str | None:
        striking = (self.strike or self.opening.surprise) and self.stage != "consequence"
        return self.targets[0] if striking else None

    @property
    def rewards(self) -> bool:
        return not self.actor.way.has_result

    def title(self, state: State, seat: Seat) -> Words:
        name, skill = reports.name_of(state, self.actor.who, seat), reports.way_name(state, self.actor, seat)
        heading = msg("about", name=name, what=skill)
        if self.targets:
            heading = joined(
                [heading, joined([reports.name_of(state, t, seat) for t in self.targets])], " → "
            )
        return joined([heading, self.intent], " · ") if self.intent else heading

    @property
    def slugs(self) -> tuple[str, ...]:
        if self.stage == "counters":
            return ("magic",) if self.aiming else ("counter-action",)
        if not self.defenders:
            return ("test", "unopposed") if self.targets else ("test",)
        return ("clash", "many-defenders") if len(self.defenders) > 1 else ("clash",)

    def report(self, state: State, seat: Seat) -> Report:
        report = super().report(state, seat)
        if self.stage != "counters":
            return report
        waiting = msg("drd2-who-bears") if self.aiming else msg("drd2-face-down")
        return replace(report, lines=(*report.lines, waiting))

    def questions(self, state: State) -> Iterable[Option]:
        return self._counters(state) if self.stage == "counters" else super().questions(state)

    def listed(self, state: State) -> list[Option]:
        return sorted(super().listed(state), key=lambda option: option.key == "reveal")

    def _counters(self, state: State) -> Iterator[Option]:
        """The bystanders come last, since each of them takes a plan and nobody waits for them."""
        actor = state.get(Character, self.actor.who)
        who = actor.id if state.on_stage(actor) else GM
        if self.aiming:
            yield from self._bearers(state, actor, who)
            return
        pending = self._pending(state)
        for target in pending:
            counter = None
            for counter in counter_options(state, self.actor, target, self.opening, self.targets):
                yield counter
            yield Option(target.id, "allow", details=NoCounter(), primary=counter is None)
        if not pending:
            label = msg("drd2-offer-reveal-after") if self.defenders else None
            yield Option(who, "reveal", label, primary=True)
        involved = self._involved
        for each in participants(state):
            if is_bystander(state, each, self.actor, involved, self.opening):
                yield from counter_options(state, self.actor, each, self.opening, self.targets)
        for guard, ward in guards(state, self.actor, involved, self.targets, self.opening):
            yield from counter_options(state, self.actor, guard, self.opening, self.targets, ward)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.stage != "counters":
            return super().answer(turn, option)
        if self.aiming:
            return self._aimed_at(turn.state, option.which).launched(turn)
        state, details, action = turn.state, option.details, self
        if option.who in self.pending:
            action = replace(self, pending=with_line(self.pending, self.pending.index(option.who), None))
        if isinstance(details, CounterAction):
            action = action._countered(turn, state.get(Character, option.who), details)
        elif isinstance(details, NoCounter):
            action = action.with_story(StoryLine(who=option.who, what=msg("drd2-allows")))
        else:
            return action._revealed(turn)
        passing = seat_behind(state.get(Character, option.who)).id if details.alone else None
        return (
            action if action._pending(state) or action._is_watched(state, passing) else action._revealed(turn)
        )

    def _revealed(self, turn: Turn) -> Self | None:
        return replace(self, stage="third").go_on(turn)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        if not isinstance(how := option.details, CounterAction):
            return super().price_tag(state, option, seat)
        defender = state.get(Character, option.who)
        side = self._plan(state, defender, how, seat)
        return attempt_price(state, side, how)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb != "counter":
            return super().forecast(state, option, seat)
        actor, defender = state.get(Character, self.actor.who), state.get(Character, option.who)
        side = self._plan(state, defender, option.details_as(CounterAction), seat)
        if not actor.shows_numbers_to(seat):
            return Forecast(total, (side.edge, side.bonus))
        lead = initiative_lead(state, actor, defender, self.opening)
        return _forecast_clash(side, self.actor.known_to(state, seat), -lead)

    def _plan(self, state: State, defender: Character, how: CounterAction, seat: Seat | None) -> ContestSide:
        return plan_counter(state, self.actor, defender, how, self.opening, seat, self.targets)

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        if side.who != self.actor.who:
            return counter_occasion(state, self.actor, side.who, side.guards)
        targets = [state.get(Character, who) for who in self.targets]
        return action_occasion(targets, self.intent, ambush=self.strike)

    def conclude(self, turn: Turn) -> Self:
        if (spell := self.actor.way.spell) is None:
            return self
        if self.actor.way.lasts and self._borne_by == (NO_TARGET,):
            laid = msg("drd2-effect-on-thing", until=word(spell.duration))
            return self.with_story(StoryLine(who=self.actor.who, what=laid))
        return self.with_story(*withstood(turn, self.actor, self._borne_by))

    @property
    def _borne_by(self) -> tuple[str, ...]:
        way = self.actor.way
        # Saved by a release that did not ask who bears it.
        unasked = self.landed and way.lasts and way.helpful and not (self.targets or self.on_thing)
        return (self.actor.who,) if unasked else self.landed

    def follow(self, turn: Turn) -> None:
        if self.actor.way.spell:
            take_hold(turn, self.actor, self._borne_by)
        for caster in self.defenders:
            if (
                caster.way.spell
                and caster.won
                and StoryLine(who=self.actor.who, what=msg("drd2-accepts")) in self.story
            ):
                take_hold(turn, caster, self.bearers_of(caster))

    def launched(self, turn: Turn) -> Self | None:
        """The action, paid for and rolled, as it comes to its first question; nothing if it has none."""
        if self.aiming:
            return self
        triggers.on_targets(turn, "attacked", self.actor, self.targets)
        state = turn.state
        if self.unresisted:
            told = self.with_story(StoryLine(who=self.actor.who, what=self.unresisted))
            return replace(told, stage="exhaust", landed=self.targets or (NO_TARGET,)).go_on(turn)
        if self.is_unseen(state):
            for place, target in enumerate(self.targets):
                facing = waiting_side(state.get(Character, target), self.actor.way.attribute)
                roll = HiddenAttack(actor=facing, foe=self.actor, intent=self.intent, money=self.money)
                # The first challenge answers for what the foe has paid.
                paid = replace(roll, story=self.story, earlier=(self.actor,), refundable=self.refundable)
                turn.open(roll if place else paid)
            return None
        action = self.declared(state)
        return action if action.stage == "counters" else action.go_on(turn)

    def declared(self, state: State) -> Self:
        """Wait for the targets, and for a moment in which those who have their initiative may step in."""
        actor, helpful, pending = state.get(Character, self.actor.who), self.actor.way.helpful, []
        for who in self.targets:
            if who != actor.id and not (helpful and are_allies(state, actor, state.get(Character, who))):
                pending.append(who)
        stage = "counters" if pending or self._is_watched(state) else "third"
        return replace(self, pending=tuple(pending), stage=stage)

    def is_unseen(self, state: State) -> bool:
        actor = state.get(Character, self.actor.who)
        return not self.strike and acts_unseen(state, actor, self.actor, self.targets)

    def _is_watched(self, state: State, passing: str | None = None) -> bool:
        """Whether somebody with a reason to counter still has the initiative for it.

        Those of a seat that is `passing` do not count.
        """
        for each in participants(state) if conflict_of(state).round else ():
            if (
                (each.seat or GM) != passing
                and is_bystander(state, each, self.actor, self._involved, self.opening)
                and self._concerns(state, each)
            ):
                return True
        return False

    def _concerns(self, state: State, bystander: Character) -> bool:
        """Whether that is an enemy of the actor, or a friend of a target who does not welcome the action."""
        actor = state.get(Character, self.actor.who)
        if not are_allies(state, bystander, actor):
            return True
        unwilling = [] if self.actor.way.helpful else [who for who in self.targets if who != actor.id]
        return any(are_allies(state, bystander, state.get(Character, who)) for who in unwilling)

    def _bearers(self, state: State, caster: Character, who: str) -> Iterator[Option]:
        seen, helpful = state.seen(Character, seat_behind(caster)), self.actor.way.helpful
        others = [each for each in seen if can_be_target(each) and each is not caster]
        if spell := self.actor.way.spell:
            # The dice have fallen, and can no longer be made worse for one whom it does not fit.
            others = [each for each in others if each.masked or not is_too_large(spell, each)]
        others.sort(key=lambda each: (each.with_party == caster.with_party) != helpful)
        named: list[tuple[str, Words]] = [(each.id, each.name) for each in others]
        named.insert(0 if helpful else len(named), (caster.id, msg("drd2-myself")))
        for place, (bearer, name) in enumerate(named):
            likely = not place and (helpful or bearer != caster.id)
            yield Option(who, f"bear:{bearer}", name, waits=True, primary=likely)
        yield Option(who, "bear")

    def _aimed_at(self, state: State, bearer: str) -> Self:
        """The dice have fallen, so what the bearer is vulnerable to changes only the price and the harm."""
        if not bearer:
            return replace(self, aiming=False, on_thing=True)
        caster, target = state.get(Character, self.actor.who), state.get(Character, bearer)
        weak, proof = vulnerability(caster, self.actor.way, [target])
        side = replace(self.actor, weak=(bearer,) * (weak and not quick_game(state)), proof=(bearer,) * proof)
        return replace(self, aiming=False, actor=held_against(side, [target]), targets=(bearer,))

    def _pending(self, state: State) -> list[Character]:
        if not self.pending:
            return []
        return [target for who in self.pending if can_act(state, target := state.get(Character, who))]

    @property
    def _involved(self) -> list[str]:
        involved = [self.actor.who, *self.targets]
        for defender in self.defenders:
            involved.append(defender.who)
        return involved

    def _countered(self, turn: Turn, defender: Character, how: CounterAction) -> Self:
        state, fronts = turn.state, self.targets or (NO_TARGET,)
        if how.guards is not None and how.guards not in self.targets:
            raise Refusal(msg("drd2-error-guards"), rule="counter-action")
        side = replace(
            self._plan(state, defender, how, knower(turn)),
            guards=defender.id if defender.id in fronts else how.guards or fronts[0],
            initiative=initiative_lead(state, state.get(Character, self.actor.who), defender, self.opening),
        )
        side, story = pay_and_roll(turn, side, how, acted=True)
        # Against several defenders the actor has the longer weapon only if it is longer than each.
        longer = min(self.actor.longer, -side.longer) if self.defenders else -side.longer
        actor = self.actor if longer == self.actor.longer else replace(self.actor, longer=longer)
        return replace(self, actor=actor, defenders=(*self.defenders, side), story=self.story + story)


def action_occasion(targets: Sequence[Character], intent: str, *, ambush: bool) -> Occasion:
    kinds = ("action", "ambush") if ambush else ("action",) if targets else ("action", "test")
    return Occasion(kinds, targets[0] if len(targets) == 1 else None, intent, targets=len(targets))


def _forecast_clash(side: ContestSide, other: ContestSide, initiative: int) -> Forecast:
    lead = side.bonus - other.bonus
    return Forecast(clashed, (side.edge, other.edge, lead, initiative), CLASH_OUTCOMES)


def forecast_action(state: State, action: Action, seat: Seat) -> Forecast:
    """Against one target, it supposes that the target counters in its best way if it can."""
    side, opening, waited = action.actor, action.opening, action.declared(state).pending
    if not waited:
        return side.test_forecast
    target = state.get(Character, waited[0])
    secret = isinstance(target, Creature) and not pool_is_open(state, seat)
    if len(waited) > 1 or secret or not target.shows_numbers_to(seat):
        return Forecast(total, (side.edge, side.bonus))
    if (other := best_counter(state, side, target, opening, seat)) is None:
        return side.test_forecast
    lead = initiative_lead(state, state.get(Character, side.who), target, opening)
    return _forecast_clash(side, other, lead)


def launch(turn: Turn, action: Action) -> None:
    """Open an action, unless it runs to its end with nothing to ask."""
    if following := action.launched(turn):
        turn.open(following)


def note_impossible(turn: Turn, action: Action) -> None:
    report = Report(title="", lines=(msg("drd2-impossible"),), rules=("action-kinds",))
    turn.note(lambda seat: replace(report, title=action.title(turn.state, seat)))
