"""Getting to the dice: which abilities and penalties apply, what the attempt costs, and paying for it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from stolik.core import Data, Id, Refusal, State, Term, Turn, Words, msg, replace
from stolik.games.drd2.cards import Line, payment_line
from stolik.games.drd2.entries import Ability, named
from stolik.games.drd2.gear import burdens, is_of_nature, tool_of
from stolik.games.drd2.money import purse_price
from stolik.games.drd2.payments import PLAIN, Bill, Payment, only_largest, payment_price, settle, split
from stolik.games.drd2.records import Character, Creature, Hero, conflict_of, quick_game
from stolik.games.drd2.sides import Approach, Side, free_by, mark_round, with_maneuver
from stolik.games.drd2.steps import keep_two
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Maneuver, Penalty
from stolik.games.drd2.ways import Way, find_way

How = TypeVar("How", bound=Approach)
_INVULNERABILITY: tuple[Penalty, ...] = ("nepresne", "chabe", "hloupe")


class Circumstances(Data, omit_defaults=True):
    """What the GM and the situation add. `maneuvers` are those that the situation calls for."""

    difficulty: int = 0
    bonus: int | None = None
    vulnerable: bool = False
    invulnerable: bool = False
    maneuvers: tuple[Maneuver, ...] = ()
    longer: int = 0
    sigil: Id | None = None


def exposure(character: Character, way: Way, opponents: Sequence[Character]) -> tuple[bool, bool]:
    """Whether all the opponents are vulnerable to the way, and whether all are invulnerable."""
    creatures = [each for each in opponents if isinstance(each, Creature)]
    if not creatures or len(creatures) < len(opponents):
        return False, False
    return (
        all(is_of_nature(character, way, each.vulnerable) for each in creatures),
        all(is_of_nature(character, way, each.invulnerable) for each in creatures),
    )


def with_unlike_targets(state: State, side: Side, targets: Sequence[Character]) -> Side:
    """Note who is vulnerable or invulnerable, where only some of the targets are."""
    actor = state.get(Character, side.who)
    natures = {target.id: exposure(actor, side.way, [target]) for target in targets}
    weak = tuple([who for who, (vulnerable, _) in natures.items() if vulnerable and not quick_game(state)])
    proof = tuple([who for who, (_, invulnerable) in natures.items() if invulnerable])
    return replace(
        side, weak=weak if len(weak) < len(targets) else (), proof=proof if len(proof) < len(targets) else ()
    )


def way_for(character: Character, how: Approach, way: Way | None = None) -> Way:
    way = way or find_way(character, how.skill)
    if how.attribute not in (None, way.attribute):
        way = replace(way, attribute=how.attribute)
    if how.laden:
        way = replace(way, laden=True)
    return replace(way, bonus=0) if how.unskilled else way


def plan(state: State, character: Character, way: Way, how: Approach, given: Circumstances) -> Side:
    """The side as it would go to the dice, or a refusal that names the rule in its way."""
    if given.bonus not in (None, way.bonus):
        way = replace(way, bonus=given.bonus, source=msg("drd2-bonus-by-hand"))
    _check_possible(character, way)
    activated = _activated(state, character, how.ability)
    side = _equipped(state, character, way, how, given, activated)
    costs = _difficulties(character, way, given)
    if activated:
        costs.append(Term(activated.name, activated.cost))
    if way.spell and way.spell.cost:
        costs.append(Term(msg("drd2-spell-cost"), way.spell.cost))
    precise: tuple[Maneuver, ...] = ("presne",) if how.presne and not side.uses("presne") else ()
    for maneuver in (*given.maneuvers, *precise):
        side, cost = with_maneuver(state, side, maneuver)
        costs.append(cost)
    if costs:
        side = replace(side, costs=tuple(costs))
    if side.outlay or how.scar:
        rule = "maneuver-cost" if side.maneuvers else "action-kinds"
        split(state, side, _bill(side), _payment(how), rule)
    return side


def lightest_scar(planner: Callable[[How], Side], how: How) -> tuple[How, Side] | None:
    """For an attempt that resources cannot pay for, the lightest scar that would."""
    for level in range(1, 10):
        try:
            return (scarred := replace(how, scar=level)), planner(scarred)
        except Refusal as refusal:
            if refusal.rule not in ("maneuver-cost", "action-kinds"):
                break
    return None


def enter(
    turn: Turn, side: Side, how: Approach, *, acted: bool = False, rolling: bool = True
) -> tuple[Side, tuple[Line, ...]]:
    """Pay for the attempt, and roll. Also returns the line that says what was paid, if anything was."""
    character = turn.state.get(Character, side.who)
    story: tuple[Line, ...] = ()
    if side.outlay or how.scar:
        side, paid = settle(turn, side, _bill(side), _payment(how), "action-kinds")
        story = (payment_line(side.who, paid),)
    if character.ease:
        turn.pay(character, Character.ease, character.ease)
    if materials := _materials(character, side.way):
        turn.pay(character, Hero.materials, materials)
    if acted and conflict_of(turn.state).round and not (character.footing and character.footing.acted):
        side = replace(side, took_turn=True)
    mark_round(turn, side, acted=acted)
    if not rolling:
        return side, story
    with turn.dice_of(side.who, msg("about", name=character.name, what=side.way.label)):
        pair, dice = turn.roll(keep_two, side.edge)
    return replace(side, pair=pair, dice=dice), story


def attempt_price(state: State, side: Side, how: Approach) -> list[Term]:
    """What `enter` takes."""
    materials = purse_price(materials=_materials(state.get(Character, side.who), side.way))
    if not (side.outlay or how.scar):
        return [*materials]
    return [*payment_price(state, side, _bill(side), _payment(how), "action-kinds"), *materials]


def without_extras(state: State, who: str, how: Approach) -> Approach:
    """The approach less what is paid for by choice. Přesně stays where it is free."""
    character, plain = state.get(Character, who), replace(how, ability="", scar=0)
    side = _equipped(state, character, way_for(character, plain), plain, Circumstances(), None)
    return replace(plain, presne=how.presne and free_by(state, side, "presne") is not None)


def by_name(state: State, who: str, how: Approach) -> Approach:
    """With the sheet's first way named, as another may come to be first."""
    return how if how.skill else replace(how, skill=find_way(state.get(Character, who), "").key)


