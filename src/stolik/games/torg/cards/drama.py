"""The Drama deck, and what a card's conflict line does to each side."""

from itertools import filterfalse
from operator import attrgetter
from typing import Final

from stolik.core import Report, Turn, Words, joined, msg
from stolik.games.torg.abilities.numbers import is_immune, spreads_dread
from stolik.games.torg.cards.approved_actions import approval_label
from stolik.games.torg.characters.character import Character
from stolik.games.torg.combat.shock import recover
from stolik.games.torg.reality.disconnection import surge
from stolik.games.torg.records import SIDES, Clock, Condition, Drama, FaceUp, clock_of, zone_of

INSPIRATION: Final = 2

_IS_TURNED: Final = attrgetter("turned")


def turn_drama(turn: Turn) -> FaceUp:
    deck = list(filterfalse(_IS_TURNED, turn.state.all(Drama)))
    deck = deck or [turn.set(card, Drama.turned, False) for card in turn.state.all(Drama)]
    card = turn.set(turn.draw(deck), Drama.turned, True)
    line = card.dramatic if zone_of(turn.state).dramatic or spreads_dread(turn.state) else card.standard
    return FaceUp(
        title=card.title,
        first=line.first,
        heroes=line.heroes,
        villains=line.villains,
        approved=card.approved,
        steps=card.steps,
        dilemma=card.dilemma,
    )


def reveal(turn: Turn, card: FaceUp) -> None:
    clock = turn.set(clock_of(turn.state), Clock.turns_over, ())
    clock = turn.set(clock, Clock.card, card)
    turn.note(lambda _: _announcement(clock))
    surging = []
    for character in turn.state.present(Character) if card.heroes or card.villains else ():
        if (condition := card.condition(character.side)) and character.status in ("standing", "shocked"):
            _impose(turn, character, condition)
            surging += [character] if condition == "surge" else []
    if surging:
        surge(turn, surging)


def replace_drama(turn: Turn) -> None:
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
    reveal(turn, turn_drama(turn))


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
    title = msg("about", name=msg("torg-record-drama"), what=card.title or msg("torg-real-card"))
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
        case "stymied" if not is_immune(turn.state, character, "stymied"):
            turn.add(character, Character.stymied, 1)
