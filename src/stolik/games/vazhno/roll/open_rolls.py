"""The three open rolls of a move, each of which can lead to the next.

A `Call` waits for the dice. An `Attempt` holds them, open to a reroll and to help. Its `Complication` is the
GM's cost or move, which may strike back with a new call.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import Self

from stolik.core import (
    GM,
    Cost,
    Forecast,
    Id,
    Option,
    Outcome,
    Paid,
    Report,
    Seat,
    State,
    Term,
    Text,
    Turn,
    Words,
    Working,
    give_back,
    keep_only,
    msg,
    replace,
    translated,
)
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import Mover, strengthen_or_weaken
from stolik.games.vazhno.characters.tokens import harm, token_price
from stolik.games.vazhno.characters.unconscious import pass_out_later
from stolik.games.vazhno.gm_moves.new_pieces import bring_in
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves import helping
from stolik.games.vazhno.player_moves.defence import announce_blow, blow_price, blow_title, land_blow
from stolik.games.vazhno.player_moves.greater_effect import GmText, GreaterEffect
from stolik.games.vazhno.player_moves.rest import BlocksRest, is_busy
from stolik.games.vazhno.player_moves.results import COSTS, apply_result, describe_result, leaves_gm_a_move
from stolik.games.vazhno.roll.dice import DicePlan, Pair, RolledDice, keep_two, mark_kept
from stolik.games.vazhno.roll.effort import Effort, line_choices
from stolik.games.vazhno.roll.intent import Blow, Intent, MoveName, move_label
from stolik.games.vazhno.roll.level import RollTerms, doubt_label
from stolik.games.vazhno.roll.outcome import FAILURE, OUTCOMES, outcome_of


class Call(BlocksRest):
    """A roll that waits to be made. It is answered here in one tap, or by the move's own command."""

    intent: Intent
    opponent: Id | None = None

    def occupies(self, state: State, mover: Mover) -> bool:
        return self.intent.actor == mover.id and self.intent.move != "rest"

    def _must_wait(self, state: State) -> bool:
        return self.intent.move == "rest" and is_busy(state, state.get(Mover, self.intent.actor))

    def options(self, state: State) -> Iterable[Option]:
        mover = state.get(Mover, self.intent.actor)
        if not state.on_stage(mover) or not mover.can_move:
            return ()
        return _ways_to_roll(mover.chooser, mover.lines, self.intent.move == "defend", self._must_wait(state))

    def rule_against(self, state: State, verb: str) -> str:
        return "move-rest" if verb == "roll" and self._must_wait(state) else ""

    def price_tag(self, state: State, option: Option, seat: Seat) -> tuple[Term, ...]:
        mover = state.get(Mover, self.intent.actor)
        if option.verb == "roll":
            return token_price(mover, option.details_as(Effort).price(self.intent))
        return blow_price(mover, (self.intent.blow,)) if option.verb == "suffer" else ()

    def answer(self, turn: Turn, option: Option) -> None:
        if option.key == "suffer":
            land_blow(turn, self.intent.blow, turn.state.get(Mover, self.intent.actor))
        elif option.key == "withdraw":
            self.note_end(turn, "vazhno-withdrawn")
        else:
            effort = option.details_as(Effort)
            effort.check(turn.state, self.intent, turn.seat)
            attempt = start_attempt(turn, self.intent, effort)
            turn.outcome(lambda: attempt.outcome.key)

    def note_end(self, turn: Turn, message_id: str) -> None:
        to = () if self.secret else None
        turn.note(lambda seat: msg(message_id, what=self.title(turn.state, seat)), to=to)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return option.details_as(Effort).forecast(state, self.intent) if option.verb == "roll" else None

    def title(self, state: State, seat: Seat) -> Words:
        name = state.get(Mover, self.intent.actor).name_for(seat)
        if self.intent.move != "defend":
            return msg("vazhno-asks", names=name, move=move_label(self.intent.move))
        return blow_title(self.intent.blow, name, state.maybe(Opponent, self.opponent), seat)

    def report(self, state: State, seat: Seat) -> Report:
        lines = [msg("vazhno-rest-waits" if self._must_wait(state) else "vazhno-pick-line")]
        for attempt in state.all(Attempt):
            if self.id in attempt.intent.covers and not attempt.secret:
                defender = state.get(Mover, attempt.intent.actor)
                lines.append(msg("vazhno-covered", name=defender.name_for(seat)))
        if doubt := self.intent.called_doubt(state):
            lines.append(msg("vazhno-doubt-called", doubt=doubt_label(doubt)))
        rules = ("gm-chance-to-react", "move-defend") if self.intent.move == "defend" else ("skill-dice",)
        return Report(title=self.title(state, seat), lines=tuple(lines), rules=rules)


