"""Bring any game's table to a moment worth looking at, through the API."""

from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import load_game

_MOST_TRIES = 40


def open_the_main_fight(gm, game):
    fight = built_in_pack(load_game(game), SAMPLE).header.main_fight
    if gm.view()["game"]["scene"]["id"] != fight:
        gm.do({"type": "next-scene", "scene": fight})
    return fight


def _waits_with_dice(player):
    view = player.view()
    workings = [working for roll in view["game"]["rolls"] for working in roll["report"]["workings"]]
    return bool(view["prompts"]) and any(working["dice"] for working in workings)


def open_a_roll(gm, player):
    """Play the player's offers that have odds, until dice wait for them. Gives the latest offer."""
    command = None
    for turn in range(_MOST_TRIES):
        if _waits_with_dice(player):
            return command
        if prompts := gm.view()["prompts"]:
            options = prompts[-1]["options"]
            gm.do(next((option for option in options if not option["chip_in"]), options[0])["command"])
        else:
            rolls = [offer["command"] for offer in player.view()["offers"] if offer["odds"]]
            player.do(command := rolls[turn % len(rolls)])
    raise AssertionError("No roll came to wait for the player.")


def crowd(gm, game):
    """Five heroes and eight foes in the main fight of the sample. Gives the players of the first four."""
    players = [gm.join(name) for name in ("Ann", "Bob", "Cyril", "Dana")]
    open_the_main_fight(gm, game)

    def actors(playable):
        pieces = gm.view()["game"]["scene"]["pieces"]
        return [
            each for each in pieces if each["actor"] and each["playable"] == playable and not each["away"]
        ]

    while len(heroes := actors(True)) < 5:
        gm.do({"type": "copy", "piece": heroes[0]["id"]})
    foes = [foe for foe in actors(False) if not foe["seat"]]
    if len(foes) < 8:
        seen = [foe for foe in foes if not foe["hidden"]]
        gm.do({"type": "copy", "piece": seen[-1]["id"], "count": 8 - len(foes)})
    return players
