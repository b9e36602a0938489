"""What a clever hero of Torg does, where the odds can be worked out by hand.

By the bonus chart, with a 10 and a 20 rolled again, a test succeeds so often at each margin:

    +8    +6    +4    +2     0    −2     −3     −4    −6     −7     −8
    95%   90%   80%   70%   55%   34%  28.75%  23.5%  13%  7.75%   7.5%

Any hit fells these foes, and each is worth 1. Two steps of Stymied or Vulnerable on one are worth 0.27.
"""

import pytest

from stolik.analysis.simulator.fights import exact_odds
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Weapon
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MultiAction
from stolik.games.torg.combat.actions_without_roll import Aim
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.records import FaceUp, clock_of
from tests.analysis.test_clever_tactics import answer, staged

GUN = Weapon(name="Gun", skill="fire-combat", damage=40)
ONE, TWO, THREE = "rower-1", "rower-2", "rower-3"


def aya_against(*margins, trick=-20, approved=(), **hers):
    """A foe for each margin of her gun. `trick` is hers at the last, and other interactions are hopeless."""
    table = staged("torg")
    table.do(NextRound())
    table.edit(clock_of(table.state), card=FaceUp(first="heroes", approved=approved))
    foes = dict(zip((ONE, TWO, THREE), margins, strict=False))
    bare = {"perks": (), "powers": (), "up": False, "stymied": 0, "vulnerable": 0, "shock": 0}
    for one in table.state.present(Character):
        if one.id in foes:
            mind = 10 - trick if one.id == [*foes][-1] else 30
            numbers = {
                "dexterity": 25 - foes[one.id],
                "charisma": 30,
                "spirit": 30,
                "strength": 1,
                "mind": mind,
            }
            table.edit(one, **bare, **numbers, skills={"maneuver": 20}, weapons=())
        elif one.id == "aya":
            sheet = {"dexterity": 5, "mind": 10, "skills": {"fire-combat": 20}, "weapons": (GUN,), "hand": ()}
            table.edit(one, **bare | sheet | hers)
        else:
            table.edit(one, away=True)
    return table


def choice(table):
    return table.game.tactics.clever(exact_odds).command(table.state)


@pytest.mark.parametrize(
    ("margins", "targets"),
    [
        ((8, 8, 8), {ONE, TWO, THREE}),  # 0.95 for one, 2 × 0.9, 3 × 0.8
        ((-2, -2, -2), {ONE, TWO}),  # 0.34, 2 × 0.235, 3 × 0.13
        ((8, 4), {ONE, TWO}),  # 0.95, 0.9 + 0.7
        ((0, -6), {ONE}),  # 0.55, 0.34 + 0.075
    ],
)
def test_as_many_foes_are_attacked_as_fells_most_alike_or_not(margins, targets):
    command = choice(aya_against(*margins))
    assert (type(command), set(command.targets)) == (Attack, targets)


@pytest.mark.parametrize(
    ("margin", "hers", "kind"),
    [
        (-7, {}, Aim),  # Half of 0.2875 − 0.0775 is more than 0.0775.
        (-2, {}, Attack),  # Half of 0.7 − 0.34 is less than 0.34.
        (-2, {"stymied": 2}, Aim),  # But it is more than the 0.13 of a turn that is spoilt anyway.
        (-11, {"aiming": True}, Attack),
        (-7, {"weapons": (Weapon(name="Axe", damage=40),), "skills": {"melee-weapons": 20}}, Attack),
    ],
)
def test_a_turn_goes_on_aiming_only_if_that_gains_far_more_than_it_loses(margin, hers, kind):
    assert type(choice(aya_against(margin, **hers))) is kind


@pytest.mark.parametrize(
    ("shot", "trick", "approved", "both"),
    [
        (10, 10, (), True),  # The shot is as sure at −2.
        (0, 0, (), False),  # It would lose 0.21, and the trick gains less than 0.34 × 0.27.
        (8, -2, (), False),  # It would lose 0.05, and the trick gains 0.133 × (0.235 + about 0.05).
        (8, -2, ("multi",), True),  # A card is worth 0.15, and is won nine times in ten.
    ],
)
def test_an_interaction_joins_an_attack_if_it_gains_more_than_the_penalty_loses(shot, trick, approved, both):
    table = aya_against(shot, -15, trick=trick, approved=approved)
    deeds = Action(using="weapon-0", targets=(ONE,)), Action(using="trick", targets=(TWO,))
    alone = Attack(actor="aya", using="weapon-0", targets=(ONE,))
    assert choice(table) == (MultiAction(actor="aya", deeds=deeds) if both else alone)


def test_no_interaction_is_wasted_on_a_foe_that_the_attack_fells():
    assert type(choice(aya_against(8, trick=10))) is Attack


@pytest.mark.parametrize(("shot", "trick", "key"), [(2, -20, "possibility"), (-15, 2, "accept")])
def test_a_possibility_on_a_multi_action_is_weighed_by_the_part_that_it_would_turn(shot, trick, key):
    table = aya_against(shot, -15, trick=trick)
    deeds = Action(using="weapon-0", targets=(ONE,)), Action(using="trick", targets=(TWO,))
    # A 7 gives −2, and a Possibility, at 0.6, makes it +4 or more: that is a foe, or else only a step.
    table.do(MultiAction(actor="aya", deeds=deeds), dice=[7])
    assert answer(table).key == key
