"""Quests."""

import re
from typing import Self

from stolik.core import (
    LIBRARY,
    GmCommand,
    Id,
    Piece,
    Prose,
    Refusal,
    Scene,
    Seat,
    State,
    Translations,
    Turn,
    msg,
    name_key,
    note_about,
    replace,
)
from stolik.games.vazhno.characters.negative_lines import erase_negative_lines, holders_of
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, check_voice, note_author
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.rewards import Goods, hand_over, receivers
from stolik.games.vazhno.gm_moves.threats import Threat, remove_threat
from stolik.games.vazhno.phrases import OptionalPhrase, same, spellings
from stolik.games.vazhno.records import TARGET_LIMIT, Ids


class Quest(Piece):
    """A quest of `parts`: scenes, threats and opponents. It `clears` a negative line, and `ends` a threat."""

    text: Prose | Translations = ""
    giver: Id | None = None
    parts: Ids = ()
    reward: Goods = Goods()
    clears: OptionalPhrase = ""
    ends: Id | None = None
    complete: bool = False

    def as_new(self) -> Self:
        return replace(self, complete=False)


def is_behind(state: State, part: Scene | Piece) -> bool:
    """Whether the party is done with it. An ordinary threat ends with its scene."""
    if isinstance(part, Scene):
        return part.played
    if part.scene == LIBRARY and not part.gone:
        copies = _copies(state, part)
        return bool(copies) and all(is_behind(state, copy) for copy in copies)
    if isinstance(part, Threat) and not (part.gone or part.serious or state.in_scene(part)):
        return (scene := state.maybe(Scene, part.scene)) is not None and scene.played
    return part.gone or (isinstance(part, Opponent) and not part.tokens)


def _copies(state: State, model: Piece) -> list[Piece]:
    """What is in the library comes into play as copies, which bear its name and perhaps a number."""
    named = re.compile(rf"{re.escape(name_key(model.name))}\s*\d*")
    return [
        each
        for each in state.all(type(model))
        if each.scene != LIBRARY and named.fullmatch(name_key(each.name))
    ]


def is_ripe(state: State, quest: Quest) -> bool:
    """Whether it is open, and its threats and opponents are all behind the party. Only the GM may learn this.

    The threat that it `ends` goes with the quest, and is waited for only if it stands alone.
    """
    parts = [state.maybe(Piece, part) for part in quest.parts]
    obstacles = [part for part in parts if isinstance(part, Threat | Opponent)]
    obstacles = [part for part in obstacles if part.id != quest.ends] or obstacles
    return bool(obstacles) and not quest.complete and all(is_behind(state, part) for part in obstacles)


class AddQuest(AddsOrEditsPiece):
    """Add a quest. Its fields are those of a `Quest`. One that is rewritten keeps the parts that are gone."""

    text: Prose = ""
    giver: Id | None = None
    parts: Ids = ()
    reward: Goods = Goods()
    clears: OptionalPhrase = ""
    ends: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_voice(state, self.giver, seat)
        gone = self._gone_parts(state)
        for part in self.parts:
            if part not in gone:
                state.find(Scene if state.maybe(Scene, part) else Piece, part, seat)
        if self.ends is not None:
            state.find(Threat, self.ends, seat)

    def run(self, turn: Turn) -> None:
        own = ("name", "text", "giver", "reward", "clears", "ends")
        parts = tuple(dict.fromkeys((*self.parts, *self._gone_parts(turn.state))))[:TARGET_LIMIT]
        quest = self.place(turn, Quest(parts=parts, **{field: getattr(self, field) for field in own}))
        note_author(turn, quest, None if self.replaces else self.giver)

    def _gone_parts(self, state: State) -> list[str]:
        """A form cannot list them."""
        old = state.maybe(Quest, self.replaces)
        return [id for id in (old.parts if old else ()) if (part := state.maybe(Piece, id)) and part.gone]


class CompleteQuest(GmCommand):
    """Complete a quest: reward those `heroes` or all who are here, clear its line, and end its threat."""

    quest: Id
    heroes: Ids = ()

    def check(self, state: State, seat: Seat) -> None:
        quest = state.target(Quest, self.quest, seat)
        if quest.complete:
            raise Refusal(msg("vazhno-error-quest-complete", name=quest.name), rule="gm-quest")
        receivers(state, self.heroes, quest.reward, seat)

    def run(self, turn: Turn) -> None:
        state = turn.state
        quest = turn.set(state.get(Quest, self.quest), Quest.complete, True)
        note_about(turn, turn.set(quest, Quest.hidden, False), msg("vazhno-quest-complete"))
        hand_over(turn, quest.reward, receivers(state, self.heroes, quest.reward, turn.seat))
        holders = holders_of(state, quest.clears)
        if spellings(quest.clears) and not holders:
            turn.note(msg("vazhno-nothing-to-erase", line=quest.clears))
        for holder in holders:
            cleared = [at for at, line in enumerate(holder.negative_lines) if same(line.text, quest.clears)]
            erase_negative_lines(turn, holder, cleared)
        if (threat := state.maybe(Threat, quest.ends)) and not threat.gone:
            remove_threat(turn, threat)
        elif threat:
            turn.note(msg("about", name=threat.name, what=msg("vazhno-threat-over-already")), to=())
