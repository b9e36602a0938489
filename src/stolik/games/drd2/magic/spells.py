"""Spells' lasting effects, and the passing of time that ends them."""

from collections.abc import Iterable

from stolik.core import GmCommand, Report, Text, Turn, Words, msg, note_about, note_on, pass_time
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Effect
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import Lasting, word


def lay_effect(turn: Turn, who: str, effect: Effect) -> Words:
    """The same effect laid again only replaces itself."""
    character = turn.state.get(Character, who)
    others = [old for old in character.effects if old.name != effect.name]
    turn.set(character, Character.effects, (*others, effect)[-MOST_LINES:])
    return msg("drd2-effect-laid", effect=effect.name, until=word(effect.until))


def cast_on(turn: Turn, way: Way, bearers: Iterable[str]) -> list[StoryLine]:
    """Leave the way's effect on each of them, if it is a spell that lasts."""
    if way.spell is None or way.spell.duration == "instant":
        return []
    name: Text = way.label if isinstance(way.label, Text) else way.key
    effect = Effect(name=name, grants=way.spell.grants, until=way.spell.duration)
    return [StoryLine(who=who, what=lay_effect(turn, who, effect)) for who in bearers]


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
