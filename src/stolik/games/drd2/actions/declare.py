"""The command that declares an action, and the GM's calls on it: obvious, impossible, a bonus and so on."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta

from stolik.core import (
    Command,
    Data,
    Forbidden,
    Forecast,
    Id,
    Label,
    Modifier,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    remembered,
    replace,
)
from stolik.games.drd2.actions.attempt import (
    attempt_price,
    by_name,
    check_means,
    knower,
    lay_out,
    pay_and_roll,
    without_extras,
)
from stolik.games.drd2.actions.clash import Action, action_occasion, forecast_action, launch, note_impossible
from stolik.games.drd2.actions.kept_plans import kept_plan
from stolik.games.drd2.actions.many_targets import rozsahle_for, with_unlike_targets
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.presence import active_character, check_target
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.counter_actions import Opening
from stolik.games.drd2.conflict.hidden_foes import acts_unseen
from stolik.games.drd2.conflict.turns import check_turn
from stolik.games.drd2.magic.control import check_not_controlled
from stolik.games.drd2.magic.sigils import Sigil, check_sigil
from stolik.games.drd2.records import Options
from stolik.games.drd2.terms import Ids, Small


class GmCalls(Data, omit_defaults=True, cache_hash=True):
    """The GM's calls on an action. A player may give `difficulty`, and `nepresne`, which replaces přesně.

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
        if not seat.is_gm and self != GmCalls(difficulty=self.difficulty, nepresne=self.nepresne):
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
        intent: str = "",
        ambush: bool = False,
    ) -> ContestSide:
        """Without `knowing`, it leaves out what the seat cannot know, such as a masked target's weakness."""
        side = _laid_out(state, actor, tuple(targets), self, how, seat, knowing, sigil, intent, ambush)
        return check_means(state, actor, side, how)

    def offer(self, turn: Turn, side: ContestSide, *, aimed: bool, of: Words = "") -> None:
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


@kept_plan
def _laid_out(
    state: State,
    actor: Character,
    targets: tuple[Character, ...],
    calls: GmCalls,
    how: Approach,
    seat: Seat,
    knowing: bool,
    sigil: str | None,
    intent: str,
    ambush: bool,
) -> ContestSide:
    way = how.way_of(actor)
    check_not_controlled(state, actor, () if way.helpful else targets)
    seen = tuple([each for each in targets if each.shows_numbers_to(seat)])
    in_sight = len(seen) == len(targets)
    vulnerable, invulnerable = vulnerability(actor, way, targets if knowing or in_sight else [])
    given = Circumstances(
        difficulty=calls.difficulty,
        bonus=calls.bonus,
        vulnerable=vulnerable if calls.vulnerable is None else calls.vulnerable,
        invulnerable=invulnerable if calls.invulnerable is None else calls.invulnerable,
        maneuvers=rozsahle_for(way, targets),
        sigil=sigil,
        opponents=targets if knowing else seen,
        occasion=action_occasion(targets, intent, ambush=ambush),
    )
    # Přesně is dropped, not refused, when it is the GM or a secret that rules it out.
    if calls.nepresne or (given.invulnerable and (calls.invulnerable or not in_sight)):
        how = replace(how, presne=False)
    if calls.nepresne:
        how = replace(how, penalties=(*how.penalties, "nepresne"))
    side = lay_out(state, actor, way, how, given, None if knowing else seat)
    return with_unlike_targets(state, side, targets) if knowing and len(targets) > 1 else side


_OPENINGS = {reach: Opening(reach=reach) for reach in (-1, 0, 1)}
_CALLS = attrgetter(*GmCalls.__struct_fields__)


@lru_cache(maxsize=64)
def _calls(*values: Any) -> GmCalls:
    return GmCalls(**dict(zip(GmCalls.__struct_fields__, values, strict=True)))


class ActionCommand(Command):
    """A command that carries `GmCalls` as fields of its own, which is what Amend can change."""

    repeatable: ClassVar[bool] = True

    difficulty: Small = 0
    bonus: Modifier | None = None
    nepresne: bool = False
    vulnerable: bool | None = None
    invulnerable: bool | None = None
    reach: Annotated[int, Meta(ge=-1, le=1)] = 0
    obvious: bool = False
    impossible: bool = False

    @property
    def calls(self) -> GmCalls:
        return _calls(*_CALLS(self))


