"""Destiny cards that are played on their own, and not on a roll."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta

from stolik.core import (
    GM,
    ONLOOKER,
    Applied,
    BadInput,
    Clause,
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
    carry_out,
    msg,
    replace,
)
from stolik.games.torg.abilities.asking import ask, seat_of
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_hand import CardQuestion, Discarding, check_ally, distinct_cards
from stolik.games.torg.cards.destiny_rules import DESIGNS, OWN, effect_of, written_on
from stolik.games.torg.cards.drama import replace_drama
from stolik.games.torg.characters.character import Character, Hero, gain_possibilities, tell
from stolik.games.torg.combat.attacks import check_not_out
from stolik.games.torg.combat.damage import check_at_rest, is_at_rest
from stolik.games.torg.combat.shock import recover
from stolik.games.torg.combat.turns import is_rolling
from stolik.games.torg.records import Clock, Destiny, FreeEffect, clock_of, options_of
from stolik.games.torg.skill_tests.refunds import Stake, likeliest_card

INSPIRED_RECOVERY: Final = 3
LED_CARDS: Final = 2


class PlayCard(Command):
    """Play a card. `card` picks one of its effect; `to` and `amount` are for `give`, `keep` for Drama.

    With the effect `own`, it is played for the `rule` in that place among its own, and `to` is the target.
    """

    hero: Id
    effect: Literal[FreeEffect, "own"]
    card: Id | None = None
    to: Id | None = None
    amount: Annotated[int, Meta(ge=1, le=99)] = 1
    keep: bool = False
    rule: Annotated[int, Meta(ge=0, le=99)] = 0

    def _play(self, state: State, hero: Hero) -> "_Play":
        card = self._card(state, hero)
        if self.effect == OWN:
            return _AsARule(self, hero, card, card.rules[self.rule])
        rule = DESIGNS[self.effect].rule
        return _PLAYS.get(rule.do[0].deed, _AsARule)(self, hero, card, rule)

    def check(self, state: State, seat: Seat) -> None:
        self._play(state, state.actor(Hero, self.hero, seat)).check(state, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return self._play(state, state.get(Hero, self.hero)).price(state)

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
        if self.effect == OWN:
            return card.id == self.card and any(rule.on == "use" for rule in card.rules[self.rule :][:1])
        return effect_of(card) == self.effect and self.card in (None, card.id)

    def run(self, turn: Turn) -> None:
        self._play(turn.state, turn.state.get(Hero, self.hero)).run(turn)


@dataclass(frozen=True)
class _Play:
    """A card being played. A subclass says when it has a use, its price, and what it does."""

    command: PlayCard
    hero: Hero
    card: Destiny
    rule: Clause

    def has_use(self, state: State) -> bool:
        return True

    def check(self, state: State, seat: Seat) -> None:
        if self.hero.status == "dead" or not self.has_use(state):
            raise Refusal(msg("torg-card-has-no-use"), rule="destiny-effects")

    def price(self, state: State) -> Iterable[Term]:
        return ()

    def questions(self, state: State) -> Sequence[CardQuestion]:
        return ()

    def run(self, turn: Turn) -> None:
        stake = Stake(actor=self.hero.id, cards=(destiny_deck.play(turn, self.hero, self.card),))
        for question in self.questions(turn.state):
            turn.open(replace(question, stake=stake))


class _TakeCard(_Play):
    def has_use(self, state: State) -> bool:
        return options_of(state).real_cards or _just_played(state) is not None

    def run(self, turn: Turn) -> None:
        taken = _just_played(turn.state)
        super().run(turn)
        if self.card.id and taken:
            _take_back(turn, self.hero, taken)


class _SteerDrama(_Play):
    def has_use(self, state: State) -> bool:
        clock = clock_of(state)
        return clock.round > 0 and (
            not clock.card_kept if self.command.keep else _round_is_young(state, clock)
        )

    def run(self, turn: Turn) -> None:
        super().run(turn)
        if self.command.keep:
            turn.set(clock_of(turn.state), Clock.card_kept, True)
            turn.note(msg("torg-card-kept"))
        else:
            replace_drama(turn)


class _Give(_Play):
    def has_use(self, state: State) -> bool:
        return self.hero.possibilities >= self.command.amount and not self.hero.disconnected

    def check(self, state: State, seat: Seat) -> None:
        check_ally(state, seat, self.hero, self.command.to)
        super().check(state, seat)

    def price(self, state: State) -> Iterable[Term]:
        return (Term(msg("torg-counter-possibilities"), self.command.amount),)

    def run(self, turn: Turn) -> None:
        super().run(turn)
        turn.add(self.hero, Hero.possibilities, -self.command.amount)
        gain_possibilities(turn, turn.state.get(Hero, self.command.to or ""), self.command.amount)


class _Asking(_Play):
    """It only opens questions, and comes back if they are cancelled."""

    def questions(self, state: State) -> Sequence[CardQuestion]:
        hero, card, party = self.hero.id, self.card, [ally.id for ally in destiny_deck.party(state)]
        match self.rule.do[0].deed:
            case "story":
                return [Story(hero=hero, title=destiny_deck.title_of(card), text=card.text)]
            case "inspire":
                return [Inspired(hero=ally) for ally in party]
            case "rally" if card.id:
                return [Discarding(hero=ally, free=True) for ally in party]
        return [Leading(hero=hero)] if card.id else []


class _AsARule(_Play):
    """Its deeds are those of any ability, and are carried out as those are."""

    def _applied(self, state: State) -> list[Applied]:
        effect, target = self.command.effect, state.maybe(Character, self.command.to)
        granted = written_on(self.card) if effect == OWN else DESIGNS[effect].granted
        found = ask(state, self.hero, "use", other=target, also=(granted,), seat=seat_of(self.hero))
        return [each for each in found.offered if each.line is granted and each.rule == self.rule][:1]

    def has_use(self, state: State) -> bool:
        return bool(self._applied(state))

    def check(self, state: State, seat: Seat) -> None:
        if self.command.to is not None:
            check_not_out(state.target(Character, self.command.to, seat))
        elif self.rule.to == "target":
            raise BadInput(msg("torg-needs-target"))
        super().check(state, seat)
        if self.rule.to == "self" and any(deed.deed == "recover" for deed in self.rule.do):
            check_at_rest(state, self.hero, "shock")

    def price(self, state: State) -> Iterable[Term]:
        return [term for applied in self._applied(state) for term in applied.price(state)]

    def run(self, turn: Turn) -> None:
        [applied] = self._applied(turn.state)
        destiny_deck.play(turn, self.hero, self.card, self.rule if self.command.effect == OWN else None)
        carry_out(turn, applied, named=True)


_PLAYS: Final[dict[str, type[_Play]]] = {
    "take-card": _TakeCard,
    "steer-drama": _SteerDrama,
    "give": _Give,
    **dict.fromkeys(("story", "inspire", "rally", "lead"), _Asking),
}
"""The deeds that only cards have."""


def own_plays(state: State, seat: Seat, hero: Hero, card: Destiny) -> Iterator[tuple[Words | None, PlayCard]]:
    """Each way to play a card for a rule of its own, with the name of its target if it has one."""
    for place, rule in enumerate(card.rules):
        play = PlayCard(hero=hero.id, effect=OWN, card=card.id, rule=place)
        tags = (*rule.when.all, *rule.when.any, *rule.when.none)
        if rule.on == "use" and (rule.to == "target" or any(tag.startswith("target") for tag in tags)):
            yield from ((one.name, replace(play, to=one.id)) for one in state.seen(Character, seat))
        elif rule.on == "use":
            yield None, play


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