@lru_cache(maxsize=256)
def _ways_to_roll(who: str, lines: tuple[Line, ...], defending: bool, barred: bool) -> tuple[Option, ...]:
    what = move_label("defend") if defending else msg("vazhno-roll")
    options = []
    for key, line, effort in line_choices(lines):
        label = msg("vazhno-with-line", what=what, line=line)
        options.append(Option(who, f"roll:{key}", label, waits=True, barred=barred, details=effort))
    if defending:
        options.append(Option(who, "suffer", final=True, primary=False))
    # A roll with nothing but chip-ins would be cancelled.
    return (*options, Option(GM, "withdraw", final=True, chip_in=not barred, primary=False))


def threaten(turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None, doubt: int) -> None:
    """Aim a blow, which waits for its target's Defence."""
    announce_blow(turn, mover, blow, opponent)
    intent = Intent(actor=mover.id, move="defend", blow=blow, doubt=doubt)
    turn.open(Call(intent=intent, opponent=opponent.id if opponent else None))


class Attempt(BlocksRest):
    """A rolled move, open to rerolls and help. The last of `throws` stands, and `spent` counts tokens."""

    intent: Intent
    reckoning: RollTerms
    throws: tuple[RolledDice, ...]
    helps: tuple[helping.Help, ...] = ()
    spent: int = 0

    @property
    def kept(self) -> Pair:
        return self.throws[-1].kept

    @property
    def lent(self) -> int:
        return max([given.face for given in self.helps]) if self.helps else 0

    @property
    def outcome(self) -> Outcome:
        low, high = kept = self.throws[-1].kept
        total = helping.helped_total(kept, self.lent) if self.helps else low + high
        return outcome_of(total, self.reckoning.plan.reading)

    @property
    def account(self) -> tuple[Paid, ...]:
        """All that was paid for it. A roll that was saved with no account has only `spent` to go by."""
        if self.refundable is None:
            return (Paid(record=self.intent.actor, counter="tokens", amount=self.spent),)
        return self.refundable

    def occupies(self, state: State, mover: Mover) -> bool:
        return self.intent.actor == mover.id

    def on_cancelled(self, turn: Turn) -> None:
        if not (actor := turn.state.get(Mover, self.intent.actor)).tokens:
            pass_out_later(turn, actor)
        if self.refundable is None:
            give_back(turn, actor, Mover.tokens, self.spent)

    def price_tag(self, state: State, option: Option, seat: Seat) -> tuple[Term, ...]:
        if option.verb == "help":
            price = option.details_as(Effort).price(self._help_by(option.who))
            return token_price(state.get(Mover, option.who), price)
        if option.verb == "accept" and self.intent.move == "defend" and self.outcome is FAILURE:
            return blow_price(state.get(Mover, self.intent.actor), self.intent.blows_at_stake)
        return ()

    def options(self, state: State) -> Iterable[Option]:
        actor = state.get(Mover, self.intent.actor)
        if not state.on_stage(actor):
            return (Option(GM, "accept", final=True),)
        dice_matter = self.reckoning.plan.reading != "partial"
        own = _own_options(actor.chooser, actor.id, dice_matter and not actor.unconscious, actor.tokens == 1)
        return chain(own, self._offers_of_help(state)) if dice_matter and self.intent.move != "help" else own

    def _offers_of_help(self, state: State) -> Iterator[Option]:
        tried = [who for who, key in self.answers if key.startswith("help:")]
        for helper in helping.possible_helpers(state, (self.intent.actor, *tried)):
            yield from _ways_to_help(helper.id, helper.lines)

    def _help_by(self, helper: str) -> Intent:
        return Intent(actor=helper, move="help", targets=(self.intent.actor,))

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.key == "accept":
            self._stand(turn)
            return None
        if option.verb == "reroll":
            throws = (*self.throws, _roll_dice(turn, self.intent, self.reckoning.plan))
            rerolled = replace(self, throws=throws, spent=self.spent + 1, refundable=self.account)
            turn.outcome(rerolled.outcome.key)
            return rerolled
        intent, effort = self._help_by(option.who), option.details_as(Effort)
        effort.check(turn.state, intent, turn.seat)
        helpers_roll = start_attempt(turn, intent, effort, under=self)
        turn.outcome(replace(self, helps=(*self.helps, helpers_roll.as_help())).outcome.key)
        return replace(self, refundable=self.account)

    def as_help(self) -> helping.Help:
        face = helping.die_to_lend(self.kept, self.reckoning.plan.reading)
        return helping.Help(helper=self.intent.actor, face=face)

    def _stand(self, turn: Turn) -> None:
        intent, outcome = self.intent, self.outcome
        turn.log(self)
        if not (actor := turn.state.get(Mover, intent.actor)).tokens:
            pass_out_later(turn, actor)
        if self.parent and (helped := turn.state.maybe(Attempt, self.parent)):
            turn.set(helped, Attempt.helps, (*helped.helps, self.as_help()))
            # A helper's roll is worth nothing if the roll that it joined is cancelled.
            turn.set(helped, Attempt.refundable, (*helped.account, *self.account))
        apply_result(turn, actor, intent, outcome)
        if intent.amplified and outcome is not FAILURE:
            self._hold_off_covered(turn)
            if intent.buys_greater_effect:
                token = Paid(record=intent.actor, counter="tokens", amount=1)
                turn.open(GreaterEffect(intent=intent, refundable=(token,)))
        if leaves_gm_a_move(intent.move, outcome):
            turn.open(Complication(intent=intent, failed=outcome is FAILURE))

    def _hold_off_covered(self, turn: Turn) -> None:
        for call in turn.state.all(Call):
            if call.id in self.intent.covers:
                call.note_end(turn, "vazhno-held-off")
                turn.drop(call)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        plan = self.reckoning.plan
        if option.verb == "reroll":
            return Forecast(helping.rerolled_outcome, (plan, self.lent), OUTCOMES)
        if option.verb == "help":
            helper = option.details_as(Effort).terms(state, self._help_by(option.who)).plan
            return Forecast(helping.helped_outcome, (helper, self.kept, self.lent, plan.reading), OUTCOMES)
        return None

    def report(self, state: State, seat: Seat) -> Report:
        actor = state.get(Mover, self.intent.actor)
        terms = self.reckoning if not actor.hidden or actor.run_by(seat) else self.reckoning.unnamed()
        *older, latest = self.throws
        *sums, last = terms.workings(latest.dice, sum(self.kept))
        earlier = [Working(title=msg("vazhno-rerolled"), dice=keep_only(t.dice, ())) for t in older]
        best = [given for given in self.helps if given.face and given.face == self.lent][:1]
        helped = [helping.help_working(state, seat, self.kept, given, self.outcome) for given in best]
        remarks: list[Words] = [*terms.remarks(helping.helped_total(self.kept, self.lent))]
        remarks += describe_result(state, self.intent, self.outcome, seat)
        if self.spent:
            remarks.append(msg("vazhno-tokens-spent", tokens=self.spent))
            if not actor.tokens and not actor.unconscious:
                remarks.append(msg("vazhno-last-token"))
        return Report(
            title=self.intent.title(state, seat),
            workings=(*sums, *earlier, replace(last, outcome=None) if helped else last, *helped),
            lines=tuple(remarks),
            rules=self._rules(),
        )

    def _rules(self) -> tuple[str, ...]:
        used = {
            f"move-{self.intent.move}": self.intent.move != "act",
            "token-amplify": self.intent.amplified,
            "token-reroll": len(self.throws) > 1,
        }
        helped = ("move-help",) if self.helps else ()
        return (*[slug for slug, applies in used.items() if applies], *helped, *self.reckoning.rules())


