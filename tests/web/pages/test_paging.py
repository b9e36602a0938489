"""The library on the desk, and the simulator's figure while play goes on."""

import re

import pytest

from stolik.analysis.simulator import Progress, scene_fight, simulate
from stolik.analysis.simulator.fights import Counts
from stolik.analysis.simulator.results import Suggestion, summarise, wilson_interval
from stolik.analysis.simulator.setup import records_used
from stolik.core import replace
from stolik.core.commands.balancing import CoreChangeFoes
from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import load_game
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import AddFile, read_for
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.simulation import SimulationRun


class Desk:
    def __init__(self, game):
        self.tables = Tables(SqliteStore.in_memory())
        self.table = self.tables.create(game, "A table", SAMPLE)
        self.fight = built_in_pack(load_game(game), SAMPLE).header.main_fight

    @property
    def seated(self):
        return self.tables.seated(self.table.id, self.table.gm_token)

    def do(self, type, **fields):
        return self.tables.send(self.table.id, self.table.gm_token, {"type": type, **fields})

    def stock(self, names):
        rows = "".join(f"{name},2,4,3,1,1\n" for name in names)
        self.add(f"name,characteristic,sudba,body,soul,influence\n{rows}", "foes.csv")

    def add(self, text, name):
        add = AddFile(pack=read_for(self.seated, text.encode(), name).pack, title="Foes")
        self.tables.send_request(self.table.id, self.table.gm_token, lambda _: add, None, b"")

    def focus(self, simulation=None, region="focus", **query):
        screen = Screen(
            self.seated, "", "en", PageQuery.read(query | {"open": "library"}), ["http://127.0.0.1"]
        )
        page = whole_page(PageContext(screen, self.seated, simulation=simulation), "")
        return re.search(rf'id="{region}".*?(id="guide"|</main>)', page, re.DOTALL)[0]


@pytest.mark.parametrize("place", ["library", "scene", "simulator"])
def test_the_library_is_paged_newest_first_wherever_it_is_offered(place):
    desk = Desk("drd2")
    desk.stock(f"Foe{number}" for number in range(65))
    query = (
        {"sim": desk.fight} if place == "simulator" else {"scene": desk.fight if place == "scene" else place}
    )

    def listed(**more):
        return [int(number) for number in re.findall(r"Foe(\d+)", desk.focus(**query, **more))]

    assert listed() == listed(page="0") == listed(page="x") == list(range(64, 34, -1))
    assert listed(page="2") == list(range(34, 4, -1))
    assert listed(page="3") == listed(page="9" * 2000) == [4, 3, 2, 1, 0]
    assert listed(find="foe6") == [64, 63, 62, 61, 60, 6]
    assert listed(find="foe", page="2") == listed(page="2")
    assert "Page 2 of 3" in desk.focus(**query, page="2")


def test_many_scenes_and_a_crowded_scene_are_paged():
    desk = Desk("drd2")
    crowd = "characteristic = 1\nscene = 'lair'\n"
    desk.add(
        "[pack]\nformat = 1\ngame = 'drd2'\n[[scene]]\nid = 'lair'\ntitle = 'Lair'\n"
        + "".join(
            f"[[scene]]\ntitle = 'Room{n}'\n[[creature]]\nname = 'Foe{n}'\n{crowd}" for n in range(130)
        ),
        "many.toml",
    )
    lair = next(scene.id for scene in desk.seated.game_view.preparation.scenes if scene.title == "Lair")
    for word, region, field, pages, query in [
        ("Room", "side", "scenes_page", "12345", {"tab": "prep"}),
        ("Foe", "focus", "pieces_page", "12", {"scene": lair}),
        ("Foe", "focus", "pieces_page", "12", {"sim": lair}),
    ]:
        shown = [desk.focus(None, region, **query, **{field: page}) for page in pages]
        assert f"Page 1 of {len(pages)}" in shown[0]
        assert re.findall(rf"{word}(\d+)", "".join(shown)) == [str(number) for number in range(130)]
    found = desk.focus(None, "side", tab="prep", find_scene="ROOM 29")
    assert re.findall(r"Room(\d+)", found) == ["29", "129"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zold", "Žoldnéř"),
        ("ＺＯＬＤ", "Žoldnéř"),
        ("пес черн", "Чёрный пёс"),
        ("ｺﾞﾌﾞ", "ゴブリン"),
        ("ごぶ", "ゴブリン"),
    ],
)
@pytest.mark.slow
def test_the_librarys_search_ignores_accents_case_and_width(typed, name):
    desk, names = Desk("drd2"), ["Žoldnéř", "Чёрный пёс", "ゴブリン"]
    desk.stock(names)
    shown = desk.focus(scene="library", find=typed)
    assert [each for each in names if each in shown] == [name]


