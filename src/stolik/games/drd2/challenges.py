"""Rolls that somebody is asked for: tests and challenges."""

from collections.abc import Iterator, Sequence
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
    Seat,
    State,
    Turn,
    Words,
    joined,
    msg,
    replace,
    signed,
)
from stolik.games.drd2 import cards, steps
from stolik.games.drd2.attempts import Circumstances, enter, lightest_scar, plan, way_for
from stolik.games.drd2.cards import Line
from stolik.games.drd2.consequences import Win
from stolik.games.drd2.contests import Contest, start
from stolik.games.drd2.records import Character, Hero, can_act
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.standoffs import Stage
from stolik.games.drd2.terms import Attribute, Profession, Small, Threat, word
from stolik.games.drd2.ways import Way, best_ways, find_way, profession_way

Ids = Annotated[tuple[Id, ...], Meta(max_length=40)]


def forecast_test(side: Side) -> Forecast:
    return Forecast(steps.tested, (side.edge, side.way.bonus), (steps.FAILURE, steps.SUCCESS))


def waiting_side(character: Character, attribute: Attribute) -> Side:
    """Stands for a character who has not yet said how it will roll."""
    return Side(who=character.id, way=Way(key=attribute, label=word(attribute), attribute=attribute))


class Asked(Contest):
    """A lone roll that waits for its roller. With `fixed`, the way is not theirs to choose."""

    laden: ClassVar[bool] = False

    stage: Stage = "ready"
    difficulty: int = 0
    fixed: bool = False

    def options(self, state: State) -> Iterator[Option]:
        if self.stage != "ready":
            yield from super().options(state)
            return
        character = state.get(Character, self.actor.who)
        if not can_act(state, character):
            return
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
        yield Option(character.id, "decline", final=True, waits=True)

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

    def _roll_option(self, state: State, key: str, how: Approach, side: Side) -> Option:
        label = cards.costing(state, side, roll_label(side), side.outlay, how.scar)
        return Option(side.who, key, label, waits=True, details=how)

    def _plan(self, state: State, how: Approach) -> Side:
        character, asked = state.get(Character, self.actor.who), self.actor.way
        way = asked if self.fixed else find_way(character, how.skill)
        how = replace(how, attribute=asked.attribute, finish=False, laden=how.laden or self.laden)
        return plan(
            state, character, way_for(character, how, way), how, Circumstances(difficulty=self.difficulty)
        )


def roll_label(side: Side) -> Words:
    skill = joined([side.way.label, signed(side.way.bonus)], " ")
    return joined([skill, word("presne")]) if "presne" in side.maneuvers else skill


class Trial(Asked):
    """A test or a challenge that the GM calls for. The `environment`'s comes before a round's actions."""

    punishes: ClassVar[bool] = True

    challenge: bool
    what: Label = ""
    environment: bool = False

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
    """The characters named, or else all the heroes who are here."""
    return [state.target(Character, each, seat) for each in dict.fromkeys(ids)] or heroes_among(
        state, seat, ()
    )


def names(characters: Sequence[Character], seat: Seat) -> Words:
    return joined([character.name_for(seat) for character in characters])


class AskRoll(GmCommand):
    """Ask some characters, or all the heroes, for a test or a challenge. It does not use their initiative.

    With a `profession` only that one gives a bonus, and a `reserved` skill is impossible without it.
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

    def check(self, state: State, seat: Seat) -> None:
        chosen(state, seat, self.who)

    def run(self, turn: Turn) -> None:
        asked = chosen(turn.state, turn.seat, self.who)
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        turn.amendable("challenge", msg("drd2-rule-challenge"), self.challenge)
        turn.note(
            lambda seat: msg("drd2-asks-roll", names=names(asked, seat), attribute=word(self.attribute))
        )
        for character in asked:
            if self.threat is not None:
                turn.add(character, Character.threat, self.threat - character.threat)
            side = waiting_side(character, self.attribute)
            if self.profession:
                way = profession_way(character, self.profession)
                side = replace(side, way=replace(way, attribute=self.attribute, reserved=self.reserved))
            trial = Trial(
                actor=side,
                challenge=self.challenge,
                what=self.what.strip(),
                difficulty=self.difficulty,
                fixed=self.profession is not None,
            )
            start(turn, trial)
