"""What each seat is shown of cosm cards and of a hero's growth."""

from stolik.core import Data, Seat, State, Text
from stolik.games.torg.cards.cosm_cards import CosmCard, card_held
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.growth.campaign import Prices, campaign_of
from stolik.games.torg.growth.experience import clearance_of
from stolik.games.torg.reality.cosms import Cosm


class ExperienceView(Data):
    unspent: int
    earned: int
    perks_bought: int
    clearance: str


def experience_view(hero: Hero) -> ExperienceView:
    return ExperienceView(
        unspent=hero.xp, earned=hero.xp_earned, perks_bought=hero.perks_bought, clearance=clearance_of(hero)
    )


class CosmCardView(Data):
    id: str
    title: Text
    text: Text
    cosm: Cosm
    reward: int
    copies: int


def cosm_card_view(card: CosmCard) -> CosmCardView:
    return CosmCardView(
        id=card.id, title=card.title, text=card.text, cosm=card.cosm, reward=card.reward, copies=card.copies
    )


def held_view(state: State, hero: Hero, seat: Seat) -> CosmCardView | None:
    """Only for its player and the GM."""
    card = card_held(state, hero.id) if hero.run_by(seat) else None
    return cosm_card_view(card) if card else None


class PlayedView(Data):
    hero: str
    name: Text
    card: CosmCardView


def played_views(state: State, seat: Seat) -> tuple[PlayedView, ...]:
    """The cosm cards that wait for the GM to settle them."""
    played = [(card, state.get(Hero, hero)) for card in state.all(CosmCard) for hero in card.waiting]
    return tuple(
        [
            PlayedView(hero=hero.id, name=hero.name, card=cosm_card_view(card))
            for card, hero in played
            if not hero.gone and state.knows(seat, hero)
        ]
    )


class CampaignView(Data):
    """`decks` has every cosm card, for the GM alone."""

    prices: Prices
    deals_each_act: bool
    swaps_cosm_cards: bool
    played: tuple[PlayedView, ...]
    decks: tuple[CosmCardView, ...]


def campaign_view(state: State, seat: Seat) -> CampaignView:
    campaign = campaign_of(state)
    return CampaignView(
        prices=campaign.prices,
        deals_each_act=campaign.deals_each_act,
        swaps_cosm_cards=campaign.swaps_cosm_cards,
        played=played_views(state, seat),
        decks=tuple(map(cosm_card_view, state.all(CosmCard))) if seat.is_gm else (),
    )
