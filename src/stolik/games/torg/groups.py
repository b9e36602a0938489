"""Foes of one group, who attack in one step."""

from collections.abc import Sequence
from typing import ClassVar

from stolik.core import (
    Forecast,
    GmCommand,
    Id,
    Modifier,
    Refusal,
    Seat,
    State,
    Turn,
    msg,
)
from stolik.games.torg.actions import Attack
from stolik.games.torg.characters import Hero, Threat, tell
from stolik.games.torg.deeds import Targets, attacks_of, check_targets
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.turns import action_unspent


def group_of(state: State, leader: Threat) -> list[Threat]:
    """Those of its group who can act now."""
    clock = clock_of(state)
    return [
        mook
        for mook in state.all(Threat)
        if mook.group == leader.group
        and (leader.group or mook is leader)
        and mook.hidden == leader.hidden
        and (action_unspent(state, mook, clock) if clock.round else mook.status == "standing")
        and state.on_stage(mook)
    ]


class GroupAttack(GmCommand):
    """A foe's whole group attacks with its first weapons, spread over the targets or all the heroes."""

    repeatable: ClassVar[bool] = True

    actor: Id
    targets: Targets = ()
    modifier: Modifier = 0

    def check(self, state: State, seat: Seat) -> None:
        group = group_of(state, state.actor(Threat, self.actor, seat))
        if not group:
            raise Refusal(msg("torg-group-is-done"), rule="threats")
        if not self._targets(state):
            raise Refusal(msg("torg-needs-target"))
        for mook in group if self.targets else ():
            check_targets(state, seat, mook, self.targets)

    def run(self, turn: Turn) -> None:
        turn.amendable("modifier", msg("torg-modifier"), self.modifier, -20, 20)
        tell(turn, turn.state.get(Threat, self.actor), "torg-group-attacks")
        for attack in self._attacks(turn.state):
            attack.trial(turn.state).begin(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self._attacks(state)[0].forecast(state, seat)

    def _targets(self, state: State) -> Sequence[str]:
        return self.targets or [hero.id for hero in state.present(Hero) if hero.status == "standing"]

    def _attacks(self, state: State) -> list[Attack]:
        targets, zone, shift = (
            self._targets(state),
            zone_of(state),
            0 if self.targets else clock_of(state).round,
        )
        return [
            Attack(
                actor=mook.id,
                using=next(attacks_of(mook, zone))[0],
                targets=(targets[(shift + index) % len(targets)],),
                modifier=self.modifier,
            )
            for index, mook in enumerate(group_of(state, state.get(Threat, self.actor)))
        ]
