"""Abilities: activating one, and what a character's rules bring to a roll."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from stolik.core import (
    Applied,
    Clause,
    Command,
    Deed,
    Found,
    Id,
    Refusal,
    Seat,
    State,
    Term,
    Text,
    Turn,
    When,
    Words,
    by_identity,
    has_rules,
    line_at,
    msg,
    note_about,
    replace,
)
from stolik.games.drd2.abilities.boons import (
    BEFORE_THE_DICE,
    PAYING,
    WHEN_NEEDED,
    Boon,
    Standing,
    boon_of,
)
from stolik.games.drd2.abilities.tags import ask
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.resources import check_can_pay, pay, shares
from stolik.games.drd2.characters.sheet_lines import Ability, Effect, Place, line_key, named
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.magic.control import obeying
from stolik.games.drd2.magic.scope import betters
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Attribute, Grant, Penalty

_INVULNERABILITY: tuple[Penalty, ...] = ("nepresne", "chabe", "hloupe")
_AT_ONCE = frozenset(("advantage", "threat", "regain", "effect", "end-effect"))
_TALENT = Deed(deed="maneuvers", amount=2)


class Activate(Command):
    """Pay for an ability whose effect is all in its text."""

    character: Id
    ability: Place
    attribute: Attribute = "soul"

    def line_given(self) -> tuple[str, str]:
        return "ability", "abilities"

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        cost = line_at(character.abilities, self.ability).cost
        if quick_game(state):
            raise Refusal(msg("drd2-error-quick-game"), rule="quick-game")
        check_can_pay(state, character, self.attribute, cost, "abilities")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        character = state.get(Character, self.character)
        return shares(character, self.attribute, character.abilities[self.ability].cost)

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        ability = character.abilities[self.ability]
        said: Words = msg("drd2-uses", what=ability.name)
        if ability.cost:
            said = msg("drd2-costing", what=said, paid=pay(turn, character, self.attribute, ability.cost))
        note_about(turn, character, said, numbers=True)


def rules_of_ability(ability: Ability) -> Iterator[Clause]:
    """What its talent, knack and mastery stand for. With a cost, they wait for it to be activated."""
    deeds = [_TALENT] if ability.nadani else []
    if ability.zbehlost:
        deeds.append(Deed(deed="free", what=ability.zbehlost))
    if ability.mistrovstvi == "rychle":
        yield Clause(on="initiative", do=(Deed(deed="very-swiftly"),))
    if ability.mistrovstvi:
        deeds.append(Deed(deed="mastery", what=ability.mistrovstvi))
    if deeds:
        when = When(any=tuple([f"way:{name}" for name in ability.activities]))
        yield Clause(on="roll", when=when, do=tuple(deeds), optional=ability.cost > 0)


def rules_of_effect(effect: Effect) -> Iterator[Clause]:
    """What its `grants` stands for."""
    if effect.grants == "pomalu":
        yield Clause(on="initiative", do=(Deed(deed="slowly"),))
    elif effect.grants == "nadani":
        yield Clause(on="roll", do=(_TALENT,))
    elif effect.grants in (*KNACKS, *_INVULNERABILITY):
        deed = Deed(deed="free" if effect.grants in KNACKS else "penalty", what=effect.grants)
        yield Clause(on="roll", do=(deed,))


def lasting_rules(grants: Grant) -> tuple[Clause, ...]:
    """For a timed effect. Control that is only granted is the table's to play."""
    return (obeying(),) if grants == "control" else tuple(rules_of_effect(Effect(name="", grants=grants)))


def as_applied(key: str, name: Words, rule: Clause, owner: str, other: str | None) -> Applied:
    """A rule that a spell's or a trap's fields stand for, ready for `carry_out`."""
    return Applied(key, name, name, rule, rule.do, owner, other, None, False)


def choice_key(name: Words) -> str:
    """What `Approach.ability` calls the ability of that name."""
    return line_key(name) if isinstance(name, Text) else name.id


def activated_ability(state: State, character: Character, name: str) -> Ability | None:
    """The line that is activated. An item's or an effect's rule can be chosen too, and is none."""
    if name and quick_game(state):
        raise Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    return named(character.abilities, name)


def _standing(applied: Applied) -> Standing:
    deeds = {deed.deed for deed in applied.deeds}
    if applied.rule.cost or applied.rule.uses:
        if not (deeds := deeds - {"remind"}):
            return "due"
        # What helps only after the dice is offered then, or every roll would use it up.
        return (
            "ready" if deeds <= WHEN_NEEDED else "offered" if deeds <= {*PAYING, "pierce", "rally"} else "due"
        )
    return "on" if deeds.isdisjoint(_AT_ONCE) else "due"


@by_identity
def _boons(held: tuple[Applied, ...], offered: tuple[Applied, ...], chosen: str) -> tuple[Boon, ...]:
    boons = [boon_of(applied, _standing(applied)) for applied in held]
    for applied in offered:
        # The cost of what a line's own fields give is the line's, and goes with the attempt.
        implied = type(applied.line) is Ability and applied.rule not in applied.line.rules
        if choice_key(applied.name) == chosen:
            boons.append(boon_of(applied, "on" if implied else "due"))
        elif not implied:
            boons.append(boon_of(applied, "offered"))
    return tuple(boons)


