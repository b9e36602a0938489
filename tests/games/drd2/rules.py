"""Abilities to try: those of the built-in pack by name, and any other from its rules."""

from functools import cache

from stolik.core import GM_SEAT, effects_on, say
from stolik.core.abilities.checks import check_rules
from stolik.core.abilities.commands import CoreUseAbility
from stolik.games.drd2 import game
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.sheet_lines import Ability
from stolik.games.drd2.characters.sheets import Character
from stolik.testing import Sandbox


@cache
def _examples():
    cast = Sandbox(game, "abilities").state.all(Character)
    return {say(ability.name): ability for character in cast for ability in character.abilities}


def example(name):
    return _examples()[name]


def give(table, who, *rules, name="Gift", **fields):
    """An ability that the editor would allow."""
    check_rules(game.vocabulary, rules, table.change(who, **fields))
    table.change(who, abilities=(*table[who].abilities, Ability(name=name, rules=rules)))


def use(table, who, name="Gift", target=None, seat=GM_SEAT):
    table.do(CoreUseAbility(actor=who, rule=f"abilities:{name}:0", target=target), seat)


def left(table, who="hero"):
    return tuple(table[who].left(each) for each in ("body", "soul", "influence"))


def choice(table, key, who, seat=GM_SEAT):
    return next(c for c in table.choices(seat) if c.command.who == who and c.command.option.startswith(key))


def price(terms):
    return {say(term.label): term.value for term in terms if term.value != 0}


def why(table, seat=GM_SEAT):
    return [say(line) for line in table.rolls[-1].report(table.state, seat).why]


def bill(table):
    ((_, due),) = table.rolls[-1].bills_due(table.state)
    return due.amount


def odds(table, command, seat):
    forecast = command.forecast(table.state, seat)
    return forecast.step, forecast.args


def teach(table, pattern, who="hero"):
    give(table, who, *next(each.rules for each in game.vocabulary.patterns if each.key == pattern))


def lasting(table, who):
    """Each deed of the timed effects on it, by its word if it has one."""
    rules = [rule for effect in effects_on(table.state, who) for rule in effect.rules]
    return [deed.what or deed.deed for rule in rules for deed in rule.do]


def cost(table, who="hero", targets=(), difficulty=0, **how):
    act = Act(actor=who, targets=targets, difficulty=difficulty, how=Approach(**how))
    act.admit(table.state, GM_SEAT)
    return price(act.price_tag(table.state, GM_SEAT))
