import pytest

from stolik.core import BadInput, Forbidden, replace
from stolik.games.torg.characters.gear import OwnSkill, Perk
from stolik.games.torg.characters.races import Race
from stolik.games.torg.characters.traits import Own
from stolik.games.torg.growth.campaign import Prices, SetCampaign
from stolik.games.torg.growth.experience import (
    AwardExperience,
    BuyPerk,
    BuyTrait,
    SetExperience,
    clearance_of,
)
from stolik.games.torg.growth.origins import SetRace
from stolik.games.torg.scenes_and_acts import NextAct

pytestmark = pytest.mark.rule("torg", "experience")

PURCHASES = (
    BuyTrait(hero="aya", trait="dexterity"),
    BuyTrait(hero="aya", trait="reality"),
    BuyPerk(hero="aya", name="Lucky"),
)


def test_a_point_of_dexterity_a_third_add_and_a_first_perk(fight):
    fight.edit(fight.aya, dexterity=9)
    fight.do(SetExperience(hero="aya", xp_earned=50, xp=30), fight.ann)
    assert [fight.price(each) for each in PURCHASES] == [{"XP": 20}, {"XP": 3}, {"XP": 5}]
    for purchase in PURCHASES:
        fight.do(purchase, fight.ann)
    aya = fight.aya
    assert (aya.dexterity, aya.skills["reality"], aya.perks) == (10, 3, (Perk(name="Lucky"),))
    assert (aya.xp, aya.xp_earned, clearance_of(aya)) == (2, 50, "beta")
    fight.refuses(BuyTrait(hero="aya", trait="reality"), "experience")


def test_each_later_perk_costs_2_more_and_one_on_the_sheet_is_only_paid_for(fight):
    written = (Perk(name="Lucky", affects="find", bonus=1),)
    fight.edit(fight.aya, xp=30, xp_earned=30, perks_bought=2, perks=written)
    fight.do(BuyPerk(hero="aya", name="lucky"), fight.ann)
    assert (fight.aya.xp, fight.aya.perks, fight.price(PURCHASES[2])) == (30 - 9, written, {"XP": 11})


def test_a_second_tap_does_not_buy_at_a_price_that_was_not_shown(fight):
    fight.edit(fight.aya, xp=30, xp_earned=30, own_skills=(OwnSkill(name="Lasso"),))
    shown = BuyTrait(hero="aya", trait=Own(own="Lasso"), price=2)
    fight.do(shown, fight.ann)
    fight.refuses(shown, "experience")
    assert (fight.aya.xp, fight.aya.own_skills[0].adds) == (28, 2)


def test_a_table_sets_its_own_prices(fight):
    fight.do(SetCampaign(prices=Prices(per_act=10, attribute=3, add=2, first_perk=4)))
    fight.do(NextAct())
    assert fight.aya.xp == 0
    for _ in range(3):
        fight.do(NextAct(experience=True))
    assert [fight.price(each) for each in PURCHASES] == [{"XP": 27}, {"XP": 6}, {"XP": 4}]
    assert (fight.aya.xp, fight.bruno.xp_earned) == (30, 30)


def test_an_award_goes_to_the_living_or_to_those_named(fight):
    fight.edit(fight.bruno, status="dead")
    fight.do(AwardExperience())
    fight.do(AwardExperience(heroes=("aya",), amount=2))
    assert (fight.aya.xp, fight.bruno.xp) == (7, 0)


def test_what_is_refused(fight):
    fight.edit(fight.aya, xp=30, xp_earned=30)
    with pytest.raises(Forbidden):
        fight.do(PURCHASES[0], fight.bob)
    with pytest.raises(BadInput, match="Lasso"):
        fight.do(BuyTrait(hero="aya", trait=Own(own="Lasso")))
    with pytest.raises(BadInput, match="than has been earned"):
        fight.do(SetExperience(hero="aya", xp=31))


@pytest.mark.rule("torg", "clearance")
def test_clearance_goes_by_what_was_earned(fight):
    earned = (49, 50, 199, 200, 499, 500, 999, 1000)
    clearances = [clearance_of(replace(fight.aya, xp_earned=each)) for each in earned]
    assert clearances == ["alpha", "beta", "beta", "gamma", "gamma", "delta", "delta", "omega"]


@pytest.mark.rule("torg", "races")
@pytest.mark.parametrize(
    ("race", "most"), [(None, 13), ("dwarf", 14), ("elf", 11), (Race(name="Troll", strength=17), 17)]
)
def test_a_race_limits_what_is_bought_and_an_injury_is_no_discount(fight, race, most):
    fight.do(SetRace(character="aya", race=race), fight.ann)
    fight.edit(fight.aya, xp=99, xp_earned=99, strength=most - 2, injuries=("strength",), wounds=1)
    fight.do(BuyTrait(hero="aya", trait="strength"), fight.ann)
    assert (fight.aya.strength, fight.aya.xp) == (most - 1, 99 - 2 * most)
    fight.refuses(BuyTrait(hero="aya", trait="strength"), "races")


@pytest.mark.rule("torg", "races")
def test_a_race_gives_its_size(fight):
    fight.do(SetRace(character="aya", race=Race(name="Pixie", size="tiny")), fight.ann)
    assert fight.aya.size == "tiny"
    fight.do(SetRace(character="aya", race="elf"), fight.ann)
    assert fight.aya.size == "normal"
