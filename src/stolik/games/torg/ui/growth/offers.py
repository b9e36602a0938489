"""What a seat might do with cosm cards and experience. A table that has neither is offered nothing."""

from collections.abc import Iterator

from stolik.core import Command, Seat, State, Words, msg
from stolik.games.torg.cards.cosm_cards import PlayCosmCard, SettleCosmCard, card_held
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.growth.experience import BuyTrait, bought_so_far, raised_to
from stolik.games.torg.ui.growth.views import played_views


def hero_offers(state: State, hero: Hero) -> Iterator[tuple[Words, Command]]:
    if card := card_held(state, hero.id):
        yield card.title, PlayCosmCard(hero=hero.id, card=card.id)
    for trait in (*ATTRIBUTES, *hero.skills) if hero.xp else ():
        raised = raised_to(trait, bought_so_far(hero, trait) + 1)
        yield msg("about", name=msg("torg-ui-spend-xp"), what=raised), BuyTrait(hero=hero.id, trait=trait)


def gm_offers(state: State, seat: Seat) -> Iterator[tuple[Words, Command]]:
    for played in played_views(state, seat):
        label = msg("about", name=msg("torg-ui-settle"), what=played.card.title)
        yield label, SettleCosmCard(hero=played.hero, card=played.card.id)
