"""Torg Eternity."""

from stolik.core import Files, Game, Screens, Turn, add_pack, built_in_pack
from stolik.games.torg import dice_bot
from stolik.games.torg.abilities.asked_tests import AbilityTest
from stolik.games.torg.abilities.sight import Sighting
from stolik.games.torg.abilities.triggers import AbilityOffer
from stolik.games.torg.abilities.vocabulary import VOCABULARY
from stolik.games.torg.arms.house_numbers import HouseNumbers, SetAttackNumbers
from stolik.games.torg.arms.readying import ClearJam, PreparePower, Reload
from stolik.games.torg.arms.states import SetProne, SetSize, SetWeaponState
from stolik.games.torg.cards.cosm_cards import (
    CosmCard,
    DealCosmCards,
    EraseCosmCard,
    PlayCosmCard,
    SettleCosmCard,
    WriteCosmCard,
)
from stolik.games.torg.cards.destiny_effects import Inspired, Leading, PlayCard, Story
from stolik.games.torg.cards.destiny_hand import Discarding, PoolCard, Trade, Trading
from stolik.games.torg.cards.skill_resolution import AddTask, EditTask, StepRoll, Task, TryStep
from stolik.games.torg.characters.character import Hero, Threat
from stolik.games.torg.characters.creation import AddHero
from stolik.games.torg.characters.editing import EraseEntry, SetAxioms, SetStatus, SetTrait, Stow, WriteEntry
from stolik.games.torg.characters.foes import AddThreat
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.actions import Attack, Interact, MakeTest, MultiAction
from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn, Recover
from stolik.games.torg.combat.active_defense import Defend, Defense
from stolik.games.torg.combat.damage import Hit, PassingOn, Soak
from stolik.games.torg.combat.defeat import Defeat, DefeatDue, Injury
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.interactions import ConditionChoice, PlayersCall
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import EndRounds, NextRound, SkipSide
from stolik.games.torg.growth.belongings import CountItem, CountMoney
from stolik.games.torg.growth.campaign import Campaign, SetCampaign
from stolik.games.torg.growth.experience import AwardExperience, BuyPerk, BuyTrait, SetExperience
from stolik.games.torg.growth.origins import SetRace
from stolik.games.torg.growth.sharing import TorgBelongings
from stolik.games.torg.powers.concentration import Concentration, ConcentrationDue
from stolik.games.torg.quick_rolls import QuickAttack, QuickTest
from stolik.games.torg.reality.disconnection import Reconnect, Reconnection, SurgeDue
from stolik.games.torg.records import CLOCK, Clock, Destiny, Drama, Options, Zone
from stolik.games.torg.rule_index import RULES
from stolik.games.torg.scenes_and_acts import NextAct, SetZone, end_scene
from stolik.games.torg.skill_tests.requested import AskRoll, RequestedTest
from stolik.games.torg.tactics import PlainFight
from stolik.games.torg.ui.chronicle import CHRONICLE
from stolik.games.torg.ui.offers import offers_for
from stolik.games.torg.ui.view import view_for
from stolik.games.torg.upkeep import add_records, keep_up


class Torg(Game):
    id = "torg"
    settings = Options
    scene = Zone
    party_belongings = TorgBelongings()
    records = (
        *(Hero, Threat, Task, Destiny, Drama, Clock, HouseNumbers),
        *(ActionRoll, StepRoll, RequestedTest, Defense, Reconnection, SurgeDue),
        *(Hit, Soak, DefeatDue, Defeat, Injury),
        *(ConditionChoice, PlayersCall),
        *(AbilityOffer, AbilityTest, PassingOn, Sighting),
        *(Concentration, ConcentrationDue),
        *(CosmCard, Campaign),
        *(Trading, Discarding, Leading, Inspired, Story),
    )
    commands = (
        *(MakeTest, Attack, Interact, MultiAction, GroupAttack),
        *(Defend, Reconnect, Move, Aim, Recover, EndTurn),
        *(Reload, ClearJam, PreparePower, SetProne, SetSize, SetWeaponState, SetAttackNumbers),
        *(PoolCard, Trade, PlayCard),
        *(NextRound, SkipSide, EndRounds, NextAct, SetZone),
        *(TryStep, AddTask, EditTask, AskRoll, DealDamage),
        *(AddHero, AddThreat, SetStatus, SetTrait, SetAxioms),
        *(WriteCosmCard, EraseCosmCard, DealCosmCards, PlayCosmCard, SettleCosmCard),
        *(AwardExperience, SetExperience, BuyTrait, BuyPerk, SetCampaign, SetRace, CountMoney, CountItem),
        *(WriteEntry, EraseEntry, Stow),
    )
    vocabulary = VOCABULARY
    rules = RULES
    chronicle = CHRONICLE
    answer_rules = {
        "possibility": "possibility",
        "reroll": "favored",
        "ability": "abilities",
        "card": "destiny-pool",
        "soak": "soak",
        "defend": "active-defense",
        "no-defense": "active-defense",
        "inflict": "interaction",
        "let-go": "concentration",
        "injury": "defeat",
        "swap": "destiny-pool",
    }
    verbs = (QuickTest, QuickAttack)
    tactics = PlainFight()
    view = staticmethod(view_for)
    offers = staticmethod(offers_for)
    add_records = staticmethod(add_records)
    change_scene = staticmethod(end_scene)
    upkeep = staticmethod(keep_up)
    _upkeep_reads_rolls = False
    dice_bot = staticmethod(dice_bot.parse)

    @property
    def files(self) -> Files:
        from stolik.games.torg.files.columns import FILES

        return FILES

    @property
    def screens(self) -> Screens:
        from stolik.games.torg.ui.screens import SCREENS

        return SCREENS

    def set_up(self, turn: Turn) -> None:
        turn.put(Clock(id=CLOCK))
        for deck in ("destiny", "drama"):
            add_pack(turn, built_in_pack(self, deck), keep_ids=True)


game = Torg()
