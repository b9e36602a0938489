"""Dračí doupě II."""

from stolik.core import Files, Game, Scene, Screens, Turn
from stolik.games.drd2.abilities.facts import Stating
from stolik.games.drd2.abilities.lenders import Lend
from stolik.games.drd2.abilities.lending import Loan
from stolik.games.drd2.abilities.offering import Offering
from stolik.games.drd2.abilities.vocabulary import VOCABULARY
from stolik.games.drd2.actions.challenges import AskRoll, TestOrChallenge
from stolik.games.drd2.actions.clash import Action
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.characters.abilities import Activate
from stolik.games.drd2.characters.creatures import AddCreature, EditCreature
from stolik.games.drd2.characters.editing import EraseLine, WriteLine
from stolik.games.drd2.characters.heroes.creation import AddHero, EditHero
from stolik.games.drd2.characters.heroes.experience import Advance, Award
from stolik.games.drd2.characters.sheets import Creature, Hero
from stolik.games.drd2.conflict import rounds
from stolik.games.drd2.conflict.hidden_foes import HiddenAttack
from stolik.games.drd2.conflict.initiative import Initiative
from stolik.games.drd2.conflict.surprise import Alertness, Ambush, AmbushStrike, Sneaking
from stolik.games.drd2.equipment import traps
from stolik.games.drd2.equipment.consumables import Consume
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap, Making, Repair, Repairing
from stolik.games.drd2.equipment.money import Buy, BuyMaterials, Trade
from stolik.games.drd2.equipment.sharing import Drd2Belongings
from stolik.games.drd2.helpers import BindHelper, FoundNetwork, PayHelper
from stolik.games.drd2.magic.sigils import DisturbSigil, DrawSigil, Sigil
from stolik.games.drd2.magic.spells import PassTime
from stolik.games.drd2.quick_rolls import QuickClash, QuickTest
from stolik.games.drd2.records import CONFLICT, Conflict, Options
from stolik.games.drd2.recovery.healing import Mend, Treat, Treatment
from stolik.games.drd2.recovery.rest import PoorRest, Rest
from stolik.games.drd2.rule_index import RULES
from stolik.games.drd2.rulings import RecordRuling, Ruling, StrikeRuling
from stolik.games.drd2.tactics import Drd2Tactics
from stolik.games.drd2.ui.chronicle import CHRONICLE
from stolik.games.drd2.ui.offers import offers_for
from stolik.games.drd2.ui.view import view_of
from stolik.games.drd2.upkeep import upkeep


class Drd2(Game):
    id = "drd2"
    settings = Options
    party_belongings = Drd2Belongings()
    records = (
        *(Hero, Creature, traps.Trap, Sigil, Conflict, Ruling, Loan),
        *(Action, TestOrChallenge, Initiative, Sneaking, Alertness, AmbushStrike, HiddenAttack),
        *(traps.NoticingTrap, traps.ResistingTrap, Making, Repairing, Treatment, PoorRest, Stating, Offering),
    )
    commands = (
        *(Act, Ambush, AskRoll, rounds.StartConflict, rounds.NextRound, rounds.EndConflict),
        *(rounds.SetHazard, rounds.Hold, rounds.TakeOut),
        *(AddHero, EditHero, Award, Advance, AddCreature, EditCreature, WriteLine, EraseLine),
        *(Trade, BuyMaterials, Buy, Consume, Activate, Lend, Craft, MakeTrap, Repair),
        *(traps.AddTrap, traps.EditTrap, traps.SpringTrap, traps.TrapObject),
        *(BindHelper, FoundNetwork, PayHelper),
        *(DrawSigil, DisturbSigil, PassTime, Rest, Treat, Mend, RecordRuling, StrikeRuling),
    )
    rules = RULES
    chronicle = CHRONICLE
    vocabulary = VOCABULARY
    verbs = (QuickTest, QuickClash)
    tactics = Drd2Tactics()
    view = staticmethod(view_of)
    offers = staticmethod(offers_for)
    upkeep = staticmethod(upkeep)
    _upkeep_reads_rolls = False
    edit_messages = frozenset({"drd2-line-written", "drd2-line-erased"})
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
        "ability": "abilities",
        "lend": "abilities",
        "rally": "abilities",
    }

    @property
    def files(self) -> Files:
        from stolik.games.drd2.files.columns import FILES

        return FILES

    @property
    def screens(self) -> Screens:
        from stolik.games.drd2.ui.screens import SCREENS

        return SCREENS

    def set_up(self, turn: Turn) -> None:
        turn.put(Conflict(id=CONFLICT))

    def change_scene(self, turn: Turn, ended: Scene) -> None:
        rounds.end_conflict(turn, ended.id)


game = Drd2()
