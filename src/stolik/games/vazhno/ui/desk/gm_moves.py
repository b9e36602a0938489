"""The GM's moves that belong to no piece, and the next step."""

from stolik.core import (
    Button,
    Command,
    NextScene,
    OpenRoll,
    Part,
    Seat,
    State,
    Words,
    button,
    msg,
    panel,
    remembered,
)
from stolik.games.vazhno.characters.all_down import RallyParty, RetireParty, all_down
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll, CallDoubt
from stolik.games.vazhno.gm_moves.choice import OfferChoice
from stolik.games.vazhno.gm_moves.rewards import GiveReward, Goods
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.roll.intent import MoveName, move_label
from stolik.games.vazhno.ui.desk.blows import strike
from stolik.games.vazhno.ui.desk.story_forms import COMMANDS, GoodsFields, goods_fields, kind_label, new_story
from stolik.games.vazhno.ui.lobby import board, lobby, nobody_has_a_character
from stolik.games.vazhno.ui.shared import (
    DOUBTS,
    Doubts,
    Named,
    NegativeRow,
    Opener,
    named,
    negative_rows,
    offered,
    stacked,
)
from stolik.games.vazhno.ui.story import ripe_quests
from stolik.games.vazhno.ui.view import refusal_of

_ASKED: tuple[MoveName, ...] = ("act", "influence", "talk", "rest")


class AllDown(Part):
    """The fallen party's choice. It has no buttons while it `waits` for a roll."""

    waits: Words
    rally: Button | None
    retire: Button | None


class NextRoll(Part):
    doubts: tuple[Button | None, ...]
    called: int


class MoveRow(Part):
    id: str
    title: Words
    openers: tuple[Opener, ...]
    panels: tuple[Part, ...]


class BetweenScenes(Part):
    """The end `asks` first, unless a roll is open: then the desk has a question of its own."""

    setting: Part | None
    end: Button | None
    asks: bool


class AskForm(Part):
    moves: Named
    doubts: Doubts
    everyone: Button | None
    each: tuple[Button, ...]


class ChoiceForm(Part):
    command: Command


class GiveForm(Part):
    command: Command
    gives: GoodsFields
    heroes: Named


class NegativeForm(Part):
    command: Command
    written: tuple[NegativeRow, ...]
    movers: Named


def all_down_choice(state: State, seat: Seat) -> Part | None:
    if not all_down(state):
        return None
    return AllDown(
        waits=refusal_of(RallyParty(), state, seat),
        rally=button(state, seat, msg("vazhno-rally"), RallyParty()),
        retire=button(state, seat, msg("vazhno-retire"), RetireParty()),
    )


def next_step(state: State, seat: Seat) -> Part | None:
    """There are no rounds. What the GM does between any two rolls is to call the doubt of the next."""
    return all_down_choice(state, seat) or (_next_roll(state, seat) if state.present(Mover) else None)


@remembered
def _next_roll(state: State, seat: Seat) -> Part:
    doubts = tuple(button(state, seat, label, CallDoubt(doubt=doubt)) for doubt, label in DOUBTS)
    return NextRoll(doubts=doubts, called=world_of(state).doubt)


def moves(state: State, seat: Seat) -> Part | None:
    """Until somebody has a character, the setting comes first."""
    building = nobody_has_a_character(state)
    between = BetweenScenes(
        setting=None if building else panel("setting", msg("vazhno-record-setting"), board),
        end=button(state, seat, msg("offer-new-scene"), NextScene()),
        asks=not state.all(OpenRoll),
    )
    first = [lobby(state, seat)] if building else ripe_quests(state, seat)
    return stacked(*first, _AT_THE_PARTY, _INTO_THE_STORY, between)


def _ask(state: State, seat: Seat) -> Part:
    each = [button(state, seat, mover.name, AskRoll(actors=(mover.id,))) for mover in state.present(Mover)]
    return AskForm(
        moves=tuple((move, move_label(move)) for move in _ASKED),
        doubts=DOUBTS,
        everyone=button(state, seat, msg("vazhno-ui-everyone"), AskRoll()),
        each=offered(*each),
    )


def _choice(state: State, seat: Seat) -> Part:
    return ChoiceForm(command=OfferChoice(question="", alternatives=()))


def _give(state: State, seat: Seat) -> Part:
    return GiveForm(
        command=GiveReward(), gives=goods_fields(state, Goods()), heroes=named(state.present(Hero))
    )


def _negative(state: State, seat: Seat) -> Part:
    written = negative_rows(state, seat, world_of(state))
    return NegativeForm(command=AddNegativeLine(text=""), written=written, movers=named(state.present(Mover)))


_AT_THE_PARTY = MoveRow(
    id="party",
    title=msg("vazhno-ui-gm-moves"),
    openers=(
        Opener(panel="ask", label=msg("vazhno-ask-roll"), icon="dice", key="r"),
        Opener(panel="harm", label=msg("vazhno-rule-harm"), icon="bolt", key="h"),
        Opener(panel="choice", label=msg("vazhno-rule-gm-choice"), icon="flag", key="c"),
        Opener(panel="give", label=msg("vazhno-ui-give-now"), icon="star"),
    ),
    panels=(
        panel("ask", msg("vazhno-ask-roll"), _ask),
        panel("harm", msg("vazhno-rule-harm"), strike, None),
        panel("choice", msg("vazhno-offer-choice"), _choice),
        panel("give", msg("vazhno-ui-give-now"), _give),
    ),
)

_INTO_THE_STORY = MoveRow(
    id="story",
    title=msg("vazhno-ui-bring-in"),
    openers=(
        *(Opener(panel=f"add {kind.__name__}", label=kind_label(kind)) for kind in COMMANDS),
        Opener(panel="negative", label=msg("vazhno-sway-negative-down")),
    ),
    panels=(
        *(
            panel(
                f"add {kind.__name__}", msg("vazhno-offer-add", what=kind_label(kind)), new_story, kind, None
            )
            for kind in COMMANDS
        ),
        panel("negative", msg("vazhno-rule-negative-lines"), _negative),
    ),
)
