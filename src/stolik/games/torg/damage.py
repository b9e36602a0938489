"""Damage that waits for its victim, soaking it, and Defeat."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta

from stolik.core import (
    Cost,
    Count,
    Die,
    Forecast,
    GmCommand,
    Id,
    OpenRoll,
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
from stolik.games.torg import steps
from stolik.games.torg.characters import Character, Hero, tell, tell_numbers
from stolik.games.torg.deeds import check_not_out
from stolik.games.torg.forecasts import HARM_OUTCOMES, foresee_damage, foresee_harm, harm_key
from stolik.games.torg.hands import pooling_lost
from stolik.games.torg.parts import basis_of, plain_part
from stolik.games.torg.records import zone_of
from stolik.games.torg.stakes import FollowUp, Stake
from stolik.games.torg.steps import NO_HARM, Harm, Level
from stolik.games.torg.traits import ATTRIBUTES, LABELS
from stolik.games.torg.trial import Trial, throw_for
from stolik.games.torg.turns import ActorsRoll, has_open_roll, take_shock
from stolik.games.torg.workings import bonus_dice_terms, damage_working, harm_words


class Hit(FollowUp, omit_defaults=True):
    """`soak` is the level of the one soak that it allows, from the moment that it is paid for."""

    attacker: Id | None = None
    target: Id
    dice: tuple[Die, ...] = ()
    base: int
    damage: int
    toughness: int
    soak: Level | None = None

    @property
    def harm(self) -> Harm:
        harm = steps.harm_of(self.damage - self.toughness)
        return harm if self.soak is None else steps.soaked(harm, self.soak)

    def options(self, state: State) -> Iterator[Option]:
        target = state.get(Character, self.target)
        if target.is_out:
            return
        worth_soaking = False
        if target.possibilities and self.soak is None and not target.disconnected and self.harm != NO_HARM:
            wounds, shock = self.harm
            worth_soaking = wounds > 0 or target.shock + shock > target.shock_limit(zone_of(state))
            yield Option(
                target.id, "soak", cost=Cost(target.id, Character.possibilities, 1), primary=worth_soaking
            )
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
        turn.log(self)
        self.without_stake(turn)
        suffer(turn, turn.state.get(Character, self.target), self.harm)
        # The rest of a group's attack on one who has fallen, which the core would drop without a word.
        for roll in turn.state.all(ActorsRoll):
            if roll.action == self.action and roll.parent is None and roll.has_lapsed(turn.state):
                cancel_roll(turn, roll)
        return None

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return self._soaking(state).prospect(state, seat) if option.key == "soak" else None

    def _soaking(self, state: State) -> "Soak":
        basis = basis_of(state.get(Character, self.target), "reality", zone_of(state))
        return Soak(actor=self.target, parts=(plain_part(basis),))

    def report(self, state: State, seat: Seat) -> Report:
        target, attacker = state.get(Character, self.target), state.maybe(Character, self.attacker)
        working = damage_working(self.dice, self.base, self.damage, self.toughness, target.playable)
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
            lines=lines,
            rules=("damage", *(["bonus-die"] if self.dice else []), "soak"),
        )


def hit(
    turn: Turn,
    attacker: str | None,
    target: Character,
    base: int,
    piercing: int,
    bonus_dice: int,
    stake: Stake | None = None,
) -> None:
    def purpose() -> Words:
        return joined(
            (msg("torg-is-hit", name=target.name_for(turn.seat)), msg("torg-rule-bonus-die")), " · "
        )

    more, dice = throw_for(turn, attacker, (steps.bonus_dice, bonus_dice), purpose) if bonus_dice else (0, ())
    toughness = target.toughness(zone_of(turn.state), piercing)
    pending = Hit(
        attacker=attacker,
        target=target.id,
        dice=dice,
        base=base,
        damage=base + more,
        toughness=toughness,
        stake=stake,
    )
    turn.outcome(harm_key(pending.harm))
    turn.open(pending)


def is_at_rest(state: State, character: Character) -> bool:
    """Whether it has no roll open, and no blow that its player knows of is on its way to it."""
    aimed = (
        part.target
        for roll in state.all(Trial)
        for part in roll.parts
        if part.kind in ("close", "ranged") and not roll.secret
    )
    struck = (pending.target for pending in state.all(Hit) if not pending.secret)
    return not has_open_roll(state, character) and character.id not in (*aimed, *struck)


def check_at_rest(state: State, character: Character, rule: str) -> None:
    if not is_at_rest(state, character):
        raise Refusal(msg("torg-settle-first", name=character.name), rule=rule)


def forecast_hit(
    state: State, seat: Seat, target: Character, base: int, piercing: int, bonus_dice: int
) -> Forecast:
    if not target.shows_numbers_to(seat):
        return Forecast(foresee_damage, (base, bonus_dice))
    return Forecast(
        foresee_harm, (base - target.toughness(zone_of(state), piercing), bonus_dice), HARM_OUTCOMES
    )


class DealDamage(GmCommand):
    """Damage from a fall, a fire or a trap. It can be soaked like any other."""

    target: Id
    damage: Count
    bonus_dice: Annotated[int, Meta(ge=0, le=9)] = 0
    piercing: Count = 0

    def check(self, state: State, seat: Seat) -> None:
        check_not_out(state.target(Character, self.target, seat))

    def run(self, turn: Turn) -> None:
        target = turn.state.get(Character, self.target)
        turn.amendable("damage", msg("torg-damage"), self.damage, 0, 60)
        tell(turn, target, "torg-is-hit")
        hit(turn, None, target, self.damage, self.piercing, self.bonus_dice)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return forecast_hit(
            state, seat, state.get(Character, self.target), self.damage, self.piercing, self.bonus_dice
        )


def suffer(turn: Turn, target: Character, harm: Harm) -> None:
    if harm == NO_HARM:
        return
    if not turn.quiet:
        tell_numbers(turn, target, "torg-takes", harm=harm_words(harm))
    if harm.wounds and turn.add(target, Character.wounds, harm.wounds) < harm.wounds:
        turn.set(target, Character.status, "defeated")
        tell(turn, target, "torg-is-defeated")
        if target.playable:
            turn.open(DefeatDue(hero=target.id))
    take_shock(turn, target, harm.shock)


class Soak(Trial):
    slugs: ClassVar[tuple[str, ...]] = ("soak",)

    def has_lapsed(self, state: State) -> bool:
        return state.get(Character, self.actor).is_out

    def title(self, state: State, seat: Seat) -> Words:
        return msg("torg-soaks", name=state.get(Character, self.actor).name_for(seat))

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        pending = state.maybe(Hit, self.parent)
        if pending and state.get(Character, self.actor).shows_numbers_to(seat):
            yield msg("torg-after-soak", harm=harm_words(replace(pending, soak=self.level(state)).harm))

    def conclude(self, turn: Turn, option: Option) -> None:
        turn.set(turn.state.get(Hit, self.parent or ""), Hit.soak, self.level(turn.state))


class DefeatDue(OpenRoll):
    """The player throws this die, however the blow was settled."""

    hero: Id

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        if hero.status == "defeated" and not hero.gone:
            yield Option(self.hero, "roll", waits=True, primary=True)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        return pooling_lost(state, state.get(Hero, self.hero))

    def answer(self, turn: Turn, option: Option) -> None:
        self._test(turn.state).begin(turn)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast:
        return self._test(state).prospect(state, seat)

    def _test(self, state: State) -> "Defeat":
        hero = state.get(Hero, self.hero)
        lower = "strength" if hero.strength <= hero.spirit else "spirit"
        # The Wounds that felled the hero count, whatever has been healed since.
        fallen = replace(hero, wounds=hero.wound_limit)
        return Defeat(actor=hero.id, parts=(plain_part(basis_of(fallen, lower, zone_of(state))),))

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("torg-defeat-test", name=state.get(Hero, self.hero).name_for(seat))
        return Report(title=title, lines=(msg("torg-defeat-stakes"),), rules=("defeat", "wounds"))


class Defeat(Trial):
    slugs: ClassVar[tuple[str, ...]] = ("defeat",)

    def has_lapsed(self, state: State) -> bool:
        hero = state.get(Hero, self.actor)
        return hero.gone or hero.status != "defeated"

    def title(self, state: State, seat: Seat) -> Words:
        return msg("torg-defeat-test", name=state.get(Hero, self.actor).name_for(seat))

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        yield msg(f"torg-defeat-means-{'failure' if self.mishap else self.level(state)}")

    def conclude(self, turn: Turn, option: Option) -> None:
        hero, level = turn.state.get(Hero, self.actor), self.level(turn.state)
        if not steps.SUCCESSES[level]:
            turn.set(hero, Hero.status, "dead")
            tell(turn, hero, "torg-dies")
        elif level != "outstanding":
            turn.open(Injury(hero=hero.id, lasting=level == "standard"))


class Injury(OpenRoll):
    hero: Id
    lasting: bool

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        for attribute in ATTRIBUTES:
            if getattr(hero, attribute) > 1 and not hero.gone and hero.status != "dead":
                label = msg("torg-lower", attribute=LABELS[attribute], score=getattr(hero, attribute) - 1)
                yield Option(hero.id, f"injury:{attribute}", label, final=True)

    def answer(self, turn: Turn, option: Option) -> None:
        hero = turn.state.get(Hero, self.hero)
        attribute = next(attribute for attribute in ATTRIBUTES if attribute == option.which)
        turn.add_named(hero.id, attribute, -1)
        if not self.lasting:
            turn.set(hero, Hero.injuries, (*hero.injuries, attribute))
        tell(turn, hero, "torg-injured", attribute=LABELS[attribute])

    def report(self, state: State, seat: Seat) -> Report:
        return Report(
            title=msg("torg-injury", name=state.get(Hero, self.hero).name_for(seat)),
            lines=(msg(f"torg-defeat-means-{'standard' if self.lasting else 'good'}"),),
            rules=("defeat",),
        )


def heal_injuries(turn: Turn, hero: Hero) -> None:
    for attribute in hero.injuries:
        turn.add_named(hero.id, attribute, 1)
    turn.set(hero, Hero.injuries, ())
    tell(turn, hero, "torg-injuries-heal")
