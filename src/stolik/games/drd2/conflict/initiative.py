"""Initiative: the roll that sets a round's order, and rychle."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Self

from stolik.core import (
    GM,
    Data,
    Die,
    Forecast,
    Id,
    Option,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    keep_only,
    msg,
    replace,
)
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.challenges import TestOrChallenge
from stolik.games.drd2.actions.dice import Pair, keep_two, third_die, total, total_with_third
from stolik.games.drd2.actions.refunds import refund_from_story
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import waiting_side
from stolik.games.drd2.characters.presence import participants
from stolik.games.drd2.characters.resources import amounts, can_pay, pay, shares
from stolik.games.drd2.characters.sheets import Character, Hero, RoundStatus
from stolik.games.drd2.conflict.turns import RoundRoll
from stolik.games.drd2.records import conflict_of, quick_game
from stolik.games.drd2.terms import word


class InitiativeDice(Data):
    """A character's initiative dice. While `open`, they may still get a third."""

    who: Id
    pair: Pair
    dice: tuple[Die, ...]
    open: bool = False


def _slow(character: Character) -> bool:
    return any(effect.grants == "pomalu" for effect in character.effects)


def _may_hurry(state: State, character: Character) -> bool:
    return not quick_game(state) and not _slow(character) and can_pay(state, character, "soul", 1)


def _is_swift(character: Character) -> bool:
    return any(ability.mistrovstvi == "rychle" for ability in character.abilities)


class Initiative(RoundRoll):
    holds_turn = True

    round: int
    throws: tuple[InitiativeDice, ...] = ()
    story: tuple[StoryLine, ...] = ()

    def options(self, state: State) -> Iterator[Option]:
        thrown = {throw.who: throw for throw in self.throws}
        waiting = self._waiting(state)
        together = sum(c.seat is None and c.id not in thrown for c in waiting) > 1
        if together:
            yield Option(GM, "roll-mine", chip_in=True, final=True)
        yield Option(GM, "roll-rest", chip_in=bool(waiting), primary=not waiting)
        # The last answer settles the order, and its price must not pass to the environment's rolls.
        last = len(waiting) == 1
        for character in waiting:
            who, paid = character.id, amounts(shares(character, "soul", 1))
            if who in thrown:
                if _may_hurry(state, character):
                    label = msg("drd2-costing", what=word("velmi-rychle"), paid=paid)
                    yield Option(who, "hasten", label, final=last, primary=False)
                yield Option(who, "keep", final=True, waits=True)
                continue
            yield Option(who, "initiative", waits=True, primary=not (together and character.seat is None))
            if not _is_swift(character) and _may_hurry(state, character):
                label = msg("drd2-costing", what=word("rychle"), paid=paid)
                yield Option(who, "rychle", label, final=last, primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        hurries = option.verb in ("rychle", "hasten")
        return shares(state.get(Character, option.who), "soul", 1) if hurries else ()

    def on_cancelled(self, turn: Turn) -> None:
        if self.refundable is None:
            refund_from_story(turn, self.story)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        initiative, thrown = self, [throw.who for throw in self.throws]
        if option.who == GM:
            for character in self._waiting(turn.state):
                if character.id not in thrown and (option.verb == "roll-rest" or character.seat is None):
                    initiative = initiative._throw(turn, character, hurried=False)
        elif option.who in thrown:
            initiative = self._decide(turn, turn.state.get(Character, option.who), option.verb == "hasten")
        else:
            initiative = self._throw(turn, turn.state.get(Character, option.who), option.verb == "rychle")
        if option.verb != "roll-rest" and initiative._waiting(turn.state):
            return initiative
        initiative._set_order(turn)
        return None

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb == "hasten":
            (pair,) = [throw.pair for throw in self.throws if throw.who == option.who]
            return Forecast(total_with_third, (pair, 0))
        if option.verb in ("initiative", "rychle"):
            edge = -1 if _slow(state.get(Character, option.who)) else int(option.verb == "rychle")
            return Forecast(total, (edge, 0))
        return None

    def report(self, state: State, seat: Seat) -> Report:
        workings = [
            Working(
                title=reports.name_of(state, t.who, seat), dice=keep_only(t.dice, t.pair), total=sum(t.pair)
            )
            for t in self.throws
        ]
        return Report(
            title=msg("drd2-initiative", round=self.round),
            workings=tuple(workings),
            lines=tuple([reports.line_for(state, line, seat) for line in self.story]),
            rules=("round", "rychle"),
        )

    def _waiting(self, state: State) -> list[Character]:
        done = [throw.who for throw in self.throws if not throw.open]
        return [character for character in participants(state) if character.id not in done]

    def _purpose(self, character: Character) -> Words:
        return msg("about", name=character.name, what=msg("drd2-initiative", round=self.round))

    def _paying(self, turn: Turn, character: Character) -> Self:
        paid: Words = msg("drd2-paid-for", paid=pay(turn, character, "soul", 1), what=word("rychle"))
        return replace(self, story=(*self.story, payment_line(character.id, paid)))

    def _throw(self, turn: Turn, character: Character, hurried: bool) -> Self:
        initiative = self._paying(turn, character) if hurried else self
        with turn.dice_of(character.id, self._purpose(character)):
            pair, dice = turn.roll(keep_two, -1 if _slow(character) else int(hurried))
        turn.outcome(sum(pair))
        undecided = _is_swift(character) and _may_hurry(turn.state, character)
        throw = InitiativeDice(who=character.id, pair=pair, dice=dice, open=undecided)
        return replace(initiative, throws=(*self.throws, throw))

    def _decide(self, turn: Turn, character: Character, hurried: bool) -> Self:
        (old,) = [throw for throw in self.throws if throw.who == character.id]
        initiative, new = self, replace(old, open=False)
        if hurried:
            initiative = self._paying(turn, character)
            with turn.dice_of(character.id, self._purpose(character)):
                pair, die = turn.roll(third_die, old.pair)
            turn.outcome(sum(pair))
            new = replace(new, pair=pair, dice=old.dice + die)
        return replace(initiative, throws=tuple([new if throw is old else throw for throw in self.throws]))

    def _set_order(self, turn: Turn) -> None:
        """The higher sum goes first, then the higher die, and then a lot decides."""
        throws, story = {throw.who: throw for throw in self.throws}, list(self.story)
        order: list[InitiativeDice] = []
        ranked = sorted(self.throws, key=lambda throw: (-sum(throw.pair), -throw.pair[0]))
        for _, level in groupby(ranked, key=lambda throw: throw.pair):
            tied = [turn.state.get(Character, throw.who) for throw in level]
            while len(tied) > 1:
                tied.remove(first := turn.draw(tied))
                order.append(throws[first.id])
                story.append(StoryLine(who=first.id, what=msg("drd2-first-by-lot")))
            order.append(throws[tied[0].id])
        for place, throw in enumerate(order, 1):
            footing = RoundStatus(initiative=sum(throw.pair), place=place)
            turn.set(turn.state.get(Character, throw.who), Character.footing, footing)
        turn.log(replace(self, throws=tuple(order), story=tuple(story)))
        _let_environment_act(turn)


def _let_environment_act(turn: Turn) -> None:
    conflict = conflict_of(turn.state)
    for hero in participants(turn.state) if conflict.hazard else ():
        if isinstance(hero, Hero):
            trial = TestOrChallenge(
                actor=waiting_side(hero, conflict.hazard_attribute),
                challenge=True,
                what=conflict.hazard,
                environment=True,
                laden=conflict.hazard_laden,
                unprotected=conflict.hazard_unprotected,
            )
            turn.open(trial)
