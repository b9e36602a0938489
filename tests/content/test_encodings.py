import pytest

from stolik.content import BadFile, read_file
from stolik.core import BadInput
from stolik.core.formats.charsets import encoding_choices
from stolik.i18n import say
from tests.content.files import ROWS, workbook

ENGLISH = "name;characteristic;sudba;body;soul;influence"
CZECH = "Jméno;Charakteristika;Sudba;Tělo;Duše;Vliv"
RUSSIAN = "Имя;Характеристика;Судьба;Тело;Душа;Влияние"
JAPANESE = "名前;特性;運命;肉体;精神;influence"


def table(headings, name, end="\r\n"):
    return f"{headings}{end}{name};3;7;4;2;1{end}"


def read(data, encoding=""):
    """The names, the encoding and the warnings."""
    reading = read_file(data, encoding=encoding)
    return [item["name"] for item in reading.items()], reading.encoding, list(map(say, reading.warnings))


@pytest.mark.parametrize(
    ("codec", "shown", "headings", "name"),
    [
        ("cp1250", "Windows-1250", CZECH, "Říční žínka"),
        ("cp1251", "Windows-1251", RUSSIAN, "Змей «Горыныч»"),
        ("cp1252", "Windows-1252", ENGLISH, "Señor à la crème"),
        ("cp932", "Shift JIS", JAPANESE, "髑髏の騎士①"),
        ("koi8-r", "KOI8-R", RUSSIAN, "Гоблин"),
        ("cp866", "DOS 866", RUSSIAN, "Гоблин"),
        ("euc_jp", "EUC-JP", JAPANESE, "ゴブリンの戦士"),
    ],
)
def test_a_code_page_is_detected_and_named(codec, shown, headings, name):
    warning = f"The file was read as {shown}. If any letters look wrong, choose another encoding."
    assert read(table(headings, name).encode(codec)) == ([name], codec, [warning])


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("headings", "name"), [(ENGLISH, "Wolf"), (CZECH, "Žába"), (RUSSIAN, "Волк"), (JAPANESE, "一匹狼")]
)
def test_unicode_is_read_with_or_without_a_mark(codec, headings, name):
    assert read(table(headings, name).encode(codec)) == ([name], codec.removesuffix("-sig"), [])


def test_the_whole_file_is_looked_at():
    text = table(ENGLISH, "Wolf") + (" " * 1000 + "\n") * 300 + "Žába;3;7;4;2;1"
    assert read(text.encode())[0] == ["Wolf", "Žába"]


def test_a_file_too_short_to_tell_names_the_guess_and_takes_another():
    data = table(ENGLISH, "山賊").encode("cp932")
    assert "choose another encoding" in read(data)[2][0]
    assert read(data, "shift_jis")[0] == ["山賊"]


@pytest.mark.parametrize(
    ("saved", "chosen", "name"),
    [
        ("cp1251", "Windows-1251", "Ёж"),
        ("cp932", "Shift_JIS", "熊①"),
        ("latin-1", "ISO-8859-1", "Bjørn"),
        ("utf-8-sig", "UTF8", "Žába"),
        *((codec, codec, "Orc") for codec in encoding_choices("en", "")),
    ],
)
def test_a_chosen_encoding_is_used_without_a_warning(saved, chosen, name):
    pack = f'[pack]\nformat = 1\ngame = "drd2"\n[[creature]]\nname = "{name}"'
    names, _, warnings = read(pack.encode(saved), chosen)
    assert (names, warnings) == ([name], [])


@pytest.mark.parametrize("name", ["klingon", "base64", "punycode", "unicode_escape", "undefined", "a\0b"])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(BadInput, match="knows no such encoding"):
        read(table(ENGLISH, "Wolf").encode(), name)


def test_bytes_that_are_not_in_the_chosen_encoding_are_refused_with_their_line():
    with pytest.raises(BadFile, match="Line 2: The text is not in UTF-8") as refusal:
        read(table(ENGLISH, "Žába").encode("cp1250"), "utf-8")
    assert refusal.value.encoding == "utf-8"


def test_a_refusal_says_which_code_page_was_detected():
    with pytest.raises(BadFile, match=r"(?s)B2.*read as Windows-1251"):
        read(f"{RUSSIAN}\nВолк;много;7;4;2;1".encode("cp1251"))


def test_unicode_that_is_cut_short_is_refused_with_its_line():
    with pytest.raises(BadFile, match="Line 3: The text is damaged"):
        read("имя\nВолк\nЛиса".encode()[:-1])


def test_a_workbook_has_no_encoding():
    assert read(workbook(ROWS))[1:] == (None, [])
    assert "was not used" in read(workbook(ROWS), "cp1250")[2][0]


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n"])
def test_every_kind_of_line_end_is_one(end):
    with pytest.raises(BadFile, match=r"^Row 2, cell A2[^\n]*$"):
        read((table(CZECH, "", end) + "\x1a").encode())


@pytest.mark.parametrize(("language", "first"), [("cs", "cp1250"), ("ru", "cp1251"), ("ja", "cp932")])
def test_the_games_language_orders_the_choices(language, first):
    choices = encoding_choices(language, "utf-8")
    assert list(choices)[:3] == ["utf-8", "utf-16", first]
    assert say(choices["cp1251"]) == "Russian, Cyrillic (Windows-1251)"


def test_an_unlisted_encoding_is_among_the_choices_while_it_is_in_use():
    assert encoding_choices("en", "utf-16-be")["utf-16-be"] == "UTF-16-BE"
