"""What the GM puts into the story, besides characters; and the table's own records."""

from typing import Annotated, Final, Literal, Self

from msgspec import Meta

from stolik.core import Bounds, Data, Id, Piece, Prose, Record, Settings, State, Translations, replace
from stolik.games.vazhno.characters import Money, Tokens
from stolik.games.vazhno.lines import NegativeLines, OptionalPhrase, Phrase
from stolik.games.vazhno.reckoning import Doubt, MadSuccess

SUGGESTION_LIMIT = 100
TARGET_LIMIT = 30
WORLD: Final = "world"

Ids = Annotated[tuple[Id, ...], Meta(max_length=TARGET_LIMIT)]
Suggestions = Annotated[tuple[Phrase, ...], Meta(max_length=SUGGESTION_LIMIT)]


class TableOptions(Settings, tag="settings"):
    """The defaults are what a stored table means by leaving one out. `set_up` gives a new table its own."""

    mad_success: MadSuccess = "partial"
    advancement: Literal["reset", "keep"] = "reset"


class World(Record):
    """`doubt` is what the GM has called for the next roll, whoever makes it."""

    doubt: Doubt = 0
    negative_lines: NegativeLines = ()

    def bounds(self) -> Bounds:
        return {"doubt": (0, 3)}


def world_of(state: State) -> World:
    return state.get(World, WORLD)


class Fact(Piece):
    """Its name is the fact; `text` may go on."""

    text: Prose | Translations = ""


class Threat(Piece):
    """`consequence` is the negative line that it leaves if it lands. A `serious` one outlasts its scene."""

    serious: bool = False
    consequence: OptionalPhrase = ""


class Goods(Data, omit_defaults=True):
    """What a reward or a trade gives. `line` is the first word of a new line, of that `kind`."""

    tokens: Tokens = 0
    money: Money = 0
    thing: OptionalPhrase = ""
    line: OptionalPhrase = ""
    kind: OptionalPhrase = ""
    strengthening: bool = False
    ally: OptionalPhrase = ""
    fact: OptionalPhrase = ""


class Price(Data, omit_defaults=True):
    """`tokens` and `money` are paid; the `quest` must be complete, and the buyer must have the `line`."""

    tokens: Tokens = 0
    money: Money = 0
    quest: Id | None = None
    line: OptionalPhrase = ""


class Reward(Piece):
    gives: Goods = Goods()


class Trade(Piece):
    trader: Id | None = None
    gives: Goods = Goods()
    price: Price = Price()


class Quest(Piece):
    """`parts` are its scenes, threats and opponents. It `clears` a negative line, and `ends` a threat."""

    text: Prose | Translations = ""
    giver: Id | None = None
    parts: Ids = ()
    reward: Goods = Goods()
    clears: OptionalPhrase = ""
    ends: Id | None = None
    complete: bool = False

    def as_new(self) -> Self:
        return replace(self, complete=False)


class Setting(Piece):
    """A world's facts and suggested words. Its scenes, quests and the like are the GM's preparation."""

    facts: Suggestions = ()
    origins: Suggestions = ()
    occupations: Suggestions = ()
    uniquenesses: Suggestions = ()
    refinements: Suggestions = ()
    kinds: Suggestions = ()
