"""A hit that waits for its victim, who soaks it or takes its Wounds and Shock."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from stolik.core import (
    Applied,
    Cost,
    Die,
    Forecast,
    Found,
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
    carry_out,
    give_back,
    has_rules,
    joined,
    msg,
    remembered,
    replace,
    shown_to,
)
from stolik.games.torg.abilities.around_tests import spend
from stolik.games.torg.abilities.asking import NO_RULES, Occasion, ask, near_misses, seat_of, shows
from stolik.games.torg.abilities.numbers import shock_limit_of
from stolik.games.torg.abilities.on_hits import (
    NO_CAUSE,
    Cause,
    Reckoned,
    boon_line,
    boons_of,
    changes_hits,
    damage_terms,
    hit_tags,
    reckon,
    total,
    with_boons,
)
from stolik.games.torg.abilities.tags import trait_tags
from stolik.games.torg.abilities.triggers import LEADS_ON, set_off
from stolik.games.torg.cards.destiny_hand import pooling_lost
from stolik.games.torg.characters.character import Character, tell
from stolik.games.torg.characters.strikes import PLAIN, Strike, strike_rules, strike_words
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
from stolik.games.torg.combat.defeat import suffer
from stolik.games.torg.combat.matchup import Kept, matchup_of
from stolik.games.torg.combat.turns import ActorsRoll, has_open_roll
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import Boon, basis_of, plain_part
from stolik.games.torg.skill_tests.charts import LEVELS, SUCCESSES, Level
from stolik.games.torg.skill_tests.dice import roll_for
from stolik.games.torg.skill_tests.log_entries import log_once
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.refunds import FollowUp, Stake


class Blow(Struct, frozen=True):
    """Damage before its Bonus Dice are rolled."""

    base: int
    piercing: int
    bonus_dice: int
    strike: Strike = PLAIN
    cause: Cause = NO_CAUSE

    def reckoned(self, state: State, target: Character, seat: Seat | None = None) -> Reckoned:
        """With the rules of both sides. The hit and its odds both start here."""
        attacker = state.maybe(Character, self.cause.attacker)
        if not (self.cause.boons or changes_hits(state, attacker, target)):
            toughness = target.toughness(zone_of(state), self.piercing, self.strike)
            return Reckoned([], 0, self.strike, toughness, NO_RULES, NO_RULES)
        return reckon(state, self.cause, target, self.piercing, self.strike, seat)

    def dice_against(self, state: State, target: Character) -> int:
        return self.reckoned(state, target).dice(self.bonus_dice)

    def land(self, turn: Turn, attacker: str | None, target: Character, stake: Stake | None = None) -> None:
        def purpose() -> Words:
            title = msg("torg-is-hit", name=target.name_for(turn.seat))
            return joined((title, msg("torg-rule-bonus-die")), " · ")

        ruled = self.reckoned(turn.state, target)
        count, base = ruled.dice(self.bonus_dice), self.base + ruled.folded
        more, dice = roll_for(turn, attacker, (bonus_dice, count), purpose) if count else (0, ())
        hit = Hit(
            attacker=attacker,
            target=target.id,
            dice=dice,
            base=base,
            damage=base + ruled.more_damage + more,
            toughness=ruled.toughness,
            piercing=self.piercing,
            strike=ruled.strike,
            impact=ruled.impact(target),
            stake=stake,
            cause=self.cause,
        )
        if ruled.boons or ruled.dealt is not NO_RULES or ruled.taken is not NO_RULES:
            hit = self._with_rules(turn, hit, ruled, target)
        turn.outcome(lambda: harm_key(hit.harm))
        turn.open(hit)

    def _with_rules(self, turn: Turn, hit: "Hit", ruled: Reckoned, target: Character) -> "Hit":
        attacker = turn.state.maybe(Character, hit.attacker)
        why = () if turn.quiet else (*near_misses(ruled.dealt, target), *near_misses(ruled.taken, attacker))
        hit, used = replace(hit, boons=tuple(ruled.boons), why=why), [*ruled.dealt.applied]
        for applied in ruled.taken.applied:
            spared = _without(hit, ruled, applied, target) if applied.rule.cost or applied.rule.uses else None
            hit = spared or hit
            used += [] if spared else [applied]
        return replace(hit, reminders=tuple(spend(turn, Found(tuple(used))))) if used else hit

    def forecast(self, state: State, seat: Seat, target: Character) -> Forecast:
        ruled = self.reckoned(state, target, seat)
        base, count = self.base + ruled.folded + ruled.more_damage, ruled.dice(self.bonus_dice)
        if not target.shows_numbers_to(seat):
            return Forecast(roll_damage, (base, count))
        return Forecast(roll_harm_key, (base - ruled.toughness, count, ruled.impact(target)), HARM_OUTCOMES)


def _without(hit: "Hit", ruled: Reckoned, applied: Applied, target: Character) -> "Hit | None":
    """The hit without that rule of its victim's, if it comes to the same however it is soaked."""
    boons, own = list(hit.boons), boons_of((applied,))
    if total(own, "bonus-die") or (len(own) < len(applied.deeds) and hit.harm != NO_HARM):
        return None
    for boon in own:
        boons.remove(boon)
    damage, toughness = hit.damage - total(own, "damage"), hit.toughness - total(own, "toughness")
    impact = replace(ruled, boons=boons).impact(target)
    bare = replace(hit, boons=tuple(boons), damage=damage, toughness=toughness, impact=impact)
    same = all(replace(bare, soak=soak).harm == replace(hit, soak=soak).harm for soak in (None, *LEVELS))
    return bare if same else None


