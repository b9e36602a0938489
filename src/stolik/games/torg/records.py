"""The table's own records: its options, its scenes, both decks, and the state of the rounds."""

from typing import Annotated, ClassVar, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Bounds, Clauses, Data, Id, Label, Name, Record, Scene, Settings, State, Translations
from stolik.games.torg.characters.gear import Blurb
from stolik.games.torg.characters.traits import Interaction
from stolik.games.torg.reality.axioms import HOME, Axioms
from stolik.games.torg.reality.cosms import Cosm

Side = Literal["heroes", "villains"]
Condition = Literal["flurry", "inspiration", "up", "confused", "fatigued", "stymied", "setback", "surge"]
Approved = Literal["attack", "defend", Interaction, "any", "multi"]
Dilemma = Literal["complication", "setback", "collapse"]
Letter = Literal["A", "B", "C", "D"]
Grip = Literal["mixed", "dominant", "pure"]
Light = Literal["lit", "dim", "dark", "pitch-black"]

RollEffect = Literal[
    "plus-any",
    "plus-body",
    "plus-mind",
    "plus-ally",
    "hero-die",
    "drama-die",
    "bonus-die",
    "glory",
    "retry",
    "foil",
]
FreeEffect = Literal[
    "extra-turn", "take-card", "steer-drama", "lead", "recover", "inspire", "rally", "give", "story"
]
Effect = Literal[RollEffect, FreeEffect]

SIDES: Final[tuple[Side, ...]] = get_args(Side)
LETTERS: Final[tuple[Letter, ...]] = get_args(Letter)
EFFECTS: Final[tuple[Effect, ...]] = get_args(Effect)
FREE_EFFECTS: Final[tuple[FreeEffect, ...]] = get_args(FreeEffect)

Copies = Annotated[int, Meta(ge=0, le=60)]
Round = Annotated[int, Meta(ge=0, le=1_000_000)]


class Options(Settings, tag="settings"):
    approved_draw: Literal["on-success", "on-attempt"] = "on-success"
    real_cards: bool = False
    count_ammo: bool = True


class Zone(Scene, tag="scene"):
    """A scene, with the reality that holds there and how firmly."""

    dramatic: bool = False
    axioms: Axioms = HOME
    grip: Grip = "mixed"
    cosm: Cosm | None = None
    light: Light = "lit"


class Destiny(Record, omit_defaults=True):
    """One design of Destiny card. `drawn` of its copies are out of the deck: held, or `discarded`.

    Each of its `rules` is a way to play it, beside its `effect` unless that is `story`.
    """

    packable: ClassVar[bool] = True
    rule_moments: ClassVar[tuple[str, ...]] = ("rolled", "watched", "use")

    title: Name | Translations
    effect: Effect = "story"
    text: Blurb | Translations = ""
    copies: Annotated[int, Meta(ge=1, le=60)] = 1
    drawn: Copies = 0
    discarded: Copies = 0
    rules: Clauses = ()


class ConflictLine(Data, omit_defaults=True):
    """A Drama card's conflict line: who goes first, and each side's condition."""

    first: Side = "heroes"
    heroes: Condition | None = None
    villains: Condition | None = None


Approvals = Annotated[tuple[Approved, ...], Meta(max_length=8)]
Letters = Annotated[tuple[Letter, ...], Meta(max_length=4)]


class Drama(Record, omit_defaults=True):
    packable: ClassVar[bool] = True

    title: Name | Translations
    standard: ConflictLine = ConflictLine()
    dramatic: ConflictLine = ConflictLine()
    approved: Approvals = ()
    steps: Letters = ()
    dilemma: Dilemma | None = None
    turned: bool = False


class FaceUp(ConflictLine):
    """The Drama card in force, read for this kind of scene. A real card is entered as one of these."""

    title: Label | Translations = ""
    approved: Approvals = ()
    steps: Letters = ()
    dilemma: Dilemma | None = None

    @property
    def order(self) -> tuple[Side, Side]:
        return ("heroes", "villains") if self.first == "heroes" else ("villains", "heroes")

    def condition(self, side: Side) -> Condition | None:
        return self.heroes if side == "heroes" else self.villains

    def approves(self, action: str) -> bool:
        return action in self.approved or "any" in self.approved


class Clock(Record):
    """The count of acts and rounds. Outside rounds, `round` is 0 and the card is blank.

    `turns_over` has the sides that can no longer move this round.
    """

    act: int = 1
    round: Round = 0
    card: FaceUp = FaceUp()
    card_kept: bool = False
    last_played: Id | None = None
    turns_over: tuple[Side, ...] = ()

    def bounds(self) -> Bounds:
        return _CLOCK_BOUNDS


_CLOCK_BOUNDS: Bounds = {"act": (1, 999)}
CLOCK: Final = "clock"


def clock_of(state: State) -> Clock:
    return state.get(Clock, CLOCK)


def options_of(state: State) -> Options:
    return state.one(Options)


def zone_of(state: State) -> Zone:
    zone: Zone = state.scene  # type: ignore[assignment]
    return zone
