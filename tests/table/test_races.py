"""Writers and subscribers that meet at the worst moment. Each test holds one of them there."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import pytest

from stolik.core.errors import Stale
from stolik.i18n import say
from stolik.storage import StorageError
from stolik.table.service import Tables
from stolik.table.subscriptions import Subscriptions
from stolik.table.tokens import Unauthorized

BRAVE = {"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": [1, 1]}
PATIENCE = 10


def talk(text):
    return {"type": "say", "text": text}


def said(seated):
    return [say(item.text) for item in seated.log if item.kind == "chat"]


class HeldCommit:
    """Stops the store's next commit, before or after it is written, until the block ends."""

    def __init__(self, monkeypatch, store, *, written):
        self.reached, self._freed = threading.Event(), threading.Event()
        commit = store.commit

        def held(change):
            monkeypatch.setattr(store, "commit", commit)
            if written:
                commit(change)
            self.reached.set()
            assert self._freed.wait(PATIENCE)
            if not written:
                commit(change)

        monkeypatch.setattr(store, "commit", held)

    def __enter__(self):
        assert self.reached.wait(PATIENCE)

    def __exit__(self, *error):
        self._freed.set()


@pytest.fixture
def threads():
    with ThreadPoolExecutor(4) as pool:
        yield pool


def on_a_loop(test):
    """In a thread of its own, since Playwright may hold this thread's loop."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as apart:
            apart.submit(asyncio.run, test(**fixtures)).result()

    return run


def test_nobody_sees_a_command_until_it_is_stored(tables, table, threads, monkeypatch):
    held = HeldCommit(monkeypatch, tables.store, written=False)
    sent = threads.submit(tables.send, table.id, table.gm_token, talk("Hello"))
    with held:
        assert said(tables.seated(table.id, table.gm_token)) == []
        assert not sent.done()
    sent.result()
    assert said(tables.seated(table.id, table.gm_token)) == ["Hello"]


def test_a_table_that_waits_for_the_store_holds_up_no_other(tables, table, threads, monkeypatch):
    other = tables.create("lantern", "Attic")
    held = HeldCommit(monkeypatch, tables.store, written=False)
    threads.submit(tables.send, table.id, table.gm_token, talk("Slow"))
    with held:
        tables.send(other.id, other.gm_token, talk("Quick"))
        assert said(tables.seated(other.id, other.gm_token)) == ["Quick"]


@pytest.mark.parametrize("written", [False, True])
@pytest.mark.parametrize("servers", [1, 2])
def test_a_repeat_that_overtakes_its_first_try_acts_once(
    tables, table, threads, monkeypatch, written, servers
):
    second = tables if servers == 1 else Tables(tables.store, tables.load_game)
    held = HeldCommit(monkeypatch, tables.store, written=written)
    first = threads.submit(tables.send, table.id, table.gm_token, talk("Once"), "key")
    with held:
        repeat = threads.submit(second.send, table.id, table.gm_token, talk("Once"), "key")
        if second is not tables:
            repeat.result()
    assert first.result() == repeat.result()
    assert said(tables.seated(table.id, table.gm_token)) == ["Once"]


def test_of_two_answers_to_one_question_the_later_is_stale(tables, table, threads, monkeypatch):
    ann = tables.join(table.id, table.invite, "Ann").token
    tables.send(table.id, ann, BRAVE)
    roll = tables.seated(table.id, ann).prompts[0].id
    burn = {"type": "answer", "roll": roll, "who": "ida", "option": "burn", "step": 0}
    held = HeldCommit(monkeypatch, tables.store, written=False)
    hers = threads.submit(tables.send, table.id, ann, burn)
    with held:
        Tables(tables.store, tables.load_game).send(table.id, table.gm_token, burn)
    assert isinstance(hers.exception(), Stale)
    assert tables.seated(table.id, ann).game_view.own.explorers[0].oil == 1


def test_a_commit_whose_answer_is_lost_is_seen_and_not_repeated(tables, table, monkeypatch):
    commit = tables.store.commit

    def cut_off(change):
        commit(change)
        raise StorageError("The connection was lost")

    with monkeypatch.context() as failing:
        failing.setattr(tables.store, "commit", cut_off)
        with pytest.raises(StorageError):
            tables.send(table.id, table.gm_token, talk("Once"), "key")
    tables.send(table.id, table.gm_token, talk("Once"), "key")
    assert said(tables.seated(table.id, table.gm_token)) == ["Once"]


def test_a_server_that_is_behind_neither_refuses_nor_lets_in_by_what_it_last_knew(tables, table):
    ann, other = tables.join(table.id, table.invite, "Ann"), Tables(tables.store, tables.load_game)
    bob = other.join(table.id, table.invite, "Bob")
    assert tables.seated_as_held(table.id, bob.token) is None
    tables.send(table.id, bob.token, talk("Just came"))
    other.send(table.id, table.gm_token, {"type": "remove-seat", "seat": ann.seat})
    with pytest.raises(Unauthorized):
        tables.send(table.id, ann.token, talk("Still here"), "key")
    assert said(tables.seated(table.id, table.gm_token)) == ["Just came"]


def test_a_repeat_gets_its_first_answer_though_the_command_would_be_refused_by_now(tables, table):
    claim, ann = {"type": "claim", "actor": "ida"}, tables.join(table.id, table.invite, "Ann")
    removal = {"type": "remove-seat", "seat": ann.seat}
    firsts = [tables.send(table.id, table.gm_token, each, each["type"]) for each in (removal, claim)]
    tables.update(table.id, archived=True)
    assert [tables.send(table.id, table.gm_token, each, each["type"]) for each in (removal, claim)] == firsts


async def hears(subscription, lines):
    while said(subscription.seated) != lines:
        assert await subscription.changed(PATIENCE)


def started(tables):
    subscriptions = Subscriptions(tables)
    subscriptions.start()
    return subscriptions


@on_a_loop
async def test_a_change_between_reading_a_view_and_subscribing_is_not_missed(tables, table):
    subscriptions, read = started(tables), tables.seated(table.id, table.gm_token).ready()
    tables.send(table.id, table.gm_token, talk("Meanwhile"))
    with subscriptions.subscribe(table.gm_token, read) as subscription:
        await hears(subscription, ["Meanwhile"])
    assert (subscriptions.channels, subscriptions.total) == ({}, 0)


@on_a_loop
async def test_a_subscriber_ends_on_the_latest_of_many_writers_changes(tables, table):
    read = tables.seated(table.id, table.gm_token).ready()
    with started(tables).subscribe(table.gm_token, read) as subscription:
        lines = [talk(str(number)) for number in range(30)]
        await asyncio.gather(
            *(asyncio.to_thread(tables.send, table.id, table.gm_token, each) for each in lines)
        )
        stored = said(Tables(tables.store, tables.load_game).seated(table.id, table.gm_token))
        assert len(stored) == 30
        await hears(subscription, stored)


@on_a_loop
async def test_another_servers_change_is_found_though_no_notice_comes(tables, table):
    subscriptions, read = started(tables), tables.seated(table.id, table.gm_token).ready()
    with subscriptions.subscribe(table.gm_token, read) as subscription:
        tables.send(table.id, table.gm_token, talk("Here"))
        await hears(subscription, ["Here"])
        Tables(tables.store, tables.load_game).send(table.id, table.gm_token, talk("There"))
        await subscriptions.poll()
        await hears(subscription, ["Here", "There"])


@on_a_loop
async def test_a_notice_that_was_overtaken_does_not_bring_an_older_view_back(tables, table):
    subscriptions, older = started(tables), tables.cache.current(table.id)
    read = tables.seated(table.id, table.gm_token).ready()
    with subscriptions.subscribe(table.gm_token, read) as subscription:
        tables.send(table.id, table.gm_token, talk("Newer"))
        await hears(subscription, ["Newer"])
        tables.cache.listeners[0](older)
        await asyncio.sleep(0)
        await subscriptions.channels[table.id].publisher
        assert said(subscription.seated) == ["Newer"]
