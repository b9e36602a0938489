import pytest

from stolik.core import GM_SEAT, Refusal, views
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.opponents import AddOpponent, Opponent
from stolik.games.vazhno.roll.open_rolls import Attempt
from stolik.i18n import say
from stolik.testing import Sandbox


class Table(Sandbox):
    """An empty table with two players. Their heroes have lines of one, two and three words, in that order."""

    def __init__(self):
        super().__init__(game, pack=None)
        self.ann, self.bob = self.join(), self.join()
        lines = tuple(Line(words=words) for words in (("exile",), ("wood", "elf"), ("great", "dark", "mage")))
        self.put(Hero(id="aya", name="Aya", seat=self.ann.id, lines=lines))
        self.put(Hero(id="bor", name="Bor", seat=self.bob.id, lines=lines))

    @property
    def aya(self):
        return self.state.get(Hero, "aya")

    @property
    def bor(self):
        return self.state.get(Hero, "bor")

    @property
    def attempt_open(self):
        return self.state.all(Attempt)[-1]

    def newest(self, kind):
        return self.state.all(kind)[-1]

    def names(self, kind):
        return [say(piece.name) for piece in self.state.present(kind)]

    def foe(self, tokens, name="Orc", **fields):
        self.do(AddOpponent(name=name, tokens=tokens, **fields))
        return self.newest(Opponent)

    def play(self, move, dice, seat=None):
        """Roll a move and accept it."""
        self.do(move, seat or self.ann, dice)
        self.answer("accept")

    def refuses(self, command, rule, seat=None):
        """It is not offered, and when sent anyway it is refused by that rule's name, with no change."""
        seat, before = seat or self.ann, self.state
        assert command not in [offer.command for offer in self.offers(seat)]
        with pytest.raises(Refusal) as refused:
            self.do(command, seat)
        assert refused.value.rule == rule
        assert say(game.rule_title(rule)) in str(refused.value)
        assert self.state == before

    def gm_refused(self, command, rule):
        self.refuses(command, rule, GM_SEAT)

    def own(self, seat):
        return views.game_view(game, self.state, seat).own


@pytest.fixture
def table():
    return Table()
