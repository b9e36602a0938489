"""When an active effect counts: its conditions as tags, the outcome that passes it on, and its length."""

from typing import Any, Final, NamedTuple

from stolik.core import When
from stolik.games.torg.abilities.tags import TAGS
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import our_trait
from stolik.games.torg.files.foundry.skills import Skills

_LEVELS: Final = ("mishap", "failure", "standard", "good", "outstanding")
_OUTCOMES: Final = {
    **{level: level for level in _LEVELS},
    **{str(number): level for number, level in enumerate(_LEVELS, 1)},
    "anySuccess": "success",
    "anyFailure": "no-success",
}
_KNOWN: Final = {kind.key: kind.values for kind in TAGS}
# For each list of traits, the kinds of tag that its words may be.
_LISTS: Final = {
    "activeIfTrait": ("self",),
    "applyIfAttackTrait": ("skill", "damage", "trait", "self"),
    "applyIfDefendTrait": ("target",),
    "defendAgainstTrait": ("skill", "damage", "trait", "target"),
}
_NO_CONDITION: Final = (
    # Copies of `changes`, for the system's editor.
    *("skillsAdds", "skillsFavor", "attributesAdds", "attributesFavor", "defensesChanges", "otherChanges"),
    # These only qualify a condition, and are set even where there is none.
    *("transferTo", *(f"{key}Combine" for key in _LISTS)),
    *("changes", "combatToggle", "itemsToBestow", "concentratingId"),
)
_SECONDS_IN_A_ROUND: Final = 10
_MOST_TAGS: Final = 20


class Conditions(NamedTuple):
    """`incoming` ones are about an attack on the owner. `passed_on` is the outcome that copies it.

    One that is `held` lasts as long as somebody concentrates.
    """

    when: When
    incoming: bool
    passed_on: str
    to: str
    rounds: int
    held: bool


def _outcome(fields: Fields, key: str) -> str:
    """One that is not known stays unread."""
    if outcome := _OUTCOMES.get(str(fields.values.get(key))):
        fields.take(key)
    return f"outcome:{outcome}" if outcome else ""


def _tag(trait: str, kinds: tuple[str, ...], skills: Skills) -> str:
    """What we have no word for becomes a switch, which the table sets when it holds."""
    word = our_trait(trait)
    for kind in kinds:
        # As a trait, `small` is a weapon's and no size.
        if word in _KNOWN[kind] and word != "small":
            return skills.tag(word) if kind == "skill" else f"{kind}:{word}"
    return f"switch:{trait[:100]}"


def _rounds(duration: Fields) -> int:
    numbers = {key: duration.maybe_number(key, 0, 10**9) for key in ("rounds", "turns", "seconds", "value")}
    per_unit = {"seconds": 1, "minutes": 60, "hours": 3600}.get(duration.word("units"), _SECONDS_IN_A_ROUND)
    seconds = numbers["seconds"] or numbers["value"] * per_unit
    return numbers["rounds"] or numbers["turns"] or -(-seconds // _SECONDS_IN_A_ROUND)


def conditions_of(effect: Fields, skills: Skills) -> Conditions | None:
    """`None` if any cannot be told in our words. Any field that is not known is taken for a condition."""
    fields = effect.system
    groups: dict[str, Any] = {
        "all": list(filter(None, [_outcome(fields, "applyOnOutcome")])),
        "any": [],
        "none": [],
    }
    for key, kinds in _LISTS.items():
        traits = fields.take(key) or []
        if not isinstance(traits, list) or len(traits) > _MOST_TAGS:
            return None
        tags = [_tag(str(trait), kinds, skills) for trait in traits]
        group = {"and": "all", "not": "none"}.get(fields.word(f"{key}Combine"), "any" if tags[1:] else "all")
        if group == "any" and groups["any"]:
            return None
        groups[group] += tags
    passed_on = _outcome(fields, "transferOnOutcome")
    if fields.take("transferOnAttack") is True:
        passed_on = passed_on or "outcome:success"
    if any(fields.unread(_NO_CONDITION)):
        return None
    return Conditions(
        when=When(**{group: tuple(tags) for group, tags in groups.items()}),
        incoming=bool(fields.values.get("defendAgainstTrait")),
        passed_on=passed_on,
        to="self" if fields.word("transferTo") == "actor" else "target",
        rounds=_rounds(effect.child("duration")),
        held=bool(fields.word("concentratingId")),
    )
