"""What follows by itself when the table is set up, a pack comes in, or the GM changes something."""

from collections.abc import Iterator, Sequence

from stolik.core import CoreEffect, Record, State, Turn, Words, joined, kept_until, msg, replace
from stolik.games.torg.abilities.sight import Sighting, first_sights, strangers
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.cosm_cards import CosmCard, deal_what_is_due, replace_decks
from stolik.games.torg.cards.destiny_hand import CardQuestion
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.combat.defeat import heal_injuries
from stolik.games.torg.combat.shock import apply_shock_limit
from stolik.games.torg.growth.origins import as_born
from stolik.games.torg.powers.durations import let_go
from stolik.games.torg.reality.cosms import COSM_LABELS
from stolik.games.torg.records import Clock, Destiny, Drama, clock_of, options_of


@kept_until("dealt", "injuries")
def _to_see_to(state: State) -> list[Hero]:
    return [hero for hero in state.all(Hero) if hero.injuries or hero.gone or not (hero.dealt or hero.away)]


@kept_until("dealt", "injuries", "perks", "seen_by", CoreEffect, CosmCard, Sighting)
def _anything_else(state: State) -> list[Record]:
    """What can call for more than the Shock limit. In most fights there is nothing."""
    return [*state.all(CoreEffect), *strangers(state), *_to_see_to(state), *state.all(CosmCard)]


def keep_up(turn: Turn) -> bool:
    """True if anyone fell, came round or was first seen, which open rolls may hang on."""
    state, here = turn.state, turn.to_keep_up(Character, Destiny, Drama)
    if not here:
        return False
    changed = False
    for character in here:
        if character.status == "shocked" or (character.shock and character.status == "standing"):
            changed = apply_shock_limit(turn, character) or changed
    if not _anything_else(state):
        return changed
    for character in here if state.all(CoreEffect) else ():
        if character.gone or turn.fresh(character).status != "standing":
            let_go(turn, character)
    changed = first_sights(turn, here) or changed
    for hero in _to_see_to(state):
        if hero.gone:
            destiny_deck.discard_all(turn, hero)
        elif not (hero.dealt or hero.away) and state.in_scene(hero) and not options_of(state).real_cards:
            turn.set(hero, Hero.dealt, True)
            destiny_deck.refill(turn, hero)
        if hero.injuries and not hero.wounds:
            heal_injuries(turn, hero)
    if state.all(CosmCard):
        deal_what_is_due(turn)
    return changed


def decks_replaced(records: Sequence[Record]) -> Iterator[Words]:
    if any(isinstance(record, Destiny) for record in records):
        yield msg("torg-new-destiny-deck")
    if any(isinstance(record, Drama) for record in records):
        yield msg("torg-new-drama-deck")
    if cosms := dict.fromkeys(record.cosm for record in records if isinstance(record, CosmCard)):
        yield msg("torg-new-cosm-decks", cosms=joined(COSM_LABELS[cosm] for cosm in cosms))


def add_records(turn: Turn, records: list[Record]) -> None:
    """Cards in a pack take the place of the whole deck of their kind."""
    state = turn.state
    for caution in decks_replaced(records):
        turn.note(caution)
    if any(isinstance(record, Destiny) for record in records):
        for hero in state.all(Hero):
            turn.set(hero, Hero.hand, ())
            turn.set(hero, Hero.pool, ())
            turn.set(hero, Hero.dealt, False)
        turn.set(clock_of(state), Clock.last_played, None)
        turn.drop_all((*state.all(CardQuestion), *state.all(Destiny)))
    if any(isinstance(record, Drama) for record in records):
        turn.drop_all(state.all(Drama))
    replace_decks(turn, [record for record in records if isinstance(record, CosmCard)])
    for record in [as_born(record) for record in records if not isinstance(record, CosmCard)]:
        if isinstance(record, Destiny):
            record = replace(record, drawn=0, discarded=0)
        elif isinstance(record, Drama):
            record = replace(record, turned=False)
        elif isinstance(record, Hero):
            record = record.as_new()
        turn.put(record)
