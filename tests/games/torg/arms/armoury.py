"""The gear of the rules' examples, and ways to set an example up."""

from stolik.core import GM_SEAT
from stolik.games.torg.characters.gear import Armour, Range, Weapon
from stolik.games.torg.characters.strikes import Wards
from stolik.games.torg.combat.damage import Hit
from stolik.i18n import say

RIVET_GUN = Weapon(
    name="Rivet Gun",
    skill="fire-combat",
    damage=12,
    capacity=12,
    traits=("painful", "stagger"),
    bursts=("short",),
)
RIFLE = Weapon(
    name="Rifle",
    skill="fire-combat",
    damage=13,
    capacity=30,
    bursts=("short", "long", "heavy"),
    range=Range(short=10, medium=25, long=40),
)
GRENADES = Weapon(
    name="Grenade", skill="fire-combat", damage=15, capacity=3, blast="medium", traits=("expendable",)
)
STOKERS_APRON = Armour(name="Stoker’s Apron", bonus=2, armour_against=Wards(fire=3), max_dex=9, fatigues=1)


def shooter(fight, skill, weapon, **fields):
    """Aya with that weapon and skill value. She has no Possibility, so her rolls settle at once."""
    fight.edit(
        fight.aya, skills={weapon.skill: skill - 8}, weapons=(weapon,), **{"possibilities": 0} | fields
    )


def dodger(fight, dodge, name="foe", **fields):
    if name != "foe":
        fight.add_foe(name, wound_limit=3)
    fight.edit(fight[name], dexterity=dodge, **fields)


def attack_card(fight):
    """The open or latest attack, behind the hits that followed it."""
    reports = [*fight.reports(), *(roll.report(fight.state, GM_SEAT) for roll in fight.rolls)]
    return next(report for report in reversed(reports) if len(report.workings) > 1)


def results(fight):
    return [(working.total, working.outcome.key) for working in attack_card(fight).workings[1:]]


def terms(fight):
    """What is added to the skill and the die's bonus, against the first target."""
    return {say(term.label): term.value for term in attack_card(fight).workings[1].terms[2:]}


def harm(one):
    return one.wounds, one.shock


def waiting_hit(fight):
    [hit] = fight.state.all(Hit)
    return hit


def load(one):
    return one.weapons[0].rounds
