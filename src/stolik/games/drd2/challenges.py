"""Rolls that somebody is asked for: tests and challenges."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from stolik.core import (
    Forecast,
    GmCommand,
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
    signed,
)
from stolik.games.drd2 import cards, steps
from stolik.games.drd2.attempts import Circumstances, attempt_price, enter, lightest_scar, plan, way_for
from stolik.games.drd2.cards import Line
from stolik.games.drd2.consequences import Win
from stolik.games.drd2.contests import Contest, start
from stolik.games.drd2.records import Character, Creature, Hero, can_act
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.standoffs import Stage
from stolik.games.drd2.terms import Attribute, Profession, Small, Threat, word
from stolik.games.drd2.ways import Way, best_ways, creature_way, find_way, profession_way

Ids = Annotated[tuple[Id, ...], Meta(max_length=40)]


def forecast_test(side: Side) -> Forecast:
    return Forecast(steps.tested, (side.edge, side.way.bonus), (steps.FAILURE, steps.SUCCESS))


def waiting_side(character: Character, attribute: Attribute) -> Side:
    """Stands for a character who has not yet said how it will roll."""
    return Side(who=character.id, way=Way(key=attribute, label=word(attribute), attribute=attribute))


class Asked(Contest):
    """A lone roll that waits for its roller. With `fixed`, the way is not theirs to choose.

    `laden`: load hampers it, whatever the way. `unprotected`: protective gear is of no use in it.
    """

    stage: Stage = "ready"
    difficulty: int = 0
    fixed: bool = False
    laden: bool = False
    unprotected: bool = False

    def questions(self, state: State) -> Iterator[Option]:
        if self.stage != "ready":
            yield from super().questions(state)
        elif can_act(state, state.get(Character, self.actor.who)):
            rolls = list(self._rolls(state))
            yield from (replace(option, primary=not place) for place, option in enumerate(rolls))
            yield Option(self.actor.who, "decline", final=True, waits=True, primary=not rolls)

    def _rolls(self, state: State) -> Iterator[Option]:
        character = state.get(Character, self.actor.who)
        ways = [self.actor.way] if self.fixed else best_ways(character, self.actor.way.attribute, armed=False)
        # The bare attribute comes last, and is always worth a button: the others may not cover this.
        for place, way in enumerate(ways if len(ways) < 4 else [*ways[:2], ways[-1]]):
            how = Approach(skill=way.key)
            try:
                yield self._roll_option(state, f"roll:{place}", how, self._plan(state, how))
            except Refusal:
                if scarred := lightest_scar(partial(self._plan, state), how):
                    yield self._roll_option(state, f"roll:{place}", *scarred)
            if place == 0:
                with suppress(Refusal):
                    how = replace(how, presne=True)
                    yield self._roll_option(state, "roll:0p", how, self._plan(state, how))

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.stage != "ready":
            return super().answer(turn, option)
        if option.verb == "decline":
            return self.declined(turn)
        how = option.details_as(Approach)
        side, story = enter(turn, self._plan(turn.state, how), how)
        asked = replace(self, actor=side, stage="third")
        turn.outcome(asked.tested.key)
        return asked.telling(*story).go_on(turn)

    def declined(self, turn: Turn) -> Self | None:
        """A challenge then lands, with no chance to pay it off. A test is merely not tried."""
        who = self.actor.who
        wins = (Win(by=None, over=(who,)),) if self.resisting and self.punishes else ()
        told = self.telling(Line(who=who, what=msg("drd2-declines")))
        return replace(told, stage="consequence", wins=wins).go_on(turn)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb == "roll":
            return forecast_test(self._plan(state, option.details_as(Approach)))
        return super().forecast(state, option, seat)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        if isinstance(how := option.details, Approach):
            return attempt_price(state, self._plan(state, how), how)
        return super().price_tag(state, option, seat)

    def report(self, state: State, seat: Seat) -> Report:
        """It says why, if there is no way to roll."""
        report = super().report(state, seat)
        if (
            self.stage == "ready"
            and cards.is_open(state, self.actor.who, seat)
            and not any(self._rolls(state))
        ):
            try:
                self._plan(state, Approach(skill=self.actor.way.key))
            except Refusal as refusal:
                return replace(report, lines=(*report.lines, refusal.message))
        return report

    def is_laden(self, way: Way) -> bool:
        return self.laden or way.laden

    def _roll_option(self, state: State, key: str, how: Approach, side: Side) -> Option:
        label = cards.costing(state, side, roll_label(side), side.outlay, how.scar)
        return Option(side.who, key, label, waits=True, details=how)

    def _plan(self, state: State, how: Approach) -> Side:
        character, asked = state.get(Character, self.actor.who), self.actor.way
        way = asked if self.fixed else find_way(character, how.skill)
        way = replace(way, laden=self.is_laden(way), reserved=way.reserved or asked.reserved)
        unprotected = how.unprotected or self.unprotected
        how = replace(how, attribute=asked.attribute, finish=False, unprotected=unprotected)
        given = Circumstances(difficulty=self.difficulty)
        return plan(state, character, way_for(character, how, way), how, given)


def roll_label(side: Side) -> Words:
    skill = joined([side.way.label, signed(side.way.bonus)], " ")
    return joined([skill, word("presne")]) if "presne" in side.maneuvers else skill


class Trial(Asked):
    """A test or a challenge that the GM calls for. The `environment`'s comes before a round's actions."""

    challenge: bool
    what: Label = ""
    environment: bool = False

    @property
    def punishes(self) -> bool:
        return True

    @property
    def holds_turn(self) -> bool:
        return self.environment

    @property
    def resisting(self) -> bool:
        return self.challenge

    @property
    def rewards(self) -> bool:
        return not self.challenge

    def slugs(self) -> tuple[str, ...]:
        return ("challenge" if self.challenge else "test",)

    def title(self, state: State, seat: Seat) -> Words:
        kind = msg("drd2-rule-challenge") if self.challenge else msg("drd2-rule-test")
        name = cards.name_of(state, self.actor.who, seat)
        heading = msg("drd2-trial", name=name, kind=kind, attribute=word(self.actor.way.attribute))
        return joined([heading, self.what], " · ") if self.what else heading


def heroes_among(state: State, seat: Seat, ids: tuple[str, ...]) -> list[Hero]:
    """The heroes named, or else all who are here."""
    if not (found := [state.target(Hero, each, seat) for each in dict.fromkeys(ids)] or state.present(Hero)):
        raise Refusal(msg("error-nobody"))
    return found


def chosen(state: State, seat: Seat, ids: tuple[str, ...]) -> Sequence[Character]:
    """The characters named, or else all the heroes who are here. One who is out can roll for nothing."""
    if not ids:
        if standing := [hero for hero in state.present(Hero) if not hero.out]:
            return standing
        raise Refusal(msg("error-nobody"))
    found = [state.target(Character, each, seat) for each in dict.fromkeys(ids)]
    for character in found:
        if character.out:
            raise Refusal(msg("drd2-error-out", name=character.name), rule="clash")
    return found


def names(characters: Sequence[Character], seat: Seat) -> Words:
    return joined([character.name_for(seat) for character in characters])


class AskRoll(GmCommand):
    """Ask some characters, or all the heroes, for a test or a challenge. It does not use their initiative.

    With a `profession` only that one gives a bonus, and a `reserved` skill is impossible without it.
    `skilled` says whether a creature's characteristic covers the roll. Left out, it covers a general skill
    (but for a network's), and a reserved one only if the creature has an activity of that profession.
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
        chosen(state, seat, self.who)

    def run(self, turn: Turn) -> None:
        asked = chosen(turn.state, turn.seat, self.who)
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
                turn.add(character, Character.threat, self.threat - character.threat)
            fixed = self._fixed_way(character)
            way = fixed or waiting_side(character, self.attribute).way
            trial = Trial(
                actor=Side(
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
            start(turn, trial)

    def _covers(self, creature: Creature) -> bool:
        if self.skilled is not None:
            return self.skilled
        practised = self.profession and any(
            each.profession == self.profession for each in creature.activities
        )
        return bool(practised) or not (self.reserved or creature.network)

    def _fixed_way(self, character: Character) -> Way | None:
        """Nothing, where the roller may choose among its own ways."""
        if isinstance(character, Creature):
            covers = self._covers(character)
            usual = covers != character.network and not (self.profession or self.reserved)
            return None if usual else creature_way(character, self.attribute, skilled=covers)
        if isinstance(character, Hero) and self.profession:
            return profession_way(character, self.profession)
        return None