@lru_cache(maxsize=256)
def _own_options(who: str, actor: str, may_reroll: bool, last_token: bool) -> tuple[Option, ...]:
    label = msg("vazhno-reroll-last") if last_token else None
    reroll, accept = (
        Option(who, "reroll", label, Cost(actor, Mover.tokens, 1)),
        Option(who, "accept", final=True),
    )
    return (reroll, accept) if may_reroll else (accept,)


@lru_cache(maxsize=256)
def _ways_to_help(helper: str, lines: tuple[Line, ...]) -> tuple[Option, ...]:
    options = []
    for key, line, effort in line_choices(lines):
        label = msg("vazhno-with-line", what=msg("vazhno-move-help"), line=line)
        options.append(Option(helper, f"help:{key}", label, chip_in=True, details=effort))
    return tuple(options)


def _roll_dice(turn: Turn, intent: Intent, plan: DicePlan) -> RolledDice:
    if turn.source.real:
        with turn.dice_of(intent.actor, move_label(intent.move)):
            kept, dice = turn.roll(keep_two, plan.level, plan.edge)
    else:
        kept, dice = turn.roll(keep_two, plan.level, plan.edge)
    return _unseen(kept) if turn.quiet else RolledDice(dice=mark_kept(dice, kept, plan.edge), kept=kept)