class Act(ActionCommand, cache_hash=True):
    """Try something. Several `targets` make it rozsáhle. What `follows` from another action takes no turn.

    A lasting spell may have its caster as a target, and with no target it asks who bears it.
    With `money`, the GM lets groše pay for exhaustion.
    """

    actor: Id
    how: Approach = Approach()
    targets: Ids = ()
    intent: Label = ""
    follows: bool = False
    sigil: Id | None = None
    money: bool = False

    def check(self, state: State, seat: Seat) -> None:
        actor = active_character(state, self.actor, seat)
        self.calls.check(seat)
        if self.money and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))
        if self.sigil is not None:
            check_sigil(state, seat, self.sigil, actor, self.targets, self.how.way_of(actor))
        check_turn(state, seat, actor, takes_turn=self._takes_turn)
        _foreseen(state, self, seat)

    def can_be_made(self, state: State, seat: Seat) -> bool:
        """The last of its checks, for a sender who knows that the actor may act."""
        try:
            _foreseen(state, self, seat)
        except Refusal:
            return False
        return True

    def run(self, turn: Turn) -> None:
        state = turn.state
        as_foreseen = turn.seat == knower(turn) and len(self.targets) < 2
        side = (
            _foreseen(state, self, turn.seat) if as_foreseen else self._plan(state, turn.seat, knowing=True)
        )
        if not turn.quiet:
            self.calls.offer(turn, side, aimed=bool(self.targets))
            turn.amendable("money", msg("drd2-money-is-taken"), self.money)
        action = self._action(side)
        if self.impossible:
            note_impossible(turn, action)
            return
        turn.note(lambda seat: action.title(state, seat))
        if self.sigil is not None:
            turn.set(state.get(Sigil, self.sigil), Sigil.disturbed, False)
        rolling = not (self.obvious or action.is_unseen(state))
        side, story = pay_and_roll(turn, side, self.how, acted=self._takes_turn, rolling=rolling)
        action = replace(action, actor=side, story=story)
        if rolling:
            turn.outcome(lambda: None if action.declared(state).pending else action.tested.key)
        launch(turn, action)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        action = self._action(_foreseen(state, self, seat))
        if self.obvious or self.impossible or action.is_unseen(state):
            return None
        return forecast_action(state, action, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        if self.impossible:
            return ()
        return attempt_price(state, _foreseen(state, self, seat), self.how)

    def with_names(self, state: State) -> Self:
        return replace(self, how=by_name(state, self.actor, self.how))

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.actor) is None:
            return None
        return replace(self, how=without_extras(state, self.actor, self.how))

    @property
    def _takes_turn(self) -> bool:
        return not self.follows and self.sigil is None

    def _action(self, side: ContestSide) -> Action:
        unaimed = not self.targets and side.way.needs_bearer
        return Action(
            stage="counters",
            actor=side,
            targets=tuple(dict.fromkeys(self.targets)),
            intent=self.intent.strip(),
            opening=_OPENINGS[self.reach],
            money=self.money,
            aiming=unaimed and self.sigil is None,
            on_thing=unaimed and self.sigil is not None,
            unresisted=msg("drd2-obvious") if self.obvious else "",
        )

    def _plan(self, state: State, seat: Seat, *, knowing: bool) -> ContestSide:
        actor, how = state.get(Character, self.actor), self.how
        targets = [state.target(Character, target, seat) for target in dict.fromkeys(self.targets)]
        for target in targets:
            check_target(target, "clash")
        if actor.id in self.targets and not how.way_of(actor).needs_bearer:
            raise Refusal(msg("drd2-error-target"), rule="clash")

        def planned(how: Approach) -> ContestSide:
            return self.calls.plan(
                state, actor, how, targets, seat, knowing=knowing, sigil=self.sigil, intent=self.intent
            )

        if how.presne and (actor.hidden or how.way_of(actor).spell):
            # One who rolls no dice has no use for it.
            plain = planned(replace(how, presne=False))
            if acts_unseen(state, actor, plain, self.targets):
                return plain
        return planned(how)


@remembered
def _foreseen(state: State, act: Act, seat: Seat) -> ContestSide:
    """A button's check, price and odds all ask for it."""
    return act._plan(state, seat, knowing=False)
