"""Opponents: minions, mobs and enemies, whose rank and tokens follow their lines, and their loot."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from stolik.core import (
    Bounds,
    GmCommand,
    HowMany,
    Id,
    Refusal,
    Seat,
    State,
    Turn,
    msg,
    note_about,
    replace,
    set_given,
)
from stolik.games.vazhno.characters.sheet import STARTING_TOKENS, TOKEN_LIMIT, Character, Mover, Tokens
from stolik.games.vazhno.gm_moves.new_pieces import AddsCharacter
from stolik.games.vazhno.records import Doubt

Switch = Annotated[int, Meta(ge=0, le=1)]
Rank = Literal["minion", "mob", "enemy"]
RANKS: tuple[Rank, ...] = ("minion", "mob", "enemy")
_BOUNDS = {"tokens": (0, TOKEN_LIMIT), "loot": (0, TOKEN_LIMIT), "weakened": (0, 1), "weakened_once": (0, 1)}


class Opponent(Character):
    """A minion, mob or enemy. `loot` is its starting tokens, and `doubt` is called on every move at it.

    `struck` holds those who have had their chance against it. `has_struck` lets old tables open.
    """

    rank: Rank = "minion"
    loot: Tokens = 0
    doubt: Doubt = 0
    weakened: Switch = 0
    weakened_once: Switch = 0
    has_struck: bool = False
    struck: tuple[Id, ...] = ()

    def bounds(self) -> Bounds:
        return _BOUNDS

    @property
    def has_a_voice(self) -> bool:
        return self.rank == "enemy"

    @property
    def rank_by_lines(self) -> Rank:
        return RANKS[min(max(len(self.lines), 1), len(RANKS)) - 1]

    def tokens_as(self, rank: Rank) -> int:
        """What the rules give it at that rank."""
        return max(STARTING_TOKENS, self.words) if rank == "enemy" else RANKS.index(rank) + 1

    def owes_a_chance(self, mover: Mover) -> bool:
        """Whether its next blow at that character has to wait for a Defence."""
        return self.rank != "enemy" and mover.id not in self.struck

    def as_new(self) -> Self:
        fresh = replace(super().as_new(), weakened=0, weakened_once=0, has_struck=False, struck=())
        return replace(fresh, tokens=self.loot or self.tokens)

    def completed(self) -> Self:
        """With the rank and tokens that its lines give it. One with no lines is ranked by its tokens."""
        if self.loot:
            return replace(self, tokens=self.tokens or self.loot)
        afforded = [rank for rank in RANKS if not self.lines and self.tokens >= self.tokens_as(rank)]
        rank = RANKS[max(map(RANKS.index, (self.rank, self.rank_by_lines, *afforded)))]
        tokens = self.tokens or self.tokens_as(rank)
        return replace(self, rank=rank, tokens=tokens, loot=tokens)


def standing_opponent(state: State, opponent_id: str, seat: Seat) -> Opponent:
    opponent = state.target(Opponent, opponent_id, seat)
    if not opponent.tokens:
        raise Refusal(msg("vazhno-error-defeated", name=opponent.name), rule="gm-opponent")
    return opponent


def defeat(turn: Turn, opponent: Opponent, victor: Mover) -> None:
    """The victor loots the tokens that it started with."""
    turn.add(opponent, Opponent.tokens, -TOKEN_LIMIT)
    note_about(turn, opponent, msg("vazhno-defeated"))
    if loot := turn.add(victor, Mover.tokens, opponent.loot):
        note_about(turn, victor, msg("vazhno-loots", tokens=loot))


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
        label, after = msg("vazhno-counter-tokens"), before.tokens + added
        said = msg("adjusted", counter=label, before=before.tokens, after=after)
        note_about(turn, opponent, said, numbers=True)


class AddOpponent(AddsCharacter):
    """Add an opponent. With no lines, tokens give its rank: 1 a minion, 2 to 5 a mob, more an enemy."""

    doubt: Doubt = 0
    count: HowMany = 1

    def run(self, turn: Turn) -> None:
        opponent = Opponent(name=self.name, lines=self.written(), tokens=self.tokens, doubt=self.doubt)
        self.place_several(turn, opponent.completed(), self.count)


class RateOpponent(GmCommand):
    """Change an opponent's rank, or the doubt of moves against it. What is left out stays as it is."""

    opponent: Id
    rank: Rank | None = None
    doubt: Doubt | None = None

    def run(self, turn: Turn) -> None:
        opponent = turn.state.find(Opponent, self.opponent, turn.seat)
        set_given(turn, opponent, self, "doubt")
        if self.rank not in (None, opponent.rank):
            set_rank(turn, opponent, self.rank)
        turn.note(msg("sheet-changed", name=opponent.name), to=())
