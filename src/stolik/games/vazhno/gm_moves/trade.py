"""Trade."""

from stolik.core import Command, Data, Id, Piece, Refusal, Seat, State, Term, Turn, joined, msg, note_about
from stolik.games.vazhno.characters.sheet import Hero, Money, Tokens
from stolik.games.vazhno.characters.tokens import check_tokens, token_price
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece, check_voice
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.rewards import Goods, check_goods_fit, goods_words, hand_over
from stolik.games.vazhno.phrases import OptionalPhrase, same, spellings
from stolik.games.vazhno.roll.who_rolls import check_able


class Price(Data, omit_defaults=True):
    """A trade's price: `tokens` and `money` to pay, a `quest` to have completed, and a `line` to have."""

    tokens: Tokens = 0
    money: Money = 0
    quest: Id | None = None
    line: OptionalPhrase = ""


class Trade(Piece):
    trader: Id | None = None
    gives: Goods = Goods()
    price: Price = Price()


class OfferTrade(AddsOrEditsPiece):
    gives: Goods = Goods()
    price: Price = Price()
    trader: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_voice(state, self.trader, seat)
        if self.price.quest is not None:
            state.find(Quest, self.price.quest, seat)

    def run(self, turn: Turn) -> None:
        gives = self.gives if goods_words(self.gives, tell_fact=True) else Goods(thing=self.name)
        self.place(turn, Trade(name=self.name, gives=gives, price=self.price, trader=self.trader))


class Buy(Command):
    """Take a trade: all of it is paid and given, or none. It is then off the table."""

    hero: Id
    trade: Id

    def check(self, state: State, seat: Seat) -> None:
        hero, trade = state.actor(Hero, self.hero, seat), state.target(Trade, self.trade, seat)
        price = trade.price
        check_able(hero)
        check_tokens(hero, price.tokens, "gm-trade")
        if hero.money < price.money:
            raise Refusal(msg("vazhno-error-no-money", name=hero.name, needed=price.money), rule="gm-trade")
        quest = state.maybe(Quest, price.quest)
        if price.quest is not None and not (quest and quest.complete):
            raise Refusal(msg("vazhno-error-quest-first"), rule="gm-trade")
        written = [text for line in hero.lines for text in (line.text, *line.words)]
        if spellings(price.line) and not any(same(text, price.line) for text in written):
            raise Refusal(msg("vazhno-error-needs-line", name=hero.name, line=price.line), rule="gm-trade")
        check_goods_fit(hero, trade.gives, "gm-trade")

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        hero, trade = state.get(Hero, self.hero), state.get(Trade, self.trade)
        tokens = token_price(hero, trade.price.tokens)
        money = Term(msg("vazhno-counter-money"), trade.price.money)
        # Tokens that come with the goods keep the buyer up, so there is nothing to warn of.
        return (money, *(tokens[:1] if trade.gives.tokens else tokens))

    def run(self, turn: Turn) -> None:
        hero, trade = turn.state.get(Hero, self.hero), turn.state.get(Trade, self.trade)
        trade = turn.set(trade, Trade.hidden, False)
        turn.note(lambda seat: msg("vazhno-trades-for", name=hero.name_for(seat), other=trade.name_for(seat)))
        turn.add(hero, Hero.tokens, -trade.price.tokens)
        turn.add(hero, Hero.money, -trade.price.money)
        if paid := goods_words(Goods(tokens=trade.price.tokens, money=trade.price.money), tell_fact=False):
            note_about(turn, hero, msg("vazhno-pays", what=joined(paid)))
        turn.set(trade, Trade.gone, True)
        hand_over(turn, trade.gives, [hero])
