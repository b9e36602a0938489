import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import Client, Server, parse_events, random_command


def say(text, **more):
    return {"type": "say", "text": text, **more}


def said(client):
    return [entry["text"] for entry in client.view()["log"] if entry["kind"] == "chat"]


def open_a_roll(gm, player):
    rng = random.Random(1)
    while not gm.view()["prompts"]:
        player.do(random_command(player.view(), rng))


def test_a_new_table_gives_absolute_links_that_open(server, gm):
    anna = gm.join("Anna")
    for link in (gm.links["gm_url"], gm.links["join_url"], anna.links["url"]):
        assert link.startswith(server.url)
        assert server.http.get(link).status_code == 200
    assert len(gm.view()["table"]["seats"]) == 2


def test_health_needs_no_token(server):
    assert server.http.get(f"{server.url}/healthz").status_code == 200


def test_every_offer_and_answer_is_accepted_as_it_is(server, game):
    gm, rng = server.new_table(game), random.Random(2)
    seats = [gm, gm.join("Anna"), gm.join("Boris")]
    kinds = set()
    for _ in range(120):
        seat = rng.choice(seats)
        if (view := seat.view())["offers"] or view["prompts"]:
            command = random_command(view, rng)
            seat.do(command)
            kinds.add(command["type"])
    assert len(kinds) >= 12


def test_undo_restores_the_game_and_prompts_and_passes_over_chat(server, game):
    gm, rng = server.new_table(game), random.Random(3)
    anna = gm.join("Anna")
    for _ in range(15):
        before = gm.view()
        gm.do(random_command(before | {"prompts": []}, rng))
        anna.do(say("wait"))
        gm.do({"type": "undo"})
        after = gm.view()
        assert (after["game"], after["prompts"]) == (before["game"], before["prompts"])
        gm.do(random_command(after, rng))


@pytest.mark.slow
def test_an_open_roll_and_a_key_survive_a_kill(tmp_path, game):
    with Server("--data", tmp_path) as server:
        gm = server.new_table(game)
        anna = gm.join("Anna")
        open_a_roll(gm, anna)
        first = anna.do(say("once"), key="k")
        before = gm.view()
        server.kill()
        server.start()
        assert anna.do(say("once"), key="k") == first
        assert anna.send(say("twice"), key="k").status_code == 422
        assert gm.view() == before
        gm.do(before["prompts"][0]["options"][0]["command"])


def test_an_export_makes_a_new_table_with_the_same_game(server, game):
    gm = server.new_table(game, name="Пятница / 金曜")
    anna = gm.join("Anna")
    open_a_roll(gm, anna)
    export = gm.get("/export")
    assert "filename*=UTF-8''%D0%BF" in export.headers["content-disposition"]
    assert not [secret for secret in (gm.token, anna.token, gm.links["invite"]) if secret in export.text]
    copy = server.desk(server.host.post("/tables/import", content=export.content))
    assert [copy.view()[part] for part in ("game", "prompts", "log")] == [
        gm.view()[p] for p in ("game", "prompts", "log")
    ]
    assert Client(server, copy.table, gm.token).get("/view").status_code == 401
    knock = copy.post("/knocks", json={"invite": copy.links["invite"], "name": "Anna"}).json()
    copy.do({"type": "let-in", "knock": copy.view()["table"]["knocks"][0]["id"]})
    assert Client(server, copy.table, knock["token"]).view()["game"] == anna.view()["game"]


def test_chat_reaches_only_its_audience(gm):
    anna, boris = gm.join("Anna"), gm.join("Boris")
    anna.do(say("<b>x</b> {{ 7*7 }} \0 /r 2d6"))
    anna.do(say("psst", to="gm"))
    gm.do(say("note", to="gm"))
    gm.do(say("whisper", to=boris.seat))
    assert said(gm) == ["<b>x</b> {{ 7*7 }} \0 /r 2d6", "psst", "note", "whisper"]
    assert (said(anna)[1:], said(boris)[1:]) == (["psst"], ["whisper"])
    assert anna.send(say("no", to=boris.seat)).status_code == 403
    assert gm.send(say("no", to="nobody")).status_code == 404


def test_a_roll_goes_into_the_log_and_is_not_undone(gm):
    gm.do({"type": "roll", "expression": "２к6+1 # luck", "dice": [2, 5]})
    (report,) = gm.view()["log"][-1]["reports"]
    assert (report["workings"][0]["total"], "luck" in report["title"]) == (8, True)
    assert gm.send({"type": "undo"}).status_code == 409


