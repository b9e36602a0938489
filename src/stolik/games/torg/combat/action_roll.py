"""The open roll of an action: tests, attacks and interactions, alone or several on one die."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import ClassVar, Self

from stolik.core import (
    ONLOOKER,
    Forecast,
    Id,
    OpenRoll,
    Option,
    Seat,
    State,
    Term,
    Turn,
    Words,
    by_identity,
    has_rules,
    joined,
    msg,
    note_about,
    replace,
    signed,
)
from stolik.games.torg.abilities.around_tests import effects_in_store
from stolik.games.torg.abilities.on_hits import NO_CAUSE, Cause
from stolik.games.torg.abilities.on_open_rolls import ON_THE_HIT
from stolik.games.torg.abilities.on_tests import Ruled, tags_of
from stolik.games.torg.abilities.tags import OUTCOME_TAGS
from stolik.games.torg.arms.ammunition import Fired
from stolik.games.torg.arms.weapon_use import Trouble, WeaponUse
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.approved_actions import earn_card
from stolik.games.torg.cards.destiny_hand import pooling_lost
from stolik.games.torg.cards.destiny_on_tests import MOST_CARD_DICE
from stolik.games.torg.characters.character import Character, Hero, tell_numbers
from stolik.games.torg.combat.active_defense import Defense, attack_missed, can_defend
from stolik.games.torg.combat.damage import Blow
from stolik.games.torg.combat.damage_table import bonus_dice_for
from stolik.games.torg.combat.interactions import ConditionChoice, PlayersCall
from stolik.games.torg.combat.shock import shock_price, take_shock
from stolik.games.torg.combat.turns import end_turn, fatigue_of
from stolik.games.torg.powers.casting import Cast
from stolik.games.torg.records import Destiny, options_of
from stolik.games.torg.skill_tests.action_total import Part
from stolik.games.torg.skill_tests.charts import SUCCESSES, Level, bonus
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.refunds import Stake

_CHIPS_IN = attrgetter("chip_in")
_PARENT = attrgetter("parent")
_IS_APPROVED = attrgetter("approved")
_DIE_FOR = "bonus-die:for-"
_SLUGS = {"test": "action-total", "close": "close-attack", "ranged": "ranged-attack"}


class ActionRoll(OpenTest):
    """The open test of one or more actions. `strain` is the Shock that its powers cost.

    A foe's success waits, once it is `accepted`, for each player who could still defend against it.
    A card's Bonus Die comes with accepting a single hit. Among several it is first `added` to one of them.
    It is `handed_back` when somebody else's answer would have settled it, and its Bonus Dice are real ones.
    `uses` is what it does to weapons, and `manner` names the circumstances that were picked for it.
    `casts` are those of its powers that have results in words, a duration or backlash.
    """

    is_action: ClassVar[bool] = True

    all_out: bool = False
    strain: int = 0
    accepted: bool = False
    undefended: tuple[Id, ...] = ()
    handed_back: bool = False
    uses: tuple[WeaponUse, ...] = ()
    manner: tuple[Words, ...] = ()
    casts: tuple[Cast, ...] = ()

    def begin(self, turn: Turn, under: OpenRoll | None = None, ruled: Sequence[Ruled] = ()) -> Self:
        for use in self.uses:
            use.take(turn, turn.state.get(Character, self.actor))
        return super().begin(turn, under, ruled)

    def spent(self, state: State) -> Stake:
        fired = [
            Fired(using=use.using, named=use.named, rounds=use.rounds) for use in self.uses if use.rounds
        ]
        return replace(super().spent(state), fired=tuple(fired))

    def _troubles(self, state: State) -> list[tuple[WeaponUse, list[Trouble]]]:
        """What becomes of each weapon, if the roll stands as it is."""
        found = []
        for use in self.uses:
            first = next(die.face for die in self.dice if die.kept)
            missed = not any(SUCCESSES[self.level(state, self.parts[place])] for place in use.parts)
            found.append((use, list(use.troubles(first, self.mishap, missed))))
        return found

    def title(self, state: State, seat: Seat) -> Words:
        title = super().title(state, seat)
        if not self.manner or not state.knows(seat, state.get(Character, self.actor)):
            return title
        return joined((title, joined(self.manner)), " · ")

    def has_lapsed(self, state: State) -> bool:
        for part in self.parts:
            if not part.has_lost_target(state):
                return super().has_lapsed(state)
        return True

    def succeeds(self, state: State, part: Part) -> bool:
        return SUCCESSES[self.level(state, part)] > 0 and not part.has_lost_target(state)

    def options(self, state: State) -> Iterable[Option]:
        if self.has_lapsed(state):
            return ()
        actor = state.get(Character, self.actor)
        options = self._on_the_dice(state, actor)
        if self.handed_back and self._has_bonus_dice(state):
            options = [option for option in options if option.chip_in]
            options.append(Option(self.actor, "accept", msg("torg-roll-bonus-dice"), final=True, waits=True))
        if actor.playable:
            return chain(options, self._foes_defenses(state))
        asked: list[Character] = []
        if defenders := self._could_defend(state):
            asked = self._players_among(state, defenders)
            options += [Option(one.id, "defend", chip_in=True) for one in defenders if one not in asked]
        if not asked:
            if any(map(_CHIPS_IN, options)) and any(self._rest_of_group(state)):
                options.append(Option(self.actor, "accept-all", final=True))
        elif self.accepted or all(option.chip_in or option.final for option in options):
            options = [option for option in options if option.chip_in]
            for hero in asked:
                options += Option(hero.id, "defend"), Option(hero.id, "no-defense", final=True)
        else:
            options += [Option(hero.id, "defend", chip_in=True) for hero in asked]
        return options

    def _foes_defenses(self, state: State) -> Iterator[Option]:
        """A hero's roll waits for none, so they come last, and are worked out only if they are looked at."""
        for one in self._could_defend(state):
            yield Option(one.id, "defend", chip_in=True)

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        yield from super().price_tag(state, option, seat)
        if option.key == "defend":
            defender = state.get(Character, option.who)
            yield shock_price(fatigue_of(state, defender))
            yield from pooling_lost(state, defender)

    def _could_defend(self, state: State) -> list[Character]:
        targets: list[Character] = []
        for part in self.parts:
            target = state.maybe(Character, part.target) if part.meets_defense else None
            if target and can_defend(state, target) and SUCCESSES[self.level(state, part)]:
                targets += [target] if target.id not in self.undefended and target not in targets else []
        return targets

    def _players_among(self, state: State, defenders: list[Character]) -> list[Character]:
        """Those whom this roll waits for. The others only get a button."""
        if self.secret or state.get(Character, self.actor).playable:
            return []
        return [one for one in defenders if one.seat and state.on_stage(one)]

    def _awaits_defender(self, state: State) -> bool:
        for part in self.parts:
            # Finding out who could defend takes much longer.
            if (target := state.maybe(Character, part.target)) and target.seat:
                return bool(self._players_among(state, self._could_defend(state)))
        return False

    def _defense(self, state: State, defender: str) -> Defense:
        if not all(state.get(Character, one).shows_numbers_to(ONLOOKER) for one in (self.actor, defender)):
            return Defense.of(state, defender)
        known = self.seen_by(state, ONLOOKER).parts
        best = max(part.margin(state) for part in known if part.target == defender and part.meets_defense)
        return Defense.of(state, defender, best + self.card_bonus + bonus(self.die) + 1)

    def bonus_die_options(self, state: State, card: Destiny, held: int) -> Iterator[Option]:
        if len(hits := self._hits(state)) == 1:
            for count in range(1, held + 1):
                label = msg("torg-accept-with-dice", card=destiny_deck.title_of(card), count=count)
                yield Option(self.actor, f"card:bonus-die:{count}", label, final=True, primary=False)
        else:
            for place in hits:
                if self.added.count(_die_for(place)) < MOST_CARD_DICE:
                    label = joined(
                        (destiny_deck.card_label(card), self._hit_label(state, place, ONLOOKER)), " · "
                    )
                    yield Option(self.actor, f"card:{_die_for(place)}", label)

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.key == "defend":
            self._defense(turn.state, option.who).begin(turn, under=self)
            return self
        if option.key == "no-defense":
            passed = replace(self, undefended=(*self.undefended, option.who))
            return passed.answer(turn, Option(self.actor, "accept", final=True))
        if option.key == "accept":
            if self._awaits_defender(turn.state):
                return replace(self, accepted=True)
            if self._needs_its_roller(turn):
                return replace(self, accepted=True, handed_back=True)
        elif option.which.startswith(_DIE_FOR):
            _, played = destiny_deck.play_effect(turn, turn.state.get(Hero, self.actor), "bonus-die")
            return replace(self, added=(*self.added, option.which), played=(*self.played, played))
        following = super().answer(turn, option)
        for other in list(self._rest_of_group(turn.state)) if option.key == "accept-all" else ():
            OpenTest.answer(other, turn, Option(other.actor, "accept", final=True))
            turn.drop(other)
        return following

    def _has_bonus_dice(self, state: State) -> bool:
        plain = Option(self.actor, "accept")
        targets = {at: state.get(Character, self.parts[at].target or "") for at in self._hits(state)}
        return any(self._blow(state, at, plain).dice_against(state, one) for at, one in targets.items())

    def _needs_its_roller(self, turn: Turn) -> bool:
        """Whether settling it now would take real dice out of their owner's hands."""
        state, by_hand = turn.state, self.dice[-1].real
        if not (by_hand or turn.source.real) or not self._has_bonus_dice(state):
            return False
        owner = state.seat_of(self.actor)
        if not turn.seat.is_gm:
            return by_hand and not turn.seat.speaks_for(owner)
        # The GM may accept for a player. With one option left, it is a foe's defense that is settling it.
        after_a_foe = bool(self.answers) and state.seat_of(self.answers[-1][0]) is None
        return owner is not None and after_a_foe and not self.handed_back and len(self.listed(state)) == 1

    def conclude(self, turn: Turn, option: Option) -> None:
        state = turn.state
        actor = state.get(Character, self.actor)
        stake, troubles = self._stake_to_pass_on(turn, option), self._troubles(state) if self.uses else []
        levels = self._levels(state) if self.casts else ()
        for place, part in enumerate(self.parts):
            if (part.kind == "test" and not part.meets_defense) or part.has_lost_target(state):
                continue
            level, target = self.level(state, part), state.get(Character, part.target or "")
            if not SUCCESSES[level]:
                if part.meets_defense:
                    attack_missed(turn, target)
            elif part.kind in ("close", "ranged"):
                self._blow(state, place, option, level).land(turn, actor.id, target, stake)
            elif part.kind == "interaction":
                steps = min(2, SUCCESSES[level])
                turn.open(ConditionChoice(actor=actor.id, target=target.id, steps=steps, stake=stake))
                if level == "outstanding" and actor.playable and not target.playable:
                    turn.open(PlayersCall(actor=actor.id, target=target.id, stake=stake))
        for use, its_troubles in troubles:
            use.settle(turn, actor, its_troubles, self.mishap)
        self._end_action(turn, actor, bool(troubles) and any("unwieldy" in each for _, each in troubles))
        for cast in self.casts:
            cast.settle(turn, actor, self.parts, levels)

    def _levels(self, state: State) -> list[Level]:
        return [self.level(state, part) for part in self.parts]

    def _stake_to_pass_on(self, turn: Turn, option: Option) -> Stake | None:
        """Play the cards that come with accepting. Until a blow lands, what was spent has bought nothing."""
        if not (self.answers or self.uses or option.key.startswith("card:")):
            return None
        state, stake = turn.state, self.spent(turn.state)
        for _ in range(_bonus_dice_cards(option)):
            _, played = destiny_deck.play_effect(turn, state.get(Hero, self.actor), "bonus-die")
            stake = replace(stake, cards=(*stake.cards, played))
        spent = stake.possibilities or stake.cards or stake.fired
        return stake if spent and not replace(self, accepted=True).has_paid_off(state) else None

    def has_paid_off(self, state: State) -> bool:
        """A plain test's success stands once it is accepted, whatever becomes of the attacks beside it."""
        return self.accepted and any(part.kind == "test" for part in self.successes(state))

    def _end_action(self, turn: Turn, actor: Character, left_open: bool) -> None:
        if any(map(_IS_APPROVED, self.parts)) and isinstance(actor, Hero):
            on_attempt = options_of(turn.state).approved_draw == "on-attempt"
            if on_attempt or any(map(_IS_APPROVED, self.successes(turn.state))):
                earn_card(turn, actor)
        if self.strain:
            tell_numbers(turn, actor, "torg-takes", harm=msg("torg-shock", count=self.strain))
            take_shock(turn, actor, self.strain)
        end_turn(turn, actor, self.turn_of, tested=True)
        if self.all_out or left_open:
            # After the turn's end, so that it lasts until the next one is over.
            turn.add(actor, Character.vulnerable, 2)
            note_about(turn, actor, msg("torg-inflict-very-vulnerable"))

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        if option.key == "defend":
            return self._defense(state, option.who).odds(state, seat)
        if (chance := self.chance_for(state, option)) and chance.changes_only_damage:
            return self._given(chance).forecast(state, Option(self.actor, "accept", final=True), seat)
        if not option.final:
            return super().forecast(state, option, seat)
        if option.key == "accept-all" or self._awaits_defender(state) or not (hits := self._hits(state)):
            return None
        target = state.get(Character, self.parts[hits[0]].target or "")
        return self._blow(state, hits[0], option).forecast(state, seat, target)

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        if self.uses and state.get(Character, self.actor).shows_numbers_to(seat):
            troubles = [trouble for _, each in self._troubles(state) for trouble in each]
            yield from (msg(f"torg-trouble-{trouble}") for trouble in dict.fromkeys(troubles))
        for cast in self.casts if state.get(Character, self.actor).shows_numbers_to(seat) else ():
            yield from cast.remarks(self._levels(state))
        if self.casts:
            yield from dict.fromkeys(effects_in_store(state, self, seat))
        for lost in dict.fromkeys(part.target for part in self.parts if part.has_lost_target(state)):
            yield msg("torg-is-down", name=state.get(Character, lost or "").name_for(seat))
        for place in range(len(self.parts)) if self.added else ():
            if count := self.added.count(_die_for(place)):
                dice = joined((msg("torg-rule-bonus-die"), signed(count)), " ")
                yield msg("about", name=self._hit_label(state, place, seat), what=dice)

    def rules_used(self) -> Iterator[str]:
        yield from (_SLUGS.get(part.kind, part.kind) for part in self.parts)
        for part in self.parts:
            yield from (*part.rules, *(["cover"] if part.strike.cover else []))
        yield from ["bursts", "malfunction"] if any(use.jams_up_to for use in self.uses) else []
        for cast in self.casts:
            yield from cast.slugs()
        yield from ["combat-options"] if self.all_out else []
        yield from ["approved-action"] if any(part.approved for part in self.parts) else []
        yield from super().rules_used()

    def _hits(self, state: State) -> list[int]:
        """The places of the parts that are attacks, and succeed."""
        return [
            place
            for place, part in enumerate(self.parts)
            if part.kind in ("close", "ranged") and self.succeeds(state, part)
        ]

    def _hit_label(self, state: State, place: int, seat: Seat) -> Words:
        part = self.parts[place]
        target = state.get(Character, part.target or "").name_for(seat)
        known = state.knows(seat, state.get(Character, self.actor))
        return msg("torg-at", what=part.basis.label, target=target) if known else target

    def _blow(self, state: State, place: int, option: Option, level: Level | None = None) -> Blow:
        """What the hit at that place deals, if the roll is accepted with that option."""
        part, cards = self.parts[place], _bonus_dice_cards(option)
        cards += self.added.count(_die_for(place)) if self.added else 0
        level, cause = level or self.level(state, part), NO_CAUSE
        parties = state.get(Character, self.actor), state.get(Character, part.target or "")
        # A roll that was saved with no trait has its perks in its damage already.
        if part.basis.trait and (part.boons or has_rules(state, parties[0]) or has_rules(state, parties[1])):
            cause = _cause(self.actor, part, level, self.occasion)
        return Blow(part.damage, part.piercing, bonus_dice_for(level) + cards, part.strike, cause)

    def _rest_of_group(self, state: State) -> Iterator["ActionRoll"]:
        """The other rolls of a foe's group that only wait to be accepted."""
        rolls = state.all(OpenRoll)
        for roll in rolls if len(rolls) > 1 else ():
            if roll.action != self.action or roll.id == self.id or not isinstance(roll, ActionRoll):
                continue
            if roll.id not in map(_PARENT, rolls) and not roll._awaits_defender(state):
                yield roll


@by_identity
def _cause(attacker: str, part: Part, level: Level, occasion: tuple[str, ...]) -> Cause:
    boons = tuple([boon for boon in part.boons if boon.deed in ON_THE_HIT])
    tags = (*tags_of(part, occasion), *OUTCOME_TAGS[level])
    return Cause(attacker=attacker, tags=tags, using=part.basis.using, boons=boons)


def _die_for(place: int) -> str:
    return f"{_DIE_FOR}{place}"


def _bonus_dice_cards(option: Option) -> int:
    """How many a final answer plays, on the roll's only hit."""
    return int(option.key.rpartition(":")[2]) if option.key.startswith("card:") else 0
