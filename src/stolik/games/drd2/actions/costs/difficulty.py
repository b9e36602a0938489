"""Difficulty, and the rule that of modifiers of one kind only the largest counts."""

from stolik.core import Term, msg
from stolik.games.drd2.actions.kit import Kit
from stolik.games.drd2.actions.sides import ContestSide, total_of
from stolik.games.drd2.equipment.gear import burdens, tool_of


def only_largest(terms: list[Term]) -> list[Term]:
    """Of modifiers of one kind, the others are struck out."""
    largest = max(terms, key=lambda term: abs(term.value or 0) * term.counts, default=None)
    return [term if term is largest else Term(term.label, term.value, False) for term in terms]


def with_difficulties(kit: Kit, side: ContestSide, given: int) -> tuple[ContestSide, list[Term]]:
    """The difficulties, the `given` one too, and the side with each boon in play that lowers them."""
    terms = _difficulties(kit, side, given)
    for boon in side.boons if terms else ():
        if boon.standing == "ready":
            eased = _difficulties(kit, helped := side.needing(boon), given)
            if total_of(eased) < total_of(terms):
                side, terms = helped, eased
    return side, terms


def _difficulties(kit: Kit, side: ContestSide, given: int) -> list[Term]:
    """The largest difficulty, less the largest easing, and never below nothing."""
    way = side.way
    hard = [Term(msg("drd2-difficulty"), given)] if given else []
    if side.sigil:
        hard.append(Term(msg("drd2-record-sigil"), 1))
    if way.laden:
        hard += burdens(kit.items, kit.baggage, side.most("lighten"))
    for scar in kit.scars:
        if way.among(scar.hampers):
            hard.append(Term(scar.label, max(0, scar.level - side.most("ease-scars", scar.attribute, "any"))))
    for boon, deed in side.deeds("hamper"):
        hard.append(Term(boon.label, deed.amount))
    if not hard:
        return []
    most = max(term.value or 0 for term in hard)
    easy = [Term(msg("drd2-counter-ease"), -min(most, kit.ease))] if kit.ease else []
    if (tool := tool_of(kit.items, way)) and tool.kind == "tool" and tool.amount:
        easy.append(Term(tool.name, -min(most, tool.amount)))
    easy += [Term(boon.label, -min(most, deed.amount)) for boon, deed in side.deeds("ease")]
    return only_largest(hard) + only_largest(easy)
