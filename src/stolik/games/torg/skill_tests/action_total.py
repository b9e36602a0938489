"""The value that a test starts from, and the DN or defense that it goes against."""

from collections.abc import Sequence
from typing import Final, Literal

from stolik.core import Data, Id, Message, Piece, Refusal, Seat, State, Term, Words, msg, replace, shown_to
from stolik.games.torg.abilities.tags import trait_tags
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Gear, Power
from stolik.games.torg.characters.strikes import PLAIN, Strike
from stolik.games.torg.characters.traits import DEFENSES, Attribute, Own
from stolik.games.torg.combat.stymied_vulnerable import stymied_penalty
from stolik.games.torg.records import Zone
from stolik.games.torg.skill_tests.charts import STANDARD_DN, bonus
from stolik.games.torg.skill_tests.modifiers import wound_penalty

Kind = Literal["test", "close", "ranged", "interaction"]

DN: Final = Message("torg-dn")

_WOUNDS, _STYMIED = Message("torg-counter-wounds"), Message("torg-counter-stymied")
_OUT_OF_REACH: Final = 1000
"""A margin that no roll makes up."""


class Basis(Data, omit_defaults=True):
    """What a character brings to a test. `risk` is the highest first die that disconnects.

    Rules know it by its `trait`, by the `tags` of its gear, and by the name of the line that it is `using`.
    """

    label: Words
    attribute: Attribute
    terms: tuple[Term, ...]
    skilled: bool = True
    favored: bool = False
    risk: int = 0
    trait: str | Own = ""
    tags: tuple[str, ...] = ()
    using: Words | None = None


class Boon(Data, omit_defaults=True):
    """A deed of a rule that is no term of the sum. Its `label` says who may know of it."""

    label: Words
    deed: str
    amount: int = 0
    what: str = ""


class Part(Data, omit_defaults=True):
    """One action at one target, or against one DN. All the parts of a test share its die.

    `value` is the sum of its terms. `finishing` marks a blow at one who was down already.
    `rules` are the slugs behind the terms that its circumstances add.
    `defense` is the trait that its target resists with, if any. A `fixed` DN owes nothing to its target.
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
    defense: str = ""
    boons: tuple[Boon, ...] = ()
    fixed: bool = False

    @property
    def meets_defense(self) -> bool:
        """Whether an active defense counts against it."""
        return self.defense in DEFENSES if self.defense else self.kind != "test" and not self.fixed

    def has(self, deed: str) -> bool:
        return bool(self.boons) and any(boon.deed == deed for boon in self.boons)

    def margin(self, state: State) -> int:
        """Its value less its DN."""
        margin = self.value - self.difficulty(state)
        return margin - _OUT_OF_REACH if self.boons and self.has("repel") else margin

    def seen_by(self, state: State, seat: Seat) -> "Part":
        """As it would be without the abilities that the seat may not know of."""
        terms, more = shown_to(state, seat, self.basis.terms), shown_to(state, seat, self.more)
        boons = tuple([boon for boon in self.boons if shown_to(state, seat, (boon.label,))])
        if (terms, more, boons) == (self.basis.terms, self.more, self.boons):
            return self
        unseen = [term for term in (*self.basis.terms, *self.more) if term not in (*terms, *more)]
        return replace(
            self,
            basis=replace(self.basis, terms=terms),
            more=more,
            boons=boons,
            value=self.value - sum([term.value or 0 for term in unseen]),
            dn=self.dn - sum([b.amount for b in self.boons if b.deed == "defend" and b not in boons]),
        )

    def has_lost_target(self, state: State) -> bool:
        if self.kind == "test":
            return False
        target = state.get(Character, self.target or "")
        return target.gone if target.status == "standing" else target.is_out or not self.finishing

    def difficulty(self, state: State) -> int:
        guard = state.get(Character, self.target).guard if self.target else 0
        return self.dn + guard if guard and self.meets_defense else self.dn

    def shows_difficulty_to(self, state: State, seat: Seat) -> bool:
        if self.masked and not seat.is_gm:
            return False
        return self.target is None or self.fixed or state.get(Piece, self.target).shows_numbers_to(seat)


def basis_of(character: Character, trait: str | Own, zone: Zone, gear: Gear | None = None) -> Basis:
    """A trait with Wounds and Stymied. Abilities and running are added as the test is rolled or foreseen."""
    rating = character.rating(trait, zone)
    if rating.barred:
        raise Refusal(msg("torg-needs-training", skill=rating.label), rule="unskilled")
    terms = [Term(rating.label, rating.value)]
    if character.wounds:
        terms.append(Term(_WOUNDS, wound_penalty(character.wounds)))
    if character.stymied:
        terms.append(Term(_STYMIED, stymied_penalty(character.stymied)))
    return Basis(
        label=rating.label if gear is None else gear.label,
        attribute=rating.attribute,
        terms=tuple(terms),
        skilled=rating.skilled,
        risk=0 if gear is None else character.contradiction(gear, zone),
        trait=character.by_name(trait),
        tags=() if gear is None else _tags_of(gear),
        using=None if gear is None else gear.label,
    )


def _tags_of(gear: Gear) -> tuple[str, ...]:
    tags = trait_tags(getattr(gear, "traits", ()))
    return (*tags, "action:power") if isinstance(gear, Power) else tags


def plain_part(
    basis: Basis, dn: int = STANDARD_DN, more: Sequence[Term] = (), *, approved: bool = False
) -> Part:
    value = 0
    for term in (*basis.terms, *more):
        value += term.value or 0
    return Part(basis=basis, value=value, more=tuple(more), dn=dn, approved=approved)


def action_total(die: int, value: int) -> int:
    return value + bonus(die)
