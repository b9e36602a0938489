"""A table with two players and a clock that a test moves on."""

import time

from stolik.core.game import load_game
from stolik.i18n import say
from stolik.storage.search import Query
from stolik.table.chronicle.summaries import recall, summary
from stolik.table.search import search
from stolik.table.service import Tables
from stolik_lantern import game as lantern

WEEK = 7 * 24 * 3600


def service(store):
    return Tables(store, lambda name: lantern if name == "lantern" else load_game(name))


class Campaign:
    """In Lantern's sample, Ann plays Ida and Bob plays Tom."""

    def __init__(self, store, game="lantern"):
        self.tables = service(store)
        opened = self.tables.create(game, "Cellar", "sample")
        joined = {name: self.tables.join(opened.id, opened.invite, name) for name in ("Ann", "Bob")}
        self.id = opened.id
        self.tokens = {"gm": opened.gm_token} | {name: each.token for name, each in joined.items()}
        self.seats = {name: each.seat for name, each in joined.items()}

    def seated(self, who="gm"):
        return self.tables.seated(self.id, self.tokens[who])

    def do(self, kind, who="gm", /, **fields):
        return self.tables.send(self.id, self.tokens[who], {"type": kind, **fields})

    def brave(self, shadow, *dice):
        self.do("brave", "Ann", explorer="ida", shadow=shadow, dice=list(dice))
        for prompt in self.seated("Ann").prompts:
            accept = next(each.command for each in prompt.options if each.final)
            self.tables.send(self.id, self.tokens["Ann"], accept.as_sent())

    def found(self, typed, who="gm", language="en"):
        hits = search(self.seated(who), Query(typed), language).hits
        return [(hit.kind, hit.title) for hit in hits]

    def last_time(self, who="gm", back=None, language="en"):
        """By topic, its lines. One that not everybody knows begins with a star."""
        seated = self.seated(who)
        told = summary(seated, recall(seated, back))
        return ({"text": told.text} if told.text else {}) | {
            each.topic: ["*" * line.private + say(line.text, language) for line in each.lines]
            for each in told.passages
        }


def stopped_clock(monkeypatch):
    """Gives the function that moves it on."""
    now = [1_800_000_000]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def wait(seconds=WEEK):
        now[0] += seconds

    return wait
