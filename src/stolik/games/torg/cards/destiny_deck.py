"""The Destiny deck: drawing, playing and discarding. Each draw is a chance among the cards left."""

from typing import Final

from stolik.core import Clause, Data, Id, Message, State, Turn, Words, msg, replace, rule_sentence, with_line
from stolik.games.torg.cards.destiny_rules import effect_of
from stolik.games.torg.characters.character import Hero, tell
from stolik.games.torg.records import EFFECTS, Clock, Destiny, Effect, clock_of, options_of

HAND_SIZE: Final = 4


class Played(Data, omit_defaults=True):
    """A card that a hero has played, from the pool or the hand. One that is `real` was never held here.

    A real one has no `card`, unless it was played for a rule that is written on that.
    """

    hero: Id
    effect: Effect
    card: Id | None = None
    pooled: bool = False
    real: bool = False


def party(state: State) -> list[Hero]:
    return [hero for hero in state.present(Hero) if hero.status != "dead"]


def draw(turn: Turn, hero: Hero, count: int = 1) -> None:
    """With real cards, it only tells the player to."""
    if not options_of(turn.state).real_cards:
        cards = _take_from_deck(turn, count)
        turn.set(hero, Hero.hand, (*turn.fresh(hero).hand, *cards))
        count = len(cards)
    if count:
        tell(turn, hero, "torg-draws", count=count)


def refill(turn: Turn, hero: Hero) -> None:
    if not options_of(turn.state).real_cards:
        draw(turn, hero, HAND_SIZE - len(turn.fresh(hero).hand))


def _take_from_deck(turn: Turn, count: int) -> list[str]:
    """That many cards, or as many as there are."""
    taken: list[str] = []
    deck: list[Destiny] = []
    while len(taken) < count and (deck := deck or _deck(turn.state) or _reshuffled(turn)):
        deck.remove(card := turn.draw(deck))
        turn.set(card, Destiny.drawn, turn.fresh(card).drawn + 1)
        taken.append(card.id)
    return taken


def _reshuffled(turn: Turn) -> list[Destiny]:
    for card in turn.state.all(Destiny):
        turn.set(card, Destiny.drawn, card.drawn - card.discarded)
        turn.set(card, Destiny.discarded, 0)
    if deck := _deck(turn.state):
        turn.note(msg("torg-reshuffled"))
    return deck


def _deck(state: State) -> list[Destiny]:
    deck: list[Destiny] = []
    for card in state.all(Destiny):
        deck += (card,) * (card.copies - card.drawn)
    return deck


def give_up(turn: Turn, hero: Hero, card_id: str, *, pooled: bool) -> None:
    """Take a card from a hero. The caller puts it somewhere else."""
    cards = turn.fresh(hero).pool if pooled else turn.fresh(hero).hand
    turn.set(hero, Hero.pool if pooled else Hero.hand, with_line(cards, cards.index(card_id), None))


def receive(turn: Turn, hero: Hero, card_id: str, *, pooled: bool) -> None:
    cards = turn.fresh(hero).pool if pooled else turn.fresh(hero).hand
    turn.set(hero, Hero.pool if pooled else Hero.hand, (*cards, card_id))


def discard(turn: Turn, hero: Hero, card_id: str, *, pooled: bool) -> None:
    give_up(turn, hero, card_id, pooled=pooled)
    card = turn.state.get(Destiny, card_id)
    turn.set(card, Destiny.discarded, card.discarded + 1)


def discard_all(turn: Turn, hero: Hero) -> None:
    hero = turn.fresh(hero)
    for cards, pooled in ((hero.pool, True), (hero.hand, False)):
        for card_id in cards:
            discard(turn, hero, card_id, pooled=pooled)


def within_reach(state: State, hero: Hero) -> tuple[str, ...]:
    """The cards that can be played or traded: in rounds, only the pool."""
    return hero.pool if clock_of(state).round else hero.pool + hero.hand


_REAL_CARDS: Final = tuple(Destiny(title="?", effect=effect) for effect in EFFECTS for _ in range(2))


def playable(state: State, hero: Hero) -> list[Destiny]:
    """With real cards, any effect may be claimed, by a card with no id, and so may the deck's own rules."""
    if clock_of(state).card.heroes == "confused":
        return []
    if options_of(state).real_cards:
        return [*_REAL_CARDS, *[replace(card, effect="story") for card in state.all(Destiny) if card.rules]]
    return [state.get(Destiny, card_id) for card_id in within_reach(state, hero)]


def title_of(card: Destiny) -> Words:
    return card.title if card.id else msg("torg-real-card")


def effect_label(effect: Effect) -> Message:
    return msg(f"torg-effect-{effect}")


def card_label(card: Destiny) -> Words:
    return (
        msg("about", name=title_of(card), what=effect_label(card.effect)) if effect_of(card) else card.title
    )


def rule_label(state: State, card: Destiny, rule: Clause) -> Words:
    return msg("about", name=card.title, what=rule_sentence(state, rule))


def play(turn: Turn, hero: Hero, card: Destiny, rule: Clause | None = None) -> Played:
    """For its effect, or for a `rule` that is written on it."""
    pooled, real = card.id in turn.fresh(hero).pool, options_of(turn.state).real_cards
    if not real:
        discard(turn, hero, card.id, pooled=pooled)
        turn.set(clock_of(turn.state), Clock.last_played, card.id)
    tell(turn, hero, "torg-plays", card=rule_label(turn.state, card, rule) if rule else card_label(card))
    return Played(hero=hero.id, effect=card.effect, card=card.id or None, pooled=pooled, real=real)


def play_effect(turn: Turn, hero: Hero, effect: str) -> tuple[Destiny, Played]:
    card = next(card for card in playable(turn.state, turn.fresh(hero)) if card.effect == effect)
    return card, play(turn, hero, card)


def unplay(turn: Turn, played: Played) -> None:
    """Give a card back. If all its copies have reached hands since, its player draws another."""
    hero, card = turn.state.get(Hero, played.hero), turn.state.maybe(Destiny, played.card)
    if played.real or played.card is None:
        tell(turn, hero, "torg-card-back", card=card_label(card or Destiny(title="?", effect=played.effect)))
    elif card is None or (not card.discarded and card.drawn == card.copies):
        draw(turn, hero)
    else:
        if card.discarded:
            turn.set(card, Destiny.discarded, card.discarded - 1)
        else:
            turn.set(card, Destiny.drawn, card.drawn + 1)
        receive(turn, hero, card.id, pooled=played.pooled)
        if (clock := clock_of(turn.state)).last_played == card.id:
            turn.set(clock, Clock.last_played, None)
        tell(turn, hero, "torg-card-back", card=card_label(card))
