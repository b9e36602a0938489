"""Experience: awarding it, and the growth that it buys."""

from collections.abc import Iterable
from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Command, GmCommand, Id, Refusal, Seat, State, Term, Turn, msg, note_about
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.heroes.professions import Profession, qualifies, unqualified
from stolik.games.drd2.characters.presence import heroes_among, names
from stolik.games.drd2.characters.sheet_lines import Ability
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.terms import HIGHEST_LEVEL, HIGHEST_LIMIT, Attribute, Ids, word

FOR_TAKING_PART: Final = 4
ADVANCE_COST: Final = 12


class Award(GmCommand):
    """Give some heroes, or all, their experience for taking part, and up to 2 more for `play`."""

    heroes: Ids = ()
    play: Annotated[int, Meta(ge=0, le=2)] = 0

    def check(self, state: State, seat: Seat) -> None:
        heroes_among(state, seat, self.heroes)

    def run(self, turn: Turn) -> None:
        heroes, points = heroes_among(turn.state, turn.seat, self.heroes), FOR_TAKING_PART + self.play
        turn.amendable("play", msg("drd2-for-play"), self.play, 0, 2)
        for hero in heroes:
            turn.add(hero, Hero.experience, points)
        turn.note(lambda seat: msg("drd2-awarded", names=names(heroes, seat), points=points))


class Advance(Command):
    """Spend a dozen points on a level of a profession or a point of a limit, and gain an ability with it."""

    hero: Id
    gain: Profession | Attribute
    ability: Ability

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        if hero.experience < ADVANCE_COST:
            raise Refusal(msg("drd2-error-experience", cost=ADVANCE_COST), rule="experience")
        check_new_line(hero.abilities, self.ability)
        match self.gain:
            case "body" | "soul" | "influence":
                if getattr(hero, self.gain) >= HIGHEST_LIMIT:
                    raise Refusal(msg("fault-too-high", value=HIGHEST_LIMIT), rule="attributes")
            case profession if hero.professions.get(profession, 0) >= HIGHEST_LEVEL:
                raise Refusal(msg("fault-too-high", value=HIGHEST_LEVEL), rule="professions")
            case profession if not qualifies(hero.professions, profession):
                raise Refusal(unqualified(profession), rule="professions")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return [Term(msg("drd2-counter-experience"), ADVANCE_COST)]

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        turn.add(hero, Hero.experience, -ADVANCE_COST)
        turn.set(hero, Hero.advances, min(hero.advances + 1, 9999))
        turn.set(hero, Character.abilities, (*hero.abilities, self.ability))
        match self.gain:
            case "body" | "soul" | "influence":
                turn.add_named(hero.id, self.gain, 1)
                turn.add_named(hero.id, f"{self.gain}_left", 1)
            case profession:
                level = hero.professions.get(profession, 0) + 1
                turn.set(hero, Hero.professions, hero.professions | {profession: level})
        said = msg("drd2-advances", gain=word(self.gain), ability=self.ability.name)
        note_about(turn, hero, said, numbers=True)
