"""The GM's other moves: asking for a test, damage, a real Drama card, the scene and the act."""

from typing import get_args

from stolik.core import Button, Part, Seat, State, button, disclosure, msg, panel
from stolik.games.torg.cards.approved_actions import approval_label
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.growth.campaign import campaign_of
from stolik.games.torg.records import (
    LETTERS,
    SIDES,
    Approved,
    Condition,
    Dilemma,
    FaceUp,
    Grip,
    Light,
    Zone,
    clock_of,
)
from stolik.games.torg.scenes_and_acts import NextAct, SetZone
from stolik.games.torg.skill_tests.requested import AskRoll
from stolik.games.torg.ui.arms.circumstances import numbers_form
from stolik.games.torg.ui.arms.gear_fields import HIT_TRAIT_OPTIONS, Noted
from stolik.games.torg.ui.growth import cosm_cards, growth
from stolik.games.torg.ui.growth.realities import RealityFields, reality_fields
from stolik.games.torg.ui.parts.controls import (
    Grid,
    Labelled,
    Look,
    Remark,
    grid,
    opener,
    sender,
    stack,
)
from stolik.games.torg.ui.parts.rounds import DramaCard, drama_card, end_rounds, next_step, skip_side
from stolik.games.torg.ui.parts.targets import Targets, targets
from stolik.games.torg.ui.parts.trait_choices import Grouped, party_traits


class Moves(Part):
    card: DramaCard | None
    controls: Grid | None
    played: Part | None
    panels: tuple[Part, ...]


def moves(state: State, seat: Seat) -> Part | None:
    if (in_sight := next_step(state, seat)) is None:
        return None
    shown = [step.label for step in in_sight.steps]
    rest = [
        each for each in (skip_side(state, seat), end_rounds(state, seat)) if each and each.label not in shown
    ]
    return Moves(
        card=drama_card(state),
        controls=grid("moves", (*(opener(id, title, look) for id, title, look, _ in _PANELS), *rest)),
        played=cosm_cards.to_settle(state, seat),
        panels=_CLOSED,
    )


class AskForm(Part):
    command: AskRoll
    traits: Grouped
    asked: tuple[Button, ...]


def _ask(state: State, seat: Seat) -> Part:
    ask = AskRoll(trait="find")
    heroes = [(hero.name, AskRoll(trait="find", heroes=(hero.id,))) for hero in state.present(Hero)]
    asked = tuple(
        filter(None, [button(state, seat, *each) for each in ((msg("torg-ui-everyone"), ask), *heroes)])
    )
    if not asked:
        return Remark(id="nobody", text=msg("torg-ui-nobody-here"))
    return AskForm(command=ask, traits=party_traits(state), asked=asked)


class DamageForm(Part):
    command: DealDamage
    targets: Targets
    traits: Noted = HIT_TRAIT_OPTIONS


def _damage(state: State, seat: Seat) -> Part:
    def at(target: str) -> DealDamage:
        return DealDamage(target=target, damage=12)

    if not (here := [one for one in state.present(Character) if not one.is_out]):
        return Remark(id="nobody", text=msg("torg-ui-nobody-here"))
    return DamageForm(command=at(here[0].id), targets=targets(state, seat, here, at))


class RealCardForm(Part):
    command: NextRound
    round: int
    sides: tuple[str, ...] = SIDES
    conditions: tuple[str, ...] = get_args(Condition)
    approvals: Labelled = tuple([(action, approval_label(action)) for action in get_args(Approved)])
    letters: Labelled = tuple(zip(LETTERS, LETTERS, strict=True))
    dilemmas: tuple[str, ...] = get_args(Dilemma)


def _real_card(state: State, seat: Seat) -> Part:
    return RealCardForm(command=NextRound(card=FaceUp()), round=clock_of(state).round + 1)


class ZoneForm(Part):
    command: SetZone
    dramatic: bool
    grip: Grip
    reality: RealityFields
    light: Light
    grips: tuple[str, ...] = get_args(Grip)
    lights: tuple[str, ...] = get_args(Light)


def zone_form(state: State, seat: Seat, scene: str) -> Part:
    zone = state.get(Zone, scene)
    return ZoneForm(
        command=SetZone(scene=scene),
        dramatic=zone.dramatic,
        grip=zone.grip,
        light=zone.light,
        reality=reality_fields(zone),
    )


def _scene_and_act(state: State, seat: Seat) -> Part:
    look = Look(note=msg("torg-act.text"), icon="flag", style="line")
    next_act = sender(state, seat, msg("torg-next-act"), NextAct(), look)
    earning = msg("torg-ui-next-act-xp", count=campaign_of(state).prices.per_act)
    with_xp = sender(state, seat, earning, NextAct(experience=True), Look(icon="star", style="line"))
    parts = (
        zone_form(state, seat, state.scene.id),
        grid("act", [next_act, with_xp]),
        disclosure("award", msg("torg-rule-experience"), growth.awarding, icon="star"),
        disclosure("cosm-cards", msg("torg-rule-cosm-cards"), cosm_cards.decks, icon="cards"),
        disclosure("attack-numbers", msg("torg-ui-numbers"), numbers_form, icon="sword"),
    )
    return stack("zone", parts)


_PANELS = (
    ("ask", msg("torg-ui-ask"), Look(icon="dice", key="t"), _ask),
    ("damage", msg("torg-damage"), Look(icon="bolt"), _damage),
    ("real-card", msg("torg-real-card"), Look(icon="cards"), _real_card),
    ("zone", msg("torg-ui-scene-and-act"), Look(icon="scene"), _scene_and_act),
)
_CLOSED = tuple([panel(id, title, make) for id, title, _, make in _PANELS])
