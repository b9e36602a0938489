import random

from stolik.core import GM_SEAT, LIBRARY, ONLOOKER, Piece, State, remembered, replace
from stolik.core.actions.effects import Draft
from stolik.core.model.places import LONGEST_PATCHED
from stolik.core.model.records import STAGE, Stage
from stolik_lantern.rules import Explorer, Shadow

IDA, JON = Explorer(id="ida", name="Ida"), Explorer(id="jon", name="Jon", away=True)
PLACES = (None, "hall", "attic", LIBRARY)


def shadow(key, scene, **more):
    return Shadow(id=key, name=key, scene=scene, dread=1, **more)


def house():
    lurking, banished = shadow("lurking", "hall", hidden=True), shadow("banished", "hall", gone=True)
    pieces = [shadow("near", "hall"), IDA, shadow("far", "attic"), lurking, JON, banished]
    return State([Stage(id=STAGE, scene="hall"), *pieces, shadow("spare", LIBRARY)])


def ids(pieces):
    return [piece.id for piece in pieces]


def test_each_list_of_pieces_has_its_own_in_the_order_in_which_they_were_made():
    state = house()
    assert ids(state.placed(Piece, "hall")) == ["near", "lurking"]
    assert ids(state.placed(Piece, LIBRARY, "attic", LIBRARY)) == ["far", "spare"]
    assert ids(state.placed(Shadow, None)) == ids(state.placed(Piece, "nowhere")) == []
    assert ids(state.here(Piece)) == ["near", "ida", "lurking", "jon"]
    assert ids(state.present(Piece)) == ["near", "ida", "lurking"]
    assert ids(state.seen(Piece, ONLOOKER)) == ["near", "ida"]
    assert ids(state.known(Piece, ONLOOKER)) == ["near", "ida", "jon"]
    assert ids(state.known(Shadow, GM_SEAT)) == ["near", "far", "lurking", "spare"]


def test_what_is_worked_out_from_the_open_scene_outlasts_changes_to_the_preparation():
    runs = []

    @remembered
    def in_play(state):
        runs.append(state)
        return ids(state.present(Shadow))

    state = house()
    assert in_play(state) == ["near", "lurking"]
    draft = Draft(state)
    draft.set_named("far", "name", "Further")
    draft._store(shadow("another", LIBRARY))
    assert (in_play(draft.state), len(runs)) == (["near", "lurking"], 1)
    draft.set_named("far", "scene", "hall")
    assert in_play(draft.state) == ["near", "far", "lurking"]
    draft.set_named(STAGE, "scene", "attic")
    assert in_play(draft.state) == []
    assert in_play(state) == ["near", "lurking"]


def test_places_follow_any_changes_and_leave_earlier_states_as_they_were():
    rng = random.Random(0)
    stock = [shadow(f"stock{number}", LIBRARY) for number in range(LONGEST_PATCHED - 5)]
    states = [State([*house().records(), *stock])]
    for number in range(150):
        draft = Draft(states[-1])
        piece, place = rng.choice(draft.state.all(Piece)[::-1][: number + 9]), rng.choice(PLACES)
        match rng.randrange(6):
            case 0:
                draft.set_named(piece.id, "scene", place)
            case 1:
                draft._store(replace(piece, scene=place))
            case 2:
                draft.drop(piece)
            case 3:
                draft.state._place({piece.id: rng.randrange(len(draft.state))})
            case _:
                draft._store(shadow(str(number), place))
        states.append(draft.state)
        for state in states[-2:]:
            pieces = [each for each in state.records() if isinstance(each, Piece) and not each.gone]
            for places in (*zip(PLACES), (None, "hall"), PLACES):
                assert state.placed(Piece, *places) == [each for each in pieces if each.scene in places]
