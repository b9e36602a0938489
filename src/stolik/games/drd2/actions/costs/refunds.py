"""Refunds: what a cancelled roll gives back, besides the counters that the core keeps an account of."""

from collections.abc import Iterable, Iterator
from typing import Any

from stolik.core import Message, Turn, Words, give_back, msg, note_about, replace, with_line
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.sheet_lines import line_key
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.equipment.damage import repair_item
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import ATTRIBUTES, GROSCHEN, word


def restore(turn: Turn, side: ContestSide) -> None:
    """Its initiative, its weapons' free maneuvers, the scars that it took and the gear that it damaged."""
    character = turn.state.get(Character, side.who)
    if footing := character.footing:
        weapons = tuple([name for name in footing.weapons if name not in side.weapons])
        acted = footing.acted and not side.took_turn
        turn.set(character, Character.footing, replace(footing, acted=acted, weapons=weapons))
    if sigil := turn.state.maybe(Sigil, side.sigil):
        turn.set(sigil, Sigil.disturbed, True)
    for scar in side.scars:
        _undo_scar(turn, turn.fresh(character), scar.label, scar.level)
    for name in side.damaged:
        _undo_damage(turn, turn.fresh(character), name)


def _undo_scar(turn: Turn, character: Character, label: Words, level: int) -> None:
    places = [at for at, scar in enumerate(character.scars) if (scar.label, scar.level) == (label, level)]
    if places and isinstance(character, Hero):
        turn.set(character, Character.scars, with_line(character.scars, places[-1], None))
        note_about(turn, character, msg("drd2-line-erased", line=label), numbers=True)


def _undo_damage(turn: Turn, character: Character, name: str) -> None:
    if said := repair_item(turn, character, name):
        note_about(turn, character, said, numbers=True)


def refund_from_story(turn: Turn, story: Iterable[StoryLine], sides: Iterable[ContestSide] = ()) -> None:
    """For a roll that was saved with no account: what the lines of its card say was paid."""
    state, sigils = turn.state, {side.who: side.sigil for side in sides}
    for who, scar in _paid_in(story, "drd2-scar-taken"):
        if isinstance(character := state.get(Character, who), Creature):
            give_back(turn, character, Creature.bond_scars, -scar["level"])
        else:
            _undo_scar(turn, character, scar["scar"], scar["level"])
    for who, item in _paid_in(story, "drd2-item-damaged"):
        _undo_damage(turn, state.get(Character, who), line_key(item["item"]))
    for who, part in _paid_in(story, "drd2-amount"):
        payer = state.maybe(Sigil, sigils.get(who)) if part["of"] == _SIGIL else state.get(Character, who)
        if payer and part["of"] in _COUNTERS:
            counter, rate = _COUNTERS[part["of"]]
            give_back(turn, payer, counter, part["amount"] * rate)
    for side in sides:
        if side.way.spell and (hero := state.maybe(Hero, side.who)):
            give_back(turn, hero, Hero.materials, side.way.spell.materials)


def scar_levels_paid(story: Iterable[StoryLine]) -> int:
    """The levels of the scars that were taken to pay."""
    return sum([scar["level"] for _, scar in _paid_in(story, "drd2-scar-taken")])


_SIGIL = msg("drd2-record-sigil")
_COUNTERS: dict[Words, tuple[int, int]] = {
    **{word(attribute): (getattr(Hero, f"{attribute}_left"), 1) for attribute in ATTRIBUTES},
    msg("drd2-counter-advantage"): (Character.advantage, 1),
    msg("drd2-counter-bond"): (Creature.bond, 1),
    msg("drd2-counter-sudba"): (Creature.spent, -1),
    msg("drd2-coin-groschen"): (Hero.money, GROSCHEN),
    _SIGIL: (Sigil.resources, 1),
}


def _paid_in(story: Iterable[StoryLine], message_id: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The arguments of each such message within a line about a payment, with who paid."""
    for line in story:
        if isinstance(line.what, Message) and line.what.id in ("drd2-pays", "drd2-exhausts"):
            yield from ((line.who, dict(each.args)) for each in _within(line.what) if each.id == message_id)


def _within(message: Message) -> Iterator[Message]:
    yield message
    for _, value in message.args:
        if isinstance(value, Message):
            yield from _within(value)
