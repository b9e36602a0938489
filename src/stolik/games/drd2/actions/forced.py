"""A forced action: its bearer spends a turn on a test, to deal with what has befallen it."""

from typing import Final

from stolik.core import Clause, CoreEffect, Deed, Text, Turn, Words, lay_effect_if_room, msg, translated
from stolik.games.drd2.actions.challenges import TestOrChallenge
from stolik.games.drd2.actions.sides import waiting_side
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.turns import has_initiative, mark_round
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.terms import Attribute

_THIS_ROUND_AND_NEXT: Final = 2


def force_action(turn: Turn, bearer: Character, attribute: Attribute, cause: Words) -> None:
    """One who has acted in this round owes the next round's action. `cause` must be no secret."""
    if not can_act(turn.state, bearer) or bearer.hidden:
        return
    name = cause if cause and isinstance(cause, Text) else translated(msg("drd2-result-action"))
    if conflict_of(turn.state).round and not has_initiative(bearer):
        owed = Clause(on="round", do=(Deed(deed="force-action", what=attribute),))
        effect = CoreEffect(
            bearer=bearer.id, name=name, rules=(owed,), until="round", left=_THIS_ROUND_AND_NEXT
        )
        lay_effect_if_room(turn, effect)
        return
    side = waiting_side(bearer, attribute)
    mark_round(turn, side, acted=True)
    turn.open(TestOrChallenge(actor=side, challenge=False, cause=name, forced=True))
