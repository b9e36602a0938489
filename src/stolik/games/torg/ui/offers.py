"""What a seat might do now. The core drops whatever would be refused."""

from collections.abc import Iterator

from stolik.core import Command, Offer, Seat, State, Words, joined, msg, replace, translated
from stolik.games.torg.arms.circumstances import bursts_of
from stolik.games.torg.arms.readying import PreparePower, Reload, ways_to_ready
from stolik.games.torg.arms.states import SetProne
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_effects import PlayCard, own_plays
from stolik.games.torg.cards.destiny_hand import PoolCard, Trade, distinct_cards, may_pool
from stolik.games.torg.cards.destiny_rules import effect_of
from stolik.games.torg.cards.skill_resolution import AddTask, Task, TryStep
from stolik.games.torg.characters.character import Character, Hero, Threat
from stolik.games.torg.characters.creation import AddHero
from stolik.games.torg.characters.editing import SetStatus, Stow
from stolik.games.torg.characters.foes import AddThreat
from stolik.games.torg.characters.gear import BURSTS, Weapon
from stolik.games.torg.characters.traits import INTERACTIONS, LABELS
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, Interact, MakeTest, MultiAction
from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn, Recover
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.movement import Move, may_move, metres_left
from stolik.games.torg.combat.rounds import EndRounds, NextRound, SkipSide
from stolik.games.torg.combat.turns import action_unspent, has_action, is_due
from stolik.games.torg.powers.aiming import possible_targets, takes_targets
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.games.torg.records import FREE_EFFECTS, clock_of, zone_of
from stolik.games.torg.scenes_and_acts import NextAct, SetZone
from stolik.games.torg.skill_tests.requested import AskRoll
from stolik.games.torg.ui.growth.offers import gm_offers, hero_offers

Labelled = Iterator[tuple[Words, Command]]


def offers_for(state: State, seat: Seat) -> Iterator[Offer]:
    seen = state.seen(Character, seat)
    # The GM may act for anyone, but is offered only those who have no player.
    mine = [one for one in seen if one.run_by(seat) and (one.seat is None or not seat.is_gm)]
    for actor in _one_of_each_group(state, mine):
        for label, command in _choices(state, seat, actor, seen):
            yield Offer(msg("about", name=actor.name, what=label), command)
    if not any(one.playable for one in mine):
        newcomer = AddHero(name=translated(msg("torg-newcomer")), calling="shooter")
        yield Offer(msg("torg-add", what=msg("torg-record-hero")), newcomer)
    if seat.is_gm:
        yield from (
            Offer(label, command) for label, command in (*_gm_moves(state, seen), *gm_offers(state, seat))
        )


def _one_of_each_group(state: State, actors: list[Character]) -> Iterator[Character]:
    """A group's foes are alike, so the next one with an action to spend stands for them all."""
    groups = set()
    for actor in actors:
        if not (isinstance(actor, Threat) and actor.group):
            yield actor
        elif actor.group not in groups and has_action(state, actor):
            groups.add(actor.group)
            yield actor


def _choices(state: State, seat: Seat, actor: Character, seen: list[Character]) -> Labelled:
    if actor.status == "standing":
        yield from _tests(actor)
    if action_unspent(state, actor, clock_of(state)):
        yield msg("torg-rule-active-defense"), Defend(actor=actor.id)
        yield msg("torg-end-turn"), EndTurn(actor=actor.id)
    if is_due(state, actor):
        rivals = [one for one in seen if one.side != actor.side and one.status == "standing"]
        yield from _attacks(state, actor, rivals)
        yield from _aimed_powers(state, seat, actor)
        yield from _moves(state, seat, actor)
    walk, most = metres_left(state, actor) if may_move(state, actor) else (0, 0)
    if most > walk:
        yield msg("torg-run", metres=most), Move(actor=actor.id, metres=most)
    elif walk:
        yield msg("torg-walk", metres=walk), Move(actor=actor.id, metres=walk)
    if isinstance(actor, Hero):
        yield from hero_offers(state, actor)
        yield from _cards(
            state, seat, actor, [one for one in seen if isinstance(one, Hero) and one is not actor]
        )


def _tests(actor: Character) -> Labelled:
    for trait in actor.values() if actor.playable else ("dexterity",):
        if (rating := actor.rating(trait)).skilled:
            yield rating.label, MakeTest(actor=actor.id, using=trait)
    for index, power in enumerate(actor.powers):
        if not power.damage and not takes_targets(power):
            yield power.name, MakeTest(actor=actor.id, using=f"power-{index}")


def _aimed_powers(state: State, seat: Seat, actor: Character) -> Labelled:
    for index, power in enumerate(actor.powers):
        if not power.damage and takes_targets(power):
            for one in possible_targets(state, seat, actor, power):
                use = MakeTest(actor=actor.id, using=f"power-{index}", targets=(one.id,))
                yield msg("torg-at", what=power.name, target=one.name), use


