"""The setting, which everyone may add to in play, and which the GM may start anew."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from stolik.core import (
    LIBRARY,
    ONLOOKER,
    Command,
    Data,
    GmCommand,
    NextScene,
    NotFound,
    Piece,
    Record,
    Scene,
    Seat,
    State,
    Text,
    Turn,
    msg,
    replace,
    translated,
)
from stolik.games.vazhno.characters.negative_lines import erase_negative_lines
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.allies import new_ally
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.rewards import Reward
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.phrases import OptionalPhrase, Phrase, check_written, same, spellings
from stolik.games.vazhno.records import check_room, world_of

SUGGESTION_LIMIT = 100

Suggestions = Annotated[tuple[Phrase, ...], Meta(max_length=SUGGESTION_LIMIT)]
WordList = Literal["facts", "origins", "occupations", "uniquenesses", "refinements", "kinds"]
Stock = Literal["scenes", "quests", "opponents", "allies", "threats", "serious-threats", "rewards"]

WORD_LISTS: tuple[WordList, ...] = get_args(WordList)
STOCKS: tuple[Stock, ...] = get_args(Stock)


class Idea(Data):
    """A scene, an opponent or the like that a player has thought of."""

    part: Stock
    text: Phrase


class Setting(Piece):
    """A world's facts and suggested words. Its scenes, quests and the like are the GM's preparation.

    `ideas` are the latest of those that came from players, and so are no secret.
    """

    facts: Suggestions = ()
    origins: Suggestions = ()
    occupations: Suggestions = ()
    uniquenesses: Suggestions = ()
    refinements: Suggestions = ()
    kinds: Suggestions = ()
    ideas: Annotated[tuple[Idea, ...], Meta(max_length=SUGGESTION_LIMIT)] = ()

    def texts(self, part: WordList | Stock) -> tuple[Text, ...]:
        if part in STOCKS:
            return tuple(idea.text for idea in self.ideas if idea.part == part)
        texts: tuple[Text, ...] = getattr(self, part)
        return texts


def suggestions(state: State, part: WordList | Stock) -> list[Text]:
    """That list, from every setting that the players know."""
    lists = [setting.texts(part) for setting in state.seen(Setting, ONLOOKER)]
    return list(dict.fromkeys(text for texts in lists for text in texts))


def _prepared(part: WordList | Stock, name: Text) -> Record:
    match part:
        case "scenes":
            return Scene(title=name)
        case "quests":
            return Quest(name=name, scene=LIBRARY)
        case "opponents":
            return Opponent(name=name, scene=LIBRARY).completed()
        case "allies":
            return replace(new_ally(name), scene=LIBRARY)
        case "rewards":
            return Reward(name=name, scene=LIBRARY)
        case _:
            return Threat(name=name, serious=part == "serious-threats", scene=LIBRARY)


def _new_setting(turn: Turn, name: Text = "") -> Setting:
    return turn.put(Setting(name=name if spellings(name) else translated(msg("vazhno-our-world"))))


def _shared_setting(turn: Turn) -> Setting:
    known = turn.state.seen(Setting, ONLOOKER)
    return known[0] if known else _new_setting(turn)


def _other_ideas(setting: Setting, part: WordList | Stock, text: Text) -> tuple[Idea, ...]:
    return tuple(idea for idea in setting.ideas if idea.part != part or not same(idea.text, text))


class AddToSetting(Command):
    """Add to the setting. A fact or a word is there for all; anything else goes to the GM's preparation."""

    part: WordList | Stock
    text: Phrase

    def check(self, state: State, seat: Seat) -> None:
        check_written(self.text)

    def run(self, turn: Turn) -> None:
        if self.part in STOCKS:
            turn.put(_prepared(self.part, self.text))
            if not turn.seat.is_gm:
                setting = _shared_setting(turn)
                ideas = (*_other_ideas(setting, self.part, self.text), Idea(part=self.part, text=self.text))
                turn.set(setting, Setting.ideas, ideas[-SUGGESTION_LIMIT:])
        else:
            setting = _shared_setting(turn)
            others = tuple(text for text in getattr(setting, self.part) if not same(text, self.text))
            check_room(others, SUGGESTION_LIMIT)
            turn.set_named(setting.id, self.part, (*others, self.text))
        said = msg("vazhno-setting-grows", part=msg(f"vazhno-part-{self.part}"), text=self.text)
        turn.note(said, to=() if turn.seat.is_gm and self.part in STOCKS else None)


class DropFromSetting(GmCommand):
    """Take a fact, a word or an idea out of the setting. What an idea added to the preparation stays."""

    part: WordList | Stock
    text: Phrase

    def check(self, state: State, seat: Seat) -> None:
        if not any(same(text, self.text) for text in suggestions(state, self.part)):
            raise NotFound(msg("error-no-such-thing", id=self.text))

    def run(self, turn: Turn) -> None:
        for setting in turn.state.seen(Setting, ONLOOKER):
            if self.part in STOCKS:
                turn.set(setting, Setting.ideas, _other_ideas(setting, self.part, self.text))
            else:
                kept = tuple(text for text in setting.texts(self.part) if not same(text, self.text))
                turn.set_named(setting.id, self.part, kept)
        turn.note(msg("piece-removed", name=self.text))


class StartSetting(GmCommand):
    """Start an empty setting. Those that the players knew go to the library.

    A `new_story` also ends the scene, and leaves the party there with all that it carried.
    """

    name: OptionalPhrase = ""
    new_story: bool = False

    def run(self, turn: Turn) -> None:
        for setting in turn.state.seen(Setting, ONLOOKER):
            turn.set(setting, Setting.scene, LIBRARY)
        if self.new_story:
            _leave_the_story(turn)
        turn.note(msg("vazhno-setting-starts", name=_new_setting(turn, self.name).name))


def _leave_the_story(turn: Turn) -> None:
    state, ended = turn.state, turn.state.scene.id
    NextScene().run(turn)
    for piece in state.placed(Piece, None):
        turn.set(piece, Piece.scene, ended)
    for hero in state.placed(Hero, ended):
        turn.set(hero, Hero.seat, None)
        turn.set(hero, Hero.away, True)
    world = world_of(state)
    erase_negative_lines(turn, world, range(len(world.negative_lines)))