def test_the_simulator_does_not_list_the_partys_companions_as_foes():
    desk = Desk("vazhno")
    desk.do("add-ally", name="Ferryman")
    desk.do("add-opponent", name="Pike", tokens=2)
    shown = desk.focus(sim=desk.seated.game_view.scene.id)
    assert ("Pike" in shown, "Ferryman" in shown) == (True, False)


def test_like_foes_share_a_row_of_the_simulator():
    desk = Desk("torg")
    for trial, count in [({}, 5), ({"more": "rower-5 rower-5"}, 7), ({"less": "rower-5 rower-4"}, 3)]:
        assert f"Drowned rower <b>× {count}</b>" in desk.focus(sim=desk.fight, **trial)


@pytest.mark.parametrize("game", ["vazhno", "drd2", "torg"])
@pytest.mark.slow
def test_the_simulators_figure_is_out_of_date_only_when_the_fight_has_changed(game):
    desk = Desk(game)
    desk.tables.join(desk.table.id, desk.table.invite, "Anna")
    result = simulate(
        scene_fight(load_game(game), desk.seated.whole_state(), scene=desk.fight), 2, seed=1, jobs=1
    )
    done = Progress(status="done", done=2, fights=2, result=result)
    simulating = SimulationRun(done, records_used(desk.seated.whole_state(), desk.fight))
    view = desk.seated.game_view
    hero, *others = sorted((piece for piece in view.scene.pieces if piece.playable), key=lambda p: p.away)
    scene = next(each for each in (view.scene, *view.preparation.scenes) if each.id == desk.fight)
    foe = next(piece for piece in scene.pieces if piece.actor and not piece.playable)

    def outdated():
        return (
            "out of date" in (shown := desk.focus(simulating, sim=desk.fight)) and "Simulate again" in shown
        )

    desk.do("say", text="Hello")
    desk.do("roll", expression="2d6")
    desk.do("write-notes", piece=hero.id, notes="Owes money")
    desk.do("core-write-gm-notes", piece=hero.id, gm_notes="Is the heir")
    desk.do("edit-scene", scene=desk.fight, text="It rains.")
    desk.do("copy", piece=foe.id, scene="library")
    desk.do("prepare-scene", title="Later")
    desk.do("core-write-page", title="Rumours", text="None.", to="gm")
    desk.do("configure", option="odds", value=False)
    assert not outdated()

    counter = next(counter for counter in hero.counters if counter.value)
    for type, fields in [
        ("sit-out", {"actor": others[0].id, "away": False}),
        ("adjust", {"record": hero.id, "counter": counter.name, "by": -1}),
        ("copy", {"piece": foe.id, "scene": desk.fight}),
        ("remove", {"piece": foe.id}),
    ]:
        desk.do(type, **fields)
        assert outdated(), type
        desk.do("undo")
        assert not outdated(), type


def stopped_run(desk, **advice):
    state = desk.seated.whole_state()
    fight = scene_fight(desk.seated.game, state, scene=desk.fight)
    measures = [("winner", "party", 0), ("rounds", "", 3), ("casualties", "", 0)]
    measures += [("spent", each, 0) for each in fight.tactics.resources]
    report = summarise(fight, 1, Counts(dict.fromkeys(measures, 10)))
    progress = Progress(status="cancelled", done=0, fights=0, so_far=replace(report, **advice))
    return SimulationRun(progress, records_used(state, desk.fight))


