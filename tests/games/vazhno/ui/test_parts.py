"""The parts of ВАЖНО!'s pages, as plain values."""

import pytest

from stolik.core import GM_SEAT, LIBRARY, ONLOOKER, replace
from stolik.games.vazhno.gm_moves.allies import AddAlly
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll, CallDoubt
from stolik.games.vazhno.gm_moves.facts import AddFact
from stolik.games.vazhno.gm_moves.opponents import AddOpponent, Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.player_moves.moves import Act
from stolik.games.vazhno.roll.open_rolls import Call
from stolik.games.vazhno.setting import AddToSetting
from stolik.games.vazhno.ui.desk.story_forms import new_story
from stolik.games.vazhno.ui.rolling import LikeAims, roll_form
from stolik.games.vazhno.ui.screens import SCREENS
from stolik.i18n import say
from tests.games.vazhno.helpers import FAILURE


def opened(table, closed, seat=GM_SEAT):
    return closed.make(table.state, seat, *closed.args)


def rats(table, count):
    table.do(AddOpponent(name="Rat", tokens=2, count=count))
    return table.state.present(Opponent)


def group_buttons(table, members):
    form = SCREENS.group(table.state, GM_SEAT, tuple(member.id for member in members))
    return {say(target.button.label): target for target in form.targets}


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_a_group_spreads_a_blow_each_over_the_heroes_and_every_blow_waits(table):
    members = rats(table, 5)
    table.do(AddAlly(name="Dog", lines=(("dog",),)))
    table.edit(members[0], tokens=0)
    table.edit(members[1], hidden=True)
    buttons = group_buttons(table, members)
    assert list(buttons) == ["Spread the blows", "Aya", "Bor", "Dog"]
    assert not any(target.sure for target in buttons.values())
    table.do(buttons["Spread the blows"].button.command)
    blows = [(call.opponent, call.intent.actor) for call in table.state.all(Call)]
    assert blows == [(members[2].id, "aya"), (members[3].id, "bor"), (members[4].id, "aya")]


def test_a_defeated_group_has_no_blows(table):
    members = [table.edit(member, tokens=0) for member in rats(table, 2)]
    assert SCREENS.group(table.state, GM_SEAT, tuple(member.id for member in members)) is None


def test_the_move_is_with_whoever_a_known_roll_waits_for(table):
    def standings(seat):
        return [SCREENS.standing(table.state, seat, who) for who in ("aya", "bor")]

    table.do(AskRoll(actors=("aya",)))
    table.do(AskRoll(actors=("bor",), secret=True))
    assert (standings(GM_SEAT), standings(ONLOOKER)) == (["due", "due"], ["due", "ready"])
    table.edit(table.bor, unconscious=True)
    assert standings(ONLOOKER) == ["due", "out"]


def test_a_masked_member_keeps_its_groups_tokens_from_the_players(table):
    members = rats(table, 3)
    assert [(say(foe.name), foe.tokens) for foe in SCREENS.status(table.state, table.ann).foes] == [
        ("Rat ×3", 6)
    ]
    table.edit(members[0], masked=True)
    assert SCREENS.status(table.state, table.ann).foes[0].tokens is None


@pytest.mark.rule("vazhno", "move-help")
def test_all_who_could_help_are_one_control_for_the_gm(table):
    table.do(AddAlly(name="Dog", lines=(("dog",),)))
    table.do(Act(actor="aya"), table.ann, FAILURE)
    roll = table.attempt_open.id
    answers = SCREENS.answers(table.state, GM_SEAT, roll, tuple(table.choices()))
    assert [row.id for row in answers.rows] == ["aya"]
    assert [say(helper.title) for helper in opened(table, answers.help).others] == ["Bor", "Dog"]

    helpers = opened(
        table, SCREENS.answers(table.state, table.bob, roll, tuple(table.choices(table.bob))).help, table.bob
    )
    assert [say(button.label) for button in helpers.first.buttons] == [
        "exile",
        "wood elf",
        "great dark mage",
        "No line",
    ]
    assert [say(helper.title) for helper in helpers.others] == ["Dog"]


def test_a_quests_form_lists_those_at_hand_and_reaches_the_library_forty_at_a_time(table):
    table.foe(2, "Orc")
    shelved = [table.put(Opponent(name=f"Foe {n}", scene=LIBRARY)) for n in range(90)]
    picker = new_story(table.state, GM_SEAT, Quest, None).parts
    assert [say(name) for _, name in picker.options[1:]] == ["Orc"]
    pages, more = [], picker.more
    while more:
        page = opened(table, more)
        pages.append([id for id, _ in page.options])
        more = page.more
    assert [len(page) for page in pages] == [40, 40, 10]
    assert [id for page in pages for id in page] == [foe.id for foe in shelved]

    quest = table.put(Quest(name="Hunt", parts=(shelved[70].id,)))
    assert SCREENS.edit(table.state, GM_SEAT, quest.id).parts.chosen == (shelved[70].id,)


@pytest.mark.rule("vazhno", "setting")
def test_the_tv_asks_for_a_setting_and_shows_it_until_the_story_begins(table):
    def headings():
        return [(say(each.title), each.texts) for each in SCREENS.order(table.state, ONLOOKER).headings]

    assert SCREENS.order(table.state, ONLOOKER) is None
    table.do(AddToSetting(part="origins", text="Martian"), table.ann)
    assert headings() == [("Origins", ("Martian",))]
    for hero in (table.aya, table.bor):
        table.edit(hero, away=True)
    assert headings()[:2] == [("What is true in this world?", ()), ("Who lives here?", ("Martian",))]
    table.do(AddFact(name="It is night"))
    assert [name for _, name in SCREENS.order(table.state, ONLOOKER).rows] == ["It is night"]


def test_in_a_crowd_like_foes_share_a_button_while_their_odds_agree(table):
    def rows():
        attacks = roll_form(table.state, table.ann, "aya").attacks
        aims = [(row.first, *row.others) if isinstance(row, LikeAims) else (row,) for row in attacks]
        return [[aim.button.command.targets[0] for aim in row] for row in aims]

    few = rats(table, 8)
    assert rows() == [[rat.id] for rat in few]
    first, weak, wary, *rest = rats(table, 1)
    assert rows() == [[rat.id for rat in (first, weak, wary, *rest)]]
    table.edit(weak, weakened_once=1)
    table.edit(wary, doubt=2)
    assert rows() == [[rat.id for rat in (first, *rest)], [weak.id], [wary.id]]


def test_weakened_foes_with_different_doubts_do_not_share_a_button_to_weaken(table):
    first, second, *_ = rats(table, 9)
    table.edit(first, weakened=1)
    table.edit(second, weakened=1, doubt=2)
    weaken, _ = opened(table, roll_form(table.state, table.ann, "aya").others, table.ann).lists
    assert [isinstance(row, LikeAims) for row in weaken.aims] == [False, False, True]


def test_a_lost_token_or_a_called_doubt_changes_only_its_own_part_of_the_roll_form(table):
    rats(table, 3)
    before = roll_form(table.state, table.ann, "aya")
    table.edit(table.aya, tokens=1)
    table.do(CallDoubt(doubt=2))
    after = roll_form(table.state, table.ann, "aya")
    assert (after.means.steps, after.uses.last_token) == (1, True)
    assert [say(label) for _, label in after.doubts.doubts] == ["Risk", "Madness"]
    assert replace(after, means=before.means, uses=before.uses, doubts=before.doubts) == before
