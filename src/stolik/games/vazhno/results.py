"""What each move does to the sheets once its roll stands."""

from collections.abc import Mapping, Sequence

from stolik.core import Message, Outcome, Piece, Seat, State, Term, Turn, Words, msg, note_about
from stolik.games.vazhno.characters import Mover, Opponent
from stolik.games.vazhno.efforts import Blow, Intent, MoveName
from stolik.games.vazhno.steps import FAILURE, PARTIAL, SUCCESS
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.tokens import defeat, harm, rest, token_price

COSTS: Mapping[MoveName, tuple[str, ...]] = {
    "attack": ("harm", "weakening", "threat", "opponent"),
    "defend": ("threat", "weakening"),
    "help": ("threat",),
    "influence": ("threat",),
    "rest": ("threat",),
}
# A failed Defence has its harm already, and what follows an unnamed roll is simply told.
_NO_CARD_ON_FAILURE = ("act", "defend")


def meanings(state: State, intent: Intent, outcome: Outcome, seat: Seat) -> list[Message]:
    """What the outcome means for that move and its targets, in sentences."""
    if outcome is FAILURE and intent.move != "defend":
        return [msg("vazhno-failure-means")]
    if intent.move == "defend" and intent.is_wide:
        return [msg(f"vazhno-total-defence.{outcome.key}")]
    if intent.move == "weaken":
        return [_weakening_of(foe, outcome, seat) for foe in intent.opponents(state)]
    said = [msg(f"vazhno-move-{intent.move}.{outcome.key}")]
    if intent.move == "attack" and intent.harm > 1:
        said.append(msg("vazhno-double-harm"))
    return said


def _weakening_of(opponent: Opponent, outcome: Outcome, seat: Seat) -> Message:
    if opponent.hidden and not seat.is_gm:
        return msg(f"vazhno-move-weaken.{outcome.key}")
    if opponent.gone or not opponent.tokens:
        return msg("vazhno-error-defeated", name=opponent.name)
    if opponent.rank == "minion":
        return msg(f"vazhno-drives-off.{outcome.key}", name=opponent.name)
    if opponent.weakened:
        return msg("about", name=opponent.name, what=msg("vazhno-weakened-already"))
    return msg(f"vazhno-lays-open.{outcome.key}", name=opponent.name)


def _within_reach(state: State, target: Piece) -> bool:
    if isinstance(target, Opponent) and not target.tokens:
        return False
    return state.on_stage(target) and not (isinstance(target, Mover) and target.unconscious)


def has_lost_its_aim(state: State, intent: Intent) -> bool:
    """Whether all that it was aimed at has fallen or gone. Help goes with the roll that it joined."""
    if intent.move == "help" or not intent.targets:
        return False
    return not any(_within_reach(state, state.get(Piece, target)) for target in intent.targets)


def leaves_gm_a_move(move: MoveName, outcome: Outcome) -> bool:
    return move not in _NO_CARD_ON_FAILURE if outcome is FAILURE else outcome is PARTIAL and move in COSTS


def blow_title(blow: Blow, target: Words, opponent: Opponent | None, seat: Seat) -> Words:
    what = msg("vazhno-blow-harm", name=target) if blow == "harm" else msg("vazhno-blow-weaken", name=target)
    return msg("about", name=opponent.name_for(seat), what=what) if opponent else what


def announce_blow(turn: Turn, mover: Mover, blow: Blow, opponent: Opponent | None) -> None:
    turn.note(lambda seat: blow_title(blow, mover.name_for(seat), opponent, seat))
    if opponent and opponent.owes_a_chance(mover):
        turn.set(opponent, Opponent.struck, (*turn.fresh(opponent).struck, mover.id))


def blow_price(mover: Mover, blows: Sequence[Blow]) -> tuple[Term, ...]:
    """What these blows take if they land."""
    weakening = (Term(msg("vazhno-sway-scene-down"), None),) if "weaken" in blows else ()
    return (*token_price(mover, blows.count("harm")), *weakening)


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
            for blow in intent.blows_at_stake:
                land(turn, blow, actor)
        return
    if intent.move == "rest":
        rest(turn, actor)
    fully = outcome is SUCCESS
    for target in [turn.state.get(Piece, target) for target in intent.targets]:
        if not _within_reach(turn.state, target):
            continue
        if isinstance(target, Opponent):
            if intent.move == "attack":
                _harm_opponent(turn, target, actor, intent.harm)
            elif intent.move == "weaken":
                _weaken(turn, target, actor, fully)
        elif isinstance(target, Mover) and intent.move == "boost":
            turn.add(target, Mover.strengthened if fully else Mover.strengthened_once, 1)
            note_about(turn, target, msg("vazhno-sway-scene-up") if fully else msg("vazhno-sway-once-up"))
        elif isinstance(target, Threat) and (fully or intent.move == "influence"):
            note_about(turn, target, msg("vazhno-threat-removed"))
            turn.set(target, Threat.gone, True)


def _harm_opponent(turn: Turn, opponent: Opponent, attacker: Mover, amount: int) -> None:
    if opponent.tokens <= amount:
        defeat(turn, opponent, attacker)
    else:
        turn.add(opponent, Opponent.tokens, -amount)
        note_about(turn, opponent, msg("vazhno-harmed" if amount == 1 else "vazhno-harmed-twice"))


def _weaken(turn: Turn, opponent: Opponent, actor: Mover, fully: bool) -> None:
    if opponent.rank != "minion":
        counter = Opponent.weakened if fully else Opponent.weakened_once
        said = msg("vazhno-sway-scene-down") if fully else msg("vazhno-sway-once-down")
        took = not opponent.weakened and turn.add(opponent, counter, 1)
        note_about(turn, opponent, said if took else msg("vazhno-weakened-already"))
        return
    if fully:
        defeat(turn, opponent, actor)
    note_about(turn, opponent, msg("vazhno-leaves-scene"))
    turn.set(opponent, Opponent.gone, True)
