"""Rounds and their Drama cards, and what refreshes after a fight, a scene and an act."""

from typing import Final

from stolik.core import (
    GmCommand,
    Id,
    Refusal,
    Report,
    Scene,
    Seat,
    State,
    Turn,
    Words,
    end_period,
    joined,
    msg,
    set_given,
)
from stolik.games.torg import decks, tasks
from stolik.games.torg.characters import ACT_POSSIBILITIES, AT_REST, Character, Hero
from stolik.games.torg.disconnection import surge
from stolik.games.torg.hands import tidy_hand
from stolik.games.torg.records import SIDES, Clock, Condition, FaceUp, Grip, Zone, clock_of
from stolik.games.torg.traits import LABELS, Axioms
from stolik.games.torg.turns import end_sides_turn, end_turn, finish_early_defense, has_turn, recover, waiting

INSPIRATION: Final = 2


def approval_label(action: str) -> Words:
    return LABELS.get(action) or msg(f"torg-approval-{action}")


def _announcement(clock: Clock) -> Report:
    card = clock.card
    lines: list[Words] = [msg(f"torg-first-{card.first}")]
    for side in SIDES:
        if condition := card.condition(side):
            what = joined(
                (msg(f"torg-condition-{condition}"), msg(f"torg-condition-{condition}.text")), " — "
            )
            lines.append(msg("about", name=msg(f"torg-side-{side}"), what=what))
    if card.approved:
        lines.append(msg("torg-approved", actions=joined(map(approval_label, card.approved))))
    title = msg("about", name=msg("torg-round", round=clock.round), what=card.title or msg("torg-real-card"))
    return Report(title=title, lines=tuple(lines), rules=("drama-card", "conflict-line", "approved-action"))


def _impose(turn: Turn, character: Character, condition: Condition) -> None:
    """The other conditions are read from the card when they matter."""
    match condition:
        case "flurry":
            turn.set(character, Character.extra_turns, character.extra_turns + 1)
        case "inspiration" if character.playable or character.status == "standing":
            recover(turn, character, INSPIRATION)
        case "up":
            turn.set(character, Character.up, True)
        case "stymied":
            turn.add(character, Character.stymied, 1)


def _reveal(turn: Turn, card: FaceUp) -> None:
    turn.set(clock_of(turn.state), Clock.turns_over, ())
    clock = turn.set(clock_of(turn.state), Clock.card, card)
    turn.note(lambda _: _announcement(clock))
    surging = []
    for character in turn.state.present(Character) if card.heroes or card.villains else ():
        if (condition := card.condition(character.side)) and character.status in ("standing", "shocked"):
            _impose(turn, character, condition)
            surging += [character] if condition == "surge" else []
    surge(turn, surging)


def replace_card(turn: Turn) -> None:
    """Lift what the card imposed, and turn another. Shock regained and a Surge stay."""
    card = clock_of(turn.state).card
    for character in turn.state.present(Character):
        match card.condition(character.side):
            case "flurry":
                turn.set(character, Character.extra_turns, max(0, character.extra_turns - 1))
            case "up":
                turn.set(character, Character.up, False)
            case "stymied":
                turn.add(character, Character.stymied, -1)
    _reveal(turn, decks.turn_drama(turn))


def _close_round(turn: Turn, clock: Clock) -> None:
    state = turn.state
    for character in state.all(Character):
        finish_early_defense(turn, character)
        if has_turn(turn.fresh(character), clock) and state.on_stage(character):
            end_turn(turn, character, clock.round)
        if character.guard or character.up or character.extra_turns:
            turn.set(character, Character.guard, 0)
            turn.set(character, Character.up, False)
            turn.set(character, Character.extra_turns, 0)
            if isinstance(character, Hero):
                turn.set(character, Hero.guard_earns_card, False)
    tasks.close_round(turn, clock, state.scene)


def _forget_moves(turn: Turn) -> None:
    for character in turn.state.all(Character):
        if character.metres or character.tested:
            turn.set(character, Character.moved, 0)
            turn.set(character, Character.moved_besides, 0)
            turn.set(character, Character.tested, False)


class NextRound(GmCommand):
    """Begin the rounds, or the next one. `card` is a real card, in place of one from the deck."""

    card: FaceUp | None = None

    def run(self, turn: Turn) -> None:
        clock = clock_of(turn.state)
        turn.note(msg("torg-round-begins", round=clock.round + 1))
        if clock.round:
            end_period(turn, "round")
            _close_round(turn, clock)
        _forget_moves(turn)
        turn.set(clock, Clock.round, clock.round + 1)
        turn.set(clock, Clock.last_played, None)
        if clock.card_kept:
            turn.set(clock, Clock.card_kept, False)
        _reveal(turn, self.card or (clock.card if clock.card_kept else decks.turn_drama(turn)))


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


def rest(turn: Turn, scene: Scene) -> None:
    """End the rounds, if there are any, and all that lasts no longer than a fight in that scene."""
    state = turn.state
    if (clock := clock_of(state)).round:
        tasks.close_round(turn, clock, scene)
    turn.set(clock, Clock.round, 0)
    turn.set(clock, Clock.turns_over, ())
    turn.set(clock, Clock.card, FaceUp())
    turn.set(clock, Clock.card_kept, False)
    turn.set(clock, Clock.last_played, None)
    for task in state.all(tasks.Task):
        turn.set(task, tasks.Task.tried_in, 0)
    for character in state.all(Character):
        if character.gone or character.scene not in (None, scene.id):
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
        turn.note(
            Report(
                title=msg("torg-rounds-end"), lines=(msg("torg-rounds-end.text"),), rules=("destiny-pool",)
            )
        )
        end_period(turn, "conflict")
        rest(turn, turn.state.scene)


class NextAct(GmCommand):
    """The living heroes start afresh: healed, connected, with three Possibilities and a new hand."""

    def run(self, turn: Turn) -> None:
        clock = clock_of(turn.state)
        turn.add(clock, Clock.act, 1)
        title = msg("torg-act", act=turn.fresh(clock).act)
        turn.note(Report(title=title, lines=(msg("torg-act.text"),), rules=("possibility", "destiny-hand")))
        end_period(turn, "act")
        for hero in turn.state.all(Hero):
            decks.discard_all(turn, hero)
            if hero.status != "dead" and not hero.gone:
                turn.set(hero, Hero.possibilities, ACT_POSSIBILITIES)
                turn.set(hero, Hero.wounds, 0)
                turn.set(hero, Hero.disconnected, False)
                turn.set(hero, Hero.dealt, False)
        rest(turn, turn.state.scene)


class SetZone(GmCommand):
    """Set a scene's kind and reality; by default, the open scene's. What is left out stays as it is."""

    scene: Id | None = None
    dramatic: bool | None = None
    axioms: Axioms | None = None
    grip: Grip | None = None

    def run(self, turn: Turn) -> None:
        zone = turn.state.find(Zone, self.scene or turn.state.scene.id, turn.seat)
        zone = set_given(turn, zone, self, "dramatic", "axioms", "grip")
        kind = msg("torg-scene-dramatic" if zone.dramatic else "torg-scene-standard")
        said = msg("about", name=zone.label, what=joined((kind, msg(f"torg-grip-{zone.grip}"))))
        turn.note(said, to=None if zone.id == turn.state.scene.id else ())
