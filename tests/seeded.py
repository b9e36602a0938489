"""A server whose dice, cards and ids follow from the length of a table's journal, so that a run repeats."""

import copy

from stolik.core.actions.dice import Chance
from stolik.table.service import Tables


def seed_every_turn(by_table=False):
    """`by_table` makes tables differ. Their ids must then be the same in each run."""
    decide, join = Tables._decide, Tables.join

    def seeded(tables, snapshot, *more):
        tables = copy.copy(tables)
        tables._chance = Chance(repr((by_table and snapshot.info.id, snapshot.length, *more)))
        return tables

    def seeded_join(tables, table, invite, name):
        snapshot = tables.cache.current(table)
        return join(seeded(tables, snapshot, len(snapshot.info.seats)), table, invite, name)

    Tables._decide = lambda tables, snapshot, *more: decide(seeded(tables, snapshot), snapshot, *more)
    Tables.join = seeded_join
