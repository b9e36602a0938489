"""A walk through the sample that takes each kind of offer, under the checks of random play."""

import random

from stolik.core import GM_SEAT, ONLOOKER
from stolik.games.drd2 import game
from stolik.games.drd2.characters.sheet_lines import Ability, Item, Scar
from stolik.testing import Sandbox
from stolik.testing.conformance import _RandomPlay
from stolik.testing.players import kind_of

ROUTE = (
    *("treat", "mend", "repair", "consume", "activate", "buy-materials", "craft", "award", "advance"),
    *("make-trap", "spring-trap", "make-trap", "trap-object", "draw-sigil", "disturb-sigil", "pass-time"),
    *("found-network", "add-creature", "bind-helper", "pay-helper", "ask-roll", "rest", "ambush"),
    *("start-conflict", "hold", "next-round", "take-out", "end-conflict", "act"),
)
"""No step needs a roll to go one way: `equip` gives what it takes, and a lost roll is paid for."""

_PAYING = ("roll-rest", "roll", "exhaust", "scar", "allow", "reveal", "go-on", "nothing")


def equip(table, hero):
    """All that an offer can ask of a hero, and enough resources to avert any failure."""
    table.edit(
        hero,
        **dict.fromkeys(("body", "soul", "influence"), 20),
        **dict.fromkeys(("body_left", "soul_left", "influence_left"), 15),
        scars=(Scar(name="Cut"), Scar(name="Limp", treated=True)),
        items=(Item(name="Pot", damaged=True), Item(name="Bread", kind="consumable", amount=1)),
        abilities=(Ability(name="Luck", cost=1),),
        money=900,
        materials=20,
        experience=20,
    )


def settle(play):
    table = play.table
    while table.rolls:
        choices = {kind_of(each.command): each.command for each in reversed(table.choices())}
        wanted = [choices[f"answer:{verb}"] for verb in _PAYING if f"answer:{verb}" in choices]
        play._send(GM_SEAT, [*wanted, *choices.values()][0], may_refuse=False)


def walk(seed, steps, **checks):
    """What was carried out on the route, and in so many `steps` of random play from where it ends."""
    table = Sandbox(game, seed=seed)
    play = _RandomPlay(table, random.Random(seed), ["cs"], **checks)
    player = table.join()
    for kind in ROUTE:
        equip(table, hero := table.hero_of(player))
        if kind == "take-out":
            table.edit(hero, out=True)
        play._before_action = None
        offers = ((seat, offer.command) for seat in (player, GM_SEAT) for offer in table.offers(seat))
        found = next(((seat, command) for seat, command in offers if kind_of(command) == kind), None)
        assert found, f"nobody is offered {kind}"
        play._send(*found, may_refuse=False)
        play._check_views(play.rng.choice([GM_SEAT, ONLOOKER, player]))
        settle(play)
    play.play(steps, abilities=False)
    return play.coverage
