"""A game played in memory, with scripted or seeded dice."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from stolik.core import GM_SEAT, Actor, Game, Offer, OpenRoll, Record, Report, Seat, State, Turn, views
from stolik.core.actions.dice import Chance
from stolik.core.commands.base import Request
from stolik.core.commands.pieces import Claim, free_heroes
from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.formats.plain_text import report_lines
from stolik.core.history.journal import LIVE_KINDS, Change, Entry
from stolik.core.play import Undo, new_state, play

R = TypeVar("R", bound=Record)

_ENTRY = msgspec.json.Decoder(Entry)


class Sandbox:
    """A table with no server and no store. `pack` is one of the game's own, or `None` for an empty table."""

    def __init__(self, game: Game, pack: str | None = SAMPLE, seed: int = 0) -> None:
        self.game = game
        self.chance = Chance(seed)
        self.state: State = new_state(game, self.chance, built_in_pack(game, pack) if pack else None)
        self.players: list[Seat] = []
        self.journal: list[Entry] = []
        self._undone: dict[str, bool] = {}
        self._texts = dict(built_in_pack(game, pack).texts) if pack else {}

    def join(self, hero: str | None = None) -> Seat:
        """A new player, who takes that hero, or else the first free one if there is any."""
        seat = Seat(f"player-{len(self.players) + 1}")
        self.players.append(seat)
        if hero := hero or next((free.id for free in free_heroes(self.state)), None):
            change = self.attempt(Claim(actor=hero), seat)
            self._keep(replace(change, entries=(replace(change.entries[0], kind="seat"),)))
        return seat

    def put(self, record: R) -> R:
        """Set the table up by hand, outside the journal."""
        turn = Turn(self.game, self.state, GM_SEAT, self.chance, quiet=True)
        record = turn.put(record)
        self.state = turn.state
        return record

    def edit(self, record: R, **fields: Any) -> R:
        return self.put(replace(self.fresh(record), **fields))

    def fresh(self, record: R) -> R:
        return self.state.get(type(record), record.id)

    def hero_of(self, seat: Seat) -> Actor:
        return next(actor for actor in self.state.all(Actor) if actor.seat == seat.id)

    def attempt(self, request: Request, seat: Seat = GM_SEAT) -> Change:
        """What the request would do, without keeping it."""
        return play(self.game, self.state, seat, request, self.chance, self.past())

    def do(self, request: Request, seat: Seat = GM_SEAT, dice: Sequence[int] | None = None) -> Change:
        """With `dice`, exactly those faces must be rolled."""
        change = self.attempt(request if dice is None else replace(request, dice=tuple(dice)), seat)
        self._keep(change)
        return change

    def answer(
        self,
        key: str,
        seat: Seat = GM_SEAT,
        dice: Sequence[int] | None = None,
        who: str | None = None,
        **details: Any,
    ) -> Change:
        """Take the first option on offer with that key, or that verb, from the newest roll that has one."""
        for choice in self.choices(seat):
            command = choice.command
            if key in (command.option, command.option.partition(":")[0]) and who in (None, command.who):
                if details:
                    command = replace(command, details=msgspec.to_builtins(details))
                return self.do(command, seat, dice)
        raise AssertionError(f"{key!r} is not on offer to {seat.id}, only {self.options(seat)}")

    def undo(self, action: str | None = None) -> Change:
        return self.do(Undo(action=action))

    @property
    def rolls(self) -> list[OpenRoll]:
        return self.state.all(OpenRoll)

    def choices(self, seat: Seat = GM_SEAT) -> list[views.Choice]:
        """The answers on offer, those of the newest roll first."""
        return [c for prompt in views.prompts(self.game, self.state, seat)[::-1] for c in prompt.options]

    def options(self, seat: Seat = GM_SEAT) -> list[str]:
        return [choice.command.option for choice in self.choices(seat)]

    def offers(self, seat: Seat = GM_SEAT) -> tuple[Offer, ...]:
        return views.offers(self.game, self.state, seat)

    def view(self, seat: Seat = GM_SEAT) -> views.GameView:
        return views.game_view(self.game, self.state, seat)

    def reports(self, seat: Seat = GM_SEAT) -> list[Report]:
        return [report for entry in self.journal for report in entry.reports_for(seat)]

    def log(self, seat: Seat = GM_SEAT, language: str = "en") -> str:
        return "\n".join(line for report in self.reports(seat) for line in report_lines(report, language))

    def past(self) -> Iterator[Entry]:
        return (e for e in reversed(self.journal) if e.kind in LIVE_KINDS and not self._undone.get(e.id))

    def fork(self) -> "Sandbox":
        """A table that goes its own way from here. The two draw on one stream of chance."""
        other = copy.copy(self)
        other.players, other.journal, other._undone = [*self.players], [*self.journal], {**self._undone}
        return other

    def _keep(self, change: Change) -> None:
        self.state = change.state
        self._texts |= {blob.id: blob.data.decode() for blob in change.texts}
        # Through JSON, so that undo works on what a store would give back.
        self.journal += [_ENTRY.decode(msgspec.json.encode(entry)) for entry in change.entries]
        for entry in change.entries:
            self._undone |= entry.marks
