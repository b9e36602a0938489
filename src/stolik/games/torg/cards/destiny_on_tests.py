"""Destiny cards that are played on a test. A class for each deed says when it fits and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final, TypeVar

from stolik.core import Deed, Forecast, Option, Seat, State, Term, Turn, When, kept_until, replace
from stolik.games.torg.abilities.asking import ask
from stolik.games.torg.abilities.on_open_rolls import Chance, offered_on
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_rules import DESIGNS, OWN, Design, effect_of, written_on
from stolik.games.torg.characters.character import Character, Hero, gain_possibilities
from stolik.games.torg.records import EFFECTS, Destiny, clock_of, options_of
from stolik.games.torg.skill_tests.dice import possibility_die
from stolik.games.torg.skill_tests.odds import LEVEL_OUTCOMES, certainly, success_counts

if TYPE_CHECKING:
    from stolik.games.torg.skill_tests.open_test import OpenTest

T = TypeVar("T", bound="OpenTest")

MOST_CARD_DICE: Final = 7
"""For one hit. Only real cards could give more."""
CARD_DICE: Final = tuple([design.deed.what for design in DESIGNS.values() if design.deed.deed == "die"])
_ALWAYS: Final = When()


class CardDeed(ABC):
    """What a card's effect does to a whole roll."""

    comes_back = True
    """Whether cancelling the roll returns the card."""
    rolls_afresh = False

    def fits(self, state: State, roll: "OpenTest", deed: Deed) -> bool:
        return not roll.mishap

    def options(self, state: State, roll: "OpenTest", who: str, card: Destiny, held: int) -> Iterator[Option]:
        yield Option(who, f"card:{card.effect}", destiny_deck.card_label(card), chip_in=who != roll.actor)

    @abstractmethod
    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T: ...

    def forecast(self, state: State, roll: "OpenTest", seat: Seat, deed: Deed) -> Forecast | None:
        return None


class _Add(CardDeed):
    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        return replace(roll, plus=(*roll.plus, Term(destiny_deck.title_of(card), deed.amount)))

    def forecast(self, state: State, roll: "OpenTest", seat: Seat, deed: Deed) -> Forecast:
        return roll.foreseen(state, seat, (), roll.die, deed.amount)


class _Die(CardDeed):
    """One of each kind, which `what` names."""

    def fits(self, state: State, roll: "OpenTest", deed: Deed) -> bool:
        return not roll.mishap and deed.what not in roll.added

    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        return roll.with_die(turn, deed.what)

    def forecast(self, state: State, roll: "OpenTest", seat: Seat, deed: Deed) -> Forecast:
        return roll.foreseen(state, seat, (possibility_die, roll.skilled), roll.die)


class _BonusDie(CardDeed):
    """It goes to a hit, so an `ActionRoll` offers it and plays it."""

    def options(self, state: State, roll: "OpenTest", who: str, card: Destiny, held: int) -> Iterator[Option]:
        return roll.bonus_die_options(state, card, held)

    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        return roll


class _Glory(CardDeed):
    """On a die total of `amount` or more. It pays out at once."""

    comes_back = False

    def fits(self, state: State, roll: "OpenTest", deed: Deed) -> bool:
        return not roll.mishap and roll.die >= deed.amount and "glory" not in roll.added

    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        for hero in destiny_deck.party(turn.state):
            gain_possibilities(turn, hero, 1)
            destiny_deck.draw(turn, hero)
        return replace(roll, added=(*roll.added, "glory"))


class _Retry(CardDeed):
    rolls_afresh = True

    def fits(self, state: State, roll: "OpenTest", deed: Deed) -> bool:
        return roll.is_action and not roll.successes(state)

    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        dropped = tuple(replace(old, kept=False) for old in roll.dice)
        again = replace(roll, added=(), plus=()).rolled(turn, turn.state.get(Character, roll.actor))
        return replace(again, dice=dropped + again.dice)

    def forecast(self, state: State, roll: "OpenTest", seat: Seat, deed: Deed) -> Forecast:
        return replace(roll, plus=()).odds(state, seat)


class _Fail(CardDeed):
    def fits(self, state: State, roll: "OpenTest", deed: Deed) -> bool:
        return roll.is_action and bool(roll.successes(state))

    def play(self, turn: Turn, roll: T, card: Destiny, deed: Deed) -> T:
        return replace(roll, foiled=True)

    def forecast(self, state: State, roll: "OpenTest", seat: Seat, deed: Deed) -> Forecast:
        outcomes = LEVEL_OUTCOMES if len(roll.parts) == 1 else success_counts(len(roll.parts))
        return Forecast(certainly, (replace(roll, foiled=True).result(state),), outcomes)