def _within_reach(found: Found, targets: int) -> tuple[Found, list[Words]]:
    """Without a free rozsáhle that is for fewer targets than these, and why."""
    why: list[Words] = []

    def reaching(rules: tuple[Applied, ...]) -> Iterator[Applied]:
        for applied in rules:
            short = [d for d in applied.deeds if d.deed == "free-broadly" and 0 < d.amount < targets]
            if short and not applied.hidden:
                reason = msg("drd2-only-so-many", count=short[0].amount)
                why.append(msg("ability-missed", name=applied.name, reason=reason))
            if deeds := tuple([deed for deed in applied.deeds if deed not in short]):
                yield (
                    replace(applied, deeds=deeds, rule=replace(applied.rule, do=deeds)) if short else applied
                )

    return replace(found, applied=tuple(reaching(found.applied)), offered=tuple(reaching(found.offered))), why


def _check_chosen(character: Character, found: Found, chosen: str) -> None:
    if any(choice_key(each.name) == chosen for each in found.offered):
        return
    line = named(character.abilities, chosen)
    if line is None or any(rule.on in BEFORE_THE_DICE and rule.optional for rule in line.rules):
        raise Refusal(msg("drd2-error-not-now", name=line.name if line else chosen), rule="abilities")


def _of_the_work(
    state: State, character: Character, way: Way, given: Circumstances, seat: Seat | None
) -> Iterator[Found]:
    """The rules for casting this spell or making this thing, with only the deeds that would change it."""
    occasion, spell = given.occasion, way.spell
    is_cast = "action" in occasion.kinds or "counter" in occasion.kinds
    if spell and is_cast and has_rules(state, character, "casting"):
        aimed = occasion.targets > 0 and "ambush" not in occasion.kinds
        found = ask(state, character, "casting", way, occasion, seat)
        yield _keeping(found, lambda deed: betters(deed, spell, aimed=aimed))
    if given.improvable:
        found = ask(state, character, "crafting", way, occasion, seat)
        yield _keeping(found, lambda deed: (deed.what or deed.deed) in (*given.improvable, "remind"))


def _keeping(found: Found, fits: Callable[[Deed], bool]) -> Found:
    def kept(rules: tuple[Applied, ...]) -> Iterator[Applied]:
        for applied in rules:
            if deeds := tuple(filter(fits, applied.deeds)):
                yield replace(applied, deeds=deeds, rule=replace(applied.rule, do=deeds))

    return replace(found, applied=tuple(kept(found.applied)), offered=tuple(kept(found.offered)))


def equipped_side(
    state: State,
    character: Character,
    way: Way,
    how: Approach,
    given: Circumstances,
    seat: Seat | None = None,
) -> ContestSide:
    """The side with all that its rules and the opponent's nature give it, as far as a `seat` can know."""
    found = ask(state, character, "roll", way, given.occasion, seat)
    why = found.why() if seat is None else ()
    if way.spell or given.improvable:
        for more in _of_the_work(state, character, way, given, seat):
            found = Found((*found.applied, *more.applied), (*found.offered, *more.offered))
            why += more.why() if seat is None else ()
    if how.ability:
        _check_chosen(character, found, how.ability)
    boons: tuple[Boon, ...] = ()
    if found.applied or found.offered:
        if given.occasion.targets > 1:
            found, too_many = _within_reach(found, given.occasion.targets)
            why += tuple(too_many) if not (character.masked or character.hidden) else ()
        boons = _boons(found.applied, found.offered, how.ability)
    exploits = given.vulnerable and not quick_game(state)
    return _side(
        character.id,
        character.effects,
        way,
        how,
        boons,
        why,
        exploits,
        given.invulnerable,
        given.longer,
        given.sigil,
    )


@lru_cache(maxsize=2048)
def _side(
    who: str,
    effects: tuple[Effect, ...],
    way: Way,
    how: Approach,
    boons: tuple[Boon, ...],
    why: tuple[Words, ...],
    exploits: bool,
    invulnerable: bool,
    longer: int,
    sigil: str | None,
) -> ContestSide:
    """Equal sides are one object, which is quick to look up again."""
    remarks: list[Words] = [effect.name for effect in effects if effect.grants == "control"]
    if exploits:
        remarks.append(msg("drd2-vulnerable"))
    if invulnerable:
        remarks.append(msg("drd2-invulnerable"))
    suffered = (*how.penalties, *(_INVULNERABILITY if invulnerable else ()))
    return ContestSide(
        who=who,
        way=way,
        finish=how.finish,
        unprotected=how.unprotected,
        penalties=tuple([FORBIDDEN_BY[knack] for knack in KNACKS if FORBIDDEN_BY[knack] in suffered]),
        boons=boons,
        why=why,
        longer=longer,
        exploits=exploits,
        remarks=tuple(remarks),
        sigil=sigil,
    )
