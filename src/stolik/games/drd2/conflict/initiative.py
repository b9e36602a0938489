"""Initiative: the roll that sets a round's order, and rychle."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from stolik.core import (
    GM,
    Applied,
    Data,
    Die,
    Forecast,
    Found,
    Id,
    Option,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    by_identity,
    carry_out,
    has_rules,
    keep_only,
    msg,
    replace,
)
from stolik.games.drd2.abilities import triggers
from stolik.games.drd2.abilities.tags import ask
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.challenges import TestOrChallenge
from stolik.games.drd2.actions.costs.refunds import refund_from_story
from stolik.games.drd2.actions.dice import Pair, roll_two, third_die, total, total_with_third
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import waiting_side
from stolik.games.drd2.characters.presence import participants, seat_behind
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


class Haste(NamedTuple):
    """How a character stands towards rychle, with the rules that make it `free` or give `mastery`."""

    slow: bool
    free: Applied | None
    mastery: Applied | None
    possible: bool

    @property
    def goes_without_saying(self) -> bool:
        """Whether it takes nothing at all, so that the plain roll has it."""
        return self.possible and self.free is not None and not (self.free.rule.cost or self.free.rule.uses)

    def rules(self, *, late: bool) -> list[Applied]:
        needed = (self.free, self.mastery if late else None)
        return list({each.key: each for each in needed if each}.values())

    def price(self, state: State, character: Character, *, late: bool) -> list[Term]:
        fees = [term for each in self.rules(late=late) for term in each.price(state)]
        return fees if self.free else [*shares(character, "soul", 1), *fees]

    def label(self, character: Character, *, late: bool) -> Words:
        name = word("velmi-rychle" if late else "rychle")
        if self.free:
            return msg("drd2-free-by", maneuver=name, source=self.free.name)
        return msg("drd2-costing", what=name, paid=amounts(shares(character, "soul", 1)))


_NO_RULES = Haste(slow=False, free=None, mastery=None, possible=False)
"""Enough for the dice, where it no longer matters whether rychle could be paid for."""


def _haste(state: State, character: Character, seat: Seat | None) -> Haste:
    slow, free, mastery = _haste_by(ask(state, character, "initiative", seat=seat).applied)
    paid = free is not None or can_pay(state, character, "soul", 1)
    return Haste(slow, free, mastery, paid and not slow and not quick_game(state))


@by_identity
def _haste_by(rules: tuple[Applied, ...]) -> tuple[bool, Applied | None, Applied | None]:
    found = Found(rules)

    def cheapest(deed: str) -> Applied | None:
        having = [each for each, _ in found.deeds(deed)]
        return min(having, key=lambda each: (each.rule.cost, each.rule.uses > 0), default=None)

    return found.has("slowly"), cheapest("free-swiftly"), cheapest("very-swiftly")


def known_haste(state: State, character: Character) -> Haste:
    return _haste(state, character, seat_behind(character))


class Initiative(RoundRoll):
    holds_turn = True

    round: int
    throws: tuple[InitiativeDice, ...] = ()
    story: tuple[StoryLine, ...] = ()

    def options(self, state: State) -> Iterator[Option]:
        thrown = {throw.who: throw for throw in self.throws}
        waiting = self._waiting(state)
        together = len([c for c in waiting if c.seat is None and c.id not in thrown]) > 1
        if together:
            yield Option(GM, "roll-mine", chip_in=True, final=True)
        yield Option(GM, "roll-rest", chip_in=bool(waiting), primary=not waiting)
        # The last answer settles the order, and its price must not pass to the environment's rolls.
        last = len(waiting) == 1
        for character in waiting:
            if (who := character.id) in thrown:
                if (haste := known_haste(state, character)).possible:
                    yield Option(who, "hasten", haste.label(character, late=True), final=last, primary=False)
                yield Option(who, "keep", final=True, waits=True)
                continue
            yield Option(who, "initiative", waits=True, primary=not (together and character.seat is None))
            haste = known_haste(state, character)
            if haste.possible and not (haste.mastery or haste.goes_without_saying):
                yield Option(who, "rychle", haste.label(character, late=False), final=last, primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        if option.verb not in ("initiative", "rychle", "hasten"):
            return ()
        character = state.get(Character, option.who)
        if option.verb == "initiative":
            slowing = ask(state, character, "initiative", seat=seat).deeds("slowly")
            return [term for each, _ in slowing for term in each.price(state)]
        return _haste(state, character, seat).price(state, character, late=option.verb == "hasten")

    def on_cancelled(self, turn: Turn) -> None:
        if self.refundable is None:
            refund_from_story(turn, self.story)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        initiative, thrown = self, [throw.who for throw in self.throws]
        if option.who == GM:
            everybody = option.verb == "roll-rest"
            for character in participants(turn.state):
                if character.id not in thrown and (everybody or character.seat is None):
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
            haste = _haste(state, state.get(Character, option.who), seat)
            hurried = option.verb == "rychle" or haste.goes_without_saying
            return Forecast(total, (-1 if haste.slow else int(hurried), 0))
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

    def _paying(self, turn: Turn, character: Character, *, late: bool) -> Self:
        haste = known_haste(turn.state, character)
        line = StoryLine(who=character.id, what=word("rychle"))
        if not haste.free:
            paid = msg("drd2-paid-for", paid=pay(turn, character, "soul", 1), what=word("rychle"))
            line = payment_line(character.id, paid)
        carry_out(turn, Found(tuple(haste.rules(late=late))))
        return replace(self, story=(*self.story, line))

    def _throw(self, turn: Turn, character: Character, hurried: bool) -> Self:
        haste = (
            _haste(turn.state, character, None)
            if has_rules(turn.state, character, "initiative")
            else _NO_RULES
        )
        hurried = hurried or haste.goes_without_saying
        initiative = self._paying(turn, character, late=False) if hurried else self
        for each, _ in ask(turn.state, character, "initiative").deeds("slowly") if haste.slow else ():
            carry_out(turn, each)
        edge = -1 if haste.slow else int(hurried)
        pair, dice = roll_two(turn, character.id, edge, lambda: self._purpose(character))
        turn.outcome(sum(pair))
        undecided = not hurried and haste.mastery is not None and haste.possible
        throw = InitiativeDice(who=character.id, pair=pair, dice=dice, open=undecided)
        return replace(initiative, throws=(*self.throws, throw))

    def _decide(self, turn: Turn, character: Character, hurried: bool) -> Self:
        (old,) = [throw for throw in self.throws if throw.who == character.id]
        initiative, new = self, replace(old, open=False)
        if hurried:
            initiative = self._paying(turn, character, late=True)
            with turn.dice_of(character.id, self._purpose(character)):
                pair, die = turn.roll(third_die, old.pair)
            turn.outcome(sum(pair))
            new = replace(new, pair=pair, dice=old.dice + die)
        return replace(initiative, throws=tuple([new if throw is old else throw for throw in self.throws]))

    def _set_order(self, turn: Turn) -> None:
        """The higher sum goes first, then the higher die, and then a lot decides."""
        level: dict[Pair, list[InitiativeDice]] = {}
        for throw in self.throws:
            level.setdefault(throw.pair, []).append(throw)
        order, story = [], list(self.story)
        for pair in sorted(level, key=lambda pair: (sum(pair), pair[0]), reverse=True):
            tied = level[pair]
            while len(tied) > 1:
                drawn = [turn.state.get(Character, throw.who) for throw in tied]
                order.append(first := tied.pop(drawn.index(turn.draw(drawn))))
                story.append(StoryLine(who=first.who, what=msg("drd2-first-by-lot")))
            order += tied
        for place, throw in enumerate(order, 1):
            footing = RoundStatus(initiative=sum(throw.pair), place=place)
            turn.set(turn.state.get(Character, throw.who), Character.footing, footing)
        turn.log(replace(self, throws=tuple(order), story=tuple(story)))
        _let_environment_act(turn)
        triggers.on_all(turn, "round")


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
