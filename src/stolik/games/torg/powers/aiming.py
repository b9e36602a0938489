"""Whom a power is used on, and the DN that it meets."""

from collections.abc import Sequence
from typing import Final

from stolik.core import BadInput, Refusal, Seat, State, Term, Words, msg, replace
from stolik.games.torg.arms.circumstances import SIZES, size_label
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Against, Power
from stolik.games.torg.characters.strikes import PLAIN, Strike
from stolik.games.torg.characters.traits import DEFENSES, MIND_WILLPOWER, Own, label_of
from stolik.games.torg.combat.attacks import check_not_out, with_terms
from stolik.games.torg.combat.stymied_vulnerable import vulnerable_bonus
from stolik.games.torg.records import Zone
from stolik.games.torg.skill_tests.action_total import Part

FIXED: Final = "dn"


def resisted_with(power: Power) -> Against | None:
    """What a target sets the DN with, unless it is a fixed number."""
    if power.against is None:
        return "dodge" if power.damage else None
    return None if power.against == FIXED else power.against


def against_label(against: Against) -> Words:
    return msg("torg-mind-willpower") if against == MIND_WILLPOWER else label_of(against)


def takes_targets(power: Power) -> bool:
    """Whether its user chooses any. One that does not say so takes them if anything in it needs one."""
    if power.targets is not None or power.damage:
        return power.targets != "self" or power.damage > 0
    if power.blast or resisted_with(power):
        return True
    return any(rule.on == "outcome" and rule.to == "target" for rule in power.rules)


def takes_several(power: Power) -> bool:
    return power.targets in (None, "several") or power.blast is not None


def check_power_targets(
    state: State, seat: Seat, actor: Character, power: Power, targets: Sequence[str]
) -> None:
    """Its user can be among them, unless it is an attack or is resisted."""
    if len(targets) > 1 and not takes_several(power):
        raise Refusal(msg("torg-one-target-only", power=power.label), rule="power")
    if len(set(targets)) < len(targets) or (actor.id in targets and (power.damage or resisted_with(power))):
        raise BadInput(msg("torg-bad-targets"))
    for target in targets:
        check_not_out(state.target(Character, target, seat))


def resistance(target: Character, against: Against, zone: Zone, strike: Strike = PLAIN) -> int:
    """A skill that it has no adds in is worth its attribute, whether or not it could test that skill."""
    if against == MIND_WILLPOWER:
        return target.attribute("mind", zone) + target.adds_in("willpower")
    if isinstance(against, str) and against in DEFENSES:
        return target.defense(against, zone, strike)
    return target.rating(against, zone).value


def cast_at(part: Part, power: Power, target: Character, zone: Zone, dn: int | None = None) -> Part:
    """A power set against one target. A `dn` overrules its own."""
    against = resisted_with(power) if dn is None else None
    part = replace(part, target=target.id, finishing=target.status != "standing")
    if power.uses_size and not power.damage and target.size != "normal":
        size = Term(size_label(target.size), SIZES[target.size])
        part = replace(with_terms(part, [size]), rules=(*part.rules, "size"))
    if (against or power.damage) and (gain := vulnerable_bonus(target.vulnerable)):
        part = with_terms(part, [Term(msg("torg-counter-vulnerable"), gain)])
    if against is None:
        return replace(part, dn=power.dn if dn is None else dn, fixed=True)
    return replace(
        part,
        dn=resistance(target, against, zone, part.strike),
        against=against_label(against),
        defense=target.rating(against).attribute if isinstance(against, Own) else against,
        rules=(*part.rules, "power-dn"),
    )


def possible_targets(state: State, seat: Seat, actor: Character, power: Power) -> list[Character]:
    """Its user's own side comes first, unless it is resisted."""
    hostile = resisted_with(power) is not None
    seen = [one for one in state.seen(Character, seat) if not one.is_out]
    others = [one for one in seen if one.id != actor.id] if hostile else seen
    return sorted(others, key=lambda one: (one.side == actor.side) == hostile)
