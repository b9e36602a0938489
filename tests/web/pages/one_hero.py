"""A sample table with one player, for tests of what pages show of their rolls."""

import re
from html import unescape

from stolik.core.actions.dice import Chance
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables

TITLE = "Ilva: Something important"


class Table:
    def __init__(self, game="vazhno"):
        self.tables = Tables(SqliteStore.in_memory(), chance=Chance(1))
        made = self.tables.create(game, "A table", "sample")
        self.id, self.gm = made.id, made.gm_token
        self.ann = self.tables.join(made.id, made.invite, "Ann").token
        self.hero = next(piece for piece in self.seated(self.ann).game_view.scene.pieces if piece.mine).id

    def seated(self, token):
        return self.tables.seated(self.id, token)

    def send(self, token, kind, **fields):
        return self.tables.send(self.id, token, {"type": kind, **fields})

    def attempt(self):
        """The hero rolls, with no doubt against them, and the roll stays open."""
        return self.send(self.ann, "act", actor=self.hero, dice=[3, 4])

    def accept(self):
        [prompt] = self.seated(self.ann).prompts
        accept = next(option for option in prompt.options if option.final)
        return self.tables.send(self.id, self.ann, accept.command.as_sent())

    def adjust(self, to):
        return self.send(self.gm, "adjust", record=self.hero, counter="money", to=to)


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())
