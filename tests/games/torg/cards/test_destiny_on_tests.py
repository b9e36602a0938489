"""Destiny cards that are played on a test."""

import pytest

from stolik.i18n import say


@pytest.mark.rule("torg", "destiny-effects")
def test_each_kind_of_extra_die_counts_once_and_sixty_is_glory(fight):
    fight.give(fight.aya, "hero-die", "hero-die", "drama-die", "glory")
    fight.test(20, 15)
    fight.answer("possibility", dice=[4])
    assert "card:glory" not in fight.options()
    fight.answer("card:hero-die", dice=[15])
    assert (fight.die, fight.results) == (60, [(26, "outstanding")])
    assert sorted(fight.options()) == ["accept", "card:drama-die", "card:glory"]
    fight.answer("card:glory")
    assert (fight.aya.possibilities, fight.bruno.possibilities, len(fight.bruno.hand)) == (3, 4, 1)


def test_bonus_die_cards_add_to_a_hit(fight):
    fight.give(fight.aya, "bonus-die", "bonus-die")
    fight.shoot(11)
    fight.answer("card:bonus-die:2", fight.ann, [2, 3])
    assert (fight.foe.wounds, fight.aya.hand) == (2, ())


@pytest.mark.rule("torg", "destiny-effects")
def test_each_bonus_die_card_goes_to_the_hit_that_its_player_picks(fight):
    fight.give(fight.aya, *["bonus-die"] * 3)
    for name, dodge in (("nimble", 9), ("last", 0)):
        fight.add_foe(name, wound_limit=3, skills={"dodge": dodge})
    # 12 + 0 − 4 for three targets is 8: a standard hit on Dodge 8, and a miss on 17.
    fight.shoot(11, targets=("foe", "nimble", "last"))
    assert [key for key in fight.options() if "bonus" in key] == [
        "card:bonus-die:for-0",
        "card:bonus-die:for-2",
    ]
    for place in (2, 0, 2):
        fight.answer(f"card:bonus-die:for-{place}", fight.ann)
    assert "Pistol → Last: Bonus Dice +2" in [say(line) for line in fight.card().lines]
    fight.accept(1, 5, 5)
    # Against Toughness 8, 13 + 1 is 6 over, and 13 + 10 is 15 over.
    assert ([fight[name].wounds for name in ("foe", "nimble", "last")], fight.aya.hand) == ([1, 0, 3], ())


def test_a_retry_undoes_even_a_mishap(fight):
    fight.give(fight.aya, "retry")
    fight.test(1)
    fight.answer("card:retry", fight.ann, [13])
    assert (fight.results, "possibility" in fight.options()) == ([(12, "standard")], True)


def test_a_foes_success_can_be_foiled(fight):
    fight.give(fight.bruno, "foil")
    fight.shoot(19, actor="foe", targets=("aya",))
    fight.answer("card:foil", fight.bob)
    assert (fight.results, fight.rolls, fight.aya.shock) == ([(16, "failure")], [], 0)
