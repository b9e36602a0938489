"""Sigils: drawing one, disturbing it, and casting through it."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from stolik.core import (
    Bounds,
    Command,
    GmCommand,
    Id,
    Name,
    Piece,
    Refusal,
    Seat,
    State,
    Term,
    Translations,
    Turn,
    has_rules,
    msg,
    note_on,
)
from stolik.games.drd2.abilities.tags import ask
from stolik.games.drd2.characters.presence import check_target
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.equipment.money import check_materials, purse_price
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import HIGHEST_LIMIT, Limit


class Sigil(Piece):
    """A drawn sigil. Its name says what place or thing it is on."""

    packable: ClassVar[bool] = False

    mage: Id
    resources: Limit
    disturbed: bool = False
    intruder: Id | None = None

    def bounds(self) -> Bounds:
        return {"resources": (0, HIGHEST_LIMIT)}


class DrawSigil(Command):
    """`name` says on what place or thing."""

    mage: Id
    name: Name | Translations
    materials: Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)] = 1

    def check(self, state: State, seat: Seat) -> None:
        mage = state.actor(Hero, self.mage, seat)
        if self.materials > mage.limit("soul"):
            raise Refusal(msg("drd2-error-over-soul", limit=mage.limit("soul")), rule="substances-sigils")
        check_materials(mage, self.materials, "substances-sigils")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return purse_price(materials=self.materials)

    def run(self, turn: Turn) -> None:
        mage = turn.state.get(Hero, self.mage)
        turn.add(mage, Hero.materials, -self.materials)
        turn.put(Sigil(name=self.name, mage=mage.id, resources=self.materials, hidden=mage.hidden))
        note_on(turn, mage, msg("drd2-sigil-drawn", name=mage.name, sigil=self.name, count=self.materials))


class DisturbSigil(GmCommand):
    sigil: Id
    intruder: Id | None = None

    def run(self, turn: Turn) -> None:
        sigil = turn.state.target(Sigil, self.sigil, turn.seat)
        if self.intruder is not None:
            check_target(turn.state.target(Character, self.intruder, turn.seat), "substances-sigils")
        turn.set(sigil, Sigil.disturbed, True)
        turn.set(sigil, Sigil.intruder, self.intruder)
        note_on(turn, sigil, msg("drd2-sigil-disturbed", sigil=sigil.name))


def check_sigil(
    state: State, seat: Seat, sigil_id: str, mage: Character, targets: tuple[str, ...], way: Way
) -> None:
    """Raise unless the mage may cast that through the sigil now, on the intruder or on what it guards."""
    sigil = state.target(Sigil, sigil_id, seat)
    if sigil.mage != mage.id or not sigil.disturbed or any(target != sigil.intruder for target in targets):
        raise Refusal(msg("drd2-error-sigil"), rule="substances-sigils")
    if has_rules(state, mage, "sigil") and not quick_game(state):
        if not ask(state, mage, "sigil", way).has("ward"):
            raise Refusal(msg("drd2-error-sigil-school"), rule="substances-sigils")
    elif way.spell is None:
        raise Refusal(msg("drd2-error-sigil-spell"), rule="substances-sigils")
