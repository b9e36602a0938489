"""A test as it stands: its die total, the level of each part, and its card."""

from collections.abc import Hashable, Iterator
from typing import Any, ClassVar, Final

from stolik.core import (
    Die,
    Outcome,
    Piece,
    Report,
    Seat,
    State,
    Term,
    Words,
    Working,
    joined,
    msg,
)
from stolik.games.torg import steps
from stolik.games.torg.characters import Character
from stolik.games.torg.decks import Played
from stolik.games.torg.forecasts import (
    LEVEL_OUTCOMES,
    Reading,
    Successes,
    action_total,
    success_counts,
)
from stolik.games.torg.parts import Part
from stolik.games.torg.steps import SUCCESSES, Level
from stolik.games.torg.turns import ActorsRoll
from stolik.games.torg.workings import OUTCOMES, bonus_term, die_working

CARD_BONUS: Final = 3

EXTRA_DICE = ("possibility", "hero-die", "drama-die")


class Tally(ActorsRoll, omit_defaults=True):
    """`added` names the dice and effects that it has had. `plus` holds the cards that add to the total.

    The fields from `played` on are what cancelling it puts right.
    """

    slugs: ClassVar[tuple[str, ...]] = ()

    parts: tuple[Part, ...]
    up: bool = False
    favored: bool = False
    dice: tuple[Die, ...] = ()
    die: int = 0
    mishap: bool = False
    added: tuple[str, ...] = ()
    plus: tuple[Term, ...] = ()
    foiled: bool = False
    played: tuple[Played, ...] = ()
    used_up: bool = False
    disconnected: bool = False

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
        extras += [msg(f"torg-added-{source}") for source in self.added if source in EXTRA_DICE]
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
