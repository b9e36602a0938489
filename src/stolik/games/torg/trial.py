"""A test that stays open while its roller adds a Possibility and cards, and others chip in."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, Final, Self

from stolik.core import (
    GM,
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
    joined,
    msg,
    replace,
)
from stolik.games.torg import decks, steps
from stolik.games.torg.characters import Character, Hero, gain_possibilities, tell
from stolik.games.torg.forecasts import (
    LEVEL_OUTCOMES,
    Throw,
    certainly,
    foresee,
    success_counts,
)
from stolik.games.torg.hands import close_pool
from stolik.games.torg.records import Destiny, clock_of, options_of
from stolik.games.torg.stakes import Stake, cards_answered
from stolik.games.torg.tallies import CARD_BONUS, EXTRA_DICE, Tally
from stolik.games.torg.turns import start_acting

GLORY: Final = 60

_PLUSES = ("plus-any", "plus-body", "plus-mind", "plus-ally")


def throw_for(turn: Turn, owner: str | None, throw: Throw, purpose: Callable[[], Words]) -> Rolled[int]:
    """Roll a character's dice, or the GM's. Only real dice need their `purpose` put into words."""
    if not turn.source.real:
        return turn.roll(*throw)
    with turn.dice_of(owner or GM, purpose()):
        return turn.roll(*throw)


def _up_die(up: bool) -> tuple[str, ...]:
    return ("torg-then-up",) if up else ()


class Trial(Tally):
    is_action: ClassVar[bool] = False
    """Whether a card can have it tried again, or foil it."""
    can_mishap: ClassVar[bool] = True

    @abstractmethod
    def conclude(self, turn: Turn, option: Option) -> None:
        """Apply the result. The card is in the log already."""

    def begin(self, turn: Turn, under: OpenRoll | None = None) -> Self:
        actor = turn.state.get(Character, self.actor)
        if self.is_action and self.turn_of:
            start_acting(turn, actor)
        if isinstance(actor, Hero):
            close_pool(turn, actor)
        thrown = self._thrown(turn, actor)
        if actor.up:
            turn.set(actor, Character.up, False)
            thrown = replace(thrown, used_up=True)
        return turn.open(thrown, under=under)

    def spent(self, state: State) -> Stake:
        """All that has been spent on it."""
        cards = tuple(cards_answered(state, self, self.plus)) if self.refundable is None else self.played
        return Stake(
            actor=self.actor, possibilities=self.answers.count((self.actor, "possibility")), cards=cards
        )

    def on_cancelled(self, turn: Turn) -> None:
        stake, actor = self.spent(turn.state), turn.state.get(Character, self.actor)
        # Where there is an account, the core has given the Possibilities back.
        (stake if self.refundable is None else replace(stake, possibilities=0)).give_back(turn)
        if self.used_up:
            turn.set(actor, Character.up, True)
        if self.disconnected and actor.disconnected:
            turn.set(actor, Character.disconnected, False)
            tell(turn, actor, "torg-reconnects")

    def falls_short(self, state: State) -> bool:
        return not self.successes(state)

    def prospect(self, state: State, seat: Seat) -> Forecast:
        """The odds before it is rolled."""
        throw = self._first_throw(self.up or state.get(Character, self.actor).up)
        return self._foresee(state, seat, throw, 0, fresh=True)

    def options(self, state: State) -> Iterator[Option]:
        if self.has_lapsed(state):
            return
        actor = state.get(Character, self.actor)
        remedies = []
        if not self.mishap and not self.foiled:
            if self.favored and not self.added and not self.plus:
                remedies.append(Option(actor.id, "reroll"))
            if actor.possibilities and "possibility" not in self.added and not actor.disconnected:
                remedies.append(
                    Option(actor.id, "possibility", cost=Cost(actor.id, Character.possibilities, 1))
                )
        cards = list(self._card_options(state, actor))
        helped = bool(remedies or (cards and any(not card.chip_in for card in cards)))
        short = helped and self.falls_short(state)
        if short and remedies:
            remedies[0] = replace(remedies[0], primary=True)
        yield from remedies
        yield from cards
        yield Option(actor.id, "accept", final=True, primary=not short)

    def _card_options(self, state: State, actor: Character) -> Iterator[Option]:
        real, in_rounds = options_of(state).real_cards, clock_of(state).round
        for hero in state.all(Hero):
            if not (hero.pool or real or (hero.hand and not in_rounds)):
                continue
            if hero is not actor and (hero.status != "standing" or not state.on_stage(hero)):
                continue
            if not in_rounds and (actor.playable or self._can_be_foiled(state)):
                # Whether the roll waits must not tell what a hand holds.
                yield Option(hero.id, "card", barred=True, chip_in=True)
            cards = decks.playable(state, hero)
            for card in {card.effect: card for card in reversed(cards)}.values():
                if hero is actor:
                    yield from self.own_card_options(state, card, sum(c.effect == card.effect for c in cards))
                elif self._takes_from_others(state, actor, card):
                    yield Option(hero.id, f"card:{card.effect}", decks.card_label(card), chip_in=True)

    def own_card_options(self, state: State, card: Destiny, held: int) -> Iterator[Option]:
        if self._takes_own(state, card):
            yield Option(self.actor, f"card:{card.effect}", decks.card_label(card))

    def _takes_own(self, state: State, card: Destiny) -> bool:
        if card.effect == "retry":
            return self.is_action and not self.successes(state)
        if self.mishap or card.effect in self.added:
            return False
        bodily = [part.basis.attribute in ("dexterity", "strength") for part in self.parts]
        return {
            "plus-any": True,
            "plus-body": all(bodily),
            "plus-mind": not any(bodily),
            "hero-die": True,
            "drama-die": True,
            "glory": self.die >= GLORY,
        }.get(card.effect, False)

    def _takes_from_others(self, state: State, actor: Character, card: Destiny) -> bool:
        if actor.playable:
            return card.effect == "plus-ally" and not self.mishap
        return card.effect == "foil" and self._can_be_foiled(state)

    def _can_be_foiled(self, state: State) -> bool:
        return self.is_action and bool(self.successes(state))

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
            turn.log(self)
            self.conclude(turn, option)
            return None
        if option.verb != "card":
            following = self._rerolled(turn) if option.key == "reroll" else self._with_die(turn, option.key)
        else:
            card, played = decks.play_effect(turn, turn.state.get(Hero, option.who), option.which)
            # Glory has paid out at once, so it never comes back.
            following = self if card.effect == "glory" else replace(self, played=(*self.played, played))
            following = following._with_card(turn, card)
            if option.which == "retry":
                return following
        turn.outcome(following.result(turn.state))
        return following

    def _first_throw(self, up: bool) -> Throw:
        return (
            (steps.die_total, self.skilled, up, False)
            if self.can_mishap
            else (steps.safe_die_total, self.skilled, up)
        )

    def _throw(self, turn: Turn, throw: Throw, *extra: str) -> Rolled[int]:
        """`extra` has the ids of the messages that name its dice, beyond the test's own."""

        def purpose() -> Words:
            return joined((self.title(turn.state, turn.seat), *map(msg, extra)), " · ")

        return throw_for(turn, self.actor, throw, purpose)

    def _thrown(self, turn: Turn, actor: Character) -> Self:
        up = self.up or actor.up
        die, dice = self._throw(turn, self._first_throw(up), *_up_die(up))
        favored, risk = self.favored, 0
        for part in self.parts:
            favored, risk = favored or part.basis.favored, max(risk, part.basis.risk)
        if disconnects := dice[0].face <= risk and not actor.disconnected:
            turn.set(actor, Character.disconnected, True)
            tell(turn, actor, "torg-disconnects")
        thrown = replace(
            self,
            up=up,
            favored=favored,
            die=die,
            dice=dice,
            mishap=self.can_mishap and die == steps.MISHAP,
            disconnected=self.disconnected or disconnects,
        )
        turn.outcome(thrown.result(turn.state))
        return thrown

    def _rerolled(self, turn: Turn) -> Self:
        die, dice = self._throw(
            turn, (steps.safe_die_total, self.skilled, self.up), "torg-favored", *_up_die(self.up)
        )
        dropped = tuple(replace(old, kept=False) for old in self.dice)
        return replace(self, die=die, dice=dropped + dice, added=("reroll",))

    def _with_die(self, turn: Turn, source: str) -> Self:
        more, dice = self._throw(turn, (steps.possibility_die, self.skilled), f"torg-added-{source}")
        return replace(self, die=self.die + more, dice=self.dice + dice, added=(*self.added, source))

    def _with_card(self, turn: Turn, card: Destiny) -> Self:
        match card.effect:
            case "hero-die" | "drama-die":
                return self._with_die(turn, card.effect)
            case "foil":
                return replace(self, foiled=True)
            case "retry":
                dropped = tuple(replace(old, kept=False) for old in self.dice)
                again = replace(self, added=(), plus=())._thrown(turn, turn.state.get(Character, self.actor))
                return replace(again, dice=dropped + again.dice)
            case "glory":
                for hero in decks.party(turn.state):
                    gain_possibilities(turn, hero, 1)
                    decks.draw(turn, hero)
                return replace(self, added=(*self.added, "glory"))
        return replace(self, plus=(*self.plus, Term(decks.title_of(card), CARD_BONUS)))

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        what = option.which or option.key
        if what in EXTRA_DICE:
            return self._foresee(state, seat, (steps.possibility_die, self.skilled), self.die)
        if what in _PLUSES:
            return self._foresee(state, seat, (), self.die, CARD_BONUS)
        if what == "reroll":
            return self._foresee(state, seat, (steps.safe_die_total, self.skilled, self.up), 0)
        if what == "retry":
            return replace(self, plus=()).prospect(state, seat)
        if what == "foil":
            outcomes = LEVEL_OUTCOMES if len(self.parts) == 1 else success_counts(len(self.parts))
            return Forecast(certainly, (replace(self, foiled=True).result(state),), outcomes)
        return None

    def _foresee(
        self, state: State, seat: Seat, throw: Throw, earlier: int, plus: int = 0, *, fresh: bool = False
    ) -> Forecast:
        read, number, outcomes = self.reading(state, seat, fresh)
        return Forecast(foresee, (throw, earlier, read, number + plus), outcomes)
