"""Destiny cards that are played on a test: which fit it, and what they are worth."""

from collections.abc import Sequence
from typing import Final

from stolik.core import Turn
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.characters.character import gain_possibilities
from stolik.games.torg.records import Destiny
from stolik.games.torg.skill_tests.action_total import Part

CARD_BONUS: Final = 3

GLORY: Final = 60

MOST_CARD_DICE = 7
"""For one hit. Only real cards could give more."""

PLUSES = ("plus-any", "plus-body", "plus-mind", "plus-ally")

EXTRA_DICE = ("possibility", "hero-die", "drama-die")


def helps(card: Destiny, parts: Sequence[Part], die: int) -> bool:
    """Whether its holder can add it to their own test, whose die total is `die`."""
    bodily = [part.basis.attribute in ("dexterity", "strength") for part in parts]
    match card.effect:
        case "plus-body":
            return all(bodily)
        case "plus-mind":
            return not any(bodily)
        case "glory":
            return die >= GLORY
    return card.effect in ("plus-any", "hero-die", "drama-die")


def pay_glory(turn: Turn) -> None:
    for hero in destiny_deck.party(turn.state):
        gain_possibilities(turn, hero, 1)
        destiny_deck.draw(turn, hero)
