"""What the GM may say of an action, before it or by amending it, and the plan that follows."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from stolik.core import Command, Data, Forbidden, Modifier, Refusal, Seat, State, Turn, Words, msg, replace
from stolik.games.drd2.attempts import Circumstances, exposure, plan, way_for, with_unlike_targets
from stolik.games.drd2.records import Character, Options
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.terms import Small


class Calls(Data, omit_defaults=True):
    """All but `difficulty` and `nepresne` are the GM's alone. `nepresne` takes the place of přesně.

    `reach` says who is better placed when the weapons are equally long: 1 the actor, −1 the defender.
    """

    difficulty: int = 0
    bonus: int | None = None
    nepresne: bool = False
    vulnerable: bool | None = None
    invulnerable: bool | None = None
    reach: int = 0
    obvious: bool = False
    impossible: bool = False

    def check(self, seat: Seat) -> None:
        if not seat.is_gm and self != Calls(difficulty=self.difficulty, nepresne=self.nepresne):
            raise Forbidden(msg("error-gm-only"))

    def plan(
        self,
        state: State,
        actor: Character,
        how: Approach,
        targets: Sequence[Character],
        seat: Seat,
        *,
        knowing: bool,
        sigil: str | None = None,
    ) -> Side:
        """Without `knowing`, what a target that is masked from the seat is vulnerable to is left out."""
        way = way_for(actor, how)
        if len(targets) > 1 and way.spell and not way.spell.many:
            raise Refusal(msg("drd2-error-one-target"), rule="magic")
        in_sight = all(target.shows_numbers_to(seat) for target in targets)
        vulnerable, invulnerable = exposure(actor, way, targets if knowing or in_sight else [])
        given = Circumstances(
            difficulty=self.difficulty,
            bonus=self.bonus,
            vulnerable=vulnerable if self.vulnerable is None else self.vulnerable,
            invulnerable=invulnerable if self.invulnerable is None else self.invulnerable,
            maneuvers=("rozsahle",) if len(targets) > 1 else (),
            sigil=sigil,
        )
        # Přesně is dropped, not refused, when it is the GM or a secret that rules it out.
        if self.nepresne or (given.invulnerable and (self.invulnerable or not in_sight)):
            how = replace(how, presne=False)
        if self.nepresne:
            how = replace(how, penalties=(*how.penalties, "nepresne"))
        side = plan(state, actor, way, how, given)
        return with_unlike_targets(state, side, targets) if knowing and len(targets) > 1 else side

    def offer(self, turn: Turn, side: Side, *, aimed: bool, of: Words = "") -> None:
        """Let the GM amend them. `of` names the roll that they bear on, where an action has several."""

        def term(field: str, label: Words, value: int, low: int = 0, high: int = 1) -> None:
            turn.amendable(field, msg("about", name=of, what=label) if of else label, value, low, high)

        term("bonus", msg("drd2-bonus"), side.way.bonus, -9, 9)
        term("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        term("nepresne", msg("drd2-word-nepresne"), self.nepresne)
        term("obvious", msg("drd2-obvious"), self.obvious)
        term("impossible", msg("drd2-impossible"), self.impossible)
        if aimed:
            term("vulnerable", msg("drd2-vulnerable"), side.exploits)
            term("invulnerable", msg("drd2-invulnerable"), msg("drd2-invulnerable") in side.remarks)
            if turn.state.one(Options).weapon_length == "yes":
                term("reach", msg("drd2-reach"), self.reach, -1, 1)


class WithCalls(Command):
    """A command that carries `Calls` as fields of its own, which is what Amend can change."""

    difficulty: Small = 0
    bonus: Modifier | None = None
    nepresne: bool = False
    vulnerable: bool | None = None
    invulnerable: bool | None = None
    reach: Annotated[int, Meta(ge=-1, le=1)] = 0
    obvious: bool = False
    impossible: bool = False

    @property
    def calls(self) -> Calls:
        return Calls(**{name: getattr(self, name) for name in Calls.__struct_fields__})
