"""Strengthening an ally and weakening an opponent."""

from stolik.core import Message, Outcome, Seat, Turn, msg, note_about
from stolik.games.vazhno.characters.sheet import Mover, strengthen_or_weaken
from stolik.games.vazhno.gm_moves.opponents import Opponent, defeat


def strengthen(turn: Turn, ally: Mover, fully: bool) -> None:
    strengthen_or_weaken(turn, ally, "strengthened" if fully else "strengthened_once")


def weaken(turn: Turn, opponent: Opponent, actor: Mover, fully: bool) -> None:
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


def describe_weakening(opponent: Opponent, outcome: Outcome, seat: Seat) -> Message:
    if opponent.hidden and not seat.is_gm:
        return msg(f"vazhno-move-weaken.{outcome.key}")
    if opponent.gone or not opponent.tokens:
        return msg("vazhno-error-defeated", name=opponent.name)
    if opponent.rank == "minion":
        return msg(f"vazhno-drives-off.{outcome.key}", name=opponent.name)
    if opponent.weakened:
        return msg("about", name=opponent.name, what=msg("vazhno-weakened-already"))
    return msg(f"vazhno-lays-open.{outcome.key}", name=opponent.name)
