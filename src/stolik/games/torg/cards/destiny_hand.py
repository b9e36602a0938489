"""A hero's hand and pool of Destiny cards: pooling, trading and discarding."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from stolik.core import BadInput, Command, Id, Option, Refusal, Report, Seat, State, Term, Turn, Words, msg
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.characters.character import Character, Hero, tell
from stolik.games.torg.combat.turns import has_open_roll
from stolik.games.torg.records import Destiny, clock_of, options_of
from stolik.games.torg.skill_tests.refunds import FollowUp


class CardQuestion(FollowUp):
    """A question to a hero about the built-in cards. A new deck ends it."""

    hero: Id

    def holder(self, state: State) -> Hero:
        return state.get(Hero, self.hero)


def distinct_cards(state: State, cards: tuple[str, ...]) -> list[Destiny]:
    return [state.get(Destiny, card_id) for card_id in dict.fromkeys(cards)]


def may_pool(state: State, hero: Hero) -> bool:
    """One card for each round in which the hero's turn has ended, until their next roll starts."""
    return _has_pooling_left(state, hero) and hero.status != "dead" and not has_open_roll(state, hero)


def _has_pooling_left(state: State, hero: Hero) -> bool:
    unused = hero.pooled_in < hero.acted_in and not hero.pool_closed
    return unused and clock_of(state).round > 0 and not options_of(state).real_cards


def close_pool(turn: Turn, hero: Hero) -> None:
    """Nobody may see a die first, and then pool the card that fits it."""
    if _has_pooling_left(turn.state, hero):
        turn.set(hero, Hero.pool_closed, True)


def pooling_lost(state: State, roller: Character) -> Iterator[Term]:
    """A warning for the answers that start a roll, which come to a player unasked."""
    if isinstance(roller, Hero) and roller.hand and may_pool(state, roller):
        yield Term(msg("torg-pool-first"), None)


class PoolCard(Command):
    hero: Id
    card: Id

    def check(self, state: State, seat: Seat) -> None:
        hero = state.actor(Hero, self.hero, seat)
        if not may_pool(state, hero):
            raise Refusal(msg("torg-cannot-pool"), rule="destiny-pool")
        if self.card not in hero.hand:
            raise Refusal(msg("torg-not-held"), rule="destiny-hand")

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        destiny_deck.give_up(turn, hero, self.card, pooled=False)
        destiny_deck.receive(turn, hero, self.card, pooled=True)
        turn.set(hero, Hero.pooled_in, hero.acted_in)
        tell(turn, hero, "torg-pools", card=turn.state.get(Destiny, self.card).title)


def check_ally(state: State, seat: Seat, hero: Hero, ally_id: str | None) -> Hero:
    if ally_id is None or ally_id == hero.id:
        raise BadInput(msg("torg-needs-ally"))
    ally = state.target(Hero, ally_id, seat)
    for one in (hero, ally):
        if one.status == "dead":
            raise Refusal(msg("torg-is-down", name=one.name), rule="defeat")
    return ally


class Trade(Command):
    """Offer a card to another hero, who gives one back or declines."""

    hero: Id
    card: Id
    to: Id

    def check(self, state: State, seat: Seat) -> None:
        hero = state.actor(Hero, self.hero, seat)
        partner = check_ally(state, seat, hero, self.to)
        if self.card not in destiny_deck.within_reach(state, hero) or options_of(state).real_cards:
            why = "torg-pool-only" if self.card in hero.hand else "torg-not-held"
            raise Refusal(msg(why), rule="destiny-pool")
        if not destiny_deck.within_reach(state, partner):
            raise Refusal(msg("torg-nothing-to-trade", name=partner.name), rule="destiny-pool")

    def run(self, turn: Turn) -> None:
        offer = turn.open(Trading(hero=self.hero, partner=self.to, card=self.card))
        turn.note(lambda seat: offer.report(turn.state, seat).title)


