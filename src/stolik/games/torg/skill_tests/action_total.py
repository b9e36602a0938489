"""The value that a test starts from, and the DN or defense that it goes against."""

from collections.abc import Sequence
from typing import Final, Literal

from stolik.core import Data, Id, Message, Piece, Refusal, Seat, State, Term, Words, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Gear
from stolik.games.torg.characters.strikes import PLAIN, Strike
from stolik.games.torg.characters.traits import Attribute, Own
from stolik.games.torg.combat.stymied_vulnerable import stymied_penalty
from stolik.games.torg.records import Zone
from stolik.games.torg.skill_tests.charts import STANDARD_DN, bonus
from stolik.games.torg.skill_tests.modifiers import RUNNING_PENALTY, wound_penalty

Kind = Literal["test", "close", "ranged", "interaction"]

DN: Final = Message("torg-dn")

_WOUNDS, _STYMIED = Message("torg-counter-wounds"), Message("torg-counter-stymied")
_RUNNING = Term(Message("torg-running"), RUNNING_PENALTY)


class Basis(Data, omit_defaults=True):
    """What a character brings to a test. `risk` is the highest first die that disconnects."""

    label: Words
    attribute: Attribute
    terms: tuple[Term, ...]
    skilled: bool = True
    favored: bool = False
    risk: int = 0


class Part(Data, omit_defaults=True):
    """One action at one target, or against one DN. All the parts of a test share its die.

    `value` is the sum of its terms. `finishing` marks a blow at one who was down already.
    `rules` are the slugs behind the terms that its circumstances add.
    """

    kind: Kind = "test"
    basis: Basis
    value: int
    more: tuple[Term, ...] = ()
    against: Words = DN
    dn: int = STANDARD_DN
    masked: bool = False
    target: Id | None = None
    damage: int = 0
    piercing: int = 0
    strike: Strike = PLAIN
    rules: tuple[str, ...] = ()
    approved: bool = False
    finishing: bool = False

    def has_lost_target(self, state: State) -> bool:
        if self.kind == "test":
            return False
        target = state.get(Character, self.target or "")
        return target.gone if target.status == "standing" else target.is_out or not self.finishing

    def difficulty(self, state: State) -> int:
        return self.dn if self.kind == "test" else self.dn + state.get(Character, self.target or "").guard

    def shows_difficulty_to(self, state: State, seat: Seat) -> bool:
        if self.masked and not seat.is_gm:
            return False
        return self.target is None or state.get(Piece, self.target).shows_numbers_to(seat)


def basis_of(character: Character, trait: str | Own, zone: Zone, gear: Gear | None = None) -> Basis:
    """A trait with all that always goes with it: perks, Wounds, Stymied and running."""
    rating = character.rating(trait, zone)
    if rating.barred:
        raise Refusal(msg("torg-needs-training", skill=rating.label), rule="unskilled")
    terms = [Term(rating.label, rating.value)]
    risk, favored = 0 if gear is None else character.contradiction(gear, zone), False
    for perk in character.perks_for(trait, zone) if character.perks else ():
        terms += [Term(perk.name, perk.bonus)] if perk.bonus else []
        risk, favored = max(risk, character.contradiction(perk, zone)), favored or perk.favored
    if character.wounds:
        terms.append(Term(_WOUNDS, wound_penalty(character.wounds)))
    if character.stymied:
        terms.append(Term(_STYMIED, stymied_penalty(character.stymied)))
    if character.is_running(zone):
        terms.append(_RUNNING)
    return Basis(
        label=rating.label if gear is None else gear.label,
        attribute=rating.attribute,
        terms=tuple(terms),
        skilled=rating.skilled,
        favored=favored,
        risk=risk,
    )


def plain_part(
    basis: Basis, dn: int = STANDARD_DN, more: Sequence[Term] = (), *, approved: bool = False
) -> Part:
    value = sum([term.value or 0 for term in (*basis.terms, *more)])
    return Part(basis=basis, value=value, more=tuple(more), dn=dn, approved=approved)


def action_total(die: int, value: int) -> int:
    return value + bonus(die)
