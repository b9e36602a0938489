"""The tags that a rule's conditions name: of the test, the hit, the outcome, both parties and the zone."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Final, get_args

from stolik.core import State, TagKind, Words, by_identity, effects_on, msg, name_key
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, WeaponTrait
from stolik.games.torg.characters.strikes import DAMAGE_KINDS, Size
from stolik.games.torg.characters.traits import (
    ATTRIBUTES,
    BROAD,
    BROADER,
    DEFENSES,
    INTERACTIONS,
    LABELS,
    SKILLS,
    Own,
    spellings,
)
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

OWN_ROLLS: Final = ("soak", "defense", "defeat", "reconnect", "step", "concentration", "resist")
"""The kinds of roll that have no defender."""
_ACTIONS: Final = ("attack", "close", "ranged", "interaction", "power", "test", *OWN_ROLLS)
_MANNERS: Final = ("all-out", "aimed", "running", "multi", "approved", "unskilled", "called-shot", "burst")
_STATES: Final = (
    *("stymied", "very-stymied", "vulnerable", "very-vulnerable", "wounded", "has-shock", "prone"),
    *("disconnected", "defending", "moved", "acted", "armoured", "armed", "hero", "foe", "mook"),
    "standing",
)
_TRAITS: Final = [key for key in get_args(WeaponTrait) if key not in DAMAGE_KINDS]
_SIZES: Final = get_args(Size)
_SECOND_STEPS: Final = {"very-stymied": ("stymied",), "very-vulnerable": ("vulnerable",)}


def labelled(prefix: str, keys: Iterable[str]) -> dict[str, Words]:
    return {key: msg(f"torg-{prefix}-{key}") for key in keys}


def spelling_tags(skill: Own) -> tuple[str, ...]:
    """Tags that only implied rules name, since a perk's `affects` matches an own skill in any spelling."""
    return tuple(f"skill:={spelling}" for spelling in sorted(spellings(skill.own)))


def skill_tags(trait: str | Own) -> tuple[str, ...]:
    if isinstance(trait, Own):
        return (f"skill:{name_key(trait.own)}", *spelling_tags(trait))
    return (f"skill:{trait}", f"skill:{BROADER[trait]}") if trait in BROADER else (f"skill:{trait}",)


