"""Today's lists still hold all that the first release's did, which `--record` alone would not notice."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from stolik import core, testing

HERE = Path(__file__).parent
ROUTE = re.compile(r"(\w+ /\S+)((?: \?\w+)*) \((\w+)\): (.*) → (\d+) (.*)")


def lines_of(name):
    """The release's, and today's."""
    today = HERE.parent / "cli" if name == "public_names" else HERE
    return [
        (each / f"{name}.txt").read_text("utf-8").splitlines() for each in (HERE / "first-release", today)
    ]


def split(written, separator):
    """At each separator that is in no brackets."""
    parts = [""]
    for piece in written.split(separator):
        is_open = sum(map(parts[-1].count, "[{")) > sum(map(parts[-1].count, "]}"))
        parts[-1:] = [parts[-1] + separator + piece] if is_open else [parts[-1], piece]
    return parts[1:]


def blocks_of(lines):
    """The fields under each heading. Two classes may have one name."""
    blocks, fields = defaultdict(list), {}
    for line in lines:
        if line.startswith("  "):
            name, kind = line.strip().split(": ", 1)
            fields[name.rstrip("?")] = kind, not name.endswith("?")
        else:
            blocks[line].append(fields := {})
    return dict(blocks)


class Shapes:
    """Two lists of JSON's shapes. A class's name is no part of its shape."""

    def __init__(self, old, new):
        self.old, self.new = blocks_of(old), blocks_of(new)

    def lost(self, old, new, sent, around=()):
        """The fields that are gone or narrower; and, of what is `sent` or stored, those newly required."""
        lost = [
            name
            for name, (kind, _) in old.items()
            if name not in new or not self.holds(kind, new[name][0], sent, around)
        ]
        needed = [name for name, (_, required) in new.items() if required and sent]
        return lost + [name for name in needed if not old.get(name, ("", False))[1]]

    def holds(self, old, new, sent, around=()):
        return all(
            any(self._holds_one(one, other, sent, around) for other in split(new, " | "))
            for one in split(old, " | ")
        )

    def _holds_one(self, old, new, sent, around):
        if old in self.old and new in self.new:
            pairs = [(one, other) for one in self.old[old] for other in self.new[new]]
            inner = (*around, (old, new))
            return (old, new) in around or not all(self.lost(*pair, sent, inner) for pair in pairs)
        if old[0] == new[0] in "[{":
            ones, others = (split(each[1:-1], ", " if old[0] == "[" else ": ") for each in (old, new))
            pairs = zip(ones, others, strict=False)
            return len(ones) == len(others) and all(self.holds(*pair, sent, around) for pair in pairs)
        return old == new


@pytest.mark.parametrize("name", ["api", "drd2", "torg", "vazhno"])
def test_every_command_record_and_error_code_stays_with_its_fields(name):
    shapes = Shapes(*lines_of(name))
    tagged = [heading for heading in shapes.old if heading.startswith(("command ", "record ", "code "))]
    assert [heading for heading in tagged if heading not in shapes.new] == []
    lost = {each: shapes.lost(shapes.old[each][0], shapes.new[each][0], sent=True) for each in tagged}
    assert {heading: fields for heading, fields in lost.items() if fields} == {}


def test_every_route_takes_and_gives_what_it_did():
    shapes = Shapes(*(both := lines_of("api")))
    old, new = ({it[1]: it.groups()[1:] for it in map(ROUTE.fullmatch, lines) if it} for lines in both)
    assert set() < old.keys() <= new.keys()
    for route, (query, who, takes, status, gives) in old.items():
        now = new[route]
        assert set(query.split()) <= set(now[0].split()), route
        assert (who, status) == (now[1], now[3]), route
        assert shapes.holds(takes, now[2], sent=True), route
        assert shapes.holds(gives, now[4], sent=False), route


def signatures(lines):
    found = (re.fullmatch(r"([\w.]+)\((.*)\)", line) for line in lines)
    return {it[1]: it[2].split(", ") if it[2] else [] for it in found if it}


def check_names(old, new, package=None):
    assert {line.partition("(")[0] for line in old} <= {line.partition("(")[0] for line in new}
    now = signatures(new)
    for name, was in signatures(old).items():
        if isinstance(kind := getattr(package, name, None), type) and issubclass(kind, msgspec.Struct):
            needed = {field.name for field in msgspec.structs.fields(kind) if field.required}
            assert needed <= set(was) <= set(now[name]), name
            assert list(kind.__match_args__[: len(was)]) in (was, []), name
        else:
            added = now[name][len(was) :]
            assert now[name][: len(was)] == was, name
            assert all("=" in it or "*" in it for it in added), name


@pytest.mark.parametrize("package", [core, testing], ids=lambda package: package.__name__)
def test_every_name_for_writing_a_game_is_called_as_it_was(package):
    check_names(*lines_of(package.__name__), package)


def test_every_name_of_stolik_and_every_flag_stays():
    old, new = lines_of("public_names")
    check_names(*([line for line in lines if line.startswith("stolik.")] for lines in (old, new)))

    def flags(lines):
        commands = [re.fullmatch(r"(stolik(?: [a-z]\w*)*) (.*)", line) for line in lines]
        return {(it[1], part) for it in commands if it for part in re.findall(r"\[.*?\]|\S+", it[2])}

    assert set() < flags(old) <= flags(new)
