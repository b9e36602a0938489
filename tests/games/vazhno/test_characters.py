import pytest

from stolik.core import BadInput, Forbidden, Translations
from stolik.core.piece_commands import Adjust
from stolik.core.settings import Configure
from stolik.games.vazhno import game
from stolik.games.vazhno.characters import Hero
from stolik.games.vazhno.lines import Line
from stolik.games.vazhno.moves import Act, Attack
from stolik.games.vazhno.rewards import GiveReward
from stolik.games.vazhno.sheets import AddHero, AddLine, Describe, DropThing, Refine, WriteLine
from stolik.games.vazhno.story import Goods


def made(table, **more):
    table.do(AddHero(name="Zed", origin="elf", occupation="mage", uniqueness="in exile", **more), table.ann)
    return table.newest(Hero)


@pytest.mark.rule("vazhno", "creation")
def test_a_hero_starts_with_three_words_six_tokens_and_three_free_refinements(table):
    zed = made(table)
    assert [(line.kind, line.words) for line in zed.lines] == [
        ("origin", ("elf",)),
        ("occupation", ("mage",)),
        ("uniqueness", ("in exile",)),
    ]
    assert (zed.tokens, zed.seat) == (6, table.ann.id)
    for place in range(3):
        table.do(Refine(hero=zed.id, line=place, word="old"), table.ann)
    assert table.fresh(zed).lines[0].text == "old elf"
    table.refuses(Refine(hero=zed.id, line=0, word="wise"), "advancement")


def test_a_ready_made_hero_can_be_given_back(table):
    made(table, instead_of="aya")
    assert (table.aya.seat, table.aya.away) == (None, True)


def test_a_word_cannot_be_blank_in_any_language(table):
    with pytest.raises(BadInput, match="blank"):
        table.do(AddHero(name="Zed", origin=Translations(en=" "), occupation="a", uniqueness="b"), table.ann)


@pytest.mark.rule("vazhno", "token-pool")
def test_the_pool_counts_owed_words_and_may_be_exceeded(table):
    zed = made(table)
    table.do(Refine(hero=zed.id, line=0, word="wood"), table.ann)
    table.do(Adjust(record=zed.id, counter="tokens", to=9))
    assert (zed.pool, table.fresh(zed).pool, table.fresh(zed).tokens) == (6, 6, 9)
    table.do(Adjust(record=zed.id, counter="extra_pool", to=2))
    assert table.fresh(zed).pool == 8


@pytest.mark.rule("vazhno", "words")
def test_words_are_never_split_and_past_four_add_only_tokens(table):
    table.edit(table.aya, lines=(Line(words=("Лесной", "эльф", "из Долины")), Line(words=tuple("abcde"))))
    assert table.aya.pool == 8
    table.do(Act(actor="aya", lines=(0,)), table.ann, [1] * 4)
    table.do(Act(actor="aya", lines=(1,)), table.ann, [1] * 5)


@pytest.mark.rule("vazhno", "advancement")
@pytest.mark.parametrize(("option", "held"), [("reset", 7), ("keep", 12)])
def test_twice_the_pool_earns_a_word(table, option, held):
    table.do(Configure(option="advancement", value=option))
    table.edit(table.aya, tokens=11)
    table.play(Attack(actor="aya", targets=(table.foe(1).id,)), [6, 6])
    assert (table.aya.earned_words, table.aya.pool, table.aya.tokens) == (1, 7, held)
    table.do(Refine(hero="aya", line=1, word="of the Valley", after=True), table.ann)
    assert (table.aya.lines[1].text, table.aya.pool) == ("wood elf of the Valley", 7)
    table.refuses(AddLine(hero="aya", word="famous"), "advancement")


@pytest.mark.rule("vazhno", "line-kinds")
@pytest.mark.parametrize("kind", ["property", "membership", "Implant"])
def test_a_later_line_is_of_any_kind(table, kind):
    table.edit(table.aya, earned_words=1)
    table.do(AddLine(hero="aya", word="tower", kind=kind), table.ann)
    assert (table.aya.lines[3], table.aya.earned_words) == (Line(words=("tower",), kind=kind), 0)


@pytest.mark.rule("vazhno", "description")
def test_a_description_changes_no_dice_and_no_pool(table):
    table.do(Describe(character="aya", description="The greatest swordswoman alive"), table.ann)
    table.do(Act(actor="aya"), table.ann, [1, 2])
    assert (table.aya.description, table.aya.pool) == ("The greatest swordswoman alive", 6)


def test_a_player_rewords_a_line_but_only_the_gm_resizes_one(table):
    table.do(WriteLine(character="aya", line=1, words=("high", "elf")), table.ann)
    table.refuses(WriteLine(character="aya", line=0, words=("proud", "exile")), "advancement")
    with pytest.raises(Forbidden):
        table.do(WriteLine(character="aya", line=0, words=("exile",), bond="bor"), table.ann)
    table.do(WriteLine(character="aya", line=0))
    table.do(WriteLine(character="aya", words=("a", "b")))
    assert [line.text for line in table.aya.lines] == ["high elf", "great dark mage", "a b"]


def test_a_thing_can_be_used_up(table):
    table.do(GiveReward(heroes=("aya",), gives=Goods(thing="Rope")))
    table.do(DropThing(hero="aya", thing=0), table.ann)
    assert table.aya.things == ()
    with pytest.raises(BadInput, match="not on the sheet"):
        table.do(DropThing(hero="aya", thing=0), table.ann)


@pytest.mark.rule("vazhno", "advancement")
def test_a_new_table_keeps_the_surplus_and_reset_says_what_it_takes(table):
    enemy = table.edit(table.foe(6), tokens=1)
    table.edit(table.aya, tokens=8)
    resetting = table.fork()
    resetting.do(Configure(option="advancement", value="reset"))
    for each in (table, resetting):
        each.play(Attack(actor="aya", targets=(enemy.id,)), [6, 6])
    assert (table.aya.tokens, resetting.aya.tokens) == (14, 7)
    assert "tokens return to the new pool, 14 → 7" in resetting.log(table.ann)
    assert game.settings().advancement == "reset"
