"""Lasting effects, sigils, and the passing of time that ends them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from stolik.core import (
    Command,
    GmCommand,
    Id,
    Name,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Text,
    Translations,
    Turn,
    Words,
    msg,
    note_about,
    note_on,
)
from stolik.games.drd2.cards import Line
from stolik.games.drd2.entries import MOST_LINES, Effect
from stolik.games.drd2.money import check_materials, purse_price
from stolik.games.drd2.records import Character, Hero, Sigil, check_target
from stolik.games.drd2.terms import HIGHEST_LIMIT, Lasting, word
from stolik.games.drd2.ways import Way


def lay_effect(turn: Turn, character: Character, effect: Effect) -> Words:
    """The same effect laid again only replaces itself."""
    others = [old for old in turn.fresh(character).effects if old.name != effect.name]
    turn.set(character, Character.effects, (*others, effect)[-MOST_LINES:])
    return msg("drd2-effect-laid", effect=effect.name, until=word(effect.until))


def cast_on(turn: Turn, way: Way, bearers: Iterable[str]) -> list[Line]:
    """Leave the way's effect on each of them, if it is a spell that lasts."""
    if way.spell is None or way.spell.duration == "instant":
        return []
    name: Text = way.label if isinstance(way.label, Text) else way.key
    effect = Effect(name=name, grants=way.spell.grants, until=way.spell.duration)
    return [Line(who=who, what=lay_effect(turn, turn.state.get(Character, who), effect)) for who in bearers]


class PassTime(GmCommand):
    """Move on to the next dusk or dawn, or to the next solstice or equinox."""

    until: Lasting = "dusk"

    def run(self, turn: Turn) -> None:
        turn.note(Report(title=msg(f"drd2-time-{self.until}"), rules=("magic",)))
        for character in turn.state.all(Character):
            if not turn.state.in_scene(character):
                continue
            ended = [effect for effect in character.effects if self.until in ("solstice", effect.until)]
            turn.set(character, Character.effects, tuple([e for e in character.effects if e not in ended]))
            for effect in ended:
                what = msg("drd2-effect-ends", effect=effect.name)
                note_about(turn, character, what)
        for sigil in turn.state.present(Sigil):
            note_on(turn, sigil, msg("drd2-effect-ends", effect=sigil.name))
            turn.set(sigil, Sigil.gone, True)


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
    if way.spell is None:
        raise Refusal(msg("drd2-error-sigil-spell"), rule="substances-sigils")
