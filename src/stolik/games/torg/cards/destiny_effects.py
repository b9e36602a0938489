"""Destiny cards that are played on their own, and not on a roll."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta

from stolik.core import (
    GM,
    ONLOOKER,
    Command,
    Id,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    replace,
)
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_hand import CardQuestion, Discarding, check_ally, distinct_cards
from stolik.games.torg.cards.drama import replace_drama
from stolik.games.torg.characters.character import Character, Hero, gain_possibilities, tell
from stolik.games.torg.combat.damage import check_at_rest, is_at_rest
from stolik.games.torg.combat.shock import recover
from stolik.games.torg.combat.turns import is_rolling
from stolik.games.torg.records import Clock, Destiny, FreeEffect, clock_of, options_of
from stolik.games.torg.skill_tests.refunds import Stake, likeliest_card

SECOND_WIND: Final = 5
INSPIRED_RECOVERY: Final = 3
LED_CARDS: Final = 2


class PlayCard(Command):
    """Play a card. `card` picks one of its effect; `to` and `amount` are for `give`, `keep` for Drama."""

    hero: Id
    effect: FreeEffect
    card: Id | None = None
    to: Id | None = None
    amount: Annotated[int, Meta(ge=1, le=99)] = 1
    keep: bool = False

    def check(self, state: State, seat: Seat) -> None:
        hero = state.actor(Hero, self.hero, seat)
        self._card(state, hero)
        if self.effect == "give":
            check_ally(state, seat, hero, self.to)
        if hero.status == "dead" or not self._has_use(state, hero):
            raise Refusal(msg("torg-card-has-no-use"), rule="destiny-effects")
        if self.effect == "recover":
            check_at_rest(state, hero, "shock")

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        if self.effect == "give":
            yield Term(msg("torg-counter-possibilities"), self.amount)

    def _card(self, state: State, hero: Hero) -> Destiny:
        for card in destiny_deck.playable(state, hero):
            if self._is(card):
                return card
        if clock_of(state).card.heroes == "confused":
            raise Refusal(msg("torg-confused"), rule="conflict-line")
        if any(map(self._is, distinct_cards(state, hero.hand))):
            raise Refusal(msg("torg-pool-only"), rule="destiny-pool")
        raise Refusal(msg("torg-not-held"), rule="destiny-hand")

    def _is(self, card: Destiny) -> bool:
        return card.effect == self.effect and self.card in (None, card.id)

    def _has_use(self, state: State, hero: Hero) -> bool:
        clock = clock_of(state)
        match self.effect:
            case "extra-turn":
                return clock.round > 0 and hero.status == "standing"
            case "take-card":
                return options_of(state).real_cards or _just_played(state) is not None
            case "steer-drama":
                return clock.round > 0 and (
                    not clock.card_kept if self.keep else _round_is_young(state, clock)
                )
            case "recover":
                return hero.shock > 0
            case "give":
                return hero.possibilities >= self.amount and not hero.disconnected
        return True

    def run(self, turn: Turn) -> None:
        state = turn.state
        hero = state.get(Hero, self.hero)
        card, taken = self._card(state, hero), _just_played(state)
        played = destiny_deck.play(turn, hero, card)
        match self.effect:
            case "extra-turn":
                turn.set(hero, Hero.extra_turns, hero.extra_turns + 1)
            case "take-card" if card.id and taken:
                _take_back(turn, hero, taken)
            case "steer-drama" if self.keep:
                turn.set(clock_of(state), Clock.card_kept, True)
                turn.note(msg("torg-card-kept"))
            case "steer-drama":
                replace_drama(turn)
            case "recover":
                recover(turn, hero, SECOND_WIND)
            case "give":
                turn.add(hero, Hero.possibilities, -self.amount)
                gain_possibilities(turn, state.get(Hero, self.to or ""), self.amount)
            case _:
                for question in _questions(state, hero, card):
                    turn.open(replace(question, stake=Stake(actor=hero.id, cards=(played,))))


def _questions(state: State, hero: Hero, card: Destiny) -> list[CardQuestion]:
    if card.effect == "story":
        return [Story(hero=hero.id, title=destiny_deck.title_of(card), text=card.text)]
    if card.effect == "inspire":
        return [Inspired(hero=ally.id) for ally in destiny_deck.party(state)]
    if card.effect == "rally" and card.id:
        return [Discarding(hero=ally.id, free=True) for ally in destiny_deck.party(state)]
    return [Leading(hero=hero.id)] if card.effect == "lead" and card.id else []


def _just_played(state: State) -> Destiny | None:
    card = state.maybe(Destiny, clock_of(state).last_played)
    return card if card and card.discarded and card.effect != "take-card" else None


def _take_back(turn: Turn, hero: Hero, card: Destiny) -> None:
    turn.set(card, Destiny.discarded, card.discarded - 1)
    destiny_deck.receive(turn, hero, card.id, pooled=clock_of(turn.state).round > 0)
    tell(turn, hero, "torg-takes-card", card=card.title)


def _round_is_young(state: State, clock: Clock) -> bool:
    seen = state.seen(Character, ONLOOKER)
    return not any(one.acted_in == clock.round or is_rolling(state, one, clock) for one in seen)


class Leading(CardQuestion):
    given: int = 0

    def options(self, state: State) -> Iterator[Option]:
        hero = self.holder(state)
        allies = [ally for ally in destiny_deck.party(state) if ally is not hero and not ally.hidden]
        for card in distinct_cards(state, hero.hand) if self.given < LED_CARDS else ():
            for ally in allies:
                label = msg("torg-at", what=card.title, target=ally.name)
                yield Option(hero.id, f"pass:{card.id}:{ally.id}", label)
        if not hero.gone:
            yield Option(hero.id, "refill", final=True)

    def answer(self, turn: Turn, option: Option) -> "Leading | None":
        hero, going_on = self.holder(turn.state), self.without_stake(turn)
        if option.key == "refill":
            destiny_deck.refill(turn, hero)
            return None
        card, ally = next(
            (card, ally)
            for card in distinct_cards(turn.state, hero.hand)
            for ally in destiny_deck.party(turn.state)
            if option.which == f"{card.id}:{ally.id}"
        )
        destiny_deck.give_up(turn, hero, card.id, pooled=False)
        destiny_deck.receive(turn, ally, card.id, pooled=True)
        tell(turn, ally, "torg-takes-card", card=card.title)
        return replace(going_on, given=self.given + 1)

    def on_cancelled(self, turn: Turn) -> None:
        if self.refundable is None and not self.given:
            destiny_deck.unplay(turn, likeliest_card(turn.state, self.hero, "lead"))
        super().on_cancelled(turn)

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("about", name=self.holder(state).name_for(seat), what=destiny_deck.effect_label("lead"))
        return Report(title=title, rules=("destiny-effects",))


class Inspired(CardQuestion):
    def options(self, state: State) -> Iterator[Option]:
        hero = self.holder(state)
        is_here = state.on_stage(hero) and hero.status != "dead"
        for gift in ("possibility", "card", "shock") if is_here else ():
            barred = gift == "shock" and not is_at_rest(state, hero)
            label, usual = msg(f"torg-gift-{gift}"), gift == "possibility"
            yield Option(self.hero, f"gift:{gift}", label, final=True, barred=barred, primary=usual)

    def answer(self, turn: Turn, option: Option) -> None:
        self.without_stake(turn)
        hero = self.holder(turn.state)
        if option.which == "possibility":
            gain_possibilities(turn, hero, 1)
        elif option.which == "card":
            destiny_deck.draw(turn, hero)
        else:
            recover(turn, hero, INSPIRED_RECOVERY)

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("torg-inspired", name=self.holder(state).name_for(seat))
        return Report(title=title, rules=("destiny-effects",))


class Story(CardQuestion):
    ends_with: ClassVar[Literal["round", "conflict", "scene"]] = "scene"

    title: Words
    text: Words

    def options(self, state: State) -> Iterator[Option]:
        yield Option(GM, "settle", final=True)
        yield Option(GM, "reward", final=True, primary=False)

    def answer(self, turn: Turn, option: Option) -> None:
        turn.log(self)
        if option.key == "reward":
            gain_possibilities(turn, self.holder(turn.state), 1)

    def on_cancelled(self, turn: Turn) -> None:
        if self.refundable is None:
            destiny_deck.unplay(turn, likeliest_card(turn.state, self.hero, "story", (self.title,)))
        super().on_cancelled(turn)

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("about", name=self.holder(state).name_for(seat), what=self.title)
        return Report(title=title, lines=(self.text,) if self.text else (), rules=("destiny-effects",))
