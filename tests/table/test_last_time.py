"""The summary of an evening, the card that greets a seat with it, and the recap."""

import pytest

from stolik.core import Actor, Forbidden, NotFound
from stolik.storage.sqlite import SqliteStore
from stolik.table.chronicle.summaries import draft, greeting, recall
from stolik.web.pages.render.recap import recap
from tests.table.looking_back import Campaign, service, stopped_clock
from tests.web.pages.reading import with_every_panel_open


@pytest.fixture
def wait(monkeypatch):
    return stopped_clock(monkeypatch)


@pytest.fixture
def store(wait):
    store = SqliteStore.in_memory()
    yield store
    store.close()


@pytest.fixture
def table(store):
    """After one evening of a game that says nothing of what is worth remembering."""
    table = Campaign(store)
    table.brave("creeper", 6, 6)
    table.do("adjust", record="ida", counter="oil", to=0)
    table.do("adjust", record="ida", counter="oil", to=2)
    table.do("next-scene", scene="vault")
    table.brave("keeper", 6, 6)
    table.do("undo")
    for title, to in (("Map", "all"), ("Blackmail", table.seats["Bob"])):
        table.do("core-show-page", page=table.do("core-write-page", title=title, text="", to="gm").id, to=to)
    table.do("core-set-clock", name="Treason", size=4, hidden=True)
    return table


SHARED = {
    "scenes": ["The stairs", "The vault"],
    "fell": ["Creeper"],
    "gained": ["Ida: Oil 0 → 2"],
    "pages": ["Map"],
    "open": ["Keeper"],
}


def test_each_seat_reads_what_it_may_know_and_nothing_that_was_undone(table, wait):
    wait()
    table.do("edit-scene", scene="stairs", title="The traitor's stairs")
    assert table.last_time("Ann") == SHARED
    assert table.last_time("Bob") == SHARED | {"pages": ["Map", "*Blackmail"]}
    assert table.last_time() == table.last_time("Bob") | {"open": ["Keeper", "*Treason: 0/4"]}


def test_the_gms_wording_starts_from_no_secret_and_stands_in_for_what_all_know(table, wait):
    wait()
    recalled = recall(table.seated())
    assert draft(table.seated(), recalled, "en").splitlines() == [
        "Scenes: The stairs; The vault",
        "Who fell: Creeper",
        "Gained: Ida: Oil 0 → 2",
        "Pages shown: Map",
    ]
    table.do("core-write-summary", evening=recalled.evening.id, text="Down we went.")
    assert table.last_time("Bob") == {"text": "Down we went.", "pages": ["*Blackmail"], "open": ["Keeper"]}
    assert "Down we went." in with_every_panel_open(table.seated("Ann"))
    table.do("core-write-summary", evening=recalled.evening.id, text=" ")
    assert table.last_time("Ann") == SHARED
    with pytest.raises(Forbidden):
        table.do("core-write-summary", "Ann", evening=recalled.evening.id, text="x")
    with pytest.raises(NotFound):
        table.do("core-write-summary", evening="never", text="x")


def test_a_seat_is_greeted_only_after_a_break_and_until_it_plays(table, wait):
    def greeted():
        return [who for who in table.tokens if "data-evening" in with_every_panel_open(table.seated(who))]

    wait(5 * 3600)
    assert greeted() == []
    wait()
    table.do("say", "Bob", text="See you on Friday")
    table.do("prepare-scene", title="Next week")
    wait()
    assert greeted() == ["gm", "Ann", "Bob"]
    table.brave("keeper", 1, 1)
    assert greeted() == ["Bob"]
    assert table.last_time("Ann") == table.last_time("Ann", back=1) == SHARED
    assert table.last_time("Ann", back=0) == {"scenes": ["The vault"], "open": ["Keeper"]}
    for _ in range(4):
        table.do("roll", expression="d6")
    assert greeted() == []


def test_an_errand_in_the_week_is_told_with_the_evening_before_it(table, wait):
    wait()
    table.do("roll", "Bob", expression="d6")
    wait()
    table.do("core-add-thing", "Ann", name="Rope")
    wait()
    assert table.last_time("Ann") == SHARED | {"gained": ["Ida: Oil 0 → 2", "The party gains: Rope"]}
    assert recall(table.seated(), 1) is None


