"""What follows from a power's roll besides its rules: its result in words, its duration, or backlash."""

from collections.abc import Iterator, Sequence
from typing import Final

from stolik.core import CoreEffect, Data, Text, Turn, Words, lay_effect_if_room, msg
from stolik.games.torg.characters.character import Character, tell_numbers
from stolik.games.torg.characters.gear import Backlash, Duration, Power
from stolik.games.torg.combat.shock import take_shock
from stolik.games.torg.combat.stymied_vulnerable import inflict
from stolik.games.torg.powers.durations import concentrate, lays_effects, span
from stolik.games.torg.skill_tests.action_total import Part
from stolik.games.torg.skill_tests.charts import OUTCOMES, SUCCESSES, Level

BACKLASH_SHOCK: Final[dict[Backlash, int]] = {"2-shock": 2, "1-shock": 1}


def backlash_words(backlash: Backlash) -> Words:
    return msg("about", name=msg("torg-rule-backlash"), what=msg(f"torg-backlash-{backlash}"))


class Cast(Data, omit_defaults=True):
    """A power on an open roll, with the places of its `parts`. `results` are its words for each success.

    It `marks` its targets with a bare effect if it lasts, and none of its rules lays one.
    Each method takes the `levels` of all the roll's parts.
    """

    name: Text
    parts: tuple[int, ...]
    backlash: Backlash | None = None
    duration: Duration = "instant"
    lasts: int = 0
    marks: bool = False
    results: tuple[Text, ...] = ()

    def remarks(self, levels: Sequence[Level]) -> Iterator[Words]:
        reached = [level for level in OUTCOMES if SUCCESSES[level] and self._reaches(levels, level)]
        for level in reached if self.results else ():
            # A level with no words of its own has those of the one below.
            if said := [text for text in self.results[: SUCCESSES[level]] if text]:
                yield msg("about", name=OUTCOMES[level].label, what=said[-1])
        if self.backlash and not reached:
            yield backlash_words(self.backlash)

    def _reaches(self, levels: Sequence[Level], level: Level) -> bool:
        return any(levels[place] == level for place in self.parts)

    def slugs(self) -> Iterator[str]:
        yield "power"
        yield from ["power-results"] if self.results else []
        yield from ["backlash"] if self.backlash else []
        yield from ["duration"] if self.duration != "instant" else []
        yield from ["concentration"] if self.duration == "concentration" else []

    def settle(self, turn: Turn, caster: Character, parts: Sequence[Part], levels: Sequence[Level]) -> None:
        """Call it after the caster's turn has ended, which would cut short what it brings."""
        succeeded = [parts[place] for place in self.parts if SUCCESSES[levels[place]]]
        if not succeeded:
            self._lash_back(turn, caster)
        elif self.duration != "instant":
            self._begin(turn, caster, [part.target for part in succeeded if part.target])

    def _lash_back(self, turn: Turn, caster: Character) -> None:
        if self.backlash is None:
            return
        if self.backlash in BACKLASH_SHOCK:
            tell_numbers(turn, caster, "torg-suffers-backlash", what=msg(f"torg-backlash-{self.backlash}"))
            take_shock(turn, caster, BACKLASH_SHOCK[self.backlash])
        else:
            inflict(turn, turn.fresh(caster), self.backlash)

    def _begin(self, turn: Turn, caster: Character, targets: Sequence[str]) -> None:
        held, (until, left) = None, span(self.duration, self.lasts)
        if self.duration == "concentration":
            if (concentration := concentrate(turn, caster, self.name, targets)) is None:
                return
            held = concentration.id
        for bearer in targets or [caster.id] if self.marks else ():
            if not (held and bearer == caster.id):
                mark = CoreEffect(
                    bearer=bearer, name=self.name, until=until, left=left, source=caster.id, hangs_on=held
                )
                lay_effect_if_room(turn, mark)


def cast_of(power: Power, parts: range) -> Cast | None:
    """Nothing for a power from which nothing of this follows."""
    results = (power.standard, power.good, power.outstanding)
    lasting = power.duration != "instant"
    if not (power.backlash or lasting or any(results)):
        return None
    return Cast(
        name=power.name,
        parts=tuple(parts),
        backlash=power.backlash,
        duration=power.duration,
        lasts=power.lasts if lasting else 0,
        marks=lasting and not lays_effects(power.rules),
        results=results if any(results) else (),
    )
