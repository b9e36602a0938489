"""What each move does to the sheets once its roll stands."""

from stolik.core import Outcome, Piece, Turn, msg
from stolik.games.vazhno.characters import Mover, Opponent
from stolik.games.vazhno.efforts import Blow, Intent
from stolik.games.vazhno.steps import FAILURE, SUCCESS
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.telling import tell
from stolik.games.vazhno.tokens import defeat, harm, rest


def land(turn: Turn, blow: Blow, mover: Mover) -> None:
    if blow == "harm":
        harm(turn, mover)
    else:
        turn.add(mover, Mover.weakened, 1)
        tell(turn, mover, msg("vazhno-sway-scene-down"))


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
            tell(turn, target, msg("vazhno-sway-scene-up") if fully else msg("vazhno-sway-once-up"))
        elif isinstance(target, Threat) and (fully or intent.move == "influence"):
            tell(turn, target, msg("vazhno-threat-removed"))
            turn.set(target, Threat.gone, True)


def _harm_opponent(turn: Turn, opponent: Opponent, attacker: Mover) -> None:
    if opponent.tokens == 1:
        defeat(turn, opponent, attacker)
    else:
        turn.add(opponent, Opponent.tokens, -1)
        tell(turn, opponent, msg("vazhno-harmed"))


def _weaken(turn: Turn, opponent: Opponent, actor: Mover, fully: bool) -> None:
    if opponent.rank != "minion":
        turn.add(opponent, Opponent.weakened if fully else Opponent.weakened_once, 1)
        tell(turn, opponent, msg("vazhno-sway-scene-down") if fully else msg("vazhno-sway-once-down"))
        return
    if fully:
        defeat(turn, opponent, actor)
    tell(turn, opponent, msg("vazhno-leaves-scene"))
    turn.set(opponent, Opponent.gone, True)
