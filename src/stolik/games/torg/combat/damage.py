"""A hit that waits for its victim, who soaks it or takes its Wounds and Shock."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta

from stolik.core import (
    Cost,
    Count,
    Die,
    Forecast,
    GmCommand,
    Id,
    Option,
    Refusal,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    cancel_roll,
    give_back,
    joined,
    msg,
    replace,
)
from stolik.games.torg.cards.destiny_hand import pooling_lost
from stolik.games.torg.characters.character import Character, tell, tell_numbers
from stolik.games.torg.characters.strikes import PLAIN, HitTraits, Strike, strike_rules, strike_words
from stolik.games.torg.combat.attacks import check_not_out
from stolik.games.torg.combat.damage_table import (
    BY_THE_TABLE,
    HARM_OUTCOMES,
    NO_HARM,
    Harm,
    Impact,
    bonus_dice,
    bonus_dice_terms,
    damage_working,
    harm_key,
    harm_words,
    roll_damage,
    roll_harm_key,
)
from stolik.games.torg.combat.defeat import DefeatDue
from stolik.games.torg.combat.shock import take_shock
from stolik.games.torg.combat.stymied_vulnerable import inflict
from stolik.games.torg.combat.turns import ActorsRoll, has_open_roll
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.charts import Level
from stolik.games.torg.skill_tests.dice import roll_for
from stolik.games.torg.skill_tests.log_entries import log_once
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.refunds import FollowUp, Stake


class Blow(NamedTuple):
    """Damage before its Bonus Dice are rolled."""

    base: int
    piercing: int
    bonus_dice: int
    strike: Strike = PLAIN

    def toughness(self, state: State, target: Character) -> int:
        return target.toughness(zone_of(state), self.piercing, self.strike)

    def impact(self, state: State, target: Character) -> Impact:
        """What its traits and its victim make of it. The hit and its odds both start here."""
        traits = self.strike.traits
        chafes = any(piece.painful and not piece.stowed for piece in target.armour)
        if not (traits or chafes):
            return BY_THE_TABLE
        return Impact(
            dazing="dazing" in traits,
            painful=chafes or "painful" in traits,
            stagger="stagger" in traits,
            non_lethal="non-lethal" in traits,
        )

    def land(self, turn: Turn, attacker: str | None, target: Character, stake: Stake | None = None) -> None:
        def purpose() -> Words:
            title = msg("torg-is-hit", name=target.name_for(turn.seat))
            return joined((title, msg("torg-rule-bonus-die")), " · ")

        call = (bonus_dice, self.bonus_dice)
        more, dice = roll_for(turn, attacker, call, purpose) if self.bonus_dice else (0, ())
        hit = Hit(
            attacker=attacker,
            target=target.id,
            dice=dice,
            base=self.base,
            damage=self.base + more,
            toughness=self.toughness(turn.state, target),
            strike=self.strike,
            impact=self.impact(turn.state, target),
            stake=stake,
        )
        turn.outcome(harm_key(hit.harm))
        turn.open(hit)

    def forecast(self, state: State, seat: Seat, target: Character) -> Forecast:
        if not target.shows_numbers_to(seat):
            return Forecast(roll_damage, (self.base, self.bonus_dice))
        excess = self.base - self.toughness(state, target)
        return Forecast(roll_harm_key, (excess, self.bonus_dice, self.impact(state, target)), HARM_OUTCOMES)


class Hit(FollowUp, omit_defaults=True):
    """Damage that waits to be taken. `soak` is the level of its one soak, once that is paid for."""

    attacker: Id | None = None
    target: Id
    dice: tuple[Die, ...] = ()
    base: int
    damage: int
    toughness: int
    soak: Level | None = None
    strike: Strike = PLAIN
    impact: Impact = BY_THE_TABLE

    @property
    def harm(self) -> Harm:
        return self.impact.harm(self.damage - self.toughness, self.soak)

    def options(self, state: State) -> Iterator[Option]:
        target = state.get(Character, self.target)
        if target.is_out:
            return
        worth_soaking = False
        if target.possibilities and self.soak is None and not target.disconnected and self.harm != NO_HARM:
            wounds, shock = self.harm
            worth_soaking = wounds > 0 or target.shock + shock > target.shock_limit(zone_of(state))
            cost = Cost(target.id, Character.possibilities, 1)
            yield Option(target.id, "soak", cost=cost, primary=worth_soaking)
        yield Option(target.id, "take", final=True, primary=not worth_soaking)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if option.key == "soak":
            yield from pooling_lost(state, state.get(Character, self.target))

    def on_cancelled(self, turn: Turn) -> None:
        if self.refundable is None and self.soak:
            give_back(turn, turn.state.get(Character, self.target), Character.possibilities, 1)
        super().on_cancelled(turn)

    def rule_against(self, state: State, verb: str) -> str:
        return "disconnection" if verb == "soak" and state.get(Character, self.target).disconnected else ""

    def answer(self, turn: Turn, option: Option) -> "Hit | None":
        if option.key == "soak":
            self._soaking(turn.state).begin(turn, under=self)
            return replace(self, soak="failure")
        log_once(turn, self)
        self.without_stake(turn)
        suffer(turn, turn.state.get(Character, self.target), self.harm, self.impact)
        # The rest of a group's attack on one who has fallen, which the core would drop without a word.
        for roll in turn.state.all(ActorsRoll):
            if roll.action == self.action and roll.parent is None and roll.has_lapsed(turn.state):
                cancel_roll(turn, roll)
        return None

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return self._soaking(state).odds(state, seat) if option.key == "soak" else None

    def _soaking(self, state: State) -> "Soak":
        basis = basis_of(state.get(Character, self.target), "reality", zone_of(state))
        return Soak(actor=self.target, parts=(plain_part(basis),))

    def report(self, state: State, seat: Seat) -> Report:
        target, attacker = state.get(Character, self.target), state.maybe(Character, self.attacker)
        working = damage_working(
            self.dice, self.base, self.damage, self.toughness, target.playable, self.impact
        )
        lines: tuple[Words, ...] = ()
        if attacker and not attacker.shows_numbers_to(seat):
            unknown = Term(msg("torg-base-damage"), None)
            working = replace(working, terms=(*bonus_dice_terms(self.dice), unknown), total=None)
        if not target.shows_numbers_to(seat):
            working = replace(working, against=Term(msg("torg-toughness"), None), outcome=None)
        elif self.soak and not self.children(state):
            lines = (msg("torg-after-soak", harm=harm_words(self.harm)),)
        return Report(
            title=msg("torg-is-hit", name=target.name_for(seat)),
            workings=(working,),
            lines=(*strike_words(self.strike), *lines),
            rules=("damage", *(["bonus-die"] if self.dice else []), *strike_rules(self.strike), "soak"),
        )


class Soak(OpenTest):
    slugs: ClassVar[tuple[str, ...]] = ("soak",)
    title_id: ClassVar[str] = "torg-soaks"

    def has_lapsed(self, state: State) -> bool:
        return state.get(Character, self.actor).is_out

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        pending = state.maybe(Hit, self.parent)
        if pending and state.get(Character, self.actor).shows_numbers_to(seat):
            yield msg("torg-after-soak", harm=harm_words(replace(pending, soak=self.level(state)).harm))

    def conclude(self, turn: Turn, option: Option) -> None:
        turn.set(turn.state.get(Hit, self.parent or ""), Hit.soak, self.level(turn.state))


def suffer(turn: Turn, target: Character, harm: Harm, impact: Impact = BY_THE_TABLE) -> None:
    if harm == NO_HARM:
        return
    if not turn.quiet:
        tell_numbers(turn, target, "torg-takes", harm=harm_words(harm))
    if harm.wounds and turn.add(target, Character.wounds, harm.wounds) < harm.wounds:
        turn.set(target, Character.status, "defeated")
        tell(turn, target, "torg-knocked-out" if impact.non_lethal else "torg-is-defeated")
        if target.playable and not impact.non_lethal:
            turn.open(DefeatDue(hero=target.id))
    take_shock(turn, target, harm.shock)
    if impact.stagger and turn.fresh(target).status == "standing":
        inflict(turn, target, "stymied")


class DealDamage(GmCommand):
    """Damage from a fall, a fire or a trap. It can be soaked like any other."""

    target: Id
    damage: Count
    bonus_dice: Annotated[int, Meta(ge=0, le=9)] = 0
    piercing: Count = 0
    traits: HitTraits = ()
    cover: Count = 0
    ignores_armour: bool = False

    @property
    def blow(self) -> Blow:
        strike = Strike(traits=self.traits, cover=self.cover, ignores_armour=self.ignores_armour)
        return Blow(self.damage, self.piercing, self.bonus_dice, strike)

    def check(self, state: State, seat: Seat) -> None:
        check_not_out(state.target(Character, self.target, seat))

    def run(self, turn: Turn) -> None:
        target = turn.state.get(Character, self.target)
        turn.amendable("damage", msg("torg-damage"), self.damage, 0, 60)
        tell(turn, target, "torg-is-hit")
        self.blow.land(turn, None, target)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        target = state.get(Character, self.target)
        return self.blow.forecast(state, seat, target)


def is_at_rest(state: State, character: Character) -> bool:
    """Whether it has no roll open, and no blow that its player knows of is on its way to it."""
    aimed = (
        part.target
        for roll in state.all(OpenTest)
        for part in roll.parts
        if part.kind in ("close", "ranged") and not roll.secret
    )
    struck = (pending.target for pending in state.all(Hit) if not pending.secret)
    return not has_open_roll(state, character) and character.id not in (*aimed, *struck)


def check_at_rest(state: State, character: Character, rule: str) -> None:
    if not is_at_rest(state, character):
        raise Refusal(msg("torg-settle-first", name=character.name), rule=rule)
