"""Cut a text into stat blocks, and each into its labelled parts, whatever a PDF has done to its lines."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from stolik.core.formats.cells import fold, tidy
from stolik.core.formats.files import Column

Labels = Mapping[str, Column]

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])[-‐\xad][ \t]*+\n[ \t]*+(?=([^\W\d_]))")
_COLON = re.compile("[:：]")
# A label begins a line, or follows the end of another's value.
_LABEL_START = re.compile(r"(?:^|(?<=[;；,，、。|\t\u3000\d)）—–-]))(?=\s*+[^\W\d_])")
_UNKNOWN_LABEL = re.compile(r"[^\W\d_][^:：,.;()]{0,30}[:：]")
_BULLETS = (*"•●▪■◆・", "* ", "- ")
_LONGEST_LABEL = 60
_LONGEST_NAME = 60
_FULL_LINE = 30
_EDGES = " \t\u3000;；,，、|"


@dataclass
class Part:
    """The lines under one label. Text that no known label heads has no `column`."""

    column: Column | None
    label: str
    lines: list[str]


@dataclass
class Block:
    """`head` is what stands before the first label: the name, and any description."""

    head: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)

    @property
    def keys(self) -> list[str]:
        return [part.column.key for part in self.parts if part.column]


def blocks_of(text: str, labels: Labels, last: str) -> list[Block]:
    """Another begins wherever the first label comes again. Under the label `last`, no other counts."""
    chunks: list[list[str]] = [[]]
    first, seen = "", 0
    for line in _lines(text, labels):
        keys = [column.key for _, _, column in _labels_in(line, labels)]
        if first in keys:
            start = len(chunks[-1]) if first == "name" else _name_place(chunks[-1], seen)
            chunks[-1:] = chunks[-1][:start], chunks[-1][start:]
        first = first or next(iter(keys), "")
        chunks[-1].append(line)
        seen = len(chunks[-1]) if keys else seen
    return [_block(lines, labels, last) for lines in chunks]


def above_labels(text: str, labels: Labels) -> list[str]:
    """The lines before the first colon, or the first tab that stands for one."""
    return _COLON.split("\n".join(_with_colon(line, labels) for line in text.split("\n")), 1)[0].split("\n")


def _lines(text: str, labels: Labels) -> list[str]:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), tidy(text))
    text = _BROKEN_WORD.sub(lambda found: "-" if found[1].isupper() and "\xad" not in found[0] else "", text)
    lines: list[str] = []
    for written in text.replace("\xad", "").replace("**", "").split("\n"):
        line = _with_colon(written.strip().lstrip("#> "), labels)
        before, *after = _COLON.split(line, 1)
        if after and lines and fold(lines[-1]) and fold(before) and fold(lines[-1] + before) in labels:
            line = f"{lines.pop()} {line}"
        lines.append(line)
    return _out_of_a_list(lines, labels)


def _with_colon(line: str, labels: Labels) -> str:
    """A table of two columns is copied with a tab after each label."""
    label, *values = line.split("\t")
    if (
        len(values) == 1
        and not _COLON.search(label)
        and fold(label) in labels
        and fold(values[0]) not in labels
    ):
        return f"{label}: {values[0]}"
    return line


def _out_of_a_list(lines: list[str], labels: Labels) -> list[str]:
    """A bullet marks a line as no label's, unless the first label has one too."""
    bare = [line[1:].lstrip() if line.startswith(_BULLETS) else line for line in lines]
    labelled = [any(not start for start, _, _ in _labels_in(line, labels)) for line in bare]
    if True not in labelled or not lines[labelled.index(True)].startswith(_BULLETS):
        return lines
    return [
        plain if has_label else line for line, plain, has_label in zip(lines, bare, labelled, strict=True)
    ]


def _labels_in(line: str, labels: Labels) -> Iterator[tuple[int, int, Column]]:
    """Where each begins, and where its value does. None stands inside brackets or after a bullet."""
    done = depth = 0
    for colon in () if line.startswith(_BULLETS) else _COLON.finditer(line):
        depth += _depth(line[done : colon.start()])
        earliest = max(done, colon.start() - _LONGEST_LABEL)
        for start in _LABEL_START.finditer(line, earliest, colon.start()) if depth <= 0 else ():
            if column := labels.get(fold(line[start.start() : colon.start()])):
                yield start.start(), colon.end(), column
                break
        done = colon.end()


def _depth(text: str) -> int:
    return sum(map(text.count, "(（")) - sum(map(text.count, ")）"))


def _name_place(lines: list[str], after: int) -> int:
    """Where the next creature's name stands, among the lines that follow the last label."""
    places = range(after, len(lines))
    titles = [at for at in places if _is_title(lines[at])]
    apart = [at for at in titles if not lines[at - 1]]
    begun = [at for at in titles if not lines[at + 1 :] or not lines[at + 1][:1].islower()]
    return next(iter(apart or begun[-1:] or titles[-1:]), len(lines))


def _is_title(line: str) -> bool:
    short = 0 < len(line) <= _LONGEST_NAME and not _COLON.search(line)
    return short and line[0].isalpha() and not line[0].islower() and line[-1] not in '.,;!?。”“"'


def _block(lines: list[str], labels: Labels, last: str) -> Block:
    block, width, previous = Block(), max(map(len, lines), default=0), ""
    for line in lines:
        part = block.parts[-1] if block.parts else None
        if part and part.column and part.column.key == last:
            part.lines.append(line)
        elif found := list(_labels_in(line, labels)):
            _add_plain(block, line[: found[0][0]].strip(_EDGES), previous, width)
            for (start, value, column), end in zip(
                found, [*(each[0] for each in found[1:]), len(line)], strict=True
            ):
                text = line[value : len(line) if column.key == last else end]
                text = text.strip(_EDGES) if end < len(line) else text.strip()
                block.parts.append(Part(column, line[start : value - 1].strip(), [text]))
                if column.key == last:
                    break
        else:
            _add_plain(block, line, previous, width)
        previous = line
    return block


def _add_plain(block: Block, line: str, previous: str, width: int) -> None:
    if not line:
        return
    if not block.parts:
        block.head.append(line)
    elif _goes_on(block.parts[-1], line, previous, width):
        block.parts[-1].lines.append(line)
    else:
        block.parts.append(Part(None, "", [line]))


def _goes_on(part: Part, line: str, previous: str, width: int) -> bool:
    """Whether the line carries on that part, having only been wrapped."""
    end = part.lines[-1][-1:]
    if not end or _depth("".join(part.lines[-5:])) > 0:
        return True
    if not previous or _UNKNOWN_LABEL.match(line):
        return False
    if end in ",;，、；+/" or line[0] in "(（" or line[0].islower():
        return True
    if line[0].isdigit():
        return end.isalpha()
    return end.isalpha() and len(previous) >= max(_FULL_LINE, width * 3 // 4)
