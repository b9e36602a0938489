"""Dračí doupě II."""

from collections.abc import Iterator

from stolik.core import Files, Game, Offer, Scene, Seat, State, Turn
from stolik.games.drd2.acting import Act
from stolik.games.drd2.actions import Action
from stolik.games.drd2.belongings import Activate, Buy, Consume
from stolik.games.drd2.bonds import BindHelper, FoundNetwork, PayHelper, follow_masters, release_broken_bonds
from stolik.games.drd2.challenges import AskRoll, Trial
from stolik.games.drd2.conflicts import (
    EndConflict,
    Hold,
    NextRound,
    SetHazard,
    StartConflict,
    TakeOut,
    end_conflict,
)
from stolik.games.drd2.crafting import Craft, MakeTrap, Making, Repair, Repairing
from stolik.games.drd2.heroes import AddHero, Advance, Award, EditHero
from stolik.games.drd2.initiative import Initiative
from stolik.games.drd2.magic import DisturbSigil, DrawSigil, PassTime
from stolik.games.drd2.money import BuyMaterials, Trade
from stolik.games.drd2.offers import offers_for
from stolik.games.drd2.records import CONFLICT, Conflict, Creature, Hero, Options, Ruling, Sigil, Trap
from stolik.games.drd2.recovery import Catnap, Mend, Rest, Treat, Treatment
from stolik.games.drd2.reference import RULES
from stolik.games.drd2.rulings import RecordRuling, StrikeRuling
from stolik.games.drd2.sheets import AddCreature, EditCreature, EraseLine, WriteLine
from stolik.games.drd2.surprise import Alertness, Ambush, Pounce, Sneaking
from stolik.games.drd2.tactics import Skirmish
from stolik.games.drd2.traps import AddTrap, EditTrap, Noticing, Resisting, SpringTrap, TrapObject
from stolik.games.drd2.unseen import Withstanding
from stolik.games.drd2.verbs import QuickClash, QuickTest
from stolik.games.drd2.view import Drd2View, view_of


class Drd2(Game):
    id = "drd2"
    settings = Options
    records = (
        *(Hero, Creature, Trap, Sigil, Conflict, Ruling),
        *(Action, Trial, Initiative, Sneaking, Alertness, Pounce, Withstanding),
        *(Noticing, Resisting, Making, Repairing, Treatment, Catnap),
    )
    commands = (
        *(Act, Ambush, AskRoll, StartConflict, NextRound, EndConflict, SetHazard, Hold, TakeOut),
        *(AddHero, EditHero, Award, Advance, AddCreature, EditCreature, WriteLine, EraseLine),
        *(Trade, BuyMaterials, Buy, Consume, Activate, Craft, MakeTrap, Repair),
        *(AddTrap, EditTrap, SpringTrap, TrapObject, BindHelper, FoundNetwork, PayHelper),
        *(DrawSigil, DisturbSigil, PassTime, Rest, Treat, Mend, RecordRuling, StrikeRuling),
    )
    rules = RULES
    verbs = (QuickTest, QuickClash)
    tactics = Skirmish()
    answer_rules = {
        "counter": "counter-action",
        "exhaust": "exhaustion",
        "scar": "scar",
        "money": "money",
        "damage": "item-damage",
        "third": "maneuver-cost",
        "mocne": "maneuver-cost",
        "lstive": "maneuver-cost",
        "rychle": "rychle",
        "hasten": "rychle",
        "raise": "consequences",
        "wound": "consequences",
        "regain": "rest",
    }

    @property
    def files(self) -> Files:
        from stolik.games.drd2.columns import FILES

        return FILES

    def view(self, state: State, seat: Seat) -> Drd2View:
        return view_of(state, seat)

    def offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        return offers_for(state, seat)

    def set_up(self, turn: Turn) -> None:
        turn.put(Conflict(id=CONFLICT))

    def change_scene(self, turn: Turn, ended: Scene) -> None:
        end_conflict(turn, ended.id)

    def upkeep(self, turn: Turn) -> bool:
        return follow_masters(turn) or release_broken_bonds(turn)


game = Drd2()
