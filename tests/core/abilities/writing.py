"""Rules written as in a pack."""

import tomllib

import msgspec

from stolik.core import GM_SEAT, Clauses
from stolik.core.abilities.commands import CoreWriteRules
from tests.core.abilities.duel import Fighter


def rules(*written):
    """Each is the inside of an inline TOML table."""
    return msgspec.convert([tomllib.loads(f"it = {{ {each} }}")["it"] for each in written], Clauses)


def give(table, piece, name, *written, seat=GM_SEAT):
    return table.do(CoreWriteRules(piece=piece, home="gifts", name=name, rules=rules(*written)), seat)


def fighter(table, name):
    return table.state.get(Fighter, name)