def test_an_event_comes_with_each_new_version_and_with_nothing_else(gm):
    anna = gm.join("Anna")
    with anna.events() as events:
        gm.do(say("private", to="gm"))
        gm.join("Boris")
        assert next(events)[0] == anna.view()["version"]
        gm.do(say("private", to="gm"))
        gm.do(say("hello"))
        assert next(events)[0] == anna.view("ja")["version"]


def test_a_stream_that_missed_something_is_told_at_once(gm):
    old = gm.view()["version"]
    gm.do(say("hello"))
    with gm.events({"Last-Event-ID": old}) as events:
        assert next(events)[0] == gm.view()["version"]


def test_a_removed_seat_loses_its_stream_at_once(gm):
    anna = gm.join("Anna")
    with anna.events() as events:
        gm.do({"type": "remove-seat", "seat": anna.seat})
        assert list(events) == []
    assert anna.get("/view").status_code == 401


def test_a_seat_reads_views_and_errors_in_its_own_language(gm):
    anna = gm.join("Anna")
    assert anna.view("cs")["table"]["seats"][0]["name"] == "Průvodce"
    anna.do({"type": "set-language", "language": "ru"})
    assert anna.view("cs")["table"]["seats"][0]["name"] == "Ведущий"
    assert anna.send({"type": "undo"}).json()["detail"] == "Это может сделать только ведущий."


def test_the_host_lists_renames_and_archives(server, gm):
    gm.join("Anna")
    changed = server.host.request("PATCH", f"/tables/{gm.table}", json={"name": "Friday", "archived": True})
    assert changed.status_code == 200
    listed = next(table for table in server.host.get("/tables").json()["tables"] if table["id"] == gm.table)
    assert (listed["name"], listed["archived"], listed["players"]) == ("Friday", True, ["Anna"])
    assert server.desk(server.host.post(f"/tables/{gm.table}/desk")).view()["table"]["name"] == "Friday"


def test_a_file_is_previewed_added_and_undone(server, game):
    pack = server.new_table(game).get("/preparation").content
    gm = server.new_table(game, sample=False)
    before = gm.view()["game"]
    items = gm.post("/files/preview", content=pack).json()["items"]
    assert (len(items) > 5, gm.view()["game"]) == (True, before)
    assert gm.post("/files", content=pack).json()["items"] == items
    assert gm.view()["game"]["preparation"]["scenes"]
    gm.do({"type": "undo"})
    assert gm.view()["game"] == before


def test_a_player_takes_a_character_to_another_table(server, game):
    anna = server.new_table(game).join("Anna")
    (hero,) = [piece for piece in anna.view()["game"]["scene"]["pieces"] if piece["seat"] == anna.seat]
    elsewhere = server.new_table(game, sample=False).join("Anna")
    added = elsewhere.post("/files", content=anna.get(f"/characters/{hero['id']}").content)
    assert added.status_code == 200, added.text
    (brought,) = elsewhere.view()["game"]["scene"]["pieces"]
    assert (brought["name"], brought["mine"], brought["away"]) == (hero["name"], True, False)


def test_a_players_file_past_a_megabyte_is_413_and_the_gms_is_read(server):
    gm = server.new_table("drd2", sample=False)
    pack = b'[pack]\nformat = 1\ngame = "drd2"\n[[hero]]\nname = "Jitka"\n'.ljust(2**20 + 1)
    assert gm.join("Anna").post("/files/preview", content=pack).status_code == 413
    assert gm.post("/files/preview", content=pack).status_code == 200


@pytest.mark.parametrize("sheet_format", ["csv", "xlsx"])
def test_a_template_can_be_brought_straight_back(server, game, sheet_format):
    gm = server.new_table(game, sample=False)
    template = gm.get("/creatures/template", params={"format": sheet_format}).content
    names = [item["name"] for item in gm.post("/files", content=template).json()["items"]]
    assert [piece["name"] for piece in gm.view()["game"]["preparation"]["library"]] == names != []


def test_a_simulation_streams_its_progress_and_leaves_the_table_alone(gm):
    before = gm.view()
    answer = gm.post("/simulations", json={"fights": 20, "seed": 1})
    *_, (_, last) = parse_events(answer.text.splitlines())
    assert (last["status"], last["result"]["fights"]) == ("done", 20)
    assert gm.view() == before


