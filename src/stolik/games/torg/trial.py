"""A test that stays open while its roller adds a Possibility and cards, and others chip in."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator
from typing import Any, ClassVar, Final, Self

from stolik.core import (
    Cost,
    Die,
    Forecast,
    OpenRoll,
    Option,
    Outcome,
    Piece,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    joined,
    msg,
    replace,
)
from stolik.games.torg import decks, steps
from stolik.games.torg.characters import Character, Hero, gain_possibilities, tell
from stolik.games.torg.forecasts import (
    LEVEL_OUTCOMES,
    Reading,
    Successes,
    Throw,
    action_total,
    certainly,
    foresee,
    success_counts,
)
from stolik.games.torg.parts import Part
from stolik.games.torg.records import Destiny, clock_of, options_of
from stolik.games.torg.steps import SUCCESSES, Level
from stolik.games.torg.turns import ActorsRoll
from stolik.games.torg.workings import OUTCOMES, bonus_term, die_working

CARD_BONUS: Final = 3
GLORY: Final = 60

_EXTRA_DICE = ("possibility", "hero-die", "drama-die")
_PLUSES = ("plus-any", "plus-body", "plus-mind", "plus-ally")


class Trial(ActorsRoll, omit_defaults=True):
    """`added` names what can be added only once. `plus` holds the cards that add to the total."""

    slugs: ClassVar[tuple[str, ...]] = ()
    is_action: ClassVar[bool] = False
    """Whether a card can have it tried again, or foil it."""
    can_mishap: ClassVar[bool] = True

    parts: tuple[Part, ...]
    up: bool = False
    favored: bool = False
    dice: tuple[Die, ...] = ()
    die: int = 0
    mishap: bool = False
    added: tuple[str, ...] = ()
    plus: tuple[Term, ...] = ()
    foiled: bool = False

    @abstractmethod
    def conclude(self, turn: Turn, option: Option) -> None:
        """Apply the result. The card is in the log already."""

    def begin(self, turn: Turn, under: OpenRoll | None = None) -> Self:
        actor = turn.state.get(Character, self.actor)
        if actor.up:
            turn.set(actor, Character.up, False)
        return turn.open(self._thrown(turn, actor), under=under)

    def prospect(self, state: State, seat: Seat) -> Forecast:
        """The odds before it is rolled."""
        throw = self._first_throw(self.up or state.get(Character, self.actor).up)
        return self._foresee(state, seat, throw, 0, fresh=True)

    @property
    def skilled(self) -> bool:
        for part in self.parts:  # noqa: SIM110 - every roll comes through here
            if not part.basis.skilled:
                return False
        return True

    @property
    def card_bonus(self) -> int:
        return CARD_BONUS * len(self.plus)

    def level(self, state: State, part: Part | None = None) -> Level:
        if self.mishap or self.foiled:
            return "mishap" if self.mishap else "failure"
        part = part or self.parts[0]
        return steps.judge_kindly(self.die, part.value + self.card_bonus - part.difficulty(state))

    def successes(self, state: State) -> list[Part]:
        return [part for part in self.parts if SUCCESSES[self.level(state, part)]]

    def result(self, state: State) -> Hashable:
        """What its forecasts predict: its level or, with several parts, how many of them succeed."""
        if len(self.parts) == 1:
            return self.level(state)
        return (
            "0"
            if self.mishap or self.foiled
            else Successes(edges=self.edges(state))(self.die, self.card_bonus)
        )

    def edges(self, state: State) -> tuple[int, ...]:
        return tuple(part.value - part.difficulty(state) for part in self.parts)

    def options(self, state: State) -> Iterator[Option]:
        actor = state.get(Character, self.actor)
        if actor.gone:
            return
        if not self.mishap and not self.foiled:
            if self.favored and not self.added and not self.plus:
                yield Option(actor.id, "reroll")
            if actor.possibilities and "possibility" not in self.added and not actor.disconnected:
                yield Option(actor.id, "possibility", cost=Cost(actor.id, Character.possibilities, 1))
        yield from self._card_options(state, actor)
        yield Option(actor.id, "accept", final=True)

    def _card_options(self, state: State, actor: Character) -> Iterator[Option]:
        real, in_rounds = options_of(state).real_cards, clock_of(state).round
        for hero in state.all(Hero):
            if not (hero.pool or real or (hero.hand and not in_rounds)):
                continue
            if hero is not actor and (hero.status != "standing" or not state.on_stage(hero)):
                continue
            if not in_rounds and (actor.playable or self._can_be_foiled(state)):
                # Whether the roll waits must not tell what a hand holds.
                yield Option(hero.id, "card", barred=True, chip_in=True)
            cards = decks.playable(state, hero)
            for card in {card.effect: card for card in reversed(cards)}.values():
                if hero is actor:
                    yield from self.own_card_options(state, card, sum(c.effect == card.effect for c in cards))
                elif self._takes_from_others(state, actor, card):
                    yield Option(hero.id, f"card:{card.effect}", decks.card_label(card), chip_in=True)

    def own_card_options(self, state: State, card: Destiny, held: int) -> Iterator[Option]:
        if self._takes_own(state, card):
            yield Option(self.actor, f"card:{card.effect}", decks.card_label(card))

    def _takes_own(self, state: State, card: Destiny) -> bool:
        if card.effect == "retry":
            return self.is_action and not self.successes(state)
        if self.mishap or card.effect in self.added:
            return False
        bodily = [part.basis.attribute in ("dexterity", "strength") for part in self.parts]
        return {
            "plus-any": True,
            "plus-body": all(bodily),
            "plus-mind": not any(bodily),
            "hero-die": True,
            "drama-die": True,
            "glory": self.die >= GLORY,
        }.get(card.effect, False)

    def _takes_from_others(self, state: State, actor: Character, card: Destiny) -> bool:
        if actor.playable:
            return card.effect == "plus-ally" and not self.mishap
        return card.effect == "foil" and self._can_be_foiled(state)

    def _can_be_foiled(self, state: State) -> bool:
        return self.is_action and bool(self.successes(state))

    def rule_against(self, state: State, verb: str) -> str:
        if verb not in ("possibility", "card", "reroll"):
            return ""
        if self.mishap:
            return "mishap"
        if verb == "possibility" and state.get(Character, self.actor).disconnected:
            return "disconnection"
        if verb == "card" and clock_of(state).card.heroes == "confused":
            return "conflict-line"
        return "destiny-effects" if verb == "card" and not clock_of(state).round else ""

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.final:
            turn.log(self)
            self.conclude(turn, option)
            return None
        if option.verb != "card":
            following = self._rerolled(turn) if option.key == "reroll" else self._with_die(turn, option.key)
        else:
            following = self._with_card(
                turn, decks.play_effect(turn, turn.state.get(Hero, option.who), option.which)
            )
            if option.which == "retry":
                return following
        turn.outcome(following.result(turn.state))
        return following

    def _first_throw(self, up: bool) -> Throw:
        return (
            (steps.die_total, self.skilled, up, False)
            if self.can_mishap
            else (steps.safe_die_total, self.skilled, up)
        )

    def _thrown(self, turn: Turn, actor: Character) -> Self:
        up = self.up or actor.up
        die, dice = turn.roll(*self._first_throw(up))
        favored, risk = self.favored, 0
        for part in self.parts:
            favored, risk = favored or part.basis.favored, max(risk, part.basis.risk)
        if dice[0].face <= risk and not actor.disconnected:
            turn.set(actor, Character.disconnected, True)
            tell(turn, actor, "torg-disconnects")
        thrown = replace(
            self, up=up, favored=favored, die=die, dice=dice, mishap=self.can_mishap and die == steps.MISHAP
        )
        turn.outcome(thrown.result(turn.state))
        return thrown

    def _rerolled(self, turn: Turn) -> Self:
        die, dice = turn.roll(steps.safe_die_total, self.skilled, self.up)
        dropped = tuple(replace(old, kept=False) for old in self.dice)
        return replace(self, die=die, dice=dropped + dice, added=("reroll",))

    def _with_die(self, turn: Turn, source: str) -> Self:
        more, dice = turn.roll(steps.possibility_die, self.skilled)
        return replace(self, die=self.die + more, dice=self.dice + dice, added=(*self.added, source))

    def _with_card(self, turn: Turn, card: Destiny) -> Self:
        match card.effect:
            case "hero-die" | "drama-die":
                return self._with_die(turn, card.effect)
            case "foil":
                return replace(self, foiled=True)
            case "retry":
                dropped = tuple(replace(old, kept=False) for old in self.dice)
                again = replace(self, added=(), plus=())._thrown(turn, turn.state.get(Character, self.actor))
                return replace(again, dice=dropped + again.dice)
            case "glory":
                for hero in decks.party(turn.state):
                    gain_possibilities(turn, hero, 1)
                    decks.draw(turn, hero)
                return replace(self, added=(*self.added, "glory"))
        return replace(self, plus=(*self.plus, Term(decks.title_of(card), CARD_BONUS)))

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        what = option.which or option.key
        if what in _EXTRA_DICE:
            return self._foresee(state, seat, (steps.possibility_die, self.skilled), self.die)
        if what in _PLUSES:
            return self._foresee(state, seat, (), self.die, CARD_BONUS)
        if what == "reroll":
            return self._foresee(state, seat, (steps.safe_die_total, self.skilled, self.up), 0)
        if what == "retry":
            return replace(self, plus=()).prospect(state, seat)
        if what == "foil":
            outcomes = LEVEL_OUTCOMES if len(self.parts) == 1 else success_counts(len(self.parts))
            return Forecast(certainly, (replace(self, foiled=True).result(state),), outcomes)
        return None

    def _foresee(
        self, state: State, seat: Seat, throw: Throw, earlier: int, plus: int = 0, *, fresh: bool = False
    ) -> Forecast:
        read, number, outcomes = self.reading(state, seat, fresh)
        return Forecast(foresee, (throw, earlier, read, number + plus), outcomes)

    def reading(self, state: State, seat: Seat, fresh: bool) -> tuple[Reading, int, tuple[Outcome, ...]]:
        """How that seat can read a die total: as a level or a count of successes, or only as a total."""
        part = self.parts[0]
        if not state.get(Character, self.actor).shows_numbers_to(seat):
            return action_total, self.card_bonus, ()
        value = part.value + self.card_bonus
        if not seat.is_gm and not all(each.shows_difficulty_to(state, seat) for each in self.parts):
            return action_total, value, ()
        if len(self.parts) > 1:
            read = Successes(edges=self.edges(state), can_mishap=fresh)
            return read, self.card_bonus, success_counts(len(self.parts))
        return steps.judge if fresh else steps.judge_kindly, value - part.difficulty(state), LEVEL_OUTCOMES

    def title(self, state: State, seat: Seat) -> Words:
        actor = state.get(Character, self.actor)
        deeds: dict[Words, dict[Any, None]] = {}
        for part in self.parts:
            label = part.basis.label if state.knows(seat, actor) else msg("torg-test")
            target = state.maybe(Piece, part.target)
            deeds.setdefault(label, {}).update({target.name_for(seat): None} if target else {})
        what = [
            msg("torg-at", what=label, target=joined(names)) if names else label
            for label, names in deeds.items()
        ]
        return msg("about", name=actor.name_for(seat), what=joined(what, " + "))

    def report(self, state: State, seat: Seat) -> Report:
        workings = [self.working(state, part, seat) for part in self.parts]
        return Report(
            title=self.title(state, seat),
            workings=(die_working(self.dice, self.die), *workings),
            lines=tuple(self.remarks(state, seat)),
            rules=tuple(dict.fromkeys(self.rules_used())),
        )

    def working(self, state: State, part: Part, seat: Seat) -> Working:
        known = state.get(Character, self.actor).shows_numbers_to(seat)
        own, *modifiers = (*part.basis.terms, *part.more) if known else (Term(msg("torg-value"), None),)
        target = state.maybe(Piece, part.target)
        title = target.name_for(seat) if target else part.basis.label if known else ""
        return Working(
            title=title if len(self.parts) > 1 else "",
            terms=(own, bonus_term(self.die), *modifiers, *self.plus),
            total=action_total(self.die, part.value + self.card_bonus) if known else None,
            against=Term(
                part.against, part.difficulty(state) if part.shows_difficulty_to(state, seat) else None
            ),
            outcome=OUTCOMES[self.level(state, part)],
        )

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        extras = [msg("torg-condition-up")] if self.up and not self.mishap else []
        extras += [msg(f"torg-added-{source}") for source in self.added if source in _EXTRA_DICE]
        if extras:
            yield msg("torg-extra-dice", sources=joined(extras))
        if not self.skilled and state.get(Character, self.actor).shows_numbers_to(seat):
            yield msg("torg-unskilled")
        if self.foiled:
            yield msg("torg-foiled")

    def rules_used(self) -> Iterator[str]:
        yield from self.slugs
        used = {
            "mishap": self.mishap,
            "exploding-die": any(die.face in (10, 20) for die in self.dice),
            "unskilled": not self.skilled,
            "up": self.up,
            "favored": self.favored,
            "possibility": "possibility" in self.added,
            "destiny-effects": self.plus
            or self.foiled
            or "hero-die" in self.added
            or "drama-die" in self.added,
            "multi": len(self.parts) > 1,
            "disconnection": any(part.basis.risk for part in self.parts),
        }
        yield from (slug for slug, applies in used.items() if applies)
        yield "bonus-chart"
