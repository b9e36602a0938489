"""Rest, good and poor."""

from collections.abc import Iterator
from typing import Final, Self

from stolik.core import GmCommand, Id, OpenRoll, Option, Report, Seat, State, Turn, msg, note_about, replace
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.contest import check_not_engaged
from stolik.games.drd2.characters.presence import heroes_among, names
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.terms import ATTRIBUTES, Ids, word

POOR_REST: Final = 3


class Rest(GmCommand):
    """For some heroes, or all. After a `poor` one, each player shares out three resources."""

    heroes: Ids = ()
    poor: bool = False

    def check(self, state: State, seat: Seat) -> None:
        for hero in heroes_among(state, seat, self.heroes):
            check_not_engaged(state, seat, hero, "rest")

    def run(self, turn: Turn) -> None:
        heroes = heroes_among(turn.state, turn.seat, self.heroes)
        said = "drd2-rest-poor" if self.poor else "drd2-rest-good"
        turn.note(lambda seat: Report(title=msg(said, names=names(heroes, seat)), rules=("rest",)))
        for hero in heroes:
            if self.poor:
                turn.open(PoorRest(hero=hero.id))
            else:
                for attribute in ATTRIBUTES:
                    turn.add_named(hero.id, f"{attribute}_left", hero.limit(attribute))


class PoorRest(OpenRoll, tag="catnap"):
    ends_with = "scene"

    hero: Id
    left: int = POOR_REST

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        for attribute in ATTRIBUTES:
            if state.on_stage(hero) and hero.left(attribute) < hero.limit(attribute):
                label = msg("drd2-regains", amount=1, attribute=word(attribute))
                yield Option(hero.id, f"regain:{attribute}", label, final=True, primary=False)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        turn.add_named(self.hero, f"{option.which}_left", 1)
        note_about(turn, turn.state.get(Hero, self.hero), option.label_in("drd2"), numbers=True)
        return replace(self, left=self.left - 1) if self.left > 1 else None

    def report(self, state: State, seat: Seat) -> Report:
        name = reports.name_of(state, self.hero, seat)
        return Report(title=msg("drd2-catnap", name=name, count=self.left), rules=("rest",))
