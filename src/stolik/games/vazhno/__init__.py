"""ВАЖНО!: a story game of lines of words, two dice that count, and one heap of tokens."""

from stolik.core import Files, Game, Record, Scene, Screens, Turn, replace
from stolik.games.vazhno.characters.advancement import AddLine, Refine
from stolik.games.vazhno.characters.all_down import RallyParty, RetireParty
from stolik.games.vazhno.characters.change_scene import ChangeScene, SceneVote
from stolik.games.vazhno.characters.creation import AddHero
from stolik.games.vazhno.characters.editing import Describe, DropThing, WriteLine
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine, ClearNegativeLine
from stolik.games.vazhno.characters.sharing import VazhnoBelongings
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.characters.tokens import AwardToken, PassToken
from stolik.games.vazhno.characters.unconscious import Wake
from stolik.games.vazhno.gm_moves.allies import Accompany, AddAlly, Ally
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll, CallDoubt
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.choice import Dilemma, OfferChoice
from stolik.games.vazhno.gm_moves.facts import AddFact, Fact
from stolik.games.vazhno.gm_moves.opponents import AddOpponent, Opponent, RateOpponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import AddReward, GiveReward, Reward
from stolik.games.vazhno.gm_moves.scenes import end_scene
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides, Speak
from stolik.games.vazhno.gm_moves.threats import AddThreat, LandThreat, Threat
from stolik.games.vazhno.gm_moves.trade import Buy, OfferTrade, Trade
from stolik.games.vazhno.player_moves.greater_effect import GreaterEffect
from stolik.games.vazhno.player_moves.moves import Act, Attack, Boost, Defend, Influence, Rest, Talk, Weaken
from stolik.games.vazhno.quick_rolls import QuickMove
from stolik.games.vazhno.records import WORLD, TableOptions, World
from stolik.games.vazhno.roll.open_rolls import Attempt, Call, Complication
from stolik.games.vazhno.rule_index import RULES
from stolik.games.vazhno.setting import AddToSetting, DropFromSetting, Setting, StartSetting
from stolik.games.vazhno.tactics import PlainTactics
from stolik.games.vazhno.ui.chronicle import CHRONICLE
from stolik.games.vazhno.ui.offers import offers
from stolik.games.vazhno.ui.view import view
from stolik.games.vazhno.upkeep import keep_up


class Vazhno(Game):
    id = "vazhno"
    party_belongings = VazhnoBelongings()
    records = (
        *(Hero, Ally, Opponent),
        *(Setting, Fact, Threat, Quest, Reward, Trade, World),
        *(Attempt, Complication, Call, GreaterEffect, Dilemma, SceneVote),
    )
    commands = (
        *(Act, Attack, Defend, Influence, Talk, Boost, Weaken, Rest),
        *(AddHero, Refine, AddLine, WriteLine, Describe, DropThing),
        *(PassToken, AwardToken, Wake, RallyParty, RetireParty),
        *(CallDoubt, AskRoll, Strike),
        *(AddOpponent, AddAlly, RateOpponent, Speak, ChangeSides, Accompany),
        *(AddThreat, LandThreat, AddNegativeLine, ClearNegativeLine),
        *(AddReward, GiveReward, OfferTrade, Buy),
        *(AddQuest, CompleteQuest),
        *(AddFact, OfferChoice, ChangeScene, AddToSetting, DropFromSetting, StartSetting),
    )
    rules = RULES
    chronicle = CHRONICLE
    settings = TableOptions
    verbs = (QuickMove,)
    tactics = PlainTactics()
    upkeep = staticmethod(keep_up)
    _upkeep_reads_rolls = False
    view = staticmethod(view)
    offers = staticmethod(offers)
    edit_messages = frozenset(
        {"vazhno-described", "vazhno-line-added", "vazhno-line-rewritten", "vazhno-line-cleared"}
    )
    answer_rules = {
        "reroll": "token-reroll",
        "help": "move-help",
        "accept": "move-help",
        "roll": "skill-dice",
        "suffer": "gm-chance-to-react",
        "agree": "token-scene",
        "enact": "token-scene",
        "choose": "gm-choice",
    }

    @property
    def files(self) -> Files:
        from stolik.games.vazhno.files.columns import FILES

        return FILES

    @property
    def screens(self) -> Screens:
        from stolik.games.vazhno.ui.screens import SCREENS

        return SCREENS

    def set_up(self, turn: Turn) -> None:
        turn.put(World(id=WORLD))
        turn.set(turn.state.one(TableOptions), TableOptions.advancement, "keep")

    def add_records(self, turn: Turn, records: list[Record]) -> None:
        for record in records:
            if isinstance(record, Ally | Opponent):
                turn.put(record.completed())
            else:
                turn.put(replace(record, scene=None) if isinstance(record, Setting) else record)

    def change_scene(self, turn: Turn, ended: Scene) -> None:
        end_scene(turn, ended)


game = Vazhno()
