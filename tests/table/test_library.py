"""The host's library: what goes in, who sees it, and what a copy is at another table."""

import io
import json

import pytest

from stolik.content import read_file
from stolik.core import BadInput, Forbidden, NotFound, Piece, Scene
from stolik.core.formats.decoding import convert
from stolik.core.game import game_ids, load_game
from stolik.core.model.acts import running_order
from stolik.core.model.blobs import blob_of
from stolik.core.notebook.pages import CorePage
from stolik.i18n import say
from stolik.storage.blobs import LIBRARY_OWNER
from stolik.storage.export import write_export
from stolik.storage.library import Access
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import AddFile, import_table
from stolik.table.library.catalogue import Catalogue, Selection
from stolik.table.library.requests import LibraryRequest, SeatLibrary
from stolik.table.service import Tables
from tests.pictures.files import stored, zipped
from tests.storage.campaigns import signed

WOLVES = "name,characteristic,sudba,body,soul,influence\nŠedý vlk,2,4,3,1,1\n狼男,3,6,4,2,1\n"
SAILOR = """pack = { format = 1, game = "torg" }
[[hero]]
name = "Mara"
own_skills = [{ name = "Sailing", attribute = "dexterity", adds = 3 }, { name = "Cooking" }]
weapons = [{ name = "Boathook", skill = { own = "Sailing" }, damage = 2, melee = true }]
[[hero.perks]]
name = "Sea Legs"
rules = [{ on = "test", when = { all = ["skill:Sailing"] }, do = [{ deed = "add", amount = 1 }] }]
"""


class Seat:
    def __init__(self, tables, table, token, as_host=False):
        self.tables, self.table, self.token, self.as_host = tables, table, token, as_host

    @property
    def seated(self):
        return self.tables.seated(self.table.id, self.token)

    @property
    def library(self):
        return SeatLibrary(self.tables, self.seated, as_host=self.as_host)

    def ask(self, type, key=None, **fields):
        return self.library.do(convert({"type": type, **fields}, LibraryRequest), self.token, key)

    def do(self, type, **fields):
        return self.tables.send(self.table.id, self.token, {"type": type, **fields})

    def join(self, name):
        return Seat(self.tables, self.table, self.tables.join(self.table.id, self.table.invite, name).token)

    def sees(self, **chosen):
        return listed(self.library.catalogue, **chosen)

    def all(self, kind):
        return self.seated.whole_state().all(kind)


def listed(catalogue, **chosen):
    return {say(item.name): item for item in catalogue.page(Selection(**chosen), 0, 500)[0]}


def gm_of(tables, game, pack=None, as_host=False):
    table = tables.create(game, "A table", pack)
    return Seat(tables, table, table.gm_token, as_host)


def stock(tables, text, tags=()):
    return Catalogue.of_host(tables).save_file(read_file(text.encode()), "file", tags)


@pytest.fixture
def tables():
    return Tables(SqliteStore.in_memory())


def test_the_same_file_again_adds_nothing_and_a_search_finds_its_rows(tables):
    host = Catalogue.of_host(tables, "drd2")
    assert [stock(tables, text).added for text in (WOLVES, WOLVES, WOLVES.replace(",4,3", ",5,3"))] == [
        2,
        0,
        1,
    ]
    assert [list(listed(host, search=typed)) for typed in ("SEDY", "狼男", "rat")] == [
        ["Šedý vlk"],
        ["狼男"],
        [],
    ]
    wolf = listed(host)["狼男"]
    assert say(host.numbers(wolf)) == "Characteristic 3 · Sudba 6 · Body 4 · Soul 2 · Influence 1"
    host.edit(wolf.id, "Werewolf", "Night,  Forest ")
    assert [list(listed(host, **each)) for each in ({"search": "fores"}, {"tag": "night"})] == [
        ["Werewolf"]
    ] * 2
    assert not listed(host, search="狼男")
    assert not listed(Catalogue.of_host(tables, "torg"))
    assert host.remove_all(Selection(search="vlk")) == 2
    assert list(listed(host)) == ["Werewolf"]