def _attacks(state: State, actor: Character, rivals: list[Character]) -> Labelled:
    attacks = list(attacks_of(actor, zone_of(state)))
    best = max(INTERACTIONS, key=actor.skill_value)
    for rival in rivals:
        for using, gear in attacks[:-1] or attacks:
            label = msg("torg-at", what=gear.label, target=rival.name)
            yield label, Attack(actor=actor.id, using=using, targets=(rival.id,))
    for rival in rivals if actor.playable else rivals[:1]:
        label = msg("torg-at", what=LABELS[best], target=rival.name)
        yield label, Interact(actor=actor.id, using=best, targets=(rival.id,))
    if not rivals:
        return
    (using, gear), first = attacks[0], (rivals[0].id,)
    label = msg("torg-at", what=joined((gear.label, LABELS[best]), " + "), target=rivals[0].name)
    both = (Action(using=using, targets=first), Action(using=best, targets=first))
    yield label, MultiAction(actor=actor.id, deeds=both)
    if isinstance(gear, Weapon) and gear.close:
        label = msg("torg-at", what=msg("torg-all-out"), target=rivals[0].name)
        yield label, Attack(actor=actor.id, using=using, targets=first, all_out=True)
    for burst in bursts_of(gear):
        label = msg("torg-at", what=joined((gear.label, msg(f"torg-burst-{burst}"))), target=rivals[0].name)
        yield label, Attack(actor=actor.id, using=using, targets=first, burst=BURSTS.index(burst) + 1)
    if len(rivals) > 1:
        label = msg("torg-at", what=gear.label, target=joined(rival.name for rival in rivals[:2]))
        yield label, Attack(actor=actor.id, using=using, targets=(*first, rivals[1].id))


def _moves(state: State, seat: Seat, actor: Character) -> Labelled:
    yield msg("torg-aim"), Aim(actor=actor.id)
    for weapon, way in ways_to_ready(state, actor):
        ammo = (way.ammo,) if isinstance(way, Reload) and way.ammo else ()
        yield joined((way.label, weapon.label, *ammo), " · "), way
    for index, power in enumerate(actor.powers):
        if power.actions > 1:
            yield (
                joined((PreparePower.label, power.name), " · "),
                PreparePower(actor=actor.id, using=f"power-{index}"),
            )
    if actor.prone:
        yield msg("torg-get-up"), SetProne(character=actor.id, prone=False)
    if actor.shock:
        yield msg("torg-recover"), Recover(actor=actor.id)
    if actor.disconnected:
        yield msg("torg-reconnect"), Reconnect(actor=actor.id)
    if actor.playable and actor.weapons:
        weapon = actor.weapons[0]
        label = joined((msg("torg-take-up" if weapon.stowed else "torg-stow"), weapon.label), " · ")
        yield label, Stow(character=actor.id, section="weapons", index=0, stowed=not weapon.stowed)
    for task in state.seen(Task, seat) if actor.playable and clock_of(state).round else ():
        for count in range(1, task.remaining + 1):
            steps = joined((task.step_label(task.done + index) for index in range(count)), " + ")
            label = msg("torg-at", what=steps, target=task.name)
            yield label, TryStep(actor=actor.id, task=task.id, count=count)


def _cards(state: State, seat: Seat, hero: Hero, allies: list[Hero]) -> Labelled:
    for card in distinct_cards(state, hero.hand) if may_pool(state, hero) else ():
        yield msg("torg-pool-card", card=card.title), PoolCard(hero=hero.id, card=card.id)
    for card in distinct_cards(state, destiny_deck.within_reach(state, hero)[:1]):
        for ally in allies:
            label = msg("torg-trade-with", card=card.title, other=ally.name)
            yield label, Trade(hero=hero.id, card=card.id, to=ally.id)
    for card in dict.fromkeys(destiny_deck.playable(state, hero)):
        for effect in FREE_EFFECTS:
            if effect_of(card) == effect:
                play = PlayCard(hero=hero.id, effect=effect, card=card.id or None)
                yield from _ways_to_play(play, destiny_deck.card_label(card), allies)
        for target, own in own_plays(state, seat, hero, card):
            does = destiny_deck.rule_label(state, card, card.rules[own.rule])
            yield msg("torg-at", what=does, target=target) if target else does, own


def _ways_to_play(play: PlayCard, label: Words, allies: list[Hero]) -> Labelled:
    if play.effect == "give":
        for ally in allies:
            yield msg("torg-at", what=label, target=ally.name), replace(play, to=ally.id)
    elif play.effect == "steer-drama":
        yield msg("torg-replace-drama"), play
        yield msg("torg-keep-drama"), replace(play, keep=True)
    else:
        yield label, play


def _gm_moves(state: State, seen: list[Character]) -> Labelled:
    clock, dramatic = clock_of(state), zone_of(state).dramatic
    yield msg("torg-next-round" if clock.round else "torg-begin-rounds"), NextRound()
    if clock.round:
        yield msg("torg-skip-side"), SkipSide()
        yield msg("torg-end-rounds"), EndRounds()
    groups = {
        one.group: one
        for one in reversed(seen)
        if isinstance(one, Threat) and one.group and is_due(state, one)
    }
    for leader in groups.values():
        yield msg("torg-group-attacks", name=leader.name), GroupAttack(actor=leader.id)
    yield msg("torg-gm-asks", what=LABELS["find"]), AskRoll(trait="find")
    for one in seen:
        if one.status != "standing":
            label = msg("about", name=one.name, what=msg("torg-status-standing"))
            yield label, SetStatus(character=one.id, status="standing")
        elif one.playable:
            yield msg("torg-disconnects", name=one.name), SetStatus(character=one.id, disconnected=True)
            label = msg("torg-at", what=msg("torg-damage"), target=one.name)
            yield label, DealDamage(target=one.id, damage=12, bonus_dice=1)
    yield msg("torg-scene-standard" if dramatic else "torg-scene-dramatic"), SetZone(dramatic=not dramatic)
    if not clock.round:
        yield msg("torg-next-act"), NextAct()
    threat, task = msg("torg-record-threat"), msg("torg-record-task")
    yield msg("torg-add", what=threat), AddThreat(name=translated(threat))
    yield msg("torg-add", what=task), AddTask(name=translated(task))
