"""ВАЖНО!: a story game of lines of words, two dice that count, and one heap of tokens."""

from collections.abc import Iterator

from stolik.core import Files, Game, Offer, Record, Scene, Seat, State, Turn, replace
from stolik.games.vazhno import calls, cast, facts, moves, rewards, setting, sheets, story, threats, tokens
from stolik.games.vazhno.attempts import Attempt, Call, Complication
from stolik.games.vazhno.characters import Ally, Hero, Opponent
from stolik.games.vazhno.naming import GreaterEffect
from stolik.games.vazhno.offers import offers
from stolik.games.vazhno.reference import RULES
from stolik.games.vazhno.tactics import Brawl
from stolik.games.vazhno.upkeep import call_off_blows, cancel_aimless, end_scene, settle_tokens
from stolik.games.vazhno.verbs import QuickMove
from stolik.games.vazhno.view import VazhnoView, view


class Vazhno(Game):
    id = "vazhno"
    records = (
        *(Hero, Ally, Opponent),
        *(story.Setting, story.Fact, story.Threat, story.Quest, story.Reward, story.Trade, story.World),
        *(Attempt, Complication, Call, GreaterEffect, facts.Dilemma, facts.SceneVote),
    )
    commands = (
        *(
            moves.Act,
            moves.Attack,
            moves.Defend,
            moves.Influence,
            moves.Talk,
            moves.Boost,
            moves.Weaken,
            moves.Rest,
        ),
        *(
            sheets.AddHero,
            sheets.Refine,
            sheets.AddLine,
            sheets.WriteLine,
            sheets.Describe,
            sheets.DropThing,
        ),
        *(tokens.PassToken, tokens.AwardToken, tokens.Wake, tokens.RallyParty, tokens.RetireParty),
        *(calls.CallDoubt, calls.AskRoll, calls.Strike),
        *(cast.AddOpponent, cast.AddAlly, cast.RateOpponent, cast.Speak, cast.ChangeSides, cast.Accompany),
        *(threats.AddThreat, threats.LandThreat, threats.AddNegativeLine, threats.ClearNegativeLine),
        *(rewards.AddReward, rewards.GiveReward, rewards.OfferTrade, rewards.Buy),
        *(rewards.AddQuest, rewards.CompleteQuest),
        *(facts.AddFact, facts.OfferChoice, facts.ChangeScene, setting.AddToSetting, setting.DropFromSetting),
    )
    rules = RULES
    settings = story.TableOptions
    verbs = (QuickMove,)
    tactics = Brawl()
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
        from stolik.games.vazhno.columns import FILES

        return FILES

    def view(self, state: State, seat: Seat) -> VazhnoView:
        return view(state, seat)

    def offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        return offers(state, seat)

    def set_up(self, turn: Turn) -> None:
        turn.put(story.World(id=story.WORLD))
        turn.set(turn.state.one(story.TableOptions), story.TableOptions.advancement, "keep")

    def add_records(self, turn: Turn, records: list[Record]) -> None:
        for record in records:
            if isinstance(record, Ally | Opponent):
                turn.put(record.completed())
            else:
                turn.put(replace(record, scene=None) if isinstance(record, story.Setting) else record)

    def change_scene(self, turn: Turn, ended: Scene) -> None:
        end_scene(turn, ended)

    def upkeep(self, turn: Turn) -> bool:
        call_off_blows(turn)
        return cancel_aimless(turn) or settle_tokens(turn)


game = Vazhno()
