"""Dice: the sources of chance, and the pure steps that turn faces into results."""

import random
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import count
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, TypeVarTuple

from stolik.core.errors import BadInput, NeedsDice
from stolik.i18n import msg
from stolik.structs import Frozen

T = TypeVar("T", bound=Hashable)
Args = TypeVarTuple("Args")
Step = TypeVar("Step", bound=Callable[..., Hashable])


class Die(Frozen):
    """One die as it fell. `role` tells the dice of a step apart; `real` marks a typed face."""

    sides: int
    face: int
    kept: bool = True
    role: str = ""
    real: bool = False


class Dice(Protocol):
    """What a step rolls with.

    A step is a module-level function `step(dice, *arguments)` with hashable arguments and a hashable
    result, and no other input. Play runs it on faces, and analysis on every way that they could fall.
    A result should hold only what the rules go on to use, so that equal results merge.
    """

    def __call__(self, sides: int, role: str = "") -> int:
        """The face of one die."""

    def roll(self, step: Callable[["Dice", *Args], T], *args: *Args) -> T:
        """The result of a smaller step, or of this one again if a die explodes."""

    def total(self, *calls: tuple[Any, ...]) -> int:
        """The sum of independent steps, each given as `(step, *arguments)` and rolled in order."""


def dice_step(key: str) -> Callable[[Step], Step]:
    """Give a step the key under which its faces are saved, so that the function can be renamed or moved."""

    def keyed(step: Step) -> Step:
        vars(step)["step_key"] = key
        return step

    return keyed


def key_of(step: Callable[..., Hashable]) -> str:
    """A step with no key of its own is known by its name."""
    return getattr(step, "step_key", None) or step.__name__


class Rolled(NamedTuple, Generic[T]):
    value: T
    dice: tuple[Die, ...]


class Faces(Protocol):
    real: bool

    def face(self, sides: int) -> int: ...


class RandomFaces:
    """The operating system's randomness, or a repeatable stream when there is a seed."""

    real = False

    def __init__(self, seed: int | str | None = None) -> None:
        # A seed goes in as text, because `Random` would give n and -n the same stream.
        self._bits = (random.SystemRandom() if seed is None else random.Random(str(seed))).getrandbits

    def face(self, sides: int) -> int:
        width = (sides - 1).bit_length()
        while (drawn := self._bits(width)) >= sides:
            pass
        return drawn + 1


class TypedFaces:
    """Faces that somebody read off real dice, in rolling order."""

    real = True

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0

    def face(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise NeedsDice(sides, self._used)
        face = self._faces[self._used]
        self._used += 1
        if not 1 <= face <= sides:
            raise BadInput(msg("error-impossible-face", place=self._used, face=str(face), sides=str(sides)))
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise BadInput(msg("error-too-many-faces", given=len(self._faces), used=self._used))


class Cup:
    """The `Dice` of real play: it runs steps on a source of faces, and keeps every die that fell."""

    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self.fallen: list[Die] = []

    def __call__(self, sides: int, role: str = "") -> int:
        face = self._faces.face(sides)
        self.fallen.append(Die(sides, face, True, role, self._faces.real))
        return face

    def roll(self, step: Callable[[Dice, *Args], T], *args: *Args) -> T:
        return step(self, *args)

    def total(self, *calls: tuple[Any, ...]) -> int:
        total = 0
        for call in calls:
            total += call[0](self, *call[1:])
        return total


class RememberingCup(Cup):
    """A cup that files each die under its place in the action, and reuses a face that is filed there."""

    def __init__(self, faces: Faces, place: str, memory: dict[str, Die]) -> None:
        super().__init__(faces)
        self._place = place
        self._memory = memory
        self._counts: dict[tuple[str, int], int] = {}

    def __call__(self, sides: int, role: str = "") -> int:
        index = self._counts[role, sides] = self._counts.get((role, sides), 0) + 1
        key = f"{self._place}/{role}/d{sides}/{index}"
        if key in self._memory:
            self.fallen.append(self._memory[key])
        else:
            super().__call__(sides, role)
            self._memory[key] = self.fallen[-1]
        return self.fallen[-1].face


class Chance:
    """All that a command cannot know beforehand: faces, draws from a deck, and new ids.

    Ids are random because a counter would tell players how much happened out of their sight.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.faces: Faces = RandomFaces(seed)
        self.draws: Faces = RandomFaces(None if seed is None else f"draws {seed}")
        self._id_bits = (random.SystemRandom() if seed is None else random.Random(f"ids {seed}")).getrandbits

    def new_id(self) -> str:
        return self._id_bits(56).to_bytes(7).hex()


class CountingChance(Chance):
    """For play that nobody sees, whose ids may as well be counted. None is as short as a random one."""

    def __init__(self, seed: int | str) -> None:
        self.faces, self._seed = RandomFaces(seed), seed
        self.new_id = map(hex, count(1 << 60)).__next__  # type: ignore[method-assign]

    @cached_property
    def draws(self) -> Faces:  # type: ignore[override]
        return RandomFaces(f"draws {self._seed}")


def keep_only(dice: Sequence[Die], faces: Sequence[int]) -> tuple[Die, ...]:
    """The dice with just those faces marked as kept. Of equal faces the earlier is kept."""
    wanted = list(faces)
    marked = []
    for die in dice:
        if kept := die.face in wanted:
            wanted.remove(die.face)
        marked.append(Die(die.sides, die.face, kept, die.role, die.real))
    return tuple(marked)
