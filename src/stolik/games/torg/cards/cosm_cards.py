"""Cosm cards, which the group writes. A hero holds one from the zone's deck, and the GM settles it."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Final

from msgspec import Meta

from stolik.core import (
    BadInput,
    Command,
    GmCommand,
    Id,
    Name,
    Record,
    Refusal,
    Report,
    Seat,
    State,
    Translations,
    Turn,
    msg,
    note_on,
    replace,
    set_given,
    with_line,
)
from stolik.games.torg.cards.destiny_deck import party
from stolik.games.torg.characters.character import Hero, gain_possibilities, tell
from stolik.games.torg.characters.gear import Blurb
from stolik.games.torg.growth.campaign import campaign_of
from stolik.games.torg.reality.cosms import Cosm, cosm_of
from stolik.games.torg.records import zone_of

MOST_COSM_CARDS: Final = 200

Reward = Annotated[int, Meta(ge=0, le=9)]
Copies = Annotated[int, Meta(ge=1, le=20)]
Heroes = Annotated[tuple[Id, ...], Meta(max_length=2000)]


class CosmCard(Record, omit_defaults=True):
    """One design of cosm card, which usually pays `reward` Possibilities.

    Its copies are `held_by` heroes, or `spent_by` them until the next deal. A played one is also
    `waiting` until the GM has settled it, however long that takes.
    """

    packable: ClassVar[bool] = True

    title: Name | Translations
    cosm: Cosm
    text: Blurb | Translations = ""
    reward: Reward = 1
    copies: Copies = 1
    held_by: Heroes = ()
    spent_by: Heroes = ()
    waiting: Heroes = ()


def card_held(state: State, hero: str) -> CosmCard | None:
    return next((card for card in state.all(CosmCard) if hero in card.held_by), None)


def _without(heroes: tuple[str, ...], hero: str) -> tuple[str, ...]:
    return with_line(heroes, heroes.index(hero), None) if hero in heroes else heroes


def _deck(state: State, cosm: Cosm | None) -> list[CosmCard]:
    cards = [card for card in state.all(CosmCard) if card.cosm == cosm]
    return [card for card in cards for _ in range(card.copies - len(card.held_by) - len(card.spent_by))]


def deal_what_is_due(turn: Turn) -> None:
    """One card to each who has had none since the last deal, and a local one in place of a foreign one."""
    state = turn.state
    cosm, swaps = cosm_of(zone_of(state)), campaign_of(state).swaps_cosm_cards
    served: set[str] = set()
    for card in state.all(CosmCard):
        served.update(card.spent_by)
        for hero in [state.get(Hero, holder) for holder in card.held_by]:
            if hero.gone or (swaps and card.cosm != cosm and state.on_stage(hero)):
                turn.set(card, CosmCard.held_by, _without(turn.fresh(card).held_by, hero.id))
                if not hero.gone:
                    tell(turn, hero, "torg-returns-cosm-card")
            else:
                served.add(hero.id)
    for hero in party(state):
        if hero.id not in served and (deck := _deck(state, cosm)):
            card = turn.draw(deck)
            turn.set(card, CosmCard.held_by, (*card.held_by, hero.id))
            tell(turn, hero, "torg-draws-cosm-card")


def gather(turn: Turn, heroes: Sequence[str] = ()) -> None:
    """Put the cards of `heroes`, or of everyone, back into their decks. New ones are then due."""
    for card in turn.state.all(CosmCard):
        for field in ("held_by", "spent_by"):
            kept = tuple([hero for hero in getattr(card, field) if heroes and hero not in heroes])
            turn.set_named(card.id, field, kept)


class DealCosmCards(GmCommand):
    """Deal anew, to `heroes` or to everyone, as at the start of a session."""

    heroes: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()

    def check(self, state: State, seat: Seat) -> None:
        cosm = cosm_of(zone_of(state))
        if not any(card.cosm == cosm for card in state.all(CosmCard)):
            raise Refusal(msg("torg-no-cosm-deck"), rule="cosm-cards")
        for hero in self.heroes:
            state.target(Hero, hero, seat)

    def run(self, turn: Turn) -> None:
        gather(turn, self.heroes)


class PlayCosmCard(Command):
    """Play the cosm card that a hero holds. With `card`, only if it is that one."""

    hero: Id
    card: Id | None = None

    def _card(self, state: State) -> CosmCard:
        card = card_held(state, self.hero)
        if card is None or self.card not in (None, card.id):
            raise Refusal(msg("torg-not-held"), rule="cosm-cards")
        return card

    def check(self, state: State, seat: Seat) -> None:
        state.actor(Hero, self.hero, seat)
        self._card(state)

    def run(self, turn: Turn) -> None:
        hero, card = turn.state.get(Hero, self.hero), self._card(turn.state)
        turn.set(card, CosmCard.held_by, _without(card.held_by, hero.id))
        turn.set(card, CosmCard.spent_by, (*card.spent_by, hero.id))
        turn.set(card, CosmCard.waiting, (*card.waiting, hero.id))
        title = msg("torg-plays", name=hero.name, card=card.title)
        note_on(
            turn, hero, Report(title=title, lines=(card.text,) if card.text else (), rules=("cosm-cards",))
        )


class SettleCosmCard(GmCommand):
    """Settle a played card, for its own reward or for another. With `everyone`, each hero here is paid."""

    hero: Id
    card: Id
    reward: Reward | None = None
    everyone: bool = False

    def check(self, state: State, seat: Seat) -> None:
        if self.hero not in state.find(CosmCard, self.card, seat).waiting:
            raise Refusal(msg("torg-cosm-card-not-played"), rule="cosm-cards")

    def run(self, turn: Turn) -> None:
        hero, card = turn.state.get(Hero, self.hero), turn.state.get(CosmCard, self.card)
        turn.set(card, CosmCard.waiting, _without(card.waiting, hero.id))
        tell(turn, hero, "torg-cosm-card-settled", card=card.title)
        if reward := card.reward if self.reward is None else self.reward:
            for paid in party(turn.state) if self.everyone else [hero]:
                gain_possibilities(turn, paid, reward)


class WriteCosmCard(GmCommand):
    """Add a card to a cosm's deck or, with `card`, rewrite one."""

    card: Id | None = None
    title: Name | Translations
    cosm: Cosm
    text: Blurb | Translations = ""
    reward: Reward = 1
    copies: Copies = 1

    def run(self, turn: Turn) -> None:
        if self.card:
            card = turn.state.find(CosmCard, self.card, turn.seat)
        else:
            _check_room(turn.state, 1)
            card = turn.put(CosmCard(title=self.title, cosm=self.cosm))
        set_given(turn, card, self, "title", "cosm", "text", "reward", "copies")
        turn.note(msg("about", name=msg("torg-record-cosm-card"), what=self.title), to=())


class EraseCosmCard(GmCommand):
    """Take a card out of its deck. Whoever held it draws another."""

    card: Id

    def run(self, turn: Turn) -> None:
        card = turn.state.find(CosmCard, self.card, turn.seat)
        turn.drop_all([card])
        turn.note(msg("torg-cosm-card-erased", card=card.title), to=())


def _check_room(state: State, more: int) -> None:
    if len(state.all(CosmCard)) + more > MOST_COSM_CARDS:
        raise BadInput(msg("fault-too-many", value=MOST_COSM_CARDS))


def replace_decks(turn: Turn, cards: Sequence[CosmCard]) -> None:
    """A pack's cards take the place of the decks of their cosms."""
    cosms = {card.cosm for card in cards}
    turn.drop_all([card for card in turn.state.all(CosmCard) if card.cosm in cosms])
    _check_room(turn.state, len(cards))
    for card in cards:
        turn.put(replace(card, held_by=(), spent_by=(), waiting=()))
