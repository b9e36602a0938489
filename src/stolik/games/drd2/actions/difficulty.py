"""Difficulty, and the rule that of modifiers of one kind only the largest counts."""

from stolik.core import Term, msg
from stolik.games.drd2.actions.sides import Circumstances
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.equipment.gear import burdens, tool_of


def only_largest(terms: list[Term]) -> list[Term]:
    """Of modifiers of one kind, the others are struck out."""
    largest = max(terms, key=lambda term: abs(term.value or 0) * term.counts, default=None)
    return [term if term is largest else Term(term.label, term.value, False) for term in terms]


def difficulties(character: Character, way: Way, given: Circumstances) -> list[Term]:
    """The largest difficulty, less the largest easing, and never below nothing."""
    hard = [Term(msg("drd2-difficulty"), given.difficulty)] if given.difficulty else []
    if given.sigil:
        hard.append(Term(msg("drd2-record-sigil"), 1))
    if way.laden:
        hard += burdens(character)
    hard += [Term(scar.label, scar.level) for scar in character.scars if way.among(scar.hampers)]
    if not hard:
        return []
    most = max(term.value or 0 for term in hard)
    easy = [Term(msg("drd2-counter-ease"), -min(most, character.ease))] if character.ease else []
    if (tool := tool_of(character, way)) and tool.kind == "tool" and tool.amount:
        easy.append(Term(tool.name, -min(most, tool.amount)))
    return only_largest(hard) + only_largest(easy)
