"""Attack: harm to an opponent."""

from stolik.core import Turn, msg, note_about
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.characters.tokens import HARMED
from stolik.games.vazhno.gm_moves.opponents import Opponent, defeat


def attack(turn: Turn, opponent: Opponent, attacker: Mover, amount: int) -> None:
    if opponent.tokens <= amount:
        defeat(turn, opponent, attacker)
    else:
        turn.add(opponent, Opponent.tokens, -amount)
        note_about(turn, opponent, HARMED if amount == 1 else msg("vazhno-harmed-twice"))
