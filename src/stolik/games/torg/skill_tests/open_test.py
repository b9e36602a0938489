"""A test from its first die until it is accepted: rerolls, Possibilities, cards, its odds and its report."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator
from typing import ClassVar, Self

from stolik.core import (
    Cost,
    Die,
    Forecast,
    OpenRoll,
    Option,
    Outcome,
    Piece,
    Report,
    Rolled,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    carry_out,
    joined,
    msg,
    replace,
    shown_to,
)
from stolik.games.torg.abilities.around_tests import log_secret_terms, outcomes_of, prepared, spend_on_test
from stolik.games.torg.abilities.asking import Held, line_about
from stolik.games.torg.abilities.on_open_rolls import Chance, chance_of, chances
from stolik.games.torg.abilities.triggers import LEADS_ON, set_off
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_deck import Played
from stolik.games.torg.cards.destiny_hand import close_pool
from stolik.games.torg.cards.destiny_on_tests import CARD_DICE, card_forecast, card_options, own_card, play_on
from stolik.games.torg.characters.character import Character, Hero, tell
from stolik.games.torg.combat.turns import ActorsRoll, start_acting
from stolik.games.torg.records import Destiny, clock_of
from stolik.games.torg.skill_tests.action_total import Part, action_total
from stolik.games.torg.skill_tests.charts import (
    OUTCOMES,
    SUCCESSES,
    Level,
    bonus_term,
    level_or_mishap,
    success_level,
)
from stolik.games.torg.skill_tests.dice import (
    MISHAP,
    DiceCall,
    die_total,
    die_working,
    possibility_die,
    roll_for,
    safe_die_total,
    several_dice,
)
from stolik.games.torg.skill_tests.log_entries import log_once
from stolik.games.torg.skill_tests.odds import (
    LEVEL_OUTCOMES,
    Reading,
    Successes,
    read_roll,
    success_counts,
)
from stolik.games.torg.skill_tests.refunds import Stake, cards_answered

EXTRA_DICE = ("possibility", *CARD_DICE)


def _up_die(up: bool) -> tuple[str, ...]:
    return ("torg-then-up",) if up else ()


class OpenTest(ActorsRoll, omit_defaults=True):
    """A test that has been rolled, and stays open for a Possibility and cards until it is accepted.

    `added` names the dice and effects that it has had. `plus` holds the cards that add to the total.
    `played`, `used_up` and `disconnected` are what cancelling it puts right.
    It is `ruled` if abilities are in its parts. `reminders` and `why` are for its card and its Why.
    """

    slugs: ClassVar[tuple[str, ...]] = ()
    title_id: ClassVar[str] = ""
    """The message that names it, if its parts do not."""
    is_action: ClassVar[bool] = False
    """Whether a card can have it tried again, or foil it."""
    can_mishap: ClassVar[bool] = True
    occasion: ClassVar[tuple[str, ...]] = ()
    """The tags by which rules know this kind of test."""

    parts: tuple[Part, ...]
    up: bool = False
    favored: bool = False
    dice: tuple[Die, ...] = ()
    die: int = 0
    mishap: bool = False
    added: tuple[str, ...] = ()
    plus: tuple[Term, ...] = ()
    foiled: bool = False
    played: tuple[Played, ...] = ()
    used_up: bool = False
    disconnected: bool = False
    ruled: bool = False
    reminders: tuple[Words, ...] = ()
    why: tuple[Words, ...] = ()
    held: Held | None = None

    @property
    def skilled(self) -> bool:
        for part in self.parts:  # noqa: SIM110 - every roll comes through here
            if not part.basis.skilled:
                return False
        return True

    @property
    def card_bonus(self) -> int:
        return sum([term.value or 0 for term in self.plus]) if self.plus else 0

    def level(self, state: State, part: Part | None = None) -> Level:
        if self.mishap or self.foiled:
            return "mishap" if self.mishap else "failure"
        part = part or self.parts[0]
        return success_level(self.die, part.margin(state) + self.card_bonus)

    def verdict(self, state: State, part: Part) -> Level:
        """The level by which rules judge that part."""
        return self.level(state, part)

    def seen_by(self, state: State, seat: Seat) -> Self:
        if seat.is_gm or not self.ruled:
            return self
        parts = tuple([part.seen_by(state, seat) for part in self.parts])
        return self if parts == self.parts else replace(self, parts=parts)

    def successes(self, state: State) -> list[Part]:
        return [part for part in self.parts if SUCCESSES[self.level(state, part)]]

    def result(self, state: State) -> Hashable:
        """What its forecasts predict: its level or, with several parts, how many of them succeed."""
        if len(self.parts) == 1:
            return self.level(state)
        if self.mishap or self.foiled:
            return "0"
        return Successes(margins=self.margins(state))(self.die, self.card_bonus)

    def margins(self, state: State) -> tuple[int, ...]:
        return tuple(part.margin(state) for part in self.parts)

    def reading(self, state: State, seat: Seat, fresh: bool) -> tuple[Reading, int, tuple[Outcome, ...]]:
        """How that seat can read a die total: as a level or a count of successes, or only as a total."""
        part = self.parts[0]
        if not state.get(Character, self.actor).shows_numbers_to(seat):
            return action_total, self.card_bonus, ()
        value = part.value + self.card_bonus
        if not seat.is_gm and not all(each.shows_difficulty_to(state, seat) for each in self.parts):
            return action_total, value, ()
        if len(self.parts) > 1:
            read = Successes(margins=self.margins(state), can_mishap=fresh)
            return read, self.card_bonus, success_counts(len(self.parts))
        return (
            level_or_mishap if fresh else success_level,
            part.margin(state) + self.card_bonus,
            LEVEL_OUTCOMES,
        )

    @abstractmethod
    def conclude(self, turn: Turn, option: Option) -> None:
        """Apply the result. The report is in the log already."""

    def begin(self, turn: Turn, under: OpenRoll | None = None) -> Self:
        actor = turn.state.get(Character, self.actor)
        if self.is_action and self.turn_of:
            start_acting(turn, actor)
        if isinstance(actor, Hero):
            close_pool(turn, actor)
        rolled = spend_on_test(turn, self).rolled(turn, actor)
        if actor.up:
            turn.set(actor, Character.up, False)
            rolled = replace(rolled, used_up=True)
        return turn.open(rolled, under=under)

    def spent(self, state: State) -> Stake:
        """All that has been spent on it."""
        cards = tuple(cards_answered(state, self, self.plus)) if self.refundable is None else self.played
        possibilities = self.answers.count((self.actor, "possibility"))
        return Stake(actor=self.actor, possibilities=possibilities, cards=cards)

    def on_cancelled(self, turn: Turn) -> None:
        stake, actor = self.spent(turn.state), turn.state.get(Character, self.actor)
        if self.has_paid_off(turn.state):
            turn.log(self)
            return
        # Where there is an account, the core has given the Possibilities back.
        (stake if self.refundable is None else replace(stake, possibilities=0)).give_back(turn)
        if self.used_up:
            turn.set(actor, Character.up, True)
        if self.disconnected and actor.disconnected:
            turn.set(actor, Character.disconnected, False)
            tell(turn, actor, "torg-reconnects")

    def falls_short(self, state: State) -> bool:
        return not self.successes(state)

    def odds(self, state: State, seat: Seat) -> Forecast:
        """The odds before it is rolled."""
        roll = (self if self.dice else prepared(state, self)[0]).seen_by(state, seat)
        call = roll._first_dice(roll._is_up(state.get(Character, self.actor)))
        return roll.foreseen(state, seat, call, 0, fresh=True)

    def _is_up(self, actor: Character) -> bool:
        return self.up or actor.up or (self.ruled and any(part.has("up") for part in self.parts))

    def options(self, state: State) -> Iterator[Option]:
        if self.has_lapsed(state):
            return
        actor = state.get(Character, self.actor)
        remedies = []
        if not self.mishap and not self.foiled:
            if self.favored and not self.added and not self.plus:
                remedies.append(Option(actor.id, "reroll"))
            if actor.possibilities and "possibility" not in self.added and not actor.disconnected:
                cost = Cost(actor.id, Character.possibilities, 1)
                remedies.append(Option(actor.id, "possibility", cost=cost))
        cards = list(card_options(state, self, actor))
        helped = bool(remedies or (cards and any(not card.chip_in for card in cards)))
        short = helped and self.falls_short(state)
        if short and remedies:
            remedies[0] = replace(remedies[0], primary=True)
        yield from remedies
        yield from (chance.option(actor.id) for chance in chances(state, self))
        yield from cards
        yield Option(actor.id, "accept", final=True, primary=not short)

    def bonus_die_options(self, state: State, card: Destiny, held: int) -> Iterator[Option]:
        """The ways to give a card's Bonus Die to one of its hits."""
        return iter(())

    def rule_against(self, state: State, verb: str) -> str:
        if verb not in ("possibility", "card", "reroll"):
            return ""
        if self.mishap:
            return "mishap"
        if verb == "possibility" and state.get(Character, self.actor).disconnected:
            return "disconnection"
        if verb == "card" and clock_of(state).card.heroes == "confused":
            return "conflict-line"
        return "destiny-effects" if verb == "card" and not clock_of(state).round else ""

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.final:
            triggered, why = outcomes_of(turn, self)
            log_once(turn, replace(self, why=(*self.why, *why)) if why else self)
            if self.ruled:
                log_secret_terms(turn, self)
            self.conclude(turn, option)
            if triggered:
                set_off(turn, triggered, LEADS_ON[:1] if self.held else ())
            return None
        if option.verb == "ability":
            chance = chance_of(turn.state, self, option)
            following = self._with_ability(turn, chance)
            if not chance.changes_total:
                return following
        elif option.verb != "card":
            following = self._rerolled(turn) if option.key == "reroll" else self.with_die(turn, option.key)
        elif own := own_card(turn.state, self, option):
            played = destiny_deck.play(turn, turn.state.get(Hero, option.who), own[0], own[1].applied.rule)
            following = replace(self, played=(*self.played, played))._with_ability(turn, own[1])
        else:
            following, deed = play_on(turn, self, option)
            if deed.rolls_afresh:
                return following
        turn.outcome(following.result(turn.state))
        return following

    def _first_dice(self, up: bool) -> DiceCall:
        if self.can_mishap:
            return die_total, self.skilled, up, False
        return safe_die_total, self.skilled, up

    def _roll(self, turn: Turn, call: DiceCall, *extra: str) -> Rolled[int]:
        """`extra` has the ids of the messages that name its dice, beyond the test's own."""

        def purpose() -> Words:
            return joined((self.title(turn.state, turn.seat), *map(msg, extra)), " · ")

        return roll_for(turn, self.actor, call, purpose)

    def rolled(self, turn: Turn, actor: Character) -> Self:
        up = self._is_up(actor)
        die, dice = self._roll(turn, self._first_dice(up), *_up_die(up))
        favored, risk = self.favored, 0
        for part in self.parts:
            favored, risk = favored or part.basis.favored or part.has("favor"), max(risk, part.basis.risk)
        if disconnects := dice[0].face <= risk and not actor.disconnected:
            turn.set(actor, Character.disconnected, True)
            tell(turn, actor, "torg-disconnects")
        rolled = replace(
            self,
            up=up,
            favored=favored,
            die=die,
            dice=dice,
            mishap=self.can_mishap and die == MISHAP,
            disconnected=self.disconnected or disconnects,
        )
        turn.outcome(rolled.result(turn.state))
        return rolled

    def _rerolled(self, turn: Turn, reason: str = "torg-favored") -> Self:
        call = (safe_die_total, self.skilled, self.up)
        die, dice = self._roll(turn, call, reason, *_up_die(self.up))
        dropped = tuple(replace(old, kept=False) for old in self.dice)
        return replace(self, die=die, dice=dropped + dice, added=("reroll",))

    def with_die(self, turn: Turn, source: str) -> Self:
        more, dice = self._roll(turn, (possibility_die, self.skilled), f"torg-added-{source}")
        return replace(self, die=self.die + more, dice=self.dice + dice, added=(*self.added, source))

    def _given(self, chance: Chance) -> Self:
        """With all that the rule does but its dice."""
        mishap = self.mishap and not chance.count("reroll")
        return replace(self, parts=chance.in_parts(self.parts), ruled=True, mishap=mishap)

    def _with_ability(self, turn: Turn, chance: Chance) -> Self:
        carry_out(turn, chance.applied)
        roll = self._given(chance)
        if chance.count("reroll"):
            roll = replace(roll._rerolled(turn, "torg-answer-reroll"), added=(*self.added, "reroll"))
        for _ in range(chance.count("die")):
            roll = roll.with_die(turn, "ability-die")
        return replace(roll, added=(*roll.added, "ability"), reminders=(*self.reminders, *chance.lines()))

    def _ability_forecast(self, state: State, chance: Chance, seat: Seat) -> Forecast | None:
        if not chance.changes_total:
            return None
        again = [(safe_die_total, self.skilled, self.up)] if chance.count("reroll") else []
        calls = (*again, *[(possibility_die, self.skilled)] * chance.count("die"))
        call = (several_dice, calls) if calls else ()
        return self._given(chance).foreseen(state, seat, call, 0 if again else self.die)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if chance := self.chance_for(state, option):
            yield from chance.applied.price(state)

    def chance_for(self, state: State, option: Option) -> Chance | None:
        """The rule that an option takes: an ability's, or one that is written on a card."""
        if option.verb == "ability":
            return chance_of(state, self, option)
        own = own_card(state, self, option)
        return own[1] if own else None

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if chance := self.chance_for(state, option):
            return self._ability_forecast(state, chance, seat)
        if option.verb == "card":
            return card_forecast(state, self, option, seat)
        if option.key == "possibility":
            return self.foreseen(state, seat, (possibility_die, self.skilled), self.die)
        if option.key == "reroll":
            return self.foreseen(state, seat, (safe_die_total, self.skilled, self.up), 0)
        return None

    def foreseen(
        self, state: State, seat: Seat, call: DiceCall, earlier: int, plus: int = 0, *, fresh: bool = False
    ) -> Forecast:
        read, number, outcomes = self.seen_by(state, seat).reading(state, seat, fresh)
        return Forecast(read_roll, (call, earlier, read, number + plus), outcomes)

    def title(self, state: State, seat: Seat) -> Words:
        actor = state.get(Character, self.actor)
        if self.title_id:
            return msg(self.title_id, name=actor.name_for(seat))
        targets: dict[Words, dict[Words, None]] = {}
        for part in self.parts:
            label = part.basis.label if state.knows(seat, actor) else msg("torg-test")
            target = state.maybe(Piece, part.target)
            targets.setdefault(label, {}).update({target.name_for(seat): None} if target else {})
        what = [
            msg("torg-at", what=label, target=joined(names)) if names else label
            for label, names in targets.items()
        ]
        return msg("about", name=actor.name_for(seat), what=joined(what, " + "))

    def report(self, state: State, seat: Seat) -> Report:
        workings = [self.working(state, part, seat) for part in self.parts]
        if (seen := self.seen_by(state, seat)) is not self:
            known = [seen.working(state, part, seat) for part in seen.parts]
            workings = [replace(a, outcome=b.outcome) for a, b in zip(known, workings, strict=True)]
        return Report(
            title=self.title(state, seat),
            workings=(die_working(self.dice, self.die), *workings),
            lines=tuple(self.remarks(state, seat)),
            rules=tuple(dict.fromkeys(seen.rules_used())),
            why=shown_to(state, seat, self.why) if self.why else (),
        )

    def working(self, state: State, part: Part, seat: Seat) -> Working:
        known = state.get(Character, self.actor).shows_numbers_to(seat)
        own, *modifiers = (*part.basis.terms, *part.more) if known else (Term(msg("torg-value"), None),)
        target = state.maybe(Piece, part.target)
        title = target.name_for(seat) if target else part.basis.label if known else ""
        dn = part.difficulty(state) if part.shows_difficulty_to(state, seat) else None
        return Working(
            title=title if len(self.parts) > 1 else "",
            terms=(own, bonus_term(self.die), *modifiers, *self.plus),
            total=action_total(self.die, part.value + self.card_bonus) if known else None,
            against=Term(part.against, dn),
            outcome=OUTCOMES[self.level(state, part)],
        )

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        extras = [msg("torg-condition-up")] if self.up and not self.mishap else []
        extras += [msg(f"torg-added-{source}") for source in self.added if source in EXTRA_DICE]
        if extras:
            yield msg("torg-extra-dice", sources=joined(extras))
        if not self.skilled and state.get(Character, self.actor).shows_numbers_to(seat):
            yield msg("torg-unskilled")
        if self.foiled:
            yield msg("torg-foiled")
        if self.ruled or self.reminders:
            repelled = [boon for part in self.parts for boon in part.boons if boon.deed == "repel"]
            lines = [*[line_about(boon.label, msg("torg-repelled")) for boon in repelled], *self.reminders]
            yield from shown_to(state, seat, dict.fromkeys(lines))

    def rules_used(self) -> Iterator[str]:
        yield from self.slugs
        used = {
            "mishap": self.mishap,
            "exploding-die": any(die.face in (10, 20) for die in self.dice),
            "unskilled": not self.skilled,
            "up": self.up,
            "favored": self.favored,
            "possibility": "possibility" in self.added,
            "destiny-effects": self.plus or self.foiled or set(CARD_DICE) & set(self.added),
            "multi": len(self.parts) > 1,
            "disconnection": any(part.basis.risk for part in self.parts),
        }
        yield from (slug for slug, applies in used.items() if applies)
        yield "bonus-chart"
