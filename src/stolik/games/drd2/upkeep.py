"""Upkeep: what follows by itself after any command."""

from stolik.core import State, Turn, kept_until, msg, note_on
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.characters.sudba import GIFTS_CHANGE_WITH, gifted, keep_pack_sudba
from stolik.games.drd2.magic.control import hand_over

# Most commands change only numbers and rolls, and nobody's side or abilities.
_POOL_FIELDS = ("round", "out", "gone", "away", "hidden", "master", "scene", "abilities", "footing")


@kept_until("master")
def _helpers(state: State) -> list[Creature]:
    return [each for each in state.all(Creature) if each.master]


@kept_until(*GIFTS_CHANGE_WITH)
def _in_need_of_upkeep(state: State) -> list[Creature]:
    """Helpers, and those with rules for the pool. Most tables have neither."""
    return _helpers(state) + gifted(state)


def upkeep(turn: Turn) -> bool:
    """Whether it changed anything."""
    if not _in_need_of_upkeep(turn.state):
        return hand_over(turn)
    if turn.to_keep_up(Character):
        helpers = [each for each in _creatures_concerned(turn) if each.master]
        if helpers and (follow_masters(turn, helpers) or release_broken_bonds(turn, helpers)):
            return True
    return hand_over(turn) or (turn.has_changed(*_POOL_FIELDS) and keep_pack_sudba(turn))


def _creatures_concerned(turn: Turn) -> list[Creature]:
    """A prepared helper matters only when it is changed, or when a hero changes hands, sits out or goes."""
    state = turn.state
    for effect in turn.effects:
        if getattr(effect, "field", "gone") in ("seat", "away", "gone") and state.maybe(Hero, effect.record):
            return state.all(Creature)
    return turn.here_or_changed(Creature)


def follow_masters(turn: Turn, helpers: list[Creature]) -> bool:
    """A helper changes hands and sits out with its hero. In between, the GM may do either to it alone."""
    moved = False
    for helper in helpers:
        hero = turn.state.maybe(Hero, helper.master)
        if hero and helper.following != (hero.seat, hero.away):
            turn.set(helper, Creature.following, (hero.seat, hero.away))
            turn.set(helper, Creature.seat, helper.seat if helper.handed_to else hero.seat)
            turn.set(helper, Creature.away, hero.away)
            moved = True
    return moved


def release_broken_bonds(turn: Turn, helpers: list[Creature]) -> bool:
    """The GM takes over a helper whose hero is gone, or whose Bond has no limit left."""
    freed = [each for each in helpers if _is_free(turn.state, each)]
    for helper in freed:
        turn.set(helper, Creature.master, None)
        turn.set(helper, Creature.seat, helper.seat if helper.handed_to else None)
        turn.set(helper, Creature.scene, helper.scene or turn.state.scene.id)
        note_on(turn, helper, msg("drd2-bond-broken", name=helper.name))
    return bool(freed)


def _is_free(state: State, helper: Creature) -> bool:
    """A network that never had a Bond is not broken."""
    hero = state.maybe(Hero, helper.master)
    worn_out = not helper.scarred_bond and (helper.bond_scars > 0 or not helper.network)
    return not helper.gone and (worn_out or hero is None or hero.gone)
