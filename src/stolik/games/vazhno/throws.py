"""The dice that an attempt has thrown, and those lent to it."""

from stolik.core import Data, Die, Id, Turn
from stolik.games.vazhno.efforts import Intent, move_label
from stolik.games.vazhno.steps import Footing, Pair, keep_two, mark_kept


class Throw(Data):
    dice: tuple[Die, ...]
    kept: Pair


class Help(Data):
    """`face` is the die that the helper lends, or 0 after a failure."""

    helper: Id
    face: int


def throw(turn: Turn, intent: Intent, footing: Footing) -> Throw:
    with turn.dice_of(intent.actor, move_label(intent.move)):
        kept, dice = turn.roll(keep_two, footing.level, footing.edge)
    return Throw(dice=() if turn.quiet else mark_kept(dice, kept, footing.edge), kept=kept)
