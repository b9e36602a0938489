"""Short ways to write rules, and the built-in pack's lines by name."""

from functools import cache

from stolik.core import Clause, Deed, When, built_in_pack, replace, say
from stolik.games.torg import game
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Perk


@cache
def ready(name):
    sheets = [record for record in built_in_pack(game, "abilities").records if isinstance(record, Character)]
    return next(line for one in sheets for line in one.gear if say(line.label) == name)


def deed(key, amount=0, what="", **fields):
    return Deed(deed=key, amount=amount, what=what, **fields)


def rule(on, *deeds, when="", unless="", **fields):
    return Clause(on=on, do=deeds, when=When(all=tuple(when.split()), none=tuple(unless.split())), **fields)


def gift(*rules, name="Gift"):
    return Perk(name=name, rules=rules)


def hidden(perk):
    return replace(perk, rules=tuple(replace(each, hidden=True) for each in perk.rules))


def give(fight, who, *perks, **fields):
    """Nobody has a Possibility unless it is given, so rolls settle at once."""
    lines = tuple(ready(perk) if isinstance(perk, str) else perk for perk in perks)
    fight.edit(fight[who], perks=lines, **{"possibilities": 0} | fields)


def harm(one):
    return one.wounds, one.shock


def terms(fight, *seat):
    return [(say(term.label), term.value) for term in fight.card(*seat).workings[1].terms]


def why(fight, *seat):
    return [say(line) for report in fight.reports(*seat) for line in report.why]
