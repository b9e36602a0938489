"""Challenges and tests that somebody is asked to roll."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar, Self

from stolik.core import (
    Clauses,
    Forecast,
    GmCommand,
    Granted,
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
    remembered,
    replace,
)
from stolik.games.drd2.abilities.choices import before_the_roll
from stolik.games.drd2.abilities.tags import Occasion
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import attempt_price, knower, lightest_scar, pay_and_roll, plan_attempt
from stolik.games.drd2.actions.consequences import Win
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.contest_state import Stage
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide, waiting_side
from stolik.games.drd2.actions.threat import set_threat
from stolik.games.drd2.characters.heroes.professions import Profession
from stolik.games.drd2.characters.presence import can_act, characters_among, names, seat_behind
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.characters.skills import Way, best_ways, creature_way, find_way, profession_way
from stolik.games.drd2.conflict.turns import has_initiative
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import Attribute, Ids, Penalty, Small, Threat, word


class RequestedRoll(Contest):
    """A test or challenge that waits for its roller. With `fixed`, the way is not theirs to choose.

    `laden`: load hampers it, whatever the way. `unprotected`: protective gear is of no use in it.
    `takes_turn`: in a conflict it uses the roller's initiative, and cannot be rolled without.
    """

    stage: Stage = "ready"
    difficulty: int = 0
    fixed: bool = False
    laden: bool = False
    unprotected: bool = False
    penalties: tuple[Penalty, ...] = ()
    takes_turn: bool = False

    def questions(self, state: State) -> Iterable[Option]:
        return self._when_ready(state) if self.stage == "ready" else super().questions(state)

    def _when_ready(self, state: State) -> Iterator[Option]:
        if can_act(state, state.get(Character, self.actor.who)):
            first = True
            for option in self._rolls(state):
                yield replace(option, primary=first)
                first = False
            yield Option(
                self.actor.who, "decline", final=True, waits=not self._is_too_late(state), primary=first
            )

    def _is_too_late(self, state: State) -> bool:
        return self.takes_turn and not has_initiative(state.get(Character, self.actor.who))

    def _rolls(self, state: State) -> Iterator[Option]:
        if self._is_too_late(state):
            return
        character = state.get(Character, self.actor.who)
        planned = partial(self._plan, state, seat=seat_behind(character))
        ways = [self.actor.way] if self.fixed else best_ways(character, self.actor.way.attribute, armed=False)
        # The bare attribute comes last, and is always worth a button: the others may not cover this.
        for place, way in enumerate(ways if len(ways) < 4 else [*ways[:2], ways[-1]]):
            how = Approach(skill=way.key)
            try:
                yield self._roll_option(state, f"roll:{place}", how, side := planned(how))
                for key, chosen, aided in before_the_roll(side, how, planned):
                    yield self._roll_option(state, f"roll:{place}{key}", chosen, aided)
            except Refusal:
                if scarred := lightest_scar(planned, how):
                    yield self._roll_option(state, f"roll:{place}", *scarred)
            if place == 0:
                with suppress(Refusal):
                    how = replace(how, presne=True)
                    yield self._roll_option(state, "roll:0p", how, planned(how))

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.stage != "ready":
            return super().answer(turn, option)
        if option.verb == "decline":
            return self.declined(turn)
        how = option.details_as(Approach)
        side, story = pay_and_roll(
            turn, self._plan(turn.state, how, knower(turn)), how, acted=self.takes_turn
        )
        asked = replace(self, actor=side, stage="third")
        turn.outcome(asked.tested.key)
        return asked.with_story(*story).go_on(turn)

    @property
    def unavoidable(self) -> bool:
        """Whether to decline it is to fail."""
        return self.resisting

    def declined(self, turn: Turn) -> Self | None:
        """A challenge then lands, with no chance to pay it off. A test is merely not tried."""
        who = self.actor.who
        wins = (Win(by=None, over=(who,)),) if self.unavoidable and self.punishes else ()
        said = msg("drd2-no-action-left") if self._is_too_late(turn.state) else msg("drd2-declines")
        told = self.with_story(StoryLine(who=who, what=said))
        return replace(told, stage="consequence", wins=wins).go_on(turn)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb == "roll":
            return self._plan(state, option.details_as(Approach), seat).test_forecast
        return super().forecast(state, option, seat)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        if isinstance(how := option.details, Approach):
            return attempt_price(state, self._plan(state, how, seat), how)
        return super().price_tag(state, option, seat)

    def report(self, state: State, seat: Seat) -> Report:
        """It says why, if there is no way to roll."""
        report = super().report(state, seat)
        if self.stage == "ready" and self.takes_turn and conflict_of(state).round:
            report = replace(report, lines=(*report.lines, msg("drd2-takes-the-action")))
        waiting = self.stage == "ready" and reports.is_open(state, self.actor.who, seat)
        if waiting and not any(self._rolls(state)):
            try:
                self._plan(state, Approach(skill=self.actor.way.key), seat)
            except Refusal as refusal:
                return replace(report, lines=(*report.lines, refusal.message))
        return report

    def is_laden(self, way: Way) -> bool:
        return self.laden or way.laden

    def _roll_option(self, state: State, key: str, how: Approach, side: ContestSide) -> Option:
        def label() -> Words:
            return reports.with_cost(state, side, side.label, side.outlay, how.scar)

        return Option(side.who, key, wording=label, waits=True, details=how)

    def _plan(self, state: State, how: Approach, seat: Seat | None = None) -> ContestSide:
        if seat and state.maybe(RequestedRoll, self.id) is self:
            return _foreseen(state, self.id, how, seat)
        return self._planned(state, how, seat)

    def _planned(self, state: State, how: Approach, seat: Seat | None) -> ContestSide:
        character, asked = state.get(Character, self.actor.who), self.actor.way
        way = asked if self.fixed else find_way(character, how.skill)
        way = replace(way, laden=self.is_laden(way), reserved=way.reserved or asked.reserved)
        unprotected = how.unprotected or self.unprotected
        how = replace(how, attribute=asked.attribute, finish=False, unprotected=unprotected)
        how = replace(how, penalties=(*how.penalties, *self.penalties))
        given = Circumstances(difficulty=self.difficulty, occasion=self.occasion(state, self.actor))
        return plan_attempt(state, character, how.way_of(character, way), how, given, seat)


@remembered
def _foreseen(state: State, roll_id: str, how: Approach, seat: Seat) -> ContestSide:
    """An answer's label, price and odds all ask for it."""
    return state.get(RequestedRoll, roll_id)._planned(state, how, seat)


