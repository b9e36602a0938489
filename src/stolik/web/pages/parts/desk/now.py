"""The open rolls on the desk. One is in front, and several have a tab each, to take no more room."""

from stolik.core import Part, Words, replace
from stolik.core.parts import Closed
from stolik.web.pages.parts.rolls import RollCard, family
from stolik.web.pages.render.context import PageContext


class RollTab(Part):
    id: str
    title: Words
    front: bool
    yours: bool
    awaited: tuple[Words, ...]


class Now(Part):
    tabs: tuple[RollTab, ...]
    card: RollCard | None


def now(page: PageContext, all_cards: tuple[RollCard, ...]) -> Now:
    if not all_cards:
        return Now(tabs=(), card=None)
    chosen = next((card for card in all_cards if card.id == page.query.roll), None)
    front = chosen or next((card for card in all_cards if card.urgent), all_cards[-1])
    return Now(
        tabs=tuple([_tab(card, card is front) for card in all_cards]) if all_cards[1:] else (),
        card=_unfolded(page, front) if chosen else front,
    )


def _tab(card: RollCard, front: bool) -> RollTab:
    awaited = tuple({name: None for each in family(card) if each.awaited for name, _ in each.awaited.names})
    return RollTab(
        id=card.id, title=card.report.report.title, front=front, yours=card.urgent, awaited=awaited
    )


def _unfolded(page: PageContext, card: RollCard) -> RollCard:
    """The tap on its tab stands for the one on "Answer for a player", which keeps an answer at two taps."""
    folded = card.answer_for
    return replace(
        card,
        children=tuple([_unfolded(page, child) for child in card.children]),
        answer_for=page.make(folded.make, *folded.args)
        if isinstance(folded, Closed) and card.awaited
        else folded,
    )
