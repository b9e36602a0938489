"""The rules that a perk's `affects`, `bonus` and `favored` stand for."""

from collections.abc import Iterator

from stolik.core import Clause, Deed, When, replace
from stolik.games.torg.abilities.tags import spelling_tags
from stolik.games.torg.characters.gear import Perk
from stolik.games.torg.characters.traits import DEFENSES, Own


def perk_rules(perk: Perk) -> Iterator[Clause]:
    """Without a bonus of 0, which a sentence would spell out."""
    for rule in _with_any_bonus(perk):
        if deeds := tuple([deed for deed in rule.do if deed.amount or deed.deed == "favor"]):
            yield replace(rule, do=deeds)


def _with_any_bonus(perk: Perk) -> Iterator[Clause]:
    affects, add = perk.affects, Deed(deed="add", amount=perk.bonus)
    if affects is None:
        return
    if affects in ("toughness", "shock", "move"):
        yield Clause(on="numbers", do=(Deed(deed="raise", what=str(affects), amount=perk.bonus),))
    elif affects == "damage":
        yield Clause(on="dealt", do=(Deed(deed="damage", amount=perk.bonus),))
    elif affects == "defenses":
        yield Clause(on="defense", do=(add,))
    else:
        tags = spelling_tags(affects) if isinstance(affects, Own) else (f"skill:{affects}",)
        yield Clause(on="test", when=When(any=tags), do=(add, Deed(deed="favor")) if perk.favored else (add,))
        if affects in DEFENSES:
            yield Clause(on="defense", when=When(all=(f"defense:{affects}",)), do=(add,))
