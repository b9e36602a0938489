"""A test from its first die until it is accepted: rerolls, Possibilities, cards and their odds."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from stolik.core import (
    Cost,
    Forecast,
    OpenRoll,
    Option,
    Rolled,
    Seat,
    State,
    Term,
    Turn,
    Words,
    carry_out,
    joined,
    msg,
    replace,
)
from stolik.games.torg.abilities.around_tests import log_secret_terms, outcomes_of, prepared, spend_on_test
from stolik.games.torg.abilities.on_open_rolls import Chance, chance_of, chances
from stolik.games.torg.abilities.on_tests import Ruled
from stolik.games.torg.abilities.triggers import LEADS_ON, set_off
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_hand import close_pool
from stolik.games.torg.cards.destiny_on_tests import card_forecast, card_options, own_card, play_on
from stolik.games.torg.characters.character import Character, Hero, tell
from stolik.games.torg.combat.turns import start_acting
from stolik.games.torg.records import Destiny, clock_of
from stolik.games.torg.skill_tests.dice import (
    MISHAP,
    DiceCall,
    die_total,
    possibility_die,
    roll_for,
    safe_die_total,
    several_dice,
)
from stolik.games.torg.skill_tests.log_entries import log_once
from stolik.games.torg.skill_tests.refunds import Stake, cards_answered
from stolik.games.torg.skill_tests.rolled_test import RolledTest

_UP_DIE = ("torg-then-up",)


class OpenTest(RolledTest):
    """A test that has been rolled, and stays open for a Possibility and cards until it is accepted."""

    @abstractmethod
    def conclude(self, turn: Turn, option: Option) -> None:
        """Apply the result. The report is in the log already."""

    def begin(self, turn: Turn, under: OpenRoll | None = None, ruled: Sequence[Ruled] = ()) -> Self:
        """Roll it and open it. `ruled` is as for `spend_on_test`."""
        actor = turn.state.get(Character, self.actor)
        if self.is_action and self.turn_of:
            start_acting(turn, actor)
        if isinstance(actor, Hero):
            close_pool(turn, actor)
        rolled = spend_on_test(turn, self, ruled).rolled(turn, actor)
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
        for part in self.parts:  # noqa: SIM110 - every roll comes through here
            if self.succeeds(state, part):
                return False
        return True

    def odds(self, state: State, seat: Seat) -> Forecast:
        """The odds before it is rolled."""
        roll = (self if self.dice else prepared(state, self)[0]).seen_by(state, seat)
        call = roll._first_dice(roll._is_up(state.get(Character, self.actor)))
        return roll.foreseen(state, seat, call, 0, fresh=True)

    def _is_up(self, actor: Character) -> bool:
        return self.up or actor.up or (self.ruled and any(part.has("up") for part in self.parts))

    def options(self, state: State) -> Iterable[Option]:
        return () if self.has_lapsed(state) else self._on_the_dice(state, state.get(Character, self.actor))

    def _on_the_dice(self, state: State, actor: Character) -> list[Option]:
        """The ways to change its result, and to accept it."""
        may_mend = not (self.mishap or self.foiled)
        may_reroll = may_mend and self.favored and not (self.added or self.plus)
        may_spend = (
            may_mend and actor.possibilities and not ("possibility" in self.added or actor.disconnected)
        )
        cards = card_options(state, self, actor)
        helped = may_reroll or may_spend or (cards and not all(card.chip_in for card in cards))
        short = bool(helped) and self.falls_short(state)
        options = [Option(actor.id, "reroll", primary=short or None)] if may_reroll else []
        if may_spend:
            cost = Cost(actor.id, Character.possibilities, 1)
            options.append(
                Option(actor.id, "possibility", cost=cost, primary=(short and not options) or None)
            )
        for chance in chances(state, self, actor):
            options.append(chance.option(actor.id))
        options += cards
        options.append(Option(actor.id, "accept", final=True, primary=not short))
        return options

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
            if not turn.quiet:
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
            following = replace(self, played=(*self.played, played))._with_ability(turn, own[1], named=True)
        else:
            following, deed = play_on(turn, self, option)
            if deed.rolls_afresh:
                return following
        turn.outcome(lambda: following.result(turn.state))
        return following

    def _first_dice(self, up: bool) -> DiceCall:
        if self.can_mishap:
            return die_total, self.skilled, up, False
        return safe_die_total, self.skilled, up

    def _roll(self, turn: Turn, call: DiceCall, extra: Sequence[str]) -> Rolled[int]:
        """`extra` has the ids of the messages that name its dice, beyond the test's own."""

        def purpose() -> Words:
            return joined((self.title(turn.state, turn.seat), *map(msg, extra)), " · ")

        return roll_for(turn, self.actor, call, purpose)

    def rolled(self, turn: Turn, actor: Character) -> Self:
        up = self._is_up(actor)
        die, dice = self._roll(turn, self._first_dice(up), _UP_DIE if up else ())
        favored, at_risk = self.favored, False
        for part in self.parts:
            favored = favored or part.basis.favored or (self.ruled and part.has("favor"))
            at_risk = at_risk or dice[0].face <= part.basis.risk
        if disconnects := at_risk and not actor.disconnected:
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
        turn.outcome(lambda: rolled.result(turn.state))
        return rolled

    def _rerolled(self, turn: Turn, reason: str = "torg-favored") -> Self:
        call = (safe_die_total, self.skilled, self.up)
        die, dice = self._roll(turn, call, (reason, *_UP_DIE) if self.up else (reason,))
        dropped = tuple(replace(old, kept=False) for old in self.dice)
        return replace(self, die=die, dice=dropped + dice, added=("reroll",))

    def with_die(self, turn: Turn, source: str) -> Self:
        more, dice = self._roll(turn, (possibility_die, self.skilled), (f"torg-added-{source}",))
        return replace(self, die=self.die + more, dice=self.dice + dice, added=(*self.added, source))

    def _given(self, chance: Chance) -> Self:
        """With all that the rule does but its dice."""
        mishap = self.mishap and not chance.count("reroll")
        return replace(self, parts=chance.in_parts(self.parts), ruled=True, mishap=mishap)

    def _with_ability(self, turn: Turn, chance: Chance, *, named: bool = False) -> Self:
        carry_out(turn, chance.applied, named=named)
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
