"""Approved actions, which earn a hero a Destiny card."""

from stolik.core import State, Turn, Words, msg
from stolik.games.torg.cards.destiny_deck import draw
from stolik.games.torg.characters.character import Character, Hero, tell
from stolik.games.torg.characters.traits import LABELS
from stolik.games.torg.records import clock_of


def approval_label(action: str) -> Words:
    return LABELS.get(action) or msg(f"torg-approval-{action}")


def is_approved(state: State, actor: Character, approval: str, actions: int) -> bool:
    """Whether the round's card approves a hero's action, which is one of that many on its roll."""
    card = clock_of(state).card
    return actor.playable and (card.approves(approval) or (actions > 1 and card.approves("multi")))


def earn_card(turn: Turn, hero: Hero) -> None:
    tell(turn, hero, "torg-approved-done")
    draw(turn, hero)
