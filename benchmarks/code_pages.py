"""How many small files, saved in the encodings that people use, are read with every letter right."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from stolik.content import BadFile, read_file

SEED = 1
DRAWS = 10
ROWS = (1, 3, 10, 30)
UNICODE = ("utf-8", "utf-8-sig", "utf-16")
ENGLISH_HEADINGS = "name,characteristic,sudba,body,soul,influence"

# For each code page: the headings in its language, and names to draw from, and notes.
WORDS = {
    "cp1250": (
        "Jméno;Charakteristika;Sudba;Tělo;Duše;Vliv",
        "Vlk, Medvěd, Šakal, Říční žínka, Skřet, Kostlivec, Lapka, Černokněžník, Obří pavouk, Vodník, "
        "Hejkal, Bludička, Žoldnéř, Divoký kanec, Strážný, Upír, Ježibaba, Lesní mužík, Zbojník, Krysa, "
        "Loupeživý rytíř, Bahenní had, Trpaslík, Vůdce smečky, Čaroděj, Polednice, Přízrak, Drak",
        "Číhá u brodu a útočí za šera. Když je zraněn, uteče do lesa.",
    ),
    "cp1251": (
        "Имя;Характеристика;Судьба;Тело;Душа;Влияние",
        "Волк, Медведь, Гоблин, Баба-яга, Леший, Разбойник, Стражник, Ёж, Кикимора, Змей Горыныч, Орк, "
        "Упырь, Водяной, Скелет, Атаман, Чёрный рыцарь, Крыса, Русалка, Домовой, Наёмник, Паук, Колдун",
        "Ждёт у брода и нападает в сумерках. Если ранен, убегает в лес.",
    ),
    "cp1252": (
        ENGLISH_HEADINGS,
        "Wolf, Bandit, Señor Muerte, Bjørn, Café owner, Jäger, Räuber, Loup-garou, Géant, Sorcière, Troll, "
        "Dragon’s whelp, Guard, Doppelgänger, Naïve squire, Captain – retired, “Lucky” Jim, Façade golem, "
        "François, Araña, Dragão, Skeleton, Zoë, Maître d’armes",
        "Waits at the ford – it won’t attack before dusk. If hurt, it runs for the woods.",
    ),
    "cp932": (
        "名前,特性,運命,肉体,精神,影響力",
        "狼, ゴブリン, 山賊の頭, 兵士, 髑髏の騎士, 大蜘蛛, 鬼, 天狗, 河童, 忍者, 魔法使い, ドラゴン, "
        "衛兵, 熊, オーク, 吸血鬼, 盗賊, スライム, 海賊船長, きつね, 傭兵, 亡霊",
        "浅瀬で待ち伏せし、夕暮れに襲ってくる。傷を負うと森へ逃げる。",
    ),
}


def samples() -> Iterator[tuple[str, str, list[str], bytes]]:
    """Each file's kind, its encoding, the names in it, and its bytes."""
    chance = random.Random(SEED)
    for (code_page, (headings, words, notes)), rows, _ in product(WORDS.items(), ROWS, range(DRAWS)):
        for kind in ("own headings", "English headings", "pack of names", "pack with notes"):
            names = chance.choices(words.split(", "), k=rows)
            if kind.startswith("pack"):
                lines = ['[pack]\nformat = 1\ngame = "drd2"']
                lines += [f'\n[[creature]]\nname = "{name}"\ncharacteristic = 3\nsudba = 6' for name in names]
                if kind == "pack with notes":
                    lines[1::3] = [f'{creature}\nnotes = "{notes}"' for creature in lines[1::3]]
            else:
                lines = [headings if kind == "own headings" else ENGLISH_HEADINGS]
                separator = ";" if ";" in lines[0] else ","
                lines += [separator.join([name, *chance.choices("12345", k=5)]) for name in names]
            text = "\n".join([*lines, ""]).replace("\n", "\r\n")
            label = "English headings" if lines[0] == ENGLISH_HEADINGS else kind
            for encoding in (code_page, chance.choice(UNICODE)):
                yield label, encoding, names, text.encode(encoding)


def outcome(names: list[str], data: bytes) -> str:
    try:
        return "right" if [item["name"] for item in read_file(data).items()] == names else "misread"
    except BadFile:
        return "refused"


def main() -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for kind, encoding, names, data in samples():
        counts["Unicode" if encoding in UNICODE else kind][outcome(names, data)] += 1
    for group, count in counts.items():
        print(f"{group:18} {count['right']} of {count.total()} right, {count['refused']} refused")


if __name__ == "__main__":
    main()
