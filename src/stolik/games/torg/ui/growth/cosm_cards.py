"""Cosm cards: the one in a hero's hand, those that wait for the GM, and the decks that the GM writes."""

from collections.abc import Iterator
from typing import Final

from stolik.core import (
    Button,
    Part,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    joined,
    msg,
    panel,
    replace,
)
from stolik.games.torg.cards.cosm_cards import (
    CosmCard,
    DealCosmCards,
    EraseCosmCard,
    PlayCosmCard,
    SettleCosmCard,
    WriteCosmCard,
)
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.growth.campaign import SetCampaign, campaign_of
from stolik.games.torg.reality.cosms import COSM_LABELS, COSMS, Cosm, cosm_of
from stolik.games.torg.records import zone_of
from stolik.games.torg.ui.growth.views import (
    CosmCardView,
    PlayedView,
    cosm_card_view,
    held_view,
    played_views,
)
from stolik.games.torg.ui.parts.controls import Control, Look, Remark, grid, opener, sender, stack

EMBLEMS: Final[dict[Cosm, str]] = {
    "core-earth": "home",
    "aysle": "sword",
    "cyberpapacy": "eye",
    "living-land": "heart",
    "nile-empire": "star",
    "orrorsh": "hidden",
    "pan-pacifica": "people",
    "tharkold": "bolt",
}
_SMALL: Final = Look(style="small")


class ShownCard(Part):
    """A card, `of` the hero who played it. The GM can `settle` it for that hero or for everyone."""

    id: str
    card: CosmCardView
    emblem: str
    of: Text | None = None
    controls: tuple[Control, ...] = ()
    settle: tuple[Button, ...] = ()
    remark: Words | None = None


def _shown(card: CosmCardView, *controls: Control | None) -> ShownCard:
    return ShownCard(id=card.id, card=card, emblem=EMBLEMS[card.cosm], controls=tuple(filter(None, controls)))


class CardRow(Part):
    id: str
    title: Words | None
    cards: tuple[ShownCard, ...]


def _played(state: State, seat: Seat, played: PlayedView, place: int) -> ShownCard:
    shown = replace(_shown(played.card), id=f"{played.card.id} {played.hero} {place}", of=played.name)
    if not seat.is_gm:
        return replace(shown, remark=msg("torg-ui-awaits-gm"))
    settle = SettleCosmCard(hero=played.hero, card=played.card.id, reward=played.card.reward)
    ways = ((msg("torg-ui-settle"), settle), (msg("torg-ui-settle-for-all"), replace(settle, everyone=True)))
    return replace(shown, settle=tuple(filter(None, [button(state, seat, *way) for way in ways])))


def _all_played(state: State, seat: Seat) -> list[ShownCard]:
    played = played_views(state, seat)
    return [_played(state, seat, each, played[:at].count(each)) for at, each in enumerate(played)]


def in_hand(state: State, seat: Seat, hero: Hero) -> Part | None:
    """A player also sees those that wait for the GM, who has them on the desk."""
    cards = [] if seat.is_gm else _all_played(state, seat)
    if card := held_view(state, hero, seat):
        play = PlayCosmCard(hero=hero.id, card=card.id)
        controls = (
            sender(state, seat, msg("torg-ui-play"), play, Look(style="primary small")),
            sender(state, seat, msg("torg-ui-deal-another"), DealCosmCards(heroes=(hero.id,)), _SMALL),
        )
        cards.insert(0, _shown(card, *controls))
    return CardRow(id="cosm", title=msg("torg-rule-cosm-cards"), cards=tuple(cards)) if cards else None


def to_settle(state: State, seat: Seat) -> Part | None:
    cards = _all_played(state, seat)
    return CardRow(id="played", title=msg("torg-rule-cosm-cards"), cards=tuple(cards)) if cards else None


class CardForm(Part):
    command: WriteCosmCard
    erase: Button | None = None
    cosms: tuple[str, ...] = COSMS


def _card_form(state: State, seat: Seat, card_id: str | None) -> Part | None:
    if card_id is None:
        written = state.all(CosmCard)
        cosm = written[-1].cosm if written else cosm_of(zone_of(state))
        return CardForm(command=WriteCosmCard(title="", cosm=cosm or COSMS[0]))
    if (card := state.maybe(CosmCard, card_id)) is None:
        return None
    write = WriteCosmCard(
        card=card.id, title=card.title, cosm=card.cosm, text=card.text, reward=card.reward, copies=card.copies
    )
    return CardForm(command=write, erase=button(state, seat, msg("ui-remove"), EraseCosmCard(card=card.id)))


def _deck(state: State, seat: Seat, cosm: Cosm) -> Part:
    cards = [cosm_card_view(card) for card in state.all(CosmCard) if card.cosm == cosm]
    look = Look(style="small", icon="edit")
    shown = [_shown(card, opener(f"cosm-card-{card.id}", msg("ui-edit"), look)) for card in cards]
    forms = [panel(f"cosm-card-{card.id}", card.title, _card_form, card.id) for card in cards]
    return stack(cosm, (CardRow(id=cosm, title=None, cards=tuple(shown)), *forms))


class DealingForm(Part):
    command: SetCampaign


def _decks(state: State, seat: Seat) -> Iterator[Part | None]:
    yield Remark(id="about", text=msg("torg-ui-cosm-cards-help"), rule="cosm-cards")
    cards, here = state.all(CosmCard), cosm_of(zone_of(state))
    if cards and here is None:
        yield Remark(id="undealt", text=msg("torg-ui-undealt"))
    elif cards and here and all(card.cosm != here for card in cards):
        yield Remark(id="undealt", text=msg("torg-ui-undealt.no-deck", cosm=COSM_LABELS[here]))
    write = opener("cosm-card-new", msg("torg-ui-write-card"), Look(icon="plus"))
    yield grid(
        "decks", (write, sender(state, seat, msg("torg-ui-deal-anew"), DealCosmCards(), Look(icon="cards")))
    )
    yield panel("cosm-card-new", msg("torg-record-cosm-card"), _card_form, None)
    for cosm in COSMS:
        if count := sum(card.copies for card in cards if card.cosm == cosm):
            yield disclosure(f"cosm-deck-{cosm}", joined((COSM_LABELS[cosm], str(count)), " · "), _deck, cosm)
    if cards:
        campaign = campaign_of(state)
        dealing = SetCampaign(
            deals_each_act=campaign.deals_each_act, swaps_cosm_cards=campaign.swaps_cosm_cards
        )
        yield DealingForm(command=dealing)


def decks(state: State, seat: Seat) -> Part:
    return stack("decks", _decks(state, seat))
