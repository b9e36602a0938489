"""Portraits, backdrops, zones and showing, in a game that knows of none of them."""

import pytest

from stolik.core import GM_SEAT, LIBRARY, ONLOOKER, BadInput, Forbidden, NotFound, Piece, Refusal, Scene
from stolik.core.commands.pieces import Conceal, Copy, Remove
from stolik.core.commands.scenes import DiscardScene, NextScene, PrepareScene
from stolik.core.commands.showing import CoreSetBackdrop, CoreSetPortrait, CoreShowPicture, CoreTakeBack
from stolik.core.commands.together import CoreTogether
from stolik.core.commands.zones import CoreAddZone, CoreEditZone, CoreMove, CoreRemoveZone
from stolik.core.formats.codec import encode_state
from stolik.core.model.pictures import may_see_picture
from stolik.core.play import Redo, Undo
from stolik.core.views import game_view
from stolik_lantern import game
from stolik_lantern.rules import Shadow


def seers(table, picture, *players):
    return [each.id for each in (GM_SEAT, ONLOOKER, *players) if may_see_picture(table.state, each, picture)]


def prepared(table):
    table.do(PrepareScene(title="The crypt"))
    return table.state.all(Scene)[-1].id


def zones(table, *names, scene=None):
    for name in names:
        table.do(CoreAddZone(scene=scene, name=name))
    return [zone.key for zone in table.state.get(Scene, scene or table.state.scene.id).core_zones]


def places(table, seat=GM_SEAT):
    return {piece.id: piece.zone for piece in game_view(game, table.state, seat).scene.pieces if piece.zone}


def shown(table, seat):
    return [each.picture for each in game_view(game, table.state, seat).shown]


def test_a_player_sets_only_their_own_portrait(table, ida, tom):
    table.do(CoreSetPortrait(piece="ida", picture="face"), ida)
    assert seers(table, "face", ida, tom) == ["gm", "onlooker", ida.id, tom.id]
    for piece in ("ida", "creeper"):
        with pytest.raises(Forbidden):
            table.do(CoreSetPortrait(piece=piece, picture=None), tom)


def test_undo_and_redo_go_through_each_step_and_leave_no_field_behind(table, ida):
    states = [encode_state(table.state)]
    assert b"core_" not in states[0]
    for command in (
        CoreSetPortrait(piece="ida", picture="young"),
        CoreSetPortrait(piece="ida", picture="old"),
        CoreSetPortrait(piece="ida", picture=None),
        CoreSetBackdrop(picture="hall"),
        CoreAddZone(name="The stairs"),
        CoreShowPicture(picture="hall"),
        CoreTakeBack(),
    ):
        table.do(command)
        states.append(encode_state(table.state))
    assert states[3] == states[0]
    for earlier, later in zip(states[-2::-1], states[::-1], strict=False):
        for request, expected in ((Undo(), earlier), (Redo(), later), (Undo(), earlier)):
            table.do(request)
            assert encode_state(table.state) == expected


def test_copies_keep_a_portrait_and_a_group_gets_one_at_once(table):
    table.do(CoreSetPortrait(piece="creeper", picture="claws"))
    table.do(Copy(piece="creeper", count=2))
    table.do(Copy(piece="creeper", scene=LIBRARY))
    group = tuple(each.id for each in table.state.placed(Shadow, table.state.scene.id) if each.core_portrait)
    assert len(group) == 3
    table.do(CoreTogether(pieces=group, command=CoreSetPortrait(piece=group[0], picture="teeth")))
    assert {table.state.get(Piece, each).core_portrait for each in group} == {"teeth"}
    assert table.state.placed(Piece, LIBRARY)[-1].core_portrait == "claws"


def test_a_portrait_is_as_secret_as_its_piece(table, ida):
    table.do(CoreSetPortrait(piece="creeper", picture="claws"))
    table.do(Conceal(piece="creeper", hidden=True))
    assert seers(table, "claws", ida) == ["gm"]
    table.do(Copy(piece="creeper", scene=prepared(table)))
    table.do(Remove(piece="creeper"))
    assert seers(table, "claws", ida) == ["gm"]
    assert seers(table, "another", ida) == []


def test_a_backdrop_is_seen_only_while_its_scene_is_open(table, ida):
    crypt = prepared(table)
    table.do(CoreSetBackdrop(scene=crypt, picture="tombs"))
    assert seers(table, "tombs", ida) == ["gm"]
    table.do(NextScene(scene=crypt))
    assert seers(table, "tombs", ida) == ["gm", "onlooker", ida.id]
    table.do(NextScene())
    assert seers(table, "tombs", ida) == ["gm"]
    table.do(DiscardScene(scene=crypt))
    assert seers(table, "tombs", ida) == []


def test_what_is_shown_to_one_lies_over_what_is_shown_to_all(table, ida, tom):
    table.do(CoreShowPicture(picture="map"))
    table.do(CoreShowPicture(picture="letter", to=ida.id))
    table.do(CoreShowPicture(picture="ring", to=(ida.id,)))
    assert [shown(table, seat) for seat in (ida, tom, ONLOOKER)] == [["map", "ring"], ["map"], ["map"]]
    assert (seers(table, "letter", ida, tom), seers(table, "ring", ida, tom)) == ([], ["gm", ida.id])
    table.do(CoreTakeBack(showing=game_view(game, table.state, GM_SEAT).shown[-1].id))
    assert shown(table, ida) == ["map"]
    table.do(NextScene())
    assert seers(table, "map", ida) == []
    with pytest.raises(Refusal, match="Nothing is being shown"):
        table.do(CoreTakeBack())


def test_pieces_move_between_zones_and_a_player_moves_only_their_own(table, ida, tom):
    bridge, bank = zones(table, "The bridge", "The far bank")
    table.do(CoreMove(pieces=("ida", "tom", "creeper"), zone=bridge))
    table.do(CoreMove(pieces=("ida",), zone=bank), ida)
    with pytest.raises(Forbidden):
        table.do(CoreMove(pieces=("tom", "creeper"), zone=bank), tom)
    table.do(CoreMove(pieces=("tom",), zone=None), tom)
    assert places(table, tom) == {"ida": bank, "creeper": bridge}
    table.do(CoreRemoveZone(zone=bank))
    assert places(table) == {"creeper": bridge}
    table.do(Undo())
    assert places(table) == {"ida": bank, "creeper": bridge}
    table.do(NextScene())
    assert places(table) == {}


def test_a_prepared_zone_and_a_hidden_piece_are_refused_as_missing(table, ida):
    [vault] = zones(table, "The vault", scene=prepared(table))
    [bridge] = zones(table, "The bridge")
    table.do(Conceal(piece="creeper", hidden=True))
    for command in (CoreMove(pieces=("ida",), zone=vault), CoreMove(pieces=("creeper",), zone=bridge)):
        with pytest.raises(NotFound):
            table.do(command, ida)


def test_a_zone_is_renamed_and_placed_and_a_scene_has_twelve(table):
    first, *_ = zones(table, *"ABCDEFGHIJKL")
    table.do(CoreEditZone(zone=first, x=0, y=100))
    table.do(CoreEditZone(zone=first, name=" The gate "))
    zone = table.state.scene.core_zones[0]
    assert (zone.name, zone.x, zone.y) == ("The gate", 0, 100)
    with pytest.raises(BadInput, match="both x and y"):
        table.do(CoreEditZone(zone=first, x=5))
    with pytest.raises(Refusal, match="12 zones at most"):
        table.do(CoreAddZone(name="M"))
