"""The result of a move once its roll stands: its words, its effect, and the costs of a partial success."""

from collections.abc import Mapping

from stolik.core import Message, Outcome, Piece, Seat, State, Turn, msg
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.attack import attack
from stolik.games.vazhno.player_moves.defence import land_blow
from stolik.games.vazhno.player_moves.influence_talk import influence_or_talk
from stolik.games.vazhno.player_moves.rest import rest
from stolik.games.vazhno.player_moves.strengthen_weaken import describe_weakening, strengthen, weaken
from stolik.games.vazhno.roll.intent import Intent, MoveName
from stolik.games.vazhno.roll.outcome import FAILURE, PARTIAL, SUCCESS

COSTS: Mapping[MoveName, tuple[str, ...]] = {
    "attack": ("harm", "weakening", "threat", "opponent"),
    "defend": ("threat", "weakening"),
    "help": ("threat",),
    "influence": ("threat",),
    "rest": ("threat",),
}
# A failed Defence has its harm already, and what follows an unnamed roll is simply told.
_NO_CARD_ON_FAILURE = ("act", "defend")


def describe_result(state: State, intent: Intent, outcome: Outcome, seat: Seat) -> list[Message]:
    """What the outcome means for that move and its targets, in sentences."""
    if outcome is FAILURE and intent.move != "defend":
        return [msg("vazhno-failure-means")]
    if intent.move == "defend" and intent.is_wide:
        return [msg(f"vazhno-total-defence.{outcome.key}")]
    if intent.move == "weaken":
        return [describe_weakening(foe, outcome, seat) for foe in intent.opponents(state)]
    said = [msg(f"vazhno-move-{intent.move}.{outcome.key}")]
    if intent.move == "attack" and intent.harm > 1:
        said.append(msg("vazhno-double-harm"))
    return said


def _within_reach(state: State, target: Piece) -> bool:
    if isinstance(target, Opponent):
        return target.tokens > 0 and state.on_stage(target)
    return state.on_stage(target) and not (isinstance(target, Mover) and target.unconscious)


def has_no_target_left(state: State, intent: Intent) -> bool:
    """Whether all that it was aimed at has fallen or gone. Help goes with the roll that it joined."""
    if intent.move == "help" or not intent.targets:
        return False
    return True not in [_within_reach(state, state.get(Piece, target)) for target in intent.targets]


def leaves_gm_a_move(move: MoveName, outcome: Outcome) -> bool:
    return move not in _NO_CARD_ON_FAILURE if outcome is FAILURE else outcome is PARTIAL and move in COSTS


def apply_result(turn: Turn, actor: Mover, intent: Intent, outcome: Outcome) -> None:
    state, move = turn.state, intent.move
    if outcome is FAILURE:
        if move == "defend":
            for blow in intent.blows_at_stake:
                land_blow(turn, blow, actor)
        return
    if move == "rest":
        rest(turn, actor)
    for target_id in intent.targets:
        if not _within_reach(state, target := state.get(Piece, target_id)):
            continue
        if move == "attack" and isinstance(target, Opponent):
            attack(turn, target, actor, intent.harm)
        elif move == "weaken" and isinstance(target, Opponent):
            weaken(turn, target, actor, outcome is SUCCESS)
        elif move == "boost" and isinstance(target, Mover):
            strengthen(turn, target, outcome is SUCCESS)
        elif isinstance(target, Threat):
            influence_or_talk(turn, intent, target, outcome is SUCCESS)
