"""Torg Eternity."""

from collections.abc import Iterable
from typing import Any

from stolik.core import (
    Files,
    Game,
    Offer,
    QuickRoll,
    Record,
    Scene,
    Seat,
    State,
    Turn,
    add_pack,
    built_in_pack,
)
from stolik.games.torg import (
    actions,
    asking,
    card_effects,
    damage,
    defense,
    dice_bot,
    disconnection,
    hands,
    interactions,
    moves,
    rounds,
    sheets,
    tasks,
    upkeep,
)
from stolik.games.torg.action_roll import ActionRoll
from stolik.games.torg.characters import Hero, Threat
from stolik.games.torg.groups import GroupAttack
from stolik.games.torg.offers import offers_for
from stolik.games.torg.records import CLOCK, Clock, Destiny, Drama, Options, Zone
from stolik.games.torg.reference import RULES
from stolik.games.torg.tactics import PlainFight
from stolik.games.torg.verbs import QuickAttack, QuickTest
from stolik.games.torg.view import TorgView, view_for


class Torg(Game):
    id = "torg"
    settings = Options
    scene = Zone
    records = (
        *(Hero, Threat, tasks.Task, Destiny, Drama, Clock),
        *(ActionRoll, tasks.StepRoll, asking.Asked, defense.Defense, disconnection.Reconnection),
        disconnection.SurgeDue,
        *(damage.Hit, damage.Soak, damage.DefeatDue, damage.Defeat, damage.Injury),
        *(interactions.Edge, interactions.PlayersCall),
        *(hands.Trading, hands.Discarding, card_effects.Leading, card_effects.Inspired, card_effects.Story),
    )
    commands = (
        *(actions.MakeTest, actions.Attack, actions.Interact, actions.MultiAction, GroupAttack),
        *(defense.Defend, disconnection.Reconnect, moves.Move, moves.Aim, moves.Recover, moves.EndTurn),
        *(hands.PoolCard, hands.Trade, card_effects.PlayCard),
        *(rounds.NextRound, rounds.SkipSide, rounds.EndRounds, rounds.NextAct, rounds.SetZone),
        *(tasks.TryStep, tasks.AddTask, tasks.EditTask, asking.AskRoll, damage.DealDamage),
        *(sheets.AddHero, sheets.AddThreat, sheets.SetStatus, sheets.SetTrait, sheets.SetAxioms),
        *(sheets.WriteEntry, sheets.EraseEntry, sheets.Stow),
    )
    rules = RULES
    answer_rules = {
        "possibility": "possibility",
        "reroll": "favored",
        "card": "destiny-pool",
        "soak": "soak",
        "defend": "active-defense",
        "no-defense": "active-defense",
        "inflict": "interaction",
        "injury": "defeat",
        "swap": "destiny-pool",
    }
    verbs = (QuickTest, QuickAttack)
    tactics = PlainFight()

    @property
    def files(self) -> Files:
        from stolik.games.torg.columns import FILES

        return FILES

    def view(self, state: State, seat: Seat) -> TorgView:
        return view_for(state, seat)

    def offers(self, state: State, seat: Seat) -> Iterable[Offer]:
        return offers_for(state, seat)

    def set_up(self, turn: Turn) -> None:
        turn.put(Clock(id=CLOCK))
        for deck in ("destiny", "drama"):
            add_pack(turn, built_in_pack(self, deck), keep_ids=True)

    def add_records(self, turn: Turn, records: list[Record]) -> None:
        upkeep.add_records(turn, records)

    def change_scene(self, turn: Turn, ended: Scene) -> None:
        rounds.rest(turn, ended)

    def upkeep(self, turn: Turn) -> bool:
        return upkeep.keep_up(turn)

    def dice_bot(self, text: str) -> QuickRoll[Any] | None:
        return dice_bot.parse(text)


game = Torg()
