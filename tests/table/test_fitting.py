"""Foes that fit the party. At the ford of Dračí doupě II's sample, the captain has Sudba 24 as written."""

import io

import pytest

from stolik.analysis.simulator import scene_fight
from stolik.analysis.simulator.fights import play_fights
from stolik.content.exports import write_preparation
from stolik.core import Actor, Refusal, Scene, State, replace, say
from stolik.core.actions.dice import Chance
from stolik.core.formats.packs import built_in_pack
from stolik.core.game import load_game
from stolik.core.model.fits import CoreFit
from stolik.core.play import new_state
from stolik.storage.export import write_export
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import import_table
from stolik.table.service import Tables
from tests.content import files

AS_WRITTEN, FOR_ONE, FOR_TWO, FOR_THREE = (24, []), (4, ["brigand", "poacher"]), (12, ["poacher"]), (18, [])
FOR_FIVE = (30, [])


class Evening:
    def __init__(self, tables, game, pack="sample"):
        self.tables, self.table, self.seats = tables, tables.create(game, "Friday", pack), []

    def join(self, count=1):
        for _ in range(count):
            self.seats.append(self.tables.join(self.table.id, self.table.invite, f"P{len(self.seats)}"))

    def send(self, kind, **fields):
        return self.tables.send(self.table.id, self.table.gm_token, {"type": kind, **fields})

    @property
    def gm(self):
        return self.tables.seated(self.table.id, self.table.gm_token)

    @property
    def state(self):
        return self.gm.whole_state()

    @property
    def ford(self):
        """The captain's Sudba, and who sits out."""
        foes = self.state.placed(Actor, "ford")
        return foes[0].sudba, [foe.id for foe in foes if foe.away]

    @property
    def told(self):
        fitting = self.gm.view.game.fitting
        words = (fitting.title, *fitting.lines, *(offer.label for offer in fitting.offers)) if fitting else ()
        return [say(each) for each in words]


@pytest.fixture
def tables():
    store = SqliteStore.in_memory()
    yield Tables(store, chance=Chance(1))
    store.close()


@pytest.fixture
def evening(tables):
    return Evening(tables, "drd2")


def test_foes_follow_the_players_as_they_come_and_go(evening):
    sizes = [AS_WRITTEN, FOR_ONE, FOR_TWO, FOR_THREE, AS_WRITTEN, FOR_FIVE]
    for expected in sizes[:-1]:
        assert evening.ford == expected
        assert bool(evening.told) == (expected != AS_WRITTEN)
        evening.join()
    assert evening.ford == FOR_FIVE
    for seat, expected in zip(evening.seats, sizes[-2::-1], strict=True):
        evening.send("remove-seat", seat=seat.seat)
        assert evening.ford == expected


def test_heroes_that_no_player_has_change_nothing(evening):
    evening.send("sit-out", actor="radka", away=False)
    assert evening.ford == AS_WRITTEN


def test_the_gm_alone_is_told_and_overrides_it_in_one_tap(evening):
    evening.join(2)
    said = [
        "Foes fitted to 2 heroes",
        "Toll captain: Fate 24 → 12",
        "Poacher: sitting out",
        "Play as written",
    ]
    assert evening.told == said
    assert evening.tables.seated(evening.table.id, evening.seats[0].token).view.game.fitting is None
    evening.send("core-fit-foes", as_written=True)
    evening.join()
    assert (evening.ford, evening.told[-1]) == (AS_WRITTEN, "Fit to 3 heroes")
    evening.send("core-fit-foes")
    assert evening.ford == FOR_THREE
    evening.join()
    assert evening.ford == AS_WRITTEN


def test_a_scene_with_no_fits_is_refused(evening):
    with pytest.raises(Refusal, match="No foe in this scene"):
        evening.send("core-fit-foes", scene="mill")


def test_the_gms_own_change_stays_until_it_is_undone(evening):
    evening.send("core-write-gm-notes", piece="poacher", gm_notes="Lisps")
    evening.send("conceal", piece="poacher", masked=True)
    evening.send("adjust", record="captain", counter="sudba", to=30)
    evening.join(2)
    assert evening.ford == (30, ["poacher"])
    assert "Left as you have them: Toll captain" in evening.told
    evening.send("undo")
    assert evening.ford == FOR_TWO
    evening.send("redo")
    assert evening.ford == (30, ["poacher"])


def test_a_foe_that_the_gm_brought_in_stays_in(evening):
    evening.join()
    evening.send("sit-out", actor="poacher", away=False)
    evening.join()
    assert evening.ford == (12, [])


@pytest.mark.parametrize(
    "begin", [{"kind": "start-conflict"}, {"kind": "act", "actor": "radka", "targets": ["captain"]}]
)
def test_nothing_changes_under_a_fight_unless_the_gm_asks(evening, begin):
    evening.join(2)
    evening.send(**begin)
    assert evening.told == []
    evening.join()
    assert evening.ford == FOR_TWO
    assert evening.told == ["The party has changed since this fight began", "Fit to 3 heroes"]
    evening.send("core-fit-foes")
    assert (evening.ford, evening.told) == (FOR_THREE, [])
    evening.join()
    assert evening.ford == FOR_THREE


