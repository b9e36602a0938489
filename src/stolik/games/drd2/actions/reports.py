"""Reports: the parts of a roll's card, each with only what its reader may know."""

from collections.abc import Iterator
from functools import lru_cache

from stolik.core import (
    Data,
    Id,
    Outcome,
    Report,
    Seat,
    State,
    Term,
    Words,
    Working,
    joined,
    keep_only,
    msg,
    replace,
    shown_to,
)
from stolik.games.drd2.abilities.boons import PAYING, Boon
from stolik.games.drd2.actions.costs.payments import PLAIN, Bill, own_bill, split_bill
from stolik.games.drd2.actions.sides import ContestSide, total_of
from stolik.games.drd2.characters.resources import amounts
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, word


class StoryLine(Data, omit_defaults=True):
    """Something that happened to a character. One who may not know its numbers reads `veiled`, if given."""

    who: Id
    what: Words
    veiled: Words | None = None
    bill: Bill | None = None
    threatens: bool = False

    @property
    def hurts(self) -> bool:
        """Whether it tells of exhaustion, or of a rise in Threat."""
        return self.threatens or self.bill is not None


@lru_cache(maxsize=512)
def payment_line(who: str, paid: Words) -> StoryLine:
    return StoryLine(who=who, what=msg("drd2-pays", paid=paid), veiled=msg("drd2-pays-unseen"))


def with_cost(state: State, side: ContestSide, what: Words, amount: int, scar: int = 0) -> Words:
    """A button's label, with its cost if it has one."""
    if scar:
        return msg("drd2-costing", what=what, paid=msg("drd2-for-a-scar", level=scar))
    if not amount:
        return what
    parts = split_bill(state, side, own_bill(side, amount), PLAIN, "maneuver-cost")
    return msg("drd2-costing", what=what, paid=amounts(parts))


def name_of(state: State, who: str, seat: Seat) -> Words:
    return state.get(Character, who).name_for(seat)


def is_open(state: State, who: str, seat: Seat) -> bool:
    return state.get(Character, who).shows_numbers_to(seat)


def line_for(state: State, line: StoryLine, seat: Seat) -> Words:
    what = line.what if line.veiled is None or is_open(state, line.who, seat) else line.veiled
    return msg("about", name=name_of(state, line.who, seat), what=what)


def without_outcomes(report: Report) -> Report:
    return replace(report, workings=tuple([replace(each, outcome=None) for each in report.workings]))


def way_name(state: State, side: ContestSide, seat: Seat) -> Words:
    """The name of what a hidden creature does might tell what it is."""
    character = state.get(Character, side.who)
    return word(side.way.attribute) if character.hidden and not character.run_by(seat) else side.way.label


def roll_working(
    state: State, side: ContestSide, seat: Seat, against: Term | None = None, outcome: Outcome | None = None
) -> Working:
    side, way, shown = side.known_to(state, seat), side.way, is_open(state, side.who, seat)
    terms: tuple[Term, ...] = (Term(way.source, way.bonus),) if way.bonus else ()
    terms += tuple([Term(boon.label, deed.amount) for boon, deed in side.deeds("add")])
    return Working(
        title=name_of(state, side.who, seat),
        dice=keep_only(side.dice, side.pair),
        terms=terms if shown else (Term(msg("drd2-bonus"), None),),
        total=sum(side.pair) + side.bonus if shown else None,
        against=against,
        outcome=outcome,
    )


def cost_workings(state: State, side: ContestSide, seat: Seat) -> Iterator[Working]:
    side = side.known_to(state, seat)
    if side.costs and is_open(state, side.who, seat) and (costs := shown_to(state, seat, side.costs)):
        title = msg("drd2-attempt-cost", name=name_of(state, side.who, seat))
        yield Working(title=title, terms=costs, total=total_of(costs))


def bill_workings(state: State, who: str, bill: Bill, seat: Seat) -> Iterator[Working]:
    if is_open(state, who, seat):
        title = msg("drd2-exhaustion-cost", name=name_of(state, who, seat), attribute=word(bill.attribute))
        if bill.unaided is None or shown_to(state, seat, bill.secrets) == bill.secrets:
            yield Working(title=title, terms=bill.terms, total=bill.amount)
            return
        terms, total = bill.unaided, total_of(bill.unaided)
        if total != bill.amount and state.get(Character, who).run_by(seat):
            # The payer's buttons tell the price, though not its cause.
            terms, total = (*terms, Term(msg("drd2-unknown-cause"), bill.amount - total)), bill.amount
        yield Working(title=title, terms=terms, total=total)


def _bears(side: ContestSide, boon: Boon) -> bool:
    """One that only gives more for a scar or for damage is not worth naming until there is any."""
    waits = not (side.scars or side.damaged) and all(deed.deed in PAYING for deed in boon.rule.do)
    return boon.standing in ("on", "due") and (not waits or boon.rule.optional or boon.rule.on != "roll")


def manner(state: State, side: ContestSide, seat: Seat, *, lead: Words | None = None) -> Iterator[Words]:
    """How a side goes about it: its intent, maneuvers, penalties and abilities."""
    side, parts = side.known_to(state, seat), [] if lead is None else [lead]
    if side.finish:
        parts.append(msg("drd2-finishing"))
    parts += [side.name_of(m) for m in dict.fromkeys((*side.maneuvers, *KNACKS)) if side.uses(m)]
    parts += [word(FORBIDDEN_BY[knack]) for knack in KNACKS if side.suffers(FORBIDDEN_BY[knack])]
    if side.longer:
        parts.append(msg("drd2-longer-weapon") if side.longer > 0 else msg("drd2-shorter-weapon"))
    if is_open(state, side.who, seat):
        parts += dict.fromkeys([boon.label for boon in side.boons if _bears(side, boon)])
        parts += side.remarks
    if parts:
        yield msg("about", name=name_of(state, side.who, seat), what=joined(parts))
    if side.boons and is_open(state, side.who, seat):
        yield from (msg("about", name=boon.label, what=deed.text) for boon, deed in side.deeds("remind"))


def rules_of(side: ContestSide) -> Iterator[str]:
    yield from side.maneuvers
    used = {
        "penalties": side.penalties or side.deeds("penalty"),
        "creatures": side.exploits,
        "weapons": side.weapons,
        "weapon-length": side.longer,
        "magic": side.way.spell,
        "scar": side.surplus,
        "substances-sigils": side.sigil,
        "action-kinds": len(side.costs) > len(side.maneuvers),
        "largest-effect": not all(term.counts for term in side.costs),
    }
    yield from (slug for slug, applies in used.items() if applies)
