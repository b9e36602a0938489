"""Rules on a test before it is rolled: its roller's, and those of whoever defends against it."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from stolik.core import (
    Found,
    Granted,
    Message,
    State,
    Term,
    Words,
    ask_rules,
    by_identity,
    has_rules,
    joined,
    msg,
    replace,
    signed,
)
from stolik.games.torg.abilities.asking import NO_RULES, about, ask
from stolik.games.torg.abilities.numbers import is_running, lasting, trait_gains
from stolik.games.torg.abilities.tags import TAGS, skill_tags, trait_tags
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, Gear, Item, Perk, Power, Weapon
from stolik.games.torg.characters.traits import MIND_WILLPOWER, POWER_SKILLS, SKILLS
from stolik.games.torg.growth.racial_traits import racial_traits
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import Boon, Part
from stolik.games.torg.skill_tests.modifiers import RUNNING

PENALTIES: Final = {
    "wounds": ("torg-counter-wounds",),
    "stymied": ("torg-counter-stymied",),
    "running": ("torg-running",),
    "actions": ("torg-more-actions",),
    "targets": ("torg-more-targets",),
    "darkness": ("torg-rule-darkness",),
    "concealment": ("torg-rule-concealment",),
    "range": ("torg-band-medium", "torg-band-long"),
    "size": ("torg-rule-size",),
    "called-shot": ("torg-rule-called-shot", "torg-rule-vital-area"),
    "concentration": ("torg-rule-concentration",),
    "prone": ("torg-rule-prone", "torg-target-prone"),
}
"""What the deed `ignore` can cancel, by the messages that name those terms."""

_MANNERS: Final = {
    "torg-all-out": "manner:all-out",
    "torg-aimed": "manner:aimed",
    "torg-running": "manner:running",
    "torg-more-actions": "manner:multi",
    "torg-more-targets": "manner:multi",
    **dict.fromkeys(PENALTIES["called-shot"], "manner:called-shot"),
    **{f"torg-burst-{burst}": "manner:burst" for burst in ("short", "long", "heavy")},
}
_KINDS: Final = {
    "test": ("action:test",),
    "close": ("action:attack", "action:close"),
    "ranged": ("action:attack", "action:ranged"),
    "interaction": ("action:interaction",),
}
ACTIVE_DEFENSE: Final = "action:defense"
KEEPING: Final = "action:concentration"
EACH_POWER_HELD: Final = -2
_CONCENTRATION: Final = msg("torg-rule-concentration")
_HINDERED_BY_HOLDING: Final = frozenset((*POWER_SKILLS, "magic"))
_BEFORE_THE_DICE: Final = ("test", "defense", "numbers")
_OF_THE_TEST: Final = frozenset(kind.key for kind in TAGS if kind.read is None)


class Ruled(Struct, frozen=True):
    """A part with the rules in it, and what each side's came to."""

    part: Part
    own: Found = NO_RULES
    theirs: Found = NO_RULES
    why: Sequence[Words] = ()


def _message_id(term: Term) -> str:
    """Of its label, or of the heading of a label such as "Size: small"."""
    label: object = term.label
    if type(label) is Message and label.id == "about":
        label = dict(label.args)["name"]
    return label.id if type(label) is Message else ""


def tags_of(part: Part, occasion: Iterable[str] = ()) -> tuple[str, ...]:
    """`occasion` has the tags of the whole roll, such as that it is a soak."""
    return (*occasion, *_own_tags(part)) if occasion else _own_tags(part)


@by_identity
def _own_tags(part: Part) -> tuple[str, ...]:
    basis = part.basis
    tags = [*basis.tags, *trait_tags(part.strike.traits)]
    if basis.trait:
        tags += (*_KINDS[part.kind], *skill_tags(basis.trait), f"attribute:{basis.attribute}")
    tags += [_MANNERS[key] for term in (*basis.terms, *part.more) if (key := _message_id(term)) in _MANNERS]
    if part.defense:
        tags.append("defense:willpower" if part.defense == MIND_WILLPOWER else f"defense:{part.defense}")
    if part.approved:
        tags.append("manner:approved")
    if not basis.skilled:
        tags.append("manner:unskilled")
    return tuple(tags)


def has_steady_rules(one: Character) -> bool:
    """Whether all that `with_rules` asks of its sheet is free, with conditions only on the test itself."""
    homes: tuple[Sequence[Perk | Power | Weapon | Armour | Item | Granted], ...]
    homes = one.perks, one.powers, one.weapons, one.armour, one.items, racial_traits(one)
    return all(
        not (rule.cost or rule.uses)
        and {tag.partition(":")[0] for tag in (*rule.when.all, *rule.when.any, *rule.when.none)}
        <= _OF_THE_TEST
        for lines in homes
        for line in lines
        for rule in line.rules
        if rule.on in _BEFORE_THE_DICE
    )


