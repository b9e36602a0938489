"""What each seat is shown. A hand, a sheet or a masked number is copied only for those who may know it."""

from typing import Final

from stolik.core import Data, Refusal, Seat, State, Text, Words, msg, remembered, rule_sentence
from stolik.games.torg.arms.house_numbers import AttackNumbers, attack_numbers
from stolik.games.torg.cards.destiny_hand import may_pool
from stolik.games.torg.cards.destiny_rules import effect_of
from stolik.games.torg.cards.skill_resolution import Step, Task, TryStep
from stolik.games.torg.characters.character import Character, Hero, Status, Threat
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import (
    INTERACTIONS,
    LABELS,
    SKILLS,
    TRAINED_ONLY,
    Own,
)
from stolik.games.torg.combat.active_defense import can_defend
from stolik.games.torg.combat.group_attack import group_of
from stolik.games.torg.combat.movement import may_move, metres_left
from stolik.games.torg.combat.turns import action_unspent, has_turn, is_due, waiting
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.reality.cosms import Cosm
from stolik.games.torg.records import (
    FREE_EFFECTS,
    LETTERS,
    Destiny,
    Drama,
    Effect,
    FaceUp,
    Grip,
    Light,
    Side,
    Zone,
    clock_of,
    options_of,
    zone_of,
)
from stolik.games.torg.ui.growth.views import (
    CampaignView,
    CosmCardView,
    campaign_view,
    held_view,
)
from stolik.games.torg.ui.sheet_view import NumbersView, SheetView, numbers_view, sheet_view


class TraitView(Data):
    key: str
    label: Words
    attribute: str | None
    trained_only: bool


class CardView(Data, omit_defaults=True):
    """A Destiny card. A `free` one is played on its own, and any other on a roll."""

    free: bool
    id: str
    title: Text
    effect: Effect
    text: Text
    rules: tuple[Words, ...] = ()
    """Its own rules, in words. With any, the effect `story` is none."""


class CardsView(Data):
    """A hero's cards. `hand` is only for its player and the GM."""

    pool: tuple[CardView, ...]
    hand_size: int
    hand: tuple[CardView, ...] | None
    may_pool: bool


class TurnView(Data):
    """What a character can still do this round. `walk` and `run` are metres; `tasks` has a line for each."""

    unspent: bool
    defend: bool
    walk: int
    run: int
    tasks: dict[str, Words]
    open_tasks: tuple[str, ...]


class CharacterView(Data):
    """A character. Nothing more can be done to one that is `out`.

    `due` is whether it may act now; `group` is how many would attack with it, for the GM.
    """

    id: str
    name: Text
    side: Side
    mine: bool
    present: bool
    status: Status
    out: bool
    stymied: int
    vulnerable: int
    disconnected: bool
    up: bool
    aiming: bool
    prone: bool
    size: Size
    has_turn: bool
    due: bool
    group: int
    grouped: bool
    chances: TurnView | None
    numbers: NumbersView | None
    sheet: SheetView | None
    cards: CardsView | None
    cosm_card: CosmCardView | None


class StepView(Data):
    letter: str
    name: Text
    skill: str | Own
    dn: int | None
    done: bool
    open: bool


class TaskView(Data):
    id: str
    name: Text
    present: bool
    steps: tuple[StepView, ...]
    rounds_left: int
    complications: int
    running: bool
    solved: bool


class ZoneView(Data):
    id: str
    dramatic: bool
    axioms: Axioms
    grip: Grip
    cosm: Cosm | None
    light: Light


class TorgView(Data):
    """The whole table. `zones` has the open scene first and then, for the GM, the prepared ones."""

    act: int
    round: int
    card: FaceUp | None
    card_kept: bool
    acting: Side | None
    waiting: tuple[Text, ...]
    zones: tuple[ZoneView, ...]
    characters: tuple[CharacterView, ...]
    tasks: tuple[TaskView, ...]
    traits: tuple[TraitView, ...]
    destiny_left: int
    drama_left: int
    campaign: CampaignView
    attack_numbers: AttackNumbers
    free_effects: tuple[str, ...] = FREE_EFFECTS
    interactions: tuple[str, ...] = INTERACTIONS


_TRAITS: Final = tuple(
    TraitView(key=key, label=label, attribute=SKILLS.get(key), trained_only=key in TRAINED_ONLY)
    for key, label in LABELS.items()
)