@pytest.mark.parametrize("game", game_ids())
def test_all_that_a_sample_has_can_be_kept_and_copied_to_another_table(tables, game):
    first, second = gm_of(tables, game, "sample", True), gm_of(tables, game, as_host=True)
    first.ask("save-preparation", name="Whole")
    for kind, type, field in ((Scene, "save-scene", "scene"), (Piece, "save-piece", "piece")):
        for record in first.all(kind):
            first.ask(type, **{field: record.id})
    empty = second.seated.whole_state()
    for name, item in second.sees().items():
        second.ask("copy-item", item=item.id)
        wanted = {say(each.name) for each in first.all(Piece)} if name == "Whole" else {name}
        assert wanted <= {
            say(getattr(r, "name", None) or r.label) for r in second.all(Piece) + second.all(Scene)
        }
        second.do("undo")
        assert second.seated.whole_state() == empty


def test_a_pack_is_an_adventure_whose_foes_are_found_one_by_one(tables):
    stock(
        tables,
        """pack = { format = 1, game = "drd2", title = "The Cave" }
        scene = [{ id = "den", title = "Den" }]
        core-act = [{ title = "One", scenes = ["den"] }]
        core-page = [{ title = "Map", text = "Go *left*.", scene = "den" }]
        creature = [{ name = "Cub 1", scene = "den", hidden = true }, { name = "Cub 2", scene = "den" }]""",
    )
    gm = gm_of(tables, "drd2", as_host=True)
    items = gm.sees(tag="the cave")
    assert {name: item.kind for name, item in items.items()} == {"The Cave": "adventure", "Cub": "foe"}
    assert say(gm.library.catalogue.numbers(items["The Cave"])) == "Acts: 1 · Scenes: 1 · Foes: 2 · Pages: 1"
    gm.ask("copy-item", item=items["The Cave"].id)
    (page,), (act, (den,)) = gm.all(CorePage), running_order(gm.seated.whole_state())[0]
    assert (act.title, page.scene, gm.seated.blobs.text(page.text)) == ("One", den.id, "Go *left*.")
    for _ in range(2):
        gm.ask("copy-item", key="once", item=items["Cub"].id, scene=den.id, count=2)
    assert [piece.name for piece in gm.all(Piece)] == ["Cub 1", "Cub 2", "Cub 3", "Cub 4"]


def test_a_scene_takes_its_handouts_and_pictures_and_the_last_item_to_go_frees_them(tables):
    first, second = gm_of(tables, "drd2", as_host=True), gm_of(tables, "drd2", as_host=True)
    first.seated.blobs.bring_picture(picture := blob_of("picture", b"a face"))
    pack = read_file(b"""pack = { format = 1, game = "drd2" }
        scene = [{ id = "den", title = "Den" }, { id = "lake", title = "Lake" }]
        core-page = [{ title = "Map", text = "Left", scene = "den" }, { title = "Fish", scene = "lake" }]
        creature = [{ name = "Bear", scene = "den" }]""").pack
    tables.send_request(first.table.id, first.token, lambda _: AddFile(pack=pack, title="x"), None, b"")
    (bear,) = first.all(Piece)
    first.do("core-set-portrait", piece=bear.id, picture=picture.id)
    (scene,), (foe,) = (
        first.ask("save-scene", scene=bear.scene).items,
        first.ask("save-piece", piece=bear.id).items,
    )
    second.ask("copy-item", item=scene)
    assert [(page.title, second.seated.blobs.text(page.text)) for page in second.all(CorePage)] == [
        ("Map", "Left")
    ]
    for item, kept in ((scene, picture), (foe, None)):
        first.ask("remove-item", item=item)
        assert tables.store.blobs.get(LIBRARY_OWNER, picture.id) == kept
    assert second.seated.blobs.picture(second.all(Piece)[0].core_portrait) == b"a face"


def test_a_guest_sees_what_the_host_allows_and_changes_only_their_own(tables):
    grey, werewolf = stock(tables, WOLVES).items
    Catalogue.of_host(tables).edit(grey.id, None, "common")
    guest, other = gm_of(tables, "drd2"), gm_of(tables, "drd2")
    assert guest.sees() == guest.sees(search="vlk") == {}
    for request in ("copy-item", "edit-item", "remove-item"):
        with pytest.raises(NotFound, match="has no item"):
            guest.ask(request, item=grey.id)
    other.do("prepare-scene", title="Secret")
    (secret,) = other.ask("save-scene", scene=other.all(Scene)[-1].id, tags=["common"]).items
    tables.store.library.set_access(guest.table.id, Access(tags=("common",)))
    assert (list(guest.sees()), list(other.sees())) == (["Šedý vlk"], ["Secret"])
    tables.store.library.set_access(guest.table.id, Access(whole=True))
    assert len(guest.sees()) == 3
    for request in ("edit-item", "remove-item"):
        for item in (werewolf.id, secret):
            with pytest.raises(Forbidden, match="Only the host"):
                guest.ask(request, item=item)
    other.ask("remove-item", item=secret)
    assert list(listed(Catalogue.of_host(tables))) == ["狼男", "Šedý vlk"]


