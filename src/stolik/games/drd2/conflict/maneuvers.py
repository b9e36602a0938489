"""Maneuvers: how many an action may have, what forbids one or makes it free, and paying for it."""

from stolik.core import Option, Refusal, State, Term, Turn, Words, msg, replace
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.payments import PLAIN, funds, own_bill, pay_bill, payment_price
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.sheet_lines import WEAPON_MANEUVERS, line_key
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.turns import mark_round
from stolik.games.drd2.equipment.gear import tool_of
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import FORBIDDEN_BY, Maneuver, word


def maneuver_refusal(state: State, side: ContestSide, maneuver: Maneuver) -> Refusal | None:
    """What stands in the way of one more maneuver, its cost aside."""
    if maneuver != "obrana" and quick_game(state):
        return Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    if (penalty := FORBIDDEN_BY.get(maneuver)) and penalty in side.penalties:
        return Refusal(msg("drd2-error-penalty", penalty=word(penalty), maneuver=word(maneuver)), "penalties")
    if side.uses(maneuver) or len(side.maneuvers) > (side.nadani or side.longer > 0):
        return Refusal(msg("drd2-error-one-maneuver"), rule="maneuver-cost")
    return None


def free_by(state: State, side: ContestSide, maneuver: Maneuver) -> tuple[Words, str] | None:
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
    return next(((arm.name, name) for arm in arms if (name := line_key(arm.name)) not in used), None)


def with_maneuver(state: State, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, Term]:
    """The side as it is with the maneuver, and what that costs."""
    if refusal := maneuver_refusal(state, side, maneuver):
        raise refusal
    side = replace(side, maneuvers=(*side.maneuvers, maneuver))
    if free := free_by(state, side, maneuver):
        source, weapon = free
        label = msg("drd2-free-by", maneuver=side.name_of(maneuver), source=source)
        return replace(side, weapons=(*side.weapons, weapon)) if weapon else side, Term(label, 0)
    return side, Term(side.name_of(maneuver), 1)


def may_use(state: State, side: ContestSide, maneuver: Maneuver) -> bool:
    return (
        maneuver not in side.declined
        and maneuver_refusal(state, side, maneuver) is None
        and can_act(state, state.get(Character, side.who))
        and bool(free_by(state, side, maneuver) or funds(state, side, side.way.attribute))
    )


def as_option(state: State, side: ContestSide, maneuver: Maneuver, *, wanted: bool) -> Option:
    _, cost = with_maneuver(state, side, maneuver)
    label = reports.with_cost(state, side, cost.label, cost.value or 0)
    return Option(side.who, "third" if maneuver == "presne" else maneuver, label, primary=wanted)


def cost_of(state: State, side: ContestSide, maneuver: Maneuver) -> list[Term]:
    _, cost = with_maneuver(state, side, maneuver)
    return payment_price(state, side, own_bill(side, cost.value or 0), PLAIN, "maneuver-cost")


def use(turn: Turn, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, StoryLine]:
    """Pay for one that is chosen after the roll."""
    side, cost = with_maneuver(turn.state, side, maneuver)
    mark_round(turn, side)
    if not cost.value:
        return side, StoryLine(who=side.who, what=cost.label, veiled=side.name_of(maneuver))
    side, paid = pay_bill(turn, side, own_bill(side, cost.value), PLAIN, "maneuver-cost")
    return side, payment_line(side.who, msg("drd2-paid-for", paid=paid, what=cost.label))
