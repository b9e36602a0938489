"""The level of a roll, from skill dice, doubt, tokens and stacked strengthenings, with the sums shown."""

from functools import cached_property
from typing import Literal

from stolik.core import Data, Die, Message, Outcome, Term, Text, Words, Working, msg, replace
from stolik.games.vazhno.records import MadSuccess
from stolik.games.vazhno.roll.dice import DicePlan
from stolik.games.vazhno.roll.outcome import Reading, outcome_of

MADNESS, GENIUS = -3, 3
LEVELS = ("madness", "risk", "doubt", "normal", "skill", "mastery", "genius")
MOST_SKILL_DICE = 3

Source = Literal["table", "scene", "once", "target", "negative"]


def level_label(level: int) -> Message:
    return msg(f"vazhno-level-{LEVELS[level - MADNESS]}")


def doubt_label(doubt: int) -> Message:
    return level_label(-doubt) if doubt else msg("vazhno-no-doubt")


def skill_dice(words: int) -> int:
    return max(0, min(words - 1, MOST_SKILL_DICE))


class UsedLine(Data):
    words: int
    text: Text = ""

    @property
    def label(self) -> Words:
        return self.text or msg("vazhno-line-of", words=self.words)


class Strengthening(Data):
    """Strengthenings (above 0) or weakenings from one source. A spared negative line does not count."""

    source: Source
    amount: int
    text: Text = ""
    counts: bool = True

    @property
    def term(self) -> Term:
        way = "up" if self.amount > 0 else "down"
        return Term(self.text or msg(f"vazhno-sway-{self.source}-{way}"), self.amount, self.counts)


class RollTerms(Data, dict=True):
    """The terms of one roll. `lines` has the better line first; `bought` is what a token did to madness."""

    lines: tuple[UsedLine, ...] = ()
    doubt: int = 0
    steps: int = 0
    sways: tuple[Strengthening, ...] = ()
    bought: MadSuccess | None = None

    @property
    def lines_strengthen(self) -> bool:
        """A new line does, and so do two lines, but all lines together only once."""
        return len(self.lines) > 1 or (len(self.lines) == 1 and self.lines[0].words == 1)

    @property
    def balance(self) -> int:
        """Strengthenings less weakenings."""
        balance = int(self.lines_strengthen)
        for sway in self.sways:
            balance += sway.amount * sway.counts
        return balance

    @cached_property
    def plan(self) -> DicePlan:
        balance, skill = self.balance, skill_dice(self.lines[0].words) if self.lines else 0
        edge = (balance > 0) - (balance < 0)
        level = max(MADNESS, min(GENIUS, skill + self.steps - self.doubt + balance - edge))
        reading: Reading = "plain"
        if level == MADNESS and self.bought != "lift-cap":
            reading = "partial" if self.bought else "capped"
        return DicePlan(level, edge, reading)

    def unnamed(self) -> "RollTerms":
        """The same terms, without the words of any line: for a character whom the reader cannot see."""
        lines = tuple(replace(line, text="") for line in self.lines)
        return replace(self, lines=lines, sways=tuple(replace(sway, text="") for sway in self.sways))

    def workings(self, dice: tuple[Die, ...], total: int) -> tuple[Working, ...]:
        """The sums that led to these dice, leaving out any with nothing in it, and then the dice."""
        sums = [working for working in (self._edge_working(), self._level_working()) if working.terms]
        return (*sums, Working(dice=dice, total=total, outcome=outcome_of(total, self.plan.reading)))

    def remarks(self, total: int) -> tuple[Words, ...]:
        if self.bought:
            return (msg(f"vazhno-bought-{self.bought}"),)
        capped = outcome_of(total, self.plan.reading) is not outcome_of(total, "plain")
        return (msg("vazhno-capped"),) if capped else ()

    def rules(self) -> tuple[str, ...]:
        level, edge, _ = self.plan
        used = {
            "outcome": True,
            "skill-dice": self.lines and self.lines[0].words > 1,
            "new-line": self.lines and self.lines[0].words == 1,
            "two-lines": len(self.lines) > 1,
            "doubt-dice": self.doubt,
            "token-step": self.steps,
            "strengthened": edge > 0,
            "weakened": edge < 0,
            "stacking": self.lines_strengthen + sum(abs(s.amount) for s in self.sways if s.counts) > 1,
            "negative-lines": any(sway.source == "negative" for sway in self.sways),
            "net-level": self.doubt and (self.lines or self.steps),
            "keep-two": level,
            "madness-cap": level == MADNESS,
            "token-madness": self.bought,
        }
        return tuple(slug for slug, applies in used.items() if applies)

    def _edge_working(self) -> Working:
        terms = [sway.term for sway in self.sways]
        if self.lines_strengthen:
            slug = "two-lines" if len(self.lines) > 1 else "new-line"
            terms.insert(0, Term(msg(f"vazhno-rule-{slug}"), 1))
        edge = self.plan.edge
        key = ("even", "better", "worse")[edge]
        return Working(terms=tuple(terms), outcome=Outcome(key, msg(f"vazhno-edge-{key}")))

    def _level_working(self) -> Working:
        level, edge, _ = self.plan
        terms = [Term(line.label, skill_dice(line.words), not place) for place, line in enumerate(self.lines)]
        others = (
            (msg("vazhno-counter-tokens"), self.steps),
            (msg("vazhno-stacked-up" if edge > 0 else "vazhno-stacked-down"), self.balance - edge),
            (doubt_label(self.doubt), -self.doubt),
        )
        terms += [Term(label, steps) for label, steps in others if steps]
        said = msg("vazhno-rolled-at", level=level_label(level))
        outcome = Outcome(LEVELS[level - MADNESS], said)
        return Working(title=msg("vazhno-extra-dice"), terms=tuple(terms), outcome=outcome)


def strengthenings(source: Source, strengthened: int, weakened: int) -> tuple[Strengthening, ...]:
    return tuple(
        [Strengthening(source=source, amount=amount) for amount in (strengthened, -weakened) if amount]
    )
