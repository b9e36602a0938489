"""Break lines of Japanese as print does. Rich breaks at spaces, and else wherever the line is full."""

import re
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.containers import Lines
from rich.text import Text

_JAPANESE = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f"
_NEVER_LAST = "「『（〈《【［"
_NEVER_FIRST = "、。，．・：；？！」』）〉》】］…〜ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
# One Japanese character or one word of another script, with the marks that must stay beside it.
_PIECE = re.compile(f"[{_NEVER_LAST}]*(?:[^ {_JAPANESE}]+|.)[{_NEVER_FIRST}]* *")


class JapaneseText(Text):
    """Text of one style, in which no line begins with 。 or ends with 「."""

    def wrap(self, console: Console, width: int, **options: Any) -> Lines:
        if not re.search(f"[{_JAPANESE}]", self.plain):
            return super().wrap(console, width, **options)
        lines = [line for paragraph in self.plain.split("\n") for line in _fill(paragraph, width)]
        return Text("\n".join(lines), self.style).wrap(console, width, **options)


def _fill(paragraph: str, width: int) -> list[str]:
    lines = [""]
    for piece in _PIECE.findall(paragraph):
        if lines[-1] and cell_len(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
