"""Destiny cards: a hero's hand and pool, the others' pools, and cards among an open roll's answers."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from stolik.core import (
    GM,
    Button,
    Choice,
    Data,
    Part,
    Seat,
    State,
    Words,
    button,
    joined,
    msg,
    panel,
    replace,
)
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_effects import PlayCard, own_plays
from stolik.games.torg.cards.destiny_hand import PoolCard, Trade
from stolik.games.torg.cards.destiny_rules import DESIGNS
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.records import FREE_EFFECTS, Destiny, FreeEffect, clock_of
from stolik.games.torg.ui.growth import cosm_cards
from stolik.games.torg.ui.parts.controls import Control, Look, Remark, grid, opener, sender, stack, why_not
from stolik.games.torg.ui.parts.rounds import drama_card
from stolik.games.torg.ui.view import CardsView, CardView, card_view, cards_view, destiny_left

EMBLEMS: Final[dict[str, str]] = {effect: design.emblem for effect, design in DESIGNS.items()}
_SMALL: Final = Look(style="small")


class CardFace(Data):
    """Its `suit` gives its colour: it is played on a roll, on its own, or for the story."""

    title: Words
    text: Words
    emblem: str
    bonus: int
    suit: Literal["roll", "free", "story"]


def _is_own(card: CardView) -> bool:
    return bool(card.rules) and card.effect == "story"


def _face(card: CardView) -> CardFace:
    design, own = DESIGNS[card.effect], _is_own(card)
    does = card.rules if own else (destiny_deck.effect_label(card.effect), *card.rules)
    return CardFace(
        title=card.title or msg("torg-real-card"),
        text=card.text or (joined(does, " " if own else " · ") if does[1:] else does[0]),
        emblem="cards" if own else design.emblem,
        bonus=design.deed.amount if design.deed.deed == "add" else 0,
        suit="story" if card.effect == "story" and not own else "free" if card.free else "roll",
    )


class Gift(Data):
    """The form of a card that gives Possibilities away: up to `most`, with a button for each ally."""

    most: int
    allies: tuple[Button, ...]


class Card(Part):
    """A card, with what can be done with it, or a `remark` on why it cannot be played."""

    id: str
    face: CardFace
    controls: tuple[Control, ...] = ()
    gift: Gift | None = None
    remark: Words | None = None


class Cards(Part):
    id: str
    title: Words | None
    cards: tuple[Card, ...]
    empty: Remark | None = None


def _allies(state: State, seat: Seat, hero: Hero) -> list[Hero]:
    return [one for one in destiny_deck.party(state) if one.id != hero.id and state.knows(seat, one)]


def cards(state: State, seat: Seat, piece: str) -> Part | None:
    hero = state.maybe(Hero, piece)
    if hero is None or not hero.run_by(seat):
        return None
    held = cards_view(state, hero, seat)
    rest = _dealt(state, seat, hero, held) if held else _real(state, seat, hero)
    return stack(piece, (None if seat.is_gm else drama_card(state), *rest))


def _real(state: State, seat: Seat, hero: Hero) -> Iterator[Part | None]:
    yield cosm_cards.in_hand(state, seat, hero)
    yield Remark(id="real", text=msg("torg-ui-real-cards"), rule="own-decks")
    effects = [CardView(free=True, id="", title="", effect=effect, text="") for effect in FREE_EFFECTS]
    own = [card_view(state, replace(card, effect="story")) for card in state.all(Destiny) if card.rules]
    shown = [
        _playable(state, seat, hero, card, Card(id=card.id or card.effect, face=_face(card)))
        for card in (*own, *effects)
    ]
    yield Cards(id="real", title=None, cards=tuple(shown))
    yield from (panel(f"play-{card.id}", card.title, _own_ways, hero.id, card) for card in own if card.free)


def _dealt(state: State, seat: Seat, hero: Hero, held: CardsView) -> Iterator[Part | None]:
    hand = held.hand or ()
    if held.pool or clock_of(state).round:
        pool = tuple(_held(state, seat, hero, held.pool, pooled=True))
        empty = None if pool else Remark(id="empty", text=msg("torg-ui-pool-empty"), rule="destiny-pool")
        yield Cards(id="pool", title=msg("torg-rule-destiny-pool"), cards=pool, empty=empty)
    if hand:
        in_hand = tuple(_held(state, seat, hero, hand, pooled=False))
        yield Cards(id="hand", title=msg("torg-rule-destiny-hand"), cards=in_hand)
    yield cosm_cards.in_hand(state, seat, hero)
    for card in {card.id: card for card in (*held.pool, *hand)}.values():
        title = msg("about", name=msg("torg-ui-trade"), what=card.title)
        yield panel(f"trade-{card.id}", title, _partners, hero.id, card.id)
        if card.rules and card.free:
            yield panel(f"play-{card.id}", card.title, _own_ways, hero.id, card)
    for ally in _allies(state, seat, hero):
        if ally.pool and (theirs := cards_view(state, ally, seat)):
            faces = [Card(id=str(place), face=_face(card)) for place, card in enumerate(theirs.pool)]
            yield Cards(id=f"of {ally.id}", title=ally.name, cards=tuple(faces))
    yield Remark(id="deck", text=msg("torg-ui-deck-left", count=destiny_left(state)))


def _held(state: State, seat: Seat, hero: Hero, held: Sequence[CardView], *, pooled: bool) -> Iterator[Card]:
    for place, card in enumerate(held):
        shown = Card(id=f"{card.id} {held[:place].count(card)}", face=_face(card))
        if not pooled and clock_of(state).round:
            pool = PoolCard(hero=hero.id, card=card.id)
            control = sender(state, seat, msg("torg-ui-pool-it"), pool, Look(style="primary small"))
            yield replace(shown, controls=(control,) if control else ())
            continue
        shown = _playable(state, seat, hero, card, shown)
        if any(_trades(state, seat, hero, card.id)):
            shown = replace(
                shown, controls=(*shown.controls, opener(f"trade-{card.id}", msg("torg-ui-trade"), _SMALL))
            )
        yield shown


def _playable(state: State, seat: Seat, hero: Hero, card: CardView, shown: Card) -> Card:
    if not _is_own(card):
        shown = _for_its_effect(state, seat, hero, card, shown)
    ways = list(own_plays(state, seat, hero, state.get(Destiny, card.id))) if card.rules else []
    if not ways:
        return replace(shown, remark=msg("torg-ui-on-a-roll")) if _is_own(card) else shown
    controls = _own_controls(state, seat, hero.id, card)
    if len(ways) > 1 and controls:
        controls = [opener(f"play-{card.id}", msg("torg-ui-play"), Look(style="primary small"))]
    if controls or shown.controls or shown.gift:
        return replace(shown, controls=(*shown.controls, *controls), remark=None)
    return replace(shown, remark=why_not(state, seat, ways[-1][1]))


def _own_controls(state: State, seat: Seat, piece: str, card: CardView) -> list[Control]:
    """A button for each rule that is written on the card, and each target. Several say which is which."""
    ways = list(own_plays(state, seat, state.get(Hero, piece), state.get(Destiny, card.id)))
    named = not _is_own(card) or len({play.rule for _, play in ways}) > 1
    controls: list[Control] = []
    for target, play in ways:
        look = Look(note=card.rules[play.rule] if named else None, style="" if ways[1:] else "primary small")
        controls += filter(None, [sender(state, seat, target or msg("torg-ui-play"), play, look)])
    return controls


def _own_ways(state: State, seat: Seat, piece: str, card: CardView) -> Part | None:
    return grid(card.id, _own_controls(state, seat, piece, card))


def _for_its_effect(state: State, seat: Seat, hero: Hero, card: CardView, shown: Card) -> Card:
    effect: FreeEffect | None = next((each for each in FREE_EFFECTS if each == card.effect), None)
    if effect is None:
        return replace(shown, remark=msg("torg-ui-on-a-roll"))
    play = PlayCard(hero=hero.id, effect=effect, card=card.id or None)
    ways: list[tuple[Words, PlayCard]] = [(msg("torg-ui-play"), play)]
    if effect == "steer-drama":
        ways = [(msg("torg-replace-drama"), play), (msg("torg-keep-drama"), replace(play, keep=True))]
    elif effect == "give":
        ways = [(ally.name, replace(play, to=ally.id)) for ally in _allies(state, seat, hero)]
    controls = tuple(filter(None, [sender(state, seat, *way, Look(style="primary small")) for way in ways]))
    if not controls:
        return replace(shown, remark=why_not(state, seat, ways[-1][1] if ways else play))
    if effect == "give":
        allies = tuple([each.button for each in controls if each.button])
        return replace(shown, gift=Gift(most=hero.possibilities, allies=allies))
    return replace(shown, controls=controls)


def _trades(state: State, seat: Seat, hero: Hero, card: str) -> Iterator[Control | None]:
    for ally in _allies(state, seat, hero):
        yield sender(state, seat, ally.name, Trade(hero=hero.id, card=card, to=ally.id))


def _partners(state: State, seat: Seat, piece: str, card: str) -> Part | None:
    return grid(card, _trades(state, seat, state.get(Hero, piece), card))


class PoolChoice(Part):
    cards: tuple[tuple[CardFace, Button], ...]


def pool_choice(state: State, seat: Seat, piece: str) -> Part:
    """The hand, with each card as the button that pools it."""
    held = cards_view(state, state.get(Hero, piece), seat)
    return PoolChoice(
        cards=tuple(
            [
                (_face(card), pool)
                for card in dict.fromkeys(held.hand or () if held else ())
                if (pool := button(state, seat, card.title, PoolCard(hero=piece, card=card.id)))
            ]
        )
    )


class ShownChoice(Data):
    """An answer. One that plays or gives up a card has its `emblem`, and one that `asks` has a field."""

    choice: Choice
    verb: str
    emblem: str | None
    asks: bool


class Chooser(Part):
    id: str
    name: Words | None
    choices: tuple[ShownChoice, ...]


def _shown(choice: Choice) -> ShownChoice:
    verb, _, which = choice.command.option.partition(":")
    emblem = (
        EMBLEMS.get(which.partition(":")[0], "cards") if verb in ("card", "swap", "discard", "pass") else None
    )
    return ShownChoice(choice=choice, verb=verb, emblem=emblem, asks=verb == "tell")


def answers(state: State, seat: Seat, roll: str, choices: tuple[Choice, ...]) -> Part | None:
    """The frame's own buttons do, unless there is a card or a field among them."""
    by_chooser: dict[str, list[ShownChoice]] = {}
    for choice in choices:
        by_chooser.setdefault(choice.command.who, []).append(_shown(choice))
    if not any(each.emblem or each.asks for theirs in by_chooser.values() for each in theirs):
        return None
    named = len(by_chooser) > 1 or (seat.is_gm and choices[0].seat != GM)
    return stack(
        roll,
        (
            Chooser(id=who, name=theirs[0].choice.chooser if named else None, choices=tuple(theirs))
            for who, theirs in by_chooser.items()
        ),
    )
