"""Heroes, allies and opponents."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta

from stolik.core import GM, PLAYERS, Actor, Bounds, Count, Id, Modifier, Prose, Seat, Translations, replace
from stolik.games.vazhno.lines import Lines, NegativeLines, Phrase
from stolik.games.vazhno.reckoning import Doubt

TOKEN_LIMIT = 999
MONEY_LIMIT = 1_000_000
THING_LIMIT = 50
STARTING_TOKENS = 6

Tokens = Annotated[int, Meta(ge=0, le=TOKEN_LIMIT)]
Money = Annotated[int, Meta(ge=0, le=MONEY_LIMIT)]
Sways = Annotated[int, Meta(ge=0, le=9)]
Switch = Annotated[int, Meta(ge=0, le=1)]

Rank = Literal["minion", "mob", "enemy"]
RANKS: tuple[Rank, ...] = ("minion", "mob", "enemy")

_MOVER_BOUNDS = {
    "tokens": (0, TOKEN_LIMIT),
    "strengthened": (0, 9),
    "strengthened_once": (0, 9),
    "weakened": (0, 9),
    "weakened_once": (0, 9),
}
_ALLY_BOUNDS = _MOVER_BOUNDS | {"extra_pool": (-TOKEN_LIMIT, TOKEN_LIMIT)}
_HERO_BOUNDS = _MOVER_BOUNDS | {"money": (0, MONEY_LIMIT), "earned_words": (0, 99), "extra_pool": (-99, 99)}
_OPPONENT_BOUNDS = {
    "tokens": (0, TOKEN_LIMIT),
    "loot": (0, TOKEN_LIMIT),
    "weakened": (0, 1),
    "weakened_once": (0, 1),
}


class Character(Actor):
    lines: Lines = ()
    description: Prose | Translations = ""
    tokens: Tokens = 0

    @property
    def words(self) -> int:
        return sum([len(line.words) + line.owed for line in self.lines])

    @property
    def has_a_voice(self) -> bool:
        """Whether the GM can talk, trade and give quests through it."""
        return False


class Mover(Character):
    """One who makes the players' moves.

    `strengthened` and `weakened` last for the scene, and their `_once` twins for the next roll.
    `woke` marks one who came round with no tokens, and stays up until the next harm.
    """

    negative_lines: NegativeLines = ()
    strengthened: Sways = 0
    strengthened_once: Sways = 0
    weakened: Sways = 0
    weakened_once: Sways = 0
    unconscious: bool = False
    woke: bool = False

    def bounds(self) -> Bounds:
        return _MOVER_BOUNDS

    @property
    def pool(self) -> int:
        return self.words

    @property
    def longest_line(self) -> tuple[int, ...]:
        """Its place, as a move's `lines`: a default for those who cannot ask the table."""
        sizes = [len(line.words) for line in self.lines]
        return (sizes.index(max(sizes)),) if sizes else ()

    @property
    def is_extra(self) -> bool:
        return False

    @property
    def can_move(self) -> bool:
        return not self.unconscious and not self.is_extra

    @property
    def fainting(self) -> bool:
        """Whether its last token has gone, so that it passes out as soon as its own roll stands."""
        return not self.tokens and not self.woke and self.can_move

    @property
    def chooser(self) -> str:
        """Who answers its open rolls."""
        return self.id

    def as_new(self) -> Self:
        return replace(
            super().as_new(),
            lines=tuple(replace(line, bond=None) for line in self.lines),
            strengthened=0,
            strengthened_once=0,
            weakened=0,
            weakened_once=0,
            unconscious=False,
            woke=not self.tokens,
        )


class Hero(Mover):
    """`earned_words` are yet to be written. `extra_pool` is the GM's correction to the pool."""

    playable: ClassVar[bool] = True

    tokens: Tokens = STARTING_TOKENS
    money: Money = 0
    things: Annotated[tuple[Phrase, ...], Meta(max_length=THING_LIMIT)] = ()
    earned_words: Count = 0
    extra_pool: Modifier = 0

    def bounds(self) -> Bounds:
        return _HERO_BOUNDS

    @property
    def pool(self) -> int:
        return min(TOKEN_LIMIT, max(1, self.words + self.earned_words + self.extra_pool))


class Ally(Mover):
    """Any player rolls for one. With no lines it is an extra. `extra_pool` is added to its words."""

    seat: Id | None = PLAYERS
    extra_pool: Annotated[int, Meta(ge=-TOKEN_LIMIT, le=TOKEN_LIMIT)] = 0

    def bounds(self) -> Bounds:
        return _ALLY_BOUNDS

    @property
    def pool(self) -> int:
        return min(TOKEN_LIMIT, max(1, self.words + self.extra_pool)) if self.lines else 0

    @property
    def is_extra(self) -> bool:
        return not self.lines

    @property
    def has_a_voice(self) -> bool:
        return not self.is_extra

    @property
    def chooser(self) -> str:
        return GM if self.hidden else self.id

    def run_by(self, seat: Seat) -> bool:
        return seat.is_gm or (not self.hidden and super().run_by(seat))

    def as_new(self) -> Self:
        return replace(super().as_new(), seat=PLAYERS)

    def completed(self) -> Self:
        """With a full pool, unless its tokens were given."""
        return replace(self, tokens=self.tokens or self.pool)


class Opponent(Character):
    """`loot` is the tokens that it started with. `doubt` is called on every move against it.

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
        return _OPPONENT_BOUNDS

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
        tokens = self.loot or self.tokens
        return replace(
            super().as_new(), tokens=tokens, weakened=0, weakened_once=0, has_struck=False, struck=()
        )

    def completed(self) -> Self:
        """With the rank and tokens that its lines give it. One with no lines is ranked by its tokens."""
        if self.loot:
            return replace(self, tokens=self.tokens or self.loot)
        afforded = [rank for rank in RANKS if not self.lines and self.tokens >= self.tokens_as(rank)]
        rank = RANKS[max(map(RANKS.index, (self.rank, self.rank_by_lines, *afforded)))]
        tokens = self.tokens or self.tokens_as(rank)
        return replace(self, rank=rank, tokens=tokens, loot=tokens)
