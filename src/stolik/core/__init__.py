"""The rules engine, with no game in it. The names here are all that a game's package needs."""

from msgspec.structs import replace

from stolik.core.abilities.asking import Applied, Found, ask_rules
from stolik.core.abilities.checks import rule_faults
from stolik.core.abilities.clauses import Clause, Clauses, CoreEffect, Deed, When, name_key
from stolik.core.abilities.commands import CoreUseAbility
from stolik.core.abilities.deeds import Doing, carry_out
from stolik.core.abilities.index import effects_on, has_rules
from stolik.core.abilities.lasting import end_effect, lay_effect_if_room, pass_time
from stolik.core.abilities.secrets import shown_to, without_hidden
from stolik.core.abilities.sentences import RuleText, rule_sentence, rule_texts
from stolik.core.abilities.vocabulary import (
    Currency,
    DeedKind,
    Granted,
    Home,
    LineField,
    Moment,
    Pattern,
    TagKind,
    Vocabulary,
)
from stolik.core.actions.answers import Answer
from stolik.core.actions.cancelling import cancel_roll, end_period, give_back
from stolik.core.actions.dice import Cup, Dice, Die, Rolled, TypedFaces, dice_step, keep_only
from stolik.core.actions.forecast import Forecast
from stolik.core.actions.notes import note_about, note_on
from stolik.core.actions.open_rolls import Cost, OpenRoll, Option, Paid
from stolik.core.actions.turn import Turn
from stolik.core.commands.acts import begin_act
from stolik.core.commands.base import Command, GmCommand, Offer
from stolik.core.commands.editing import keep_translations, line_at, set_given, with_line
from stolik.core.commands.pieces import Adjust
from stolik.core.commands.placing import HowMany, Placing, told_apart
from stolik.core.commands.scenes import NextScene
from stolik.core.commands.together import CoreTogether
from stolik.core.errors import BadInput, Forbidden, NeedsDice, NotFound, Refusal, StolikError
from stolik.core.formats.cells import (
    enquote,
    fold,
    one_line,
    one_of,
    parts_of,
    prose,
    quoted,
    tidy,
    unquote,
    whole_number,
)
from stolik.core.formats.decoding import convert, parse_json
from stolik.core.formats.files import Cell, Column, CreatureTable, Files, Findings, Importer
from stolik.core.formats.packs import add_pack, built_in_pack
from stolik.core.game import Game, Rule
from stolik.core.model.acts import act_due
from stolik.core.model.groups import Group, groups_of
from stolik.core.model.memo import by_identity, kept_until, remembered
from stolik.core.model.records import LIBRARY, Actor, Bounds, Piece, Record, Scene, Settings
from stolik.core.model.reports import Outcome, Report, Term, Tone, Working
from stolik.core.model.seats import GM, GM_SEAT, ONLOOKER, PLAYERS, Seat
from stolik.core.model.state import State, empty_state
from stolik.core.model.values import Count, Data, Id, Key, Label, Modifier, Name, Prose
from stolik.core.notebook.belongings import Belongings
from stolik.core.notebook.chronicle import Chronicle
from stolik.core.parts import Button, Choice, Part, Screens, Standing, button, disclosure, panel
from stolik.core.quick_rolls import QuickRoll, Result
from stolik.core.tactics import Tactics
from stolik.i18n import Message, Text, Translations, Words, joined, msg, say, signed, translated

__all__ = [
    "GM",
    "GM_SEAT",
    "LIBRARY",
    "ONLOOKER",
    "PLAYERS",
    "Actor",
    "Adjust",
    "Answer",
    "Applied",
    "BadInput",
    "Belongings",
    "Bounds",
    "Button",
    "Cell",
    "Choice",
    "Chronicle",
    "Clause",
    "Clauses",
    "Column",
    "Command",
    "CoreEffect",
    "CoreTogether",
    "CoreUseAbility",
    "Cost",
    "Count",
    "CreatureTable",
    "Cup",
    "Currency",
    "Data",
    "Deed",
    "DeedKind",
    "Dice",
    "Die",
    "Doing",
    "Files",
    "Findings",
    "Forbidden",
    "Forecast",
    "Found",
    "Game",
    "GmCommand",
    "Granted",
    "Group",
    "Home",
    "HowMany",
    "Id",
    "Importer",
    "Key",
    "Label",
    "LineField",
    "Message",
    "Modifier",
    "Moment",
    "Name",
    "NeedsDice",
    "NextScene",
    "NotFound",
    "Offer",
    "OpenRoll",
    "Option",
    "Outcome",
    "Paid",
    "Part",
    "Pattern",
    "Piece",
    "Placing",
    "Prose",
    "QuickRoll",
    "Record",
    "Refusal",
    "Report",
    "Result",
    "Rolled",
    "Rule",
    "RuleText",
    "Scene",
    "Screens",
    "Seat",
    "Settings",
    "Standing",
    "State",
    "StolikError",
    "Tactics",
    "TagKind",
    "Term",
    "Text",
    "Tone",
    "Translations",
    "Turn",
    "TypedFaces",
    "Vocabulary",
    "When",
    "Words",
    "Working",
    "act_due",
    "add_pack",
    "ask_rules",
    "begin_act",
    "built_in_pack",
    "button",
    "by_identity",
    "cancel_roll",
    "carry_out",
    "convert",
    "dice_step",
    "disclosure",
    "effects_on",
    "empty_state",
    "end_effect",
    "end_period",
    "enquote",
    "fold",
    "give_back",
    "groups_of",
    "has_rules",
    "joined",
    "keep_only",
    "keep_translations",
    "kept_until",
    "lay_effect_if_room",
    "line_at",
    "msg",
    "name_key",
    "note_about",
    "note_on",
    "one_line",
    "one_of",
    "panel",
    "parse_json",
    "parts_of",
    "pass_time",
    "prose",
    "quoted",
    "remembered",
    "replace",
    "rule_faults",
    "rule_sentence",
    "rule_texts",
    "say",
    "set_given",
    "shown_to",
    "signed",
    "tidy",
    "told_apart",
    "translated",
    "unquote",
    "whole_number",
    "with_line",
    "without_hidden",
]