class Hit(FollowUp, omit_defaults=True):
    """Damage that waits to be taken. `soak` is the level of its one soak, once that is paid for.

    `boons` are what rules have done to it. While it is `passing`, its victim chooses who takes it instead.
    """

    attacker: Id | None = None
    target: Id
    dice: tuple[Die, ...] = ()
    base: int
    damage: int
    toughness: int
    soak: Level | None = None
    strike: Strike = PLAIN
    impact: Impact = BY_THE_TABLE
    piercing: int = 0
    cause: Cause = NO_CAUSE
    boons: tuple[Boon, ...] = ()
    reminders: tuple[Words, ...] = ()
    why: tuple[Words, ...] = ()
    passing: bool = False

    @property
    def harm(self) -> Harm:
        return self.impact.harm(self.damage - self.toughness, self.soak)

    def options(self, state: State) -> list[Option]:
        target = state.get(Character, self.target)
        if target.is_out:
            return []
        if self.passing and (lackeys := _lackeys(state, target)):
            return [Option(target.id, f"lackey:{one.id}", one.name, final=True) for one in lackeys]
        options, worth_soaking, (wounds, shock) = [], False, self.harm
        if (wounds or shock) and target.possibilities and self.soak is None and not target.disconnected:
            worth_soaking = wounds > 0 or target.shock + shock > shock_limit_of(
                state, target, seat_of(target)
            )
            cost = Cost(target.id, Character.possibilities, 1)
            options.append(Option(target.id, "soak", cost=cost, primary=worth_soaking))
        if (wounds or shock) and has_rules(state, target, "struck"):
            options += self._ability_options(state)
        options.append(Option(target.id, "take", final=True, primary=not worth_soaking))
        return options

    def _ability_options(self, state: State) -> list[Option]:
        found = self.chances(state)
        return [self._with_harm(option, found.chosen(option)) for option in found.options(self)]

    def _with_harm(self, option: Option, applied: Applied) -> Option:
        """Its button says what would be left, since no die decides that."""
        left = replace(self, impact=with_boons(self.impact, boons_of((applied,)))).harm
        return (
            option
            if left == self.harm
            else replace(option, label=joined((applied.name, harm_words(left)), " → "))
        )

    def chances(self, state: State) -> Found:
        """Its victim's optional rules. A hit is passed on only once, and only if someone can take it."""
        return _victims_rules(state, self.target, self.cause, self.strike)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if option.verb == "ability":
            yield from self.chances(state).chosen(option).price(state)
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
            soak = self._soaking(turn.state)
            soak.ready.begin(turn, self, soak.ruled)
            return replace(self, soak="failure")
        if (verb := option.verb) == "ability":
            return self._with_ability(turn, self.chances(turn.state).chosen(option))
        log_once(turn, self)
        if verb == "lackey":
            self._pass_to(turn, turn.state.get(Character, option.which))
            return None
        if self.stake:
            self.without_stake(turn)
        target, harm = turn.state.get(Character, self.target), self.harm
        suffer(turn, target, harm, self.impact)
        if harm != NO_HARM:
            self._set_off_rules(turn, turn.fresh(target), target.status)
        # The rest of a group's attack on one who has fallen, which the core would drop without a word.
        for roll in turn.state.all(ActorsRoll):
            if roll.action == self.action and roll.parent is None and roll.has_lapsed(turn.state):
                cancel_roll(turn, roll)
        return None

    def _with_ability(self, turn: Turn, applied: Applied) -> "Hit":
        carry_out(turn, applied)
        boons = boons_of((applied,))
        hit = replace(self, boons=(*self.boons, *boons), impact=with_boons(self.impact, boons))
        if test := self._passing_test(turn.state, applied):
            test.begin(turn, under=self)
            return hit
        return replace(hit, passing=any(deed.deed == "pass-on" for deed in applied.deeds))

    def _passing_test(self, state: State, applied: Applied) -> "PassingOn | None":
        if not (dn := applied.total("pass-on")):
            return None
        basis = basis_of(state.get(Character, self.target), "reality", zone_of(state))
        return PassingOn(actor=self.target, parts=(plain_part(basis, dn),))

    def _pass_to(self, turn: Turn, lackey: Character) -> None:
        tell(turn, lackey, "torg-takes-the-hit")
        blow = Blow(self.damage, self.piercing, 0, self.strike, Cause(by_ability=True))
        blow.land(turn, self.attacker, lackey, self.stake)

    def _set_off_rules(self, turn: Turn, target: Character, status_before: str) -> None:
        state, cause = turn.state, self.cause
        attacker = state.maybe(Character, cause.attacker)
        if not (has_rules(state, target, "hurt") or (attacker and has_rules(state, attacker, "harms"))):
            return
        wounds, shock = self.harm
        harms = {"wound": wounds, "shock": shock, "falls": target.status != status_before}
        tags = (*hit_tags(cause, self.strike), *[f"harm:{harm}" for harm, done in harms.items() if done])
        occasions = [(target, Occasion(moment="hurt", tags=tags, other=cause.attacker))]
        if attacker:
            occasions.insert(
                0, (attacker, Occasion(moment="harms", tags=tags, other=target.id, using=cause.using))
            )
        triggered = [(one, occasion, occasion.ask(state, one)) for one, occasion in occasions]
        set_off(turn, triggered, LEADS_ON if cause.by_ability else ())

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.verb == "ability":
            test = self._passing_test(state, self.chances(state).chosen(option))
            return test.odds(state, seat) if test else None
        return self._soaking(state).test.odds(state, seat) if option.key == "soak" else None

    def _soaking(self, state: State) -> Kept["Soak"]:
        matchup, traits = matchup_of(state, state.get(Character, self.target)), self.strike.traits
        if kept := matchup.kept.get(key := (Soak, traits)):
            return kept
        basis = basis_of(matchup.state.get(Character, self.target), "reality", zone_of(matchup.state))
        # The tags are for a rule such as "+2 to soak fire".
        part = plain_part(replace(basis, tags=trait_tags(traits)))
        return matchup.keep(key, Soak(actor=self.target, parts=(part,)))

    def report(self, state: State, seat: Seat) -> Report:
        target, attacker = state.get(Character, self.target), state.maybe(Character, self.attacker)
        working = damage_working(
            self.dice, self.base, self.damage, self.toughness, target.playable, self.impact
        )
        known = [boon for boon in self.boons if shows(state, seat, boon.label)]
        strike = self.strike
        if self.boons:
            unknown_boons = [boon for boon in self.boons if boon not in known]
            secret = [boon.what for boon in unknown_boons if boon.deed == "trait"]
            strike = replace(strike, traits=tuple([trait for trait in strike.traits if trait not in secret]))
            working = replace(
                working,
                terms=(*working.terms, *damage_terms(known)),
                total=self.damage - total(unknown_boons, "damage"),
                against=Term(msg("torg-toughness"), self.toughness - total(unknown_boons, "toughness")),
            )
        told = [boon_line(boon) for boon in known if boon.deed not in ("damage", "toughness")]
        why = (*[boon_line(boon) for boon in known if boon.deed == "toughness"], *self.why)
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
            lines=(*strike_words(strike), *told, *shown_to(state, seat, self.reminders), *lines),
            why=shown_to(state, seat, why),
            rules=("damage", *(["bonus-die"] if self.dice else []), *strike_rules(strike), "soak"),
        )


