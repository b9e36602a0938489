"""The `Game` base class, and how installed games are found."""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from stolik.core.abilities.vocabulary import VOCABULARIES, Vocabulary
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, Offer
from stolik.core.errors import NotFound
from stolik.core.formats.files import Files
from stolik.core.model.acts import CoreAct
from stolik.core.model.fits import CoreFit
from stolik.core.model.records import Record, Scene, Settings
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.notebook.belongings import Belongings
from stolik.core.notebook.chronicle import Chronicle
from stolik.core.notebook.pages import CorePage
from stolik.core.quick_rolls import QuickRoll
from stolik.core.tactics import Tactics
from stolik.i18n import Message, add_locales, joined, msg

if TYPE_CHECKING:
    from stolik.core.parts import Screens


class Rule(msgspec.Struct, frozen=True):
    """A rule in a game's reference. `basis` lists any of `text`, `ruling`, `practice` and `option`."""

    slug: str
    basis: tuple[str, ...]


class Game(ABC):
    """A game's rules. Its package makes one instance, and names it in the entry point group `stolik.games`.

    Beside the module that defines the class are `locales/`, `packs/`, `templates/` and `static/`.
    """

    id: ClassVar[str]
    """Lower-case letters and digits. Every message of the game begins with it and a hyphen."""

    records: ClassVar[tuple[type[Record], ...]]
    """Every kind of record, open rolls too, but for `settings` and `scene`."""

    commands: ClassVar[tuple[type[Command], ...]]
    rules: ClassVar[tuple[Rule, ...]]
    settings: ClassVar[type[Settings]] = Settings
    scene: ClassVar[type[Scene]] = Scene
    verbs: ClassVar[tuple[type[QuickRoll[Any]], ...]] = ()
    tactics: ClassVar[Tactics | None] = None

    party_belongings: ClassVar[Belongings] = Belongings()
    """How money and things move between its heroes' sheets and the party's purse."""

    chronicle: ClassVar[Chronicle] = Chronicle()
    """What its summary of an evening tells of."""

    vocabulary: ClassVar[Vocabulary | None] = None
    """The words of its abilities, if it has any. It then needs `settings` of its own."""

    answer_rules: ClassVar[Mapping[str, str]] = {}
    """For an option's verb, the slug of the rule to name when such an answer is refused."""

    edit_messages: ClassVar[frozenset[str]] = frozenset()
    """The ids of its own messages that tell of an edit to a sheet. The log folds a run of such entries."""

    migrations: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()
    """Pure functions, oldest first. Each brings one stored record, as plain JSON, to the next version."""

    _upkeep_reads_rolls: ClassVar[bool] = True
    """If not, it is left out after the many answers that change nothing else."""

    def __init__(self) -> None:
        if not re.fullmatch("[a-z][a-z0-9]*", self.id):
            raise ValueError(f"a game's id is lower-case letters and digits, unlike {self.id!r}")
        self.folder = Path(inspect.getfile(type(self))).parent
        add_locales(self.id, self.folder / "locales")
        if self.vocabulary:
            if self.settings is Settings:
                raise ValueError("a game with a vocabulary needs its own subclass of Settings")
            VOCABULARIES[self.settings] = self.vocabulary

    @property
    def title(self) -> Message:
        return msg(f"{self.id}-title")

    @property
    def files(self) -> Files:
        """Its spreadsheet columns and importers. A property, so that they are imported only when needed."""
        return Files()

    @property
    def screens(self) -> "Screens | None":
        """The functions that make its pages' parts. A property, for the same reason."""
        return None

    def rule_title(self, slug: str) -> Message:
        return msg(f"{self.id}-rule-{slug}")

    def rule_text(self, slug: str) -> Message:
        return msg(f"{self.id}-rule-{slug}.text")

    def counter_label(self, counter: str) -> Message:
        return msg(f"{self.id}-counter-{counter}")

    def record_label(self, record: Record | type[Record]) -> Message:
        tag = record.__struct_config__.tag
        if tag == self.scene.__struct_config__.tag:
            return msg("record-scene")
        if tag == CorePage.__struct_config__.tag:
            return msg("record-page")
        if tag == CoreAct.__struct_config__.tag:
            return msg("record-act")
        return msg("record-fit") if tag == CoreFit.__struct_config__.tag else msg(f"{self.id}-record-{tag}")

    @abstractmethod
    def view(self, state: State, seat: Seat) -> msgspec.Struct:
        """What the seat may know of the game, copied field by field into structures made for showing."""

    @abstractmethod
    def offers(self, state: State, seat: Seat) -> Iterable[Offer]:
        """What the seat might do. The core leaves out the commands whose `check` fails."""

    def set_up(self, turn: Turn) -> None:  # noqa: B027 - optional
        """Put the records that even an empty table has."""

    def add_records(self, turn: Turn, records: list[Record]) -> None:
        """Take in a pack's records, which have their new ids."""
        for record in records:
            turn.put(record)

    def change_scene(self, turn: Turn, ended: Scene) -> None:  # noqa: B027 - optional
        """End what lasts for a scene. The next one is open already, and no roll is."""

    def upkeep(self, turn: Turn) -> bool:
        """Do what follows by itself from any command. Return true to be asked again.

        `turn.here_or_changed` lists the pieces to look at, at a cost that does not grow with the preparation.
        `turn.to_keep_up` and `turn.has_changed` narrow that down, in a simulation too.
        """
        return False

    def dice_bot(self, text: str) -> QuickRoll[Any] | None:
        """The roll that a dice-bot command stands for, or `None` if the text is not one of this game's.

        The text is in ASCII lower case, trimmed, without its label. A malformed command is `BadInput`.
        """
        return None


@cache
def _entry_points() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="stolik.games")}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def load_game(game_id: str) -> Game:
    if game_id not in _entry_points():
        raise NotFound(msg("error-no-such-game", id=game_id[:80], games=joined(game_ids())))
    try:
        game: Game = _entry_points()[game_id].load()
    except Exception as error:
        raise NotFound(msg("error-broken-game", id=game_id, detail=repr(error)[:300])) from error
    return game


@cache
def installed_games() -> tuple[Game, ...]:
    """One that fails to load is left out with a warning, so that it cannot stop the others."""
    games = []
    for game_id in game_ids():
        try:
            games.append(load_game(game_id))
        except NotFound as error:
            import logging

            logging.getLogger("stolik").warning("%s", error)
    return tuple(games)