class Trading(CardQuestion):
    partner: Id
    card: Id

    def options(self, state: State) -> Iterator[Option]:
        hero, partner = self.holder(state), state.get(Hero, self.partner)
        able = all(state.on_stage(one) and one.status != "dead" for one in (hero, partner))
        if able and self.card in destiny_deck.within_reach(state, hero):
            for card in distinct_cards(state, destiny_deck.within_reach(state, partner)):
                label = msg("torg-give-back", card=card.title)
                yield Option(partner.id, f"swap:{card.id}", label, final=True)
            yield Option(partner.id, "decline", final=True, waits=True, primary=False)
            yield Option(hero.id, "withdraw", final=True, chip_in=True, primary=False)

    def answer(self, turn: Turn, option: Option) -> None:
        hero, partner = self.holder(turn.state), turn.state.get(Hero, self.partner)
        if option.verb != "swap":
            tell(turn, hero, "torg-trade-off")
            return
        mine, theirs = self.card in hero.pool, option.which in partner.pool
        destiny_deck.give_up(turn, hero, self.card, pooled=mine)
        destiny_deck.give_up(turn, partner, option.which, pooled=theirs)
        destiny_deck.receive(turn, hero, option.which, pooled=mine)
        destiny_deck.receive(turn, partner, self.card, pooled=theirs)
        turn.note(lambda seat: msg("torg-traded", name=hero.name_for(seat), other=partner.name_for(seat)))

    def report(self, state: State, seat: Seat) -> Report:
        hero, partner = self.holder(state), state.get(Hero, self.partner)
        title = msg("torg-offers-trade", name=hero.name_for(seat), other=partner.name_for(seat))
        shown = hero.run_by(seat) or partner.run_by(seat)
        lines: tuple[Words, ...] = (destiny_deck.card_label(state.get(Destiny, self.card)),) if shown else ()
        return Report(title=title, lines=lines, rules=("destiny-pool",))


class Discarding(CardQuestion):
    """Cut a hand to its size or, if it is `free`, throw away any cards. Either way it is then refilled."""

    ends_with: ClassVar[Literal["round", "conflict", "scene"]] = "conflict"

    free: bool = False

    def options(self, state: State) -> Iterator[Option]:
        hero = self.holder(state)
        if not state.on_stage(hero):
            return
        if self.free or len(hero.hand) > destiny_deck.HAND_SIZE:
            for card in distinct_cards(state, hero.hand):
                label = msg("torg-discard", card=destiny_deck.card_label(card))
                yield Option(hero.id, f"discard:{card.id}", label, waits=True)
        if self.free:
            yield Option(hero.id, "refill", final=True)

    def answer(self, turn: Turn, option: Option) -> "Discarding | None":
        hero, going_on = self.holder(turn.state), self.without_stake(turn)
        if option.key == "refill":
            destiny_deck.refill(turn, hero)
            return None
        destiny_deck.discard(turn, hero, option.which, pooled=False)
        tell(turn, hero, "torg-discards")
        return going_on

    def report(self, state: State, seat: Seat) -> Report:
        name = self.holder(state).name_for(seat)
        title = msg("torg-may-discard", name=name) if self.free else msg("torg-must-discard", name=name)
        return Report(title=title, rules=("destiny-hand",))


def tidy_hand(turn: Turn, hero: Hero) -> None:
    """The pool returns, and the hand is cut or refilled."""
    turn.set(hero, Hero.hand, hero.hand + hero.pool)
    hero = turn.set(hero, Hero.pool, ())
    if not turn.state.on_stage(hero) or hero.status == "dead" or options_of(turn.state).real_cards:
        return
    if len(hero.hand) <= destiny_deck.HAND_SIZE:
        destiny_deck.refill(turn, hero)
    elif not any(roll.hero == hero.id and not roll.free for roll in turn.state.all(Discarding)):
        turn.open(Discarding(hero=hero.id))
