"""The GM's characters: bringing in opponents and allies, and what they do besides fight."""

from typing import Annotated

from msgspec import Meta

from stolik.core import Count, GmCommand, Id, Prose, Seat, State, Turn, msg, note_about, replace, set_given
from stolik.games.vazhno.characters import STARTING_TOKENS, Ally, Character, Opponent, Rank
from stolik.games.vazhno.lines import LINE_LIMIT, WORD_LIMIT, Line, Phrase
from stolik.games.vazhno.ranks import set_rank
from stolik.games.vazhno.reckoning import Doubt
from stolik.games.vazhno.story import Quest, Trade
from stolik.games.vazhno.telling import Introducing, check_voice, check_written

Wordings = Annotated[
    tuple[Annotated[tuple[Phrase, ...], Meta(max_length=WORD_LIMIT)], ...], Meta(max_length=LINE_LIMIT)
]


class _Casting(Introducing):
    """`lines` are lists of words. With no `tokens`, it has what its lines give it."""

    name: Phrase
    lines: Wordings = ()
    tokens: Count = 0

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name, *(word for words in self.lines for word in words))

    def written(self) -> tuple[Line, ...]:
        return tuple(Line(words=words) for words in self.lines if words)


class AddOpponent(_Casting):
    """With no lines, its tokens give its rank: 1 is a minion, 2 to 5 a mob, and more an enemy."""

    doubt: Doubt = 0

    def run(self, turn: Turn) -> None:
        opponent = Opponent(name=self.name, lines=self.written(), tokens=self.tokens, doubt=self.doubt)
        self.place(turn, opponent.completed())


class AddAlly(_Casting):
    """With no lines it is an extra."""

    def run(self, turn: Turn) -> None:
        self.place(turn, Ally(name=self.name, lines=self.written(), tokens=self.tokens).completed())


class RateOpponent(GmCommand):
    """Change its rank, or the doubt of moves against it. What is left out stays as it is."""

    opponent: Id
    rank: Rank | None = None
    doubt: Doubt | None = None

    def run(self, turn: Turn) -> None:
        opponent = turn.state.find(Opponent, self.opponent, turn.seat)
        set_given(turn, opponent, self, "doubt")
        if self.rank not in (None, opponent.rank):
            set_rank(turn, opponent, self.rank)
        turn.note(msg("sheet-changed", name=opponent.name), to=())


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
        common = {field: getattr(old, field) for field in kept}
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


class Accompany(GmCommand):
    """An ally goes `along` with the party from scene to scene, or stays in this one."""

    ally: Id
    along: bool = True

    def check(self, state: State, seat: Seat) -> None:
        state.target(Ally, self.ally, seat)

    def run(self, turn: Turn) -> None:
        ally = turn.set(
            turn.state.get(Ally, self.ally), Ally.scene, None if self.along else turn.state.scene.id
        )
        note_about(turn, ally, msg("vazhno-comes-along") if self.along else msg("vazhno-stays-here"))
