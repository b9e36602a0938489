import threading

import pytest

from stolik.core import BadInput, NotFound, Refusal
from stolik.i18n import say
from stolik.storage import StorageError
from stolik.table import cache, log, roster
from stolik.table.service import Tables
from stolik.table.tokens import NotLetIn, Unauthorized

BRAVE = {"type": "brave", "explorer": "ida", "shadow": "creeper"}


def texts(items):
    return [say(item.text) for item in items]


def test_each_arrival_gets_the_next_free_hero(tables, table):
    for name in ("Anna", "Boris", "Cyril"):
        tables.join(table.id, table.invite, name)
    assert texts(tables.seated(table.id, table.gm_token).view.log) == [
        "Anna joins the table as Ida",
        "Boris joins the table as Tom",
        "Cyril joins the table",
    ]


def test_a_removed_seat_frees_its_name_and_hero_and_keeps_its_words(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    tables.send(table.id, table.gm_token, {"type": "remove-seat", "seat": anna.seat})
    with pytest.raises(Unauthorized):
        tables.seated(table.id, anna.token)
    again = tables.join(table.id, table.invite, "Anna")
    view = tables.seated(table.id, again.token).view
    assert [piece.name for piece in view.game.scene.pieces if piece.mine] == ["Ida"]
    assert [(seat.name, seat.removed) for seat in view.table.seats[1:]] == [("Anna", True), ("Anna", False)]


@pytest.mark.parametrize("allow", [True, False])
def test_a_knock_opens_the_old_seat_only_if_the_gm_says_so(tables, table, allow):
    anna = tables.join(table.id, table.invite, "Anna")
    stray, knocking = (tables.knock(table.id, table.invite, " anna") for _ in range(2))
    with pytest.raises(NotLetIn):
        tables.seated(table.id, knocking.token)
    assert tables.seated(table.id, anna.token).table.knocks == ()
    (knock,) = tables.seated(table.id, table.gm_token).table.knocks
    tables.send(table.id, table.gm_token, {"type": "let-in", "knock": knock.id, "allow": allow})
    for refused in [stray] if allow else [stray, knocking]:
        with pytest.raises(Unauthorized):
            tables.seated(table.id, refused.token)
    if allow:
        assert tables.seated(table.id, knocking.token).seat.id == anna.seat


def test_a_new_invitation_ends_the_old_one_and_the_screens_link(tables, table):
    screen = tables.seated(table.id, table.gm_token).screen_token
    assert tables.seated(table.id, screen).view.offers == ()
    tables.send(table.id, table.gm_token, {"type": "new-invite"})
    with pytest.raises(roster.WrongInvitation):
        tables.join(table.id, table.invite, "Anna")
    with pytest.raises(Unauthorized):
        tables.seated(table.id, screen)
    tables.join(table.id, tables.seated(table.id, table.gm_token).invite, "Anna")


def test_the_gms_first_link_outlives_any_number_of_later_ones(tables, table):
    later = [tables.new_gm_token(table.id).gm_token for _ in range(roster.DEVICE_LIMIT)]
    assert all(tables.seated(table.id, token).seat.is_gm for token in [table.gm_token, *later[1:]])
    with pytest.raises(Unauthorized):
        tables.seated(table.id, later[0])


def test_seats_are_limited(tables, table):
    for number in range(roster.SEAT_LIMIT):
        tables.join(table.id, table.invite, f"Player {number}")
    with pytest.raises(Refusal, match="players is 100"):
        tables.join(table.id, table.invite, "One more")


def test_an_archived_table_is_read_but_not_played(tables, table):
    tables.update(table.id, archived=True)
    assert tables.seated(table.id, table.gm_token).view.offers == ()
    with pytest.raises(Refusal, match="archived"):
        tables.send(table.id, table.gm_token, {"type": "say", "text": "hello"})
    tables.update(table.id, archived=False)
    tables.send(table.id, table.gm_token, {"type": "say", "text": "hello"})


def test_again_repeats_the_seats_own_roll_with_new_dice(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    assert tables.seated(table.id, anna.token).again is None
    tables.send(table.id, anna.token, BRAVE | {"darkness": 1, "dice": [1, 1]})
    again = tables.seated(table.id, anna.token).again
    assert (again.command.darkness, bool(again.command.dice)) == (1, False)
    # 2d6 − 1 reaches 8 on 9 or more: 4 + 3 + 2 + 1 ways in 36.
    assert again.odds.likelihoods[1].chance == pytest.approx(10 / 36)
    tables.send(table.id, table.gm_token, {"type": "remove", "piece": "creeper"})
    assert tables.seated(table.id, anna.token).again is None


def test_private_notes_do_not_push_a_players_log_out(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    before = tables.seated(table.id, anna.token).view
    for number in range(3 * log.WINDOW):
        note = tables.send(table.id, table.gm_token, {"type": "say", "text": str(number), "to": "gm"})
    assert tables.seated(table.id, anna.token).view == before
    assert Tables(tables.store, tables.load_game).seated(table.id, anna.token).view == before
    with pytest.raises(NotFound):
        tables.seated(table.id, anna.token).log_page(before=note.id)


def test_the_log_is_paged_and_searched(tables, table):
    said = [f"Šíp {number}" if number % 50 == 0 else f"word {number}" for number in range(150)]
    for text in said:
        tables.send(table.id, table.gm_token, {"type": "say", "text": text})
    gm = tables.seated(table.id, table.gm_token)
    pages = [gm.log_page()]
    while pages[0].before:
        pages.insert(0, gm.log_page(pages[0].before))
    assert [text for page in pages for text in texts(page.entries)] == said
    assert texts(gm.log_page(search="SIP ０").entries) == ["Šíp 0", "Šíp 50", "Šíp 100"]


def test_a_log_kept_in_memory_equals_one_read_from_the_store(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    follower = Tables(tables.store, tables.load_game)
    amend = {"type": "amend", "terms": {"darkness": 1}}
    for command in (BRAVE, {"type": "undo"}, {"type": "redo"}, amend, {"type": "undo"}):
        tables.send(table.id, table.gm_token, command)
        for token in (table.gm_token, anna.token):
            fresh = Tables(tables.store, tables.load_game).seated(table.id, token).view
            assert tables.seated(table.id, token).view == follower.seated(table.id, token).view == fresh
    assert [item.undone for item in fresh.log if item.kind == "action"] == [True, True]


def test_two_services_on_one_store_lose_nothing_and_act_once_for_a_key(tables, table):
    services = [tables, Tables(tables.store, tables.load_game)]

    def talk(service):
        for number in range(20):
            service.send(table.id, table.gm_token, {"type": "say", "text": str(number)}, key=str(number))

    threads = [threading.Thread(target=talk, args=(service,)) for service in services * 2]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert texts(tables.seated(table.id, table.gm_token).view.log) == [str(number) for number in range(20)]


def test_a_key_is_one_seats_own(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    for token in (anna.token, table.gm_token):
        tables.send(table.id, token, {"type": "say", "text": "hi"}, key="1")
    with pytest.raises(BadInput, match="another command"):
        tables.send(table.id, anna.token, {"type": "say", "text": "ho"}, key="1")
    assert texts(tables.seated(table.id, anna.token).view.log)[1:] == ["hi", "hi"]


def test_idle_tables_leave_memory_and_come_back_whole(tables, table):
    watched = tables.create("lantern", "Watched")
    tables.seated(watched.id, watched.gm_token)
    tables.send(table.id, table.gm_token, {"type": "claim", "actor": "ida"})
    before = tables.seated(table.id, table.gm_token).view
    tables.cache.forget_idle(3600, ())
    assert len(tables.cache) == 2
    tables.cache.forget_idle(0, {watched.id})
    assert len(tables.cache) == 1
    assert tables.seated(table.id, table.gm_token).view == before


def test_logs_that_are_read_from_the_store_share_their_equal_messages(tables, table):
    tables.join(table.id, table.invite, "Anna")
    for _ in range(2):
        tables.send(table.id, table.gm_token, BRAVE | {"dice": [1, 1]})
        tables.send(table.id, table.gm_token, {"type": "undo"})
    played = tables.seated(table.id, table.gm_token).log
    read = Tables(tables.store, tables.load_game).seated(table.id, table.gm_token).log
    assert read == played
    assert read[-1].text is read[-1].reports[0].title
    assert len({id(item.text) for item in read}) == len({item.text for item in read}) < len(read)


def test_again_holds_none_of_the_terms_of_an_amendment(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    tables.send(table.id, anna.token, BRAVE | {"darkness": 1})
    tables.send(table.id, table.gm_token, {"type": "amend", "terms": {"darkness": 2}})
    for service in (tables, Tables(tables.store, tables.load_game)):
        assert service.seated(table.id, anna.token).again.command.darkness == 1


def test_a_search_through_long_entries_stops_early_and_can_go_on(tables, table):
    for text in ["needle", *["x" * 4000] * (log.SEARCH_CHARACTERS // 4000 + 1)]:
        tables.send(table.id, table.gm_token, {"type": "say", "text": text})
    gm = tables.seated(table.id, table.gm_token)
    first = gm.log_page(search="needle")
    assert first.entries == ()
    assert texts(gm.log_page(first.before, "needle").entries) == ["needle"]


def test_a_command_does_not_queue_for_long_behind_one_that_is_stuck(tables, table, monkeypatch):
    monkeypatch.setattr(cache, "QUEUE_SECONDS", 0.01)
    stuck, freed = threading.Event(), threading.Event()

    def stall(snapshot):
        stuck.set()
        return cache.Write(), freed.wait(10)

    first = threading.Thread(target=tables.cache.write, args=(table.id, stall))
    first.start()
    stuck.wait(10)
    with pytest.raises(StorageError, match="too busy"):
        tables.send(table.id, table.gm_token, {"type": "say", "text": "Too soon"})
    freed.set()
    first.join()
    tables.send(table.id, table.gm_token, {"type": "say", "text": "Now"})
    assert texts(tables.seated(table.id, table.gm_token).log) == ["Now"]


@pytest.mark.parametrize("command", [{"type": "new-invite"}, {"type": "undo"}, {"type": "say", "text": "Hi"}])
def test_what_rolls_nothing_takes_no_dice(tables, table, command):
    tables.send(table.id, table.gm_token, {"type": "next-scene"})
    with pytest.raises(BadInput):
        tables.send(table.id, table.gm_token, command | {"dice": [1]})
    tables.send(table.id, table.gm_token, command | {"dice": []})
