"""The log's entries: one for each action and for each run of edits, and what a change costs a page."""

import json
import random
import re

import pytest

from stolik.core import Report, msg
from stolik.core.game import game_ids
from stolik.i18n import localise, say
from stolik.web.pages.parts import log as parts
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.recap import recap
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.telling import Source, tell
from stolik.web.pages.render.tree import changes, grow, whole
from tests.server import random_command
from tests.web.pages.one_hero import TITLE, Table, text_of


class Page:
    """The log of an open page. `update` gives what it would be sent."""

    def __init__(self, table, token, **query):
        self.table, self.token, self.tree = table, token, None
        self.screen = Screen(table.seated(token), "", "en", PageQuery(**query), ["http://127.0.0.1"])
        self.update()

    def update(self):
        context, old = PageContext(self.screen, self.table.seated(self.token)), self.tree
        self.tree = grow(context, parts.log(context), old)
        return changes(self.tree, old)

    @property
    def entries(self):
        self.update()
        return [entry for stretch in self.tree.children.values() for entry in stretch.children.values()]

    def last(self):
        return whole(self.entries[-1])


@pytest.fixture
def table():
    table = Table()
    yield table
    table.tables.store.close()


def test_an_action_is_one_entry_below_the_talk_that_came_between(table):
    page = Page(table, table.gm)
    action = table.attempt().action
    table.send(table.ann, "say", text="Wait!")
    assert "Wait!" in page.last()
    table.accept()
    talk, story = map(whole, page.entries[-2:])
    assert "Wait!" in talk
    assert "= 7 real dice Partial success" in text_of(story)
    assert whole(page.tree).count(TITLE) == 1
    assert re.findall('data-load="~/why/([^"]*)"', story) == [action]


def test_an_undone_action_is_one_entry_until_the_undo_is_taken_back(table):
    pages = [Page(table, token) for token in (table.gm, table.ann)]
    table.attempt()
    table.accept()
    table.send(table.ann, "say", text="Oops")
    table.send(table.gm, "undo")
    for page in pages:
        assert text_of(page.last()).startswith(f"Undone: {TITLE}")
        assert 'class="report undone"' in page.last()
        assert "~/why" not in page.last()
        assert whole(page.tree).count(TITLE) == 1
    table.send(table.gm, "redo")
    story = whole(pages[0].entries[-4])
    assert text_of(story).startswith(TITLE)
    assert "undone" not in story
    assert "~/why" in story


def test_an_amended_action_is_one_entry_with_the_old_result_struck_out(table):
    page = Page(table, table.gm)
    old = table.attempt().action
    table.accept()
    term = next(item for item in table.seated(table.gm).log if item.id == old).terms[0]
    table.send(table.gm, "amend", terms={term.field: term.value})
    table.accept()
    story = page.last()
    assert text_of(story).startswith(f"Amended, on the same dice: {TITLE}")
    assert whole(page.tree).count(TITLE) == 1
    assert re.findall('<div [^>]*class="(report[^"]*)"', story) == ["report undone", "report"]
    assert re.findall('data-load="~/why/([^"]*)"', story) == [table.seated(table.gm).undoable.action] != [old]


def test_an_action_that_began_before_the_page_is_still_one_entry(table):
    table.attempt()
    for _ in range(70):
        table.send(table.ann, "say", text="Hmm")
    table.accept()
    for page in (Page(table, table.gm), Page(table, table.gm, before="~2")):
        assert text_of(page.last()).startswith(TITLE)
        assert whole(page.tree).count(TITLE) == 1


def test_a_run_of_one_authors_edits_folds_and_each_can_be_undone(table):
    page = Page(table, table.gm)
    count = len(page.entries)
    edits = [table.adjust(11), table.adjust(12), table.send(table.gm, "rename", piece=table.hero, name="Eve")]
    assert text_of(page.last()) == "Ilva is now called Eve 3 edits"
    key = page.entries[-1].part.key
    edits.append(table.adjust(13))
    unfolded = Page(table, table.gm, open=key)
    assert re.findall('data-load="~/why/([^"]*)"', unfolded.last()) == [edit.action for edit in edits]

    table.send(table.ann, "write-notes", piece=table.hero, notes="Owes Borun")
    assert text_of(page.last()) == "Eve: notes saved"
    assert len(page.entries) == count + 2
    table.send(table.gm, "undo", action=edits[2].action)
    assert [edit.undone for edit in unfolded.entries[count].part.entries] == [False, False, True, False]


