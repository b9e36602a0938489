"""Bring any game's table to a moment worth looking at, through the API."""


def open_a_roll(gm, player):
    """Play the player's offers that have odds, until a roll with dice waits for an answer."""
    for turn in range(40):
        view = player.view()
        rolled = any(
            working["dice"] for roll in view["game"]["rolls"] for working in roll["report"]["workings"]
        )
        if rolled and view["prompts"]:
            return
        if prompts := gm.view()["prompts"]:
            gm.do(prompts[-1]["options"][0]["command"])
        elif rolls := [offer for offer in view["offers"] if offer["odds"]]:
            player.do(rolls[turn % len(rolls)]["command"])
        else:
            offers = [offer for offer in gm.view()["offers"] if offer["command"]["type"] != "next-scene"]
            gm.do(offers[turn % len(offers)]["command"])
    raise AssertionError("No roll came to wait for the player.")
