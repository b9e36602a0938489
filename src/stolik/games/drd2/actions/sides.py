"""The sides of a contest: each one's way, maneuvers, penalties and dice."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from stolik.core import (
    Data,
    Deed,
    Die,
    Forecast,
    Id,
    Key,
    Label,
    Seat,
    State,
    Term,
    Words,
    joined,
    replace,
    signed,
)
from stolik.games.drd2.abilities.boons import Boon, Standing, deeds_of, secrets_of
from stolik.games.drd2.abilities.tags import NO_OCCASION, Occasion
from stolik.games.drd2.actions.dice import FAILURE, SUCCESS, Decider, Pair, tested
from stolik.games.drd2.characters.sheet_lines import Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way, find_way
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Attribute, Maneuver, Penalty, Small, word


class Approach(Data, cache_hash=True):
    """What a character brings to a roll.

    skill: the name of an activity or a weapon, a profession, or an attribute; blank for the sheet's first.
    finish: the intent is to take the opponent out.
    ability: one to activate: it has a cost, or optional rules.
    scar: the level of a scar to take, to pay for the attempt.
    unskilled: the bonus does not cover this. laden: load hampers it.
    unprotected: protective gear is of no use in this.
    """

    skill: Key = ""
    attribute: Attribute | None = None
    presne: bool = False
    finish: bool = False
    ability: Label = ""
    scar: Small = 0
    unskilled: bool = False
    laden: bool = False
    unprotected: bool = False
    penalties: Annotated[tuple[Penalty, ...], Meta(max_length=4)] = ()

    def way_of(self, character: Character, way: Way | None = None) -> Way:
        way = way or find_way(character, self.skill)
        if self.attribute and self.attribute != way.attribute:
            way = replace(way, attribute=self.attribute)
        if self.laden:
            way = replace(way, laden=True)
        return replace(way, bonus=0) if self.unskilled else way


class Circumstances(Struct, frozen=True, kw_only=True, gc=False):
    """What the GM and the situation add. `maneuvers` are those that the situation calls for.

    opponents: those whom a spell's size and strength are held against.
    improvable: what the moment `crafting` can do for the work: its deeds, and the properties to give.
    """

    difficulty: int = 0
    bonus: int | None = None
    vulnerable: bool = False
    invulnerable: bool = False
    maneuvers: tuple[Maneuver, ...] = ()
    longer: int = 0
    sigil: Id | None = None
    occasion: Occasion = NO_OCCASION
    opponents: tuple[Character, ...] = ()
    improvable: tuple[str, ...] = ()


class ContestSide(Data, omit_defaults=True, cache_hash=True):
    """A character's part in a contest. Only old saved rolls have `knacks`, `masteries` or `nadani`."""

    who: Id
    way: Way
    finish: bool = False
    penalties: tuple[Penalty, ...] = ()
    knacks: tuple[str, ...] = ()
    masteries: tuple[str, ...] = ()
    nadani: bool = False
    boons: tuple[Boon, ...] = ()
    why: tuple[Words, ...] = ()
    """The rules that bear on it, and the reasons of those that nearly did."""
    longer: int = 0
    """1 with the longer weapon, −1 with the shorter."""

    exploits: bool = False
    """The opponent is vulnerable to this."""
    weak: tuple[Id, ...] = ()
    proof: tuple[Id, ...] = ()
    """Those among unlike targets who are vulnerable to this, and those who are invulnerable."""
    unprotected: bool = False
    maneuvers: tuple[Maneuver, ...] = ()
    declined: tuple[Maneuver, ...] = ()
    remarks: tuple[Words, ...] = ()
    weapons: tuple[str, ...] = ()
    """Those whose free maneuver this action has used."""

    costs: tuple[Term, ...] = ()
    unaided: tuple[Term, ...] | None = None
    """The costs as they would be without its hidden rules, if it has any."""
    sigil: Id | None = None
    surplus: tuple[tuple[Attribute, int], ...] = ()
    """What is left of the resources that a scar gave, for each attribute that was scarred."""

    scars: tuple[Scar, ...] = ()
    damaged: tuple[str, ...] = ()
    took_turn: bool = False
    """What it has given up besides resources, and gets back if the roll is cancelled."""

    pair: Pair = (0, 0)
    dice: tuple[Die, ...] = ()
    guards: Id = ""
    initiative: int = 0
    won: bool = False
    decider: Decider | None = None
    lot: tuple[Die, ...] = ()
    """The last five are a defender's. `initiative` is positive when the actor's is the better."""

    @property
    def outlay(self) -> int:
        """What the attempt itself costs."""
        return total_of(self.costs) if self.costs else 0

    def deeds(self, deed: str, *what: str, ready: bool = False) -> tuple[tuple[Boon, Deed], ...]:
        """Those of its boons in force and, with `ready`, then those that would have to be paid for."""
        return deeds_of(self.boons, deed, what, ready) if self.boons else ()

    def most(self, deed: str, *what: str) -> int:
        """Of modifiers of one kind only the largest counts."""
        found = deeds_of(self.boons, deed, what) if self.boons else ()
        return max([0, *(each.amount for _, each in found)]) if found else 0

    def with_standing(self, standing: Standing, *boons: Boon) -> "ContestSide":
        changed = [replace(boon, standing=standing) if boon in boons else boon for boon in self.boons]
        return replace(self, boons=tuple(changed))

    def needing(self, boon: Boon) -> "ContestSide":
        """With that boon brought into play."""
        return self.with_standing("due", boon) if boon.standing in ("ready", "offered") else self

    @property
    def secrets(self) -> tuple[Words, ...]:
        """The marked names of its hidden boons."""
        return secrets_of(self.boons) if self.boons else ()

    @property
    def in_the_open(self) -> "ContestSide":
        """Without its hidden boons."""
        if not self.secrets:
            return self
        return replace(self, boons=tuple([b for b in self.boons if not b.secret]))

    def known_to(self, state: State, seat: Seat) -> "ContestSide":
        """Without the hidden boons that the seat may not know of, nor what they did to its costs."""
        if self.unaided is None and not self.secrets:
            return self
        known = tuple([boon for boon in self.boons if boon.is_known_to(state, seat)])
        if self.unaided is None or (known == self.boons and state.get(Character, self.who).run_by(seat)):
            return replace(self, boons=known)
        return replace(self, boons=known, costs=self.unaided)

    @property
    def bonus(self) -> int:
        added = deeds_of(self.boons, "add") if self.boons else ()
        return self.way.bonus + (sum([each.amount for _, each in added]) if added else 0)

    def suffers(self, penalty: Penalty) -> bool:
        return penalty in self.penalties or bool(self.boons and deeds_of(self.boons, "penalty", (penalty,)))

    def masters(self, maneuver: Maneuver, *, ready: bool = False) -> bool:
        return maneuver in self.masteries or bool(
            self.boons and deeds_of(self.boons, "mastery", (maneuver,), ready)
        )

    @property
    def edge(self) -> int:
        return -1 if self.suffers("nepresne") else int(self.uses("presne"))

    def against(self, who: str) -> "ContestSide":
        """As it bears on one of several targets. They share the dice, but not the price or the harm."""
        side = replace(self, exploits=True) if who in self.weak else self
        return replace(side, penalties=(*self.penalties, "chabe", "hloupe")) if who in self.proof else side

    def uses(self, maneuver: Maneuver) -> bool:
        if self.exploits and maneuver in KNACKS:
            return not self.suffers(FORBIDDEN_BY[maneuver])
        return maneuver in self.maneuvers

    def strength(self, maneuver: Maneuver) -> int:
        """0 without the maneuver, 1 with it, and 2 with its velmi form."""
        return 1 + self.masters(maneuver) if self.uses(maneuver) else 0

    @property
    def test_forecast(self) -> Forecast:
        return Forecast(tested, (self.edge, self.bonus), (FAILURE, SUCCESS))

    @property
    def label(self) -> Words:
        skill = joined([self.way.label, signed(self.bonus)], " ")
        if due := [boon.name for boon in self.boons if boon.standing == "due" and boon.rule.optional]:
            skill = joined([skill, *dict.fromkeys(due)])
        return joined([skill, word("presne")]) if "presne" in self.maneuvers else skill

    def name_of(self, maneuver: Maneuver) -> Words:
        return word(f"velmi-{maneuver}" if self.masters(maneuver) else maneuver)


def total_of(terms: Iterable[Term]) -> int:
    total = 0
    for term in terms:
        if term.counts and term.value:
            total += term.value
    return total


def waiting_side(character: Character, attribute: Attribute) -> ContestSide:
    """Stands for a character who has not yet said how it will roll."""
    return ContestSide(who=character.id, way=Way(key=attribute, label=word(attribute), attribute=attribute))