class TestOrChallenge(RequestedRoll, tag="trial"):
    """A test or a challenge that the GM calls for. The `environment`'s comes before a round's actions.

    One that an ability calls for has its `cause`, and the rules of what follows from it as its `sequel`.
    Their target is the `other`. It is an `echo` if another roll's result has called for it.
    A `forced` action wins nothing, and to decline it is to fail.
    """

    challenge: bool
    what: Label = ""
    environment: bool = False
    cause: Words | None = None
    sequel: Clauses = ()
    forced: bool = False
    other: Id | None = None
    echo: bool = False

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        what, other = self.cause or self.what, state.maybe(Character, self.other)
        other = None if other and (other.hidden or other.gone) else other
        if self.challenge:
            return Occasion(("challenge",), other, what, against=side.way.attribute, dangers=(what,))
        return Occasion(("test",), other, what)

    @property
    def is_echo(self) -> bool:
        return self.echo

    @property
    def called_for(self) -> Granted | None:
        return None if self.cause is None else Granted(self.cause or msg("drd2-rule-abilities"), self.sequel)

    @property
    def holds_turn(self) -> bool:
        return self.environment

    @property
    def resisting(self) -> bool:
        return self.challenge

    @property
    def punishes(self) -> bool:
        return not self.sequel

    @property
    def rewards(self) -> bool:
        return not (self.challenge or self.sequel or self.forced)

    @property
    def slugs(self) -> tuple[str, ...]:
        return ("challenge",) if self.challenge else ("test", "spell-results") if self.forced else ("test",)

    @property
    def unavoidable(self) -> bool:
        return self.challenge or self.forced

    def title(self, state: State, seat: Seat) -> Words:
        kind = msg("drd2-rule-challenge") if self.challenge else msg("drd2-rule-test")
        name = reports.name_of(state, self.actor.who, seat)
        heading = msg("drd2-trial", name=name, kind=kind, attribute=word(self.actor.way.attribute))
        return joined([heading, what], " · ") if (what := self.cause or self.what) else heading


