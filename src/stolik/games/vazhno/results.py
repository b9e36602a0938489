"""What each move does to the sheets once its roll stands."""

from collections.abc import Mapping

from stolik.core import Message, Outcome, Piece, Seat, Turn, Words, msg, note_about
from stolik.games.vazhno.characters import Mover, Opponent
from stolik.games.vazhno.efforts import Blow, Intent, MoveName
from stolik.games.vazhno.steps import FAILURE, PARTIAL, SUCCESS
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.tokens import defeat, harm, rest

COSTS: Mapping[MoveName, tuple[str, ...]] = {
    "attack": ("harm", "weakening", "threat", "opponent"),
    "defend": ("threat", "weakening"),
    "help": ("threat",),
    "influence": ("threat",),
    "rest": ("threat",),
}
# A failed Defence has its harm already, and what follows an unnamed roll is simply told.
_NO_CARD_ON_FAILURE = ("act", "defend")


def meaning(move: MoveName, outcome: Outcome) -> Message:
    """What the outcome means for that move, in a sentence."""
    if outcome is FAILURE and move != "defend":
        return msg("vazhno-failure-means")
    return msg(f"vazhno-move-{move}.{outcome.key}")


def leaves_gm_a_move(move: MoveName, outcome: Outcome) -> bool:
    return move not in _NO_CARD_ON_FAILURE if outcome is FAILURE else outcome is PARTIAL and move in COSTS


def blow_title(blow: Blow, target: Words, opponent: Opponent | None, seat: Seat) -> Words:
    what = msg("vazhno-blow-harm", name=target) if blow == "harm" else msg("vazhno-blow-weaken", name=target)
    return msg("about", name=opponent.name_for(seat), what=what) if opponent else what


def announce_blow(turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None) -> None:
    turn.note(lambda seat: blow_title(blow, mover.name_for(seat), opponent, seat))
    if opponent:
        turn.set(opponent, Opponent.has_struck, True)


def land(turn: Turn, blow: Blow, mover: Mover) -> None:
    if blow == "harm":
        harm(turn, mover)
    else:
        turn.add(mover, Mover.weakened, 1)
        note_about(turn, mover, msg("vazhno-sway-scene-down"))


def carry_out(turn: Turn, intent: Intent, outcome: Outcome) -> None:
    actor = turn.state.get(Mover, intent.actor)
    if outcome is FAILURE:
        if intent.move == "defend":
            land(turn, intent.blow, actor)
        return
    if intent.move == "rest":
        rest(turn, actor)
    fully = outcome is SUCCESS
    for target in [turn.state.get(Piece, target) for target in intent.targets]:
        if not turn.state.on_stage(target):
            continue
        if isinstance(target, Opponent) and target.tokens:
            if intent.move == "attack":
                _harm_opponent(turn, target, actor)
            elif intent.move == "weaken":
                _weaken(turn, target, actor, fully)
        elif isinstance(target, Mover) and intent.move == "boost":
            turn.add(target, Mover.strengthened if fully else Mover.strengthened_once, 1)
            note_about(turn, target, msg("vazhno-sway-scene-up") if fully else msg("vazhno-sway-once-up"))
        elif isinstance(target, Threat) and (fully or intent.move == "influence"):
            note_about(turn, target, msg("vazhno-threat-removed"))
            turn.set(target, Threat.gone, True)


def _harm_opponent(turn: Turn, opponent: Opponent, attacker: Mover) -> None:
    if opponent.tokens == 1:
        defeat(turn, opponent, attacker)
    else:
        turn.add(opponent, Opponent.tokens, -1)
        note_about(turn, opponent, msg("vazhno-harmed"))


def _weaken(turn: Turn, opponent: Opponent, actor: Mover, fully: bool) -> None:
    if opponent.rank != "minion":
        turn.add(opponent, Opponent.weakened if fully else Opponent.weakened_once, 1)
        note_about(turn, opponent, msg("vazhno-sway-scene-down") if fully else msg("vazhno-sway-once-down"))
        return
    if fully:
        defeat(turn, opponent, actor)
    note_about(turn, opponent, msg("vazhno-leaves-scene"))
    turn.set(opponent, Opponent.gone, True)
