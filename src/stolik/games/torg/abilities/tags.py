"""The tags that a rule's conditions name: of the test, the hit, the outcome, both parties and the zone."""

from collections.abc import Iterable, Iterator
from typing import Final, get_args

from stolik.core import State, TagKind, Words, effects_on, msg, name_key
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import WeaponTrait
from stolik.games.torg.characters.strikes import DAMAGE_KINDS, Size
from stolik.games.torg.characters.traits import ATTRIBUTES, BROADER, DEFENSES, LABELS, Own, spellings
from stolik.games.torg.reality.axioms import AXIOMS
from stolik.games.torg.records import Grip, Light, clock_of, zone_of
from stolik.games.torg.skill_tests.charts import LEVELS, SUCCESSES, Level

SUCCESS_LEVELS: Final = tuple(f"outcome:{level}" for level in LEVELS if SUCCESSES[level])
OUTCOME_TAGS: Final[dict[Level, tuple[str, ...]]] = {
    "mishap": ("outcome:mishap", "outcome:no-success"),
    "failure": ("outcome:failure", "outcome:no-success"),
    "standard": ("outcome:standard", "outcome:success"),
    "good": ("outcome:good", "outcome:success", "outcome:good-or-better"),
    "outstanding": ("outcome:outstanding", "outcome:success", "outcome:good-or-better"),
}

_ACTIONS: Final = (
    *("attack", "close", "ranged", "interaction", "power", "test"),
    *("soak", "defense", "defeat", "reconnect", "step", "concentration"),
)
_MANNERS: Final = ("all-out", "aimed", "running", "multi", "approved", "unskilled", "called-shot", "burst")
_STATES: Final = (
    *("stymied", "very-stymied", "vulnerable", "very-vulnerable", "wounded", "has-shock", "prone"),
    *("disconnected", "defending", "moved", "acted", "armoured", "armed", "hero", "foe", "mook"),
)
_TRAITS: Final = [key for key in get_args(WeaponTrait) if key not in DAMAGE_KINDS]
_SIZES: Final = get_args(Size)


def labelled(prefix: str, keys: Iterable[str]) -> dict[str, Words]:
    return {key: msg(f"torg-{prefix}-{key}") for key in keys}


def spelling_tags(skill: Own) -> tuple[str, ...]:
    """Tags that only implied rules name, since a perk's `affects` matches an own skill in any spelling."""
    return tuple(f"skill:={spelling}" for spelling in sorted(spellings(skill.own)))


def skill_tags(trait: str | Own) -> tuple[str, ...]:
    if isinstance(trait, Own):
        return (f"skill:{name_key(trait.own)}", *spelling_tags(trait))
    return (f"skill:{trait}", f"skill:{BROADER[trait]}") if trait in BROADER else (f"skill:{trait}",)


def trait_tags(traits: Iterable[str]) -> list[str]:
    return [f"{'damage' if trait in DAMAGE_KINDS else 'trait'}:{trait}" for trait in traits]


def own_skills(one: Character) -> dict[str, Words]:
    return {name_key(own.name): own.name for own in getattr(one, "own_skills", ())}


def _states(state: State, one: Character) -> list[str]:
    held = ["hero" if one.playable else "foe", one.size]
    if one.stymied:
        held += ("stymied", "very-stymied")[: one.stymied]
    if one.vulnerable:
        held += ("vulnerable", "very-vulnerable")[: one.vulnerable]
    facts = (
        ("wounded", one.wounds),
        ("has-shock", one.shock),
        ("prone", one.prone),
        ("disconnected", one.disconnected),
        ("defending", one.guard),
        ("moved", one.moved or one.moved_besides),
        ("acted", one.acted_in and one.acted_in >= clock_of(state).round),
        ("armoured", one.armour and any(piece.form == "worn" and not piece.stowed for piece in one.armour)),
        ("armed", one.weapons and one.close_defense(zone_of(state)) == "melee-weapons"),
        ("mook", not one.wound_limit),
    )
    return held + [fact for fact, holds in facts if holds]


def _of_self(state: State, one: Character, other: Character | None) -> list[str]:
    return _states(state, one)


def _of_target(state: State, one: Character, other: Character | None) -> list[str]:
    if other is None:
        return []
    return [*_states(state, other), "ally" if other.side == one.side else "enemy"]


def _effects_of_target(state: State, one: Character, other: Character | None) -> list[str]:
    return (
        [name_key(effect.name) for effect in effects_on(state, other.id) if not effect.hidden]
        if other
        else []
    )


def _of_zone(state: State, one: Character, other: Character | None) -> Iterator[str]:
    zone = zone_of(state)
    yield from (zone.grip, zone.light, "dramatic" if zone.dramatic else "standard")
    if clock_of(state).round:
        yield "rounds"


def _axiom_below(axiom: str) -> TagKind:
    def read(state: State, one: Character, other: Character | None) -> Iterable[str]:
        return map(str, range(getattr(zone_of(state).axioms, axiom) + 1, 41))

    return TagKind(f"{axiom}-below", {str(level): str(level) for level in range(1, 41)}, read=read)


TAGS: Final = (
    TagKind("skill", LABELS, own=own_skills, subject=True),
    TagKind("attribute", {key: LABELS[key] for key in ATTRIBUTES}, single=True, subject=True),
    TagKind("action", labelled("action", _ACTIONS), subject=True),
    TagKind("manner", labelled("manner", _MANNERS)),
    TagKind("defense", {key: LABELS[key] for key in (*DEFENSES, "willpower")}, single=True, subject=True),
    TagKind("damage", labelled("trait", DAMAGE_KINDS)),
    TagKind("trait", labelled("trait", _TRAITS)),
    TagKind(
        "outcome",
        labelled("result", ("success", "good-or-better", "no-success", *LEVELS)),
    ),
    TagKind("harm", labelled("harm", ("wound", "shock", "falls"))),
    TagKind("self", labelled("state", (*_STATES, *_SIZES)), read=_of_self),
    TagKind("target", labelled("state", (*_STATES, "ally", "enemy", *_SIZES)), read=_of_target),
    TagKind("target-effect", read=_effects_of_target, free=True),
    TagKind(
        "zone",
        labelled("zone", ("rounds", "standard", "dramatic", *get_args(Grip), *get_args(Light))),
        read=_of_zone,
    ),
    *map(_axiom_below, AXIOMS),
)