@remembered
def _victims_rules(state: State, who: str, cause: Cause, strike: Strike) -> Found:
    target, attacker = state.get(Character, who), state.maybe(Character, cause.attacker)
    offered = ask(
        state, target, "struck", hit_tags(cause, strike), other=attacker, seat=seat_of(target)
    ).offered
    passing = [each for each in offered if any(deed.deed == "pass-on" for deed in each.deeds)]
    if passing and (cause.by_ability or not _lackeys(state, target)):
        offered = tuple([each for each in offered if each not in passing])
    return Found(offered=offered)


class Soak(OpenTest):
    slugs: ClassVar[tuple[str, ...]] = ("soak",)
    title_id: ClassVar[str] = "torg-soaks"
    occasion: ClassVar[tuple[str, ...]] = ("action:soak",)

    def has_lapsed(self, state: State) -> bool:
        return state.get(Character, self.actor).is_out

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        pending = state.maybe(Hit, self.parent)
        if pending and state.get(Character, self.actor).shows_numbers_to(seat):
            yield msg("torg-after-soak", harm=harm_words(replace(pending, soak=self.level(state)).harm))

    def conclude(self, turn: Turn, option: Option) -> None:
        turn.set(turn.state.get(Hit, self.parent or ""), Hit.soak, self.level(turn.state))


class PassingOn(OpenTest):
    """The Reality test by which an ability passes a hit to an ally."""

    slugs: ClassVar[tuple[str, ...]] = ("abilities",)
    title_id: ClassVar[str] = "torg-passes-hit-on"

    def has_lapsed(self, state: State) -> bool:
        return state.get(Character, self.actor).is_out

    def conclude(self, turn: Turn, option: Option) -> None:
        turn.set(turn.state.get(Hit, self.parent or ""), Hit.passing, SUCCESSES[self.level(turn.state)] > 0)


def _lackeys(state: State, one: Character) -> list[Character]:
    allies = [each for each in state.present(Character) if each.side == one.side and each.id != one.id]
    return [each for each in allies if each.status == "standing" and not each.hidden]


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
