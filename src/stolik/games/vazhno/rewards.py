"""What heroes gain from the GM: rewards, trades and quests."""

from collections.abc import Sequence

from stolik.core import (
    GM_SEAT,
    Command,
    GmCommand,
    Id,
    Piece,
    Prose,
    Refusal,
    Scene,
    Seat,
    State,
    Term,
    Text,
    Turn,
    Words,
    joined,
    msg,
    note_about,
    replace,
)
from stolik.games.vazhno.characters import MONEY_LIMIT, THING_LIMIT, TOKEN_LIMIT, Ally, Hero, Mover
from stolik.games.vazhno.lines import LINE_LIMIT, Line, OptionalPhrase, Phrase, same, spellings
from stolik.games.vazhno.sheets import add_line
from stolik.games.vazhno.story import Fact, Goods, Ids, Price, Quest, Reward, Threat, Trade, World, world_of
from stolik.games.vazhno.telling import (
    Drafting,
    bring_in,
    check_room,
    check_voice,
    check_written,
    credit,
    tell_of_two,
)
from stolik.games.vazhno.threats import set_negative_lines
from stolik.games.vazhno.tokens import check_able, check_tokens, tell_cleared, token_price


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
    own = replace(goods, line="", ally="", fact="")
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
        bring_in(turn, Ally(name=goods.ally, lines=(Line(words=(goods.ally,)),)).completed())
    if spellings(goods.fact):
        bring_in(turn, Fact(name=goods.fact, scene=turn.state.scene.id))


def _receivers(state: State, heroes: tuple[str, ...], goods: Goods, seat: Seat) -> list[Hero]:
    """The heroes named, or else all who are here."""
    found = [state.find(Hero, hero, seat) for hero in dict.fromkeys(heroes)] or state.present(Hero)
    for hero in found:
        check_goods_fit(hero, goods, "gm-reward")
    return found


class AddReward(Drafting):
    """Leave a reward in a scene, to be given later."""

    name: Phrase
    gives: Goods = Goods()

    def run(self, turn: Turn) -> None:
        check_written(self.name)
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
        if not _receivers(state, self.heroes, goods, seat):
            raise Refusal(msg("error-nobody"))

    def run(self, turn: Turn) -> None:
        goods = self._goods(turn.state, turn.seat)
        if reward := turn.state.maybe(Reward, self.reward):
            turn.set(reward, Reward.hidden, False)
            turn.set(reward, Reward.gone, True)
        what = reward.name if reward else joined(goods_words(goods, tell_fact=True))
        turn.note(msg("about", name=msg("vazhno-record-reward"), what=what))
        hand_over(turn, goods, _receivers(turn.state, self.heroes, goods, turn.seat))


class OfferTrade(Drafting):
    name: Phrase
    gives: Goods = Goods()
    price: Price = Price()
    trader: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name)
        check_voice(state, self.trader, seat)
        if self.price.quest is not None:
            state.find(Quest, self.price.quest, seat)

    def run(self, turn: Turn) -> None:
        gives = self.gives if goods_words(self.gives, tell_fact=True) else Goods(thing=self.name)
        self.place(turn, Trade(name=self.name, gives=gives, price=self.price, trader=self.trader))


def _has_line(hero: Hero, wanted: Text) -> bool:
    return any(same(text, wanted) for line in hero.lines for text in (line.text, *line.words))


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
        if spellings(price.line) and not _has_line(hero, price.line):
            raise Refusal(msg("vazhno-error-needs-line", name=hero.name, line=price.line), rule="gm-trade")
        check_goods_fit(hero, trade.gives, "gm-trade")

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        hero, trade = state.get(Hero, self.hero), state.get(Trade, self.trade)
        tokens = token_price(hero, trade.price.tokens)
        # Tokens that come with the goods keep the buyer up, so there is nothing to warn of.
        return (
            Term(msg("vazhno-counter-money"), trade.price.money),
            *(tokens[:1] if trade.gives.tokens else tokens),
        )

    def run(self, turn: Turn) -> None:
        hero, trade = turn.state.get(Hero, self.hero), turn.state.get(Trade, self.trade)
        trade = turn.set(trade, Trade.hidden, False)
        tell_of_two(turn, "vazhno-trades-for", hero, trade)
        turn.add(hero, Hero.tokens, -trade.price.tokens)
        turn.add(hero, Hero.money, -trade.price.money)
        if paid := goods_words(Goods(tokens=trade.price.tokens, money=trade.price.money), tell_fact=False):
            note_about(turn, hero, msg("vazhno-pays", what=joined(paid)))
        turn.set(trade, Trade.gone, True)
        hand_over(turn, trade.gives, [hero])


class AddQuest(Drafting):
    """`parts` are its scenes, threats and opponents. It `clears` a negative line, and `ends` a threat."""

    name: Phrase
    text: Prose = ""
    giver: Id | None = None
    parts: Ids = ()
    reward: Goods = Goods()
    clears: OptionalPhrase = ""
    ends: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name)
        check_voice(state, self.giver, seat)
        for part in self.parts:
            state.find(Scene if state.maybe(Scene, part) else Piece, part, seat)
        if self.ends is not None:
            state.find(Threat, self.ends, seat)

    def run(self, turn: Turn) -> None:
        own = ("name", "text", "giver", "parts", "reward", "clears", "ends")
        quest = self.place(turn, Quest(**{field: getattr(self, field) for field in own}))
        credit(turn, quest, None if self.replaces else self.giver)


def bearers(state: State, line: Text) -> list[Mover | World]:
    """All who have that negative line, in play or not."""
    holders: list[Mover | World] = [*state.known(Mover, GM_SEAT), world_of(state)]
    return [holder for holder in holders if any(same(own.text, line) for own in holder.negative_lines)]


class CompleteQuest(GmCommand):
    """Pay its reward to those `heroes` or to all who are here, clear its line, and end its threat."""

    quest: Id
    heroes: Ids = ()

    def check(self, state: State, seat: Seat) -> None:
        quest = state.target(Quest, self.quest, seat)
        if quest.complete:
            raise Refusal(msg("vazhno-error-quest-complete", name=quest.name), rule="gm-quest")
        _receivers(state, self.heroes, quest.reward, seat)

    def run(self, turn: Turn) -> None:
        state = turn.state
        quest = turn.set(state.get(Quest, self.quest), Quest.complete, True)
        note_about(turn, turn.set(quest, Quest.hidden, False), msg("vazhno-quest-complete"))
        hand_over(turn, quest.reward, _receivers(state, self.heroes, quest.reward, turn.seat))
        holders = bearers(state, quest.clears)
        if spellings(quest.clears) and not holders:
            turn.note(msg("vazhno-nothing-to-erase", line=quest.clears))
        for holder in holders:
            cleared = [line for line in holder.negative_lines if same(line.text, quest.clears)]
            for line in cleared:
                tell_cleared(turn, holder, line)
            set_negative_lines(turn, holder, tuple(n for n in holder.negative_lines if n not in cleared))
        if (threat := state.maybe(Threat, quest.ends)) and not threat.gone:
            note_about(turn, threat, msg("vazhno-threat-removed"))
            turn.set(threat, Threat.gone, True)
        elif threat:
            turn.note(msg("about", name=threat.name, what=msg("vazhno-threat-over-already")), to=())