@lru_cache(maxsize=256)
def trait_tags(traits: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{'damage' if trait in DAMAGE_KINDS else 'trait'}:{trait}" for trait in traits)


def own_skills(one: Character) -> dict[str, Words]:
    return {name_key(own.name): own.name for own in getattr(one, "own_skills", ())}


def _states(state: State, one: Character) -> list[str]:
    held = ["hero" if one.playable else "foe", one.size]
    if one.stymied:
        held += ("stymied", "very-stymied")[: one.stymied]
    if one.vulnerable:
        held += ("vulnerable", "very-vulnerable")[: one.vulnerable]
    facts = {
        "wounded": one.wounds,
        "has-shock": one.shock,
        "prone": one.prone,
        "disconnected": one.disconnected,
        "defending": one.guard,
        "moved": one.moved or one.moved_besides,
        "acted": one.acted_in and one.acted_in >= clock_of(state).round,
        "armoured": _is_armoured(one.armour),
        "armed": one.weapons and one.close_defense(zone_of(state)) == "melee-weapons",
        "standing": one.status == "standing",
        "mook": not one.wound_limit,
    }
    return [*held, *compress(facts, facts.values())]


@by_identity
def _is_armoured(armour: tuple[Armour, ...]) -> bool:
    return any(piece.form == "worn" and not piece.stowed for piece in armour)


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


def _is_masked_state(one: Character, moment: str, fact: str) -> bool:
    return fact in ("wounded", "has-shock", "armoured", "armed", "mook")


def _is_masked_effect(one: Character, moment: str, name: str) -> bool:
    """One knows of those that one's own abilities lay."""
    return not any(
        deed.deed == "effect" and name_key(deed.text or line.label) == name
        for lines in (one.perks, one.powers, one.weapons, one.armour, one.items)
        for line in lines
        for rule in line.rules
        for deed in rule.do
    )


def _is_masked_harm(one: Character, moment: str, harm: str) -> bool:
    return moment == "harms" and harm != "falls"


def _of_zone(state: State, one: Character, other: Character | None) -> Iterator[str]:
    zone = zone_of(state)
    yield from (zone.grip, zone.light, "dramatic" if zone.dramatic else "standard")
    if clock_of(state).round:
        yield "rounds"


def _axiom_below(axiom: str) -> TagKind:
    def read(state: State, one: Character, other: Character | None) -> Iterable[str]:
        level: int = getattr(zone_of(state).axioms, axiom)
        return levels[level:]

    levels = [str(level) for level in range(1, 41)]
    higher = {level: levels[place + 1 :] for place, level in enumerate(levels)}
    return TagKind(f"{axiom}-below", {level: level for level in levels}, read=read, implies=higher)


def _with_trait(trait: str) -> Iterator[str]:
    """A broad skill stands for several, which may rest on different attributes."""
    if trait in BROADER:
        yield BROADER[trait]
    if trait not in BROAD:
        yield f"attribute:{SKILLS.get(trait, trait)}"


_OF_GEAR: Final = trait_tags(get_args(WeaponTrait))

TAGS: Final = (
    TagKind(
        "skill",
        LABELS,
        own=own_skills,
        single=True,
        implies={trait: tuple(_with_trait(trait)) for trait in LABELS},
        subject=True,
    ),
    TagKind("attribute", {key: LABELS[key] for key in ATTRIBUTES}, single=True, subject=True),
    TagKind(
        "action",
        labelled("action", _ACTIONS),
        rivals=(
            ("close", "ranged"),
            ("attack", "interaction", "test", "defense"),
            ("attack", "interaction", *OWN_ROLLS),
            ("interaction", "power", *OWN_ROLLS),
            *(("interaction", f"skill:{trait}") for trait in LABELS if trait not in INTERACTIONS),
            *(
                (action, tag)
                for action in ("interaction", *OWN_ROLLS)
                if action != "soak"
                for tag in _OF_GEAR
            ),
            *(("defense", f"attribute:{attribute}") for attribute in ATTRIBUTES),
        ),
        implies={
            **dict.fromkeys(("close", "ranged"), ("attack",)),
            **{roll: ("test",) for roll in OWN_ROLLS if roll != "defense"},
            **dict.fromkeys(("soak", "reconnect"), ("test", "skill:reality", "attribute:spirit")),
        },
        subject=True,
    ),
    TagKind("manner", labelled("manner", _MANNERS)),
    TagKind("defense", {key: LABELS[key] for key in (*DEFENSES, "willpower")}, single=True, subject=True),
    TagKind("damage", labelled("trait", DAMAGE_KINDS)),
    TagKind("trait", labelled("trait", _TRAITS)),
    TagKind(
        "outcome",
        labelled("result", ("success", "good-or-better", "no-success", *LEVELS)),
        rivals=(LEVELS, ("success", "no-success"), ("standard", "good-or-better")),
        implies={
            "good-or-better": ("success",),
            **{level: [tag.partition(":")[2] for tag in tags[1:]] for level, tags in OUTCOME_TAGS.items()},
        },
    ),
    TagKind("harm", labelled("harm", ("wound", "shock", "falls")), secret=_is_masked_harm),
    TagKind(
        "self",
        labelled("state", (*_STATES, *_SIZES)),
        read=_of_self,
        rivals=(_SIZES, ("hero", "foe")),
        implies=_SECOND_STEPS,
    ),
    TagKind(
        "target",
        labelled("state", (*_STATES, "ally", "enemy", *_SIZES)),
        read=_of_target,
        facing=True,
        rivals=(_SIZES, ("hero", "foe"), ("ally", "enemy")),
        implies=_SECOND_STEPS,
        secret=_is_masked_state,
    ),
    TagKind("target-effect", read=_effects_of_target, facing=True, free=True, secret=_is_masked_effect),
    TagKind(
        "zone",
        labelled("zone", ("rounds", "standard", "dramatic", *get_args(Grip), *get_args(Light))),
        read=_of_zone,
        rivals=(("standard", "dramatic"), get_args(Grip), get_args(Light)),
    ),
    *map(_axiom_below, AXIOMS),
)
