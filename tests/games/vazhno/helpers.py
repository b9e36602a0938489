"""Faces, commands and small steps that several test files use."""

from stolik.core import TypedFaces
from stolik.games.vazhno.characters.creation import AddHero
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.quick_rolls import QuickMove

FAILURE, PARTIAL, SUCCESS = [1, 2], [4, 4], [5, 6]
HARM_AYA = Strike(targets=("aya",), unavoidable=True)


def made(table, **more):
    table.do(AddHero(name="Zed", origin="elf", occupation="mage", uniqueness="in exile", **more), table.ann)
    return table.newest(Hero)


def standing(table, foe):
    foe = table.fresh(foe)
    return foe.rank, foe.tokens, foe.loot


def rolled(faces, **options):
    """The outcome, the total, and the places of the dice that were kept."""
    result = QuickMove(**options).roll(TypedFaces(faces))
    assert [die.face for die in result.dice] == faces
    return result.outcome, result.total, [place for place, die in enumerate(result.dice) if die.kept]
