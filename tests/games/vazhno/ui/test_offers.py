from stolik.core import say
from stolik.core.actions.prices import price_of
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.change_scene import ChangeScene
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.choice import OfferChoice
from stolik.games.vazhno.gm_moves.trade import Buy, OfferTrade, Price, Trade
from stolik.games.vazhno.player_moves.moves import Act, Attack, Rest


def price(table, command):
    return worded(price_of(game, table.state, table.ann, command))


def answer_prices(table, seat):
    return {choice.command.option: worded(choice.price) for choice in table.choices(seat) if choice.price}


def worded(terms):
    return [(say(term.label), term.value) for term in terms]


def test_a_move_shows_every_token_that_it_takes_and_warns_of_the_last(table):
    assert price(table, Act(actor="aya")) == []
    assert price(table, Act(actor="aya", tokens=2, amplify=True)) == [("Tokens", 3)]
    assert price(table, Act(actor="aya", tokens=6)) == [("Tokens", 6), ("then passes out", None)]
    assert price(table, Rest(actor="aya", tokens=2)) == []
    assert price(table, ChangeScene(actor="aya", fact="Rain")) == [("Tokens", 1)]


def test_taking_a_blow_and_accepting_a_failed_defence_show_the_harm(table):
    table.do(Strike(targets=("aya",)))
    assert answer_prices(table, table.ann) == {"suffer": [("Tokens", 1)]}
    table.answer("roll:none", table.ann, [1, 1])
    assert answer_prices(table, table.ann) == {"reroll": [("Tokens", 1)], "accept": [("Tokens", 1)]}


def test_a_trade_shows_its_price_or_why_it_cannot_be_had(table):
    table.do(OfferTrade(name="Tea", price=Price(tokens=2, money=3)))
    tea = table.newest(Trade).id
    assert say(table.own(table.ann).movers[0].cannot_buy[tea]) == "Aya has too little money: it takes 3."
    table.edit(table.aya, money=3)
    assert price(table, Buy(hero="aya", trade=tea)) == [("Money", 3), ("Tokens", 2)]


def test_only_accepting_a_roll_and_agreeing_are_filled_buttons(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id,)), [1, 1])
    table.do(Act(actor="aya"), table.ann)
    table.do(Strike(targets=("bor",)))
    table.do(ChangeScene(actor="aya", fact="Rain"), table.ann)
    table.do(OfferChoice(question="Which way?", alternatives=("Left", "Right")))
    assert {choice.command.option for choice in table.choices() if choice.primary} == {"accept", "agree"}
