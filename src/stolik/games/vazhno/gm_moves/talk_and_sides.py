"""What an enemy or an ally can do that the lesser ranks cannot: talk, and change sides."""

from typing import Annotated

from msgspec import Meta

from stolik.core import GmCommand, Id, Prose, Seat, State, Turn, msg, note_about, replace
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import STARTING_TOKENS, Character
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.new_pieces import check_voice
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.trade import Trade


class Speak(GmCommand):
    """An enemy or an ally talks."""

    character: Id
    text: Annotated[Prose, Meta(pattern=r"\S")]

    def check(self, state: State, seat: Seat) -> None:
        state.target(Character, self.character, seat)
        check_voice(state, self.character, seat)

    def run(self, turn: Turn) -> None:
        speaker = turn.state.get(Character, self.character)
        turn.note(lambda seat: msg("vazhno-says", name=speaker.name_for(seat), text=self.text))


class ChangeSides(GmCommand):
    """An enemy becomes an ally, or an ally an enemy."""

    character: Id

    def check(self, state: State, seat: Seat) -> None:
        check_voice(state, self.character, seat)

    def run(self, turn: Turn) -> None:
        old = turn.state.get(Character, self.character)
        kept = ("name", "scene", "hidden", "masked", "notes", "gm_notes", "away", "lines", "description")
        common = {field: getattr(old, field) for field in (*kept, "core_portrait", "core_zone")}
        new: Character
        if isinstance(old, Opponent):
            ally = replace(Ally(**common), lines=old.lines or (Line(words=(old.name,)),), tokens=old.tokens)
            new = turn.put(replace(ally, extra_pool=(old.loot or ally.words) - ally.words).completed())
            note_about(turn, new, msg("vazhno-becomes-ally"))
        else:
            scene = old.scene or turn.state.scene.id
            tokens = max(STARTING_TOKENS, turn.state.get(Ally, old.id).pool)
            new = turn.put(replace(Opponent(**common), rank="enemy", scene=scene, tokens=tokens).completed())
            note_about(turn, new, msg("vazhno-becomes-enemy"))
        turn.set(old, Character.gone, True)
        for trade in turn.state.all(Trade):
            if trade.trader == old.id:
                turn.set(trade, Trade.trader, new.id)
        for quest in turn.state.all(Quest):
            if quest.giver == old.id:
                turn.set(quest, Quest.giver, new.id)
