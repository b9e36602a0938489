"""A test as it lies on the table: its dice, its levels and its report."""

from collections.abc import Hashable, Iterator
from typing import ClassVar, Self

from stolik.core import (
    Die,
    Forecast,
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
    replace,
    shown_to,
)
from stolik.games.torg.abilities.asking import Held, line_about
from stolik.games.torg.cards.destiny_deck import Played
from stolik.games.torg.cards.destiny_on_tests import CARD_DICE
from stolik.games.torg.characters.character import Character
from stolik.games.torg.combat.turns import ActorsRoll
from stolik.games.torg.skill_tests.action_total import Part, action_total
from stolik.games.torg.skill_tests.charts import (
    OUTCOMES,
    SUCCESSES,
    Level,
    bonus_term,
    level_or_mishap,
    success_level,
)
from stolik.games.torg.skill_tests.dice import (
    DiceCall,
    die_working,
)
from stolik.games.torg.skill_tests.odds import (
    LEVEL_OUTCOMES,
    Reading,
    Successes,
    read_roll,
    success_counts,
)

EXTRA_DICE = ("possibility", *CARD_DICE)


class RolledTest(ActorsRoll, omit_defaults=True):
    """A test's dice and terms, with the levels that they come to and the card that shows them.

    `added` names the dice and effects that it has had. `plus` holds the cards that add to the total.
    `played`, `used_up` and `disconnected` are what cancelling it puts right.
    It is `ruled` if abilities are in its parts. `reminders` and `why` are for its card and its Why.
    """

    slugs: ClassVar[tuple[str, ...]] = ()
    title_id: ClassVar[str] = ""
    """The message that names it, if its parts do not."""
    is_action: ClassVar[bool] = False
    """Whether a card can have it tried again, or foil it."""
    can_mishap: ClassVar[bool] = True
    occasion: ClassVar[tuple[str, ...]] = ()
    """The tags by which rules know this kind of test."""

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
    ruled: bool = False
    reminders: tuple[Words, ...] = ()
    why: tuple[Words, ...] = ()
    held: Held | None = None

    @property
    def skilled(self) -> bool:
        for part in self.parts:  # noqa: SIM110 - every roll comes through here
            if not part.basis.skilled:
                return False
        return True

    @property
    def card_bonus(self) -> int:
        return sum([term.value or 0 for term in self.plus]) if self.plus else 0

    def level(self, state: State, part: Part | None = None) -> Level:
        if self.mishap or self.foiled:
            return "mishap" if self.mishap else "failure"
        margin = (part or self.parts[0]).margin(state)
        return success_level(self.die, margin + self.card_bonus if self.plus else margin)

    def verdict(self, state: State, part: Part) -> Level:
        """The level by which rules judge that part."""
        return self.level(state, part)

    def seen_by(self, state: State, seat: Seat) -> Self:
        if seat.is_gm or not self.ruled:
            return self
        parts = tuple([part.seen_by(state, seat) for part in self.parts])
        return self if parts == self.parts else replace(self, parts=parts)

    def successes(self, state: State) -> list[Part]:
        return [part for part in self.parts if self.succeeds(state, part)]

    def succeeds(self, state: State, part: Part) -> bool:
        return SUCCESSES[self.level(state, part)] > 0

    def result(self, state: State) -> Hashable:
        """What its forecasts predict: its level or, with several parts, how many of them succeed."""
        if len(self.parts) == 1:
            return self.level(state)
        if self.mishap or self.foiled:
            return "0"
        return Successes(margins=self.margins(state))(self.die, self.card_bonus)

    def margins(self, state: State) -> tuple[int, ...]:
        return tuple(part.margin(state) for part in self.parts)

    def reading(self, state: State, seat: Seat, fresh: bool) -> tuple[Reading, int, tuple[Outcome, ...]]:
        """How that seat can read a die total: as a level or a count of successes, or only as a total."""
        part = self.parts[0]
        if not state.get(Character, self.actor).shows_numbers_to(seat):
            return action_total, self.card_bonus, ()
        value = part.value + self.card_bonus
        if not seat.is_gm and not all(each.shows_difficulty_to(state, seat) for each in self.parts):
            return action_total, value, ()
        if len(self.parts) > 1:
            read = Successes(margins=self.margins(state), can_mishap=fresh)
            return read, self.card_bonus, success_counts(len(self.parts))
        return (
            level_or_mishap if fresh else success_level,
            part.margin(state) + self.card_bonus,
            LEVEL_OUTCOMES,
        )

    def foreseen(
        self, state: State, seat: Seat, call: DiceCall, earlier: int, plus: int = 0, *, fresh: bool = False
    ) -> Forecast:
        read, number, outcomes = self.seen_by(state, seat).reading(state, seat, fresh)
        return Forecast(read_roll, (call, earlier, read, number + plus), outcomes)

    def title(self, state: State, seat: Seat) -> Words:
        actor = state.get(Character, self.actor)
        if self.title_id:
            return msg(self.title_id, name=actor.name_for(seat))
        targets: dict[Words, dict[Words, None]] = {}
        for part in self.parts:
            label = part.basis.label if state.knows(seat, actor) else msg("torg-test")
            target = state.maybe(Piece, part.target)
            targets.setdefault(label, {}).update({target.name_for(seat): None} if target else {})
        what = [
            msg("torg-at", what=label, target=joined(names)) if names else label
            for label, names in targets.items()
        ]
        return msg("about", name=actor.name_for(seat), what=joined(what, " + "))

    def report(self, state: State, seat: Seat) -> Report:
        workings = [self.working(state, part, seat) for part in self.parts]
        if (seen := self.seen_by(state, seat)) is not self:
            known = [seen.working(state, part, seat) for part in seen.parts]
            workings = [replace(a, outcome=b.outcome) for a, b in zip(known, workings, strict=True)]
        return Report(
            title=self.title(state, seat),
            workings=(die_working(self.dice, self.die), *workings),
            lines=tuple(self.remarks(state, seat)),
            rules=tuple(dict.fromkeys(seen.rules_used())),
            why=shown_to(state, seat, self.why) if self.why else (),
        )

    def working(self, state: State, part: Part, seat: Seat) -> Working:
        known = state.get(Character, self.actor).shows_numbers_to(seat)
        own, *modifiers = (*part.basis.terms, *part.more) if known else (Term(msg("torg-value"), None),)
        target = state.maybe(Piece, part.target)
        title = target.name_for(seat) if target else part.basis.label if known else ""
        dn = part.difficulty(state) if part.shows_difficulty_to(state, seat) else None
        return Working(
            title=title if len(self.parts) > 1 else "",
            terms=(own, bonus_term(self.die), *modifiers, *self.plus),
            total=action_total(self.die, part.value + self.card_bonus) if known else None,
            against=Term(part.against, dn),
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
        if self.ruled or self.reminders:
            repelled = [boon for part in self.parts for boon in part.boons if boon.deed == "repel"]
            lines = [*[line_about(boon.label, msg("torg-repelled")) for boon in repelled], *self.reminders]
            yield from shown_to(state, seat, dict.fromkeys(lines))

    def rules_used(self) -> Iterator[str]:
        yield from self.slugs
        used = {
            "mishap": self.mishap,
            "exploding-die": any(die.face in (10, 20) for die in self.dice),
            "unskilled": not self.skilled,
            "up": self.up,
            "favored": self.favored,
            "possibility": "possibility" in self.added,
            "destiny-effects": self.plus or self.foiled or set(CARD_DICE) & set(self.added),
            "multi": len(self.parts) > 1,
            "disconnection": any(part.basis.risk for part in self.parts),
        }
        yield from (slug for slug, applies in used.items() if applies)
        yield "bonus-chart"
