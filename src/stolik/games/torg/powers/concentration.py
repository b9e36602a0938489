"""The test to go on holding powers, which damage or an interaction calls for."""

from collections.abc import Iterator
from typing import ClassVar, Final

from stolik.core import GM, Option, Report, Seat, State, Term, Turn, msg
from stolik.games.torg.abilities.on_tests import KEEPING
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.traits import Trait, label_of
from stolik.games.torg.powers.durations import concentrations, let_go
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.starting import RollDue

KEEPING_DN: Final = 10


def _holds_any(state: State, caster: str) -> bool:
    if not concentrations(state, caster):
        return False
    one = state.get(Character, caster)
    return one.status == "standing" and not one.gone


def _trait_of(caster: Character) -> Trait:
    return "willpower" if caster.adds_in("willpower") else "spirit"


class Concentration(OpenTest):
    slugs: ClassVar[tuple[str, ...]] = ("concentration",)
    title_id: ClassVar[str] = "torg-keeps-concentration"
    occasion: ClassVar[tuple[str, ...]] = (KEEPING,)

    def has_lapsed(self, state: State) -> bool:
        return not _holds_any(state, self.actor)

    def conclude(self, turn: Turn, option: Option) -> None:
        if self.falls_short(turn.state):
            let_go(turn, turn.state.get(Character, self.actor))


class ConcentrationDue(RollDue):
    """Its `hero` may be a foe, for whom the GM rolls."""

    def options(self, state: State) -> Iterator[Option]:
        if _holds_any(state, self.hero):
            yield Option(self.hero, "roll", waits=True, primary=True)
            yield Option(self.hero, "let-go", final=True, primary=False)
            yield Option(GM, "withdraw", chip_in=True, final=True, primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if state.get(Character, self.hero).playable:
            yield from super().price_tag(state, option, seat)

    def test(self, state: State) -> Concentration:
        caster = state.get(Character, self.hero)
        basis = basis_of(caster, _trait_of(caster), zone_of(state))
        return Concentration(actor=self.hero, parts=(plain_part(basis, KEEPING_DN),))

    def answer(self, turn: Turn, option: Option) -> None:
        if option.key == "let-go":
            let_go(turn, turn.state.get(Character, self.hero))
        super().answer(turn, option)

    def report(self, state: State, seat: Seat) -> Report:
        caster = state.get(Character, self.hero)
        trait = label_of(_trait_of(caster)) if caster.shows_numbers_to(seat) else msg("torg-test")
        return Report(
            title=msg("torg-keeps-concentration", name=caster.name_for(seat)),
            lines=(msg("torg-against-dn", trait=trait, dn=KEEPING_DN),),
            rules=("concentration",),
        )


def disturb(turn: Turn, one: Character) -> None:
    """Ask for the test, if it holds anything. Only those who may know of what it holds see a foe's."""
    if _holds_any(turn.state, one.id):
        secret = turn.secret
        unseen = one.hidden or one.masked or all(each.hidden for each in concentrations(turn.state, one.id))
        turn.secret = one.seat is None and (secret or unseen)
        turn.open(ConcentrationDue(hero=one.id))
        turn.secret = secret
