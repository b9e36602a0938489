"""Foes of one group, who attack in one step."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Final, Self

from stolik.core import (
    GM_SEAT,
    BadInput,
    Forecast,
    GmCommand,
    Id,
    Key,
    Label,
    Modifier,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    msg,
    replace,
)
from stolik.games.torg.arms.circumstances import ORDINARY, Grade, circumstances_of, laid_flat
from stolik.games.torg.arms.house_numbers import Gain, Penalty
from stolik.games.torg.arms.plain_attack import plain_attack
from stolik.games.torg.arms.readying import Readying
from stolik.games.torg.characters.character import Character, Hero, Threat, tell
from stolik.games.torg.characters.lookup import LineName, check_usable, place_of
from stolik.games.torg.combat.action_plan import Action, Targets
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.attacks import attacks_of, check_targets
from stolik.games.torg.combat.turns import has_action
from stolik.games.torg.records import Zone, clock_of, zone_of

_OF_THE_WEAPON: Final[dict[str, Any]] = {
    "all_out": False,
    "band": 0,
    "burst": 0,
    "called_shot": 0,
    "vital": False,
    "bare": False,
}


def group_of(state: State, leader: Threat) -> list[Threat]:
    """Those of its group who can act now."""
    return [
        mook
        for mook in state.present(Threat)
        if mook.group == leader.group
        and (leader.group or mook is leader)
        and mook.hidden == leader.hidden
        and has_action(state, mook)
    ]


def spread_targets(state: State) -> tuple[str, ...]:
    """The heroes whom a group's attacks go round. Each round it starts with the next one."""
    heroes = [hero.id for hero in state.present(Hero) if hero.status == "standing"]
    first = clock_of(state).round % len(heroes) if heroes else 0
    return (*heroes[first:], *heroes[:first])


class GroupAttack(GmCommand):
    """A foe's whole group attacks, spread over the targets or all the heroes.

    `using` and `named` pick a line of that foe's sheet. Without it, each uses its own main attack.
    One whose weapon is empty or jammed sees to that instead. The other fields are as in an `Attack`.
    """

    repeatable: ClassVar[bool] = True

    actor: Id
    targets: Targets = ()
    modifier: Modifier = 0
    using: Key | None = None
    named: LineName = None
    reason: Label = ""
    up: bool = False
    favored: bool = False
    all_out: bool = False
    cover: Gain = 0
    concealment: Penalty = 0
    darkness: Penalty | None = None
    band: Grade = 0
    called_shot: Penalty = 0
    vital: bool = False
    bare: bool = False
    burst: Grade = 0

    def with_names(self, state: State) -> Self:
        return replace(self, named=self._line(state).named) if self.using else self

    def as_repeated(self, state: State) -> Self | None:
        targets = [state.maybe(Character, target) for target in self.targets]
        return (
            replace(self, all_out=False) if all(one and one.status == "standing" for one in targets) else None
        )

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        """What each of them pays."""
        yield from self._first(state).price_tag(state, seat)

    def check(self, state: State, seat: Seat) -> None:
        group = group_of(state, state.actor(Threat, self.actor, seat))
        if not group:
            raise Refusal(msg("torg-group-is-done"), rule="threats")
        if not self._targets(state):
            raise Refusal(msg("torg-needs-target"))
        for mook in group if self.targets else ():
            check_targets(state, seat, mook, self.targets)
        if self.using:
            leader = state.get(Threat, self.actor)
            line = self._line(state)
            if line.kind(check_usable(leader, line.using, zone_of(state))) == "test":
                raise BadInput(msg("torg-takes-no-target"))
        if self.all_out or circumstances_of(self) != ORDINARY:
            self._check_picks(state, seat)

    def _check_picks(self, state: State, seat: Seat) -> None:
        """At least one of those who attack must be able to do it as asked."""
        asked = [self._as_asked(move) for move in self._plain(state) if isinstance(move, Attack)]
        if asked and not any(attack.allowed(state, seat) for attack in asked):
            asked[0].check(state, seat)

    def run(self, turn: Turn) -> None:
        if not turn.quiet:
            turn.amendable("modifier", msg("torg-modifier"), self.modifier, -20, 20)
            turn.amendable("cover", msg("torg-rule-cover"), self.cover, 0, 20)
            turn.amendable("concealment", msg("torg-rule-concealment"), self.concealment, -20, 0)
            tell(turn, turn.state.get(Threat, self.actor), "torg-group-attacks")
        for move in self._attacks(turn.state):
            if isinstance(move, Attack):
                test, ruled = move.ready(turn.state)
                test.begin(turn, None, ruled)
            else:
                move.run(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        return self._first(state).forecast(state, seat)

    def _first(self, state: State) -> Attack | Readying:
        """The first attack, if anybody makes one."""
        moves = self._attacks(state)
        return next((move for move in moves if isinstance(move, Attack)), moves[0])

    def _targets(self, state: State) -> Sequence[str]:
        return self.targets or spread_targets(state)

    def _line(self, state: State) -> Action:
        leader = state.get(Threat, self.actor)
        return Action(using=self.using or "", named=self.named).located(leader).with_name(leader)

    def _using(self, state: State, mook: Threat, zone: Zone) -> str | None:
        if self.using:
            line = self._line(state)
            if (same := place_of(mook, line.using, line.named)) in dict(attacks_of(mook, zone)):
                return same
        return None

    def _attacks(self, state: State) -> list[Attack | Readying]:
        moves = self._plain(state)
        if self == GroupAttack(actor=self.actor, targets=self.targets, using=self.using, named=self.named):
            return moves
        return [self._fitted(state, move) if isinstance(move, Attack) else move for move in moves]

    def _as_asked(self, attack: Attack) -> Attack:
        manner = {"reason": self.reason, "up": self.up, "favored": self.favored, "all_out": self.all_out}
        return replace(attack, **manner, **laid_flat(self))

    def _fitted(self, state: State, plain: Attack) -> Attack:
        """Without each thing that was asked for and that this one's weapon cannot do."""
        attack = replace(self._as_asked(plain), **_OF_THE_WEAPON)
        for field in _OF_THE_WEAPON:
            if getattr(self, field) and (more := replace(attack, **{field: getattr(self, field)})).allowed(
                state, GM_SEAT
            ):
                attack = more
        return attack

    def _plain(self, state: State) -> list[Attack | Readying]:
        targets, zone = self._targets(state), zone_of(state)
        return [
            plain_attack(
                state, mook, targets[index % len(targets)], self._using(state, mook, zone), self.modifier
            )
            for index, mook in enumerate(group_of(state, state.get(Threat, self.actor)))
        ]
