"""Quick rolls: a test and a clash with no table, for the command line and the odds page."""

from typing import ClassVar, Literal

from stolik.core import (
    BadInput,
    Dice,
    Die,
    Modifier,
    Outcome,
    QuickRoll,
    Report,
    Result,
    Rolled,
    Term,
    Words,
    Working,
    keep_only,
    msg,
    replace,
)
from stolik.games.drd2.actions.dice import LOSE, TARGET, WIN, Decider, Pair, keep_two, outcome_of, prevail

Clashed = tuple[Pair, Pair, bool, Decider]

_INITIATIVE = {"mine": 1, "equal": 0, "theirs": -1}
_EDGE_RULES = {1: ("presne",), 0: (), -1: ("penalties",)}


def _edge(presne: bool, nepresne: bool) -> int:
    if presne and nepresne:
        raise BadInput(msg("drd2-error-presne-and-nepresne"))
    return presne - nepresne


def _sum(
    dice: tuple[Die, ...], pair: Pair, bonus: int, title: Words = "", outcome: Outcome | None = None
) -> Working:
    terms = (Term(msg("drd2-bonus"), bonus),) if bonus else ()
    kept = keep_only(dice, pair)
    return Working(title=title, dice=kept, terms=terms, total=sum(pair) + bonus, outcome=outcome)


class QuickTest(QuickRoll[Pair]):
    verb: ClassVar[str] = "test"
    outcomes: ClassVar[tuple[str, ...]] = ("failure", "success")

    bonus: Modifier = 0
    presne: bool = False
    nepresne: bool = False

    def check(self) -> None:
        _edge(self.presne, self.nepresne)

    def resolve(self, dice: Dice) -> Pair:
        return dice.roll(keep_two, _edge(self.presne, self.nepresne))

    def measure(self, value: Pair) -> str:
        return outcome_of(value, self.bonus).key

    def explain(self, rolled: Rolled[Pair]) -> Result:
        pair, dice = rolled
        outcome = outcome_of(pair, self.bonus)
        working = replace(
            _sum(dice, pair, self.bonus, outcome=outcome), against=Term(msg("drd2-target"), TARGET)
        )
        rules = ("roll", "test", *_EDGE_RULES[_edge(self.presne, self.nepresne)])
        report = Report(title=msg("drd2-rule-test"), workings=(working,), rules=rules)
        return Result(total=sum(pair) + self.bonus, dice=working.dice, report=report, outcome=outcome.key)


class QuickClash(QuickRoll[Clashed]):
    verb: ClassVar[str] = "clash"
    outcomes: ClassVar[tuple[str, ...]] = ("lose", "win")

    bonus: Modifier
    against: Modifier
    presne: bool = False
    nepresne: bool = False
    initiative: Literal["mine", "theirs", "equal"] = "equal"

    def check(self) -> None:
        _edge(self.presne, self.nepresne)

    def resolve(self, dice: Dice) -> Clashed:
        mine = dice.roll(keep_two, _edge(self.presne, self.nepresne))
        theirs = dice.roll(keep_two, 0)
        lead = self.bonus - self.against
        return mine, theirs, *prevail(dice, mine, theirs, lead, _INITIATIVE[self.initiative])

    def measure(self, value: Clashed) -> str:
        return (WIN if value[2] else LOSE).key

    def explain(self, rolled: Rolled[Clashed]) -> Result:
        (mine, theirs, won, decider), dice = rolled
        edge, outcome = _edge(self.presne, self.nepresne), WIN if won else LOSE
        own = 3 if edge else 2
        workings = [
            _sum(dice[:own], mine, self.bonus, msg("drd2-the-actor"), outcome=outcome),
            _sum(dice[own : own + 2], theirs, self.against, msg("drd2-the-opponent")),
        ]
        if decider == "lot":
            workings.append(Working(title=msg("drd2-lot"), dice=dice[-1:]))
        tied = decider != "total"
        report = Report(
            title=msg("drd2-rule-clash"),
            workings=tuple(workings),
            lines=(msg(f"drd2-tie-{decider}"),) if tied else (),
            rules=("roll", "clash", *_EDGE_RULES[edge], *(("tie-break",) if tied else ())),
        )
        fallen = tuple(die for working in workings for die in working.dice)
        return Result(total=sum(mine) + self.bonus, dice=fallen, report=report, outcome=outcome.key)
