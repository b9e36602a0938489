"""The rules of Destiny cards: one entry for each `effect`, and those that a pack writes on a card.

An effect's deed is done by `destiny_on_tests` or by `destiny_effects`, whichever its moment belongs to.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from stolik.core import Clause, Clauses, Deed, Granted, Text, When
from stolik.games.torg.records import Destiny, Effect

OWN: Final = "own"
"""What stands in an option or a command in place of an effect, for a rule that is written on the card."""


class Design(NamedTuple):
    """All that an effect is. `emblem` is the kit's icon in the middle of its cards."""

    emblem: str
    granted: Granted

    @property
    def rule(self) -> Clause:
        return self.granted.rules[0]

    @property
    def deed(self) -> Deed:
        return self.rule.do[0]


_ALWAYS: Final = When()


def _card(emblem: str, on: str, deed: str, amount: int = 0, what: str = "", when: When = _ALWAYS) -> Design:
    rule = Clause(on=on, when=when, do=(Deed(deed=deed, amount=amount, what=what),), optional=True)
    return Design(emblem, Granted("", (rule,)))


_BODILY: Final = ("attribute:dexterity", "attribute:strength")

DESIGNS: Final[dict[Effect, Design]] = {
    "plus-any": _card("star", "rolled", "add", 3),
    "plus-body": _card("hand", "rolled", "add", 3, when=When(any=_BODILY)),
    "plus-mind": _card("eye", "rolled", "add", 3, when=When(none=_BODILY)),
    "plus-ally": _card("people", "watched", "add", 3, when=When(all=("target:hero",))),
    "hero-die": _card("dice", "rolled", "die", what="hero-die"),
    "drama-die": _card("dice", "rolled", "die", what="drama-die"),
    "bonus-die": _card("sword", "rolled", "bonus-die", 1),
    "glory": _card("star", "rolled", "glory", 60),
    "retry": _card("again", "rolled", "retry"),
    "foil": _card("shield", "watched", "fail", when=When(all=("target:foe",))),
    "extra-turn": _card("clock", "use", "extra-turn", when=When(all=("zone:rounds", "self:standing"))),
    "take-card": _card("cards", "use", "take-card"),
    "steer-drama": _card("scene", "use", "steer-drama"),
    "lead": _card("flag", "use", "lead"),
    "recover": _card("heart", "use", "recover", 5, when=When(all=("self:has-shock",))),
    "inspire": _card("bolt", "use", "inspire"),
    "rally": _card("people", "use", "rally"),
    "give": _card("send", "use", "give"),
    "story": _card("book", "use", "story"),
}


def effect_of(card: Destiny) -> Effect | None:
    """A card that has rules and names no effect is no story card."""
    return None if card.rules and card.effect == "story" else card.effect


@lru_cache(maxsize=256)
def _granted(title: Text, rules: Clauses) -> Granted:
    return Granted(title, rules)


def written_on(card: Destiny) -> Granted:
    """Its own `rules`, as the same object each time, which is how the core knows their index again."""
    return _granted(card.title, card.rules)
