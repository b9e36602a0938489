"""A roll that stays open for rerolls and help, until its maker accepts it."""

from collections.abc import Iterator
from typing import Self

from stolik.core import (
    GM,
    ONLOOKER,
    Cost,
    Data,
    Die,
    Forecast,
    Id,
    OpenRoll,
    Option,
    Outcome,
    Report,
    Seat,
    State,
    Turn,
    Words,
    Working,
    msg,
    replace,
)
from stolik.games.vazhno.characters import Ally, Hero, Mover
from stolik.games.vazhno.complications import complicate, meaning
from stolik.games.vazhno.efforts import Effort, Intent, check_effort, line_choices, price_of, reckon, use_up
from stolik.games.vazhno.reckoning import Reckoning
from stolik.games.vazhno.results import carry_out
from stolik.games.vazhno.steps import (
    OUTCOMES,
    Footing,
    Pair,
    die_to_lend,
    helped_total,
    judge,
    judged_help,
    judged_roll,
    keep_two,
    mark_kept,
)


class Throw(Data):
    dice: tuple[Die, ...]
    kept: Pair


class Help(Data):
    """`face` is the die that the helper lends, or 0 after a failure."""

    helper: Id
    face: int


def throw(turn: Turn, footing: Footing) -> Throw:
    kept, dice = turn.roll(keep_two, footing.level, footing.edge)
    return Throw(dice=() if turn.quiet else mark_kept(dice, kept, footing.edge), kept=kept)


class Attempt(OpenRoll):
    """The last of `throws` stands. `spent` counts every token that went into it."""

    intent: Intent
    reckoning: Reckoning
    throws: tuple[Throw, ...]
    helps: tuple[Help, ...] = ()
    spent: int = 0

    @property
    def kept(self) -> Pair:
        return self.throws[-1].kept

    @property
    def lent(self) -> int:
        return max([given.face for given in self.helps], default=0)

    @property
    def outcome(self) -> Outcome:
        return judge(helped_total(self.kept, self.lent), self.reckoning.footing.reading)

    def options(self, state: State) -> Iterator[Option]:
        actor = state.get(Mover, self.intent.actor)
        if not state.on_stage(actor):
            yield Option(GM, "accept", final=True)
            return
        yield Option(actor.id, "accept", final=True)
        if self.reckoning.footing.reading == "partial":
            return
        if not actor.unconscious:
            label = msg("vazhno-reroll-last") if actor.tokens == 1 else None
            yield Option(actor.id, "reroll", label, Cost(actor.id, Mover.tokens, 1))
        for helper in self._helpers(state):
            for key, line, effort in line_choices(helper):
                label = msg("vazhno-with-line", what=msg("vazhno-move-help"), line=line)
                yield Option(helper.id, f"help:{key}", label, chip_in=True, details=effort)

    def _helpers(self, state: State) -> list[Mover]:
        if self.intent.move == "help":
            return []
        busy = [self.intent.actor, *[who for who, key in self.answers if key.startswith("help:")]]
        movers = [*state.seen(Hero, ONLOOKER), *state.seen(Ally, ONLOOKER)]
        return [mover for mover in movers if mover.can_move and mover.id not in busy]

    def _help_by(self, helper: str) -> Intent:
        return Intent(actor=helper, move="help", targets=(self.intent.actor,))

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.verb == "accept":
            self._stand(turn)
            return None
        if option.verb == "reroll":
            throws = (*self.throws, throw(turn, self.reckoning.footing))
            rerolled = replace(self, throws=throws, spent=self.spent + 1)
            turn.outcome(rerolled.outcome.key)
            return rerolled
        intent, effort = self._help_by(option.who), option.details_as(Effort)
        check_effort(turn.state, intent, effort, turn.seat)
        helping = begin(turn, intent, effort, under=self)
        turn.outcome(replace(self, helps=(*self.helps, helping.as_help())).outcome.key)
        return self

    def as_help(self) -> Help:
        return Help(helper=self.intent.actor, face=die_to_lend(self.kept, self.reckoning.footing.reading))

    def _stand(self, turn: Turn) -> None:
        outcome = self.outcome
        turn.log(self)
        if helped := turn.state.maybe(Attempt, self.parent):
            turn.set(helped, Attempt.helps, (*helped.helps, self.as_help()))
        carry_out(turn, self.intent, outcome)
        complicate(turn, self.intent, outcome)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        footing = self.reckoning.footing
        if option.verb == "reroll":
            return Forecast(judged_roll, (footing, self.lent), OUTCOMES)
        if option.verb == "help":
            helper = reckon(state, self._help_by(option.who), option.details_as(Effort)).footing
            return Forecast(judged_help, (helper, self.kept, self.lent, footing.reading), OUTCOMES)
        return None

    def report(self, state: State, seat: Seat) -> Report:
        actor = state.get(Mover, self.intent.actor)
        reckoning = self.reckoning if not actor.hidden or actor.run_by(seat) else self.reckoning.unnamed()
        *sums, last = reckoning.workings(self.throws[-1].dice, sum(self.kept))
        rerolled = [
            Working(title=msg("vazhno-rerolled"), dice=tuple(replace(die, kept=False) for die in old.dice))
            for old in self.throws[:-1]
        ]
        helped = self._helped_workings(state, seat)
        remarks: list[Words] = [*reckoning.remarks(helped_total(self.kept, self.lent))]
        remarks.append(meaning(self.intent.move, self.outcome))
        if self.spent:
            remarks.append(msg("vazhno-tokens-spent", tokens=self.spent))
            if not actor.tokens and not actor.unconscious:
                remarks.append(msg("vazhno-last-token"))
        return Report(
            title=self.intent.title(state, seat),
            workings=(*sums, *rerolled, replace(last, outcome=None) if helped else last, *helped),
            lines=tuple(remarks),
            rules=self._rules(),
        )

    def _helped_workings(self, state: State, seat: Seat) -> list[Working]:
        if not self.lent:
            return []
        best = next(given for given in self.helps if given.face == self.lent)
        low, high = self.kept
        dice = (Die(6, low, low >= best.face), Die(6, high), Die(6, best.face, best.face > low, "extra"))
        title = msg("vazhno-lent-by", name=state.get(Mover, best.helper).name_for(seat))
        return [
            Working(title=title, dice=dice, total=helped_total(self.kept, best.face), outcome=self.outcome)
        ]

    def _rules(self) -> tuple[str, ...]:
        used = {
            f"move-{self.intent.move}": self.intent.move != "act",
            "token-amplify": self.intent.amplified,
            "token-reroll": len(self.throws) > 1,
        }
        helped = ("move-help",) if self.helps else ()
        return (*[slug for slug, applies in used.items() if applies], *helped, *self.reckoning.rules())


def begin(turn: Turn, intent: Intent, effort: Effort, *, under: Attempt | None = None) -> Attempt:
    """Pay for a move, roll it, and leave it open."""
    reckoning = reckon(turn.state, intent, effort)
    use_up(turn, intent, effort)
    throws = (throw(turn, reckoning.footing),)
    attempt = Attempt(intent=intent, reckoning=reckoning, throws=throws, spent=price_of(intent, effort))
    return turn.open(attempt, under=under)