def test_players_pick_what_is_open_and_a_skill_that_it_names_comes_with_no_adds(tables):
    stock(tables, SAILOR)
    gm, elsewhere = gm_of(tables, "torg", "sample", True), gm_of(tables, "torg").join("Cyd")
    ann, bob = gm.join("Ann"), gm.join("Bob")
    items = gm.sees()
    assert {name: item.kind for name, item in items.items()} == {
        "Mara": "character",
        "Sea Legs": "ability",
        "Boathook": "gear",
    }
    assert not ann.sees()
    with pytest.raises(BadInput, match="Only gear"):
        gm.ask("open-items", items=items["Mara"].id)
    gm.ask("open-items", items={})
    assert (set(ann.sees()), elsewhere.sees()) == ({"Sea Legs", "Boathook"}, {})

    def hero(seat):
        return next(each for each in gm.all(Piece) if getattr(each, "seat", "") == seat.seated.seat.id)

    for seat, name in ((ann, "Sea Legs"), (bob, "Boathook"), (bob, "Sea Legs")):
        seat.ask("copy-item", item=items[name].id, pieces=[hero(seat).id])
        assert [(own.name, own.attribute, own.adds) for own in hero(seat).own_skills] == [
            ("Sailing", "dexterity", 0)
        ]
    assert (hero(ann).perks[-1].name, hero(bob).weapons[-1].name) == ("Sea Legs", "Boathook")
    for error, request in [
        (Forbidden, {"type": "copy-item", "item": items["Boathook"].id, "pieces": [hero(bob).id]}),
        (NotFound, {"type": "copy-item", "item": items["Mara"].id}),
        (Forbidden, {"type": "save-piece", "piece": hero(ann).id}),
        (Forbidden, {"type": "open-items", "items": {}}),
    ]:
        with pytest.raises(error):
            ann.ask(**request)
    gm.ask("open-items", items={"kinds": ["gear"]}, open=False)
    assert list(ann.sees()) == ["Sea Legs"]


def test_what_a_guest_has_opened_closes_when_the_host_takes_it_back(tables):
    stock(tables, SAILOR)
    guest = gm_of(tables, "torg")
    ann = guest.join("Ann")
    tables.store.library.set_access(guest.table.id, Access(whole=True))
    guest.ask("open-items", items={})
    assert len(ann.sees()) == 2
    tables.store.library.set_access(guest.table.id, Access())
    assert (ann.sees(), guest.sees()) == ({}, {})


@pytest.mark.parametrize("game", ["drd2", "torg"])
def test_every_example_of_an_ability_can_be_kept_and_given_to_a_blank_foe(tables, game):
    gm = gm_of(tables, game, as_host=True)
    Catalogue.of_host(tables).save_file(
        read_file((load_game(game).folder / "packs/abilities.toml").read_bytes()), ""
    )
    gm.do("add-creature" if game == "drd2" else "add-threat", name="Blank")
    (foe,) = gm.all(Piece)
    lines = gm.sees(kinds=("gear", "ability", "power"))
    assert len(lines) > 10
    for name, item in lines.items():
        gm.ask("copy-item", item=item.id, pieces=[foe.id])
        assert name in [say(line.name) for line in getattr(gm.all(Piece)[0], item.home)]
        gm.do("undo")


def test_an_item_goes_through_its_games_migrations(tables, monkeypatch):
    old, _ = stock(tables, WOLVES).items
    kind, host = type(load_game("drd2")), Catalogue.of_host(tables)
    monkeypatch.setattr(kind, "migrations", (lambda r: r | {"sudba": r["sudba"] * 2} if "sudba" in r else r,))
    gm = gm_of(tables, "drd2", as_host=True)
    gm.ask("copy-item", item=old.id)
    assert gm.all(Piece)[0].sudba == 8
    (new,) = gm.ask("save-piece", piece=gm.all(Piece)[0].id).items
    assert host.pack(host.item(new)).records[0].sudba == 8
    monkeypatch.undo()
    with pytest.raises(BadInput, match="newer"):
        host.pack(host.item(new))


