"""A test that an ability asks for, with the rules that follow from its outcome."""

from collections.abc import Iterator
from typing import Final

from stolik.core import GM, Doing, Option, Report, Seat, State, Term, Turn, Words, msg, replace, rule_sentence
from stolik.games.torg.abilities.asking import Held
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.traits import LABELS, AnyTrait, Own, label_of
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.powers.durations import held_by
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.starting import RollDue

RESOLVE: Final = "willpower-or-spirit"
_UNKNOWN: Final = msg("torg-unknown-ability")
ASKABLE: Final[dict[str, Words]] = {RESOLVE: msg("torg-willpower-or-spirit"), **LABELS}


class AbilityTest(RollDue):
    """Its `hero` may be a foe, for whom the GM rolls."""

    trait: AnyTrait
    dn: int
    held: Held

    def options(self, state: State) -> Iterator[Option]:
        one = state.get(Character, self.hero)
        if state.on_stage(one) and one.status == "standing" and not one.rating(self.trait).barred:
            yield Option(self.hero, "roll", waits=True, primary=True)
            yield Option(GM, "withdraw", chip_in=True, final=True, primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if state.get(Character, self.hero).playable:
            yield from super().price_tag(state, option, seat)

    def test(self, state: State) -> ActionRoll:
        basis = basis_of(state.get(Character, self.hero), self.trait, zone_of(state))
        basis = replace(basis, tags=("action:resist",))
        return ActionRoll(actor=self.hero, parts=(plain_part(basis, self.dn),), held=self.held)

    def report(self, state: State, seat: Seat) -> Report:
        what = msg("torg-against-dn", trait=label_of(self.trait), dn=self.dn)
        title = msg("about", name=state.get(Character, self.hero).name_for(seat), what=what)
        known = self.held.name != _UNKNOWN
        stakes = [rule_sentence(state, rule) for rule in self.held.rules if known]
        return Report(title=title, lines=(self.held.name, *stakes), rules=("abilities", "action-total"))


def _trait_for(one: Character, asker: Character, what: str) -> AnyTrait:
    """Whoever cannot try the skill falls back on its attribute."""
    if what == RESOLVE:
        return "willpower" if one.adds_in("willpower") else "spirit"
    mine = (Own(own=own.name, attribute=own.attribute) for own in asker.own_skills)
    trait: AnyTrait = what if what in LABELS else next((o for o in mine if o.is_called(what)), Own(own=what))  # type: ignore[assignment]
    rating = one.rating(trait)
    return rating.attribute if rating.barred else trait


def ask_test(turn: Turn, doing: Doing) -> None:
    one, applied = doing.to, doing.applied
    if one.status != "standing" or not turn.state.on_stage(one):
        return
    name = applied.name if applied.label == applied.name else _UNKNOWN
    # Whoever tests is shown what follows, so it is no secret of theirs.
    rules = tuple([replace(rule, hidden=False) for rule in doing.deed.rules])
    held = Held(name=name, rules=rules, source=doing.owner.id, hang_on=held_by(turn.state, applied))
    trait, secret = _trait_for(one, doing.owner, doing.deed.what), turn.secret
    turn.secret = secret or (one.hidden and one.seat is None)
    turn.open(AbilityTest(hero=one.id, trait=trait, dn=doing.deed.amount, held=held))
    turn.secret = secret