def test_the_simulator_takes_tactics_and_suggests_a_command_that_undo_takes_back(server):
    gm = server.new_table("vazhno", sample=False)
    gm.do({"type": "add-hero", "name": "Ann", "origin": "elf", "occupation": "smith", "uniqueness": "bold"})
    gm.do({"type": "add-opponent", "name": "Pike", "tokens": 1})
    ann, pike = (piece["id"] for piece in gm.view()["game"]["scene"]["pieces"])
    gm.do({"type": "adjust", "record": ann, "counter": "tokens", "to": 1})

    def last(**asked):
        *_, (_, event) = parse_events(gm.post("/simulations", json=asked | {"seed": 1}).text.splitlines())
        return event["result"]

    assert "One companion helps" in last(fights=2, tactics="clever")["tactics"]
    before, found = gm.view()["game"], last(fights=1, balance="deadly")
    assert found["wanted"] == 0.4
    gm.do(found["suggestions"][0]["command"])
    assert gm.view()["game"] != before
    gm.do({"type": "undo"})
    assert gm.view()["game"] == before
    for wrong in ({"balance": 101}, {"balance": "hard"}, {"tactics": "sly"}, {"balance": 70, "add": [pike]}):
        assert gm.post("/simulations", json=wrong).status_code == 422


def test_a_file_sent_twice_under_one_key_is_added_once_and_can_be_undone(gm):
    template, before = gm.get("/creatures/template").content, gm.view()["game"]
    first, again = (gm.post("/files", content=template, headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert first.json() == again.json()
    assert gm.post("/files", content=template + b"\n", headers={"Idempotency-Key": "k"}).status_code == 422
    assert gm.view()["game"] != before
    gm.do({"type": "undo", "action": first.json()["action"]})
    assert gm.view()["game"] == before


def test_commands_sent_together_to_several_tables_each_act_once(server):
    desks = [server.new_table("drd2") for _ in range(3)]
    said = [(desk, f"Word {number}") for number in range(15) for desk in desks for _ in range(2)]
    with ThreadPoolExecutor(12) as senders:
        answers = list(senders.map(lambda it: it[0].do({"type": "say", "text": it[1]}, key=it[1]), said))
    assert answers[::2] == answers[1::2]
    for desk in desks:
        assert sorted(item["text"] for item in desk.view()["log"]) == sorted(f"Word {n}" for n in range(15))


def test_a_gm_who_asks_is_told_of_open_rolls_before_they_are_cancelled(gm):
    def end_scene(cancels):
        return gm.post("/commands", json={"type": "next-scene"}, headers={"Stolik-Cancels": cancels})

    open_a_roll(gm, gm.join("Anna"))
    waiting = [prompt["id"] for prompt in gm.view()["prompts"]]
    asked = end_scene("-")
    assert gm.post("/preview", json={"type": "next-scene"}).json()["cancels"] == [
        *asked.json()["rolls"].values()
    ]
    assert (asked.status_code, asked.json()["code"]) == (409, "rolls-open")
    assert sorted(asked.json()["rolls"]) == sorted(waiting)
    assert [prompt["id"] for prompt in gm.view()["prompts"]] == waiting
    assert end_scene(",".join(waiting)).status_code == 200
    assert not set(waiting) & {prompt["id"] for prompt in gm.view()["prompts"]}


def test_a_files_encoding_can_be_named(server):
    gm = server.new_table("drd2", sample=False)
    file = "name,characteristic,sudba,body,soul,influence\nЁж,2,4,3,1,1\n".encode("cp1251")
    for route in ("/files/preview", "/files"):
        for wrong, cause in (("klingon", "no such encoding"), ("utf-8", "not in UTF-8")):
            refusal = gm.post(f"{route}?encoding={wrong}", content=file)
            assert (refusal.status_code, cause in refusal.text) == (422, True)
        read = gm.post(f"{route}?encoding=windows-1251", content=file).json()
        assert (read["encoding"], read["items"][0]["name"]) == ("cp1251", "Ёж")


def test_an_exports_encoding_can_be_named(server):
    gm = server.new_table("drd2", sample=False)
    gm.do({"type": "say", "text": "Žluťoučký kůň"})
    file = gm.get("/export").text.encode("cp1250")
    assert server.host.post("/tables/import", content=file).status_code == 422
    assert "not in UTF-8" in server.host.post("/tables/import?encoding=utf8", content=file).text
    assert server.host.post("/tables/import?encoding=cp1250", content=file).status_code == 201
