"""Rounds: how they begin and end, and what refreshes after a fight."""

from stolik.core import GmCommand, Refusal, Report, Scene, Seat, State, Turn, end_period, msg
from stolik.games.torg.cards.destiny_hand import tidy_hand
from stolik.games.torg.cards.drama import reveal, turn_drama
from stolik.games.torg.cards.skill_resolution import Task, count_task_round
from stolik.games.torg.characters.character import AT_REST, Character, Hero
from stolik.games.torg.combat.turns import end_sides_turn, end_turn, finish_early_defense, has_turn, waiting
from stolik.games.torg.records import Clock, FaceUp, clock_of


def _close_round(turn: Turn, clock: Clock) -> None:
    state = turn.state
    for character in state.all(Character):
        if character.defended_early and turn.fresh(character).defended_early:
            finish_early_defense(turn, character, clock)
        if has_turn(turn.fresh(character), clock) and state.on_stage(character):
            end_turn(turn, character, clock.round)
        if character.guard or character.up or character.extra_turns:
            turn.set(character, Character.guard, 0)
            turn.set(character, Character.up, False)
            turn.set(character, Character.extra_turns, 0)
            if isinstance(character, Hero):
                turn.set(character, Hero.guard_earns_card, False)
    count_task_round(turn, clock, state.scene)


def _forget_moves(turn: Turn) -> None:
    for character in turn.state.all(Character):
        if character.moved or character.moved_besides:
            turn.set(character, Character.moved, 0)
            turn.set(character, Character.moved_besides, 0)
        if character.tested:
            turn.set(character, Character.tested, False)


class NextRound(GmCommand):
    """Begin the rounds, or the next one. `card` is a real card, in place of one from the deck."""

    card: FaceUp | None = None

    def run(self, turn: Turn) -> None:
        clock = clock_of(turn.state)
        if not turn.quiet:
            turn.note(msg("torg-round-begins", round=clock.round + 1))
        if clock.round:
            end_period(turn, "round")
            _close_round(turn, clock)
        _forget_moves(turn)
        turn.set(clock, Clock.round, clock.round + 1)
        turn.set(clock, Clock.last_played, None)
        if clock.card_kept:
            turn.set(clock, Clock.card_kept, False)
        reveal(turn, self.card or (clock.card if clock.card_kept else turn_drama(turn)))


class SkipSide(GmCommand):
    """End the turns that the round is waiting for."""

    def check(self, state: State, seat: Seat) -> None:
        if not waiting(state):
            raise Refusal(msg("torg-nobody-waits"), rule="drama-card")

    def run(self, turn: Turn) -> None:
        ready, clock = waiting(turn.state), clock_of(turn.state)
        turn.note(msg("torg-side-done", side=msg(f"torg-side-{ready[0].side}")))
        end_sides_turn(turn, ready[0].side)
        for character in ready:
            end_turn(turn, character, clock.round)
            turn.set(character, Character.extra_turns, 0)


def end_fight(turn: Turn, ended: Scene) -> None:
    """End the rounds, if there are any, and all that lasts no longer than a fight in that scene."""
    state = turn.state
    if (clock := clock_of(state)).round:
        count_task_round(turn, clock, ended)
    turn.set(clock, Clock.round, 0)
    turn.set(clock, Clock.turns_over, ())
    turn.set(clock, Clock.card, FaceUp())
    turn.set(clock, Clock.card_kept, False)
    turn.set(clock, Clock.last_played, None)
    for task in state.all(Task):
        turn.set(task, Task.tried_in, 0)
    for character in state.all(Character):
        if character.gone or character.scene not in (None, ended.id):
            continue
        for field, value in AT_REST.items():
            turn.set_named(character.id, field, value)
        turn.set(character, Character.shock, 0)
        if isinstance(character, Hero):
            _rest_hero(turn, character)
        elif character.status == "shocked":
            turn.set(character, Character.status, "defeated")


def _rest_hero(turn: Turn, hero: Hero) -> None:
    turn.set(hero, Hero.pooled_in, 0)
    turn.set(hero, Hero.pool_closed, False)
    turn.set(hero, Hero.guard_earns_card, False)
    if hero.status != "dead":
        turn.set(hero, Hero.status, "standing")
    tidy_hand(turn, turn.fresh(hero))


class EndRounds(GmCommand):
    def check(self, state: State, seat: Seat) -> None:
        if not clock_of(state).round:
            raise Refusal(msg("torg-no-rounds"), rule="drama-card")

    def run(self, turn: Turn) -> None:
        lines = (msg("torg-rounds-end.text"),)
        turn.note(Report(title=msg("torg-rounds-end"), lines=lines, rules=("destiny-pool",)))
        end_period(turn, "conflict")
        end_fight(turn, turn.state.scene)