@cache
def _unseen(kept: Pair) -> RolledDice:
    return RolledDice(dice=(), kept=kept)


def start_attempt(turn: Turn, intent: Intent, effort: Effort, *, under: Attempt | None = None) -> Attempt:
    """Pay for a move, roll it, and leave it open."""
    terms = effort.pay(turn, intent)
    throws = (_roll_dice(turn, intent, terms.plan),)
    attempt = Attempt(intent=intent, reckoning=terms, throws=throws, spent=effort.price(intent))
    return turn.open(attempt, under=under)


class Complication(BlocksRest):
    """The GM's part: the cost of a partial success, or the move that a failure hands over."""

    intent: Intent
    failed: bool

    def occupies(self, state: State, mover: Mover) -> bool:
        """Only while an opponent may still hit back."""
        return self.intent.actor == mover.id and not mover.unconscious and bool(self.intent.opponents(state))

    def options(self, state: State) -> Iterable[Option]:
        actor = state.get(Mover, self.intent.actor)
        exposed = state.on_stage(actor) and not actor.unconscious
        strikes: tuple[Option, ...] = ()
        if self.failed and exposed:
            for opponent in self.intent.opponents(state):
                if opponent.tokens and state.on_stage(opponent):
                    strikes += (_strike_back(opponent.id, opponent.name),)
        return strikes + _costs(self.intent.move, self.failed, exposed)

    def answer(self, turn: Turn, option: Option) -> None:
        actor = turn.state.get(Mover, self.intent.actor)
        verb, _, which = option.key.partition(":")
        text = option.details_as(GmText).text.strip() if option.details else ""
        match verb:
            case "strike":
                opponent = turn.state.get(Opponent, which)
                threaten(turn, actor, "harm", opponent, opponent.doubt)
            case "harm":
                harm(turn, actor)
            case "weakening":
                strengthen_or_weaken(turn, actor, "weakened_once")
            case "threat":
                name = text or translated(msg("vazhno-new-threat"))
                bring_in(turn, Threat(name=name, scene=turn.state.scene.id, hidden=self.secret))
            case "opponent":
                name = text or translated(msg("vazhno-new-opponent"))
                bring_in(turn, Opponent(name=name, scene=turn.state.scene.id, hidden=self.secret).completed())
            case "narrate" if text:
                turn.note(msg("about", name=msg("the-gm"), what=text))

    def report(self, state: State, seat: Seat) -> Report:
        waiting = msg("vazhno-gm-moves") if self.failed else msg("vazhno-gm-picks-cost")
        rule = f"move-{self.intent.move}"
        return Report(title=self.intent.title(state, seat), lines=(waiting,), rules=(rule,))


@lru_cache(maxsize=256)
def _strike_back(opponent: str, name: Text) -> Option:
    return Option(GM, f"strike:{opponent}", msg("vazhno-strikes-back", name=name), final=True, primary=False)


@cache
def _costs(move: MoveName, failed: bool, exposed: bool) -> tuple[Option, ...]:
    options = []
    for cost in ("threat", "opponent") if failed else COSTS[move]:
        if cost in ("threat", "opponent"):
            options.append(Option(GM, cost, final=True, details=GmText(), primary=False))
        elif exposed:
            options.append(Option(GM, cost, final=True, primary=False))
    return (*options, Option(GM, "narrate", final=True, waits=True, details=GmText(), primary=False))
