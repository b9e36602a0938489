"""Shock: taking it, recovering it, and being knocked out by it."""

from stolik.core import Term, Turn, msg
from stolik.games.torg.abilities.numbers import is_immune, shock_limit_of
from stolik.games.torg.characters.character import Character, tell, tell_numbers


def shock_price(amount: int) -> Term:
    return Term(msg("torg-counter-shock"), -amount)


def take_shock(turn: Turn, character: Character, amount: int) -> None:
    if amount and not is_immune(turn.state, turn.fresh(character), "shock"):
        turn.add(character, Character.shock, amount)
    apply_shock_limit(turn, turn.fresh(character))


def recover(turn: Turn, character: Character, amount: int) -> None:
    if recovered := -turn.add(character, Character.shock, -amount):
        tell_numbers(turn, character, "torg-recovers", shock=recovered)
        apply_shock_limit(turn, turn.fresh(character))


def apply_shock_limit(turn: Turn, character: Character) -> bool:
    """Knock a character out above the Shock limit, or bring it round. True if it did either."""
    over = character.shock > 0 and character.shock > shock_limit_of(turn.state, character)
    if over and character.status == "standing":
        turn.set(character, Character.status, "shocked")
        tell(turn, character, "torg-knocked-out")
    elif not over and character.status == "shocked":
        turn.set(character, Character.status, "standing")
        tell(turn, character, "torg-comes-round")
    else:
        return False
    return True
