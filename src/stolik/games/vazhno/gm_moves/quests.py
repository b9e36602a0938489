"""Quests."""

from typing import Self

from stolik.core import (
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
    note_about,
    replace,
)
from stolik.games.vazhno.characters.negative_lines import erase_negative_lines, holders_of
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, check_voice, note_author
from stolik.games.vazhno.gm_moves.rewards import Goods, hand_over, receivers
from stolik.games.vazhno.gm_moves.threats import Threat, remove_threat
from stolik.games.vazhno.phrases import OptionalPhrase, same, spellings
from stolik.games.vazhno.records import Ids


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


class AddQuest(AddsOrEditsPiece):
    """Add a quest. Its fields are those of a `Quest`."""

    text: Prose = ""
    giver: Id | None = None
    parts: Ids = ()
    reward: Goods = Goods()
    clears: OptionalPhrase = ""
    ends: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_voice(state, self.giver, seat)
        for part in self.parts:
            state.find(Scene if state.maybe(Scene, part) else Piece, part, seat)
        if self.ends is not None:
            state.find(Threat, self.ends, seat)

    def run(self, turn: Turn) -> None:
        own = ("name", "text", "giver", "parts", "reward", "clears", "ends")
        quest = self.place(turn, Quest(**{field: getattr(self, field) for field in own}))
        note_author(turn, quest, None if self.replaces else self.giver)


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
