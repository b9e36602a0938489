"""Clocks, and the party's purse in each game's own money and gear."""

import pytest

from stolik.core import Actor, BadInput, NotFound, Refusal
from stolik.core.actions.dice import Chance
from stolik.core.game import load_game
from stolik.i18n import say
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables


class Party:
    def __init__(self, game, pack="sample"):
        self.tables = Tables(SqliteStore.in_memory(), chance=Chance(1))
        self.table = self.tables.create(game, "A table", pack)
        self.tokens = {"gm": self.table.gm_token}
        for name in ("ann", "bob"):
            self.tokens[name] = self.tables.join(self.table.id, self.table.invite, name).token

    def seated(self, who):
        return self.tables.seated(self.table.id, self.tokens[who])

    def do(self, who, kind, **fields):
        return self.tables.send(self.table.id, self.tokens[who], {"type": kind, **fields}).action

    def hero(self, who):
        seated = self.seated(who)
        return next(it for it in seated.state.all(Actor) if it.seat == seated.seat.id and it.playable)

    @property
    def purse(self):
        view = self.seated("bob").game_view.purse
        return view.money, [(say(thing.name), thing.count) for thing in view.things]

    def take(self, who, **fields):
        thing = self.seated(who).game_view.purse.things[0].id
        self.do(who, "core-take-thing", thing=thing, hero=self.hero(who).id, **fields)


def test_a_clock_stops_at_its_ends_and_a_counter_does_not():
    party = Party("vazhno")
    party.do("gm", "core-set-clock", name="Alarm", size=4, value=3)
    party.do("gm", "core-set-clock", name="Favour", hidden=True)
    alarm, favour = (clock.id for clock in party.seated("gm").game_view.clocks)
    party.do("gm", "core-tick-clock", clock=alarm, by=5)
    assert say(party.seated("ann").log[-1].text) == "Alarm: 4/4, the clock is full"
    with pytest.raises(Refusal, match="stays at 4/4"):
        party.do("gm", "core-tick-clock", clock=alarm)
    with pytest.raises(BadInput, match="from 0 to 4"):
        party.do("gm", "core-set-clock", clock=alarm, value=5)
    version = party.seated("ann").version
    party.do("gm", "core-tick-clock", clock=favour, by=-2)
    assert party.seated("ann").version == version
    assert [(c.name, c.value) for c in party.seated("ann").game_view.clocks] == [("Alarm", 4)]
    party.do("gm", "core-set-clock", clock=favour, hidden=False)
    party.do("gm", "core-set-clock", clock=alarm, size=2)
    assert [c.value for c in party.seated("ann").game_view.clocks] == [2, -2]
    version = party.seated("ann").version
    party.do("gm", "core-set-clock", clock=favour, hidden=True)
    assert party.seated("ann").version != version


@pytest.mark.parametrize("game", ["vazhno", "drd2", "torg"])
def test_money_moves_and_is_never_made(game):
    party = Party(game)
    ann, bob = party.hero("ann"), party.hero("bob")
    party.do("gm", "core-move-money", amount=3, worth=10)
    party.do("ann", "core-move-money", amount=20, hero=ann.id, take=True)
    put = party.do("ann", "core-move-money", amount=5, hero=ann.id)
    party.do("bob", "core-move-money", amount=15, hero=bob.id, take=True)
    assert (party.hero("ann").money - ann.money, party.hero("bob").money - bob.money) == (15, 15)
    with pytest.raises(Refusal, match="there is only"):
        party.do("bob", "core-move-money", amount=1, take=True)
    with pytest.raises(Refusal, match="there is only"):
        party.do("bob", "core-move-money", amount=bob.money + 16, hero=bob.id)
    party.do("gm", "undo", action=put)
    assert (party.hero("ann").money - ann.money, party.hero("bob").money, party.purse) == (
        20,
        bob.money,
        (10, []),
    )


@pytest.mark.parametrize(
    ("game", "pack"), [("vazhno", "sample"), ("drd2", "abilities"), ("torg", "abilities")]
)
def test_every_thing_comes_back_as_it_was(game, pack):
    party = Party(game, pack)
    party.do("ann", "core-add-thing", name="Idol")
    party.take("ann")
    ann = party.hero("ann")
    for field in load_game(game).party_belongings.things:
        for line in getattr(ann, field):
            party.do("ann", "core-put-thing", hero=ann.id, field=field, place=0)
            assert line not in getattr(party.hero("ann"), field)
            party.take("ann")
        assert getattr(party.hero("ann"), field) == getattr(ann, field)
    assert say(party.seated("bob").log[-1].text).endswith("from the party")
    assert party.purse == (0, [])


def test_a_weapon_keeps_its_numbers_and_rules_and_a_heap_is_divided():
    party = Party("torg")
    ann = party.hero("ann")
    rule = {"on": "test", "do": [{"deed": "add", "amount": 1}]}
    weapon = {"kind": "weapon", "name": "Gun", "damage": 13, "capacity": 6, "load": 2, "rules": [rule]}
    party.do("ann", "write-entry", character=ann.id, entry=weapon)
    gun = party.hero("ann").weapons[-1]
    party.do("ann", "core-put-thing", hero=ann.id, field="weapons", place=len(ann.weapons))
    party.take("bob")
    assert party.hero("bob").weapons[-1] == gun
    party.do("gm", "core-add-thing", name="Flare", count=5)
    party.take("bob", count=1)
    party.take("bob", count=2)
    assert (party.hero("bob").items[-1].count, party.purse) == (3, (0, [("Flare", 2)]))
    with pytest.raises(Refusal, match="only 2"):
        party.take("bob", count=3)
    with pytest.raises(BadInput, match="perks"):
        party.do("ann", "core-put-thing", hero=ann.id, field="perks", place=0)
    with pytest.raises(NotFound):
        party.do("ann", "core-take-thing", thing=ann.id)


def test_a_full_sheet_takes_nothing():
    party = Party("vazhno")
    party.do("gm", "core-add-thing", name="Pebble", count=51)
    before = party.hero("ann")
    with pytest.raises(Refusal, match="no room"):
        party.take("ann")
    assert (party.hero("ann"), party.purse) == (before, (0, [("Pebble", 51)]))


def test_a_game_that_says_nothing_of_belongings_still_has_a_purse(monkeypatch):
    monkeypatch.delattr(type(load_game("vazhno")), "party_belongings")
    party = Party("vazhno")
    party.do("ann", "core-move-money", amount=7)
    party.do("ann", "core-add-thing", name="Map")
    with pytest.raises(Refusal, match="no place"):
        party.take("ann")
    with pytest.raises(Refusal, match="no place"):
        party.do("ann", "core-move-money", amount=1, hero=party.hero("ann").id, take=True)
    assert party.purse == (7, [("Map", 1)])
