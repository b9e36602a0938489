"""A small table for the rules' examples: two heroes with empty hands, and a foe."""

import pytest

from stolik.core import GM_SEAT, Answer, Refusal, replace, views
from stolik.core.actions.prices import price_of
from stolik.games.torg import game
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.cards.skill_resolution import Step, Task, TryStep
from stolik.games.torg.characters.character import Hero, Threat
from stolik.games.torg.characters.gear import Weapon
from stolik.games.torg.combat.actions import Attack, Interact, MakeTest
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.records import Destiny, FaceUp, clock_of
from stolik.games.torg.scenes_and_acts import SetZone
from stolik.i18n import say
from stolik.testing import Sandbox

PISTOL = Weapon(name="Pistol", skill="fire-combat", damage=13)


def chances(odds):
    return pytest.approx({each.outcome.key: each.chance for each in odds.likelihoods}, abs=1e-6)


def unrolled(character, trait):
    """The part of a test that a sheet from a file would make, with its rules in it."""
    fight = Fight()
    one = fight.put(replace(character, id="tested", scene=None))
    return prepared(fight.state, MakeTest(actor=one.id, using=trait).test(fight.state))[0].parts[0]


def bonus_to(character, trait):
    return sum(term.value for term in unrolled(character, trait).basis.terms[1:])


def sent_anyway(fight, option, who="aya"):
    roll = fight.rolls[-1]
    return Answer(roll=roll.id, who=who, option=option, step=roll.answered_by(who))


def against(fight):
    return fight.card().workings[1].against.value


def acting(fight):
    return fight.view().own.acting


def task(fight, **fields):
    fight.edit(fight.aya, possibilities=0)
    fight.put(
        Task(id="bomb", name="Bomb", steps=tuple(Step(skill="find", dn=dn) for dn in (8, 8, 12, 8)), **fields)
    )


def attempt(count=1, actor="aya"):
    return TryStep(actor=actor, task="bomb", count=count)


def named(fight, group):
    return [foe for foe in fight.state.all(Threat) if foe.group == group]


def arm(fight, zone=23, own=23, **fields):
    fight.do(SetZone(axioms=Axioms(tech=zone)))
    fight.edit(fight.aya, axioms=Axioms(tech=own), weapons=(replace(PISTOL, level=20),), **fields)


class Fight(Sandbox):
    """Every attribute is 8, and so is the foe's every defense. Aya has Find 11, Fire Combat and Trick 12."""

    def __init__(self):
        super().__init__(game, pack=None)
        self.ann, self.bob = self.join(), self.join()
        skills = {"find": 3, "fire-combat": 4, "trick": 4, "reality": 2, "dodge": 1}
        for seat, name in ((self.ann, "Aya"), (self.bob, "Bruno")):
            self.put(
                Hero(id=name.lower(), name=name, seat=seat.id, dealt=True, skills=skills, weapons=(PISTOL,))
            )
        self.add_foe("foe", wound_limit=3)

    def __getitem__(self, record_id):
        return next(record for record in self.state.records() if record.id == record_id)

    aya = property(lambda self: self["aya"])
    bruno = property(lambda self: self["bruno"])
    foe = property(lambda self: self["foe"])
    clock = property(lambda self: clock_of(self.state))

    def add_foe(self, name, **fields):
        fields = {"skills": {"fire-combat": 2}, "weapons": (PISTOL,), "scene": self.state.scene.id} | fields
        return self.put(Threat(id=name, name=name.title(), **fields))

    def give(self, hero, *effects, pooled=False):
        for effect in effects:
            card = self.state.get(Destiny, f"destiny-{effect}")
            self.edit(card, drawn=card.drawn + 1)
            place = "pool" if pooled else "hand"
            self.edit(hero, **{place: (*getattr(self.fresh(hero), place), card.id)})

    def next_round(self, dice=(), **card):
        self.do(NextRound(card=FaceUp(**card)), dice=dice)

    def test(self, *dice, using="find", **fields):
        self.do(MakeTest(actor="aya", using=using, **fields), self.ann, dice)

    def shoot(self, *dice, actor="aya", targets=("foe",), using="weapon-0", **fields):
        seat = {"aya": self.ann, "bruno": self.bob}.get(actor, GM_SEAT)
        self.do(Attack(actor=actor, using=using, targets=targets, **fields), seat, dice)

    def trick(self, *dice):
        self.do(Interact(actor="aya", using="trick", targets=("foe",)), self.ann, dice)

    def hurt(self, target, damage):
        self.do(DealDamage(target=target, damage=damage))

    def accept(self, *dice):
        self.answer("accept", dice=dice)

    def card(self, seat=GM_SEAT):
        """The newest open roll's report, or else the latest in the log that has sums."""
        if self.rolls:
            return self.rolls[-1].report(self.state, seat)
        return next(report for report in reversed(self.reports(seat)) if report.workings)

    @property
    def die(self):
        return self.card().workings[0].total

    @property
    def results(self):
        return [(working.total, working.outcome.key) for working in self.card().workings[1:]]

    def price(self, command, seat=None):
        return {say(term.label): term.value for term in price_of(game, self.state, seat or self.ann, command)}

    def again(self, seat=None):
        """What "Again" would send for the seat's latest action that rolled."""
        seat = seat or self.ann
        sent = [e.command for e in self.journal if (e.seat, e.kind) == (seat.id, "action") and e.faces][-1]
        return views.repeated(game, self.state, seat, sent)

    def filled(self, seat=None):
        return [choice.command.option for choice in self.choices(seat or self.ann) if choice.primary]

    def refuses(self, command, rule, seat=None):
        before = self.state
        with pytest.raises(Refusal, match="Rule: ") as refused:
            self.do(command, seat or self.ann)
        assert refused.value.rule == rule
        assert self.state == before