class AskRoll(GmCommand):
    """Ask some characters, or all the heroes, for a test or a challenge. It does not use their initiative.

    With a `profession` only that one gives a bonus, and a `reserved` skill is impossible without it.
    `skilled` says whether a creature's characteristic covers the roll. Left out, it covers a general skill
    (but for a network's), and a reserved one only if the creature has an activity of that profession.
    A creature that lists its skills chooses among them, as a hero does among professions.
    `laden`: load hampers it. `unprotected`: protective gear is of no use. `money`: groše pay for exhaustion.
    """

    repeatable: ClassVar[bool] = True

    who: Ids = ()
    challenge: bool = True
    attribute: Attribute = "body"
    what: Label = ""
    profession: Profession | None = None
    reserved: bool = False
    difficulty: Small = 0
    threat: Threat | None = None
    skilled: bool | None = None
    laden: bool = False
    unprotected: bool = False
    money: bool = False

    def check(self, state: State, seat: Seat) -> None:
        characters_among(state, seat, self.who)

    def run(self, turn: Turn) -> None:
        asked = characters_among(turn.state, turn.seat, self.who)
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        turn.amendable("challenge", msg("drd2-rule-challenge"), self.challenge)
        turn.amendable("laden", msg("drd2-ui-laden"), self.laden)
        turn.amendable("unprotected", msg("drd2-ui-unprotected"), self.unprotected)
        turn.amendable("money", msg("drd2-money-is-taken"), self.money)
        if len(covered := {self._covers(each) for each in asked if isinstance(each, Creature)}) == 1:
            turn.amendable("skilled", msg("drd2-skilled"), covered.pop())
        turn.note(
            lambda seat: msg("drd2-asks-roll", names=names(asked, seat), attribute=word(self.attribute))
        )
        for character in asked:
            if self.threat is not None:
                set_threat(turn, character, self.threat)
            fixed = self._fixed_way(character)
            way = fixed or waiting_side(character, self.attribute).way
            trial = TestOrChallenge(
                actor=ContestSide(
                    who=character.id, way=replace(way, attribute=self.attribute, reserved=self.reserved)
                ),
                challenge=self.challenge,
                what=self.what.strip(),
                difficulty=self.difficulty,
                fixed=fixed is not None,
                laden=self.laden,
                unprotected=self.unprotected,
                money=self.money,
            )
            turn.open(trial)

    def _covers(self, creature: Creature) -> bool:
        if self.skilled is not None:
            return self.skilled
        practised = self.profession in [each.profession for each in creature.activities if each.profession]
        unlisted = creature.listed_skills and self.profession
        return practised or not (self.reserved or creature.network or unlisted)

    def _fixed_way(self, character: Character) -> Way | None:
        """Nothing, where the roller may choose among its own ways."""
        if isinstance(character, Creature):
            covers = self._covers(character)
            usual = covers != character.network and not (self.profession or self.reserved)
            usual = usual and not (character.listed_skills and self.skilled)
            return None if usual else creature_way(character, self.attribute, skilled=covers)
        if isinstance(character, Hero) and self.profession:
            return profession_way(character, self.profession)
        return None