DEEDS: Final[dict[str, CardDeed]] = {
    "add": _Add(),
    "die": _Die(),
    "bonus-die": _BonusDie(),
    "glory": _Glory(),
    "retry": _Retry(),
    "fail": _Fail(),
}


def _moment(roll: "OpenTest", hero: Character) -> str:
    return "rolled" if hero.id == roll.actor else "watched"


def _fits(state: State, roll: "OpenTest", hero: Hero, design: Design) -> bool:
    """An effect goes to the whole roll, so its conditions must hold for each part."""
    moment = _moment(roll, hero)
    if design.rule.on != moment or not DEEDS[design.deed.deed].fits(state, roll, design.deed):
        return False
    roller = state.get(Character, roll.actor)
    for attribute in {part.basis.attribute for part in roll.parts} if design.rule.when != _ALWAYS else ():
        found = ask(state, hero, moment, (f"attribute:{attribute}",), other=roller, also=(design.granted,))
        if not any(each.line is design.granted for each in found.offered):
            return False
    return True


def _own_chances(state: State, roll: "OpenTest", hero: Hero, card: Destiny) -> dict[str, Chance]:
    """The rules written on a card that fit, by their options' keys."""
    if hero.id != roll.actor and (roll.secret or state.get(Character, roll.actor).hidden):
        return {}
    granted = written_on(card)
    return {
        f"card:{OWN}:{card.id}:{chance.applied.key.rpartition(':')[2]}": chance
        for chance in offered_on(state, roll, hero, _moment(roll, hero), (granted,))
        if chance.applied.line is granted
    }


def _own_options(state: State, roll: "OpenTest", hero: Hero, cards: Sequence[Destiny]) -> Iterator[Option]:
    for card in {card.id: card for card in cards if card.rules}.values():
        for key, chance in _own_chances(state, roll, hero, card).items():
            label = destiny_deck.rule_label(state, card, chance.applied.rule)
            yield Option(hero.id, key, label, chip_in=hero.id != roll.actor)


def _may_be_awaited(state: State, roll: "OpenTest", roller: Character) -> bool:
    """Whether a card of the deck could fit, whoever holds it."""
    if roller.playable or DEEDS["fail"].fits(state, roll, DESIGNS["foil"].deed):
        return True
    return any(rule.on == "watched" for card in state.all(Destiny) for rule in card.rules)


@kept_until("pool")
def _with_pools(state: State) -> list[Hero]:
    return [hero for hero in state.all(Hero) if hero.pool]


def card_options(state: State, roll: "OpenTest", roller: Character) -> list[Option]:
    real, in_rounds = options_of(state).real_cards, clock_of(state).round
    options: list[Option] = []
    for hero in _with_pools(state) if in_rounds and not real else state.all(Hero):
        if not (hero.pool or real or (hero.hand and not in_rounds)):
            continue
        if hero is not roller and (hero.status != "standing" or not state.on_stage(hero)):
            continue
        if not in_rounds and _may_be_awaited(state, roll, roller):
            # Whether the roll waits must not tell what a hand holds.
            options.append(Option(hero.id, "card", barred=True, chip_in=True))
        cards = destiny_deck.playable(state, hero)
        for effect, card in {effect_of(card): card for card in reversed(cards)}.items():
            if effect and _fits(state, roll, hero, DESIGNS[effect]):
                held = sum([each.effect == effect for each in cards])
                options += DEEDS[DESIGNS[effect].deed.deed].options(state, roll, hero.id, card, held)
        options += _own_options(state, roll, hero, cards)
    return options


def own_card(state: State, roll: "OpenTest", option: Option) -> tuple[Destiny, Chance] | None:
    """The card and the rule written on it that an option plays, if it is such an option."""
    if not option.key.startswith(f"card:{OWN}:"):
        return None
    card = state.get(Destiny, option.key.removeprefix(f"card:{OWN}:").rpartition(":")[0])
    return card, _own_chances(state, roll, state.get(Hero, option.who), card)[option.key]


def _design_for(option: Option) -> Design:
    return DESIGNS[next(effect for effect in EFFECTS if effect == option.which.partition(":")[0])]


def play_on(turn: Turn, roll: T, option: Option) -> tuple[T, CardDeed]:
    """Play the effect that an option names."""
    deed = _design_for(option).deed
    doing = DEEDS[deed.deed]
    card, played = destiny_deck.play_effect(turn, turn.state.get(Hero, option.who), option.which)
    roll = replace(roll, played=(*roll.played, played)) if doing.comes_back else roll
    return doing.play(turn, roll, card, deed), doing


def card_forecast(state: State, roll: "OpenTest", option: Option, seat: Seat) -> Forecast | None:
    if not option.which:
        return None
    deed = _design_for(option).deed
    return DEEDS[deed.deed].forecast(state, roll, seat, deed)