def with_rules(state: State, actor: Character, part: Part, occasion: Sequence[str] = ()) -> Ruled:
    target = state.maybe(Character, part.target)
    if actor.moved and part.basis.trait and is_running(state, actor):
        basis = replace(part.basis, terms=(*part.basis.terms, RUNNING))
        part = replace(part, basis=basis, value=part.value + (RUNNING.value or 0))
    ruled = _own(state, actor, part, target, occasion) if has_rules(state, actor) else Ruled(part)
    if target and part.defense and has_rules(state, target, "defense", "numbers"):
        return _defended(state, actor, ruled, target, occasion)
    return ruled


def _own(
    state: State, actor: Character, part: Part, target: Character | None, occasion: Sequence[str]
) -> Ruled:
    basis, found, lasts = part.basis, NO_RULES, lasting(state, actor).on_tests
    if lasts and (basis.trait in _HINDERED_BY_HOLDING or KEEPING in occasion):
        part = _while_holding(state, actor, part)
    if has_rules(state, actor, "test"):
        found = ask_rules(state, actor, "test", tags_of(part, occasion), other=target, using=basis.using)
        found = found if basis.trait else for_active_defense(found)
    lifted = trait_gains(state, actor, basis.trait, basis.attribute) if lasts and basis.trait else ()
    if not (lifted or found.applied):
        return Ruled(part, found)
    return _with_own(state, actor, part, found, [term for _, term in lifted])


def _with_own(state: State, actor: Character, part: Part, found: Found, terms: list[Term]) -> Ruled:
    zone, basis = zone_of(state), part.basis
    terms += [term for term in found.terms("add") if term.value]
    relief, risk, boons, why = _relief(part, found), basis.risk, [], []
    for applied in found.applied:
        if isinstance(applied.line, Gear):
            risk = max(risk, actor.contradiction(applied.line, zone))
        for deed in applied.deeds:
            if deed.deed in ("favor", "up"):
                boons.append(Boon(label=applied.label, deed=deed.deed))
                why.append(
                    about(applied, msg("torg-favored" if deed.deed == "favor" else "torg-condition-up"))
                )
    basis = replace(basis, terms=(*basis.terms[:1], *terms, *basis.terms[1:]), risk=risk)
    value = part.value + sum([term.value or 0 for term in (*terms, *relief)])
    ruled = replace(part, basis=basis, value=value, more=(*part.more, *relief), boons=(*part.boons, *boons))
    return Ruled(ruled, found, why=why)


def _while_holding(state: State, actor: Character, part: Part) -> Part:
    """With the penalty for each power that it concentrates on, as secret as that is."""
    terms = [
        Term(applied.label if applied.hidden else _CONCENTRATION, EACH_POWER_HELD)
        for applied, _ in ask(state, actor, "numbers").deeds("concentrate")
    ]
    if not terms:
        return part
    value = part.value + EACH_POWER_HELD * len(terms)
    return replace(part, value=value, more=(*part.more, *terms), rules=(*part.rules, "concentration"))


def for_active_defense(found: Found) -> Found:
    """It is a bare bonus and no test, so only the rules that name it count."""
    applied, offered = (
        tuple([each for each in rules if ACTIVE_DEFENSE in (*each.rule.when.all, *each.rule.when.any)])
        for rules in (found.applied, found.offered)
    )
    return replace(found, applied=applied, offered=offered)


def _relief(part: Part, found: Found) -> list[Term]:
    """A term for each penalty that is ignored. Several rules never cancel more than there is."""
    terms: list[Term] = []
    left: dict[str, int] = {}
    penalties = [term for term in (*part.basis.terms, *part.more) if (term.value or 0) < 0]
    for applied, deed in sorted(
        found.deeds("ignore") if penalties else (), key=lambda pair: pair[0].label != pair[0].name
    ):
        if deed.what not in left:
            named = PENALTIES[deed.what]
            left[deed.what] = -sum([term.value or 0 for term in penalties if _message_id(term) in named])
        if cancelled := min(left[deed.what], deed.amount or left[deed.what]):
            left[deed.what] -= cancelled
            terms.append(Term(applied.label, cancelled))
    return terms


def _defended(
    state: State, actor: Character, ruled: Ruled, target: Character, occasion: Sequence[str]
) -> Ruled:
    part = ruled.part
    found = ask_rules(state, target, "defense", tags_of(part, occasion), other=actor)
    trait = "mind" if part.defense == MIND_WILLPOWER else part.defense
    lifted = (
        trait_gains(state, target, trait, SKILLS.get(trait, trait)) if lasting(state, target).on_tests else []
    )
    if not (lifted or found.applied):
        return replace(ruled, theirs=found)
    added = [(applied, term.value or 0) for applied, term in lifted]
    added += [(applied, deed.amount) for applied, deed in found.deeds("add") if deed.amount]
    boons = [Boon(label=applied.label, deed="defend", amount=amount) for applied, amount in added]
    boons += [Boon(label=applied.label, deed="repel") for applied, _ in found.deeds("repel")]
    why = [about(applied, joined((part.against, signed(amount)), " ")) for applied, amount in added]
    dn = part.dn + sum([amount for _, amount in added])
    return Ruled(replace(part, dn=dn, boons=(*part.boons, *boons)), ruled.own, found, [*ruled.why, *why])
