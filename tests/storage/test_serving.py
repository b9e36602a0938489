"""Real servers, seen through HTTP."""

import random
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from stolik.core.game import game_ids
from stolik.storage import restore
from tests.server import random_command
from tests.storage.killing import play_through_kills
from tests.storage.places import eventually

GAME = game_ids()[0]


def say(text):
    return {"type": "say", "text": text}


def said(seat):
    return [item["text"] for item in seat.view()["log"] if item["kind"] == "chat"]


def check_unavailable(answer, words):
    assert (answer.status_code, answer.headers["content-type"]) == (503, "application/problem+json")
    assert words in answer.json()["detail"]


@pytest.mark.slow
def test_what_was_acknowledged_survives_kills_and_nothing_acts_twice(place):
    with place.server() as server:
        tally = play_through_kills(server, kills=5, seed=1)
    assert tally["commands"] >= 25
    assert min(tally["pages"], tally["pictures"], tally["adventures"]) >= 1


@contextmanager
def files_cannot_grow(server):
    """To SQLite, as good as a full disk."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def damaged(place):
    place.sql("ALTER TABLE stolik_audiences RENAME TO mislaid")
    yield
    place.sql("ALTER TABLE mislaid RENAME TO stolik_audiences")


@pytest.mark.slow
def test_a_full_disk_a_lock_and_damage_each_refuse_cleanly_and_pass(place):
    with place.server() as server:
        gm, rng = server.new_table(GAME), random.Random(1)
        full = place.postgres_full() if place.url else files_cannot_grow(server)
        for failure, words in ((full, "full"), (place.locked(), "locked"), (damaged(place), "damaged")):
            before = gm.view()
            command = random_command(before | {"prompts": []}, rng)
            with failure:
                check_unavailable(gm.send(command, key=words), words)
                assert gm.view() == before
            assert gm.do(command, key=words) == gm.do(command, key=words)
            assert len(gm.view()["log"]) == len(before["log"]) + 1


@pytest.mark.slow
def test_a_backup_that_does_not_fit_says_so_and_leaves_nothing(place):
    with place.server() as server:
        with files_cannot_grow(server):
            check_unavailable(server.host.post("/backups"), "full")
        assert [path for path in (place.folder / "backups").rglob("*") if path.is_file()] == []
        assert server.host.post("/backups").status_code == 201


def test_a_server_outlives_its_postgres_and_so_do_its_streams(cluster, postgres):
    with postgres.server() as server:
        gm = server.new_table(GAME)
        gm.do(say("before"))
        with gm.events() as events:
            cluster.crash()
            try:
                check_unavailable(gm.send(say("during"), key="k"), "lost its connection")
            finally:
                cluster.start()
            eventually(lambda: gm.send(say("during"), key="k").status_code == 200)
            assert next(events)[0] == gm.view()["version"]
        assert said(gm) == ["before", "during"]


def test_two_servers_are_one_table(postgres):
    with postgres.server() as one, postgres.server() as two:
        gm = one.new_table(GAME)
        anna = gm.on(two).join("Anna")
        with anna.events() as events:
            gm.do(say("across"))
            assert next(events)[0] == anna.view()["version"] == anna.on(one).view()["version"]

        # Each line is sent to both at once, under one key.
        lines = [(seat, f"{seat.seat} {number}") for number in range(20) for seat in (gm, anna)]
        twice = [(seat.on(server), line) for seat, line in lines for server in (one, two)]
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda sent: sent[0].do(say(sent[1]), key=sent[1]), twice))
        assert answers[::2] == answers[1::2]
        order = said(gm)
        assert order == said(gm.on(two)) == said(anna)
        assert sorted(order) == sorted(["across", *(line for _, line in lines)])

        with anna.events() as events:
            last = gm.do(say("last words"), key="last")
            one.kill()
            assert gm.on(two).do(say("last words"), key="last") == last
            assert next(events)[0] == anna.view()["version"]
        assert said(anna) == [*order, "last words"]


def test_a_campaign_moves_to_postgres_and_back(sqlite, postgres):
    rng = random.Random(2)
    with sqlite.server() as home, postgres.server() as club:
        for game in game_ids():
            gm = home.new_table(game)
            secrets = [gm.token, gm.links["invite"], gm.join("Анна").token, "an-idempotency-key"]
            gm.do(say("nul \0 and 🎲"), key=secrets[-1])
            for server in (club, home):
                while not (before := gm.view())["prompts"] or len(before["log"]) < 8:
                    gm.do(random_command(before, rng))
                file = gm.get("/export").content
                assert not any(secret.encode() in file for secret in secrets)
                gm = server.desk(server.host.post("/tables/import", content=file))
                after = gm.view()
                assert all(after[part] == before[part] for part in ("game", "prompts", "offers", "log"))
                assert gm.get("/export").content == file
                gm.do({"type": "undo"})


@pytest.mark.slow
def test_a_server_backs_up_by_itself_and_the_restored_one_takes_the_same_tokens(place, new_place):
    with place.server() as server:
        gm = server.new_table(GAME)
        gm.do(say("kept"))
        server.kill()
        server.start()
        backup = eventually(lambda: next(place.folder.rglob("*-daily.db"), None))
    elsewhere = new_place("sqlite" if place.url else "postgres")
    restore(backup, elsewhere.folder, elsewhere.url)
    with elsewhere.server() as server:
        assert said(gm.on(server)) == ["kept"]
