"""Stymied and Vulnerable: up to two steps of each, which last until the victim's next turn ends."""

from stolik.core import Turn, msg, note_about
from stolik.games.torg.abilities.numbers import is_immune
from stolik.games.torg.characters.character import Character, tell

SPLITS = {
    "stymied": (1, 0),
    "vulnerable": (0, 1),
    "very-stymied": (2, 0),
    "both": (1, 1),
    "very-vulnerable": (0, 2),
}
"""The ways to inflict one step or two, as steps of Stymied and of Vulnerable."""


def stymied_penalty(steps: int) -> int:
    return -2 * steps


def vulnerable_bonus(steps: int) -> int:
    return 2 * steps


def inflict(turn: Turn, victim: Character, split: str) -> None:
    stymied, vulnerable = SPLITS[split]
    resisted = False
    if stymied and is_immune(turn.state, victim, "stymied"):
        stymied, resisted = 0, True
    if vulnerable and is_immune(turn.state, victim, "vulnerable"):
        vulnerable, resisted = 0, True
    if resisted and not (stymied or vulnerable):
        note_about(turn, victim, msg("torg-is-immune"))
        return
    if resisted:
        split = "stymied" if stymied else "vulnerable"
    added = turn.add(victim, Character.stymied, stymied) + turn.add(victim, Character.vulnerable, vulnerable)
    note_about(turn, victim, msg(f"torg-inflict-{split}" if added else "torg-no-third-step"))


def end_stymied_and_vulnerable(turn: Turn, character: Character) -> None:
    if character.stymied or character.vulnerable:
        turn.set(character, Character.stymied, 0)
        turn.set(character, Character.vulnerable, 0)
        tell(turn, character, "torg-conditions-end")
