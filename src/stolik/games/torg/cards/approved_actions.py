"""Approved actions, which earn a hero a Destiny card."""

from functools import lru_cache

from stolik.core import State, Turn, Words, msg
from stolik.games.torg.cards.destiny_deck import draw
from stolik.games.torg.characters.character import Character, Hero, tell
from stolik.games.torg.characters.traits import LABELS
from stolik.games.torg.records import Approvals, FaceUp, clock_of


def approval_label(action: str) -> Words:
    return LABELS.get(action) or msg(f"torg-approval-{action}")


def is_approved(state: State, actor: Character, approval: str, actions: int) -> bool:
    """Whether the round's card approves a hero's action, which is one of that many on its roll."""
    return actor.playable and approved_among(clock_of(state).card.approved, (approval,) * actions)[0]


@lru_cache(maxsize=256)
def approved_among(on_the_card: Approvals, actions: tuple[str, ...]) -> tuple[bool, ...]:
    """Which of the actions on a hero's roll a card approves."""
    card = FaceUp(approved=on_the_card)
    return tuple([card.approves(each) or (len(actions) > 1 and card.approves("multi")) for each in actions])


def earn_card(turn: Turn, hero: Hero) -> None:
    tell(turn, hero, "torg-approved-done")
    draw(turn, hero)
