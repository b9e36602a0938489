"""Lantern with tactics so plain that a fight's odds can be worked out by hand."""

import os

from stolik.core import Tactics, replace
from stolik.core.commands.pieces import Rename
from stolik_lantern import Lantern
from stolik_lantern import game as lantern
from stolik_lantern.rules import Brave, Explorer, Shadow


class NeverBurn(Tactics):
    """The first explorer with any nerve braves the first shadow, and accepts the dice."""

    party_size = 1
    resources = ("nerve",)

    def command(self, state):
        explorer = next(explorer for explorer in state.present(Explorer) if explorer.nerve)
        return Brave(explorer=explorer.id, shadow=state.present(Shadow)[0].id)

    def choose(self, state, roll, options):
        return options[-1]

    def winner(self, state):
        if not state.present(Shadow):
            return "party"
        return None if any(explorer.nerve for explorer in state.present(Explorer)) else "foes"

    def rounds(self, state, commands):
        return commands

    def down(self, state):
        return [explorer.id for explorer in state.present(Explorer) if not explorer.nerve]

    def spent(self, start, end):
        return {"nerve": sum(e.nerve - end.get(Explorer, e.id).nerve for e in start.present(Explorer))}


class Dither(NeverBurn):
    def command(self, state):
        return Rename(piece="ida", name="Ida")


class DitherInOneRound(Dither):
    def rounds(self, state, commands):
        return 1


class BraveNothing(NeverBurn):
    def command(self, state):
        return Brave(explorer="ida", shadow="nothing")


class Crash(NeverBurn):
    def command(self, state):
        os._exit(1)


class ReportNiceness(NeverBurn):
    def spent(self, start, end):
        return {"nerve": os.nice(0)}


class Cellar(Lantern):
    def __init__(self, tactics):
        self.folder = lantern.folder
        self.tactics = tactics


class ShakyCellar(Cellar):
    """An explorer comes in with 1 to 3 nerve, by chance."""

    def upkeep(self, turn):
        for explorer in turn.state.present(Explorer):
            if not explorer.notes:
                turn.put(replace(explorer, notes="shaken", nerve=turn.draw([1, 2, 3])))
        return False