def test_what_the_party_found_is_one_line(table, wait):
    for name, amount in (("Rope", 5), ("Key", 30), ("Rope", 5)):
        table.do("core-add-thing", name=name)
        table.do("core-move-money", amount=amount)
    wait()
    assert table.last_time("Ann")["gained"][1:] == ["The party gains: Rope ×2, Key, money (5 + 30 + 5)"]


def test_the_tv_looks_back_until_something_happens_and_drops_last_weeks_dice(table, wait):
    table.brave("keeper", 1, 1)
    table.tokens["tv"] = table.seated().screen_token

    def on_the_tv():
        html = with_every_panel_open(table.seated("tv"))
        assert "Blackmail" not in html
        assert "Treason" not in html
        return [each for each in ("previously", "result card") if f'class="{each}"' in html]

    assert on_the_tv() == ["result card"]
    wait()
    table.do("say", "Bob", text="Here")
    table.do("core-write-summary", evening=recall(table.seated()).evening.id, text="Down we went.")
    assert on_the_tv() == ["previously"]
    table.do("core-add-thing", name="Rope")
    assert on_the_tv() == []
    table.brave("keeper", 1, 1)
    assert on_the_tv() == ["result card"]


def test_an_undo_a_week_later_changes_the_summary(table, wait):
    wait()
    assert table.last_time("Ann")["pages"] == ["Map"]
    for _ in range(4):
        table.do("undo")
    assert "pages" not in table.last_time("Ann")


def test_no_more_is_read_as_the_journal_grows(store, wait, monkeypatch):
    table, read = Campaign(store), []
    log = store.log
    monkeypatch.setattr(store, "log", lambda *args: (rows := log(*args), read.append(len(rows)))[0])

    def rows_read_after(evenings):
        for _ in range(evenings):
            for _ in range(20):
                table.do("roll", expression="d6")
            wait()
        read.clear()
        assert greeting(service(store).seated(table.id, table.tokens["Ann"]))
        return sum(read)

    assert rows_read_after(6) == rows_read_after(12)


def test_the_recap_tells_each_evening_and_then_the_dice(table, wait):
    wait()
    table.brave("keeper", 6, 6)
    table.do("core-write-summary", evening=recall(table.seated(), 0).evening.id, text="# We won")
    story, _, appendix = recap(table.seated("Ann"), "en").partition("## Appendix")
    _, first, second = story.split("## The evening of ")
    assert "**Who fell**\n\n- Creeper\n" in first
    assert second.split("\n\n")[1:] == [r"\# We won", ""]
    assert "= 12" not in story
    assert appendix.count("= 12") == 2
    assert "Blackmail" not in story + appendix


def _hero(table):
    hero = next(each for each in table.seated().state.all(Actor) if each.seat == table.seats["Ann"])
    table.do("rename", piece=hero.id, name="Vera")
    return hero.id


def test_torg_tells_of_deaths_experience_and_lost_realities(store):
    table = Campaign(store, "torg")
    hero = _hero(table)
    table.do("award-experience", heroes=[hero], amount=5)
    table.do("set-status", character=hero, status="shocked", disconnected=True)
    told = table.last_time("Bob")
    assert (told["fell"], told["gained"]) == (["Vera"], ["Vera earns 5 XP"])
    assert "Vera is disconnected" in told["open"]
    table.do("set-status", character=hero, status="dead")
    told = table.last_time("Bob")
    assert (told["died"], "fell" in told) == (["Vera"], False)


def test_draci_doupe_tells_of_those_taken_out_and_of_money_that_came(store):
    table = Campaign(store, "drd2")
    hero = _hero(table)
    table.do("take-out", character=hero)
    table.do("adjust", record=hero, counter="experience", by=3)
    table.do("adjust", record=hero, counter="experience", by=-1)
    table.do("adjust", record=hero, counter="threat", by=1)
    told = table.last_time("Bob")
    assert (told["fell"], told["gained"]) == (["Vera"], ["Vera: Experience 0 → 3"])


def test_vazhno_tells_of_rewards_and_quests(store):
    table = Campaign(store, "vazhno")
    table.do("give-reward", heroes=[_hero(table)], gives={"thing": "a lamp"})
    table.do("add-quest", name="Find the cat")
    table.do("add-threat", name="Ambush", hidden=True)
    told = table.last_time("Bob")
    assert told["gained"] == ["Vera: gets a lamp"]
    assert "Quest: Find the cat" in told["open"]
    assert "Ambush" not in str(told)
    assert table.last_time("Bob", language="ru")["gained"] != told["gained"]
