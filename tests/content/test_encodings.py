import pytest

from stolik.content import BadFile
from stolik.content.encodings import decode

NAMES = {
    "cp1250": ["Šakal", "Medvěd", "Říční žínka", "Šíří", "„Černý“ Petr – král", "Wąż", "ŽÁBA", "Ľadový kôň"],
    "cp1251": ["Волк", "Ёж", "Яга", "Змей «Горыныч» — старший", "ОРК", "Робот T-800", "меч 2к6"],
    "cp932": ["狼", "ゴブリン", "山賊の頭", "表ソ能", "ｺﾞﾌﾞﾘﾝ", "兵士A", "３", "髑髏の騎士"],
    "cp1252": ["Señor à la crème", "Bjørn Åsgård"],
}


@pytest.mark.parametrize(("codec", "name"), [(codec, name) for codec in NAMES for name in NAMES[codec]])
def test_one_name_is_enough_to_tell_a_code_page(codec, name):
    text = f"name;sudba\n{name};3\n"
    assert decode(text.encode(codec)).text == text


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text", ["jméno\tsudba\nŽába\t3\n", "名前,敏捷\n一匹狼,8\n", "имя;слова\nВолк;злой\n"]
)
def test_unicode_is_read_with_or_without_a_mark(codec, text):
    assert decode(text.encode(codec)) == (text, "")


def test_the_games_own_code_page_settles_a_tie():
    data = "鮫".encode("cp932")
    assert decode(data, "ja").text == "鮫"
    assert decode(data, "cs").text == "ŽL"


def test_the_games_own_code_page_does_not_beat_the_evidence():
    assert decode("Серый волк".encode("cp1251"), "cs") == ("Серый волк", "Windows-1251")


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("Волк, Гоблин", "koi8_r"),
        ("Волк, Гоблин", "cp866"),
        ("Žluťoučký kůň, Medvěd", "cp852"),
        ("ゴブリンの戦士", "euc_jp"),
    ],
)
def test_other_code_pages_are_refused_rather_than_misread(text, codec):
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        decode(text.encode(codec))


def test_damaged_unicode_is_refused_with_its_line():
    with pytest.raises(BadFile, match="Line 3: The text is damaged"):
        decode("имя\nВолк\nЛиса".encode()[:-1])


def test_every_kind_of_line_end_is_one():
    assert decode(b"a\r\nb\rc\r\r\nd\n\x1a").text == "a\nb\nc\nd\n"


def test_what_is_valid_utf8_is_taken_as_that_even_by_chance():
    assert decode("Úž".encode("cp1250"), "cs") == ("\u069e", "")
