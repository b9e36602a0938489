"""Optional rules on an open test: its roller's own, and those of the others who are there."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple, cast

from stolik.core import (
    Applied,
    CoreEffect,
    Granted,
    OpenRoll,
    Option,
    State,
    Term,
    Words,
    has_rules,
    kept_until,
    msg,
    remembered,
    replace,
)
from stolik.games.torg.abilities.asking import about, ask, seat_of, with_perks_at
from stolik.games.torg.abilities.on_hits import boon_line, boons_of
from stolik.games.torg.abilities.on_tests import tags_of
from stolik.games.torg.abilities.tags import OUTCOME_TAGS
from stolik.games.torg.characters.character import Character
from stolik.games.torg.skill_tests.action_total import Boon, Part
from stolik.games.torg.skill_tests.charts import SUCCESSES

if TYPE_CHECKING:
    from stolik.games.torg.skill_tests.open_test import OpenTest

ON_THE_HIT: Final = ("damage", "bonus-die", "pierce", "extra-wounds", "extra-shock")
_ON_THE_TOTAL: Final = ("add", "die", "reroll", "fail")
_DICE: Final = frozenset(("possibility", "hero-die", "drama-die", "ability-die"))


class Chance(NamedTuple):
    """An optional rule that fits a roll, with the places of the parts that it holds for."""

    applied: Applied
    places: tuple[int, ...]

    def count(self, deed: str) -> int:
        return sum([each.deed == deed for each in self.applied.deeds])

    @property
    def changes_total(self) -> bool:
        return any(deed.deed in _ON_THE_TOTAL for deed in self.applied.deeds)

    @property
    def changes_only_damage(self) -> bool:
        return not self.changes_total and any(deed.deed in ON_THE_HIT for deed in self.applied.deeds)

    def option(self, roller: str) -> Option:
        applied = self.applied
        return Option(
            applied.owner, applied.option_key, applied.name, primary=False, chip_in=applied.owner != roller
        )

    def lines(self) -> list[Words]:
        """For the roll's card: what it does that no term shows."""
        said = {"reroll": "torg-answer-reroll", "die": "torg-added-ability-die"}
        lines = [about(self.applied, msg(said[d.deed])) for d in self.applied.deeds if d.deed in said]
        on_hit = [boon for boon in boons_of((self.applied,)) if boon.deed in ON_THE_HIT]
        return [*lines, *map(boon_line, on_hit)]

    def in_parts(self, parts: Sequence[Part]) -> tuple[Part, ...]:
        label, deeds = self.applied.label, self.applied.deeds
        terms = [Term(label, deed.amount) for deed in deeds if deed.deed == "add"]
        boons = [Boon(label=label, deed=d.deed, amount=d.amount) for d in deeds if d.deed in ON_THE_HIT]
        boons += [Boon(label=label, deed="repel")] if self.count("fail") else []
        gain = self.applied.total("add")
        return tuple(
            replace(part, value=part.value + gain, more=(*part.more, *terms), boons=(*part.boons, *boons))
            if place in self.places
            else part
            for place, part in enumerate(parts)
        )


def chances(state: State, roll: "OpenTest", actor: Character) -> list[Chance]:
    found = list(_offered_to(state, roll.id, actor.id)) if has_rules(state, actor, "rolled") else []
    for one in _onlookers(state) if not roll.secret and not actor.hidden else ():
        if one.id != actor.id and one.status == "standing" and state.on_stage(one):
            found += _offered_to(state, roll.id, one.id)
    return found


def chance_of(state: State, roll: "OpenTest", option: Option) -> Chance:
    offered, key = _offered_to(state, roll.id, option.who), option.which
    return next(each for each in offered if each.applied.key == key)


@remembered
def _offered_to(state: State, roll_id: str, who: str) -> tuple[Chance, ...]:
    """The roll asks for its options, and each of their buttons for its price and its odds."""
    roll = cast("OpenTest", state.get(OpenRoll, roll_id))
    return tuple(
        offered_on(state, roll, state.get(Character, who), "rolled" if who == roll.actor else "watched")
    )


@kept_until("perks", CoreEffect)
def _onlookers(state: State) -> list[Character]:
    """Those with a rule for another's roll, which only a perk or an effect can have."""
    found = {one.id: one for one, _ in with_perks_at(state.here(Character, gone_too=True), "watched")}
    for effect in state.all(CoreEffect):
        if any(rule.on == "watched" for rule in effect.rules):
            found[effect.bearer] = state.get(Character, effect.bearer)
    return list(found.values())


def offered_on(
    state: State, roll: "OpenTest", one: Character, moment: str, also: Sequence[Granted] = ()
) -> Iterator[Chance]:
    found: dict[str, Chance] = {}
    own = moment == "rolled"
    for place, part in enumerate(roll.parts):

        def tags(part: Part = part) -> list[str]:
            return [*tags_of(part, roll.occasion), *OUTCOME_TAGS[roll.verdict(state, part)]]

        other = state.maybe(Character, part.target if own else roll.actor)
        using = part.basis.using if own else None
        for applied in ask(
            state, one, moment, tags, other=other, using=using, also=also, seat=seat_of(one)
        ).offered:
            if (one.id, applied.option_key) not in roll.answers and _has_a_point(state, roll, part, applied):
                earlier = found.get(applied.key)
                found[applied.key] = Chance(applied, (*(earlier.places if earlier else ()), place))
    return iter(found.values())


def _has_a_point(state: State, roll: "OpenTest", part: Part, applied: Applied) -> bool:
    """Nothing is added to a Mishap, dice that were paid for are not rerolled, and only a hit has damage."""
    deeds = {deed.deed for deed in applied.deeds}
    if "reroll" in deeds:
        return not roll.foiled and _DICE.isdisjoint(roll.added)
    if "add" in deeds or "die" in deeds:
        return not (roll.mishap or roll.foiled)
    succeeds = SUCCESSES[roll.level(state, part)] > 0
    if "fail" in deeds:
        return succeeds and roll.can_mishap
    return deeds.isdisjoint(ON_THE_HIT) or (succeeds and part.kind in ("close", "ranged"))
