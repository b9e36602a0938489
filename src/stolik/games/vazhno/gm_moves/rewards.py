"""Rewards, and the goods that they share with trades and quests."""

from collections.abc import Sequence

from stolik.core import Data, GmCommand, Id, Piece, Refusal, Seat, State, Turn, Words, joined, msg, note_about
from stolik.games.vazhno.characters.editing import add_line
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import MONEY_LIMIT, THING_LIMIT, TOKEN_LIMIT, Hero, Money, Tokens
from stolik.games.vazhno.gm_moves.allies import new_ally
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, bring_in
from stolik.games.vazhno.phrases import OptionalPhrase, spellings
from stolik.games.vazhno.records import LINE_LIMIT, Ids, check_room


class Goods(Data, omit_defaults=True):
    """What a reward or a trade gives. `line` is the first word of a new line, of that `kind`."""

    tokens: Tokens = 0
    money: Money = 0
    thing: OptionalPhrase = ""
    line: OptionalPhrase = ""
    kind: OptionalPhrase = ""
    strengthening: bool = False
    ally: OptionalPhrase = ""
    fact: OptionalPhrase = ""


class Reward(Piece):
    gives: Goods = Goods()


def goods_words(goods: Goods, *, tell_fact: bool) -> list[Words]:
    """The goods, item by item. A fact is not told before it has been earned."""
    items: list[tuple[object, Words]] = [
        (goods.tokens, msg("vazhno-tokens", tokens=goods.tokens)),
        (goods.money, msg("vazhno-money", money=goods.money)),
        (spellings(goods.thing), goods.thing),
        (spellings(goods.line), msg("vazhno-goods-line", line=goods.line)),
        (goods.strengthening, msg("vazhno-goods-strengthening")),
        (spellings(goods.ally), msg("vazhno-goods-ally", name=goods.ally)),
        (spellings(goods.fact), goods.fact if tell_fact else msg("vazhno-goods-fact")),
    ]
    return [words for there, words in items if there]


def check_goods_fit(hero: Hero, goods: Goods, rule: str) -> None:
    if spellings(goods.line):
        check_room(hero.lines, LINE_LIMIT, rule)
    if spellings(goods.thing):
        check_room(hero.things, THING_LIMIT, rule)
    for held, limit in ((hero.tokens + goods.tokens, TOKEN_LIMIT), (hero.money + goods.money, MONEY_LIMIT)):
        if held > limit:
            raise Refusal(msg("vazhno-error-full", limit=limit), rule=rule)


def hand_over(turn: Turn, goods: Goods, heroes: Sequence[Hero]) -> None:
    """Each hero gets the goods in full. An ally or a fact comes once, to them all."""
    own = Goods(tokens=goods.tokens, money=goods.money, thing=goods.thing, strengthening=goods.strengthening)
    for hero in heroes:
        turn.add(hero, Hero.tokens, goods.tokens)
        turn.add(hero, Hero.money, goods.money)
        turn.add(hero, Hero.strengthened, goods.strengthening)
        if spellings(goods.thing):
            turn.set(hero, Hero.things, (*hero.things, goods.thing))
        if gained := goods_words(own, tell_fact=True):
            note_about(turn, hero, msg("vazhno-gains", what=joined(gained)))
        if spellings(goods.line):
            add_line(turn, hero, Line(words=(goods.line,), kind=goods.kind))
    if spellings(goods.ally):
        bring_in(turn, new_ally(goods.ally))
    if spellings(goods.fact):
        bring_in(turn, Fact(name=goods.fact, scene=turn.state.scene.id))


def receivers(state: State, heroes: tuple[str, ...], goods: Goods, seat: Seat) -> list[Hero]:
    """The heroes named, or else all who are here."""
    found = [state.find(Hero, hero, seat) for hero in dict.fromkeys(heroes)] or state.present(Hero)
    for hero in found:
        check_goods_fit(hero, goods, "gm-reward")
    return found


class AddReward(AddsOrEditsPiece):
    """Leave a reward in a scene, to be given later."""

    gives: Goods = Goods()

    def run(self, turn: Turn) -> None:
        self.place(turn, Reward(name=self.name, gives=self.gives))


class GiveReward(GmCommand):
    """Give a prepared `reward`, or else these goods, to those `heroes` or to all who are here."""

    heroes: Ids = ()
    reward: Id | None = None
    gives: Goods = Goods()

    def _goods(self, state: State, seat: Seat) -> Goods:
        if self.reward is None:
            return self.gives
        reward = state.find(Reward, self.reward, seat)
        return reward.gives if goods_words(reward.gives, tell_fact=True) else Goods(thing=reward.name)

    def check(self, state: State, seat: Seat) -> None:
        goods = self._goods(state, seat)
        if not goods_words(goods, tell_fact=True):
            raise Refusal(msg("vazhno-error-no-goods"), rule="gm-reward")
        if not receivers(state, self.heroes, goods, seat):
            raise Refusal(msg("error-nobody"))

    def run(self, turn: Turn) -> None:
        goods = self._goods(turn.state, turn.seat)
        if reward := turn.state.maybe(Reward, self.reward):
            turn.set(reward, Reward.hidden, False)
            turn.set(reward, Reward.gone, True)
        what = reward.name if reward else joined(goods_words(goods, tell_fact=True))
        turn.note(msg("about", name=msg("vazhno-record-reward"), what=what))
        hand_over(turn, goods, receivers(turn.state, self.heroes, goods, turn.seat))
