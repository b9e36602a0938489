"""Healing of scars: treatment, and then five resources a level."""

from collections.abc import Iterable, Iterator
from typing import Final, Self

from stolik.core import (
    GM,
    ONLOOKER,
    Command,
    Found,
    Id,
    Option,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    carry_out,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.challenges import RequestedRoll
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide, waiting_side
from stolik.games.drd2.characters.presence import active_character
from stolik.games.drd2.characters.resources import check_can_pay, pay, reserve, shares
from stolik.games.drd2.characters.sheet_lines import Place, Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.terms import Small

PER_LEVEL: Final = 5


class Treatment(RequestedRoll):
    """A scar's treatment. It waits for the GM's word that time has passed, and then for the healer's roll."""

    ends_with = "conflict"
    slugs = ("healing", "test")

    patient: Id
    scar: Scar
    confirmed: bool = False

    def title(self, state: State, seat: Seat) -> Words:
        healer, patient = (reports.name_of(state, who, seat) for who in (self.actor.who, self.patient))
        return msg("drd2-treats", name=healer, patient=patient, scar=self.scar.label)

    def occasion(self, state: State, side: ContestSide) -> Occasion:
        return Occasion(("test",), state.get(Character, self.patient), self.scar.name)

    def is_laden(self, way: Way) -> bool:
        return self.scar.attribute == "body"

    def is_moot(self, state: State) -> bool:
        patient = state.get(Character, self.patient)
        return super().is_moot(state) or patient.gone or _untreated(patient, self.scar) is None

    def engages(self, who: str) -> bool:
        """Healing takes time, so a healer may rest before the roll."""
        return self.stage != "ready" and super().engages(who)

    def questions(self, state: State) -> Iterator[Option]:
        if self.confirmed:
            yield from super().questions(state)
        else:
            yield Option(GM, "in-time", primary=True)
            yield Option(GM, "too-soon", final=True, primary=False)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if self.confirmed:
            return super().answer(turn, option)
        if option.verb == "in-time":
            return replace(self, confirmed=True)
        turn.log(self.with_story(StoryLine(who=self.patient, what=msg("drd2-answer-too-soon"))))
        return None

    def conclude(self, turn: Turn) -> Self:
        patient = turn.state.get(Character, self.patient)
        if not self.landed or (place := _untreated(patient, self.scar)) is None:
            return self
        found = _rules(turn.state, turn.state.get(Character, self.actor.who), "treating", self.scar, patient)
        scar = replace(patient.scars[place], treated=True, soothed=_discount(found))
        turn.set(patient, Character.scars, with_line(patient.scars, place, scar))
        carry_out(turn, found)
        count = per_level(turn.state, patient, scar, ONLOOKER)
        return self.with_story(StoryLine(who=patient.id, what=msg("drd2-treated", count=count)))


def _rules(
    state: State, owner: Character, moment: str, scar: Scar, other: Character | None, seat: Seat | None = None
) -> Found:
    occasion = Occasion(other=other, dangers=(scar.name,), tags=(f"attribute:{scar.attribute}",))
    return ask(state, owner, moment, occasion=occasion, seat=seat)


def _discount(found: Found) -> int:
    return max([0, *(deed.amount for _, deed in found.deeds("cheaper-healing"))])


def per_level(state: State, patient: Character, scar: Scar, seat: Seat | None = None) -> int:
    """What a level costs, less the larger of the healer's discount and the patient's own."""
    return PER_LEVEL - max(scar.soothed, _discount(_rules(state, patient, "healing", scar, None, seat)))


def _untreated(patient: Character, like: Scar) -> int | None:
    """The place of that scar, even if its level or what it hampers has been changed."""
    places = [
        at
        for at, scar in enumerate(patient.scars)
        if not scar.treated and (scar.name, scar.attribute) == (like.name, like.attribute)
    ]
    return min(places, key=lambda at: patient.scars[at] != like, default=None)


class Treat(Command):
    """Tend a scar, one's own or another's, so that its bearer can pay for its healing.

    With `like`, the scar is the one that is like that, wherever it stands on the sheet.
    """

    healer: Id
    patient: Id
    scar: Place
    difficulty: Small = 0
    like: Scar | None = None

    def check(self, state: State, seat: Seat) -> None:
        active_character(state, self.healer, seat)
        if not state.target(Character, self.patient, seat).shows_numbers_to(seat):
            raise Refusal(msg("drd2-error-no-treatment"), rule="healing")
        self._scar(state)

    def with_names(self, state: State) -> Self:
        return replace(self, like=self._scar(state))

    def _scar(self, state: State) -> Scar:
        patient = state.get(Character, self.patient)
        place = _untreated(patient, self.like) if self.like else self.scar
        if place is None or line_at(patient.scars, place).treated:
            raise Refusal(msg("drd2-error-no-treatment"), rule="healing")
        return patient.scars[place]

    def run(self, turn: Turn) -> None:
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        treatment = Treatment(
            actor=waiting_side(turn.state.get(Character, self.healer), "soul"),
            patient=self.patient,
            scar=self._scar(turn.state),
            difficulty=self.difficulty,
        )
        turn.open(treatment)
        turn.note(lambda seat: treatment.title(turn.state, seat))


def _instalment(state: State, character: Character, scar: Scar) -> int:
    owed = max(1, per_level(state, character, scar) - scar.mended)
    return min(owed, character.advantage + reserve(state, character, scar.attribute))


class Mend(Command):
    """Pay what one can towards the next level of a treated scar. A low limit may take more than one rest."""

    character: Id
    scar: Place

    def line_given(self) -> tuple[str, str]:
        return "scar", "scars"

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        scar = line_at(character.scars, self.scar)
        if not scar.treated:
            raise Refusal(msg("drd2-error-untreated"), rule="healing")
        check_can_pay(state, character, scar.attribute, 1, "healing")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        character = state.get(Character, self.character)
        scar = character.scars[self.scar]
        return shares(character, scar.attribute, _instalment(state, character, scar))

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        scar = character.scars[self.scar]
        amount = _instalment(turn.state, character, scar)
        paid = pay(turn, character, scar.attribute, amount)
        price = per_level(turn.state, character, scar)
        healed, mended = divmod(min(scar.mended + amount, price), price)
        level = scar.level - healed
        rest = replace(scar, level=level, mended=mended) if level else None
        turn.set(character, Character.scars, with_line(character.scars, self.scar, rest))
        if healed:
            said = msg("drd2-heals", scar=scar.label, paid=paid, level=level)
        else:
            said = msg("drd2-mends", scar=scar.label, paid=paid, count=price - mended)
        note_about(turn, character, said, numbers=True)
