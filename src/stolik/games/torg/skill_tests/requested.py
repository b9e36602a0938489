"""A test that the GM asks for, which each player makes in one tap."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stolik.core import GM, GmCommand, Id, Option, Refusal, Report, Seat, State, Turn, Words, msg, replace
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.characters.traits import AnyTrait, Dn, label_of
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.turns import standing_actor
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.charts import STANDARD_DN
from stolik.games.torg.skill_tests.starting import RollDue


def _wording(trait: AnyTrait, dn: int, masked: bool, seat: Seat) -> Words:
    return msg("torg-against-dn", trait=label_of(trait), dn="?" if masked and not seat.is_gm else dn)


def _can_try(hero: Hero, trait: AnyTrait) -> bool:
    return hero.status == "standing" and not hero.rating(trait).barred


class RequestedTest(RollDue, tag="asked"):
    trait: AnyTrait
    dn: int
    masked: bool

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        if state.on_stage(hero) and _can_try(hero, self.trait):
            yield Option(self.hero, "roll", waits=True, primary=True)
            yield Option(GM, "withdraw", chip_in=True, final=True, primary=False)

    def test(self, state: State) -> ActionRoll:
        basis = basis_of(state.get(Hero, self.hero), self.trait, zone_of(state))
        part = replace(plain_part(basis, self.dn), masked=self.masked)
        return ActionRoll(actor=self.hero, parts=(part,))

    def report(self, state: State, seat: Seat) -> Report:
        name = state.get(Hero, self.hero).name_for(seat)
        title = msg("about", name=name, what=_wording(self.trait, self.dn, self.masked, seat))
        return Report(title=title, rules=("action-total",))


class AskRoll(GmCommand):
    """Ask `heroes` for a test, or all who can try. With `masked`, the players are not told the DN."""

    trait: AnyTrait
    heroes: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    dn: Dn = STANDARD_DN
    masked: bool = False

    def check(self, state: State, seat: Seat) -> None:
        if len(self.heroes) == 1:
            basis_of(standing_actor(state, self.heroes[0], seat), self.trait, zone_of(state))
        if not self._asked(state, seat):
            raise Refusal(msg("torg-nobody-can", skill=label_of(self.trait)), rule="unskilled")

    def run(self, turn: Turn) -> None:
        turn.amendable("dn", msg("torg-dn"), self.dn, 0, 40)
        turn.note(lambda seat: msg("torg-gm-asks", what=_wording(self.trait, self.dn, self.masked, seat)))
        for hero in self._asked(turn.state, turn.seat):
            turn.open(RequestedTest(hero=hero.id, trait=self.trait, dn=self.dn, masked=self.masked))

    def _asked(self, state: State, seat: Seat) -> list[Hero]:
        chosen = [state.target(Hero, hero, seat) for hero in dict.fromkeys(self.heroes)]
        return [hero for hero in chosen or state.present(Hero) if _can_try(hero, self.trait)]
