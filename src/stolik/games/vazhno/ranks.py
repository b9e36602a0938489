"""An opponent's rank follows its lines, and its tokens its rank, until the GM gives it others."""

from stolik.core import Turn, msg, note_about
from stolik.games.vazhno.characters import Opponent, Rank


def follow_lines(turn: Turn, before: Opponent) -> None:
    """Call it once the lines have changed, with the opponent as it was."""
    follows = before.rank == before.rank_by_lines
    set_rank(turn, before, turn.fresh(before).rank_by_lines if follows else before.rank)


def set_rank(turn: Turn, before: Opponent, rank: Rank) -> None:
    """Harm that it has taken stays, but a change of rank neither defeats it nor brings it back."""
    opponent = turn.set(before, Opponent.rank, rank)
    if rank != before.rank:
        note_about(turn, opponent, msg("vazhno-new-rank", rank=msg(f"vazhno-cell-{rank}")))
    if before.loot != before.tokens_as(before.rank) or not before.tokens:
        return
    gain = turn.add(opponent, Opponent.loot, opponent.tokens_as(rank) - before.loot)
    if added := turn.add(opponent, Opponent.tokens, max(gain, 1 - before.tokens)):
        label, held = msg("vazhno-counter-tokens"), before.tokens
        note_about(
            turn, opponent, msg("adjusted", counter=label, before=held, after=held + added), numbers=True
        )
