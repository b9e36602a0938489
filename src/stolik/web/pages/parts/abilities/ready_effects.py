"""Timed effects that can be laid as they are, and the desk's buttons for the likeliest."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Final

from stolik.core import (
    Actor,
    Button,
    CoreEffect,
    Game,
    Message,
    Part,
    Seat,
    State,
    Vocabulary,
    Words,
    button,
    msg,
    remembered,
    translated,
)
from stolik.core.abilities.clauses import name_key
from stolik.core.abilities.commands import CoreAddEffect
from stolik.core.abilities.copying import lines_of
from stolik.core.abilities.index import effects_on, has_rules, line_name
from stolik.core.abilities.lasting import ending
from stolik.core.abilities.matching import at_level
from stolik.core.abilities.sentences import as_played
from stolik.core.abilities.vocabulary import EFFECT

_MOST_BUTTONS: Final = 4


class QuickEffects(Part):
    """Each button, and how long its effect lasts."""

    effects: tuple[tuple[Button, Words], ...]


def laid_by(words: Vocabulary, home: str, line: Any) -> Iterator[CoreEffect]:
    """The effects that a line lays, as at its lowest level of success."""
    for rule in as_played(words._home[home], line):
        for deed in at_level(rule.do, 0):
            if deed.deed == EFFECT:
                name = deed.text or line_name(line)
                yield CoreEffect(
                    bearer="",
                    name=translated(name) if isinstance(name, Message) else name,
                    rules=deed.rules,
                    until=deed.until,
                    left=max(1, deed.amount),
                    hidden=rule.hidden,
                )


def laying(piece: str, effect: CoreEffect) -> CoreAddEffect:
    return CoreAddEffect(
        piece=piece,
        name=effect.name,
        rules=effect.rules,
        until=effect.until,
        count=effect.left,
        hidden=effect.hidden,
    )


def length_of(words: Vocabulary, effect: CoreEffect) -> Words:
    return ending(words, effect) if effect.until else msg("ability-until-ended")


@remembered
def quick_effects(state: State, seat: Seat, game: Game, piece: str) -> QuickEffects | None:
    """For the GM: effects that lie on others in the scene, and then those that their abilities lay."""
    if (words := game.vocabulary) is None or state.maybe(Actor, piece) is None:
        return None
    effects = _without_namesakes(_in_scene(words, state), effects_on(state, piece))
    buttons = (
        (lay, length_of(words, effect))
        for effect in effects
        if (lay := button(state, seat, effect.name, laying(piece, effect)))
    )
    return QuickEffects(effects=shown) if (shown := tuple(islice(buttons, _MOST_BUTTONS))) else None


def _in_scene(words: Vocabulary, state: State) -> Iterator[CoreEffect]:
    """What one has laid on oneself is left out, since it may be the game's own, as a concentration is."""
    actors = state.present(Actor)
    for actor in actors:
        yield from (it for it in effects_on(state, actor.id) if not it.hangs_on and it.source != actor.id)
    for actor in actors:
        for home, line in lines_of(words, actor) if has_rules(state, actor, deed=EFFECT) else ():
            yield from laid_by(words, home, line)


def _without_namesakes(effects: Iterable[CoreEffect], borne: list[CoreEffect]) -> Iterator[CoreEffect]:
    met = {name_key(effect.name) for effect in borne}
    for effect in effects:
        if (name := name_key(effect.name)) not in met:
            met.add(name)
            yield effect