def view_for(state: State, seat: Seat) -> TorgView:
    clock, zone, ready = clock_of(state), zone_of(state), waiting(state)
    prepared = [other for other in state.all(Zone) if seat.is_gm and not other.gone and other is not zone]
    return TorgView(
        act=clock.act,
        round=clock.round,
        card=clock.card if clock.round else None,
        card_kept=clock.card_kept,
        acting=ready[0].side if ready else None,
        waiting=tuple(one.name for one in ready),
        zones=tuple(
            ZoneView(id=z.id, dramatic=z.dramatic, axioms=z.axioms, grip=z.grip, cosm=z.cosm, light=z.light)
            for z in (zone, *prepared)
        ),
        characters=tuple(_character(state, one.id, seat) for one in state.known(Character, seat)),
        tasks=tuple(task_view(state, task, seat) for task in state.known(Task, seat)),
        traits=_TRAITS,
        destiny_left=destiny_left(state),
        drama_left=sum(not card.turned for card in state.all(Drama)),
        campaign=campaign_view(state, seat),
        attack_numbers=attack_numbers(state),
    )


def destiny_left(state: State) -> int:
    return sum(card.copies - card.drawn for card in state.all(Destiny))


@remembered
def _character(state: State, character_id: str, seat: Seat) -> CharacterView:
    one = state.get(Character, character_id)
    mine, present = one.run_by(seat), state.on_stage(one)
    return CharacterView(
        id=one.id,
        name=one.name,
        side=one.side,
        mine=mine,
        present=present,
        status=one.status,
        out=one.is_out,
        stymied=one.stymied,
        vulnerable=one.vulnerable,
        disconnected=one.disconnected,
        up=one.up,
        aiming=one.aiming,
        prone=one.prone,
        size=one.size,
        has_turn=present and has_turn(one, clock_of(state)),
        due=mine and present and is_due(state, one),
        group=len(group_of(state, one)) if seat.is_gm and present and isinstance(one, Threat) else 0,
        grouped=isinstance(one, Threat) and seat.is_gm and bool(one.group),
        chances=turn_view(state, one, seat),
        numbers=numbers_view(state, one, seat),
        sheet=sheet_view(state, one, seat),
        cards=cards_view(state, one, seat) if isinstance(one, Hero) else None,
        cosm_card=held_view(state, one, seat) if isinstance(one, Hero) else None,
    )


def turn_view(state: State, one: Character, seat: Seat) -> TurnView | None:
    if not (clock_of(state).round and one.run_by(seat) and state.on_stage(one)):
        return None
    walk, run = metres_left(state, one) if seat.is_gm or may_move(state, one) else (0, 0)
    tasks = [task for task in state.seen(Task, seat) if task.running] if one.playable else []
    lines = {task.id: _task_line(state, one, task, seat) for task in tasks}
    return TurnView(
        unspent=action_unspent(state, one, clock_of(state)),
        defend=can_defend(state, one),
        walk=walk,
        run=run,
        tasks={task: line for task, (_, line) in lines.items()},
        open_tasks=tuple(task for task, (can_try, _) in lines.items() if can_try),
    )


def _task_line(state: State, one: Character, task: Task, seat: Seat) -> tuple[bool, Words]:
    """Whether it can try, and what, or why not."""
    clock = clock_of(state)
    all_or_nothing = not task.opened_by(clock) and task.allows(task.remaining, clock)
    try:
        TryStep(actor=one.id, task=task.id, count=task.remaining if all_or_nothing else 1).check(state, seat)
    except Refusal as refusal:
        return False, refusal.message
    if all_or_nothing:
        return True, msg("torg-ui-last-chance")
    return True, msg("torg-ui-step-open", step=LETTERS[task.done])


def card_view(state: State, card: Destiny) -> CardView:
    return CardView(
        id=card.id,
        title=card.title,
        effect=card.effect,
        text=card.text,
        free=effect_of(card) in FREE_EFFECTS or any(rule.on == "use" for rule in card.rules),
        rules=tuple([rule_sentence(state, rule) for rule in card.rules]),
    )


def cards_view(state: State, hero: Hero, seat: Seat) -> CardsView | None:
    def shown(card_ids: tuple[str, ...]) -> tuple[CardView, ...]:
        return tuple([card_view(state, state.get(Destiny, card_id)) for card_id in card_ids])

    if options_of(state).real_cards:
        return None
    return CardsView(
        pool=shown(hero.pool),
        hand_size=len(hero.hand),
        hand=shown(hero.hand) if hero.run_by(seat) else None,
        may_pool=may_pool(state, hero) and bool(hero.hand) and state.on_stage(hero),
    )


def task_view(state: State, task: Task, seat: Seat) -> TaskView:
    clock, present = clock_of(state), state.in_scene(task)
    opened = task.opened_by(clock) if present and task.running and task.tried_in != clock.round else 0

    def step_view(index: int, step: Step) -> StepView:
        return StepView(
            letter=LETTERS[index],
            name=step.name,
            skill=step.skill,
            dn=step.dn if seat.is_gm or not task.masked else None,
            done=index < task.done,
            open=task.done <= index < task.done + opened,
        )

    return TaskView(
        id=task.id,
        name=task.name,
        present=present,
        steps=tuple(step_view(index, step) for index, step in enumerate(task.steps)),
        rounds_left=task.rounds_left,
        complications=task.complications,
        running=task.running,
        solved=not task.remaining,
    )
