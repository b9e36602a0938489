"""What a button says before it is tapped: its price, what "Again" repeats, and why it cannot be used."""

import pytest

from stolik.core import BadInput, say, views
from stolik.core.errors import NeedsDice
from stolik.core.play import Amend
from stolik.core.prices import price_of
from stolik.games.vazhno import game
from stolik.games.vazhno.calls import Strike
from stolik.games.vazhno.facts import ChangeScene, OfferChoice
from stolik.games.vazhno.moves import Act, Attack, Rest
from stolik.games.vazhno.rewards import Buy, OfferTrade
from stolik.games.vazhno.sheets import Refine, WriteLine
from stolik.games.vazhno.story import Price, Trade
from stolik.games.vazhno.threats import AddNegativeLine, ClearNegativeLine


def worded(terms):
    return [(say(term.label), term.value) for term in terms]


def price(table, command):
    return worded(price_of(game, table.state, table.ann, command))


def answer_prices(table, seat):
    return {choice.command.option: worded(choice.price) for choice in table.choices(seat) if choice.price}


def again(table):
    latest = next(entry for entry in reversed(table.journal) if entry.seat == table.ann.id and entry.terms)
    return views.repeated(game, table.state, table.ann, latest.command)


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


def test_again_repeats_no_token(table):
    table.edit(table.aya, tokens=7)
    table.play(Attack(actor="aya", targets=(table.foe(6).id,), lines=(1,), tokens=2, amplify=True), [6] * 5)
    table.do(again(table), table.ann, [6] * 3)
    assert table.aya.tokens == 4


def test_a_move_on_several_targets_is_not_offered_again(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id, table.foe(6).id), amplify=True), [6, 6])
    assert again(table) is None


def test_again_follows_its_line_or_goes_with_it(table):
    table.play(Act(actor="aya", lines=(1,)), [6] * 3)
    table.do(WriteLine(character="aya", line=0))
    table.edit(table.aya, earned_words=1)
    table.do(Refine(hero="aya", line=0, word="old"), table.ann)
    assert [table.aya.lines[place].text for place in again(table).lines] == ["old wood elf"]
    table.do(WriteLine(character="aya", line=0))
    assert again(table) is None


def test_again_spares_the_same_negative_line(table):
    for text in ("blind", "lame", "cursed"):
        table.do(AddNegativeLine(text=text, on=("aya",)))
    table.play(Act(actor="aya", spared=(1,)), [6] * 5)
    table.do(ClearNegativeLine(line=0, on="aya"))
    assert [table.aya.negative_lines[place].text for place in again(table).spared] == ["lame"]


def test_an_amended_roll_keeps_its_line_when_another_has_been_erased(table):
    action = table.do(Act(actor="aya", lines=(1,)), table.ann, [1, 2, 3]).entries[0].action
    table.do(WriteLine(character="aya", line=0))
    table.do(Amend(action=action, terms={"doubt": 1}))
    assert [line.text for line in table.attempt_open.reckoning.lines] == ["wood elf"]


@pytest.mark.rule("vazhno", "doubt-dice")
@pytest.mark.parametrize(("said", "doubt"), [(0, 2), (1, 2), (3, 3)])
def test_doubt_that_a_player_enters_starts_at_the_foes_own(table, said, doubt):
    table.do(Attack(actor="aya", targets=(table.foe(6, doubt=2).id,), least_doubt=said), table.ann)
    assert table.attempt_open.reckoning.doubt == doubt


def test_an_attack_on_nobody_asks_for_a_target(table):
    with pytest.raises(BadInput, match=r"^Pick a target"):
        table.do(Attack(actor="aya", targets=()), table.ann)


def test_real_dice_are_asked_for_by_the_name_of_the_move(table):
    with pytest.raises(NeedsDice) as asked:
        table.do(Attack(actor="aya", targets=(table.foe(1).id,)), table.ann, [])
    assert say(asked.value.purpose) == "Attack"
