"""Abilities: activating one, and the talents, knacks and masteries that they bring to a roll."""

from collections.abc import Iterable

from stolik.core import Command, Id, Refusal, Seat, State, Term, Turn, Words, line_at, msg, note_about
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.resources import check_can_pay, pay, shares
from stolik.games.drd2.characters.sheet_lines import Ability, Place, named
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Attribute, Penalty

_INVULNERABILITY: tuple[Penalty, ...] = ("nepresne", "chabe", "hloupe")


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


def activated_ability(state: State, character: Character, name: str) -> Ability | None:
    if not name:
        return None
    if quick_game(state):
        raise Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    if (ability := named(character.abilities, name)) is None:
        raise Refusal(msg("error-no-such-line"), rule="abilities")
    return ability


def equipped_side(
    state: State, character: Character, way: Way, how: Approach, given: Circumstances, paid: Ability | None
) -> ContestSide:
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
    return ContestSide(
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
