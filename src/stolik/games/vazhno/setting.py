"""The setting, which everyone may add to in play."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from stolik.core import (
    LIBRARY,
    ONLOOKER,
    Command,
    GmCommand,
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
from stolik.games.vazhno.gm_moves.allies import new_ally
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.rewards import Reward
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.phrases import Phrase, check_written, same
from stolik.games.vazhno.records import check_room

SUGGESTION_LIMIT = 100

Suggestions = Annotated[tuple[Phrase, ...], Meta(max_length=SUGGESTION_LIMIT)]
WordList = Literal["facts", "origins", "occupations", "uniquenesses", "refinements", "kinds"]
Stock = Literal["scenes", "quests", "opponents", "allies", "threats", "serious-threats", "rewards"]

WORD_LISTS: tuple[WordList, ...] = get_args(WordList)
STOCKS: tuple[Stock, ...] = get_args(Stock)


class Setting(Piece):
    """A world's facts and suggested words. Its scenes, quests and the like are the GM's preparation."""

    facts: Suggestions = ()
    origins: Suggestions = ()
    occupations: Suggestions = ()
    uniquenesses: Suggestions = ()
    refinements: Suggestions = ()
    kinds: Suggestions = ()


def suggestions(state: State, part: WordList) -> list[Text]:
    """That list, from every setting that the players know."""
    lists = [getattr(setting, part) for setting in state.seen(Setting, ONLOOKER)]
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


class AddToSetting(Command):
    """Add to the setting. A fact or a word is there for all; anything else goes to the GM's preparation."""

    part: WordList | Stock
    text: Phrase

    def check(self, state: State, seat: Seat) -> None:
        check_written(self.text)

    def run(self, turn: Turn) -> None:
        if self.part in STOCKS:
            turn.put(_prepared(self.part, self.text))
        else:
            known = turn.state.seen(Setting, ONLOOKER)
            setting = known[0] if known else turn.put(Setting(name=translated(msg("vazhno-our-world"))))
            others = tuple(text for text in getattr(setting, self.part) if not same(text, self.text))
            check_room(others, SUGGESTION_LIMIT)
            turn.set_named(setting.id, self.part, (*others, self.text))
        said = msg("vazhno-setting-grows", part=msg(f"vazhno-part-{self.part}"), text=self.text)
        turn.note(said, to=() if turn.seat.is_gm and self.part in STOCKS else None)


class DropFromSetting(GmCommand):
    part: WordList
    text: Phrase

    def check(self, state: State, seat: Seat) -> None:
        if not any(same(text, self.text) for text in suggestions(state, self.part)):
            raise NotFound(msg("error-no-such-thing", id=self.text))

    def run(self, turn: Turn) -> None:
        for setting in turn.state.seen(Setting, ONLOOKER):
            kept = tuple(text for text in getattr(setting, self.part) if not same(text, self.text))
            turn.set_named(setting.id, self.part, kept)
        turn.note(msg("piece-removed", name=self.text))
