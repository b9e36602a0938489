"""The sides of a contest: each one's way, maneuvers, penalties and dice."""

from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Die, Forecast, Id, Key, Label, Term, Words, joined, replace, signed
from stolik.games.drd2.actions.dice import FAILURE, SUCCESS, Decider, Pair, tested
from stolik.games.drd2.characters.sheet_lines import Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way, find_way
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Attribute, Maneuver, Penalty, Small, word


class Approach(Data):
    """What a character brings to a roll.

    skill: the name of an activity or a weapon, a profession, or an attribute; blank for the sheet's first.
    finish: the intent is to take the opponent out.
    ability: one with a cost, to activate.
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
        if self.attribute not in (None, way.attribute):
            way = replace(way, attribute=self.attribute)
        if self.laden:
            way = replace(way, laden=True)
        return replace(way, bonus=0) if self.unskilled else way


class Circumstances(Data, omit_defaults=True):
    """What the GM and the situation add. `maneuvers` are those that the situation calls for."""

    difficulty: int = 0
    bonus: int | None = None
    vulnerable: bool = False
    invulnerable: bool = False
    maneuvers: tuple[Maneuver, ...] = ()
    longer: int = 0
    sigil: Id | None = None


class ContestSide(Data, omit_defaults=True):
    """A character's part in a contest."""

    who: Id
    way: Way
    finish: bool = False
    penalties: tuple[Penalty, ...] = ()
    knacks: tuple[str, ...] = ()
    masteries: tuple[str, ...] = ()
    nadani: bool = False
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
        return sum([term.value or 0 for term in self.costs if term.counts])

    @property
    def edge(self) -> int:
        return -1 if "nepresne" in self.penalties else int(self.uses("presne"))

    def against(self, who: str) -> "ContestSide":
        """As it bears on one of several targets. They share the dice, but not the price or the harm."""
        side = replace(self, exploits=True) if who in self.weak else self
        return replace(side, penalties=(*self.penalties, "chabe", "hloupe")) if who in self.proof else side

    def uses(self, maneuver: Maneuver) -> bool:
        if self.exploits and maneuver in KNACKS:
            return FORBIDDEN_BY[maneuver] not in self.penalties
        return maneuver in self.maneuvers

    def strength(self, maneuver: Maneuver) -> int:
        """0 without the maneuver, 1 with it, and 2 with its velmi form."""
        return 1 + (maneuver in self.masteries) if self.uses(maneuver) else 0

    @property
    def test_forecast(self) -> Forecast:
        return Forecast(tested, (self.edge, self.way.bonus), (FAILURE, SUCCESS))

    @property
    def label(self) -> Words:
        skill = joined([self.way.label, signed(self.way.bonus)], " ")
        return joined([skill, word("presne")]) if "presne" in self.maneuvers else skill

    def name_of(self, maneuver: Maneuver) -> Words:
        return word(f"velmi-{maneuver}" if maneuver in self.masteries else maneuver)


def waiting_side(character: Character, attribute: Attribute) -> ContestSide:
    """Stands for a character who has not yet said how it will roll."""
    return ContestSide(who=character.id, way=Way(key=attribute, label=word(attribute), attribute=attribute))
