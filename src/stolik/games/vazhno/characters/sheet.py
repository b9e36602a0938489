"""A character's sheet: lines, description, tokens and the pool."""

from functools import lru_cache
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from stolik.core import (
    Actor,
    Bounds,
    Count,
    Modifier,
    Prose,
    Translations,
    Turn,
    msg,
    note_about,
    replace,
)
from stolik.games.vazhno.characters.lines import Lines
from stolik.games.vazhno.phrases import Phrase
from stolik.games.vazhno.records import NegativeLines, UpToNine

TOKEN_LIMIT = 999
MONEY_LIMIT = 1_000_000
THING_LIMIT = 50
STARTING_TOKENS = 6

Tokens = Annotated[int, Meta(ge=0, le=TOKEN_LIMIT)]
Money = Annotated[int, Meta(ge=0, le=MONEY_LIMIT)]

STRENGTHENINGS = {
    "strengthened": msg("vazhno-sway-scene-up"),
    "strengthened_once": msg("vazhno-sway-once-up"),
    "weakened": msg("vazhno-sway-scene-down"),
    "weakened_once": msg("vazhno-sway-once-down"),
}
"""The counters of strengthenings and weakenings on a sheet, and what each is called."""

MOVER_BOUNDS = {"tokens": (0, TOKEN_LIMIT)} | dict.fromkeys(STRENGTHENINGS, (0, 9))
_HERO_BOUNDS = MOVER_BOUNDS | {"money": (0, MONEY_LIMIT), "earned_words": (0, 99), "extra_pool": (-99, 99)}


def _words_in(lines: Lines) -> int:
    return sum([len(line.words) + line.owed for line in lines])


@lru_cache(maxsize=1024)
def pool_of(lines: Lines, extra: int) -> int:
    return min(TOKEN_LIMIT, max(1, _words_in(lines) + extra))


@lru_cache(maxsize=1024)
def _longest_of(lines: Lines) -> tuple[int, ...]:
    sizes = [len(line.words) for line in lines]
    return (sizes.index(max(sizes)),) if sizes else ()


class Character(Actor):
    lines: Lines = ()
    description: Prose | Translations = ""
    tokens: Tokens = 0

    @property
    def words(self) -> int:
        return _words_in(self.lines)

    @property
    def has_a_voice(self) -> bool:
        """Whether the GM can talk, trade and give quests through it."""
        return False


class Mover(Character):
    """A character who makes the players' moves: a hero or an ally.

    `strengthened` and `weakened` last for the scene, and their `_once` twins for the next roll.
    `woke` marks one who came round with no tokens, and stays up until the next harm.
    """

    negative_lines: NegativeLines = ()
    strengthened: UpToNine = 0
    strengthened_once: UpToNine = 0
    weakened: UpToNine = 0
    weakened_once: UpToNine = 0
    unconscious: bool = False
    woke: bool = False

    def bounds(self) -> Bounds:
        return MOVER_BOUNDS

    @property
    def pool(self) -> int:
        return self.words

    @property
    def longest_line(self) -> tuple[int, ...]:
        """Its place, as a move's `lines`: a default for those who cannot ask the table."""
        return _longest_of(self.lines)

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
        lines = tuple(replace(line, bond=None) for line in self.lines)
        cleared = dict.fromkeys(STRENGTHENINGS, 0)
        return replace(super().as_new(), lines=lines, unconscious=False, woke=not self.tokens, **cleared)


class Hero(Mover):
    """A player's character. `earned_words` are yet to be written; `extra_pool` is the GM's correction."""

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
        return pool_of(self.lines, self.earned_words + self.extra_pool)

    @property
    def next_word_at(self) -> int:
        """The tokens that it must hold to earn a word."""
        return 2 * self.pool


def strengthen_or_weaken(turn: Turn, mover: Mover, counter: str) -> None:
    """Add one to a counter among `STRENGTHENINGS`, and say so."""
    turn.add_named(mover.id, counter, 1)
    note_about(turn, mover, STRENGTHENINGS[counter])
