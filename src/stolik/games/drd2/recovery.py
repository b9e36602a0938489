"""Rest, and the healing of scars."""

from collections.abc import Iterator
from typing import ClassVar, Final, Self

from stolik.core import (
    GM,
    Command,
    GmCommand,
    Id,
    OpenRoll,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Turn,
    Words,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.drd2 import cards
from stolik.games.drd2.cards import Line
from stolik.games.drd2.challenges import Asked, Ids, heroes_among, names, waiting_side
from stolik.games.drd2.entries import Place, Scar
from stolik.games.drd2.records import Character, Hero
from stolik.games.drd2.resources import can_pay, pay, reserve, reserve_name
from stolik.games.drd2.terms import ATTRIBUTES, Small, word

POOR_REST: Final = 3
PER_LEVEL: Final = 5


class Rest(GmCommand):
    """For some heroes, or all. After a `poor` one, each player shares out three resources."""

    heroes: Ids = ()
    poor: bool = False

    def check(self, state: State, seat: Seat) -> None:
        heroes_among(state, seat, self.heroes)

    def run(self, turn: Turn) -> None:
        heroes = heroes_among(turn.state, turn.seat, self.heroes)
        said = "drd2-rest-poor" if self.poor else "drd2-rest-good"
        turn.note(lambda seat: Report(title=msg(said, names=names(heroes, seat)), rules=("rest",)))
        for hero in heroes:
            if self.poor:
                turn.open(Catnap(hero=hero.id))
            else:
                for attribute in ATTRIBUTES:
                    turn.add_named(hero.id, f"{attribute}_left", hero.limit(attribute))


class Catnap(OpenRoll):
    hero: Id
    left: int = POOR_REST

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        for attribute in ATTRIBUTES:
            if state.on_stage(hero) and hero.left(attribute) < hero.limit(attribute):
                label = msg("drd2-regains", amount=1, attribute=word(attribute))
                yield Option(hero.id, f"regain:{attribute}", label, final=True)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        turn.add_named(self.hero, f"{option.which}_left", 1)
        note_about(turn, turn.state.get(Hero, self.hero), option.label_in("drd2"), numbers=True)
        return replace(self, left=self.left - 1) if self.left > 1 else None

    def report(self, state: State, seat: Seat) -> Report:
        name = cards.name_of(state, self.hero, seat)
        return Report(title=msg("drd2-catnap", name=name, count=self.left), rules=("rest",))


class Treatment(Asked):
    """It waits for the GM's word that enough time has passed, and then for the healer's roll."""

    laden: ClassVar[bool] = True

    patient: Id
    scar: Scar
    confirmed: bool = False

    def title(self, state: State, seat: Seat) -> Words:
        healer, patient = (cards.name_of(state, who, seat) for who in (self.actor.who, self.patient))
        return msg("drd2-treats", name=healer, patient=patient, scar=self.scar.label)

    def slugs(self) -> tuple[str, ...]:
        return ("healing", "test")

    def options(self, state: State) -> Iterator[Option]:
        if self.confirmed:
            yield from super().options(state)
        else:
            yield from (Option(GM, "in-time"), Option(GM, "too-soon", final=True))

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.confirmed:
            return super().answer(turn, option)
        if option.verb == "in-time":
            return replace(self, confirmed=True)
        turn.log(self.telling(Line(who=self.patient, what=msg("drd2-answer-too-soon"))))
        return None

    def conclude(self, turn: Turn) -> Self:
        patient = turn.state.get(Character, self.patient)
        if not self.landed or self.scar not in patient.scars:
            return self
        treated = with_line(patient.scars, patient.scars.index(self.scar), replace(self.scar, treated=True))
        turn.set(patient, Character.scars, treated)
        return self.telling(Line(who=patient.id, what=msg("drd2-treated", count=PER_LEVEL)))


class Treat(Command):
    """Tend a scar, one's own or another's, so that its bearer can pay for its healing."""

    healer: Id
    patient: Id
    scar: Place
    difficulty: Small = 0

    def check(self, state: State, seat: Seat) -> None:
        state.actor(Character, self.healer, seat)
        patient = state.target(Character, self.patient, seat)
        if not patient.shows_numbers_to(seat) or line_at(patient.scars, self.scar).treated:
            raise Refusal(msg("drd2-error-no-treatment"), rule="healing")

    def run(self, turn: Turn) -> None:
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        treatment = Treatment(
            actor=waiting_side(turn.state.get(Character, self.healer), "soul"),
            patient=self.patient,
            scar=turn.state.get(Character, self.patient).scars[self.scar],
            difficulty=self.difficulty,
        )
        turn.open(treatment)
        turn.note(lambda seat: treatment.title(turn.state, seat))


class Mend(Command):
    """Pay what one can towards the next level of a treated scar. A low limit may take more than one rest."""

    character: Id
    scar: Place

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        scar = line_at(character.scars, self.scar)
        if not scar.treated:
            raise Refusal(msg("drd2-error-untreated"), rule="healing")
        if not can_pay(state, character, scar.attribute, 1):
            raise Refusal(
                msg("drd2-error-cannot-pay", amount=1, of=reserve_name(character, scar.attribute)), "healing"
            )

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        scar = character.scars[self.scar]
        amount = min(
            PER_LEVEL - scar.mended, character.advantage + reserve(turn.state, character, scar.attribute)
        )
        paid = pay(turn, character, scar.attribute, amount)
        healed, mended = divmod(scar.mended + amount, PER_LEVEL)
        level = scar.level - healed
        rest = replace(scar, level=level, mended=mended) if level else None
        turn.set(character, Character.scars, with_line(character.scars, self.scar, rest))
        if healed:
            note_about(
                turn, character, msg("drd2-heals", scar=scar.label, paid=paid, level=level), numbers=True
            )
        else:
            note_about(
                turn,
                character,
                msg("drd2-mends", scar=scar.label, paid=paid, count=PER_LEVEL - mended),
                numbers=True,
            )