def _materials(character: Character, way: Way) -> int:
    return way.spell.materials if way.spell and isinstance(character, Hero) else 0


def _bill(side: Side) -> Bill:
    return Bill(attribute=side.way.attribute, amount=side.outlay)


def _payment(how: Approach) -> Payment:
    return Payment(scar=how.scar) if how.scar else PLAIN


def _check_possible(character: Character, way: Way) -> None:
    if way.reserved and not way.bonus:
        raise Refusal(msg("drd2-error-reserved", skill=way.label), rule="skills")
    if way.needs_tool and tool_of(character, way) is None:
        raise Refusal(msg("drd2-error-needs-tool", skill=way.label), rule="items")
    if way.spell and isinstance(character, Hero) and character.materials < way.spell.materials:
        raise Refusal(msg("drd2-error-materials", count=way.spell.materials), rule="magic")


def _activated(state: State, character: Character, name: str) -> Ability | None:
    if not name:
        return None
    if quick_game(state):
        raise Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    if (ability := named(character.abilities, name)) is None:
        raise Refusal(msg("error-no-such-line"), rule="abilities")
    return ability


def _equipped(
    state: State, character: Character, way: Way, how: Approach, given: Circumstances, paid: Ability | None
) -> Side:
    """The side with all that abilities, lasting effects and the opponent's nature give it."""
    quick = quick_game(state)
    abilities = [
        ability
        for ability in character.abilities
        if not quick
        and (ability.nadani or ability.zbehlost or ability.mistrovstvi)
        and (not ability.cost or ability is paid)
        and (not ability.activities or way.among(ability.activities))
    ]
    grants = [effect.grants for effect in character.effects]
    suffered = [*how.penalties, *grants, *(_INVULNERABILITY if given.invulnerable else ())]
    remarks: list[Words] = [ability.name for ability in abilities]
    remarks += [effect.name for effect in character.effects if effect.grants not in ("none", "pomalu")]
    if exploits := given.vulnerable and not quick:
        remarks.append(msg("drd2-vulnerable"))
    if given.invulnerable:
        remarks.append(msg("drd2-invulnerable"))
    return Side(
        who=character.id,
        way=way,
        finish=how.finish,
        unprotected=how.unprotected,
        penalties=tuple([FORBIDDEN_BY[knack] for knack in KNACKS if FORBIDDEN_BY[knack] in suffered]),
        knacks=(*[a.zbehlost for a in abilities if a.zbehlost], *[g for g in grants if g in KNACKS]),
        masteries=tuple([ability.mistrovstvi for ability in abilities if ability.mistrovstvi]),
        nadani="nadani" in grants or any(ability.nadani for ability in abilities),
        longer=given.longer,
        exploits=exploits,
        remarks=tuple(remarks),
        sigil=given.sigil,
    )


def _difficulties(character: Character, way: Way, given: Circumstances) -> list[Term]:
    """The largest difficulty, less the largest easing, and never below nothing."""
    hard = [Term(msg("drd2-difficulty"), given.difficulty)] if given.difficulty else []
    if given.sigil:
        hard.append(Term(msg("drd2-record-sigil"), 1))
    if way.laden:
        hard += burdens(character)
    hard += [Term(scar.label, scar.level) for scar in character.scars if way.among(scar.hampers)]
    if not hard:
        return []
    most = max(term.value or 0 for term in hard)
    easy = [Term(msg("drd2-counter-ease"), -min(most, character.ease))] if character.ease else []
    if (tool := tool_of(character, way)) and tool.kind == "tool" and tool.amount:
        easy.append(Term(tool.name, -min(most, tool.amount)))
    return only_largest(hard) + only_largest(easy)
