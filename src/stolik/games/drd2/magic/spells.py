"""Spells' results and lasting effects, and the passing of time that ends them."""

from collections.abc import Iterable
from functools import lru_cache

from stolik.core import (
    Clause,
    Deed,
    GmCommand,
    Granted,
    Report,
    Text,
    Turn,
    Words,
    msg,
    note_about,
    note_on,
    pass_time,
    translated,
)
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.abilities.triggers import fire
from stolik.games.drd2.actions.many_targets import NO_TARGET
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Effect, Spell
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.magic.scope import is_too_strong
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import Lasting, word


def lay_effect(turn: Turn, who: str, effect: Effect) -> Words:
    """The same effect laid again only replaces itself."""
    character = turn.state.get(Character, who)
    others = [old for old in character.effects if old.name != effect.name]
    turn.set(character, Character.effects, (*others, effect)[-MOST_LINES:])
    return msg("drd2-effect-laid", effect=effect.name, until=word(effect.until))


def cast_on(turn: Turn, caster: ContestSide, bearers: Iterable[str]) -> list[StoryLine]:
    """Leave a lasting spell's effect on each of them. One who is too strong for it has only Threat +1."""
    way, lines = caster.way, []
    for who in _named(bearers) if way.has_result else ():
        if is_too_strong(way, bearer := turn.state.get(Character, who)):
            lines.append(StoryLine(who=who, what=msg("drd2-withstands-spell")))
            lines += [] if caster.against(who).suffers("hloupe") else [shift_threat(turn, bearer, 1)]
        elif way.spell and way.spell.duration != "instant":
            name: Text = way.label if isinstance(way.label, Text) else way.key
            effect = Effect(name=name, grants=way.spell.grants, until=way.spell.duration)
            lines.append(StoryLine(who=who, what=lay_effect(turn, who, effect)))
    return lines


def take_hold(turn: Turn, caster: ContestSide, bearers: Iterable[str]) -> None:
    """Carry out a spell's results and its caster's rules, for each bearer or else for none."""
    way, state = caster.way, turn.state
    if way.spell is None:
        return
    for who in bearers:
        bearer = state.get(Character, who) if who else None
        if bearer and is_too_strong(way, bearer):
            continue
        foolish = caster.against(who).suffers("hloupe")
        results = _results(way, borne=bearer is not None, foolish=foolish)
        occasion = Occasion(other=None if bearer and bearer.hidden else bearer)
        fire(turn, ask(state, state.get(Character, caster.who), "cast", way, occasion, also=[results]))


def _named(bearers: Iterable[str]) -> list[str]:
    return [who for who in bearers if who != NO_TARGET]


@lru_cache(maxsize=256)
def _results(way: Way, *, borne: bool, foolish: bool) -> Granted:
    """The rules that a spell's results stand for."""
    spell = way.spell or Spell()
    deeds = {
        "threat": Deed(deed="threat", amount=1),
        "calm": Deed(deed="threat", amount=-1),
        "out": Deed(deed="take-out"),
        "control": Deed(deed="control", what="conflict" if spell.duration == "instant" else spell.duration),
        "information": Deed(deed="assess"),
        "action": Deed(deed="force-action", what=way.attribute),
    }
    results = [each for each in dict.fromkeys(spell.results) if borne and not (foolish and each == "threat")]
    rules = [Clause(on="cast", to="target", do=tuple([deeds[each] for each in results]))] if results else []
    if "information" in spell.results:
        rules.append(Clause(on="cast", do=(Deed(deed="remind", text=translated(msg("drd2-gm-answers"))),)))
    return Granted(way.label, tuple(rules))


class PassTime(GmCommand):
    """Move on to the next dusk or dawn, or to the next solstice or equinox."""

    until: Lasting = "dusk"

    def run(self, turn: Turn) -> None:
        turn.note(Report(title=msg(f"drd2-time-{self.until}"), rules=("magic",)))
        for character in turn.state.all(Character):
            if not turn.state.in_scene(character):
                continue
            ended = [effect for effect in character.effects if self.until in ("solstice", effect.until)]
            turn.set(character, Character.effects, tuple([e for e in character.effects if e not in ended]))
            for effect in ended:
                note_about(turn, character, msg("drd2-effect-ends", effect=effect.name))
        pass_time(turn, self.until)
        for sigil in turn.state.present(Sigil):
            note_on(turn, sigil, msg("drd2-effect-ends", effect=sigil.name))
            turn.set(sigil, Sigil.gone, True)