def test_two_libraries_that_differ_in_what_is_not_open_look_the_same_to_a_player():
    def seen(secret):
        tables = Tables(SqliteStore.in_memory())
        stock(tables, SAILOR, [secret])
        (foe,) = stock(tables, f"{secret}\nAttributes: Strength 9").items
        gm = gm_of(tables, "torg", as_host=True)
        ann = gm.join("Ann")
        version = ann.seated.version
        gm.ask("open-items", items={})
        gm.ask("copy-item", item=foe.id, scene="library")
        with pytest.raises(Forbidden):
            ann.sees(tag="kraken")
        return ann.seated.version == version, [
            list(ann.sees(search=typed)) for typed in ("", "kraken", "boat")
        ]

    assert seen("Kraken") == seen("Gull") == (True, [["Boathook", "Sea Legs"], [], ["Boathook"]])


def exported(gm):
    return json.loads(b"".join(write_export(gm.tables.store, gm.table.id)))


def moved(document, tables):
    table = import_table(tables, io.BytesIO(signed(document)))
    return Seat(tables, table, table.gm_token)


@pytest.mark.parametrize("game", game_ids())
def test_a_guests_own_items_go_with_their_export_and_the_hosts_do_not(tables, game):
    guest = gm_of(tables, game, "sample")
    guest.library.catalogue.save_file(
        read_file((load_game(game).folder / "packs/sample.toml").read_bytes()), ""
    )
    for scene in guest.all(Scene):
        guest.ask("save-scene", scene=scene.id, tags=["mine"])
    guest.ask("edit-item", item=next(iter(guest.sees().values())).id, name="Renamed")
    guest.ask("open-items", items={"kinds": ["gear"]})

    def described(gm):
        catalogue = gm.library.catalogue
        items = catalogue.page(Selection(), 0, 500)[0]
        return [(i.kind, i.name, i.tags, gm.table.id in i.opened, catalogue.pack(i)) for i in items]

    own = described(guest)
    Seat(tables, guest.table, guest.token, as_host=True).ask("save-preparation")
    tables.store.library.set_access(guest.table.id, Access(whole=True))
    assert len(described(guest)) == len(own) + 1 > 10
    assert described(moved(exported(guest), Tables(SqliteStore.in_memory()))) == own


def test_an_exported_item_has_its_texts_and_pictures_and_is_not_trusted(tables, monkeypatch):
    text = """pack = { format = 1, game = "drd2" }
        scene = [{ id = "den", title = "Den", core_backdrop = "den.webp" }]
        core-page = [{ title = "Map", text = "Go left.", scene = "den" }]"""
    guest, picture, elsewhere = gm_of(tables, "drd2"), stored(), Tables(SqliteStore.in_memory())
    guest.library.catalogue.save_file(read_file(zipped({"a.toml": text, "den.webp": picture.data})), "Cave")
    document = exported(guest)
    (item,) = document["library"]
    for unsound in (
        {key: value for key, value in document.items() if key != "library_pictures"},
        *(
            document | {"library": [item | change]}
            for change in ({"kind": "foe"}, {"pack": {}}, {"open": True})
        ),
    ):
        with pytest.raises(BadInput) as refusal:
            moved(unsound, elsewhere)
        assert refusal.value.message.id == "export-unsound"
    with monkeypatch.context() as failing:
        failing.setattr(elsewhere.store, "create", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            moved(document, elsewhere)
    assert (elsewhere.listed(), listed(Catalogue.of_host(elsewhere))) == ([], {})

    gm = moved(document, elsewhere)
    gm.ask("copy-item", item=gm.sees()["Cave"].id)
    assert gm.seated.blobs.text(gm.all(CorePage)[0].text) == "Go left."
    assert gm.seated.blobs.picture(picture.id) == picture.data
    assert exported(gm).keys() - document.keys() == {"texts", "pictures"}
    assert document.keys() - exported(gm).keys() == {"library_texts", "library_pictures"}
