"""One character's part in an action: its way, its maneuvers and penalties, and its dice."""

from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Die, Id, Key, Label, Refusal, State, Term, Turn, Words, msg, replace
from stolik.games.drd2.entries import WEAPON_MANEUVERS, Scar, reference
from stolik.games.drd2.gear import tool_of
from stolik.games.drd2.records import Character, Footing, conflict_of, quick_game
from stolik.games.drd2.steps import Decider, Pair
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Attribute, Maneuver, Penalty, Small, word
from stolik.games.drd2.ways import Way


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


class Side(Data, omit_defaults=True):
    """The last five fields are a defender's. `initiative` is positive when the actor's is the better."""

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

    @property
    def outlay(self) -> int:
        """What the attempt itself costs."""
        return sum([term.value or 0 for term in self.costs if term.counts])

    @property
    def edge(self) -> int:
        return -1 if "nepresne" in self.penalties else int(self.uses("presne"))

    def against(self, who: str) -> "Side":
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

    def name_of(self, maneuver: Maneuver) -> Words:
        return word(f"velmi-{maneuver}" if maneuver in self.masteries else maneuver)


def forbidding(state: State, side: Side, maneuver: Maneuver) -> Refusal | None:
    """What stands in the way of one more maneuver, its cost aside."""
    if maneuver != "obrana" and quick_game(state):
        return Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    if (penalty := FORBIDDEN_BY.get(maneuver)) and penalty in side.penalties:
        return Refusal(msg("drd2-error-penalty", penalty=word(penalty), maneuver=word(maneuver)), "penalties")
    if side.uses(maneuver) or len(side.maneuvers) > (side.nadani or side.longer > 0):
        return Refusal(msg("drd2-error-one-maneuver"), rule="maneuver-cost")
    return None


def free_by(state: State, side: Side, maneuver: Maneuver) -> tuple[Words, str] | None:
    """What makes a maneuver free, with the name of the weapon that this would use for the round."""
    if maneuver in side.knacks:
        return word("zbehlost"), ""
    if maneuver == "obrana" and side.longer < 0:
        return msg("drd2-shorter-weapon"), ""
    character = state.get(Character, side.who)
    if maneuver == "obrana":
        bodily = side.way.attribute == "body"
        arms = [item for item in character.items if bodily and item.kind == "shield" and item.works]
    else:
        tool = tool_of(character, side.way)
        arms = [tool] if tool and WEAPON_MANEUVERS.get(tool.kind) == maneuver else []
    used = character.footing.weapons if character.footing else ()
    return next(((arm.name, name) for arm in arms if (name := reference(arm.name)) not in used), None)


def with_maneuver(state: State, side: Side, maneuver: Maneuver) -> tuple[Side, Term]:
    """The side as it is with the maneuver, and what that costs."""
    if refusal := forbidding(state, side, maneuver):
        raise refusal
    side = replace(side, maneuvers=(*side.maneuvers, maneuver))
    if free := free_by(state, side, maneuver):
        source, weapon = free
        label = msg("drd2-free-by", maneuver=side.name_of(maneuver), source=source)
        return replace(side, weapons=(*side.weapons, weapon)) if weapon else side, Term(label, 0)
    return side, Term(side.name_of(maneuver), 1)


def mark_round(turn: Turn, side: Side, *, acted: bool = False) -> None:
    """Note the weapons used, and perhaps the initiative. Outside a conflict nothing is used up."""
    character = turn.state.get(Character, side.who)
    if conflict_of(turn.state).round and (acted or side.weapons):
        footing = character.footing or Footing()
        weapons = tuple(dict.fromkeys((*footing.weapons, *side.weapons)))
        turn.set(
            character, Character.footing, replace(footing, acted=footing.acted or acted, weapons=weapons)
        )