def test_a_roll_about_no_foe_begins_no_fight_and_an_undone_fight_has_not_begun(evening):
    evening.join()
    evening.send("act", actor="radka")
    evening.join()
    assert evening.ford == FOR_TWO
    evening.send("act", actor="radka", targets=["captain"])
    evening.join()
    evening.send("undo")
    assert evening.ford == FOR_THREE


def test_undoing_a_heros_leave_takes_no_later_action_with_it(evening):
    evening.join(3)
    first = evening.send("sit-out", actor="radka").action
    evening.send("sit-out", actor="vojta")
    assert evening.ford == FOR_ONE
    evening.send("undo", action=first)
    assert evening.ford == FOR_TWO
    evening.send("redo")
    assert evening.ford == FOR_ONE


def test_fitting_anew_brings_back_no_beaten_foe(tables):
    evening = Evening(tables, "vazhno")
    evening.join(2)
    evening.send("next-scene", scene="belfry")
    evening.send("strike", opponent="king", targets=["ilva"])
    evening.send("adjust", record="king", counter="tokens", to=0)
    evening.join(2)
    evening.send("core-fit-foes")
    king, guard = (evening.state.get(Actor, each) for each in ("king", "guard"))
    assert (king.tokens, guard.away) == (0, False)


def test_a_pack_added_later_is_fitted_and_its_fits_go_with_its_foes(tables):
    evening = Evening(tables, "drd2", None)
    evening.send("add-pack", pack="sample")
    evening.join(2)
    ford = next(scene for scene in evening.state.all(Scene) if scene.main_fight)
    assert evening.state.placed(Actor, ford.id)[0].sudba == 12
    evening.send("discard-scene", scene=ford.id)
    assert not evening.state.all(CoreFit)
    evening.send("undo")
    evening.join()
    assert evening.state.placed(Actor, ford.id)[0].sudba == 18


@pytest.mark.parametrize("game", ["drd2", "torg", "vazhno"])
def test_the_preparation_is_exported_as_written_with_its_fits(tables, game):
    evening = Evening(tables, game)
    evening.join()
    rules = load_game(game)
    exported = write_preparation(rules, evening.state).data
    assert (
        exported == write_preparation(rules, new_state(rules, Chance(), built_in_pack(rules, "sample"))).data
    )
    packs = files.read(exported, game=rules).pack, built_in_pack(rules, "sample")
    again, first = ([fit.parties for fit in pack.records if isinstance(fit, CoreFit)] for pack in packs)
    assert again == first != []


def test_an_exported_campaign_goes_on_fitting(evening):
    evening.join(2)
    evening.send("remove", piece="brigand")
    evening.send("sit-out", actor="vojta")
    evening.send("undo")
    file = io.BytesIO(b"".join(write_export(evening.tables.store, evening.table.id)))
    evening.table = import_table(evening.tables, file)
    evening.join()
    assert evening.ford == FOR_THREE


BEAR = """[pack]\nformat = 1\ngame = "drd2"\n[[scene]]\nid = "den"\n[[hero]]\nid = "ann"\nname = "Ann"
[[creature]]\nid = "bear"\nname = "Bear"\nscene = "den"
[[core-fit]]\nfoe = "bear"\nparties = [{ at_most = 2 }]\n"""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BEAR.replace('foe = "bear"', 'foe = "wolf"'), "Nothing in the pack has the id “wolf”"),
        (BEAR.replace('foe = "bear"', 'foe = "ann"'), "“ann” is not a foe in a scene"),
        (BEAR.replace('scene = "den"', ""), "“bear” is not a foe in a scene"),
        (BEAR + BEAR[BEAR.index("[[core-fit]]") :], "“bear” already has"),
        (BEAR.replace("2 }", "2, at_least = 3 }"), "at_most: The least allowed is 3"),
        (BEAR.replace("2 }", "2, counters = { sudby = 1 } }"), "Did you mean “sudba”?"),
        (BEAR.replace("2 }", "2, counters = { sudba = 100 } }"), "The most allowed is 99"),
        (BEAR.replace("2 }", "2, counters = { sudba = -1 } }"), "The least allowed is 0"),
        (BEAR + 'kept_by = "gm"', "belongs to one table’s play"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_fit_is_refused_with_its_cause(text, cause):
    (fault,) = files.faults(text)
    assert cause in fault


@pytest.mark.parametrize("players", [1, 2, 3])
@pytest.mark.parametrize(("game", "scene"), [("drd2", "ford"), ("torg", "lamp"), ("vazhno", "belfry")])
def test_a_small_party_has_a_fair_chance_in_the_main_fight(tables, game, scene, players):
    evening = Evening(tables, game)
    evening.join(players)
    counts = play_fights(scene_fight(load_game(game), evening.state, scene=scene), 1, range(40))
    assert 0.55 <= counts["winner", "party", 0] / 40 <= 0.95


def test_the_preparation_reads_back_after_a_fitted_foe_has_joined_the_party(evening):
    rules = load_game("drd2")
    state = State(replace(r, scene=None) if r.id == "captain" else r for r in evening.state.records())
    pack = files.read(write_preparation(rules, state).data, game=rules).pack
    assert sum(isinstance(record, CoreFit) for record in pack.records) == 2
