"""The forms that make a character, opponents or an ally."""

from stolik.core import Command, Part, Seat, State, Text, Words, disclosure, msg
from stolik.games.vazhno.characters.creation import AddHero
from stolik.games.vazhno.gm_moves.allies import AddAlly
from stolik.games.vazhno.gm_moves.opponents import AddOpponent
from stolik.games.vazhno.setting import WordList, suggestions
from stolik.games.vazhno.ui.desk.story_forms import COMMANDS, kind_label, new_story
from stolik.games.vazhno.ui.offers import played_by
from stolik.games.vazhno.ui.shared import DOUBTS, Doubts

_WORDS: dict[str, WordList] = {"origin": "origins", "occupation": "occupations", "uniqueness": "uniquenesses"}


class HeroForm(Part):
    """Each of `words` is a field, its label, an example and suggestions. `former` may be given back."""

    command: Command
    words: tuple[tuple[str, Words, Words, tuple[Text, ...]], ...]
    former: tuple[str, Text] | None


class AllyForm(Part):
    command: Command


class OpponentForm(Part):
    command: Command
    doubts: Doubts
    others: tuple[Part, ...]


def new(state: State, seat: Seat, scene: str | None) -> Part:
    if not seat.is_gm:
        return _hero_form(state, seat)
    others = [disclosure("new ally", msg("vazhno-record-ally"), _ally_form, scene)]
    if scene is None:
        others.append(disclosure("new hero", msg("vazhno-record-hero"), _hero_form))
    else:
        # In play these are among the GM's moves.
        others += [
            disclosure(f"new {kind.__name__}", kind_label(kind), new_story, kind, scene) for kind in COMMANDS
        ]
    return OpponentForm(command=AddOpponent(name="", scene=scene), doubts=DOUBTS, others=tuple(others))


def _hero_form(state: State, seat: Seat) -> Part:
    heroes = [] if seat.is_gm else [mover for mover in played_by(state, seat) if mover.playable]
    words = [
        (field, msg(f"vazhno-kind-{field}"), msg(f"vazhno-ask-{part}.text"), tuple(suggestions(state, part)))
        for field, part in _WORDS.items()
    ]
    return HeroForm(
        command=AddHero(name="", origin="", occupation="", uniqueness=""),
        words=tuple(words),
        former=(heroes[0].id, heroes[0].name) if heroes else None,
    )


def _ally_form(state: State, seat: Seat, scene: str | None) -> Part:
    return AllyForm(command=AddAlly(name="", scene=scene))
