"""Spells' results and lasting effects, and the passing of time that ends them."""

from collections.abc import Iterable
from functools import lru_cache

from stolik.core import (
    Clause,
    Deed,
    Found,
    GmCommand,
    Report,
    Turn,
    Words,
    msg,
    note_about,
    note_on,
    pass_time,
    translated,
)
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.abilities.triggers import fire, on_targets
from stolik.games.drd2.actions.many_targets import NO_TARGET
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.abilities import as_applied, lasting_rules
from stolik.games.drd2.characters.sheet_lines import Spell
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.magic.scope import is_too_strong
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import Lasting


def drop_namesake(turn: Turn, who: str, name: Words) -> None:
    """An effect that is laid again replaces itself, also where it is a line of the sheet."""
    character = turn.state.get(Character, who)
    turn.set(character, Character.effects, tuple([old for old in character.effects if old.name != name]))


def withstood(turn: Turn, caster: ContestSide, bearers: Iterable[str]) -> list[StoryLine]:
    """One who is too strong for a spell has Threat +1 in place of its results."""
    lines = []
    for who in bearers if caster.way.has_result else ():
        if who != NO_TARGET and is_too_strong(caster.way, bearer := turn.state.get(Character, who)):
            lines.append(StoryLine(who=who, what=msg("drd2-withstands-spell")))
            lines += [] if caster.against(who).suffers("hloupe") else [shift_threat(turn, bearer, 1)]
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
        rules = results_of(way, borne=bearer is not None, foolish=caster.against(who).suffers("hloupe"))
        # Under the activity's key, the effect of its fields and that of its rules become one.
        results = [
            as_applied(f"activities:{way.key}:result-{place}", way.label, rule, caster.who, who or None)
            for place, rule in enumerate(rules)
        ]
        if bearer and way.lasts:
            drop_namesake(turn, who, way.label)
        occasion = Occasion(other=None if bearer and bearer.hidden else bearer)
        found = ask(state, state.get(Character, caster.who), "cast", way, occasion)
        own = all(each.name == way.label for each in found.applied)
        fire(turn, Found((*results, *found.applied), found.offered), named=own)
        if bearer and turn.fresh(bearer).threat > bearer.threat:
            on_targets(turn, "hurt", caster, [who])


@lru_cache(maxsize=256)
def results_of(way: Way, *, borne: bool, foolish: bool) -> tuple[Clause, ...]:
    """The rules that a spell's results and its lasting effect stand for."""
    spell = way.spell or Spell()
    deeds = {
        "threat": Deed(deed="threat", amount=1),
        "calm": Deed(deed="threat", amount=-1),
        "out": Deed(deed="take-out"),
        "control": Deed(deed="control", what="conflict" if spell.duration == "instant" else spell.duration),
        "information": Deed(deed="assess"),
        "action": Deed(deed="force-action", what=way.attribute),
    }
    done = [deeds[each] for each in dict.fromkeys(spell.results) if not (foolish and each == "threat")]
    if way.lasts and (spell.grants != "none" or "control" not in spell.results):
        done.append(Deed(deed="effect", until=spell.duration, amount=1, rules=lasting_rules(spell.grants)))
    rules = [Clause(on="cast", to="target", do=tuple(done))] if borne and done else []
    if "information" in spell.results:
        rules.append(Clause(on="cast", do=(Deed(deed="remind", text=translated(msg("drd2-gm-answers"))),)))
    return tuple(rules)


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
