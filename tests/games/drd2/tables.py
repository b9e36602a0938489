"""A small table to try rules on: Ann's hero against the GM's wolf."""

from contextlib import contextmanager

import pytest

from stolik.core import GM_SEAT, Answer, Refusal, effects_on, say
from stolik.core.formats.plain_text import report_lines
from stolik.games.drd2 import game
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Item, Spell
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.conflict.rounds import StartConflict
from stolik.testing import Sandbox

SWORD = Item(name="Sword", kind="slashing")
ARMOUR = Item(name="Mail", kind="armour")
PLATE = Item(name="Plate", kind="heavy-armour")


def rule(slug):
    return pytest.mark.rule("drd2", slug)


class Table(Sandbox):
    """The hero is a Fighter 2 with limits of 5. The wolf has a characteristic of 2, Sudba 6 and limits 4."""

    def __init__(self, seed=0):
        super().__init__(game, None, seed)
        self.ann = self.join()
        self.add_hero("hero", seat=self.ann.id)
        self.add_creature("wolf")

    def __getitem__(self, who):
        return self.state.get(Character, who)

    def add_hero(self, who, **fields):
        return self.put(Hero(id=who, name=who.title(), **{"professions": {"bojovnik": 2}} | fields))

    def add_creature(self, who, **fields):
        usual = {"characteristic": 2, "sudba": 6, "body": 4, "soul": 4, "influence": 4}
        return self.put(Creature(id=who, name=who.title(), scene=self.state.scene.id, **usual | fields))

    def change(self, who, **fields):
        return self.edit(self[who], **fields)

    def act(self, who, *targets, dice=None, how=None, seat=GM_SEAT, **fields):
        return self.do(Act(actor=who, targets=targets, how=Approach(**how or {}), **fields), seat, dice)

    def clash(self, who, target, mine, theirs, **how):
        self.act(who, target, dice=mine, how=how)
        self.answer("counter", who=target, dice=theirs)

    def fight(self, *order):
        """Start a conflict, with the initiative in that order."""
        self.do(StartConflict())
        for place, who in enumerate(order):
            self.answer("initiative", who=who, dice=[6 - place, 6 - place])

    def force(self, who, option, seat=GM_SEAT, **details):
        """Send an answer whether or not it is on offer."""
        roll = self.rolls[-1]
        self.do(
            Answer(roll=roll.id, who=who, option=option, step=roll.answered_by(who), details=details), seat
        )

    def options_of(self, who):
        return [choice.command.option for choice in self.choices() if choice.command.who == who]

    def card(self, seat=GM_SEAT):
        return "\n".join(report_lines(self.rolls[-1].report(self.state, seat), "en"))

    @property
    def pool(self):
        return self.view().own.sudba

    @contextmanager
    def refusing(self, slug):
        before = self.state
        with pytest.raises(Refusal) as refused:
            yield
        assert refused.value.rule == slug
        assert say(game.rule_title(slug)) in str(refused.value)
        assert self.state == before


def learn(table, **spell):
    hexing = Activity(
        name="Hex", attribute="soul", profession="zarikavac", reserved=True, spell=Spell(**spell)
    )
    table.change("hero", professions={"zarikavac": 2}, activities=(hexing,), materials=9)


def bearers(table):
    return [who for who in ("hero", "wolf") if effects_on(table.state, who)]


ABILITIES = tuple(Ability(name=name) for name in "ABCD")