def test_edits_that_a_search_finds_are_not_folded(table):
    for money in (11, 12):
        table.adjust(money)
    found = [text_of(whole(entry)) for entry in Page(table, table.gm, search="11").entries]
    assert [text.rpartition("→ ")[2] for text in found] == ["11", "12"]


def test_an_edit_that_has_a_consequence_is_not_folded(table):
    table.adjust(11)
    table.send(table.gm, "adjust", record=table.hero, counter="tokens", to=0)
    assert "unconscious" in Page(table, table.gm).last()


def test_a_player_is_not_told_how_many_secret_edits_there_were(table):
    table.adjust(11)
    table.send(table.gm, "core-write-gm-notes", piece=table.hero, gm_notes="A changeling")
    table.adjust(12)
    assert text_of(Page(table, table.gm).last()).endswith("3 edits")
    assert text_of(Page(table, table.ann).last()).endswith("2 edits")


def test_a_renamed_seat_is_renamed_in_the_log(table):
    page = Page(table, table.gm)
    table.send(table.ann, "say", text="Hello")
    assert text_of(page.last()) == "Ann Hello"
    table.send(table.ann, "rename-seat", seat=table.seated(table.ann).seat.id, name="Anne")
    assert "Anne Hello" in [text_of(whole(entry)) for entry in page.entries]


@pytest.mark.parametrize("between", [0, 1], ids=["in a run", "between talk"])
def test_a_changed_number_makes_one_entry_and_sends_little(table, between):
    page = Page(table, table.gm)
    for number in range(1, 80):
        if between:
            table.send(table.ann, "say", text="More!")
        before = [entry.part for entry in page.entries]
        table.adjust(number + 10)
        assert len(json.dumps(page.update())) < 1800
        assert sum(all(entry.part is not old for old in before) for entry in page.entries) == 1


def test_players_share_an_entry(table):
    bob = table.tables.join(table.id, table.seated(table.gm).invite, "Bob").token
    pages = [Page(table, token) for token in (table.ann, bob)]
    table.attempt()
    table.accept()
    assert pages[0].entries[-1].part is pages[1].entries[-1].part


def test_like_reports_are_counted_and_an_allys_help_stands_aside():
    help_, own = Report(title="Help", lines=("a die",)), Report(title="Leap", lines=("made it",))
    reports = (Report(title="Leap"), Report(title="Tired"), help_, own, Report(title="Tired"))
    title, told = tell([Source(reports)])
    assert title == "Leap"
    assert [(say(each.title, "en"), each.aside) for each in told] == [
        ("Help", True),
        ("", False),
        ("Tired ×2", False),
    ]
    assert tell([Source((Report(title="Rest"),) * 3)]) == (msg("several", name="Rest", count=3), [])


def test_in_a_groups_attack_the_first_ones_dice_stay_under_its_title():
    first, second = (msg("about", name=name, what="Bite") for name in ("Rat 1", "Rat 2"))
    declared = Source((Report(title=first), Report(title=second)))
    rolled = Source((Report(title=second, lines=("hits",)), Report(title=first, lines=("misses",))))
    title, told = tell([declared, rolled])
    assert title == first
    assert [(each.title, each.reports[0].lines, each.aside) for each in told] == [
        ("", ("misses",), False),
        (second, ("hits",), False),
    ]


def test_the_recap_says_an_actions_title_once(table):
    table.attempt()
    table.send(table.ann, "say", text="Phew")
    table.accept()
    text = recap(table.seated(table.ann), "en")
    assert text.count(TITLE) == 1
    assert "= 7" in text.partition(f"Phew\n- {TITLE}\n  - ")[2]


@pytest.mark.parametrize("game", game_ids())
def test_random_play_loses_nothing_and_reads_the_same_after_a_reload(game):
    table, rng = Table(game), random.Random(1)
    page = Page(table, table.gm)
    for step in range(1, 46):
        gm = table.seated(table.gm)
        undo = step % 9 == 0 and gm.undoable
        table.tables.send(
            table.id, table.gm, {"type": "undo"} if undo else random_command(localise(gm.view, "en"), rng)
        )
        page.update()
    html = whole(page.tree)
    assert html == whole(Page(table, table.gm).tree)
    reports = [report for item in table.seated(table.gm).log for report in item.reports]
    assert html.count('class="working"') == sum(len(report.workings) for report in reports)
    assert html.count('class="report-line"') == sum(len(report.lines) for report in reports)
    table.tables.store.close()