def test_a_cancelled_simulation_keeps_its_figure_and_its_suggestions():
    desk = Desk("torg")
    change = Suggestion(
        changes=("Fewer",), win=wilson_interval(7, 10), fights=10, command=CoreChangeFoes(remove=("rower-1",))
    )
    run = stopped_run(desk, wanted=0.7, reached=True, suggestions=(change,))
    shown = desk.focus(run, sim=desk.fight, want="70", stop="on")
    for text in ("100%", "Fewer", "Put into the scene", "Stopped early", "Continue", "Who goes down"):
        assert text in shown


def test_a_chance_that_is_out_of_reach_says_how_to_go_on():
    desk = Desk("torg")
    change = Suggestion(
        changes=("Fewer",), win=wilson_interval(0, 10), fights=10, command=CoreChangeFoes(remove=("rower-1",))
    )
    for reached in (True, False):
        run = stopped_run(desk, wanted=0.7, reached=reached, suggestions=(change,))
        assert ("balance again" in desk.focus(run, sim=desk.fight, want="70", stop="on")) != reached


def test_the_simulator_neither_counts_a_fallen_foe_nor_offers_to_leave_it_out():
    desk = Desk("torg")
    desk.do("next-scene", scene=desk.fight)
    desk.do("adjust", record="rower-5", counter="shock", to=99)
    shown = desk.focus(sim=desk.fight)
    assert "Drowned rower <b>× 4</b>" in shown
    assert re.findall(r"less[^a-z]+(rower-\d)", shown) == ["rower-4"]


def test_a_difference_is_shown_only_if_there_is_one():
    desk = Desk("torg")
    assert "+12 points from 88%" in desk.focus(stopped_run(desk), sim=desk.fight, was="88")
    assert "points from" not in desk.focus(stopped_run(desk), sim=desk.fight, was="100")


def test_a_party_that_the_simulator_picked_is_named():
    desk = Desk("torg")
    assert "make up the party: Aya, Bruno, Isolde, Rafe" in desk.focus(stopped_run(desk), sim=desk.fight)
    desk.tables.join(desk.table.id, desk.table.invite, "Anna")
    assert "make up the party" not in desk.focus(stopped_run(desk), sim=desk.fight)


def test_an_empty_scene_has_no_list_of_foes_and_its_refusal_goes_when_a_foe_comes():
    desk = Desk("vazhno")
    desk.do("next-scene")
    desk.do("core-empty-library")
    scene = desk.seated.game_view.scene.id
    refusal = Progress(status="failed", done=0, fights=0, error="Nobody to fight")
    run = SimulationRun(refusal, records_used(desk.seated.whole_state(), scene))

    def shown():
        return [text in desk.focus(run, sim=scene) for text in ("Nobody to fight", "Try more or fewer")]

    assert shown() == [True, False]
    desk.do("add-opponent", name="Pike", tokens=2)
    assert shown() == [False, True]


def test_the_simulator_is_offered_under_the_foes_until_their_fight_begins():
    desk = Desk("torg")
    desk.tables.join(desk.table.id, desk.table.invite, "Anna")
    offered = []
    for type, fields in [("next-scene", {}), ("next-scene", {"scene": desk.fight}), ("next-round", {})]:
        desk.do(type, **fields)
        offered.append("Simulate the fight" in desk.focus(region="party"))
    assert offered == [False, True, False]


def test_like_foes_stand_together_among_the_targets_of_drd2():
    desk = Desk("drd2")
    desk.do("sit-out", actor="jitka", away=False)
    desk.do("copy", piece="captain")
    names = re.findall(r">(Toll captain 2|Toll captain|Poacher)<", desk.focus(me="jitka"))
    assert names[:3] == ["Toll captain", "Toll captain 2", "Poacher"]


def test_a_histograms_only_bar_does_not_fill_it():
    desk = Desk("torg")
    bars = re.findall(
        r'<rect x="([\d.]+)%"\s+y="[\d.]+%" width="([\d.]+)%"', desk.focus(stopped_run(desk), sim=desk.fight)
    )
    assert [tuple(map(float, bar)) for bar in bars] == [(38, 24)] * 4
